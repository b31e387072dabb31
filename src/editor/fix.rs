//! The edit that puts a finding right, where there is only one.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::geometry::rounded_point;
use super::items::road_levels;
use super::site::wall_ahead;
use super::{Item, Part, rounded, selection};
use crate::math::{Rect, Vec2};
use crate::track::cause::{Breach, Flaw, Unit};
use crate::track::limits::*;
use crate::track::{Cause, Geometry, KeyPath, Level, Problem, Step, Track, TrackFile};

#[derive(Clone, Debug, PartialEq)]
pub enum Fix {
    TurnRound(Item),
    /// Brings a number within its range.
    Set(KeyPath, f32),
    /// Reads a heading as the degrees that its author must have meant.
    FromDegrees(KeyPath, f32),
    /// Gives the track a version of the format that it can be read in.
    Version(u32),
    /// Leaves a value out, so that the usual one holds.
    Clear(KeyPath),
    OntoRoad(Part, Vec2),
    OntoLevel(Part, Level),
    ToWalls(Item, Geometry),
    MakeStrip(Item, Geometry),
    Delete(Part),
}

impl Fix {
    /// `track` is the file as it was built, or as much of it as could be.
    pub fn of(problem: &Problem, file: &TrackFile, track: &Track) -> Option<Fix> {
        let part = Part::of_key(&problem.key, file);
        match problem.cause {
            Cause::Breach(breach) => Fix::of_breach(breach, &problem.key, part, file, track),
            Cause::Flaw(flaw, _) => Fix::of_flaw(flaw, part?, file, track),
            Cause::File(_) | Cause::Misreading(_) | Cause::HopelessMedal { .. } => None,
        }
    }

    fn of_breach(
        breach: Breach,
        key: &KeyPath,
        part: Option<Part>,
        file: &TrackFile,
        track: &Track,
    ) -> Option<Fix> {
        use Breach::*;
        let within = |value: u32, range: RangeInclusive<u32>| {
            Fix::Set(key.clone(), value.clamp(*range.start(), *range.end()) as f32)
        };
        Some(match breach {
            UnknownVersion(_) | NeedsVersion(_) => Fix::Version(file.version_needed()),
            OutOfRange { value, unit: Unit::Radians, .. } => {
                Fix::FromDegrees(key.clone(), rounded(value.to_radians() % TAU, 100.0))
            }
            OutOfRange { value, low, high, .. } => Fix::Set(key.clone(), value.clamp(low, high)),
            TooNarrow(_) => Fix::Set(key.clone(), *WIDTH_M.start()),
            Laps(laps) => within(laps, 1..=MAX_LAPS),
            BoutLength(seconds) => within(seconds, BOUT_S),
            ListLength(goods) => within(goods, LIST_GOODS),
            LevelOutOfRange(level) => {
                Fix::Set(key.clone(), level.clamp(*LEVELS.start(), *LEVELS.end()).into())
            }
            OpenFloorWithLevels | LapsWithoutLoop | KeyOfAnotherDoor(_) | NoSuchLap(_)
            | BoostEverywhere => Fix::Clear(key.clone()),
            LevelWithoutRoad(_) => {
                (road_levels(file).len() == 1).then(|| Fix::Clear(key.clone()))?
            }
            RouteOffPath { nearest } => Fix::OntoRoad(part?, rounded_point(nearest, 10.0)),
            RouteOnAnotherLevel { main } => Fix::OntoLevel(part?, main),
            RouteSpan { span, most } => {
                let reversed =
                    if file.is_loop() { most / MAX_REPLACED_SHARE - span } else { -span };
                (MIN_ROUTE_SPAN_M..=most)
                    .contains(&reversed)
                    .then_some(Fix::TurnRound(part?.item))?
            }
            BoostWithoutDirection => {
                Fix::MakeStrip(part?.item, strip_along_road(&part?.item.geometry(file)?, track))
            }
            // The point repeats the one before it.
            MoverLeg(metres) => (metres < *MOVER_LEG_M.start()).then_some(Fix::Delete(part?))?,
            NotOneShape => Fix::Delete(part?),
            OpenFloorWithEnds
            | TooManyInclines(_)
            | CrowdedIncline { .. }
            | MoverPoints { .. }
            | DoorWidth(_)
            | DoorWithoutLaps
            | SignLength
            | NameLength
            | AuthorLength
            | ArenaAndShop
            | MedalOrder { .. }
            | TooManyPoints(_)
            | TooFewPoints(_)
            | ConflictingRepeat
            | LapLength(_)
            | TangledPath
            | NoInfield
            | ArenaSize(_)
            | ShortRoute
            | LongRoutes
            | TooManyItems { .. }
            | LongEdges { .. }
            | TangledEdges { .. }
            | NoFloor
            | HeapedProps
            | StripWithoutLength
            | CornerCount(_)
            | FlatPolygon => return None,
        })
    }

