//! The groceries that are loose on the floor. They slide, but have no rigid bodies, so carts roll
//! over them.

use std::f32::consts::TAU;

use super::Shopper;
use crate::math::{Vec2, direction};
use crate::sim::helpers::local_gravity;
use crate::sim::{Cart, Motion, TICK, TICKS_PER_SECOND, Tuning, World, state_fields};
use crate::track::Track;

/// How far from its middle a cart scoops up groceries, in metres.
const SCOOP_REACH: f32 = 1.15;
/// The ticks until a spilt grocery lands, and until the cart that lost it may take it back.
pub const FLIGHT_TICKS: u32 = TICKS_PER_SECOND / 2;
const OWNER_WAIT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// How fast a grocery slows, in m/s², and the share of its speed that it also loses each second.
/// The friction is weak enough for a slope or a magnet to gather groceries.
const FRICTION: f32 = 2.0;
const DRAG: f32 = 2.2;
const WALL_GAP: f32 = 0.7;
/// A new grocery appears this often while fewer than `FEW` are loose; more often in sudden death.
const RESTOCK_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FEW: usize = 8;
/// The most groceries in the carts and on the floor together.
const MOST: usize = 150;

#[derive(Clone, Copy, Debug)]
pub struct Grocery {
    /// A unique id.
    pub number: u32,
    pub position: Vec2,
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
    lost_by: Option<usize>,
}

state_fields!(Grocery: number, position, velocity, age, lost_by);

impl Grocery {
    pub fn is_free_for(&self, cart: usize) -> bool {
        self.age >= if self.lost_by == Some(cart) { OWNER_WAIT_TICKS } else { FLIGHT_TICKS }
    }

    /// From 0 as it flies out to 1 as it lands.
    pub fn flown(&self) -> f32 {
        (self.age as f32 / FLIGHT_TICKS as f32).min(1.0)
    }
}

#[derive(Clone, Default)]
pub struct Stock {
    pub loose: Vec<Grocery>,
    count: u32,
}

state_fields!(Stock: loose, count);

impl Stock {
    /// The opening groceries: one for each cart, in a ring in the middle so that the carts meet
    /// there.
    pub(super) fn on(track: &Track, carts: usize) -> Stock {
        let mut stock = Stock::default();
        let ring = (0..carts).map(|index| {
            track.bounds.centre() + direction(TAU * index as f32 / carts as f32) * 2.4
        });
        ring.filter(|&at| track.floorplan.is_open(at))
            .for_each(|at| stock.add(at, Vec2::ZERO, None).age = FLIGHT_TICKS);
        stock
    }

    fn add(&mut self, position: Vec2, velocity: Vec2, lost_by: Option<usize>) -> &mut Grocery {
        self.count += 1;
        self.loose.push_mut(Grocery { number: self.count, position, velocity, age: 0, lost_by })
    }

    /// Throws groceries out in a fan about `toward`, so that some fall in the attacker's path.
    pub(super) fn scatter(&mut self, cart: usize, count: u8, from: &Motion, toward: Vec2) {
        for index in 0..count {
            let share = (f32::from(index) + 0.5) / f32::from(count) - 0.5;
            let way = toward.normalize_or(-from.pose.forward).rotate(direction(3.2 * share));
            self.add(
                from.pose.position,
                from.velocity * 0.3 + way * (6.0 + 2.5 * f32::from(index % 3)),
                Some(cart),
            );
        }
    }

    pub(super) fn slide(&mut self, track: &Track, tuning: &Tuning) {
        for grocery in &mut self.loose {
            grocery.age += 1;
            let ground = local_gravity::felt(track.ground().terrain.at(grocery.position), tuning);
            let slowing = FRICTION + DRAG * grocery.velocity.distance(ground.velocity);
            grocery.velocity = (grocery.velocity + ground.gravity * TICK)
                .move_towards(ground.velocity, slowing * TICK);
            if grocery.velocity != Vec2::ZERO {
                grocery.position += grocery.velocity * TICK;
                let wall = track.ground().walls.nearest(grocery.position);
                if wall.distance < WALL_GAP {
                    grocery.position += wall.normal * (WALL_GAP - wall.distance).min(0.2);
                    grocery.velocity -=
                        wall.normal * (1.6 * grocery.velocity.dot(wall.normal).min(0.0));
                }
            }
        }
    }

    /// Gives each grocery in reach to the nearest cart, and returns the cart that took each.
    pub(super) fn scoop(&mut self, carts: &[Cart]) -> Vec<usize> {
        let mut takers = Vec::new();
        self.loose.retain(|grocery| {
            let gaps = carts
                .iter()
                .enumerate()
                .map(|(index, cart)| (index, cart.motion.pose.position.distance(grocery.position)));
            let near = gaps.filter(|&(cart, gap)| gap < SCOOP_REACH && grocery.is_free_for(cart));
            near.min_by(|a, b| a.1.total_cmp(&b.1))
                .inspect(|&(cart, _)| takers.push(cart))
                .is_none()
        });
        takers
    }

    pub(super) fn replenish(
        &mut self,
        tick: u32,
        is_sudden_death: bool,
        shoppers: &[Shopper],
        world: &mut World,
    ) {
        let carried: usize = shoppers.iter().map(|shopper| usize::from(shopper.cargo)).sum();
        let is_due =
            tick.is_multiple_of(if is_sudden_death { RESTOCK_TICKS / 4 } else { RESTOCK_TICKS });
        if is_due && self.loose.len() < FEW && carried + self.loose.len() < MOST {
            restock_spot(world).inspect(|&spot| _ = self.add(spot, Vec2::ZERO, None));
        }
    }
}

fn restock_spot(world: &mut World) -> Option<Vec2> {
    // Physics 1 has no random generator, so it uses a hash of the bodies instead.
    let chance = world.hash_of_bodies() >> 16;
    let spots = &world.track.floorplan.spots;
    Some(spots[chance.checked_rem(spots.len() as u64)? as usize])
}
