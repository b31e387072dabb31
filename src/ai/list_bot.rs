//! A bot in a shop. It goes for whichever good on its list it can have soonest, by the best path
//! through the aisles, and then for the nearest till.

use std::sync::{Arc, OnceLock};

use super::pilot::{Pilot, tightest_turn};
use super::skill::Skill;
use super::steering::park;
use super::using;
use crate::math::{Vec2, lerp, move_toward, turn_between};
use crate::sim::{CartInput, Device, TICK, World};
use crate::track::{Distances, Till, Track};

const THINK_TICKS: u32 = 12;
/// Its usual speed through a shop, in m/s, and the seconds that each radian of turning costs it.
const CRUISE: f32 = 7.5;
const TURNING: f32 = 0.7;
/// What it is after already seems this many seconds nearer, so that it does not dither.
const LOYALTY: f32 = 1.0;
/// The most seconds by which it misjudges the way to a stop.
const MISJUDGEMENT: f32 = 3.0;
/// It steers for the farthest spot in sight among this many of its path.
const PATH_AHEAD: usize = 7;
/// It lines up for a shelf from this many metres, by steering for a spot this far along its wall.
const LINING_UP: f32 = 11.0;
const ALONG_WALL: f32 = 4.0;
/// A cart that turns wide cannot reach so near a spot, and takes one this many turning radii along.
const TURNS_AHEAD: f32 = 1.8;
/// After this many seconds with nothing to show, it may be missing a shelf on every trip round.
const PATIENCE: f32 = 15.0;
/// It leaves its path for a loose good or a rival's basket within this many metres.
const CHANCE: f32 = 9.0;
/// A spare good is worth nothing at the till, so it waits only for a fair chance, in seconds.
const KEEPING: f32 = 0.15;

/// A place that it can plan a path to: a shelf or, past the last of those, a till.
type Stop = usize;

/// The way to each stop, which all the bots share. Each is worked out when it is first needed.
#[derive(Clone)]
pub struct ShopMap(Arc<[(Vec2, OnceLock<Distances>)]>);

impl ShopMap {
    pub fn of(track: &Track) -> ShopMap {
        let shelves = track.shelving.stands.iter().map(|stand| stand.approach());
        let stops = shelves.chain(track.shelving.tills.iter().map(|till| till.position));
        ShopMap(stops.map(|at| (at, OnceLock::new())).collect())
    }

    fn distances(&self, stop: Stop, track: &Track) -> &Distances {
        let (at, distances) = &self.0[stop];
        distances.get_or_init(|| track.floorplan.distances_to(*at))
    }
}

#[derive(Clone)]
pub struct ListBot {
    cart: usize,
    skill: Skill,
    map: ShopMap,
    pilot: Pilot,
    /// How many metres it would go to take a good from a rival's basket.
    temper: f32,
    stop: Option<Stop>,
    /// How many goods it lacks, and since which tick.
    lacking: (usize, u32),
    target: Vec2,
    random: fastrand::Rng,
}

impl ListBot {
    pub fn new(cart: usize, skill: Skill, map: ShopMap, world: &World) -> ListBot {
        let mut random = fastrand::Rng::with_seed(skill.seed);
        ListBot {
            cart,
            skill,
            map,
            pilot: Pilot::new(cart, world),
            temper: lerp(0.3, 1.0, random.f32()) * CHANCE,
            stop: None,
            lacking: (0, world.tick),
            target: world.carts[cart].motion.pose.point(Vec2::X * 5.0),
            random,
        }
    }

    pub fn drive(&mut self, world: &World) -> CartInput {
        if world.groceries.baskets[self.cart].is_closed {
            // It clears the lane for the next cart before it stops.
            let position = world.carts[self.cart].motion.pose.position;
            let is_in_lane = world
                .track
                .shelving
                .tills
                .iter()
                .any(|till| till.position.distance(position) < 2.5 * Till::REACH);
            return if is_in_lane {
                CartInput::new(Device::Stick, 0.4, 0.0)
            } else {
                park(&world.carts[self.cart].motion)
            };
        }
        let thinks = (world.tick + self.cart as u32).is_multiple_of(THINK_TICKS);
        if thinks {
            let lacking = world.groceries.baskets[self.cart].wanted().len();
            if lacking != self.lacking.0 {
                self.lacking = (lacking, world.tick);
            }
            self.pilot.is_determined = (world.tick - self.lacking.1) as f32 * TICK > PATIENCE;
            self.stop = self.best_stop(world);
            let on_path = || self.stop.and_then(|stop| self.spot_toward(stop, world));
            self.target = self.chance(world).or_else(on_path).unwrap_or(self.target);
            self.pilot.look(&self.skill, world);
        }
        let use_good = thinks
            && self.is_near_a_threat(world)
            && using::wants_to_use(self.cart, KEEPING, &self.skill, &mut self.random, world);
        CartInput { use_good, ..self.pilot.drive_to(self.target, &self.skill, world) }
    }

    /// Whether a cart is doing as well as this one, with the round still to win. Hindering any other would gain nothing.
    fn is_a_threat(&self, rival: usize, world: &World) -> bool {
        let [own, theirs] = [self.cart, rival].map(|cart| &world.groceries.baskets[cart]);
        let is_won = world.groceries.baskets.iter().any(|basket| basket.is_closed);
        rival != self.cart && !is_won && theirs.kept().len() >= own.kept().len()
    }

