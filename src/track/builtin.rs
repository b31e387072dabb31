//! The tracks that are built into the game.

use std::sync::LazyLock;

use super::{Document, TrackIds};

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

/// Every track that is built in, or once was.
static KNOWN: LazyLock<Vec<(&str, Document)>> = LazyLock::new(|| ever(&RETIRED).collect());

fn known() -> impl Iterator<Item = &'static Document> {
    KNOWN.iter().map(|(_, document)| document)
}

/// The text of the track with this content id, whether it is built in now or once was.
pub fn with_id(id: &str) -> Option<&'static str> {
    KNOWN.iter().find(|(_, known)| known.ids().content == id).map(|(text, _)| *text)
}

/// The id of the built-in track that can stand in for `document`, because it looks the same too.
pub fn id_of(document: &Document) -> Option<&'static str> {
    let file = document.file.without_labels();
    known().find(|known| known.file.without_labels() == file).map(|known| &*known.ids().content)
}

/// The ids of the built-in track that differs from a track with these `ids` in looks at most.
pub fn with_layout_of(ids: &TrackIds) -> Option<&'static TrackIds> {
    known().map(Document::ids).find(|known| known.layout == ids.layout)
}

/// A track that has a built-in track's id and other content.
#[derive(Debug, PartialEq)]
pub struct Forgery {
    /// The built-in track's name.
    pub poses_as: String,
}

/// Whether `document` has a built-in track's name and not its layout. Having a built-in track's id
/// with another layout is an error: an id is not a secure hash, so such a match is a forgery and
/// not chance.
pub fn is_mimicked_by(document: &Document) -> Result<bool, Forgery> {
    let (ids, layout) = (document.ids().all(), document.file.without_looks());

    let mut own = known()
        .flat_map(|known| [known.file.without_looks(), known.file.without_looks().mirrored()]);
    if own.any(|own| own == layout) {
        return Ok(false);
    }
    match known().find(|known| known.ids().all().iter().any(|id| ids.contains(id))) {
        Some(twin) => Err(Forgery { poses_as: twin.file.name.clone() }),
        None => {
            Ok(known().any(|known| known.file.name.eq_ignore_ascii_case(document.file.name.trim())))
        }
    }
}

pub(super) fn ever<'a>(retired: &[&'a str]) -> impl Iterator<Item = (&'a str, Document)> {
    let texts = everything().map(|(_, text)| text).chain(retired.iter().copied());
    texts.filter_map(|text| Some((text, Document::read(text.as_bytes()).ok()?)))
}

/// The built-in tracks' file stems, as a list for error messages.
pub fn stems() -> String {
    Vec::from_iter(everything().map(|(stem, _)| stem)).join(", ")
}
