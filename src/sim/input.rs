//! The only way into the simulation, for players, bots and programs alike.

const FULL: f32 = i8::MAX as f32;

/// What a driver does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CartInput {
    /// From -127 (brake, then reverse) to 127.
    pub throttle: i8,
    /// From -127 (left) to 127, raw: the cart applies the device's response curve.
    pub steer: i8,
    pub drift: bool,
    /// Asks, for this one tick, to be put back on the course.
    pub reset: bool,
    /// Asks, for this one tick, to use the top good in the basket.
    pub use_good: bool,
    pub device: Device,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Stick,
    Thumb,
    Keys,
}

impl Device {
    /// Replays and online messages hold a device by its place here, so the order is fixed.
    pub const ALL: [Device; 3] = [Device::Stick, Device::Thumb, Device::Keys];
}

impl CartInput {
    /// From values between -1 and 1.
    pub fn new(device: Device, throttle: f32, steer: f32) -> CartInput {
        let quantise = |value: f32| (value.clamp(-1.0, 1.0) * FULL).round() as i8;
        CartInput {
            throttle: quantise(throttle),
            steer: quantise(steer),
            device,
            ..Self::default()
        }
    }

    /// What goes on into the next tick if the driver changes nothing, which is all but the taps.
    pub fn held(self) -> CartInput {
        CartInput { reset: false, use_good: false, ..self }
    }

    pub fn throttle(self) -> f32 {
        (f32::from(self.throttle) / FULL).max(-1.0)
    }

    pub fn steer(self) -> f32 {
        (f32::from(self.steer) / FULL).max(-1.0)
    }
}
