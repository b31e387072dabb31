//! The content id, which says whether two files are the same track to race. Saves hold it, so the
//! way it is computed must never change.

use std::hash::Hasher;

use fnv::FnvHasher;
use jsonc_parser::ast::Value;

/// Keys that the id ignores, as it does layout, comments and key order. Changing any of those keeps
/// a track's records.
const LABELS: [&str; 4] = ["$schema", "name", "author", "medals"];

pub fn content_id(root: &Value) -> String {
    let mut hasher = FnvHasher::default();
    feed(root, &LABELS, &mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A hash of a file's exact bytes, for noticing that the file has changed.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn feed(value: &Value, ignored: &[&str], hasher: &mut FnvHasher) {
    match value {
        Value::StringLit(text) => hasher.write(text.value.as_bytes()),
        // Numbers are hashed by value, so that 5 and 5.0 are alike.
        Value::NumberLit(number) => {
            hasher.write(&(number.value.parse().unwrap_or(0.0_f32) + 0.0).to_le_bytes())
        }
        Value::BooleanLit(flag) => hasher.write(&[flag.value.into()]),
        Value::NullKeyword(_) => {}
        Value::Array(list) => list.elements.iter().for_each(|element| feed(element, &[], hasher)),
        Value::Object(object) => {
            let mut properties = Vec::from_iter(&object.properties);
            properties.retain(|property| !ignored.contains(&property.name.as_str()));
            properties.sort_by_key(|property| property.name.as_str());
            // A point's keys are left out, so that {"x": 1, "y": 2} and [1, 2] are alike.
            let is_point = properties.iter().map(|property| property.name.as_str()).eq(["x", "y"]);
            for property in properties {
                hasher.write(if is_point { b"" } else { property.name.as_str().as_bytes() });
                feed(&property.value, &[], hasher);
            }
        }
    }
    hasher.write(b";");
}
