//! One bot: pick a spot ahead on the racing line, and drive at it.

use super::drifting::Drifting;
use super::hands::{self, Intent};
use super::line::RacingLine;
use super::pace;
use super::recovery::Recovery;
use super::skill::Skill;
use super::traffic::Traffic;
use crate::math::{Vec2, lerp, ramp};
use crate::sim::{CartInput, Motion, Race};
use crate::track::Place;

/// A bot looks this far ahead, in metres, plus the distance it covers in `LOOK_TIME` seconds.
const LOOK: f32 = 1.4;
const LOOK_TIME: f32 = 0.22;
/// The speed for turning round when the target is not ahead, in m/s.
const TURNING_SPEED: f32 = 2.5;
/// Farther than this many nodes from the cart's progress, the bot has lost its place on the line.
const LOST_NODES: i64 = 30;

pub struct Driver {
    cart: usize,
    pub skill: Skill,
    /// The speed limit at each node of the line.
    speeds: Vec<f32>,
    node: i64,
    traffic: Traffic,
    drifting: Drifting,
    recovery: Recovery,
    rescues: u32,
}

impl Driver {
    pub fn new(cart: usize, skill: Skill, line: &RacingLine, race: &Race) -> Driver {
        let (distance, position) =
            (race.racers[cart].progress.distance(), race.world.carts[cart].motion.pose.position);
        let node = line.follow(line.index_at(distance), position);
        let abreast = line.ahead(node, position, 0.0);
        Driver {
            cart,
            speeds: pace::plan(line, skill.nerve, &race.track, race.world.tuning()),
            drifting: Drifting::plan(skill.drifts_from, line, &race.track, race.world.tuning()),
            skill,
            node,
            traffic: Traffic { lane: abreast.forward.perp_dot(position - abreast.position) },
            recovery: Recovery::at(distance),
            rescues: 0,
        }
    }

    pub fn drive(&mut self, race: &Race, line: &RacingLine) -> CartInput {
        if race.time() < f64::from(self.skill.reaction) {
            return CartInput::default();
        }
        let motion = &race.world.carts[self.cart].motion;
        self.find_place(race, line);
        let here = line.ahead(self.node, motion.pose.position, 0.0);
        let queue_speed = self.traffic.negotiate(self.cart, self.skill.lane, &here, &race.world);
        let target = self.target(motion, race, line);
        let speed = self.speed(motion, target, line).min(queue_speed.unwrap_or(f32::MAX));

        let intent = Intent { target, speed, effort: self.skill.throttle };
        let distance = race.racers[self.cart].progress.distance();
        let (cart, tuning) = (&race.world.carts[self.cart], race.world.tuning());
        (self.recovery.take_over(cart, distance, target))
            .or_else(|| self.drifting.take_over(cart, intent, self.node, line, tuning))
            .unwrap_or_else(|| hands::work(intent, motion, tuning))
    }

    fn find_place(&mut self, race: &Race, line: &RacingLine) {
        let cart = &race.world.carts[self.cart];
        let distance = race.racers[self.cart].progress.distance();
        if cart.rescues != self.rescues || (self.node - line.index_at(distance)).abs() > LOST_NODES
        {
            self.rescues = cart.rescues;
            self.node = line.index_at(distance);
            self.recovery = Recovery::at(distance);
        }
        self.node = line.follow(self.node, cart.motion.pose.position);
    }

    fn target(&self, motion: &Motion, race: &Race, line: &RacingLine) -> Vec2 {
        let position = motion.pose.position;
        let aim = line.ahead(
            self.node,
            position,
            LOOK + LOOK_TIME * self.slowness(race) * motion.speed(),
        );
        let target = aim.node.confine(aim.position + aim.forward.perp() * self.traffic.lane);
        let on_a_route = race.racers[self.cart].progress.place.route.is_some();
        if on_a_route || race.track.walls.stand_between(position, target) {
            // Knocked behind the tip of a wall or onto a route: the middle of the road is in sight.
            let place = race.racers[self.cart].progress.place;
            return race
                .track
                .station(Place { distance: place.distance + 2.0, ..place })
                .way_through();
        }
        target
    }

    /// A cart that answers slowly needs more warning: one on casters, in a slide or on ice.
    fn slowness(&self, race: &Race) -> f32 {
        let (cart, tuning) = (&race.world.carts[self.cart], race.world.tuning());
        let Some(grip) = tuning.wheels.front_grip else { return 2.5 };
        lerp(1.0, 1.7, ramp(cart.wheels[0].sliding_friction / grip, 0.6, 0.1))
    }

    fn speed(&self, motion: &Motion, target: Vec2, line: &RacingLine) -> f32 {
        let planned = self.speeds[line.wrap(self.node + 1)].min(30.0);
        let aligned = motion.pose.local(target).normalize_or_zero().x;
        lerp(TURNING_SPEED.min(planned), planned, ramp(aligned, 0.3, 0.8))
    }
}
