//! Choosing between the main path and its branches: a track's routes, and cuts across its areas.

use std::ops::Range;

use super::doors;
use super::line::{LineStyle, RacingLine};
use crate::sim::World;
use crate::track::{Place, Route, Track};

/// A bot makes up its mind this far before a fork, and keeps to that line this far past the join.
const FORK_NOTICE: f64 = 22.0;
const JOIN_SETTLE: f64 = 6.0;
/// How far out its guess at a route's worth may be either way, in seconds.
const MISJUDGEMENT: f32 = 0.6;

/// A bot turns off late, if the main path's doors would cost it this many seconds more.
const WORTH_A_SWERVE: f32 = 3.0;

/// The lines that the bots of one style share.
pub struct Lines {
    /// The main path's, and then one by way of each branch.
    pub all: Vec<RacingLine>,
    /// Where each branch leaves the main path, and how much of that it replaces. The track's routes
    /// come first.
    pub branches: Vec<(f64, f64)>,
}

impl Lines {
    pub fn of(track: &Track, style: LineStyle) -> Lines {
        let cuts = Vec::from_iter(track.cuts_across_areas());
        let branches = || track.routes.iter().chain(&cuts);
        Lines {
            all: [None]
                .into_iter()
                .chain(branches().map(Some))
                .map(|branch| RacingLine::along(track, branch, style))
                .collect(),
            branches: branches().map(|&Route { entry, span, .. }| (entry, span)).collect(),
        }
    }

    /// The seconds that each branch saves, given how long a line takes over some of its nodes.
    pub fn savings(&self, time: impl Fn(usize, Range<i64>) -> f32) -> impl Iterator<Item = f32> {
        (1..self.all.len()).map(move |index| {
            let (main, nodes) = (&self.all[0], &self.all[index].nodes);
            let (first, last) = (nodes[0].distance, nodes[nodes.len() - 1].distance);
            // Each line's nodes are elsewhere, so each is timed at its mean pace over the same metres.
            let pace =
                |line: usize, from: i64, to: i64, metres: f64| time(line, from..to) / metres as f32;
            let (from, to) = (main.index_at(first), main.index_at(last));
            let along_main = (to - from) as f64 * (main.nodes[1].distance - main.nodes[0].distance);
            (pace(0, from, to, along_main) - pace(index, 0, nodes.len() as i64 - 1, last - first))
                * (last - first) as f32
        })
    }
}

#[derive(Clone)]
pub struct Navigator {
    /// For each branch: the seconds that this bot thinks it is worth.
    worth: Vec<f32>,
    /// For each branch: whether to take it this time round, while it is near.
    choices: Vec<Option<bool>>,
    random: fastrand::Rng,
}

impl Navigator {
    /// `savings` are in seconds, for each branch. Only the first `routes` of them take any daring.
    pub fn new(
        savings: impl Iterator<Item = f32>,
        routes: usize,
        daring: f32,
        seed: u64,
    ) -> Navigator {
        let worth = Vec::from_iter(
            savings
                .enumerate()
                .map(|(index, saving)| saving + if index < routes { daring } else { 0.0 }),
        );
        Navigator {
            choices: vec![None; worth.len()],
            worth,
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// Which of the lines to follow.
    pub fn line(&mut self, place: Place, lines: &Lines, world: &World) -> usize {
        let (course, mut wanted) = (&world.track.course, None);
        for (index, (choice, &(entry, span))) in
            self.choices.iter_mut().zip(&lines.branches).enumerate()
        {
            let since_notice = course.in_lap(place.distance - entry + FORK_NOTICE);
            let settled = FORK_NOTICE + span + JOIN_SETTLE;
            if !(0.0..=settled).contains(&since_notice) {
                // A route that doubles back over the main path can count as going the wrong way.
                let is_before_fork = since_notice < 0.0
                    || (course.is_loop() && since_notice > settled.midpoint(course.length()));
                if *choice == Some(true) && is_before_fork {
                    self.worth[index] = f32::MIN;
                }
                *choice = None;
            } else if place.route == Some(index) {
                (*choice, wanted) = (Some(true), Some(index));
            } else {
                let doubt = (2.0 * self.random.f32() - 1.0) * MISJUDGEMENT;
                let takes_it = *choice.get_or_insert_with(|| {
                    let [on_path, on_branch] = [0, index + 1]
                        .map(|line| doors::delay(&lines.all[line], entry, span, world));
                    // A cart on the grid is at rest, and can turn off at no notice.
                    let notice = if on_path - on_branch > WORTH_A_SWERVE || place.distance < 0.0 {
                        FORK_NOTICE
                    } else {
                        FORK_NOTICE / 2.0
                    };
                    since_notice < notice && self.worth[index] + on_path - on_branch + doubt > 0.0
                });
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
