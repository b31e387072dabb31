//! The tracks that are built into the game.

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

/// The stems, for messages that offer a choice.
pub fn stems() -> String {
    FILES.map(|(stem, _)| stem).join(", ")
}

#[cfg(test)]
pub fn all() -> impl Iterator<Item = super::Track> {
    FILES.iter().map(|(_, text)| super::Track::from_bytes(text.as_bytes()).unwrap())
}
