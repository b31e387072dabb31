//! The text of the faults that `check` finds in a track's design.

use super::explanation::Explanation;
use crate::track::Floor;
use crate::track::cause::{Flaw, Location};
use crate::words::{Text, text};

/// The flaw, with nothing about where it is.
pub fn explain(flaw: Flaw) -> Explanation {
    let clauses = match flaw {
        Flaw::StartCutOff => (text!("check-start-cut-off"), text!("check-start-cut-off-remedy")),
        Flaw::Blocked { needed } => {
            (text!("check-blocked"), text!("check-blocked-remedy", needed = Text::figure(needed)))
        }
        Flaw::Pinched { width, needed } => (
            text!("check-pinched", width = Text::figure(format!("{width:.1}"))),
            text!("check-pinched-remedy", needed = Text::figure(needed)),
        ),
        Flaw::CrampedGrid { carts } => {
            (text!("check-cramped-grid", carts = carts), text!("check-cramped-grid-remedy"))
        }
        Flaw::CoveredSlot { slot } => {
            (text!("check-covered-slot", slot = slot), text!("check-covered-slot-remedy"))
        }
        Flaw::PropOffFloor => (text!("check-prop-off-floor"), text!("check-prop-off-floor-remedy")),
        Flaw::ShelfOutOfReach => (text!("check-shelf-out-of-reach"), text!("check-shelf-remedy")),
        Flaw::TillOutOfReach => (text!("check-till-out-of-reach"), text!("check-till-remedy")),
        Flaw::TillOutsideShop => {
            (text!("check-till-outside-shop"), text!("check-till-outside-shop-remedy"))
        }
        Flaw::NothingToBuy => (text!("check-nothing-to-buy"), text!("check-shelf-remedy")),
        Flaw::FewShelves { count } => {
            (text!("check-few-shelves", count = count), text!("check-few-shelves-remedy"))
        }
        Flaw::NoWayToPay => (text!("check-no-way-to-pay"), text!("check-till-remedy")),
        Flaw::ZoneOffFloor => {
            (text!("check-zone-off-floor"), text!("check-patch-off-floor-remedy"))
        }
        Flaw::RampOffFloor => {
            (text!("check-ramp-off-floor"), text!("check-patch-off-floor-remedy"))
        }
        Flaw::SlopeOffFloor => {
            (text!("check-slope-off-floor"), text!("check-patch-off-floor-remedy"))
        }
        Flaw::MagnetOffFloor => {
            (text!("check-magnet-off-floor"), text!("check-patch-off-floor-remedy"))
        }
        Flaw::TravelatorOffFloor => {
            (text!("check-travelator-off-floor"), text!("check-patch-off-floor-remedy"))
        }
        Flaw::IslandOffFloor => {
            (text!("check-island-off-floor"), text!("check-island-off-floor-remedy"))
        }
        Flaw::AreaCutOff => (text!("check-area-cut-off"), text!("check-area-cut-off-remedy")),
        Flaw::BackwardRamp => (text!("check-backward-ramp"), text!("check-backward-remedy")),
        Flaw::BackwardBoost => (text!("check-backward-boost"), text!("check-backward-remedy")),
        Flaw::MergedStretches { saving } => (
            text!("check-merged-stretches", saving = Text::figure(format!("{saving:.0}"))),
            text!("check-shortcut-remedy"),
        ),
        Flaw::LinkingArea { saving } => (
            text!("check-linking-area", saving = Text::figure(format!("{saving:.0}"))),
            text!("check-shortcut-remedy"),
        ),
        Flaw::ChainedCuts { saving } => (
            text!("check-chained-cuts", saving = Text::figure(format!("{saving:.0}"))),
            text!("check-shortcut-remedy"),
        ),
        Flaw::PitOffFloor => (text!("check-pit-off-floor"), text!("check-patch-off-floor-remedy")),
        Flaw::DoorOffFloor => (text!("check-door-off-floor"), text!("check-door-remedy")),
        Flaw::DoorLeavesGap => (text!("check-door-gap"), text!("check-door-remedy")),
        Flaw::DoorNeverOpens => {
            (text!("check-door-never-opens"), text!("check-door-never-opens-remedy"))
        }
        Flaw::DoorBarsLap { lap } => {
            (text!("check-door-bars-lap", lap = lap), text!("check-door-bars-lap-remedy"))
        }
        Flaw::DoorHoldsBots { lap } => {
            (text!("check-door-holds-bots", lap = lap), text!("check-door-holds-bots-remedy"))
        }
        Flaw::DoorSpoilsJump => {
            (text!("check-door-spoils-jump"), text!("check-door-spoils-jump-remedy"))
        }
        Flaw::NeverThere { laps } => {
            (text!("check-never-there"), text!("check-never-there-remedy", laps = laps))
        }
        Flaw::MoverOnGrid => (text!("check-mover-on-grid"), text!("check-mover-on-grid-remedy")),
        Flaw::MoverSeals { seconds } => (
            text!("check-mover-seals", seconds = Text::figure(format!("{seconds:.0}"))),
            text!("check-mover-seals-remedy"),
        ),
        Flaw::MoverAlwaysSeals => {
            (text!("check-mover-always-seals"), text!("check-mover-seals-remedy"))
        }
        Flaw::PitWithoutRamp => {
            (text!("check-pit-without-ramp"), text!("check-without-ramp-remedy"))
        }
        Flaw::BarrierWithoutRamp => {
            (text!("check-barrier-without-ramp"), text!("check-without-ramp-remedy"))
        }
        Flaw::TooTallToJump => (text!("check-blocked"), text!("check-too-tall-remedy")),
        Flaw::RampOnAnotherLevel => (text!("check-ramp-level"), text!("check-ramp-level-remedy")),
        Flaw::JumpTooLong => (text!("check-jump-too-long"), text!("check-jump-remedy")),
        Flaw::JumpNeedsTopSpeed => {
            (text!("check-jump-needs-top-speed"), text!("check-jump-remedy"))
        }
        Flaw::StrongMagnet => (text!("check-strong-magnet"), text!("check-strong-pull-remedy")),
        Flaw::SteepSlope { floor: Floor::Ice } => {
            (text!("check-icy-slope"), text!("check-strong-pull-remedy"))
        }
        Flaw::SteepSlope { .. } => (text!("check-steep-slope"), text!("check-strong-pull-remedy")),
        Flaw::StrongBelt => (text!("check-strong-belt"), text!("check-strong-belt-remedy")),
        Flaw::BeltIntoWall => (text!("check-belt-into-wall"), text!("check-belt-into-wall-remedy")),
        Flaw::EasyBotStuck => (text!("check-easy-bot-stuck"), text!("check-stuck-remedy")),
        Flaw::BotFell => (text!("check-bot-fell"), text!("check-bot-fell-remedy")),
        Flaw::BadLanding => (text!("check-bad-landing"), text!("check-bad-landing-remedy")),
        Flaw::BotStuck => (text!("check-bot-stuck"), text!("check-stuck-remedy")),
        Flaw::BotReset => (text!("check-bot-reset"), text!("check-stuck-remedy")),
        Flaw::WeakCartSticks { cart } => {
            (text!("check-weak-cart", cart = Text::figure(cart)), text!("check-stuck-remedy"))
        }
    };
    clauses.into()
}

pub fn explain_at(flaw: Flaw, Location { at, distance, point, .. }: Location) -> Explanation {
    let Explanation { cause, remedy } = explain(flaw);
    let cause =
        if flaw == Flaw::PropOffFloor { text!("check-prop-off-floor-placed") } else { cause };
    let at = Text::figure(format!("[{:.1}, {:.1}]", at.x, at.y));
    let point = Text::figure(format!("path[{point}]"));
    let cause = match distance.map(|distance| Text::figure(format!("{distance:.0}"))) {
        Some(distance) => {
            text!("check-on-lap", cause = cause, at = at, distance = distance, point = point)
        }
        None => text!("check-in-arena", cause = cause, at = at, point = point),
    };
    Explanation { cause, remedy }
}

pub fn hopeless_medal(time: f32, laps: u32, bot_race: f64) -> Explanation {
    let (time, bot_race) = (Text::figure(time), Text::figure(format!("{bot_race:.0}")));
    Explanation::from((
        text!("check-medal", time = time),
        text!("check-medal-remedy", laps = laps, seconds = bot_race),
    ))
}
