//! Whether a replay's times count, and why not.

use crate::play::{Recording, Start};
use crate::sim::PhysicsVersion;

/// The standing of a replay that has been accepted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Its inputs give its times, in the physics that it names.
    Verified,
    /// With these six, the inputs give the times too, but the match was not a standard one.
    OtherSetup,
    OtherStart,
    Slowed,
    Helped,
    Lookalike,
    Retuned,
    /// This game lacks the replay's physics, so only its recorded positions can be played.
    UnknownPhysics(PhysicsVersion),
}

impl Verdict {
    /// The verdict, assuming that the inputs give the times and that the track is genuine.
    pub fn of(recording: &Recording) -> Verdict {
        let spec = &recording.spec;
        match () {
            _ if !spec.physics.is_known() => Verdict::UnknownPhysics(spec.physics),
            _ if !spec.setup.is_stock() => Verdict::Retuned,
            _ if !spec.setup.is_standard() => Verdict::OtherSetup,
            _ if spec.start != Start::Countdown => Verdict::OtherStart,
            _ if recording.slowed => Verdict::Slowed,
            _ if recording.helped => Verdict::Helped,
            _ => Verdict::Verified,
        }
    }
}
