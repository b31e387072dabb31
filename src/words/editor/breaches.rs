//! The editor's words for each rule that a track can break.

use crate::editor::{Field, Reading};
use crate::track::cause::{Breach, Unit};
use crate::track::limits::*;
use crate::track::{Cause, List};
use crate::words::errors::explanation::Explanation;
use crate::words::{Text, errors, text};

/// `field` is the one that sets the value at fault, if any does.
pub fn explain(breach: Breach, field: Option<Field>) -> Explanation {
    use Breach::*;
    let checkers = errors::explain(&Cause::Breach(breach));
    let past_limit = |field: Field, value: Text| {
        text!("finding-past-limit", field = Text::from(field), value = value)
    };
    let (cause, remedy) = match breach {
        UnknownVersion(_) | NeedsVersion(_) => return text!("finding-version").into(),
        OutOfRange { unit: Unit::Radians, .. } => return text!("finding-heading").into(),
        OutOfRange { value, low, high, .. } => {
            let Some(field) = field else {
                return (text!("finding-out-of-bounds"), text!("finding-drag-handles")).into();
            };
            let [value, low, high] = [value, low, high].map(Text::figure);
            (past_limit(field, value), text!("finding-set-between", low = low, high = high))
        }
        Laps(laps) => return past_limit(Field::Laps, Text::figure(laps)).into(),
        BoutLength(seconds) => return text!("finding-bout", seconds = seconds).into(),
        ListLength(goods) => return text!("finding-list", goods = goods).into(),
        LevelOutOfRange(level) => {
            return past_limit(Field::Level, Reading::Level(Some(level)).into()).into();
        }
        TooNarrow(_) => (checkers.cause, text!("finding-widen")),
        OpenFloorWithEnds => (checkers.cause, text!("finding-open-arena")),
        OpenFloorWithLevels => (checkers.cause, text!("finding-arena-levels")),
        LapsWithoutLoop => (checkers.cause, text!("finding-open-laps")),
        ArenaAndShop => (checkers.cause, text!("finding-arena-and-shop")),
        LevelWithoutRoad(_) => (text!("finding-empty-level"), text!("finding-empty-level-remedy")),
        CrowdedIncline { .. } => (text!("finding-incline"), text!("finding-incline-remedy")),
        RouteOnAnotherLevel { main } => (
            checkers.cause,
            text!("finding-route-level", level = Text::from(Reading::Level(Some(main)))),
        ),
        RouteOffPath { .. } => (checkers.cause, text!("finding-route-end")),
        RouteSpan { .. } => (checkers.cause, text!("finding-route-span")),
        ShortRoute => (text!("finding-short-route"), text!("finding-drag-ends")),
        LongRoutes => (text!("finding-long-routes"), text!("finding-delete-some")),
        NoSuchLap(_) => (checkers.cause, text!("finding-pick-a-lap")),
        DoorWithoutLaps => (checkers.cause, text!("finding-pick-a-lap")),
        MoverPoints { count, least } if count < least => {
            (text!("finding-few-mover-points", least = least), text!("finding-add-point"))
        }
        MoverPoints { .. } | TooManyPoints(_) => (checkers.cause, text!("finding-delete-some")),
        TooFewPoints(_) => (checkers.cause, text!("finding-sketch")),
        MoverLeg(_) => (checkers.cause, text!("finding-drag-point")),
        DoorWidth(_) => (checkers.cause, text!("finding-door-posts")),
        KeyOfAnotherDoor(opens) => {
            let field = Text::from(field.unwrap_or(Field::Opens));
            let opens = Text::from(Reading::Opens(opens));
            return text!("finding-door-key", field = field, opens = opens).into();
        }
        SignLength => (checkers.cause, text!("finding-words", most = MAX_SIGN_CHARS)),
        NameLength => (checkers.cause, text!("finding-name")),
        AuthorLength => (checkers.cause, text!("finding-author")),
        MedalOrder { better: (better, _), worse: (worse, _) } => (
            text!("finding-medal-order", better = Text::from(better), worse = Text::from(worse)),
            text!("finding-medal-order-remedy"),
        ),
        ConflictingRepeat => (text!("finding-repeat"), text!("finding-drag-point")),
        LapLength(_) => (
            checkers.cause,
            text!(
                "finding-lap",
                low = Text::figure(LAP_M.start()),
                high = Text::figure(LAP_M.end())
            ),
        ),
        TangledPath => (checkers.cause, text!("finding-sketch")),
        NoInfield => (checkers.cause, text!("finding-no-infield")),
        TooManyItems { list, count, most } => (
            text!("finding-many-items", count = count, things = things(list), most = most),
            text!("finding-delete-some"),
        ),
        LongEdges { list } | TangledEdges { list } => {
            (text!("finding-edges", things = things(list)), text!("finding-delete-some"))
        }
        NoFloor => (text!("finding-no-floor"), text!("finding-drag-handles")),
        BoostEverywhere => (checkers.cause, text!("finding-boost-floor")),
        BoostWithoutDirection => (checkers.cause, text!("finding-boost-shape")),
        NotOneShape => return text!("finding-no-shape").into(),
        StripWithoutLength => (text!("finding-no-length"), text!("finding-drag-ends")),
        // The checker says what to do, and names no key.
        TooManyInclines(_) | ArenaSize(_) | HeapedProps | CornerCount(_) | FlatPolygon => {
            return checkers;
        }
    };
    (cause, remedy).into()
}

/// What the items of the file's list with this key are called.
fn things(key: &str) -> Text {
    let Ok(list) = key.parse() else {
        return if key == "routes" { text!("things-routes") } else { text!("things-laps") };
    };
    match list {
        List::Regions => text!("things-regions"),
        List::Areas => text!("things-areas"),
        List::Slopes => text!("things-slopes"),
        List::Zones => text!("things-zones"),
        List::Travelators => text!("things-travelators"),
        List::Pits => text!("things-pits"),
        List::Ramps => text!("things-ramps"),
        List::Magnets => text!("things-magnets"),
        List::Islands => text!("things-islands"),
        List::Doors => text!("things-doors"),
        List::Tills => text!("things-tills"),
        List::Shelves => text!("things-shelves"),
        List::Props => text!("things-props"),
        List::Movers => text!("things-movers"),
        List::Decor => text!("things-decor"),
    }
}
