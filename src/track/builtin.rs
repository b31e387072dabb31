//! The tracks that are built into the game.

/// Each file's stem and text, in menu order.
pub const FILES: [(&str, &str); 3] = [
    ("corner-shop", include_str!("../../tracks/corner-shop.json")),
    ("aisle-nine", include_str!("../../tracks/aisle-nine.json")),
    ("pretzel", include_str!("../../tracks/pretzel.json")),
];

/// The stems, for messages that offer a choice.
pub fn stems() -> String {
    FILES.map(|(stem, _)| stem).join(", ")
}

#[cfg(test)]
pub fn all() -> impl Iterator<Item = super::Track> {
    FILES.iter().map(|(_, text)| super::Track::from_bytes(text.as_bytes()).unwrap())
}