    fn is_near_a_threat(&self, world: &World) -> bool {
        let place = |cart: usize| world.carts[cart].motion.pose.position;
        let others = (0..world.carts.len()).filter(|&cart| cart != self.cart);
        let gap = |cart: &usize| place(*cart).distance(place(self.cart));
        others
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .is_some_and(|nearest| self.is_a_threat(nearest, world))
    }

    fn best_stop(&self, world: &World) -> Option<Stop> {
        let (shelves, wanted) =
            (&world.groceries.shelves, world.groceries.baskets[self.cart].wanted());
        let is_of_use = |&stop: &Stop| {
            shelves.get(stop).map_or(wanted.is_empty(), |stock| wanted.contains(&stock.good))
        };
        let timed = (0..self.map.0.len())
            .filter(is_of_use)
            .filter_map(|stop| Some((stop, self.seconds_to(stop, world)?)));
        timed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(stop, _)| stop)
    }

    fn seconds_to(&self, stop: Stop, world: &World) -> Option<f32> {
        let (own, plan) = (world.carts[self.cart].motion.pose, &world.track.floorplan);
        let distances = self.map.distances(stop, &world.track);
        let first_leg = plan.path(distances, own.position).take(4).last()? - own.position;
        let turn = turn_between(own.forward, first_leg).abs();
        let seconds = plan.path_length(distances, own.position)? / CRUISE + TURNING * turn;
        // Arriving before a shelf is restocked means going round again.
        let restock = world
            .groceries
            .shelves
            .get(stop)
            .map_or(0, |stock| stock.ready_at.saturating_sub(world.tick));
        let wait = (restock as f32 * TICK - seconds).max(0.0);
        // Each bot has its own idea of the shop, or all would take the same route from one start.
        let error = MISJUDGEMENT * fastrand::Rng::with_seed(self.skill.seed ^ stop as u64).f32();
        Some(seconds + error + 2.0 * wait - if self.stop == Some(stop) { LOYALTY } else { 0.0 })
    }

    fn spot_toward(&self, stop: Stop, world: &World) -> Option<Vec2> {
        let (from, plan, goal) = (
            world.carts[self.cart].motion.pose.position,
            &world.track.floorplan,
            self.map.0[stop].0,
        );
        if from.distance(goal) < LINING_UP && plan.is_clear(from, goal) {
            return Some(world.track.shelving.stands.get(stop).map_or(goal, |stand| {
                // Joining the wall early brushes the good in passing, where aiming at it would not.
                let along = stand.pose.local(from).y;
                let lead = ALONG_WALL.max(TURNS_AHEAD * tightest_turn(world.tuning_of(self.cart)));
                let spot = goal + stand.pose.right() * move_toward(along, 0.0, lead);
                if plan.can_reach(spot) && plan.is_clear(from, spot) { spot } else { goal }
            }));
        }
        let path = plan.path(self.map.distances(stop, &world.track), from).take(PATH_AHEAD);
        path.take_while(|&spot| plan.is_clear(from, spot)).last()
    }

    /// A good that is close by: on the floor, on top of a rival's pile, or on a shelf in passing.
    fn chance(&self, world: &World) -> Option<Vec2> {
        let (groceries, own) = (&world.groceries, world.carts[self.cart].motion.pose);
        let wanted = groceries.baskets[self.cart].wanted();
        let loose = groceries
            .loose
            .iter()
            .filter(|loose| loose.is_free_for(self.cart) && wanted.contains(&loose.good));
        let rivals = groceries.baskets.iter().zip(&world.carts).enumerate().filter_map(
            |(rival, (basket, cart))| {
                let is_tempting = basket.safe_for == 0
                    && self.is_a_threat(rival, world)
                    && basket.goods().iter().rev().take(2).any(|good| wanted.contains(good));
                // Without speed in hand it would only push.
                let closing = (world.carts[self.cart].motion.velocity - cart.motion.velocity)
                    .dot(own.forward);
                (is_tempting && closing > 5.0)
                    .then(|| (cart.motion.pose.position + cart.motion.velocity * 0.3, self.temper))
            },
        );
        // It picks up something to throw, if that is hardly out of its way.
        let shelves =
            world.track.shelving.stands.iter().zip(&groceries.shelves).filter(|(stand, stock)| {
                groceries.baskets[self.cart].spare().is_empty()
                    && stock.offer(world.tick).is_some()
                    && own.local(stand.approach()).y.abs() < 1.5 * self.skill.temperament.greed
            });
        let shelves = shelves.map(|(stand, _)| (stand.approach(), CHANCE / 1.5));
        let ahead =
            rivals.chain(shelves).filter(|&(at, _)| own.local(at).normalize_or_zero().x > 0.5);
        // Turning round for a spilt good is quicker than going back to its shelf.
        let chances = loose.map(|loose| (loose.position, 1.5 * CHANCE)).chain(ahead).filter(
            |&(at, reach)| {
                own.position.distance(at) < reach
                    && !groceries.is_hidden(world.track.ground().level, at)
                    && world.track.floorplan.is_clear(own.position, at)
            },
        );
        chances
            .map(|(at, _)| at)
            .min_by(|a, b| a.distance(own.position).total_cmp(&b.distance(own.position)))
    }
}
