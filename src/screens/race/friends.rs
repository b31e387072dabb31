//! Friends in a match: each one's input, with its help or its stand-in, and what each has done.

use crate::ai::Assist;
use crate::context::Context;
use crate::controls::Controller;
use crate::party::{FeatCounter, Feats, Seat};
use crate::play::{Match, Runner};
use crate::sim::{CartInput, TICK};

/// Someone who had been idle for this many seconds on going out is taken to have left.
const WENT_OUT_IDLE: f32 = 1.5;

/// Each list is by seat, and empty for someone playing alone.
pub struct Friends {
    /// Online, those of the handles whose views are shown here come after the seats'.
    pub controllers: Vec<Controller>,
    counters: Vec<FeatCounter>,
    assists: Vec<Assist>,
}

/// Whether a person's `own` input shows that they are there.
pub fn is_touched(own: CartInput, is_by_slider: bool, context: &Context) -> bool {
    match is_by_slider {
        // Its throttle may stay put, or push by itself.
        true => context.controls.slider.is_held() || own.use_good || own.reset,
        false => {
            // A toggle stays on with nobody there.
            let aids = context.settings.controls.aids;
            let (pushes, drifts) =
                (own.throttle > 0 && !aids.toggles_push, own.drift && !aids.toggles_drift);
            pushes || drifts || own.throttle < 0 || own.steer != 0 || own.use_good || own.reset
        }
    }
}

/// The seconds for which a cart's driver has been idle, after one more tick of touching nothing.
pub fn idle_after_tick(idle_for: f32, cart: usize, Match { world, rules, .. }: &Match) -> f32 {
    // Someone who is out may only be watching, unless being idle is what put them out.
    let is_watching = rules.is_out(cart) && idle_for < WENT_OUT_IDLE;
    idle_for + TICK * f32::from(rules.round_time(world) > 0.0 && !is_watching)
}

impl Friends {
    pub fn new(seats: &[Seat], game: &Match) -> Friends {
        let carts = game.spec.roster.players().into_iter().take(seats.len());
        Friends {
            controllers: seats.iter().map(Seat::controller).collect(),
            counters: carts.map(|cart| FeatCounter::new(cart, &game.world)).collect(),
            assists: vec![Assist::default(); seats.len()],
        }
    }

    /// How many of them have seats at this machine.
    pub fn seats(&self) -> usize {
        self.assists.len()
    }

    /// Call in each frame, since a pad that is plugged in again has a new id.
    pub fn follow_seats(&mut self, seats: &[Seat]) {
        let own = self.controllers.iter_mut().take(self.assists.len());
        own.zip(seats).for_each(|(controller, seat)| *controller = seat.controller());
    }

    /// What drives a seat's cart in the next tick, given what its `own` device asks for.
    pub fn drive(
        &mut self,
        (seat, cart): (usize, usize),
        own: CartInput,
        runner: &mut Runner,
        context: &mut Context,
    ) -> CartInput {
        let is_there = is_touched(own, self.controllers[seat] == Controller::Slider, context);
        let idle_for = &mut context.party.seats[seat].idle_for;
        *idle_for = if is_there { 0.0 } else { idle_after_tick(*idle_for, cart, &runner.game) };
        let friend = &context.party.seats[seat];
        if context.party.is_away(friend) {
            return runner.ask_bot(cart);
        }
        runner.assisted(own, friend.help(), &mut self.assists[seat], cart)
    }

    /// Call after each tick.
    pub fn watch(&mut self, game: &Match, Context { party, .. }: &Context) {
        let seats = self.counters.iter_mut().zip(&party.seats);
        seats.for_each(|(counter, seat)| counter.watch(game, party.is_away(seat)));
    }

    pub fn feats(&self) -> Vec<Feats> {
        self.counters.iter().map(|counter| counter.feats.clone()).collect()
    }
}
