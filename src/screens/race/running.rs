//! Running a race for one frame.

use super::Race;
use crate::context::{Context, MedalCache};
use crate::controls::Controller;
use crate::play::Match;
use crate::replay::Verdict;
use crate::scene::{FLYOVER_SECONDS, Stage};
use crate::screens::session::Outcome;
use crate::sim::CartInput;

/// Seconds from the finish to the results.
pub(super) const FINISH_PAUSE: f64 = 1.5;

impl Race {
    pub(super) fn run(&mut self, seconds: f32, context: &mut Context) {
        self.friends.follow_seats(&context.party.seats);
        if self.online.is_some() {
            return self.run_online(seconds, context);
        }
        self.watch_file(seconds, context);

        let players = self.game().spec.roster.players();
        let flown = self.flyover.map(|share| share + seconds / FLYOVER_SECONDS);
        self.flyover = flown.filter(|&share| share < 1.0 && self.stage != Stage::Paused);
        self.photo_finish.advance(&self.live.runner.game, &players, seconds);
        let is_held = self.stage == Stage::Paused || self.flyover.is_some();
        self.live.slow_motion = self.photo_finish.pace();
        // The clock runs on while the race is held, so that the trace keeps being written.
        for _ in 0..self.live.begin_frame(seconds, context.settings.pace) {
            self.trace(&players, context);
            let inputs = players
                .iter()
                .enumerate()
                .map(|(seat, &cart)| (cart, self.input_of(seat, context)));
            let inputs = inputs.collect();
            if !is_held {
                self.tick(inputs, context);
            }
        }
        self.outcome.iter_mut().for_each(Outcome::advance);

        let is_driving = self.stage == Stage::Racing && !context.launch.demo;
        if self.as_trial().is_some() {
            let ticks =
                if is_driving { MedalCache::WHILE_DRIVING } else { MedalCache::WHILE_WAITING };
            context.medals.advance(&self.raced, ticks);
        }
        self.teach(seconds, context);
    }

    pub(super) fn teach(&mut self, seconds: f32, context: &mut Context) {
        if self.is_coached(context) {
            let world = &self.live.runner.game.world;
            self.coach.watch(world, self.player, seconds, context);
        }
    }

    pub(super) fn is_coached(&self, context: &Context) -> bool {
        let is_out = self.game().rules.is_out(self.player);
        self.is_under_way()
            && self.is_alone()
            && self.is_driven_here()
            && !context.launch.demo
            && !is_out
    }

    pub(super) fn input_of(&self, seat: usize, context: &mut Context) -> CartInput {
        let controller = self.friends.controllers.get(seat).filter(|_| seat < self.friends.seats());
        let world = &self.game().world;
        let mut input = context.cart_input(controller.copied(), world.tuning().two_handed);
        if controller.is_none_or(|&controller| controller == Controller::Slider) {
            input.use_good |= context.controls.slider.take_tap() || self.use_asked;
            input.reset |= self.reset_asked;
        }
        input
    }

    pub(super) fn trace(&mut self, players: &[usize], context: &mut Context) {
        let Some(mut line) = self.live.trace(self.stage) else { return };
        let friends = players.iter().filter(|&&cart| cart != self.player);
        line.friends = friends.map(|&cart| self.game().state_line(cart)).collect();
        let trial = self.as_trial().filter(|trial| trial.ghost.is_some());
        line.verified = trial.map(|trial| trial.verdict == Verdict::Verified);
        context.outbox.trace.push(line);
    }

    fn tick(&mut self, inputs: Vec<(usize, CartInput)>, context: &mut Context) {
        (self.reset_asked, self.use_asked) = (false, false);
        let mut driven = Vec::new();
        for (seat, (cart, own)) in inputs.into_iter().enumerate() {
            // Past the line a bot takes the handle, and the others race on for their real times.
            if context.launch.demo || self.game().rules.done_since(cart).is_some() {
                continue;
            }
            let input = match self.is_alone() {
                true => self.live.helped(own, context.settings.help, cart),
                false => self.friends.drive((seat, cart), own, &mut self.live.runner, context),
            };
            driven.push((cart, input));
        }
        self.live.tick(&driven);
        self.friends.watch(&self.live.runner.game, context);
        let was_under_way = self.is_under_way();
        self.stage = self.running_stage();
        if was_under_way && !self.is_under_way() {
            let (runner, feats) = (&mut self.live.runner, &self.friends.feats());
            let outcome = Outcome::enter(runner, &self.raced, &self.mode, feats, context);
            // A cup's run now includes this race.
            self.mode = outcome.mode.clone();
            self.outcome = Some(outcome);
        }
    }

    pub(super) fn running_stage(&self) -> Stage {
        match self.seconds_since_finish() {
            Some(seconds) if seconds > FINISH_PAUSE => Stage::Results,
            Some(_) => Stage::Finished,
            None if self.game().world.started() => Stage::Racing,
            None => Stage::Countdown,
        }
    }

    /// Since the last player finished, or ran out of time.
    pub(super) fn seconds_since_finish(&self) -> Option<f64> {
        let Match { spec, rules, .. } = self.agreed_game();
        let times = spec.roster.players().into_iter().map(|cart| rules.done_since(cart));
        let last = times.reduce(|a, b| Some(a?.max(b?)))??;
        Some(self.game().world.time() - last)
    }
}
