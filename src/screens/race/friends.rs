//! Friends in a match: each one's input, with its help or its stand-in, and what each has done.

use crate::ai::Assist;
use crate::context::Context;
use crate::controls::Controller;
use crate::party::{Feat, Feats, Seat};
use crate::play::{Match, Runner};
use crate::sim::{CartInput, TICK, TICKS_PER_SECOND};

/// In seconds.
const WENT_OUT_IDLE: f32 = 1.5;

/// Each list is by seat, and empty for someone playing alone.
pub struct Friends {
    pub controllers: Vec<Controller>,
    pub feats: Vec<Feats>,
    assists: Vec<Assist>,
    /// Each cart's counts at the last tick, so that what its bot does is left out.
    totals: Vec<[(Feat, u32); 7]>,
}

impl Friends {
    pub fn new(seats: &[Seat], game: &Match) -> Friends {
        let carts = game.spec.roster.players().into_iter().take(seats.len());
        Friends {
            controllers: seats.iter().map(Seat::controller).collect(),
            feats: vec![Feats::default(); seats.len()],
            assists: vec![Assist::default(); seats.len()],
            totals: carts.map(|cart| Feat::totals(cart, &game.world)).collect(),
        }
    }

    /// What drives a seat's cart in the next tick, given what its `own` device asks for.
    pub fn drive(
        &mut self,
        (seat, cart): (usize, usize),
        own: CartInput,
        runner: &mut Runner,
        context: &mut Context,
    ) -> CartInput {
        let Match { world, rules, .. } = &runner.game;
        // Someone who is out may only be watching, unless being idle is what put them out.
        let is_watching = rules.is_out(cart) && context.party.seats[seat].idle_for < WENT_OUT_IDLE;
        let is_driving = rules.round_time(world) > 0.0 && !is_watching;
        let is_touched = match self.controllers[seat] {
            // Its throttle may stay put, or push by itself.
            Controller::Slider => context.controls.slider.is_held() || own.use_good || own.reset,
            _ => own != CartInput { device: own.device, ..CartInput::default() },
        };
        let idle_for = &mut context.party.seats[seat].idle_for;
        *idle_for = if is_touched { 0.0 } else { *idle_for + TICK * f32::from(is_driving) };
        let friend = &context.party.seats[seat];
        if context.party.is_away(friend) {
            return runner.ask_bot(cart);
        }
        runner.assisted(own, friend.help(), &mut self.assists[seat], cart)
    }

    /// Call after each tick.
    pub fn watch(&mut self, Match { spec, world, rules }: &Match, context: &Context) {
        let players = spec.roster.players().into_iter().zip(&context.party.seats);
        for ((cart, seat), (feats, before)) in
            players.zip(self.feats.iter_mut().zip(&mut self.totals))
        {
            let now = Feat::totals(cart, world);
            let before = std::mem::replace(before, now);
            if rules.done_since(cart).is_some() {
                continue;
            }
            if context.party.is_away(seat) {
                feats.add(Feat::SecondsAway, world.tick.is_multiple_of(TICKS_PER_SECOND).into());
                continue;
            }
            now.iter()
                .zip(before)
                .for_each(|(now, before)| feats.add(now.0, now.1.saturating_sub(before.1)));
            let told = world.events.iter().filter_map(|&event| Feat::of(event));
            told.filter(|it| it.0 == cart).for_each(|(_, feat)| feats.add(feat, 1));
        }
    }
}
