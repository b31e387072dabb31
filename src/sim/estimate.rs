//! Estimates of what the floor does to a cart, for choosing a spot or a route without driving it.

use super::helpers::{air, launch, local_gravity};
use super::{GRAVITY, Tuning, World};
use crate::math::{Pose, Vec2};
use crate::track::{Ground, Place, Surface};

/// Metres between the points at which the floor is sampled.
const STEP: f64 = 0.5;
/// A cart that falls below this speed has stalled, in m/s.
pub const STALL_SPEED: f32 = 1.0;
/// A cart starts easily where it can accelerate from rest by this much, in m/s².
const EASY_START: f32 = 3.0;
/// A cart stands steady where the floor slides it sideways more slowly than this, in m/s.
const STEADY: f32 = 1.0;
/// A hazard that goes on for longer than this is not followed to its end, in metres.
const LONGEST_HAZARD: f64 = 150.0;

fn felt_at(position: Vec2, surface: Surface, tuning: &Tuning) -> Ground {
    air::felt(local_gravity::felt(surface.at(position), tuning), tuning)
}

/// The forward acceleration of a cart at `pose` and `speed`, in m/s². Boosts are left out.
pub fn acceleration(
    pose: Pose,
    speed: f32,
    throttle: f32,
    surface: Surface,
    tuning: &Tuning,
) -> f32 {
    let ground = felt_at(pose.position, surface, tuning);
    let floor = tuning.floor(ground.floor);
    let push = throttle * launch::strength(throttle, speed, tuning) * tuning.body.push;
    let over_floor = speed - ground.velocity.dot(pose.forward);
    let drag = 4.0 * tuning.wheels.rolling * floor.rolling * over_floor
        + tuning.body.air_drag * speed * speed;
    let climb = if ground.is_ramp() { ground.gradient * GRAVITY } else { Vec2::ZERO };
    (push * floor.traction - drag) / tuning.body.mass + (ground.gravity - climb).dot(pose.forward)
}

/// Whether a cart at rest at `pose` pulls away easily.
pub fn starts_easily(pose: Pose, surface: Surface, tuning: &Tuning) -> bool {
    acceleration(pose, 0.0, 1.0, surface, tuning) > EASY_START
}

pub fn is_off_ramps(pose: Pose, surface: Surface, tuning: &Tuning) -> bool {
    let mut under = super::wheels::mounts(tuning).into_iter().chain([Vec2::ZERO]);
    under.all(|mount| !surface.at(pose.point(mount)).is_ramp())
}

/// Whether a cart can stand at `pose`: it is wholly off any ramp, and is not dragged sideways.
pub fn stands_steady(pose: Pose, surface: Surface, tuning: &Tuning) -> bool {
    let ground = felt_at(pose.position, surface, tuning);
    let wheels = &tuning.wheels;
    let grip = 2.0 * (wheels.front_grip.unwrap_or(0.0) + wheels.rear_grip.unwrap_or(0.0));
    let pull = ground.gravity.dot(pose.right()).abs() * tuning.body.mass;
    pull <= STEADY * grip * tuning.floor(ground.floor).grip
        && ground.velocity.dot(pose.right()).abs() < STEADY
        && is_off_ramps(pose, surface, tuning)
}

/// Whether a cart that holds `throttle` from rest at `from` covers `metres` of road, and then the
/// rest of any hazard that it is in by then. It keeps to `lane`, as [`Station::in_lane`] takes it.
///
/// [`Station::in_lane`]: crate::track::Station::in_lane
pub fn gets_through(
    from: Place,
    lane: f32,
    metres: f64,
    throttle: f32,
    world: &World,
    tuning: &Tuning,
) -> bool {
    let (track, mut speed) = (&world.track, STALL_SPEED);
    for along in (0..((metres + LONGEST_HAZARD) / STEP) as u32).map(|step| f64::from(step) * STEP) {
        let station = track.station(track.place_ahead(from, along));
        let (pose, surface) = (station.in_lane(lane), world.surface(station.level));
        if along > metres && starts_easily(pose, surface, tuning) {
            break;
        }
        let gain = 2.0 * STEP as f32 * acceleration(pose, speed, throttle, surface, tuning);
        speed = (speed * speed + gain).max(0.0).sqrt();
        if speed < STALL_SPEED {
            return false;
        }
    }
    true
}
