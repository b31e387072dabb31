//! Bottles to pick up and throw. One in flight is an ordinary soda prop, and bursts like one.

use super::BoutV1;
use crate::math::{Pose, Vec2, ramp};
use crate::sim::{Cart, CartInput, Event, Motion, TICKS_PER_SECOND, Thing, World, state_fields};
use crate::track::{PropKind, Track};

const REFILL_TICKS: u32 = 9 * TICKS_PER_SECOND;
const PICK_UP_REACH: f32 = 1.2;
const THROW_SPEED: f32 = 24.0;
/// A throw goes at a rival within this many metres, if the cosine of its bearing is at least this.
pub const RANGE: f32 = 14.0;
const AIM_CONE: f32 = 0.88;
/// A blast spills one grocery within `SPILL_RADIUS` metres, and up to `MOST_SPILT` more at its
/// middle.
const MOST_SPILT: f32 = 3.5;
const SPILL_RADIUS: f32 = 2.8;

/// A bottle's pick-up point, which stands wherever the track's file puts a soda.
#[derive(Clone, Copy, Debug)]
pub struct Stand {
    pub at: Vec2,
    /// Ticks until it has a bottle again.
    pub empty_for: u32,
}

state_fields!(Stand: at, empty_for);

pub(super) fn stands(track: &Track) -> Vec<Stand> {
    let sodas = track.file.props.iter().filter(|prop| prop.kind == PropKind::Soda);
    sodas.map(|prop| Stand { at: prop.at.into(), empty_for: 0 }).collect()
}

impl BoutV1 {
    /// With a bottle in hand, the drift button throws it instead, since a one-finger player has no
    /// other button. Returns the inputs without those presses, and the carts that throw.
    pub(super) fn read_throws(&mut self, inputs: &[CartInput]) -> (Vec<CartInput>, Vec<usize>) {
        let (mut inputs, mut throwers) = (inputs.to_vec(), Vec::new());
        for (cart, (shopper, input)) in self.shoppers.iter_mut().zip(&mut inputs).enumerate() {
            let throws = input.drift && !shopper.was_pressing && shopper.has_bottle;
            throwers.extend(throws.then_some(cart));
            (shopper.was_pressing, shopper.press_is_spent) =
                (input.drift, throws || (shopper.press_is_spent && input.drift));
            input.drift &= !shopper.press_is_spent;
        }
        (inputs, throwers)
    }

    /// The rival that a throw would go at now.
    pub fn target_of(&self, cart: usize, world: &World) -> Option<usize> {
        let own = world.carts[cart].motion.pose;
        let place = |rival: usize| world.carts[rival].motion.pose.position;
        let in_sights = (0..world.carts.len()).filter(|&rival| {
            let (bearing, distance) = own.local(place(rival)).normalize_and_length();
            rival != cart
                && self.shoppers[rival].safe_for == 0
                && distance < RANGE
                && bearing.x > AIM_CONE
                && !world.track.ground().walls.stand_between(own.position, place(rival))
        });
        in_sights.min_by(|&a, &b| {
            place(a).distance(own.position).total_cmp(&place(b).distance(own.position))
        })
    }

    pub(super) fn throw(&mut self, cart: usize, world: &mut World) {
        let own = world.carts[cart].motion.pose;
        let position = own.position + own.forward * (Cart::HALF_LENGTH + 0.5);
        // Against a wall there is no room to throw, and the bottle stays in hand.
        if world.track.ground().walls.stand_between(own.position, position) {
            return;
        }
        let ahead_of = |rival: usize| {
            let Motion { pose, velocity, .. } = world.carts[rival].motion;
            pose.position + velocity * (1.1 * pose.position.distance(position) / THROW_SPEED)
                - position
        };
        let aim = self.target_of(cart, world).map(ahead_of).and_then(Vec2::try_normalize);
        let forward = aim.filter(|aim| aim.dot(own.forward) > 0.5).unwrap_or(own.forward);
        world.throw(
            Thing::Soda,
            Motion {
                pose: Pose { position, forward },
                velocity: forward * THROW_SPEED,
                yaw_rate: 25.0,
            },
        );
        world.events.push(Event::Threw { cart });
        self.shoppers[cart].has_bottle = false;
    }

    pub(super) fn settle_blasts(&mut self, world: &mut World) {
        for index in 0..world.events.len() {
            let Event::Burst { at, .. } = world.events[index] else { continue };
            for cart in 0..world.carts.len() {
                let position = world.carts[cart].motion.pose.position;
                let (away, distance) = (position - at).normalize_and_length();
                if distance < SPILL_RADIUS
                    && !world.track.ground().walls.stand_between(at, position)
                {
                    self.spill(
                        cart,
                        (1.0 + MOST_SPILT * ramp(distance, SPILL_RADIUS, 0.0)) as u8,
                        away,
                        world,
                    );
                }
            }
        }
    }

    pub(super) fn hand_out_bottles(&mut self, world: &mut World) {
        for stand in &mut self.stands {
            stand.empty_for = stand.empty_for.saturating_sub(1);
            let is_there = |cart: &usize| {
                !self.shoppers[*cart].has_bottle
                    && world.carts[*cart].motion.pose.position.distance(stand.at) < PICK_UP_REACH
            };
            if let Some(cart) =
                (0..world.carts.len()).find(is_there).filter(|_| stand.empty_for == 0)
            {
                (self.shoppers[cart].has_bottle, stand.empty_for) = (true, REFILL_TICKS);
                world.events.push(Event::Armed { cart });
            }
        }
    }
}
