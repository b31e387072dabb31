//! Where a track's shelves and tills are: where its author put them, or else along its walls.

use super::index::{Index, PointIndex};
use super::limits::MAX_SHOP_SHELVES;
use super::{Course, Good, Level, PropKind, Station, Storey, Track};
use crate::math::{Pose, Rect, Vec2, distance_to_segment, lerp, ramp, spots_along, turn_between};
use crate::sorting::Arrange;

/// The metres between shelves along a road, and along the walls of an open floor.
const GAP_ON_ROAD: f64 = 18.0;
const GAP_ON_WALL: f32 = 22.0;
/// The metres before and after the start line that are kept clear for the grid and the checkout.
const CLEAR_OF_LINE: f64 = 12.0;
/// How far a good stands from its wall, in metres.
const FROM_WALL: f32 = 0.5;
/// The road this many metres each way decides which side is the outside of the bend.
const BEND_SPAN: f64 = 5.0;
/// A stretch that turns less than this over that span has shelves on each side in turn, in rad: on a
/// narrow road, and on a wide one, where the outside is a long way round.
const STRAIGHT: (f32, f32) = (0.2, 0.5);

/// No other stand, and no door, is in a square of this many metres round a stand that the game places.
const ELBOW_ROOM: f32 = 3.6;

/// One shelf, as it stands on the floor.
#[derive(Clone, Copy, Debug)]
pub struct Stand {
    /// Where its good is, facing away from the wall.
    pub pose: Pose,
    /// The only good that it stocks, if it is fixed.
    pub good: Option<Good>,
    /// Metres into the lap, on a road.
    pub distance: f64,
    pub level: Level,
}

impl Stand {
    /// A spot that is clear of the wall and within reach of the good.
    pub fn approach(&self) -> Vec2 {
        self.pose.point(Vec2::X * 0.6)
    }
}

#[derive(Default)]
pub struct Shelving {
    /// On a road, they are in driving order.
    pub stands: Vec<Stand>,
    /// Empty unless the track is a shop.
    pub tills: Vec<Pose>,
    /// Finds the stands at a point, for carts, and in an area, for bots and for drawing.
    index: PointIndex,
    areas: Option<Index>,
}

impl Shelving {
    /// A cart whose middle is this near to a good snatches it, in metres.
    pub const REACH: f32 = 1.5;

    /// With `fills_in`, a track that places no shelves is given some.
    pub(super) fn of(track: &Track, fills_in: bool) -> Shelving {
        let placed = track
            .file
            .shelves
            .iter()
            .map(|shelf| stand(track, track.level_of(shelf), shelf.at.into(), shelf.good));
        let mut stands = match track.road() {
            _ if !track.file.shelves.is_empty() || !fills_in => placed.collect(),
            Some(_) => along_road(track),
            None => along_walls(track),
        };
        if track.file.bout.is_some() {
            let sodas = track.file.props.iter().filter(|prop| prop.kind == PropKind::Soda);
            stands.extend(
                sodas.map(|prop| {
                    stand(track, track.ground().level, prop.at.into(), Some(Good::Soda))
                }),
            );
        }

        stands.arrange_by(|a, b| a.distance.total_cmp(&b.distance));
        let reach = |stand: &Stand| Rect::around([stand.pose.position]).grown(Shelving::REACH);
        let index = PointIndex::of(&Vec::from_iter(stands.iter().map(reach)));
        let areas = Some(Index::of(stands.iter().map(reach)));
        Shelving { stands, tills: tills(track), index, areas }
    }

    /// The indices of the stands in or near `area`.
    pub fn near(&self, area: Rect) -> Vec<usize> {
        self.areas.as_ref().map(|index| index.within(area)).unwrap_or_default()
    }

    /// The indices of the stands that a cart at `position` can reach.
    pub fn within_reach(&self, position: Vec2) -> impl Iterator<Item = usize> {
        let near = self.index.at(position).iter().map(|&index| index as usize);
        near.filter(move |&index| {
            self.stands[index].pose.position.distance(position) < Shelving::REACH
        })
    }

    /// The first stand past `distance` on `road`; after the last, the first.
    pub fn next_after(&self, distance: f64, road: &Course) -> Option<usize> {
        let in_lap = road.in_lap(distance);
        self.stands.partition_point(|stand| stand.distance <= in_lap).checked_rem(self.stands.len())
    }
}

impl Track {
    /// Whether a point is on floor that is not walled off.
    pub fn can_reach(&self, level: Level, point: Vec2) -> bool {
        self.on(level).safe_floor().clearance(point) > 0.0
            && (self.road().is_some() || self.floorplan.can_reach(point))
    }
}

fn stand(track: &Track, level: Level, position: Vec2, good: Option<Good>) -> Stand {
    let forward = track.on(level).walls.nearest(position).normal.normalize_or(Vec2::X);
    let distance =
        track.road().map_or(0.0, |road| road.in_lap(track.place_on(level, position).distance));
    Stand { pose: Pose { position, forward }, good, distance, level }
}

