//! The tracks that are built into the game.

use super::{Document, TrackFile};

/// Each file's stem and text, in menu order: four for each theme, and so for each cup.
pub const FILES: [(&str, &str); 12] = [
    ("corner-shop", include_str!("../../tracks/corner-shop.json")),
    ("aisle-nine", include_str!("../../tracks/aisle-nine.json")),
    ("pretzel", include_str!("../../tracks/pretzel.json")),
    ("cold-storage", include_str!("../../tracks/cold-storage.json")),
    ("ring-road", include_str!("../../tracks/ring-road.json")),
    ("multi-storey", include_str!("../../tracks/multi-storey.json")),
    ("garden-centre", include_str!("../../tracks/garden-centre.json")),
    ("rush-hour", include_str!("../../tracks/rush-hour.json")),
    ("conveyor", include_str!("../../tracks/conveyor.json")),
    ("loading-dock", include_str!("../../tracks/loading-dock.json")),
    ("corkscrew", include_str!("../../tracks/corkscrew.json")),
    ("scrap-magnet", include_str!("../../tracks/scrap-magnet.json")),
];

pub const ARENAS: [(&str, &str); 3] = [
    ("food-court", include_str!("../../tracks/arenas/food-court.json")),
    ("roof-deck", include_str!("../../tracks/arenas/roof-deck.json")),
    ("sorting-floor", include_str!("../../tracks/arenas/sorting-floor.json")),
];

pub const SHOPS: [(&str, &str); 3] = [
    ("superstore", include_str!("../../tracks/shops/superstore.json")),
    ("farmers-market", include_str!("../../tracks/shops/farmers-market.json")),
    ("cash-and-carry", include_str!("../../tracks/shops/cash-and-carry.json")),
];

pub const COUNT: usize = FILES.len() + ARENAS.len() + SHOPS.len();

/// The race tracks, then the arenas, and then the shops.
pub fn everything() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.into_iter().chain(ARENAS).chain(SHOPS)
}

/// Earlier versions of built-in tracks, which links still name. A test says when to add one.
pub(super) const RETIRED: [&str; 0] = [];

/// The text of the track with this content id, whether it is built in now or once was.
pub fn with_id(id: &str) -> Option<&'static str> {
    ever(&RETIRED).find(|(_, known)| known.content_id == id).map(|(text, _)| text)
}

/// A track that has a built-in track's id and other content.
#[derive(Debug, PartialEq)]
pub struct Forgery {
    /// The built-in track's name.
    pub poses_as: String,
}

/// Whether `document` has a built-in track's name and not its content. Having a built-in track's id
/// with other content is an error: the id is not a secure hash, so such a match is a forgery and
/// not chance.
pub fn is_mimicked_by(document: &Document) -> Result<bool, Forgery> {
    let known = Vec::from_iter(ever(&RETIRED).map(|(_, known)| known));
    let same_name =
        |known: &Document| known.file.name.eq_ignore_ascii_case(document.file.name.trim());
    match known.iter().find(|known| known.content_id == document.content_id) {
        Some(twin) if unlabelled(&twin.file) == unlabelled(&document.file) => Ok(false),
        Some(twin) => Err(Forgery { poses_as: twin.file.name.clone() }),
        None => Ok(known.iter().any(same_name)),
    }
}

fn unlabelled(file: &TrackFile) -> TrackFile {
    TrackFile { schema: None, name: String::new(), author: None, medals: None, ..file.clone() }
}

pub(super) fn ever<'a>(retired: &[&'a str]) -> impl Iterator<Item = (&'a str, Document)> {
    let texts = everything().map(|(_, text)| text).chain(retired.iter().copied());
    texts.filter_map(|text| Some((text, Document::read(text.as_bytes()).ok()?)))
}

/// The built-in tracks' file stems, as a list for error messages.
pub fn stems() -> String {
    Vec::from_iter(everything().map(|(stem, _)| stem)).join(", ")
}
