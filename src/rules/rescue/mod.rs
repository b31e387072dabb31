//! What resets have in common under any rules: finding room, and noticing that one did not help.

pub mod open_floor;

use crate::math::Vec2;
use crate::sim::{CartInput, TICKS_PER_SECOND, World, state_fields};
use crate::track::Level;

/// A cart that has pushed for this long since a reset has really tried the spot.
const FAIR_TRY_TICKS: u32 = TICKS_PER_SECOND / 2;

/// A cart's resets from one trouble.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempts {
    /// How many of the spots that it was given have failed.
    pub failed: usize,
    ticks_pushed: u32,
}

state_fields!(Attempts: failed, ticks_pushed);

impl Attempts {
    pub fn note(&mut self, input: CartInput) {
        self.ticks_pushed = self.ticks_pushed.saturating_add((input.throttle != 0).into());
    }

    /// Counts a reset. A double tap, with no try between, is not a failure.
    pub fn count_reset(&mut self, is_same_trouble: bool) {
        let has_tried = usize::from(self.ticks_pushed >= FAIR_TRY_TICKS);
        let failed = if is_same_trouble { self.failed + has_tried } else { 0 };
        *self = Attempts { failed, ticks_pushed: 0 };
    }

    /// The entry of `steps` for this many failures; past the end, the last.
    pub fn escalate<T: Copy, const N: usize>(self, steps: [T; N]) -> T {
        steps[self.failed.min(N - 1)]
    }
}

/// Whether `cart` could stand at `position`, facing any way, without touching anything, or being
/// run into at once by a mover.
pub fn is_free(level: Level, position: Vec2, cart: usize, world: &World) -> bool {
    let mut rivals = world
        .carts
        .iter()
        .enumerate()
        .filter(|(index, rival)| *index != cart && rival.levels.include(level));
    let own = world.carts[cart].half_length;
    rivals.all(|(_, rival)| rival.motion.pose.position.distance(position) > own + rival.half_length)
        && is_unobstructed(level, position, own, world)
}

/// As [`is_free`], for a cart of half length `own`, wherever the other carts are.
pub fn is_unobstructed(level: Level, position: Vec2, own: f32, world: &World) -> bool {
    let clear_of = |other: Vec2, reach: f32| other.distance(position) > own + reach;
    let (track, laps) = (&world.track, world.fixtures.laps);
    let mut movers = track.movers.iter().filter(|mover| {
        mover.level == level
            && (mover.laps.include(laps.current) || mover.laps.include(laps.next()))
    });
    track.fits_cart(level, position)
        && world.props.iter().all(|prop| {
            prop.level != level || clear_of(prop.motion.pose.position, 2.0 * prop.thing.radius())
        })
        && track
            .doors
            .iter()
            .all(|door| !door.levels.include(level) || door.distance(position) > 1.5 * own)
        && movers.all(|mover| {
            [0.0, 0.4, 0.8]
                .into_iter()
                .all(|soon| mover.at(world.time() + soon).distance(position) > own)
        })
}
