//! The tracks that are built into the game.

use super::Track;

/// Each file's stem and text, in menu order.
pub const FILES: [(&str, &str); 3] = [
    ("corner-shop", include_str!("../../tracks/corner-shop.json")),
    ("aisle-nine", include_str!("../../tracks/aisle-nine.json")),
    ("pretzel", include_str!("../../tracks/pretzel.json")),
];

pub fn named(stem: &str) -> Option<Track> {
    FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(stem)).map(|(_, text)| build(text))
}

/// The stems, for messages that offer a choice.
pub fn stems() -> String {
    FILES.map(|(stem, _)| stem).join(", ")
}

pub fn all() -> impl Iterator<Item = Track> {
    FILES.iter().map(|(_, text)| build(text))
}

fn build(text: &str) -> Track {
    Track::from_bytes(text.as_bytes()).expect("the tests build every built-in track")
}
