//! Set pieces for the straights. Each has a clear approach, and a way past for a careful driver.

use super::road::{Station, WALL_M};
use super::site::{Site, heading, lane, shaped, spot, tidy};
use crate::math::{Pose, vec2};
use crate::track::features::{Ramp, Travelator};
use crate::track::looks::DecorKind;
use crate::track::moving::{MoverKind, Opens};
use crate::track::{Floor, IslandKind, ShapeKeys, Theme};

/// The road that is left empty at each end of a piece.
const BREATHER_M: usize = 3;
/// A track with too few pieces is offered the rest again, up to so many times in all.
const ENOUGH_PIECES: usize = 4;
const PASSES: u32 = 3;
/// The long pieces stand in the road, so they need at least this much of it.
const ROOMY_HALF_WIDTH_M: f32 = 3.0;

/// A straight that has been set aside for a piece.
#[derive(Clone, Copy)]
struct Stage {
    /// Its middle, from which the piece is measured.
    pose: Pose,
    /// Half of the road's width where it is narrowest, and where it is widest.
    half_width: f32,
    widest_half: f32,
    /// 1 or -1, to mirror the piece by.
    side: f32,
}

struct Piece {
    length: usize,
    /// The ground that it needs beyond each wall.
    verge: f32,
    build: fn(&mut Site, Stage),
}

const JUMP: Piece = Piece { length: 28, verge: 0.0, build: jump };
const PLAZA: Piece = Piece { length: 22, verge: 2.5, build: plaza };
const SLALOM: Piece = Piece { length: 19, verge: 0.0, build: slalom };
const GATES: Piece = Piece { length: 18, verge: 0.0, build: gates };
const PATROL: Piece = Piece { length: 13, verge: 0.0, build: patrol };
const TWO_LANES: Piece = Piece { length: 12, verge: 0.0, build: two_lanes };
const BAY: Piece = Piece { length: 9, verge: 3.0, build: bay };
const BOOST: Piece = Piece { length: 8, verge: 0.0, build: boost };
const CROSSING: Piece = Piece { length: 7, verge: 0.0, build: crossing };

/// Each piece with its chance in a hundred, longest first since those are the hardest to fit.
const PROGRAMME: [(Piece, u32); 8] = [
    (PLAZA, 55),
    (SLALOM, 35),
    (GATES, 45),
    (PATROL, 45),
    (TWO_LANES, 55),
    (BAY, 55),
    (BOOST, 90),
    (CROSSING, 50),
];

pub fn add_jump(site: &mut Site) {
    offer(site, &JUMP, 85);
}

pub fn furnish(site: &mut Site) {
    let mut waiting = Vec::from_iter(&PROGRAMME);
    for _ in 0..PASSES {
        if PROGRAMME.len() - waiting.len() < ENOUGH_PIECES {
            waiting.retain(|(piece, chance)| !offer(site, piece, *chance));
        }
    }
}

/// Returns whether the piece was built.
fn offer(site: &mut Site, piece: &Piece, chance: u32) -> bool {
    let stage = if site.dice.chance(chance) { reserve(site, piece) } else { None };
    stage.map(|stage| (piece.build)(site, stage)).is_some()
}

fn reserve(site: &mut Site, piece: &Piece) -> Option<Stage> {
    let (side, count) = (site.dice.side(), site.road.stations.len());
    let (first, stage) = site.dice.tour(count).find_map(|first| {
        let stations = site.free(first..first + piece.length)?;
        let has_verge = |it: &Station| {
            let offset = it.half_width + piece.verge;
            let room = |side: f32| site.room_at(it.pose.point(vec2(0.0, side * offset)));
            it.is_on_ground() && room(1.0).min(room(-1.0)) > WALL_M
        };
        stations.iter().all(Station::is_plain).then_some(())?;
        (piece.verge == 0.0 || stations.iter().all(has_verge)).then_some(())?;
        let (near, far) = (stations[0].half_width, stations[piece.length - 1].half_width);
        let mut pose = stations[piece.length / 2].pose;
        if pose.forward.x * pose.forward.y == 0.0 {
            // On a straight that runs along the grid, this makes the piece's numbers round.
            pose.position = pose.position.round();
        }
        let stage = Stage { pose, half_width: near.min(far), widest_half: near.max(far), side };
        (stage.half_width >= ROOMY_HALF_WIDTH_M || piece.length < GATES.length)
            .then_some((first, stage))
    })?;
    site.claim(first.saturating_sub(BREATHER_M)..first + piece.length + BREATHER_M);
    Some(stage)
}

/// The ramp is early in its straight, so that the fastest carts still land with room to brake.
fn jump(site: &mut Site, Stage { pose, half_width, widest_half, side }: Stage) {
    let (foot, lip) = (-9.0, -6.0);
    // A pack that has only just left the grid is too slow and too crowded for a pit.
    let has_pit = site.dice.chance(60) && pose.position.length() > JUMP.length as f32;
    let (right, width) =
        if has_pit { (0.0, 2.0 * widest_half) } else { (side * (half_width - 2.0), 3.0) };
    let (from, to) = (spot(pose, foot, right), spot(pose, lip, right));
    site.file.ramps.push(Ramp { from, to, width: tidy(width), height: None, level: None });
    if has_pit {
        site.file.pits.push(shaped(lane(pose, lip..lip + 1.5, 0.0, width + 0.5)));
    } else {
        site.add_zone(Floor::Spill, lane(pose, lip..lip + 4.0, 0.0, 2.0 * widest_half));
    }
}

