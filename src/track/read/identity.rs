//! The ids that say whether two files are the same track to race. Saves and links hold them, so
//! the way they are computed must never change.

use std::hash::Hasher;

use fnv::FnvHasher;
use jsonc_parser::ast::Value;

use super::syntax;
use crate::sorting::Arrange;
use crate::track::file::DEFAULT_LAPS;
use crate::track::{Floor, IslandKind, TrackFile};

/// Keys that every id ignores, as it does spacing, comments and the order of keys.
const IGNORED: [&str; 6] = ["$schema", "name", "author", "medals", "regions", "decor"];

#[derive(Clone, Debug, PartialEq)]
pub struct TrackIds {
    /// New records are kept under this id. It is the same for all spellings that read alike.
    pub content: String,
    /// The id of the file as it is spelt, under which earlier releases kept its records.
    pub spelt: String,
    /// The id of what is raced on. Tracks that differ only in looks share it.
    pub layout: String,
}

impl TrackIds {
    pub(super) fn of(file: &TrackFile, root: &Value) -> TrackIds {
        let of_file = |file: &TrackFile| {
            hash(&syntax::parse(&file.to_text(None)).expect("the writer writes JSON"))
        };
        let (content, layout) = (of_file(file), of_file(&file.without_looks()));
        TrackIds { content, spelt: hash(root), layout }
    }

    pub fn all(&self) -> [&str; 3] {
        [&self.content, &self.spelt, &self.layout]
    }
}

impl TrackFile {
    /// The track without what names or describes it.
    pub fn without_labels(&self) -> TrackFile {
        let file = self.clone();
        TrackFile {
            schema: None,
            version: 1,
            name: String::new(),
            author: None,
            medals: None,
            ..file
        }
    }

    /// The track with only what makes a difference to a match.
    pub fn without_looks(&self) -> TrackFile {
        let mut file = self.without_labels();
        // A theme matters only through the floor that it implies.
        (file.theme, file.floor) = (None, Some(self.base_floor()).filter(|&f| f != Floor::Tile));
        (file.regions, file.decor) = (Vec::new(), Vec::new());
        file.laps.take_if(|laps| *laps == DEFAULT_LAPS);
        file.open.take_if(|open| !*open);
        for island in &mut file.islands {
            island.kind = match island.kind {
                IslandKind::Barrier => IslandKind::Barrier,
                IslandKind::Shelf | IslandKind::Freezer | IslandKind::Pillar | IslandKind::Till => {
                    IslandKind::Shelf
                }
            };
        }
        file
    }
}

/// A hash of a file's exact bytes, for noticing that the file has changed.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn hash(root: &Value) -> String {
    let mut hasher = FnvHasher::default();
    feed(root, true, &mut hasher);
    format!("{:016x}", hasher.finish())
}

fn feed(value: &Value, is_root: bool, hasher: &mut FnvHasher) {
    match value {
        Value::StringLit(text) => hasher.write(text.value.as_bytes()),
        // Numbers are hashed by value, so that 5 and 5.0 are alike.
        Value::NumberLit(number) => {
            hasher.write(&(number.value.parse().unwrap_or(0.0_f32) + 0.0).to_le_bytes())
        }
        Value::BooleanLit(flag) => hasher.write(&[flag.value.into()]),
        Value::NullKeyword(_) => {}
        Value::Array(list) => list.elements.iter().for_each(|element| feed(element, false, hasher)),
        Value::Object(object) => {
            let mut properties = Vec::from_iter(&object.properties);
            properties.retain(|property| !(is_root && IGNORED.contains(&property.name.as_str())));
            properties.arrange_by_key(|property| property.name.as_str());
            // A point's keys are left out, so that {"x": 1, "y": 2} and [1, 2] are alike.
            let is_point = properties.iter().map(|property| property.name.as_str()).eq(["x", "y"]);
            for property in properties {
                hasher.write(if is_point { b"" } else { property.name.as_str().as_bytes() });
                match property.name.as_str() {
                    // Every version counts as 1, so that a track keeps its id when it is upgraded.
                    "version" if is_root => {
                        hasher.write(&[&1_f32.to_le_bytes(), &b";"[..]].concat())
                    }
                    _ => feed(&property.value, false, hasher),
                }
            }
        }
    }
    hasher.write(b";");
}
