//! A match that runs in real time, as the front page, a race and the Lab each have.

use super::clock::Clock;
use super::trace::{TraceLine, Tracer};
use super::{Scene, Stage, Timing};
use crate::ai::{Assist, Help};
use crate::play::{Match, Runner};
use crate::sim::{CartInput, Event};

pub struct Live {
    pub runner: Runner,
    /// The cart that the camera and the trace follow.
    followed: usize,
    clock: Clock,
    /// The share of full speed that it runs at.
    pace: f32,
    /// A further share of that, which is only for show and forfeits no record.
    pub slow_motion: f32,
    /// The events from this frame's ticks.
    events: Vec<Event>,
    tracer: Tracer,
    timing: Timing,
    assist: Assist,
}

impl Live {
    pub fn new(runner: Runner, followed: usize, trace: bool) -> Live {
        Live {
            runner,
            followed,
            clock: Clock::default(),
            pace: 1.0,
            slow_motion: 1.0,
            events: Vec::new(),
            tracer: Tracer::new(trace),
            timing: Timing::default(),
            assist: Assist::default(),
        }
    }

    /// Starts a frame of `seconds`, and returns how many ticks are due in it.
    pub fn begin_frame(&mut self, seconds: f32, pace: f32) -> u32 {
        self.events.clear();
        // The countdown is three seconds at any pace.
        self.pace = if self.runner.game.world.started() { pace } else { 1.0 };
        self.clock.ticks_due(seconds * self.pace * self.slow_motion)
    }

    /// Call once for each tick that is due. It returns a trace line ten times a second.
    pub fn trace(&mut self, stage: Stage) -> Option<TraceLine> {
        self.tracer.line(&self.runner.game, self.followed, stage, self.pace * self.slow_motion)
    }

    /// The input of someone alone, with the help that they have asked for. Steering help is strong,
    /// so it costs the run its records, as slowing the game does.
    pub fn helped(&mut self, own: CartInput, help: Help, cart: usize) -> CartInput {
        if help.steering {
            self.runner.forfeit_for_help();
        }
        self.runner.assisted(own, help, &mut self.assist, cart)
    }

    /// Bots drive every cart that is not among the `players`.
    pub fn tick(&mut self, players: &[(usize, CartInput)]) {
        if self.pace < 1.0 {
            self.runner.forfeit_records();
        }
        self.runner.tick(players);
        self.timing.watch(&self.runner.game);
        self.events.extend(&self.runner.game.world.events);
    }

    /// Takes the gaps from `game`, for an online match whose ticks are run elsewhere.
    pub fn time_gaps_in(&mut self, game: &Match) {
        self.timing.watch(game);
    }

    pub fn follow(&mut self, cart: usize) {
        self.followed = cart;
    }

    /// Forgets the gaps, which mean nothing once the track has been edited.
    pub fn restart_timing(&mut self) {
        self.timing = Timing::default();
    }

    pub fn scene(&self, is_player: bool, running: bool) -> Scene<'_> {
        let (game, blend) = (&self.runner.game, if running { self.clock.blend() } else { 1.0 });
        let pace = if running { self.pace * self.slow_motion } else { 0.0 };
        let (events, timing) = (&self.events, Some(&self.timing));
        Scene { is_player, blend, pace, events, timing, ..Scene::of(game, self.followed) }
    }
}
