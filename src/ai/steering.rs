//! Turns "go there, this fast" into a throttle and a stick position, for each kind of cart.

use crate::math::{Vec2, turn_between};
use crate::sim::helpers::steering;
use crate::sim::{CartInput, Device, Motion, Tuning};

/// Slide and damping make the cart turn about this much wider than its wheels point.
pub const UNDERSTEER: f32 = 1.12;
/// Throttle for each m/s short of the wanted speed.
const THROTTLE_GAIN: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Intent {
    pub target: Vec2,
    pub speed: f32,
    /// The most throttle to use.
    pub effort: f32,
}

impl Intent {
    /// The curvature of the arc that leaves `from` along `facing` and passes through the target.
    pub fn arc(&self, from: Vec2, facing: Vec2) -> f32 {
        let (toward, distance) = (self.target - from).normalize_and_length();
        let sine = facing.perp_dot(toward);
        // For a target behind, that arc would be huge: turn as hard as for one alongside.
        2.0 * if facing.dot(toward) < 0.0 { sine.signum() } else { sine } / distance.max(0.5)
    }

    pub fn throttle(&self, speed: f32, tuning: &Tuning) -> f32 {
        let holding = tuning.drag_at(self.speed) / tuning.body.push;
        (holding + (self.speed - speed) * THROTTLE_GAIN).clamp(-1.0, self.effort)
    }
}

pub fn steer_for(intent: Intent, motion: &Motion, tuning: &Tuning) -> CartInput {
    let (throttle, handle) = match (tuning.wheels.front_grip, tuning.wheels.rear_grip) {
        _ if tuning.wheels.swivels => slide_round(intent, motion, tuning),
        (Some(_), _) => turn_wheels(intent, motion, tuning),
        (None, Some(_)) => twist_handle(intent, motion, tuning),
        (None, None) => point_and_push(intent, motion, tuning),
    };
    let handle = handle.clamp(-1.0, 1.0);
    // Two hands cannot both push flat out and push differently; steering comes first.
    let spare = if tuning.two_handed { 1.0 - handle.abs() } else { 1.0 };
    CartInput::new(
        Device::Stick,
        throttle.clamp(-spare, spare),
        steering::stick_for(handle, tuning),
    )
}

/// Brakes to a halt, for a cart that has finished. It lets go in time not to reverse.
pub fn park(motion: &Motion) -> CartInput {
    CartInput::new(Device::default(), if motion.forward_speed() > 0.5 { -1.0 } else { 0.0 }, 0.0)
}

/// Pure pursuit: set the front wheels for the arc to the target.
fn turn_wheels(intent: Intent, motion: &Motion, tuning: &Tuning) -> (f32, f32) {
    let speed = motion.forward_speed();
    // Aiming the course rather than the nose allows for the slide.
    let facing = (motion.velocity + motion.pose.forward * 3.0).normalize_or(motion.pose.forward);
    let facing = if speed > 0.0 { facing } else { motion.pose.forward };
    let angle =
        libm::atanf(intent.arc(motion.pose.position, facing) * tuning.wheelbase() * UNDERSTEER);
    let most = if tuning.two_handed { 0.75 } else { 1.0 };
    let handle = (angle / steering::lock(motion.speed(), tuning)).clamp(-most, most);
    (intent.throttle(speed, tuning), handle)
}

/// The swivel cart turns at the rate that the handle asks for, at any speed.
fn slide_round(intent: Intent, motion: &Motion, tuning: &Tuning) -> (f32, f32) {
    let course = (motion.velocity + motion.pose.forward * 2.0).normalize_or(motion.pose.forward);
    let yaw_rate = intent.arc(motion.pose.position, course) * motion.speed().max(4.0);
    (intent.throttle(motion.speed(), tuning), yaw_rate / tuning.drift.yaw_rate)
}

/// Casters in front: twist the handle until the cart turns at the rate of the arc.
fn twist_handle(intent: Intent, motion: &Motion, tuning: &Tuning) -> (f32, f32) {
    let speed = motion.forward_speed();
    let yaw_rate = intent.arc(motion.pose.position, motion.pose.forward) * speed.max(1.5);
    let handle = (3.0 * yaw_rate - 2.0 * motion.yaw_rate).clamp(-0.8, 0.8);
    (intent.throttle(speed, tuning), handle)
}

/// Casters all round make a spaceship: point along the acceleration that is needed, and push.
fn point_and_push(intent: Intent, motion: &Motion, tuning: &Tuning) -> (f32, f32) {
    let course = (intent.target - motion.pose.position).normalize_or_zero();
    let needed = (course * intent.speed - motion.velocity) * 1.5;
    // Braking is done by pulling, so only the sideways need turns the nose off the course.
    let nose = needed.reject_from_normalized(course) + course * needed.dot(course).max(1.5);
    let handle = 2.5 * turn_between(motion.pose.forward, nose) - 0.8 * motion.yaw_rate;
    let push = needed.dot(motion.pose.forward) * tuning.body.mass + tuning.drag_at(motion.speed());
    ((push / tuning.body.push).min(intent.effort), handle.clamp(-0.7, 0.7))
}
