//! When a shopper cheers, and when one sulks.

use crate::scene::{Scene, is_celebrated};
use crate::sim::Event;

/// Seconds for which good news is cheered in mid-race, and bad news sulked over.
const CHEER: f32 = 0.8;
const SULK: f32 = 1.8;
/// A load of at least this worth gets a cheer at the checkout.
const WORTH_A_CHEER: u32 = 6;
/// The seconds for which a horn's sound shows.
const HONK: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Cheering,
    Sulking,
}

#[derive(Default)]
pub struct Moods {
    /// Each cart's passing mood, and the seconds that it has left.
    passing: Vec<Option<(Mood, f32)>>,
    /// The seconds since each cart's horn last sounded.
    since_honk: Vec<f32>,
}

impl Moods {
    pub fn advance(&mut self, scene: &Scene, seconds: f32) {
        self.passing.resize(scene.world.carts.len(), None);
        for mood in &mut self.passing {
            *mood = mood.map(|(mood, left)| (mood, left - seconds)).filter(|(_, left)| *left > 0.0);
        }
        self.since_honk.resize(scene.world.carts.len(), HONK);
        self.since_honk.iter_mut().for_each(|since| *since += seconds);
        for &event in scene.events {
            match event {
                Event::Honked { cart } => self.since_honk[cart] = 0.0,
                Event::LeftBehind { cart } => self.passing[cart] = Some((Mood::Sulking, SULK)),
                Event::Parked { cart } | Event::WonRound { cart } => {
                    self.passing[cart] = Some((Mood::Cheering, CHEER))
                }
                Event::Struck { cart, .. } | Event::Spilled { cart, .. } | Event::Fell { cart } => {
                    self.passing[cart] = Some((Mood::Sulking, SULK))
                }
                Event::RungUp { worth, .. } if worth < WORTH_A_CHEER => {}
                Event::RungUp { cart, .. } | Event::Blocked { cart } | Event::Landed { cart } => {
                    self.passing[cart] = Some((Mood::Cheering, CHEER))
                }
                _ => {}
            }
        }
    }

    /// While the cart's horn shows, how much of that is over, from 0 to 1.
    pub fn honk(&self, cart: usize) -> Option<f32> {
        self.since_honk.get(cart).map(|since| since / HONK).filter(|&share| share < 1.0)
    }

    /// Once a cart is done, its place decides for good.
    pub fn of(&self, scene: &Scene, cart: usize) -> Option<Mood> {
        if scene.rules.done_since(cart).is_none() {
            return self.passing.get(cart).copied().flatten().map(|(mood, _)| mood);
        }
        let (place, carts) = (scene.rules.place(cart), scene.world.carts.len());
        let is_out_of_time =
            scene.spec.rules.laps().is_some() && scene.rules.finish_time(cart).is_none();
        match place {
            _ if is_out_of_time => Some(Mood::Sulking),
            _ if is_celebrated(place, carts) => Some(Mood::Cheering),
            _ if 2 * place > carts + 1 => Some(Mood::Sulking),
            _ => None,
        }
    }
}
