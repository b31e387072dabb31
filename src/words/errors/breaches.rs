//! The text of each rule that a track can break.

use super::explanation::Explanation;
use crate::math::Vec2;
use crate::track::cause::{Breach, Unit};
use crate::track::file::VERSION;
use crate::track::limits::*;
use crate::words::{Text, text};

pub fn explain(breach: Breach) -> Explanation {
    let clauses = match breach {
        Breach::UnknownVersion(version) => (
            text!("track-error-version", version = version),
            text!("track-error-version-remedy", known = VERSION),
        ),
        Breach::NeedsVersion(version) => (
            text!("track-error-needs-version", version = version),
            text!("track-error-needs-version-remedy", version = version),
        ),
        Breach::OpenFloorWithEnds => {
            (text!("track-error-open-arena"), text!("track-error-open-arena-remedy"))
        }
        Breach::OpenFloorWithLevels => {
            (text!("track-error-arena-levels"), text!("track-error-arena-levels-remedy"))
        }
        Breach::LapsWithoutLoop => {
            (text!("track-error-open-laps"), text!("track-error-open-laps-remedy"))
        }
        Breach::LevelOutOfRange(level) => (
            text!("track-error-past-limit", value = Text::figure(level)),
            text!(
                "track-error-use-levels",
                low = Text::figure(LEVELS.start()),
                high = Text::figure(LEVELS.end())
            ),
        ),
        Breach::LevelWithoutRoad(level) => (
            text!("track-error-empty-level", level = Text::figure(level)),
            text!("track-error-empty-level-remedy"),
        ),
        Breach::TooManyInclines(count) => (
            text!("track-error-many-inclines", count = count),
            text!("track-error-use-at-most", most = MAX_INCLINES),
        ),
        Breach::CrowdedIncline { at: Vec2 { x, y } } => (
            text!("track-error-crowded-incline", point = Text::figure(format!("[{x:.0}, {y:.0}]"))),
            text!("track-error-crowded-incline-remedy"),
        ),
        Breach::RouteOnAnotherLevel { main } => (
            text!("track-error-route-level"),
            text!("track-error-route-level-remedy", level = Text::figure(main)),
        ),
        Breach::NoSuchLap(lap) => (
            text!("track-error-no-such-lap", lap = Text::figure(lap)),
            text!("track-error-no-such-lap-remedy", most = MAX_LAPS),
        ),
        Breach::MoverPoints { count, least } => (
            text!("track-error-mover-points", count = count),
            text!("track-error-corners-remedy", low = least, high = *MOVER_POINTS.end()),
        ),
        Breach::MoverLeg(metres) => (
            text!("track-error-mover-leg", metres = Text::figure(format!("{metres:.1}"))),
            range(*MOVER_LEG_M.start(), *MOVER_LEG_M.end(), Unit::Metres),
        ),
        Breach::DoorWidth(metres) => (
            text!("track-error-door-width", metres = Text::figure(format!("{metres:.1}"))),
            range(*DOOR_WIDTH_M.start(), *DOOR_WIDTH_M.end(), Unit::Metres),
        ),
        Breach::KeyOfAnotherDoor(opens) => (
            text!("track-error-door-key"),
            text!("track-error-door-key-remedy", opens = Text::figure(opens.name())),
        ),
        Breach::DoorWithoutLaps => {
            (text!("track-error-door-laps"), text!("track-error-door-laps-remedy"))
        }
        Breach::SignLength => {
            (text!("track-error-sign"), text!("track-error-use-characters", most = MAX_SIGN_CHARS))
        }
        Breach::NameLength => {
            (text!("track-error-name"), text!("track-error-use-characters", most = MAX_NAME_CHARS))
        }
        Breach::AuthorLength => (
            text!("track-error-author"),
            text!("track-error-use-characters", most = MAX_NAME_CHARS),
        ),
        Breach::Laps(laps) => (
            text!("track-error-past-limit", value = laps),
            text!("track-error-use-laps", most = MAX_LAPS),
        ),
        Breach::BoutLength(seconds) => (
            text!("track-error-past-limit", value = seconds),
            text!("track-error-use-seconds", low = *BOUT_S.start(), high = *BOUT_S.end()),
        ),
        Breach::ListLength(goods) => (
            text!("track-error-past-limit", value = goods),
            text!("track-error-use-goods", low = *LIST_GOODS.start(), high = *LIST_GOODS.end()),
        ),
        Breach::ArenaAndShop => {
            (text!("track-error-arena-and-shop"), text!("track-error-arena-and-shop-remedy"))
        }
        Breach::OutOfRange { value, low, high, unit } => (
            text!("track-error-past-limit", value = Text::figure(format!("{value:?}"))),
            range(low, high, unit),
        ),
        Breach::TooNarrow(width) => (
            text!("track-error-narrow", width = Text::figure(width)),
            text!("track-error-narrow-remedy", least = Text::figure(WIDTH_M.start())),
        ),
        Breach::MedalOrder { better: (better, first), worse: (worse, second) } => (
            text!(
                "track-error-medal-order",
                better = Text::figure(better.name()),
                first = Text::figure(first),
                worse = Text::figure(worse.name()),
                second = Text::figure(second)
            ),
            text!("track-error-medal-order-remedy"),
        ),
        Breach::TooManyPoints(count) => (
            text!("track-error-many-points", count = count),
            text!("track-error-use-at-most", most = *POINTS.end()),
        ),
        Breach::TooFewPoints(count) => (
            text!("track-error-few-points", count = count),
            text!("track-error-few-points-remedy", least = *POINTS.start()),
        ),
        Breach::ConflictingRepeat => {
            (text!("track-error-repeat"), text!("track-error-repeat-remedy"))
        }
        Breach::LapLength(lap) => (
            text!("track-error-lap", length = Text::figure(format!("{lap:.1}"))),
            text!(
                "track-error-lap-remedy",
                low = Text::figure(LAP_M.start()),
                high = Text::figure(LAP_M.end())
            ),
        ),
        Breach::TangledPath => (
            text!(
                "track-error-tangled-path",
                limit = Text::figure(MAX_PATH_IN_SQUARE_M),
                side = Text::figure(TANGLE_SQUARE_M)
            ),
            text!("track-error-tangled-path-remedy"),
        ),
        Breach::NoInfield => {
            (text!("track-error-no-infield"), text!("track-error-no-infield-remedy"))
        }
        Breach::ArenaSize(size) => (
            text!("track-error-arena", size = Text::figure(format!("{size:.0}"))),
            text!("track-error-arena-remedy", most = Text::figure(MAX_ARENA_M)),
        ),
        Breach::ShortRoute => {
            (text!("track-error-short-route"), text!("track-error-short-route-remedy"))
        }
        Breach::LongRoutes => (
            text!("track-error-long-routes", limit = Text::figure(LAP_M.end())),
            text!("track-error-long-routes-remedy"),
        ),
        Breach::RouteOffPath { nearest: Vec2 { x, y } } => (
            text!("track-error-route-end"),
            text!(
                "track-error-route-end-remedy",
                point = Text::figure(format!("[{x:.0}, {y:.0}]"))
            ),
        ),
        Breach::RouteSpan { span, most } => (
            text!(
                "track-error-route-span",
                span = Text::figure(format!("{span:.0}")),
                low = Text::figure(MIN_ROUTE_SPAN_M),
                high = Text::figure(format!("{most:.0}"))
            ),
            text!("track-error-route-span-remedy"),
        ),
        Breach::TooManyItems { list, count, most } => (
            text!("track-error-many-items", count = count, list = Text::figure(list)),
            text!("track-error-use-at-most", most = most),
        ),
        Breach::LongEdges { list } => (
            text!("track-error-long-edges", limit = Text::figure(MAX_EDGES_M)),
            text!("track-error-long-edges-remedy", list = Text::figure(list)),
        ),
        Breach::TangledEdges { list } => (
            text!(
                "track-error-tangled-edges",
                limit = Text::figure(MAX_EDGES_IN_SQUARE_M),
                side = Text::figure(TANGLE_SQUARE_M)
            ),
            text!("track-error-tangled-edges-remedy", list = Text::figure(list)),
        ),
        Breach::NoFloor => (text!("track-error-no-floor"), text!("track-error-no-floor-remedy")),
        Breach::HeapedProps => (
            text!("track-error-heaped-props", limit = Text::figure(MAX_PROPS_IN_SQUARE_METRE)),
            text!("track-error-heaped-props-remedy"),
        ),
        Breach::BoostEverywhere => {
            (text!("track-error-boost-floor"), text!("track-error-boost-floor-remedy"))
        }
        Breach::BoostWithoutDirection => {
            (text!("track-error-boost-shape"), text!("track-error-boost-shape-remedy"))
        }
        Breach::NotOneShape => (text!("track-error-shape"), text!("track-error-shape-remedy")),
        Breach::StripWithoutLength => {
            (text!("track-error-strip"), text!("track-error-strip-remedy"))
        }
        Breach::CornerCount(count) => (
            text!("track-error-corners", count = count),
            text!(
                "track-error-corners-remedy",
                low = *POLYGON_CORNERS.start(),
                high = *POLYGON_CORNERS.end()
            ),
        ),
        Breach::FlatPolygon => (text!("track-error-flat"), text!("track-error-flat-remedy")),
    };
    clauses.into()
}

fn range(low: f32, high: f32, unit: Unit) -> Text {
    let (low, high) = (Text::figure(low), Text::figure(high));
    match unit {
        Unit::Metres => text!("track-error-use-metres", low = low, high = high),
        Unit::Seconds => text!("track-error-use-seconds", low = low, high = high),
        Unit::Radians => text!("track-error-use-radians", low = low, high = high),
        Unit::Pull => text!("track-error-use-pull", low = low, high = high),
        Unit::TravelatorSpeed => text!("track-error-use-speed", low = low, high = high),
        Unit::Speed => text!("track-error-use-mover-speed", low = low, high = high),
        Unit::Multiple => text!("track-error-use-multiple", low = low, high = high),
        Unit::RampHeight => text!("track-error-use-height", low = low, high = high),
    }
}