fn is_fit_for_stand(position: Vec2, storey: &Storey) -> bool {
    storey.safe_floor().clearance(position) > 0.6 * FROM_WALL
        && !storey.terrain.at(position).is_ramp()
}

/// The racing line keeps to the inside of a bend, so the shelves keep to the outside.
fn along_road(track: &Track) -> Vec<Stand> {
    let (road, length) = (&track.course, track.course.length());
    let clear = CLEAR_OF_LINE.min(length / 4.0);
    let count = ((length - 2.0 * clear) / GAP_ON_ROAD).round().max(1.0) as u32 + 1;
    let gap = (length - 2.0 * clear) / f64::from(count);
    let stand = |index: u32| {
        let spots = [0.0, 0.15, -0.15, 0.3, -0.3].into_iter().flat_map(|shift| {
            let distance = clear + (f64::from(index) + 0.5 + shift) * gap;
            let [before, after] = [-BEND_SPAN, BEND_SPAN].map(|by| road.at(distance + by).forward);
            let outside = match turn_between(before, after) {
                turn if turn.abs()
                    < lerp(
                        STRAIGHT.0,
                        STRAIGHT.1,
                        ramp(road.at(distance).half_width, 2.75, 3.5),
                    ) =>
                {
                    [1.0, -1.0][index as usize % 2]
                }
                turn => -turn.signum(),
            };
            [outside, -outside].map(|side| beside(road.at(distance), side, distance))
        });
        let mut fit = spots.filter(|stand| {
            // No good is worth riding a belt the wrong way.
            let belt = track.on(stand.level).terrain.at(stand.pose.position).velocity;
            is_fit_for_stand(stand.pose.position, track.on(stand.level))
                && belt.dot(road.at(stand.distance).forward) >= 0.0
                && !track.doors.iter().any(|door| {
                    distance_to_segment(stand.pose.position, door.from, door.to) < ELBOW_ROOM / 2.0
                })
        });
        // Where the road runs through open floor, a stand has no wall behind it.
        let has_wall = |stand: &Stand| {
            track.on(stand.level).walls.clearance(stand.pose.position) < 1.5 * FROM_WALL
        };
        fit.clone().find(has_wall).or_else(|| fit.next())
    };
    without_crowding(&Vec::from_iter((0..count).filter_map(stand)))
}

/// Leaves out any stand that is on top of an earlier one, as may happen where a road crosses itself.
fn without_crowding(stands: &[Stand]) -> Vec<Stand> {
    let spot = |stand: &Stand| Rect::around([stand.pose.position]);
    let index = Index::of(stands.iter().map(spot));
    let is_clear = |&(own, stand): &(usize, &Stand)| {
        let mut near = index.within(spot(stand).grown(ELBOW_ROOM / 2.0)).into_iter();
        near.all(|other| other >= own || stands[other].level != stand.level)
    };
    stands.iter().enumerate().filter(is_clear).map(|(_, stand)| *stand).collect()
}

fn beside(station: Station, side: f32, distance: f64) -> Stand {
    let by_wall = station.beside(side * (station.half_width - FROM_WALL));
    Stand {
        pose: Pose { forward: by_wall.right() * -side, ..by_wall },
        good: None,
        distance,
        level: station.level,
    }
}

fn along_walls(track: &Track) -> Vec<Stand> {
    let ground = track.ground();
    let walls = ground.outline.loops.iter().flat_map(|wall| {
        let steps = spots_along(wall, 0.5);
        let per_gap = (2.0 * GAP_ON_WALL) as usize;
        let middles = (per_gap / 2..steps.len().saturating_sub(1)).step_by(per_gap);
        // The floor is on the left of each wall.
        let inward = |index: usize| -(steps[index + 1] - steps[index]).normalize_or_zero().perp();
        Vec::from_iter(middles.map(|index| steps[index] + inward(index) * FROM_WALL))
    });
    let fit = Vec::from_iter(
        walls.filter(|&at| is_fit_for_stand(at, ground) && track.can_reach(ground.level, at)),
    );
    let spread = fit.iter().step_by(fit.len().div_ceil(MAX_SHOP_SHELVES).max(1));
    spread.map(|&at| stand(track, ground.level, at, None)).collect()
}

/// A shop that names no tills has one at its path's first point.
fn tills(track: &Track) -> Vec<Pose> {
    let placed = track.file.tills.iter();
    match track.file.list {
        None => Vec::new(),
        Some(_) if track.file.tills.is_empty() => vec![track.course.at(0.0).beside(0.0)],
        Some(_) => {
            placed.map(|till| Pose::new(till.at.into(), till.heading.unwrap_or(0.0))).collect()
        }
    }
}
