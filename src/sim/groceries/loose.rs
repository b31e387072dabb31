//! Goods that lie on the floor. They slide and bounce off walls, and any cart scoops them up.

use super::Shop;
use crate::math::{Vec2, direction};
use crate::sim::fixtures::Fixtures;
use crate::sim::helpers::local_gravity;
use crate::sim::{Event, TICK, TICKS_PER_SECOND, Tuning, state_fields};
use crate::track::{Good, Level, Track};

/// How far from its middle a cart scoops up goods, in metres.
const SCOOP_REACH: f32 = 1.15;
/// The ticks until a spilt good lands, and until the cart that lost it may take it back.
const FLIGHT_TICKS: u32 = TICKS_PER_SECOND / 2;
const OWNER_WAIT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// How fast a good slows, in m/s², and the share of its speed that it also loses each second. The
/// friction is weak enough for a slope or a magnet to gather goods.
const FRICTION: f32 = 2.0;
const DRAG: f32 = 2.2;
const WALL_GAP: f32 = 0.7;
/// With more than this many about, the oldest is swept up.
const MOST: usize = 120;
/// Goods are slow, so each moves and is looked for only once in this many ticks.
const STRIDE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Loose {
    /// A unique id.
    pub number: u32,
    pub good: Good,
    pub position: Vec2,
    pub velocity: Vec2,
    pub level: Level,
    /// In ticks.
    pub age: u32,
    lost_by: Option<usize>,
    is_at_rest: bool,
}

state_fields!(Loose: number, good, position, velocity, level, age, lost_by, is_at_rest);

impl Loose {
    pub fn is_free_for(&self, cart: usize) -> bool {
        self.age >= if self.lost_by == Some(cart) { OWNER_WAIT_TICKS } else { FLIGHT_TICKS }
    }

    /// From 0 as it flies out to 1 as it lands.
    pub fn flown(&self) -> f32 {
        (self.age as f32 / FLIGHT_TICKS as f32).min(1.0)
    }

    /// Returns whether it is still on the floor, and not down a pit.
    fn slide(&mut self, track: &Track, fixtures: &Fixtures, tuning: &Tuning) -> bool {
        const SECONDS: f32 = STRIDE as f32 * TICK;
        let ground = local_gravity::felt(track.on(self.level).terrain.at(self.position), tuning);
        let slowing = FRICTION + DRAG * self.velocity.distance(ground.velocity);
        self.velocity = (self.velocity + ground.gravity * SECONDS)
            .move_towards(ground.velocity, slowing * SECONDS);
        self.is_at_rest = self.velocity == Vec2::ZERO;
        let ahead = self.position + self.velocity * SECONDS;
        if fixtures.door_between(track, self.level, self.position, ahead) {
            self.velocity *= -0.6;
        } else {
            self.position = ahead;
        }
        self.level = track.inclines.follow(self.level, self.position).own;
        let storey = track.on(self.level);
        let wall = [&storey.walls, &storey.barriers].map(|walls| walls.nearest(self.position));
        let wall = if wall[1].distance < wall[0].distance { wall[1] } else { wall[0] };
        if wall.distance < WALL_GAP {
            self.position += wall.normal * (WALL_GAP - wall.distance).min(0.2);
            self.velocity -= wall.normal * (1.6 * self.velocity.dot(wall.normal).min(0.0));
        }
        !ground.is_pit || self.flown() < 1.0 && !self.is_at_rest
    }
}

impl Shop<'_> {
    /// Puts a good on the floor, ready to be scooped up.
    pub fn lay(&mut self, good: Good, position: Vec2) {
        self.add_loose(good, position, Vec2::ZERO, None).age = FLIGHT_TICKS;
    }

    fn add_loose(
        &mut self,
        good: Good,
        position: Vec2,
        velocity: Vec2,
        lost_by: Option<usize>,
    ) -> &mut Loose {
        let level = lost_by.map_or(self.track.ground().level, |cart| self.level(cart));
        let groceries = &mut *self.groceries;
        groceries.dropped += 1;
        if groceries.loose.len() == MOST {
            groceries.loose.remove(0);
        }
        let number = groceries.dropped;
        groceries.loose.push_mut(Loose {
            number,
            good,
            position,
            velocity,
            level,
            age: 0,
            lost_by,
            is_at_rest: false,
        })
    }

    /// Throws up to `count` goods off the top of the pile, in a fan about `toward`, and returns how
    /// many.
    pub fn spill(&mut self, cart: usize, count: u8, toward: Vec2) -> u8 {
        let from = self.carts[cart].motion;
        let count = self.basket(cart).goods().len().min(count.into()) as u8;
        for index in 0..count {
            let Some(good) = self.basket(cart).remove_top() else { break };
            let share = (f32::from(index) + 0.5) / f32::from(count) - 0.5;
            let way = toward.normalize_or(-from.pose.forward).rotate(direction(3.2 * share));
            let velocity = from.velocity * 0.3 + way * (5.0 + 2.5 * f32::from(index % 3));
            self.add_loose(good, from.pose.position, velocity, Some(cart));
        }
        self.basket(cart).tally.spilled += u32::from(count);
        self.events.extend((count > 0).then_some(Event::Spilled { cart, count }));
        count
    }

    pub(super) fn slide_loose(&mut self) {
        let mut all = std::mem::take(&mut self.groceries.loose);
        all.retain_mut(|loose| {
            loose.age += 1;
            if !(self.tick + loose.number).is_multiple_of(STRIDE) {
                return true;
            }
            if !loose.is_at_rest && !loose.slide(self.track, self.fixtures, &self.tunings[0]) {
                return false;
            }
            let taker =
                self.scooper_of(loose).inspect(|&cart| self.take(cart, loose.good, loose.position));
            taker.is_none() && loose.age < self.groceries.terms.litter_ticks
        });
        self.groceries.loose = all;
    }

    /// The nearest cart that can scoop it up.
    fn scooper_of(&self, loose: &Loose) -> Option<usize> {
        let gaps = (0..self.carts.len())
            .map(|cart| (cart, self.position(cart).distance_squared(loose.position)));
        let able = gaps.filter(|&(cart, gap)| {
            gap < SCOOP_REACH * SCOOP_REACH
                && loose.is_free_for(cart)
                && self.carts[cart].levels.include(loose.level)
                && self.groceries.has_room_for(cart, loose.good)
        });
        able.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cart, _)| cart)
    }
}
