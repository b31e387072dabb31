//! A cart's state and its shape. `drive.rs` has the rules that move it.

use super::helper_state::{Draft, Drift, Flight, Shave, SpinOut, Suspension};
use super::wheels::{self, Footing, Wheel};
use super::{Model, Motion, Tuning, state_fields};
use crate::math::{Pose, Vec2};
use crate::track::{Level, Levels, NearestWall};

/// A scrape skips along a wall, so gaps this short, in seconds, are still contact.
const SKIP: f32 = 0.1;

#[derive(Clone, Debug)]
pub struct Cart {
    pub model: Model,
    /// Half the length of its model, in metres.
    pub half_length: f32,
    pub motion: Motion,
    /// The pose one tick ago, for drawing between ticks.
    pub previous_pose: Pose,
    pub levels: Levels,
    /// Whether it is high enough to pass over a barrier, or has not yet come off one.
    pub is_over_barriers: bool,
    /// Whether it has finished, and lets other carts through it so as not to block the line.
    pub is_out_of_the_way: bool,
    /// The seconds since it fell into a pit, until it is put back.
    pub fall: Option<f32>,
    /// The seconds for which it has been pressing on a mover, beside a wall.
    pub(super) pressed_for: f32,
    /// The throttle and the steering, each from -1 to 1, after the response curve.
    pub throttle: f32,
    pub handle: f32,
    pub wheels: [Wheel; 4],
    pub drift: Drift,
    /// Seconds of boost left.
    pub boost: f32,
    pub wall: WallContact,
    /// From 0 to 1: how much leaning on a wall is holding the push back.
    pub scrape: f32,
    pub draft: Draft,
    pub shave: Shave,
    pub suspension: Suspension,
    pub flight: Flight,
    /// From 0 to 1: how loose a knock has left the wheels.
    pub stagger: f32,
    pub spin_out: Option<SpinOut>,
    /// The acceleration that the drawn cart leans with, as (forward, right), up to length 1.
    pub lean: Vec2,
    /// How far it has rolled, in metres.
    pub(super) rolled: f32,
    pub(super) clearing: Clearing,
    /// What it carries, in kg.
    pub load: f32,
    /// Other carts pass through it.
    pub is_shielded: bool,
    pub wall_hits: u32,
    pub rescues: u32,
    pub drift_boosts: u32,
}

state_fields!(Cart: motion, previous_pose, levels, is_over_barriers, is_out_of_the_way, fall, pressed_for, throttle, handle, wheels, drift, boost, wall, scrape, draft, shave,
    suspension, flight, stagger, spin_out, lean, rolled, clearing, load, is_shielded, wall_hits, rescues,
    drift_boosts; except model, half_length);

impl Cart {
    /// The collider is a capsule: round ends slide off corners and rivals instead of hooking.
    /// Every model has this width, and all but one this length.
    pub const HALF_LENGTH: f32 = 0.85;
    pub const HALF_WIDTH: f32 = 0.42;

    pub(super) fn at_rest(pose: Pose, level: Level, tuning: &Tuning) -> Cart {
        let motion = Motion { pose, velocity: Vec2::ZERO, yaw_rate: 0.0 };
        Cart {
            model: Model::default(),
            half_length: tuning.body.half_length,
            motion,
            previous_pose: pose,
            levels: Levels::only(level),
            is_over_barriers: false,
            is_out_of_the_way: false,
            fall: None,
            pressed_for: 0.0,
            throttle: 0.0,
            handle: 0.0,
            wheels: wheels::place(&motion, 0.0, false, [Footing::PLAIN; 4], tuning),
            drift: Drift::default(),
            boost: 0.0,
            wall: WallContact::default(),
            scrape: 0.0,
            draft: Draft::default(),
            shave: Shave::default(),
            suspension: Suspension::default(),
            flight: Flight::default(),
            stagger: 0.0,
            spin_out: None,
            lean: Vec2::ZERO,
            rolled: 0.0,
            clearing: Clearing::default(),
            load: 0.0,
            is_shielded: false,
            wall_hits: 0,
            rescues: 0,
            drift_boosts: 0,
        }
    }

    /// Boosts do not stack: the longer one stands.
    pub(super) fn grant_boost(&mut self, seconds: f32) {
        self.boost = self.boost.max(seconds);
    }

    /// The point of the cart's outline that lies farthest along `toward`.
    pub(super) fn edge_toward(&self, toward: Vec2) -> Vec2 {
        let pose = self.motion.pose;
        let end = (self.half_length - Cart::HALF_WIDTH).copysign(toward.dot(pose.forward));
        pose.position + pose.forward * end + toward.normalize_or_zero() * Cart::HALF_WIDTH
    }

    /// From the cart's outline to the wall nearest its centre, in metres.
    pub(super) fn gap_to(&self, wall: NearestWall) -> f32 {
        wall.distance
            + (self.edge_toward(-wall.normal) - self.motion.pose.position).dot(wall.normal)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct WallContact {
    pub seconds_since: f32,
}

state_fields!(WallContact: seconds_since);

impl Default for WallContact {
    fn default() -> WallContact {
        WallContact { seconds_since: f32::INFINITY }
    }
}

impl WallContact {
    pub fn touching(self) -> bool {
        self.seconds_since < SKIP
    }
}

/// A disc that is known to have no wall in it. Looking for the nearest wall is slow, and in the
/// middle of the road it need not be done every tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clearing {
    pub centre: Vec2,
    pub radius: f32,
}

state_fields!(Clearing: centre, radius);
