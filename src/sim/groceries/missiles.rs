//! Thrown goods. Each flies straight, so that it can be seen coming and dodged.

use super::blows::Blow;
use super::{MessKind, Shop};
use crate::math::{Vec2, distance_to_segment, lerp};
use crate::sim::helpers::air;
use crate::sim::{Cart, Event, Motion, TICK, state_fields};
use crate::track::{Good, Level};

/// A soda's blast reaches this many metres, from flat to fully shaken.
const BLAST_RADIUS: (f32, f32) = (1.8, 2.8);
/// In N·s, for every cart that it reaches.
const BLAST_IMPULSE: f32 = 90.0;
/// A missile cannot hit the cart that threw it for this many seconds.
const ARMING: f32 = 0.5;

/// How a good flies.
struct Flight {
    /// In m/s, on top of the thrower's own speed.
    speed: f32,
    radius: f32,
    seconds: f32,
    bounces: u8,
}

fn flight_of(good: Good) -> Flight {
    let (speed, radius, seconds, bounces) = match good {
        Good::Watermelon => (9.0, 0.55, 3.5, 4),
        Good::Pizza => (15.0, 0.38, 2.0, 3),
        _ => (11.0, 0.3, 1.1, 0),
    };
    Flight { speed, radius, seconds, bounces }
}

#[derive(Clone, Copy, Debug)]
pub struct Missile {
    pub good: Good,
    pub position: Vec2,
    pub velocity: Vec2,
    pub level: Level,
    /// In seconds.
    pub age: f32,
    pub owner: usize,
    bounces: u8,
    fizz: f32,
}

state_fields!(Missile: good, position, velocity, level, age, owner, bounces, fizz);

impl Missile {
    pub fn radius(&self) -> f32 {
        flight_of(self.good).radius
    }
}

/// Whether a disc overlaps the cart's capsule.
pub(super) fn touches(cart: &Cart, centre: Vec2, radius: f32) -> bool {
    let pose = cart.motion.pose;
    let half_spine = pose.forward * (cart.half_length - Cart::HALF_WIDTH);
    let (tail, nose) = (pose.position - half_spine, pose.position + half_spine);
    pose.position.distance_squared(centre)
        < (cart.half_length + radius) * (cart.half_length + radius)
        && distance_to_segment(centre, tail, nose) < Cart::HALF_WIDTH + radius
}

/// The way to throw at `speed` so as to meet a cart that holds its course.
fn lead(from: Vec2, speed: f32, target: &Motion) -> Option<Vec2> {
    let toward = (target.pose.position - from).try_normalize()?;
    let across = target.velocity.reject_from_normalized(toward).clamp_length_max(0.6 * speed);
    (across + toward * (speed * speed - across.length_squared()).sqrt()).try_normalize()
}

impl Shop<'_> {
    pub(super) fn throw(&mut self, owner: usize, good: Good, target: Option<usize>) {
        let motion = self.carts[owner].motion;
        let speed = flight_of(good).speed + motion.forward_speed().max(4.0);
        let aim =
            target.and_then(|rival| lead(motion.pose.position, speed, &self.carts[rival].motion));
        let (velocity, fizz) =
            (aim.unwrap_or(motion.pose.forward) * speed, self.basket(owner).fizz);
        let (position, level) = (motion.pose.position, self.level(owner));
        self.groceries.missiles.push(Missile {
            good,
            position,
            velocity,
            level,
            age: 0.0,
            owner,
            bounces: 0,
            fizz,
        });
    }

    pub(super) fn move_missiles(&mut self) {
        let mut all = std::mem::take(&mut self.groceries.missiles);
        all.retain_mut(|missile| {
            let flies_on = self.fly(missile) && !self.meets_cart(missile);
            if !flies_on {
                self.land(missile);
            }
            flies_on
        });
        self.groceries.missiles = all;
    }

    /// Returns whether it is still flying.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let flight = flight_of(missile.good);
        missile.age += TICK;
        missile.position += missile.velocity * TICK;
        missile.level = self.track.inclines.follow(missile.level, missile.position).own;
        let wall = self.walls(missile.level).nearest(missile.position);
        let into_wall = missile.velocity.dot(wall.normal);
        if wall.distance < flight.radius && into_wall < 0.0 {
            missile.velocity -= wall.normal * (2.0 * into_wall);
            missile.position -= wall.normal * wall.distance.min(0.0);
            missile.bounces += 1;
            let bounce = Event::Bounced { good: missile.good, at: missile.position };
            self.events.extend((missile.bounces <= flight.bounces).then_some(bounce));
        }
        missile.age < flight.seconds
            && missile.bounces <= flight.bounces
            && !self.fixtures.obstruct(self.track, missile.level, missile.position, flight.radius)
    }

    fn meets_cart(&mut self, missile: &Missile) -> bool {
        (0..self.carts.len()).any(|index| {
            let cart = &self.carts[index];
            let is_hit = touches(cart, missile.position, missile.radius())
                && cart.levels.include(missile.level)
                && (index != missile.owner || missile.age > ARMING)
                && !self.groceries.are_team_mates(index, missile.owner)
                && !air::clears_low_props(cart, &self.tunings[index]);
            match missile.good {
                _ if !is_hit => false,
                // The blast does the harm.
                Good::Soda => self.groceries.baskets[index].safe_for == 0,
                good => {
                    let impulse = (missile.velocity - cart.motion.velocity) * (2.0 * good.kg());
                    let spin = (good != Good::Eggs)
                        .then(|| (missile.position - self.position(index)).perp_dot(impulse));
                    let spills =
                        self.groceries.terms.spilt_by_hit + u8::from(good == Good::Watermelon);
                    self.strike(index, Blow { good, by: missile.owner, impulse, spin, spills })
                }
            }
        })
    }

    fn land(&mut self, missile: &Missile) {
        let Missile { good, position: at, level, owner, .. } = *missile;
        self.events.push(Event::Broke { good, at });
        match good {
            Good::Soda => {
                self.blast(at, level, lerp(BLAST_RADIUS.0, BLAST_RADIUS.1, missile.fizz), owner)
            }
            Good::Eggs => self.add_mess(MessKind::Egg, at, level, owner),
            _ => {}
        }
    }

    /// The thrower is spared, since it is driving straight at the spot.
    fn blast(&mut self, centre: Vec2, level: Level, radius: f32, by: usize) {
        for cart in (0..self.carts.len()).filter(|&cart| cart != by) {
            let (away, distance) = (self.position(cart) - centre).normalize_and_length();
            if distance < radius && self.reaches(centre, level, cart) {
                let spin = Some(self.carts[cart].motion.pose.forward.perp_dot(away));
                let spills = self.groceries.terms.spilt_by_hit;
                self.strike(
                    cart,
                    Blow { good: Good::Soda, by, impulse: away * BLAST_IMPULSE, spin, spills },
                );
            }
        }
    }
}
