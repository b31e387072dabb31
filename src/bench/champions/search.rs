//! Improves a plan by hill climbing, a few seconds of road at a time.
//!
//! From where the cart stands, it tries small changes to the next stretch of the plan, drives each
//! in the real simulation, and keeps any that gets farther. Then the cart moves on a little.

use super::plan::Plan;
use crate::play::{Match, MatchSpec};
use crate::sim::{CartInput, Device};

/// The driver moves the controls once in this many ticks, about as often as a person can.
const MOVE_TICKS: usize = 8;
/// Each try looks this many moves ahead, and then the cart goes on by so many.
const HORIZON: usize = 42;
const STRIDE: usize = 7;
/// Only this share of the road that a try covers is changed, so that it sees what comes of that.
const CHANGED: f32 = 0.7;
/// The metres that are gained later from each m/s of speed and each second of boost, and lost to a
/// full scrape. They follow from the standard cart's push and drag.
const SPEED_WORTH: f32 = 0.85;
const BOOST_WORTH: f32 = 5.5;
const SCRAPE_COST: f32 = 4.0;

#[derive(Clone)]
struct Run {
    game: Match,
    /// The point of the plan that the cart is abreast of.
    point: usize,
}

/// The input for each tick of the run, from the start of the countdown. `tries` is for each stride.
pub fn improve(spec: MatchSpec, mut plan: Plan, tries: usize, seed: u64) -> Vec<CartInput> {
    let mut run = Run { game: Match::new(spec).expect("it fits"), point: 0 };
    let mut inputs =
        vec![CartInput::new(Device::Stick, 1.0, 0.0); run.game.world.start_tick as usize];
    inputs.iter().for_each(|&input| run.game.step(&[input]));
    let mut random = fastrand::Rng::with_seed(seed);
    while !run.game.has_ended() {
        let (mut best, reached) = run.try_out(&plan);
        let changed = (((reached - run.point) as f32 * CHANGED) as usize).max(12);
        for _ in 0..tries {
            let mut varied = Plan(plan.0.clone());
            varied.vary(run.point..run.point + changed, &mut random);
            let (worth, _) = run.try_out(&varied);
            if worth > best {
                (best, plan) = (worth, varied);
            }
        }
        run.drive(&plan, STRIDE, |input| inputs.push(input));
    }
    inputs
}

impl Run {
    fn drive(&mut self, plan: &Plan, moves: usize, mut note: impl FnMut(CartInput)) {
        for _ in 0..moves {
            let input = plan.input(self.point, &self.game.world);
            for _ in 0..MOVE_TICKS {
                if self.game.has_ended() {
                    return;
                }
                self.game.step(&[input]);
                note(input);
            }
            self.point = plan.follow(self.point, self.game.world.carts[0].motion.pose.position);
        }
    }

    /// What following the plan to the horizon is worth, in metres, and the point that it reaches.
    fn try_out(&self, plan: &Plan) -> (f32, usize) {
        let mut run = self.clone();
        run.drive(plan, HORIZON, drop);
        (run.worth(plan), run.point)
    }

    fn worth(&self, plan: &Plan) -> f32 {
        let Match { world, rules, .. } = &self.game;
        let (cart, tuning) = (&world.carts[0], world.tuning_of(0));
        let is_astray = rules.race().is_some_and(|race| race.racers[0].progress.astray > 0.0);
        let mishaps = cart.rescues + u32::from(cart.fall.is_some() || is_astray);
        if let Some(time) = rules.finish_time(0) {
            // Any finish is worth more than any distance.
            return 100.0 * (1000.0 - time as f32);
        }
        let (metres, way) = plan.progress(self.point, cart.motion.pose.position);
        let share = (cart.drift.earned(tuning) / tuning.drift.step_turns[2]).clamp(0.0, 1.0);
        let boost = cart.boost + share * tuning.drift.step_boosts[2];
        metres + cart.motion.velocity.dot(way) * SPEED_WORTH + boost * BOOST_WORTH
            - cart.scrape * SCRAPE_COST
            - 100.0 * mishaps as f32
    }
}
