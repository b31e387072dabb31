//! Bots race the draft, and leave their lines and their mishaps on it.

use std::sync::Arc;

use crate::ai::{Contest, Difficulty, RaceOptions};
use crate::app::clock::Clock;
use crate::math::Vec2;
use crate::sim::Event;
use crate::track::Track;

const PACE: f32 = 4.0;
/// Between a line's points, in metres.
const STEP: f32 = 0.8;
/// A bot that is stuck would otherwise mark the same wall for a minute.
const MAX_MARKS: usize = 200;

pub struct BotRun {
    pub contest: Contest,
    /// For each cart.
    pub lines: Vec<Vec<Vec2>>,
    pub wall_hits: Vec<Vec2>,
    pub resets: Vec<Vec2>,
    clock: Clock,
}

impl BotRun {
    pub(super) fn on(track: Arc<Track>) -> Option<BotRun> {
        let carts = track.grid(RaceOptions::default().carts).len();
        let options = RaceOptions {
            carts,
            laps: Some(1),
            difficulty: Difficulty::Hard,
            ..RaceOptions::default()
        };
        let contest =
            Contest::over(Contest::grid(track, &options).ok()?.without_countdown(), &options);
        let lines =
            contest.race.world.carts.iter().map(|cart| vec![cart.motion.pose.position]).collect();
        Some(BotRun {
            contest,
            lines,
            wall_hits: Vec::new(),
            resets: Vec::new(),
            clock: Clock::default(),
        })
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks_due(seconds * PACE) {
            if !self.contest.race.is_over() {
                self.tick();
            }
        }
    }

    fn tick(&mut self) {
        let hits_before =
            Vec::from_iter(self.contest.race.world.carts.iter().map(|cart| cart.wall_hits));
        self.contest.tick(&[]);
        let race = &self.contest.race;
        for (index, (cart, line)) in race.world.carts.iter().zip(&mut self.lines).enumerate() {
            let (here, last) = (cart.motion.pose.position, line[line.len() - 1]);
            if race.racers[index].finish_time.is_some() {
                continue;
            }
            if race.world.events.contains(&Event::Rescued { cart: index })
                && self.resets.len() < MAX_MARKS
            {
                self.resets.push(last);
            }
            if cart.wall_hits > hits_before[index] && self.wall_hits.len() < MAX_MARKS {
                let wall = race.track.walls.nearest(here);
                self.wall_hits.push(here - wall.normal * wall.distance);
            }
            line.extend((last.distance(here) > STEP).then_some(here));
        }
    }

    pub fn summary(&self) -> String {
        let race = &self.contest.race;
        let times = Vec::from_iter(race.racers.iter().filter_map(|racer| racer.finish_time));
        let progress = match times.iter().copied().reduce(f64::min) {
            _ if !race.is_over() => "Bots are driving".to_owned(),
            _ if let Some(cargo) = race.cargo(race.standings()[0]) => {
                format!("Won with {cargo} groceries")
            }
            Some(best) if times.len() == race.racers.len() => format!("Best lap {best:.1} s"),
            _ => format!("Only {} of {} finished", times.len(), race.racers.len()),
        };
        format!(
            "{progress}  ·  wall hits {}  ·  resets {}",
            self.wall_hits.len(),
            self.resets.len()
        )
    }
}
