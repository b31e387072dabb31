//! Slow motion when a place on the podium is decided by a nose.
//!
//! It only spaces the same ticks farther apart, and starts too late for anyone to drive better for
//! it, so records stand.

use crate::math::{lerp, move_toward};
use crate::play::Match;

/// Two carts that cross the line within this many seconds of each other make a photo finish.
const NOSE: f64 = 0.12;
/// It starts this many seconds of the race before the first of them crosses, and ends this many
/// after the second has.
const BEFORE: f64 = 0.3;
const AFTER: f64 = 0.1;
/// The share of full speed that it slows to, and the real seconds that it takes to get there.
const SLOWEST: f32 = 0.2;
const EASING: f32 = 0.2;

#[derive(Default)]
pub struct PhotoFinish {
    /// From 0 to 1.
    pub amount: f32,
}

impl PhotoFinish {
    /// Call once a frame, with the carts that people are driving or watching.
    pub fn advance(&mut self, game: &Match, watched: &[usize], seconds: f32) {
        let wanted = f32::from(PhotoFinish::is_under_way(game, watched));
        self.amount = move_toward(self.amount, wanted, seconds / EASING);
    }

    /// The share of full speed that the scene runs at.
    pub fn pace(&self) -> f32 {
        lerp(1.0, SLOWEST, self.amount)
    }

    /// If a cart has had a photo finish, with whom, and by how many seconds.
    pub fn verdict(game: &Match, cart: usize) -> Option<(usize, f64)> {
        let own = game.rules.finish_time(cart).filter(|_| is_decided_on_the_line(game))?;
        let order = game.rules.standings();
        let mut pairs = order.windows(2).take(3).filter(|pair| pair.contains(&cart));
        pairs.find_map(|pair| {
            let other = pair[usize::from(pair[0] == cart)];
            Some((other, (game.rules.finish_time(other)? - own).abs())).filter(|it| it.1 < NOSE)
        })
    }

    /// Whether two carts are now in a photo finish. One of them is `watched`, and anyone else who
    /// is has finished, so that nobody is slowed in mid-lap.
    fn is_under_way(game: &Match, watched: &[usize]) -> bool {
        let now = game.world.time();
        let is_at_line =
            |&cart: &usize| arrival(game, cart).is_some_and(|at| (at - now).abs() < 1.0);
        if !is_decided_on_the_line(game) || !watched.iter().any(is_at_line) {
            return false;
        }
        let order = game.rules.standings();
        order.windows(2).take(3).map(|pair| [pair[0], pair[1]]).any(|pair| {
            let [Some(first), Some(second)] = pair.map(|cart| arrival(game, cart)) else {
                return false;
            };
            let is_spared =
                |cart: &usize| pair.contains(cart) || game.rules.done_since(*cart).is_some();
            (first - second).abs() < NOSE
                && (first.min(second) - BEFORE..first.max(second) + AFTER).contains(&now)
                && watched.iter().any(|cart| pair.contains(cart))
                && watched.iter().all(is_spared)
        })
    }
}

/// When a cart crossed the finish line, or will at its present speed.
fn arrival(Match { spec, world, rules }: &Match, cart: usize) -> Option<f64> {
    let goal = f64::from(spec.rules.laps()?) * world.track.course.length();
    let (left, speed) = (goal - rules.progress(cart)?, world.carts[cart].motion.speed());
    let expected = (speed > 3.0).then(|| world.time() + left / f64::from(speed));
    rules.finish_time(cart).or(expected.filter(|_| rules.done_since(cart).is_none()))
}

fn is_decided_on_the_line(game: &Match) -> bool {
    game.spec.rules.laps().is_some() && !game.spec.rules.is_job()
}
