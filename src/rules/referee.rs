//! What every set of rules answers for, so that the rest of the game need not know which it is.

use crate::math::Vec2;
use crate::sim::{CartInput, State, World};
use crate::track::Level;

/// What the rules are told of each cart at the start.
#[derive(Clone, Copy)]
pub struct Starter {
    /// Its slot's distance along the course.
    pub distance: f64,
    /// A person drives it, here or elsewhere.
    pub is_person: bool,
}

/// What a recording says of one cart at one tick.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The time at which it completes the lap that it is on.
    pub next_split: Option<f64>,
    pub score: u8,
}

/// Times are in seconds from the start signal, and `cart` is an index into the roster.
pub trait Referee: State {
    /// Runs one tick after the start signal, the world's step included.
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]);

    /// Takes a recording's word for a tick, after the world has moved the carts as recorded.
    fn follow_recording(&mut self, _world: &mut World, _claims: &[Claim], _is_last_tick: bool) {}

    /// Moves the first cart as near to `position` as it can be, for a test drive.
    fn drop_in(&mut self, world: &mut World, position: Vec2, level: Level);

    /// Whether the result stands. The carts may roll on, but nothing more counts.
    fn is_over(&self) -> bool;

    /// The carts from first place to last.
    fn standings(&self) -> Vec<usize>;

    /// Whether two carts share a place.
    fn are_level(&self, first: usize, second: usize) -> bool {
        first == second
    }

    /// When the cart finished. One that ran out of time has no time.
    fn finish_time(&self, cart: usize) -> Option<f64>;

    /// When the cart stopped competing, by finishing or by running out of time.
    fn done_since(&self, cart: usize) -> Option<f64> {
        self.finish_time(cart)
    }

    /// Whether nobody is getting anywhere, so that a match with no window should be given up.
    fn is_stalled(&self, _world: &World) -> bool {
        false
    }

    /// The time at the end of each lap that the cart has completed.
    fn splits(&self, _cart: usize) -> &[f64] {
        &[]
    }

    /// The metres that the cart has covered, where places go by distance.
    fn progress(&self, _cart: usize) -> Option<f64> {
        None
    }

    /// What the cart has to show, where places go by a count.
    fn score(&self, _cart: usize) -> Option<u8> {
        None
    }

    /// What is left on the clock, while one is running down. It is negative in overtime.
    fn seconds_left(&self, _world: &World) -> Option<f64> {
        None
    }

    /// Whether the end is near for the cart, as on its last lap.
    fn is_last_stretch(&self, _cart: usize) -> bool {
        false
    }

    /// Whether the cart is sitting out the rest of a round.
    fn is_out(&self, _cart: usize) -> bool {
        false
    }

    /// The seconds since the latest start signal; negative while the carts wait for one.
    fn round_time(&self, world: &World) -> f64 {
        world.time()
    }

    /// Carries on in `world`, which has the carts of `before` on an edited track. Returns whether
    /// these rules can; if not, the match must start again.
    fn carry_over(&mut self, _laps: Option<u32>, _before: &World, _world: &mut World) -> bool {
        false
    }
}

impl dyn Referee {
    /// From 1.
    pub fn place(&self, cart: usize) -> usize {
        1 + self.standings().into_iter().take_while(|&other| !self.are_level(other, cart)).count()
    }

    /// Each cart from first to last, after its place.
    pub fn placings(&self) -> Vec<(usize, usize)> {
        let mut placings = Vec::<(usize, usize)>::new();
        for (place, cart) in (1..).zip(self.standings()) {
            let level = placings.last().filter(|&&(_, above)| self.are_level(above, cart));
            placings.push((level.map_or(place, |&(shared, _)| shared), cart));
        }
        placings
    }

    /// The cart that has a higher score than any other, if one does.
    pub fn top_scorer(&self) -> Option<usize> {
        let order = self.standings();
        let is_clear =
            |first: &usize| order.get(1).is_none_or(|&next| self.score(next) < self.score(*first));
        order.first().copied().filter(is_clear)
    }

    /// The cart that has first place to itself, if one does.
    pub fn sole_leader(&self) -> Option<usize> {
        let order = self.standings();
        order
            .first()
            .copied()
            .filter(|&first| order.get(1).is_none_or(|&next| !self.are_level(first, next)))
    }

    pub fn lap_times(&self, cart: usize) -> impl Iterator<Item = f64> {
        let splits = self.splits(cart);
        splits.iter().zip([0.0].iter().chain(splits)).map(|(end, start)| end - start)
    }

    pub fn best_lap(&self, cart: usize) -> Option<f64> {
        self.lap_times(cart).min_by(f64::total_cmp)
    }
}
