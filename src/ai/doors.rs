//! Timing the doors on a racing line.

use super::line::RacingLine;
use crate::sim::{Cart, Motion, World};
use crate::track::Doorway;
use crate::track::moving::Opens;

/// A cart fits through a door that is open by this share.
pub const PASSABLE: f32 = 0.7;
/// A bot minds a door from this many nodes before it.
const SIGHT: usize = 20;
/// It waits with its middle this far from a shut door, in metres.
const STAND_OFF: f32 = 1.6;
/// How hard it counts on speeding up and on braking, in m/s², and its usual best speed, in m/s.
const ACCELERATION: f32 = 5.0;
const CRUISE: f32 = 11.0;
/// About the seconds lost at a door that is shut for the lap, until it gives way.
const SHUT_FOR_LAP: f32 = 7.0;

/// The speed that brings a cart to the next door as it opens, in m/s; `None` if nothing is in the way.
pub fn speed_limit(line: &RacingLine, node: i64, motion: &Motion, world: &World) -> Option<f32> {
    let (here, count) = (line.wrap(node), line.nodes.len());
    // To slow for a door beyond a jump would be to fall short.
    let sight = (1..SIGHT).find(|&step| line.node(node + step as i64).is_take_off).unwrap_or(SIGHT);
    let ahead = line.doors.iter().filter(|&&(before, _)| (before + count - here) % count < sight);
    ahead.filter_map(|&(_, door)| limit_for(door, motion, world)).reduce(f32::min)
}

fn limit_for(door: usize, motion: &Motion, world: &World) -> Option<f32> {
    let (doorway, openness) = (&world.track.doors[door], world.fixtures.doors[door].openness);
    let (distance, speed) = (doorway.distance(motion.pose.position), motion.speed());
    let gap = (distance - STAND_OFF).max(0.0);
    let slowing_to =
        |end: f32, metres: f32| (end * end + 2.0 * ACCELERATION * metres.max(0.0)).sqrt();
    // A door does not shut on a cart that is in it.
    if openness > PASSABLE && gap < 0.15 * speed + 0.2 {
        return None;
    }
    match doorway.door.opens {
        _ if !doorway.opens_on(world.fixtures.laps.next()) => {
            (openness < PASSABLE).then(|| slowing_to(0.0, gap))
        }
        Opens::Timer => {
            let soonest =
                ((slowing_to(speed, gap) - speed) / ACCELERATION).max(gap / CRUISE.max(speed));
            let wait = doorway.wait_at(world.time() + f64::from(soonest));
            (wait > 0.0).then(|| gap / (soonest + wait))
        }
        Opens::Near => {
            let reach = doorway.door.reach();
            (openness < PASSABLE).then(|| {
                slowing_to((reach - Cart::HALF_LENGTH) / Doorway::SLIDING, distance - reach)
            })
        }
        Opens::Lap => (openness < PASSABLE).then(|| slowing_to(0.0, gap)),
    }
}

/// About the seconds that the doors on `line` will cost, within `span` metres after `from`.
pub fn delay(line: &RacingLine, from: f64, span: f64, world: &World) -> f32 {
    let within = line
        .doors
        .iter()
        .filter(|&&(node, _)| world.track.course.to_go(from, line.nodes[node].distance) < span);
    let delays = within.map(|&(_, door)| match &world.track.doors[door] {
        doorway if !doorway.opens_on(world.fixtures.laps.next()) => SHUT_FOR_LAP,
        Doorway { door, .. } if door.opens == Opens::Timer => {
            door.shut_for() * door.shut_for() / (2.0 * (door.open_for() + door.shut_for()))
        }
        _ => 0.0,
    });
    delays.sum()
}
