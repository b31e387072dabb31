//! Whether a replay's times count, and why not.

use crate::play::{Recording, Start};
use crate::sim::PhysicsVersion;

/// The standing of a replay that has been accepted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Its inputs give its times, in the physics that it names.
    Verified,
    /// With these five, the inputs give the times too, but the match was not a standard one.
    OtherSetup,
    OtherStart,
    Slowed,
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
            _ => Verdict::Verified,
        }
    }

    /// Why its times do not count, if they do not.
    pub fn objection(self) -> Option<String> {
        Some(match self {
            Verdict::Verified => return None,
            Verdict::OtherSetup => "it was not driven with the standard handling".to_owned(),
            Verdict::OtherStart => "it did not start from a countdown on the grid".to_owned(),
            Verdict::Slowed => "it was played in slow motion".to_owned(),
            Verdict::Lookalike => {
                "its track has a built-in one's name, but is not that track".to_owned()
            }
            Verdict::Retuned => "its tuning is not the game's own".to_owned(),
            Verdict::UnknownPhysics(version) => {
                format!(
                    "it was made with version {version} of the physics, and this is version {}",
                    PhysicsVersion::CURRENT
                )
            }
        })
    }
}
