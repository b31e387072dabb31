//! Choosing between the main path and a track's alternative routes.

use super::line::RacingLine;
use crate::track::{Place, Track};

/// Each costs a whole line and a plan for every bot, so bots ignore any routes past this many.
const MOST_ROUTES: usize = 6;
/// A bot makes up its mind this far before a fork, and keeps to that line this far past the join.
const FORK_NOTICE: f64 = 22.0;
const JOIN_SETTLE: f64 = 6.0;
/// How far out its guess at a route's worth may be either way, in seconds.
const MISJUDGEMENT: f32 = 0.6;

/// The main path's line, and then one by way of each route.
pub fn lines(track: &Track) -> Vec<RacingLine> {
    let routes = track.routes.iter().take(MOST_ROUTES).map(Some);
    [None].into_iter().chain(routes).map(|route| RacingLine::round(track, route)).collect()
}

#[derive(Clone)]
pub struct Navigator {
    /// For each route: the seconds that this bot thinks it is worth.
    worth: Vec<f32>,
    /// For each route: whether to take it this time round, while it is near.
    choices: Vec<Option<bool>>,
    whim: fastrand::Rng,
}

impl Navigator {
    /// `lap_times` are for each of the [`lines`].
    pub fn new(lap_times: &[f32], daring: f32, seed: u64) -> Navigator {
        let worth = Vec::from_iter(lap_times[1..].iter().map(|time| lap_times[0] - time + daring));
        Navigator { choices: vec![None; worth.len()], worth, whim: fastrand::Rng::with_seed(seed) }
    }

    /// Which of the [`lines`] to follow.
    pub fn line(&mut self, place: Place, track: &Track) -> usize {
        let mut wanted = None;
        for (index, (choice, route)) in self.choices.iter_mut().zip(&track.routes).enumerate() {
            let since_notice =
                (place.distance - route.entry + FORK_NOTICE).rem_euclid(track.course.length());
            let settled = FORK_NOTICE + route.span + JOIN_SETTLE;
            if since_notice > settled {
                // A route that doubles back over the main path can count as going the wrong way.
                let is_before_fork = since_notice > settled.midpoint(track.course.length());
                if *choice == Some(true) && is_before_fork {
                    self.worth[index] = f32::MIN;
                }
                *choice = None;
            } else if place.route == Some(index) {
                (*choice, wanted) = (Some(true), Some(index));
            } else {
                let doubt = (2.0 * self.whim.f32() - 1.0) * MISJUDGEMENT;
                let in_time = since_notice < FORK_NOTICE / 2.0;
                let takes_it = *choice.get_or_insert(in_time && self.worth[index] + doubt > 0.0);
                wanted = wanted.or(takes_it.then_some(index));
            }
        }
        wanted.map_or(0, |route| route + 1)
    }

    /// Gives up a route for the rest of the race, starting now.
    pub fn avoid(&mut self, line: usize) {
        self.avoid_next_time(line);
        self.miss_fork(line);
    }

    pub fn avoid_next_time(&mut self, line: usize) {
        if let Some(route) = line.checked_sub(1) {
            self.worth[route] = f32::MIN;
        }
    }

    /// For when a wall has come between the cart and its line: it has missed the fork.
    pub fn miss_fork(&mut self, line: usize) {
        if let Some(route) = line.checked_sub(1) {
            self.choices[route] = Some(false);
        }
    }
}
