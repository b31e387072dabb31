//! One place is one finding, however many tests it fails.

use crate::track::cause::Flaw;
use crate::track::{Cause, Fault, Step};

/// Troubles nearer to each other than this are the same trouble, in metres.
pub const SAME_SPOT: f32 = 8.0;
/// A jump's run-up and its pit are one place, if no more than this many metres apart.
const SAME_JUMP: f32 = 30.0;

/// Adds `fault`, unless it repeats one of `found`. Then the more severe is kept, or else the first.
pub fn add_once(found: &mut Vec<Fault>, fault: Fault) {
    match found.iter_mut().find(|earlier| repeats(earlier, &fault)) {
        Some(earlier) if fault.severity < earlier.severity => *earlier = fault,
        Some(_) => {}
        None => found.push(fault),
    }
}

fn repeats(first: &Fault, second: &Fault) -> bool {
    let (Cause::Flaw(flaw, place), Cause::Flaw(other, other_place)) = (&first.cause, &second.cause)
    else {
        return false;
    };
    // A finding with no feature to blame has the key of the nearest point, which may be far away.
    let blames_feature = first.key.0.first() != Some(&Step::Key("path".into()));
    let is_same_feature = blames_feature && first.key == second.key;
    let is_near = place.at.distance(other_place.at) < SAME_SPOT
        && place.level.zip(other_place.level).is_none_or(|(a, b)| a == b);
    if (*flaw, *other) == (Flaw::DoorSpoilsJump, Flaw::BotFell) {
        return place.at.distance(other_place.at) < SAME_JUMP;
    }
    match (stops_carts(*flaw), stops_carts(*other)) {
        (true, true) => is_same_feature || is_near,
        _ => {
            std::mem::discriminant(flaw) == std::mem::discriminant(other)
                && (is_same_feature || (!blames_feature && is_near))
        }
    }
}

/// Whether it is about a cart's not getting through, which several tests may each notice.
fn stops_carts(flaw: Flaw) -> bool {
    use Flaw::*;
    matches!(
        flaw,
        Blocked { .. }
            | Pinched { .. }
            | PitWithoutRamp
            | BarrierWithoutRamp
            | TooTallToJump
            | RampOnAnotherLevel
            | BadLanding
            | DoorSpoilsJump
            | JumpTooLong
            | JumpNeedsTopSpeed
            | StrongMagnet
            | SteepSlope { .. }
            | StrongBelt
            | BeltIntoWall
            | MoverSeals { .. }
            | MoverAlwaysSeals
            | BotStuck
            | EasyBotStuck
            | BotReset
            | BotFell
            | WeakCartSticks { .. }
    )
}
