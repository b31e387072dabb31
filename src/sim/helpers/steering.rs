//! Steering curve: each device gets the response that suits it, and the lock suits the speed.
//! There is no turning on the spot, because only the wheels turn the cart, and only by rolling.

use super::Helper;
use crate::math::{lerp, move_toward};
use crate::sim::{Cart, CartInput, Device, TICK, Tuning};

/// Sets the cart's throttle and handle from the raw input.
pub fn read(cart: &mut Cart, input: CartInput, tuning: &Tuning) {
    let (mut throttle, mut steer) = (input.throttle(), input.steer());
    if tuning.two_handed {
        // Each hand's push is limited to full strength.
        let (left, right) =
            ((throttle + steer).clamp(-1.0, 1.0), (throttle - steer).clamp(-1.0, 1.0));
        (throttle, steer) = ((left + right) / 2.0, (left - right) / 2.0);
    }
    let (feel, cubed) = (&tuning.steering, steer * steer * steer);
    (cart.throttle, cart.handle) = match input.device {
        _ if !tuning.has(Helper::SteeringCurve) => (throttle, steer),
        Device::Stick => (throttle, cubed),
        Device::Thumb => (throttle, lerp(cubed, steer, feel.thumb_linearity)),
        Device::Keys => {
            let centring = cart.handle * (steer - cart.handle) < 0.0;
            let time = if centring { feel.key_release_time } else { feel.key_press_time };
            let throttle = move_toward(cart.throttle, throttle, TICK / feel.key_throttle_time);
            (throttle, move_toward(cart.handle, steer, TICK / time))
        }
    };
}

/// Where to hold a stick to get `handle`.
pub fn stick_for(handle: f32, tuning: &Tuning) -> f32 {
    if tuning.has(Helper::SteeringCurve) { libm::cbrtf(handle) } else { handle }
}

/// The front wheels' angle at full handle: more when slow.
pub fn lock(speed: f32, tuning: &Tuning) -> f32 {
    if !tuning.has(Helper::SteeringCurve) {
        return tuning.wheels.lock;
    }
    let radius =
        libm::hypotf(tuning.steering.radius_at_rest, tuning.steering.radius_per_speed * speed);
    libm::atanf(tuning.wheelbase() / radius.max(speed * speed / tuning.steering.max_sideways))
}
