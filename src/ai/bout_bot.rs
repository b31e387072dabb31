//! A bot in a bout. A few times a second it weighs everything that it could go for against the
//! time to get there, and takes the best.

use std::f32::consts::TAU;

use super::pilot::Pilot;
use super::skill::Skill;
use super::using;
use crate::math::{Vec2, direction, lerp, turn_between};
use crate::rules::{Bout, Referee};
use crate::sim::{CartInput, Motion, TICK, World};

const THINK_TICKS: u32 = 15;
/// What it is after already seems this much better, so that it does not dither.
const LOYALTY: f32 = 1.3;
/// After this many seconds on one goal it has plainly failed, and looks elsewhere for as long.
const PATIENCE: f32 = 5.0;
/// A leader runs from a cart that comes within this many metres: near the bell, or when well ahead.
const THREAT: f32 = 9.0;
const LAST_SECONDS: f64 = 15.0;
const SAFE_LEAD: u8 = 5;
/// It uses nothing for this many seconds, so that a newcomer can find the controls.
const TRUCE: f64 = 6.0;
/// A good is a point, so it is kept unless using it would gain about this much, in seconds.
const KEEPING: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    Collect(u32),
    Shelf(usize),
    Hunt(usize),
    /// To flee, or with nothing better to do.
    Reach(Vec2),
}

#[derive(Clone)]
pub struct BoutBot {
    cart: usize,
    skill: Skill,
    /// How much it would rather take groceries from a cart than from the floor.
    temper: f32,
    goal: Goal,
    pursued_for: f32,
    abandoned: Option<(Goal, f32)>,
    /// While something stands between it and its goal.
    detour: Option<Vec2>,
    pilot: Pilot,
    random: fastrand::Rng,
}

impl BoutBot {
    pub fn new(cart: usize, skill: Skill, world: &World) -> BoutBot {
        BoutBot {
            cart,
            temper: lerp(0.6, 1.4, fastrand::Rng::with_seed(skill.seed).f32()),
            random: fastrand::Rng::with_seed(skill.seed),
            skill,
            goal: Goal::Reach(world.track.bounds.centre()),
            pursued_for: 0.0,
            abandoned: None,
            detour: None,
            pilot: Pilot::new(cart, world),
        }
    }

    pub fn drive(&mut self, world: &World, bout: &Bout) -> CartInput {
        self.pursued_for += TICK;
        let thinks = (world.tick + 2 * self.cart as u32).is_multiple_of(THINK_TICKS);
        if thinks || self.place_of(self.goal, world).is_none() {
            self.think(bout, world);
            self.pilot.look(&self.skill, world);
        }
        let target = self.detour.or(self.place_of(self.goal, world));
        let target = target.unwrap_or(world.carts[self.cart].motion.pose.position);
        let input = self.pilot.drive_to(target, &self.skill, world);
        if input.reset {
            self.abandoned = Some((self.goal, world.time() as f32 + PATIENCE));
        }
        let keeping = KEEPING / self.temper;
        let use_good = thinks
            && world.time() > TRUCE
            && using::wants_to_use(self.cart, keeping, &self.skill, &mut self.random, world);
        CartInput { use_good, ..input }
    }

    /// `None` once it is gone.
    fn place_of(&self, goal: Goal, world: &World) -> Option<Vec2> {
        let own = world.carts[self.cart].motion;
        match goal {
            Goal::Collect(number) => world
                .groceries
                .loose
                .iter()
                .find(|grocery| grocery.number == number)
                .map(|grocery| grocery.position + grocery.velocity * 0.3),
            Goal::Shelf(shelf) => {
                let offer = world.groceries.shelves[shelf].offer(world.tick);
                offer.map(|_| world.track.shelving.stands[shelf].approach())
            }
            Goal::Hunt(rival) => {
                let Motion { pose, velocity, .. } = world.carts[rival].motion;
                let meeting = pose.position
                    + velocity
                        * (pose.position.distance(own.pose.position) / (own.speed() + 5.0))
                            .min(1.0);
                Some(if world.track.floorplan.is_open(meeting) { meeting } else { pose.position })
            }
            Goal::Reach(spot) => Some(spot),
        }
    }

