//! The tracks that are built into the game.

use std::sync::LazyLock;

use super::{Document, TrackIds};

/// A list of each file's stem and text, from one folder of `tracks/`.
macro_rules! files {
    ($folder:literal: $($stem:literal)*) => {
        [$(($stem, include_str!(concat!("../../tracks/", $folder, "/", $stem, ".json")))),*]
    };
}

/// In menu order: four for each theme, and so for each cup.
pub const FILES: [(&str, &str); 24] = files! { ".":
    "corner-shop" "aisle-nine" "pretzel" "cold-storage"
    "ring-road" "multi-storey" "garden-centre" "rush-hour"
    "conveyor" "loading-dock" "corkscrew" "scrap-magnet"
    "fountain-court" "escalators" "toy-town" "late-show"
    "departures" "baggage-claim" "duty-free" "runway"
    "lantern-lane" "noodle-alley" "dragon-parade" "last-ferry"
};

pub const ARENAS: [(&str, &str); 6] = files! { "arenas":
    "food-court" "roof-deck" "sorting-floor" "ice-rink" "helipad" "fairground"
};

pub const SHOPS: [(&str, &str); 3] = files! { "shops":
    "superstore" "farmers-market" "cash-and-carry"
};

/// Earlier layouts, which links, ghosts and records still name. A test says when to add one.
pub const RETIRED: [(&str, &str); 15] = files! { "retired":
    "corner-shop-1" "aisle-nine-1" "pretzel-1" "cold-storage-1"
    "ring-road-1" "multi-storey-1" "garden-centre-1" "rush-hour-1"
    "conveyor-1" "loading-dock-1" "corkscrew-1" "scrap-magnet-1"
    "food-court-1" "roof-deck-1" "sorting-floor-1"
};

/// The first so many retired tracks are all that were built in with physics 1.
pub const IN_FIRST_RELEASE: usize = 15;

pub const COUNT: usize = FILES.len() + ARENAS.len() + SHOPS.len();

/// The race tracks, then the arenas, and then the shops.
pub fn everything() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.into_iter().chain(ARENAS).chain(SHOPS)
}

/// Every track that is built in, and then those that once were.
pub fn ever() -> impl Iterator<Item = (&'static str, &'static str)> {
    everything().chain(RETIRED)
}

static KNOWN: LazyLock<Vec<(&str, Document)>> = LazyLock::new(|| {
    ever().filter_map(|(_, text)| Some((text, Document::read(text.as_bytes()).ok()?))).collect()
});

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

#[derive(Clone, Copy)]
pub enum Names {
    OfFirstRelease,
    All,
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
///
/// Only the `names` of tracks that were built in when a run was made count against it.
pub fn is_mimicked_by(document: &Document, names: Names) -> Result<bool, Forgery> {
    let (ids, layout) = (document.ids().all(), document.file.without_looks());

    let mut own = known()
        .flat_map(|known| [known.file.without_looks(), known.file.without_looks().mirrored()]);
    if own.any(|own| own == layout) {
        return Ok(false);
    }
    match known().find(|known| known.ids().all().iter().any(|id| ids.contains(id))) {
        Some(twin) => Err(Forgery { poses_as: twin.file.name.clone() }),
        None => {
            let (skipped, count) = match names {
                Names::OfFirstRelease => (COUNT, IN_FIRST_RELEASE),
                Names::All => (0, KNOWN.len()),
            };
            let mut taken = known().skip(skipped).take(count).map(|known| &known.file.name);
            Ok(taken.any(|name| name.eq_ignore_ascii_case(document.file.name.trim())))
        }
    }
}

/// The stems of the retired layouts of the track with this stem, the oldest first.
pub fn earlier_layouts(stem: &str) -> impl Iterator<Item = &'static str> {
    let is_earlier = move |old: &&str| old.rsplit_once('-').is_some_and(|(name, _)| name == stem);
    RETIRED.into_iter().map(|(old, _)| old).filter(is_earlier)
}

/// The stem of the track that took the place of a retired one.
pub fn successor(retired: &str) -> Option<&'static str> {
    everything().map(|(stem, _)| stem).find(|stem| earlier_layouts(stem).any(|it| it == retired))
}

/// The built-in tracks' file stems, as a list for error messages.
pub fn stems() -> String {
    Vec::from_iter(everything().map(|(stem, _)| stem)).join(", ")
}
