//! Tracks for tests, including the awkward kinds.

use std::f32::consts::TAU;
use std::sync::Arc;

use proptest::prelude::*;

use crate::math::{direction, vec2};
use crate::track::{Track, builtin};

pub const SMALLEST: &str = r#"{
  "version": 1,
  "name": "Corner Shop",
  "width": 5,
  "path": [[0, 0], [30, 0], {"x": 45, "y": 15, "width": 7}, [30, 30], [0, 30], [-15, 15]]
}"#;

pub const BOX: &str =
    r#""width": 6, "corner_radius": 6, "path": [[0,0], [60,0], [60,30], [-30,30], [-30,0]]"#;

pub fn from_text(text: &str) -> Arc<Track> {
    Arc::new(Track::from_bytes(text.as_bytes()).unwrap_or_else(|problems| panic!("{problems:#?}")))
}

/// A file with these keys, after its version and name.
pub fn text_with(keys: &str) -> String {
    format!(r#"{{"version": 1, "name": "Test", {keys}}}"#)
}

pub fn with(keys: &str) -> Arc<Track> {
    from_text(&text_with(keys))
}

pub fn built_in(stem: &str) -> Arc<Track> {
    from_text(builtin::ever().find(|(known, _)| *known == stem).unwrap().1)
}

/// The built-in race tracks.
pub fn all_built_in() -> impl Iterator<Item = Arc<Track>> {
    builtin::FILES.into_iter().map(|(_, text)| from_text(text))
}

/// The slowest tests take one built-in track in so many, which reaches every theme.
/// `TRACK_STRIDE=1` has them take all.
pub fn stride() -> usize {
    super::rounds("TRACK_STRIDE", 4) as usize
}

/// A lap of straights 6 m wide, along y = 0 to x = 60 and back along y = 30, with more keys.
pub fn box_with(keys: &str) -> Arc<Track> {
    with(&format!("{BOX}, {keys}"))
}

/// Like [`box_with`], in format 2.
pub fn living_box(keys: &str) -> Arc<Track> {
    from_text(&living_text(&format!("{BOX}, {keys}")))
}

pub fn living_text(keys: &str) -> String {
    format!(r#"{{"version": 2, "name": "Test", {keys}}}"#)
}

pub fn smallest() -> Arc<Track> {
    from_text(SMALLEST)
}

/// Crosses itself at right angles at the origin, first going down and to the right.
pub fn figure_of_eight() -> Arc<Track> {
    with(
        r#""width": 5, "corner_radius": 8,
        "path": [[-15, -15], [20, 20], [40, 0], [20, -20], [-20, 20], [-40, 0], [-20, -20]]"#,
    )
}

/// A spur along the x axis whose two sides run into each other, with a hairpin at x = 80.
pub fn merged_hairpin() -> Arc<Track> {
    with(
        r#""width": 5, "corner_radius": 1.5,
        "path": [[10, 0], [80, 0], [80, 3], [30, 3], [30, 30], [0, 30], [0, 0]]"#,
    )
}

/// Straights of 200 m, starting along the x axis.
pub fn long_oval(width: f32) -> Arc<Track> {
    with(&format!(
        r#""width": {width}, "corner_radius": 15,
        "path": [[0, 0], [180, 0], [180, 40], [-40, 40], [-40, 0]]"#
    ))
}

/// Five metres wide, with right angles both ways and two hairpins.
pub fn twisty() -> Arc<Track> {
    with(
        r#""width": 5, "corner_radius": 5, "path": [[0, 0], [35, 0], [35, 40], [24, 40], [24, 14],
        [13, 14], [13, 40], [-10, 40], [-10, 24], [-28, 24], [-28, 0]]"#,
    )
}

/// The text of a random track: lopsided loops and figures of eight, smooth or cornered, in either
/// direction, from narrow to wide.
pub fn generated() -> impl Strategy<Value = String> {
    let point = (0.45f32..1.0, -0.3f32..0.3, proptest::option::weighted(0.2, 3.0f32..10.0));
    let shape = (25.0f32..55.0, any::<bool>(), proptest::bool::weighted(0.25));
    let corner = proptest::option::weighted(0.35, 0.0f32..8.0);
    (proptest::collection::vec(point, 5..15), shape, 3.0f32..8.0, corner).prop_map(
        |(points, (size, reversed, crossed), width, corner_radius)| {
            let step = TAU / points.len() as f32 * if reversed { -1.0 } else { 1.0 };
            let path = points.iter().enumerate().map(|(index, &(reach, jitter, width))| {
                let round = direction((index as f32 + jitter) * step);
                let place = if crossed { vec2(round.x * 1.4, round.x * round.y * 2.0) } else { round };
                let place = place * size * if crossed { 0.5 + reach / 2.0 } else { reach };
                serde_json::json!({"x": place.x, "y": place.y, "width": width})
            });
            let path: Vec<_> = path.collect();
            serde_json::json!({"version": 1, "name": "Generated", "width": width, "corner_radius": corner_radius, "path": path})
                .to_string()
        },
    )
}

/// A version 1 track as version 2, with a region and a sign.
pub fn decorated(text: &str) -> String {
    let looks = r#""version": 2,
        "regions": [{"theme": "car-park", "at": [0, 0], "radius": 20}],
        "decor": [{"kind": "sign", "at": [12, -6], "text": "Sale"}]"#;
    text.replace("\"version\": 1", looks)
}