    fn think(&mut self, bout: &Bout, world: &World) {
        let (own, plan) = (world.carts[self.cart].motion, &world.track.floorplan);
        self.abandoned.take_if(|(_, until)| world.time() as f32 > *until);
        if self.pursued_for > PATIENCE {
            self.abandoned = Some((self.goal, world.time() as f32 + PATIENCE));
        }
        let appeal = |(goal, worth): (Goal, f32)| {
            let at = self.place_of(goal, world).filter(|&at| {
                plan.can_reach(at) && self.abandoned.is_none_or(|(failed, _)| failed != goal)
            })?;
            let (turn, distance) = (
                turn_between(own.pose.forward, at - own.pose.position).abs(),
                at.distance(own.pose.position),
            );
            let seconds = 0.6
                + 0.4 * turn
                + distance / if plan.is_clear(own.pose.position, at) { 8.0 } else { 5.0 };
            Some((goal, worth / seconds * if goal == self.goal { LOYALTY } else { 1.0 }))
        };
        let best = || {
            self.prospects(bout, world)
                .filter_map(appeal)
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(goal, _)| goal)
        };
        let goal = (!self.is_in_danger(bout, world))
            .then(best)
            .flatten()
            .unwrap_or_else(|| Goal::Reach(self.refuge(world)));
        if goal != self.goal {
            (self.goal, self.pursued_for) = (goal, 0.0);
        }
        let hidden = self.place_of(goal, world).filter(|&at| !plan.is_clear(own.pose.position, at));
        self.detour = hidden.and_then(|at| plan.way_round(own.pose.position, at));
    }

    /// Each with its worth, in groceries.
    fn prospects(&self, bout: &Bout, world: &World) -> impl Iterator<Item = (Goal, f32)> {
        let (own, loose, leader) =
            (world.carts[self.cart].motion, &world.groceries.loose, bout.leader());
        let groceries = loose
            .iter()
            .filter(|grocery| grocery.is_free_for(self.cart) || grocery.flown() < 1.0)
            .filter(|grocery| !world.groceries.is_hidden(grocery.level, grocery.position))
            .map(move |grocery| {
                let heap = loose
                    .iter()
                    .filter(|other| other.position.distance(grocery.position) < 3.0)
                    .count();
                // It keeps out of a scrum that it would reach last.
                let gap = |at: Vec2| at.distance(grocery.position);
                let nearer = world
                    .carts
                    .iter()
                    .filter(|cart| gap(cart.motion.pose.position) < gap(own.pose.position))
                    .count();
                (
                    Goal::Collect(grocery.number),
                    (0.7 + 0.4 * heap as f32) / (1.0 + 0.6 * nearer as f32),
                )
            });
        let stands = (0..world.groceries.shelves.len()).map(|shelf| (Goal::Shelf(shelf), 0.8));
        let rivals =
            world.groceries.baskets.iter().enumerate().filter_map(move |(rival, basket)| {
                // Without a run-up it would only push.
                let has_run_up =
                    world.carts[rival].motion.pose.position.distance(own.pose.position) > 5.0
                        || own.speed() > 6.0;
                let worth = 0.22
                    * basket.goods().len().min(14) as f32
                    * self.temper
                    * if leader == Some(rival) { 1.5 } else { 1.0 };
                (rival != self.cart && basket.safe_for == 0 && worth > 0.0 && has_run_up)
                    .then_some((Goal::Hunt(rival), worth))
            });
        groceries.chain(stands).chain(rivals)
    }

    fn is_in_danger(&self, bout: &Bout, world: &World) -> bool {
        let rivals = || (0..world.carts.len()).filter(|&rival| rival != self.cart);
        let score = |cart: usize| bout.score(cart).unwrap_or(0);
        let lead = score(self.cart).saturating_sub(rivals().map(score).max().unwrap_or(0));
        let place = |cart: usize| world.carts[cart].motion.pose.position;
        (lead >= SAFE_LEAD
            || (lead > 0 && bout.seconds_left(world).is_some_and(|left| left < LAST_SECONDS)))
            && rivals().any(|rival| place(rival).distance(place(self.cart)) < THREAT)
    }

    /// A spot some way off that is far from the others, and needs little turning.
    fn refuge(&self, world: &World) -> Vec2 {
        let (own, plan) = (world.carts[self.cart].motion.pose, &world.track.floorplan);
        let safety = |spot: &Vec2| {
            let rivals = world.carts.iter().enumerate().filter(|(rival, _)| *rival != self.cart);
            let nearest = rivals
                .map(|(_, rival)| {
                    (rival.motion.pose.position + rival.motion.velocity * 0.4).distance(*spot)
                })
                .fold(16.0, f32::min);
            nearest
                + 0.4 * own.local(*spot).x
                + world.track.ground().safe_floor().clearance(*spot).min(3.0)
        };
        let around = (0..12).map(|step| own.point(direction(TAU * step as f32 / 12.0) * 8.0));
        let reachable =
            around.filter(|&spot| plan.is_open(spot) && plan.is_clear(own.position, spot));
        let anywhere = || {
            plan.spots
                .get(world.tick as usize / 600 * 97 % plan.spots.len().max(1))
                .copied()
                .unwrap_or(own.position)
        };
        reachable.max_by(|a, b| safety(a).total_cmp(&safety(b))).unwrap_or_else(anywhere)
    }
}