/// The road parts round an island, and a shopper strolls in the lane that has the boost.
fn plaza(site: &mut Site, Stage { pose, half_width, side, .. }: Stage) {
    let (neck, belly) = (half_width - 0.5, half_width + PLAZA.verge);
    let outline = [(-11.0, neck), (-4.0, belly), (4.0, belly), (11.0, neck)];
    let half = |turn: f32| outline.map(|(ahead, right)| spot(pose, ahead * turn, right * turn));
    site.file.areas.push(shaped(ShapeKeys::Polygon(&[half(1.0), half(-1.0)].concat())));
    site.plots.extend([-5.0, 0.0, 5.0].map(|ahead| (pose.point(vec2(ahead, 0.0)), belly)));
    site.add_island(site.venue.style.island, lane(pose, -2.0..2.0, 0.0, 1.8));
    site.add_zone(Floor::Boost, lane(pose, -4.0..-1.0, side * 3.0, 2.0));
    site.add_mover(MoverKind::Shopper, [1.8, belly - 0.8].map(|it| spot(pose, 2.0, side * it)));
}

/// Pillars on alternate sides, which leave a thin straight line between them.
fn slalom(site: &mut Site, Stage { pose, half_width, side, .. }: Stage) {
    for (ahead, side) in [(-4.0, side), (5.0, -side)] {
        let at = spot(pose, ahead, side * (half_width - 1.0));
        site.add_island(IslandKind::Pillar, ShapeKeys::Disc(at, 1.0));
    }
}

/// Two doors side by side, timed so that at least one is always open.
fn gates(site: &mut Site, Stage { pose, widest_half, side, .. }: Stage) {
    site.add_island(IslandKind::Shelf, lane(pose, 2.0..5.0, 0.0, 0.6));
    for (side, start) in [(side, None), (-side, Some(3.0))] {
        let [from, to] = [0.3, widest_half].map(|right| spot(pose, 3.0, side * right));
        let door = site.add_door(Opens::Timer, from, to);
        (door.open_for, door.shut_for, door.start) = (Some(4.5), Some(1.5), start);
    }
}

/// A vehicle works its way up and down one side.
fn patrol(site: &mut Site, Stage { pose, half_width, side, .. }: Stage) {
    let kind = site.venue.style.vehicle;
    let ends = [4.5, -3.5].map(|ahead| spot(pose, ahead, side * (half_width - 1.2)));
    let mover = site.add_mover(kind, ends);
    mover.trail = (kind == MoverKind::Polisher).then_some(Floor::Wet);
    mover.speed = (kind == MoverKind::Car).then_some(3.0);
}

/// A belt each way, or where belts do not belong, a stretch that is half rough and half slippery.
fn two_lanes(site: &mut Site, Stage { pose, widest_half, side, .. }: Stage) {
    let (right, style) = (side * widest_half / 2.0, site.venue.style);
    if style.has_belts {
        for (way, speed) in [(1.0, 4.0), (-1.0, 2.0)] {
            let [from, to] = [-5.0, 5.0].map(|ahead| spot(pose, ahead * way, right * way));
            let (width, speed) = (tidy(widest_half - 0.4), Some(speed));
            site.file.travelators.push(Travelator { from, to, width, speed, level: None });
        }
    } else {
        site.add_zone(Floor::Bumps, lane(pose, -4.0..3.0, right, widest_half));
        site.add_zone(site.slippery_floor(), lane(pose, -4.0..3.0, -right, widest_half));
    }
}

fn boost(site: &mut Site, Stage { pose, half_width, side, .. }: Stage) {
    site.add_zone(Floor::Boost, lane(pose, -4.0..-1.0, side * half_width / 2.0, 2.0));
}

/// A vehicle noses out from the side, but never beyond the middle of the road.
fn bay(site: &mut Site, Stage { pose, half_width, side, .. }: Stage) {
    let (kind, parked) = (site.venue.style.vehicle, side * (half_width + 1.5));
    site.plots.push((pose.point(vec2(2.0, parked)), 2.0));
    let mover = site.add_mover(kind, [parked, side * 2.0].map(|right| spot(pose, 2.0, right)));
    (mover.speed, mover.path[0].wait) = (Some(2.0), Some(2.0));
}

/// Two shoppers cross the road in opposite directions.
fn crossing(site: &mut Site, Stage { pose, half_width, side, .. }: Stage) {
    for (ahead, side) in [(-0.7, side), (0.7, -side)] {
        let ends = [side, -side].map(|side| spot(pose, ahead, side * (half_width - 0.5)));
        site.add_mover(MoverKind::Shopper, ends);
    }
    if site.venue.style.theme == Theme::CarPark {
        let zebra = site.add_decor(DecorKind::ZebraCrossing, pose.position);
        (zebra.heading, zebra.scale) = (heading(pose), Some(tidy(half_width / 3.6)));
    }
}
