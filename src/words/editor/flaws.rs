//! The editor's remedy for each fault in a track's design. The cause is in the checker's own words.

use crate::track::cause::Flaw;
use crate::words::errors::explanation::Explanation;
use crate::words::{errors, text};

pub fn explain(flaw: Flaw) -> Explanation {
    use Flaw::*;
    let checkers = errors::flaws::explain(flaw);
    let remedy = match flaw {
        BackwardRamp | BackwardBoost => text!("finding-turn-round"),
        TillOutsideShop => text!("finding-till-outside-shop"),
        NothingToBuy | FewShelves { .. } => text!("finding-add-goods"),
        NoWayToPay => text!("finding-add-till"),
        CrampedGrid { .. } => text!("finding-cramped-grid"),
        MergedStretches { .. } => text!("finding-merged-stretches"),
        DoorLeavesGap | DoorOffFloor => text!("finding-door-posts"),
        DoorNeverOpens | NeverThere { .. } => text!("finding-pick-a-lap"),
        DoorBarsLap { .. } => text!("finding-door-bars-lap"),
        MoverOnGrid => text!("finding-mover-on-grid"),
        MoverSeals { .. } | MoverAlwaysSeals => text!("finding-mover-seals"),
        PitWithoutRamp | BarrierWithoutRamp => text!("finding-add-ramp"),
        JumpTooLong | JumpNeedsTopSpeed => text!("finding-jump"),
        TooTallToJump => text!("finding-too-tall"),
        RampOnAnotherLevel => text!("finding-ramp-level"),
        BadLanding => text!("finding-bad-landing"),
        StrongMagnet | SteepSlope { .. } => text!("finding-strong-pull"),
        StrongBelt => text!("finding-strong-belt"),
        // The checker says what to drag, and names no key.
        StartCutOff
        | Blocked { .. }
        | Pinched { .. }
        | CoveredSlot { .. }
        | PropOffFloor
        | ShelfOutOfReach
        | TillOutOfReach
        | ZoneOffFloor
        | RampOffFloor
        | SlopeOffFloor
        | MagnetOffFloor
        | TravelatorOffFloor
        | IslandOffFloor
        | PitOffFloor
        | AreaCutOff
        | LinkingArea { .. }
        | ChainedCuts { .. }
        | DoorHoldsBots { .. }
        | DoorSpoilsJump
        | BeltIntoWall
        | BotStuck
        | BotReset
        | EasyBotStuck
        | BotFell
        | WeakCartSticks { .. } => return checkers,
    };
    (checkers.cause, remedy).into()
}
