//! What a star asks for, and whether a match has given it.

use serde::Deserialize;

use crate::play::Match;

/// Every event has this many stars to win.
pub const STARS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// This place or better.
    Place(u32),
    /// A win by at least this many seconds.
    Margin(f32),
    /// At most this many seconds, and this many touches of a wall.
    Time(f32),
    WallHits(u32),
    /// At least this many: of whatever the rules count, drift boosts, goods rung up and goods used.
    Score(u32),
    Boosts(u32),
    Banked(u32),
    Used(u32),
}

impl Condition {
    /// What the cart has so far and what it needs, for a condition that counts up.
    pub fn count(self, game: &Match, cart: usize) -> Option<(u32, u32)> {
        let tally = game.world.groceries.baskets.get(cart).map(|basket| &basket.tally);
        Some(match self {
            Condition::Score(wanted) => (game.rules.score(cart)?.into(), wanted),
            Condition::Boosts(wanted) => (game.world.carts[cart].drift_boosts, wanted),
            Condition::Banked(wanted) => (tally?.banked(), wanted),
            Condition::Used(wanted) => (tally?.used, wanted),
            _ => return None,
        })
    }

    /// Whether it can no longer be met, by a cart that has not finished.
    pub fn is_lost(self, game: &Match, cart: usize) -> bool {
        match self {
            Condition::Time(most) => game.world.time() > most.into(),
            Condition::WallHits(most) => game.world.carts[cart].wall_hits > most,
            _ => false,
        }
    }

    pub(super) fn is_met(self, finish: &Match, end: &Match, cart: usize, time: f64) -> bool {
        let mut others = (0..end.world.carts.len()).filter(|&other| other != cart);
        match self {
            Condition::Place(worst) => end.rules.place(cart) <= worst as usize,
            Condition::Margin(least) => others.all(|other| {
                end.rules.finish_time(other).is_none_or(|theirs| theirs - time >= least.into())
            }),
            Condition::Time(most) => time <= most.into(),
            Condition::WallHits(_) => !self.is_lost(finish, cart),
            _ => self.count(finish, cart).is_some_and(|(has, wanted)| has >= wanted),
        }
    }
}
