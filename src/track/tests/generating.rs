//! Tracks that are made from a seed.

use crate::track::Track;
use crate::track::generate::from_seed;

#[test]
fn a_generated_track_builds() {
    assert!(Track::from_bytes(from_seed(0).to_text(None).as_bytes()).is_ok());
}
