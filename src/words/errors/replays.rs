//! The text of a replay's errors, and of the verdicts that stop its times from counting.

use super::matches::unknown_id;
use crate::replay::parcel::{MAX_BYTES, MAX_UNPACKED_BYTES};
use crate::replay::{ReplayError, Verdict};
use crate::sim::{MAX_CARTS, PhysicsVersion};
use crate::track::MAX_LAPS;
use crate::words::{Text, text};

impl From<&ReplayError> for Text {
    fn from(error: &ReplayError) -> Text {
        use ReplayError::*;
        match error {
            Empty => text!("replay-error-empty"),
            NotAParcel => text!("replay-error-not-a-parcel"),
            CutInHeader => text!("replay-error-cut-in-header"),
            &CutShort { bytes, of } => text!("replay-error-cut-short", bytes = bytes, of = of),
            Damaged(damage) => Text::named("replay-error-damaged", damage.into()),
            TooLarge => text!("replay-error-too-large", mebibytes = MAX_BYTES >> 20),
            ContentsTooLarge => {
                text!("replay-error-contents-too-large", mebibytes = MAX_UNPACKED_BYTES >> 20)
            }
            CartsPastLimit => text!("replay-error-carts-past-limit", carts = MAX_CARTS),
            RulesPastLimit => text!("replay-error-rules-past-limit", laps = MAX_LAPS),
            Record(error) => error.into(),
            TrackNotRun => text!("replay-error-track-not-run"),
            NewerKind => text!("replay-error-newer-kind"),
            &NewerFormat { version, newest } => {
                text!("replay-error-newer-format", version = version, newest = newest)
            }
            NewerSection => text!("replay-error-newer-section"),
            NewerSpec(None) => text!("replay-error-newer-spec"),
            NewerSpec(Some(name)) => text!("replay-error-newer-name", name = unknown_id(name)),
            NewerTrack => text!("replay-error-newer-track"),
            NewerPhysics(physics) => text!("replay-error-newer-physics", physics = physics.0),
            UnsoundTrack(problem) => {
                text!("replay-error-unsound-track", problem = Text::from(&**problem))
            }
            ForgedTrack(name) => text!("replay-error-forged-track", track = Text::user(name)),
            Spec(error) => error.into(),
            &Diverges { second } => text!("replay-error-diverges", second = second),
            &FalseTime { cart, lap, claimed, found } => {
                false_time(cart + 1, lap + 1, claimed, found)
            }
            FalsePositionsOrScores => text!("replay-error-false-positions-or-scores"),
        }
    }
}

fn false_time(cart: usize, lap: usize, claimed: Option<f64>, found: Option<f64>) -> Text {
    match [claimed, found].map(|time| time.map(|time| Text::figure(format!("{time:.4}")))) {
        [Some(claimed), Some(found)] => {
            text!(
                "replay-error-false-time",
                cart = cart,
                lap = lap,
                claimed = claimed,
                found = found
            )
        }
        [Some(claimed), None] => {
            text!("replay-error-unearned-time", cart = cart, lap = lap, claimed = claimed)
        }
        [None, Some(found)] => {
            text!("replay-error-missing-time", cart = cart, lap = lap, found = found)
        }
        [None, None] => text!("replay-error-damaged-times"),
    }
}

/// Why a replay's times do not count, if they do not.
pub fn objection(verdict: Verdict) -> Option<Text> {
    Some(match verdict {
        Verdict::Verified => return None,
        Verdict::OtherSetup => text!("verdict-other-setup"),
        Verdict::OtherStart => text!("verdict-other-start"),
        Verdict::Slowed => text!("verdict-slowed"),
        Verdict::Helped => text!("verdict-helped"),
        Verdict::Lookalike => text!("verdict-lookalike"),
        Verdict::Retuned => text!("verdict-retuned"),
        Verdict::UnknownPhysics(physics) => text!(
            "verdict-unknown-physics",
            physics = physics.0,
            current = PhysicsVersion::CURRENT.0,
        ),
    })
}
