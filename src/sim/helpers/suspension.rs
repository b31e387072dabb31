//! Suspension: a spring at each corner, over the height of the floor there.
//!
//! Rapier's world is flat, so height and tilt are simulated here, beside it. They reach the body
//! through each wheel's load, which scales its grip, and through the push of a rising floor.

use super::Helper;
use crate::math::{Vec2, lerp};
use crate::sim::helper_state::Suspension;
use crate::sim::motion::Forces;
use crate::sim::{Cart, GRAVITY, TICK, Tuning, wheels};
use crate::track::Ground;

/// A spring bottoms out at this many times its compression at rest.
const BOTTOM: f32 = 3.0;
/// How far every wheel must be clear of the floor for the cart to be in the air, in metres.
const AIR_GAP: f32 = 0.03;
/// The cart never tips farther than this, in metres up for each metre along.
const MAX_TILT: f32 = 0.45;
/// How briskly it levels itself in the air, in 1/s.
const LEVELLING: f32 = 9.0;

pub fn apply(cart: &mut Cart, ground: &[Ground; 4], forces: &mut Forces, tuning: &Tuning) {
    let (feel, state) = (&tuning.suspension, &mut cart.suspension);
    let mounts = wheels::mounts(tuning);
    let middle = mounts.iter().sum::<Vec2>() / 4.0;
    let arms = mounts.map(|mount| mount - middle);
    let squeeze = |state: &Suspension, i: usize| {
        feel.sag + ground[i].height - state.height - state.tilt.dot(arms[i])
    };

    // A step taller than the springs' travel, such as a ramp's side, lifts the cart without a kick.
    let deepest = (0..4).map(|i| squeeze(state, i)).fold(f32::MIN, f32::max);
    state.height += (deepest - BOTTOM * feel.sag).max(0.0);
    state.airborne = deepest < -AIR_GAP;
    let loads: [f32; 4] = std::array::from_fn(|i| {
        let closing = ground[i].gradient.dot(cart.motion.velocity)
            - state.climb
            - state.tilt_rate.dot(arms[i]);
        load(squeeze(state, i) / feel.sag, closing, tuning)
    });

    let spread: Vec2 = arms.iter().map(|arm| arm * arm).sum();
    let twist: Vec2 = (0..4).map(|i| arms[i] * (loads[i] - 1.0)).sum::<Vec2>() * GRAVITY / spread;
    let levelling = -(state.tilt * LEVELLING + state.tilt_rate * 2.0) * LEVELLING;
    state.tilt_rate += if state.airborne { levelling } else { twist } * TICK;
    state.climb += (loads.iter().sum::<f32>() / 4.0 - 1.0) * GRAVITY * TICK;
    state.height += state.climb * TICK;
    let tilt = state.tilt + state.tilt_rate * TICK;
    state.tilt = tilt.clamp(Vec2::splat(-MAX_TILT), Vec2::splat(MAX_TILT));
    state.tilt_rate = Vec2::select(state.tilt.cmpeq(tilt), state.tilt_rate, Vec2::ZERO);

    let weight_on_wheel = tuning.body.mass * GRAVITY / 4.0;
    forces.push -= (0..4).map(|i| ground[i].gradient * loads[i]).sum::<Vec2>() * weight_on_wheel;
    // With the helper off, the cart still rides over ramps, but its wheels are all loaded alike.
    state.loads =
        if tuning.has(Helper::Suspension) { loads } else { [f32::from(!state.airborne); 4] };
}

/// The compression curve: soft about the resting point (1), stiffening toward the bottom.
fn load(compression: f32, closing_speed: f32, tuning: &Tuning) -> f32 {
    if compression <= 0.0 {
        return 0.0;
    }
    let feel = &tuning.suspension;
    let spring = lerp(compression, compression * compression * compression, feel.stiffening);
    (spring + closing_speed * feel.damping).max(0.0)
}

/// The share of its usual grip that a wheel has under `load`. Extra weight helps only so far,
/// which is why a rattling cart grips less on the whole.
pub fn grip(load: f32, tuning: &Tuning) -> f32 {
    load.min(tuning.suspension.max_grip)
}
