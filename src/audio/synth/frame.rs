//! What the game asks to hear. A number out of range is clamped, and NaN counts as 0.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AudioFrame {
    /// A slider's position, from 0 (silent) to 1, as is `effects_volume`.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub music: Option<Music>,
    /// The nearest carts, at most `Mixer::CARTS`.
    pub carts: Vec<CartSound>,
    /// Sounds that start now.
    pub shots: Vec<OneShot>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Music {
    pub tune: Tune,
    /// Faster and fuller, for the last lap.
    pub hurry: bool,
    /// As if from the next room, for menus.
    pub muffled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tune {
    #[default]
    Supermarket,
    CarPark,
    Warehouse,
    Mall,
    Airport,
    NightMarket,
}

/// A rolling cart. Its numbers run from 0 to 1 unless they say otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CartSound {
    /// An id that stays the same from frame to frame. It also picks the pitch of the squeak.
    pub id: usize,
    pub gain: f32,
    /// From -1 (left) to 1.
    pub pan: f32,
    /// In m/s.
    pub speed: f32,
    pub surface: Surface,
    pub skid: f32,
    /// Grinding along a wall.
    pub scrape: f32,
    /// Riding a slipstream.
    pub wind: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    #[default]
    Tile,
    Carpet,
    Asphalt,
    Wet,
    Ice,
    Spill,
    Bumps,
    Air,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OneShot {
    pub sound: Sound,
    /// From 0 to 1: louder, brighter and longer.
    pub strength: f32,
    /// From 0 to 1.
    pub gain: f32,
    /// From -1 (left) to 1.
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sound {
    HitWall,
    HitCart,
    HitCan,
    HitBox,
    HitCone,
    Smash,
    Burst,
    Land,
    Splash,
    Boost,
    /// Strengths of 1/3, 2/3 and 1 ring the three steps.
    DriftStep,
    Rescue,
    Count,
    Go,
    Lap,
    FinalLap,
    Finish,
    /// A till's beep, and the shop's closing bell.
    Scan,
    Bell,
    /// Using each good.
    Banana,
    Watermelon,
    Soda,
    Pizza,
    Oil,
    Flour,
    ToiletRoll,
    Baguette,
    Eggs,
    /// Strengths from 0 to 1 rise through an octave, as the pile does.
    Take,
    Teeter,
    SpinOut,
    Block,
    Squelch,
    RingUp,
    Fall,
    TrackChanging,
    DoorWarning,
    DoorOpen,
    DoorShut,
    /// The warnings of a forklift, a car, a polisher and a shopper.
    Beeper,
    Horn,
    Whirr,
    Hum,
    /// A shopper dives.
    Whoop,
    /// What is overheard in each theme's place, in the order of `Tune`.
    Tannoy,
    CarAlarm,
    AirBrake,
    Lift,
    Jet,
    Gong,
    /// Each theme's walls, in the same order.
    Tins,
    Barrier,
    Pallets,
    GlassRail,
    QueuePosts,
    Bamboo,
    /// The carts' horns.
    CartBell,
    Duck,
    Klaxon,
    Chime,
    Fanfare,
    Foghorn,
    /// The camera at a photo finish.
    Shutter,
    MenuMove,
    MenuChoose,
    MenuBack,
}

/// Clamps a number from the game and turns NaN into 0, as one NaN would stay in a filter for good.
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(low, high) }
}
