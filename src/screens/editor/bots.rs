//! Bots race the draft, which then shows their lines, wall hits and resets.

use std::sync::Arc;

use crate::ai::Difficulty;
use crate::math::Vec2;
use crate::play::{MatchOptions, MatchSpec, Runner, Start};
use crate::scene::Clock;
use crate::sim::Event;
use crate::track::Track;
use crate::words::{Text, dotted, text};

const PACE: f32 = 4.0;
/// The gap between a line's points, in metres.
const STEP: f32 = 0.8;
/// The most marks of each kind. A stuck bot would otherwise mark the same wall for a minute.
const MAX_MARKS: usize = 200;

pub struct BotRun {
    pub runner: Runner,
    /// The line that each cart has driven.
    pub lines: Vec<Vec<Vec2>>,
    pub wall_hits: Vec<Vec2>,
    pub resets: Vec<Vec2>,
    clock: Clock,
}

impl BotRun {
    pub(super) fn on(track: Arc<Track>) -> Option<BotRun> {
        let options =
            MatchOptions { laps: Some(1), ..MatchOptions::filling(&track, Difficulty::Hard) };
        let runner =
            Runner::new(MatchSpec { start: Start::AT_ONCE, ..options.for_bots(&track).ok()? })
                .ok()?;
        let lines =
            runner.game.world.carts.iter().map(|cart| vec![cart.motion.pose.position]).collect();
        Some(BotRun {
            runner,
            lines,
            wall_hits: Vec::new(),
            resets: Vec::new(),
            clock: Clock::default(),
        })
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks_due(seconds * PACE) {
            if !self.runner.game.has_ended() {
                self.tick();
            }
        }
    }

    fn tick(&mut self) {
        let hits_before =
            Vec::from_iter(self.runner.game.world.carts.iter().map(|cart| cart.wall_hits));
        self.runner.tick(&[]);
        let game = &self.runner.game;
        for (index, (cart, line)) in game.world.carts.iter().zip(&mut self.lines).enumerate() {
            let (here, last) = (cart.motion.pose.position, line[line.len() - 1]);
            if game.rules.finish_time(index).is_some() {
                continue;
            }
            if game.world.events.contains(&Event::Rescued { cart: index })
                && self.resets.len() < MAX_MARKS
            {
                self.resets.push(last);
            }
            if cart.wall_hits > hits_before[index] && self.wall_hits.len() < MAX_MARKS {
                let wall = game.world.track.ground().walls.nearest(here);
                self.wall_hits.push(here - wall.normal * wall.distance);
            }
            line.extend((last.distance(here) > STEP).then_some(here));
        }
    }

    pub fn summary(&self) -> Text {
        let game = &self.runner.game;
        let times =
            Vec::from_iter((0..self.lines.len()).filter_map(|cart| game.rules.finish_time(cart)));
        let progress = match times.iter().copied().reduce(f64::min) {
            _ if !game.has_ended() => text!("editor-bots-driving"),
            _ if let Some(cargo) = game.rules.score(game.rules.standings()[0]) => {
                text!("editor-bots-score", score = cargo)
            }
            Some(best) if times.len() == self.lines.len() => {
                text!("editor-bots-lap", seconds = Text::Figure(format!("{best:.1}")))
            }
            _ => text!("editor-bots-finished", count = times.len(), all = self.lines.len()),
        };
        let hits = text!("editor-bots-hits", count = self.wall_hits.len());
        dotted([progress, hits, text!("editor-bots-resets", count = self.resets.len())])
    }
}
