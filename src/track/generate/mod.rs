//! Makes a track from a seed.

use super::TrackFile;
use super::file::PathPoint;
use crate::math::vec2;

/// The track for `seed`, which is the same on every platform and in every release.
pub fn from_seed(seed: u64) -> TrackFile {
    let far = fastrand::Rng::with_seed(seed).i32(40..60) as f32;
    let corners = [
        (0.0, 0.0),
        (far, 0.0),
        (far, 40.0),
        (20.0, 40.0),
        (20.0, 22.0),
        (-25.0, 22.0),
        (-25.0, 0.0),
    ];
    TrackFile {
        version: 2,
        name: "Impulse Buy".to_owned(),
        width: 6.5,
        corner_radius: Some(7.0),
        path: corners.map(|(x, y)| PathPoint::at(vec2(x, y))).to_vec(),
        ..TrackFile::default()
    }
}
