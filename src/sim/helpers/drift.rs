//! Drift: held, it lets go of sideways grip and swings the tail out. Released, the slide becomes
//! forward speed, plus a boost in steps.
//!
//! The boost is earned by how far the cart's *course* turns one way, not by time spent sliding,
//! and a swerve the other way just before counts against it. So wiggling down a straight, where
//! the turns cancel, earns nothing.
//!
//! A drift corners faster than grip does, so one that is never released wears out and drags.

use super::Helper;
use crate::math::{lerp, move_toward, ramp, turn_between};
use crate::sim::helper_state::Drift;
use crate::sim::motion::Forces;
use crate::sim::{Cart, TICK, Tuning};

/// How fast the yaw rate follows what the handle asks for, in 1/s.
const YAW_RESPONSE: f32 = 30.0;
/// A drift that has begun lasts down to this share of the speed that it needed to begin.
const HOLD_SPEED_SHARE: f32 = 0.6;
/// Below this slip angle the cart is merely cornering, and earns nothing.
const EARNING_SLIP: f32 = 0.12;
/// Seconds of wear for each second held: down a straight, and in a slide of [`FULL_SLIP`] or more.
/// A real drift therefore lasts through any bend.
const WEAR_WHEN_STRAIGHT: f32 = 2.0;
const WEAR_IN_SLIDE: f32 = 0.25;
const FULL_SLIP: f32 = 0.3;
/// Seconds of wear that each second of grip undoes.
const WEAR_RECOVERY: f32 = 3.0;
/// Seconds over which a worn drift's drag builds up.
const WEAR_ONSET: f32 = 0.5;

impl Drift {
    /// The step of boost that releasing now would give, from 0 (none) to 3.
    pub fn step(&self, tuning: &Tuning) -> usize {
        tuning.drift.step_turns.iter().filter(|&&turn| self.earned(tuning) >= turn).count()
    }

    /// The turn that counts toward a boost so far, in rad.
    pub fn earned(&self, tuning: &Tuning) -> f32 {
        let debt =
            (-self.swerve_before * self.turned.signum()).clamp(0.0, tuning.drift.max_swerve_debt);
        self.turned.abs() - debt
    }

    /// From 0 to 1: how much the drift drags for having been held too long.
    pub fn worn(&self, tuning: &Tuning) -> f32 {
        ramp(self.wear - tuning.drift.stamina, 0.0, WEAR_ONSET)
    }

    /// How much the drift's rule for scrubbed speed applies: wholly, until grip is back.
    pub fn speed_keeping(&self) -> f32 {
        ramp(self.looseness, 0.0, 0.2)
    }
}

pub fn apply(cart: &mut Cart, pressed: bool, forces: &mut Forces, tuning: &Tuning) {
    let feel = &tuning.drift;
    let min_speed = feel.min_speed * if cart.drift.held { HOLD_SPEED_SHARE } else { 1.0 };
    cart.drift.held =
        pressed && tuning.has(Helper::Drift) && cart.motion.forward_speed() > min_speed;
    let turn = turn_between(cart.drift.last_course, cart.motion.velocity);
    cart.drift.swerve += turn - cart.drift.swerve * TICK / feel.swerve_memory;
    if cart.drift.held {
        cart.drift.looseness = move_toward(cart.drift.looseness, 1.0, TICK / feel.release_time);
        forces.torque += if cart.suspension.airborne || tuning.wheels.swivels {
            0.0
        } else {
            swing(cart, 1.0, tuning) * cart.drift.looseness
        };
        earn(cart, turn);
        wear_out(cart, forces, tuning);
    } else {
        cart.drift.looseness = move_toward(cart.drift.looseness, 0.0, TICK / feel.recover_time);
        // Sliding to a halt with the button still down is not a release.
        if let Some(step) = cart.drift.step(tuning).checked_sub(1).filter(|_| !pressed) {
            cart.grant_boost(feel.step_boosts[step]);
            cart.drift_boosts += 1;
        }
        cart.drift.turned = 0.0;
        cart.drift.wear = (cart.drift.wear - WEAR_RECOVERY * TICK).max(0.0);
    }
    cart.drift.last_course = cart.motion.velocity;
    forces.grip *= lerp(1.0, feel.grip, cart.drift.looseness);
}

/// A cart whose wheels all swivel is steered as if it were always in a drift.
pub fn twist(cart: &Cart, forces: &mut Forces, tuning: &Tuning) {
    if tuning.wheels.swivels && !cart.suspension.airborne {
        // At a crawl or in reverse there is no course to slip from, and the cart just pivots.
        let sliding = ramp(cart.motion.forward_speed(), 1.5, 5.0);
        forces.torque += swing(cart, sliding, tuning);
    }
}

/// The torque that holds the tail out by as much as the handle asks, and so prevents a spin.
/// `sliding`, from 0 to 1, is how much the slip counts.
fn swing(cart: &Cart, sliding: f32, tuning: &Tuning) -> f32 {
    let feel = &tuning.drift;
    let missing_slip = cart.handle * feel.slip - cart.motion.slip();
    let yaw_rate = cart.handle * feel.yaw_rate + missing_slip * feel.swing * sliding;
    (yaw_rate - cart.motion.yaw_rate) * YAW_RESPONSE * tuning.body.inertia
}

fn earn(cart: &mut Cart, turn: f32) {
    let (drift, slip) = (&mut cart.drift, cart.motion.slip());
    let sliding = slip.abs() > EARNING_SLIP;
    if cart.wall.touching() || (sliding && slip * drift.turned < 0.0) {
        drift.turned = 0.0;
    } else if sliding {
        if drift.turned == 0.0 {
            drift.swerve_before = drift.swerve;
        }
        drift.turned += turn;
    }
}

fn wear_out(cart: &mut Cart, forces: &mut Forces, tuning: &Tuning) {
    if cart.suspension.airborne {
        return;
    }
    let rate = lerp(
        WEAR_WHEN_STRAIGHT,
        WEAR_IN_SLIDE,
        ramp(cart.motion.slip().abs(), EARNING_SLIP / 2.0, FULL_SLIP),
    );
    cart.drift.wear = (cart.drift.wear + rate * TICK).min(tuning.drift.stamina + WEAR_ONSET);
    let drag = cart.drift.worn(tuning) * tuning.drift.worn_drag;
    if drag > 0.0 {
        forces.push -= cart.motion.velocity * (drag * tuning.body.mass);
    }
}