    fn of_flaw(flaw: Flaw, part: Part, file: &TrackFile, track: &Track) -> Option<Fix> {
        use Flaw::*;
        match flaw {
            BackwardRamp | BackwardBoost => Some(Fix::TurnRound(part.item)),
            DoorLeavesGap => Some(Fix::ToWalls(part.item, wall_to_wall(part.item, file, track)?)),
            StartCutOff
            | Blocked { .. }
            | Pinched { .. }
            | CrampedGrid { .. }
            | CoveredSlot { .. }
            | PropOffFloor
            | ShelfOutOfReach
            | TillOutOfReach
            | TillOutsideShop
            | NothingToBuy
            | FewShelves { .. }
            | NoWayToPay
            | ZoneOffFloor
            | RampOffFloor
            | SlopeOffFloor
            | MagnetOffFloor
            | TravelatorOffFloor
            | IslandOffFloor
            | AreaCutOff
            | MergedStretches { .. }
            | LinkingArea { .. }
            | ChainedCuts { .. }
            | PitOffFloor
            | DoorOffFloor
            | DoorNeverOpens
            | DoorBarsLap { .. }
            | NeverThere { .. }
            | MoverOnGrid
            | MoverSeals { .. }
            | MoverAlwaysSeals
            | PitWithoutRamp
            | BarrierWithoutRamp
            | DoorHoldsBots { .. }
            | DoorSpoilsJump
            | TooTallToJump
            | RampOnAnotherLevel
            | JumpTooLong
            | JumpNeedsTopSpeed
            | StrongMagnet
            | SteepSlope { .. }
            | StrongBelt
            | BeltIntoWall
            | BadLanding
            | BotStuck
            | BotReset
            | EasyBotStuck
            | BotFell
            | WeakCartSticks { .. } => None,
        }
    }

    pub(super) fn apply(&self, file: &mut TrackFile, selection: &mut Vec<Part>) {
        match *self {
            Fix::TurnRound(item) => item.turn_round(file),
            Fix::Set(ref key, value) | Fix::FromDegrees(ref key, value) => {
                _ = rewrite(file, key, Some(value))
            }
            Fix::Clear(ref key) => _ = rewrite(file, key, None),
            Fix::Version(version) => file.version = version,
            Fix::OntoRoad(part, to) => {
                let offset = to - part.position(file).unwrap_or(to);
                selection::shift(file, &[part], offset)
            }
            Fix::OntoLevel(Part { item, corner }, level) => {
                let own = Some(level).filter(|&level| level != item.usual_level(file));
                let point = corner.and_then(|corner| item.road_mut(file)?.get_mut(corner));
                point.into_iter().for_each(|point| point.level = own)
            }
            Fix::ToWalls(item, ref geometry) | Fix::MakeStrip(item, ref geometry) => {
                item.set_geometry(file, geometry);
                *selection = vec![item.whole()];
            }
            Fix::Delete(part) => {
                selection::delete(file, &[part]);
                selection.clear();
            }
        }
    }
}

/// The door, with each post carried straight on to a wall.
fn wall_to_wall(door: Item, file: &TrackFile, track: &Track) -> Option<Geometry> {
    let Geometry::Line { from, to } = door.geometry(file)? else { return None };
    let walls = &track.on(track.level_of(door.feature(file)?)).walls;
    let [from, to] = [(from, to), (to, from)].map(|(post, other)| {
        wall_ahead(walls, post, (post - other).try_normalize()?).map(|at| rounded_point(at, 100.0))
    });
    DOOR_WIDTH_M.contains(&from?.distance(to?)).then_some(Geometry::Line { from: from?, to: to? })
}

fn strip_along_road(geometry: &Geometry, track: &Track) -> Geometry {
    let bounds = Rect::around(geometry.outline());
    let (at, width) = (bounds.centre(), rounded(bounds.size().min_element(), 10.0).max(1.0));
    let half = track.station(track.place_near(at)).forward * width / 2.0;
    let [from, to] = [at - half, at + half].map(|end| rounded_point(end, 10.0));
    Geometry::Strip { from, to, width }
}

/// Sets or removes the number at `key`. Going through JSON lets this one function serve every key.
fn rewrite(file: &mut TrackFile, key: &KeyPath, number: Option<f32>) -> Option<()> {
    let mut root: Value = serde_json::from_str(&serde_json::to_string(file).ok()?).ok()?;
    let (last, way) = key.0.split_last()?;
    let owner = way.iter().try_fold(&mut root, |value, step| match step {
        Step::Key(name) => value.get_mut(name),
        Step::Index(index) => value.get_mut(index),
    })?;
    match last {
        Step::Key(name) => {
            let number = number.and_then(|number| serde_json::from_str(&number.to_string()).ok());
            *owner.get_mut(name)? = number.unwrap_or(Value::Null)
        }
        Step::Index(index) => {
            _ = owner.as_array_mut().filter(|it| *index < it.len())?.remove(*index)
        }
    }
    *file = serde_json::from_str(&root.to_string()).ok()?;
    Some(())
}
