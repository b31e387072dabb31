//! The sound that each of the simulation's events makes.

use super::carts::Listeners;
use super::synth::{OneShot, Sound};
use crate::math::ramp;
use crate::play::Horn;
use crate::scene::Scene;
use crate::sim::{Event, Thing};
use crate::track::moving::MoverKind;
use crate::track::{Good, Theme};

/// A hit that changes a cart's speed by more than this, in m/s, sets the wall itself sounding.
const HARD_HIT: f32 = 3.0;

pub fn sound_of(event: Event, scene: &Scene, listeners: &Listeners) -> Option<OneShot> {
    let place = |cart: usize| scene.world.carts[cart].motion.pose.position;
    let at_door = |sound: Sound, door: usize| {
        let doorway = scene.track.doors.get(door)?;
        listeners.shot(sound, 0.9, doorway.from.midpoint(doorway.to), None)
    };
    match event {
        Event::Fell { cart } => listeners.shot(Sound::Fall, 1.0, place(cart), Some(cart)),
        Event::TrackChanging => {
            listeners.shot(Sound::TrackChanging, 1.0, place(scene.followed), None)
        }
        Event::DoorWarned { door } => at_door(Sound::DoorWarning, door),
        Event::DoorSlid { door, opens: true } => at_door(Sound::DoorOpen, door),
        Event::DoorSlid { door, opens: false } => at_door(Sound::DoorShut, door),
        Event::MoverWarned { kind, at } => listeners.shot(warning_of(kind), 0.9, at, None),
        Event::Dived { at, .. } => listeners.shot(Sound::Whoop, 1.0, at, None),
        Event::Hit { cart, at, strength, is_wall } => {
            let sound = if is_wall { Sound::HitWall } else { Sound::HitCart };
            listeners.shot(sound, ramp(strength, 0.0, 9.0), at, Some(cart))
        }
        Event::Clatter { thing, at, strength } => {
            let sound = match thing {
                Thing::Can => Sound::HitCan,
                Thing::Box | Thing::Scrap => Sound::HitBox,
                Thing::Cone | Thing::Soda => Sound::HitCone,
                Thing::StrayCart => Sound::HitCart,
            };
            listeners.shot(sound, ramp(strength, 0.0, 14.0), at, None)
        }
        Event::Smashed { at } => listeners.shot(Sound::Smash, 1.0, at, None),
        Event::Burst { at, .. } | Event::Broke { good: Good::Soda, at } => {
            listeners.shot(Sound::Burst, 1.0, at, None)
        }
        Event::Honked { cart } => listeners.shot(
            sound_of_horn(scene.roster[cart].outfit.horn),
            1.0,
            place(cart),
            Some(cart),
        ),
        Event::LeftBehind { cart } => listeners.shot(Sound::Fall, 1.0, place(cart), None),
        Event::WonRound { cart } => listeners.shot(Sound::RingUp, 1.0, place(cart), None),
        Event::Dropped { good, at, .. } => listeners.shot(sound_of_using(good), 1.0, at, None),
        Event::Parked { cart } => listeners.shot(Sound::RingUp, 0.6, place(cart), Some(cart)),
        Event::Landed { cart } => listeners.shot(Sound::Land, 0.8, place(cart), Some(cart)),
        Event::Rescued { cart } => listeners.shot(Sound::Rescue, 1.0, place(cart), Some(cart)),
        Event::Spilled { cart, count } => {
            listeners.shot(Sound::Smash, ramp(count.into(), -1.0, 4.0), place(cart), Some(cart))
        }
        Event::Took { cart, .. } if scene.marked().contains(&cart) => {
            let height = scene.world.groceries.baskets[cart].goods().len();
            listeners.shot(Sound::Take, ramp(height as f32, 1.0, 6.0), place(cart), Some(cart))
        }
        Event::RungUp { cart, worth, .. } if scene.marked().contains(&cart) => {
            listeners.shot(Sound::RingUp, ramp(worth as f32, -8.0, 16.0), place(cart), Some(cart))
        }
        // Eight carts take and bank all the time, and a player needs to hear only their own.
        Event::Took { .. } | Event::RungUp { .. } => None,
        Event::Used { cart, good } => listeners.shot(sound_of_using(good), 1.0, place(cart), None),
        Event::Struck { cart, .. } => listeners.shot(Sound::SpinOut, 1.0, place(cart), Some(cart)),
        Event::Blocked { cart } => listeners.shot(Sound::Block, 1.0, place(cart), Some(cart)),
        Event::Bounced { at, .. } => listeners.shot(Sound::HitCone, 0.8, at, None),
        Event::Broke { at, .. } => listeners.shot(Sound::Squelch, 1.0, at, None),
        Event::Scooped { cart } => listeners
            .shot(Sound::Scan, 0.7, place(cart), Some(cart))
            .filter(|_| scene.marked().contains(&cart)),
        Event::Armed { cart } => listeners.shot(Sound::DriftStep, 1.0, place(cart), Some(cart)),
        Event::Threw { cart } => listeners.shot(Sound::Boost, 0.5, place(cart), Some(cart)),
        // Only the players' laps make a sound, and `announcements` plays it.
        Event::Lap { .. } => None,
    }
}

/// The wall's own sound, which is played over a hard hit's.
pub fn sound_of_wall(event: Event, scene: &Scene, listeners: &Listeners) -> Option<OneShot> {
    match event {
        Event::Hit { cart, at, strength, is_wall: true } if strength > HARD_HIT => {
            let sound = wall_of(scene.track.file.theme.unwrap_or_default());
            listeners.shot(sound, ramp(strength, HARD_HIT, 9.0), at, Some(cart))
        }
        _ => None,
    }
}

pub fn sound_of_horn(horn: Option<Horn>) -> Sound {
    match horn {
        None => Sound::CartBell,
        Some(Horn::Duck) => Sound::Duck,
        Some(Horn::Klaxon) => Sound::Klaxon,
        Some(Horn::Chime) => Sound::Chime,
        Some(Horn::Fanfare) => Sound::Fanfare,
        Some(Horn::Foghorn) => Sound::Foghorn,
    }
}

fn wall_of(theme: Theme) -> Sound {
    match theme {
        Theme::Supermarket => Sound::Tins,
        Theme::CarPark => Sound::Barrier,
        Theme::Warehouse => Sound::Pallets,
        Theme::Mall => Sound::GlassRail,
        Theme::Airport => Sound::QueuePosts,
        Theme::NightMarket => Sound::Bamboo,
    }
}

fn warning_of(kind: MoverKind) -> Sound {
    match kind {
        MoverKind::Shopper => Sound::Hum,
        MoverKind::Polisher => Sound::Whirr,
        MoverKind::Forklift => Sound::Beeper,
        MoverKind::Car => Sound::Horn,
    }
}

fn sound_of_using(good: Good) -> Sound {
    match good {
        Good::Banana => Sound::Banana,
        Good::Watermelon => Sound::Watermelon,
        Good::Soda => Sound::Soda,
        Good::Pizza => Sound::Pizza,
        Good::Oil => Sound::Oil,
        Good::Flour => Sound::Flour,
        Good::ToiletRoll => Sound::ToiletRoll,
        Good::Baguette => Sound::Baguette,
        Good::Eggs => Sound::Eggs,
    }
}
