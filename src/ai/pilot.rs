//! Drives a bot to a point on an open floor: round dangers, off walls, and out of corners.

use super::cornered::{self, Cornered};
use super::doors::PASSABLE;
use super::recovery::Recovery;
use super::skill::Skill;
use super::steering::{Intent, UNDERSTEER, steer_for};
use super::{dangers, pace};
use crate::math::Vec2;
use crate::sim::helpers::steering;
use crate::sim::{CartInput, Device, Motion, Tuning, World};

/// Speeds for the tightest turn and for any other, in m/s.
const SPEEDS: (f32, f32) = (3.5, 16.0);

/// A target must be this far inside its tightest turn to count as too close, and then as far outside
/// to stop counting, in metres. With one threshold, it would orbit on that.
const TURNING_MARGIN: f32 = 0.6;
/// Having touched a wall, it does not back up for a target for this many seconds.
const CLEAR_OF_WALL: f32 = 1.5;
/// Moving this far from where it last counted is getting somewhere, in metres.
const HEADWAY: f32 = 3.0;
/// It swerves for a danger that is this near, in metres.
const SWERVE_FROM: f32 = 7.0;

#[derive(Clone)]
pub struct Pilot {
    cart: usize,
    cornered: Cornered,
    recovery: Recovery,
    /// Where it last counted headway, and how much it has made.
    headway: (Vec2, f64),
    /// What it saw when it last looked: a spot beside a danger, and the speed that the walls allow.
    swerve: Option<Vec2>,
    speed_limit: f32,
    /// Whether its target is inside its tightest turn.
    is_too_close: bool,
    /// Whether a shut door is just ahead.
    is_at_door: bool,
    /// Whether it backs up for a target that is too close, where it would otherwise go round again.
    pub is_determined: bool,
}

impl Pilot {
    pub fn new(cart: usize, world: &World) -> Pilot {
        let headway = (world.carts[cart].motion.pose.position, 0.0);
        Pilot {
            cart,
            cornered: Cornered::default(),
            recovery: Recovery::at(0.0),
            headway,
            swerve: None,
            speed_limit: 0.0,
            is_too_close: false,
            is_at_door: false,
            is_determined: false,
        }
    }

    /// Call a few times a second.
    pub fn look(&mut self, skill: &Skill, world: &World) {
        let (motion, plan) = (&world.carts[self.cart].motion, &world.track.floorplan);
        let mut swerves = dangers::noticed(self.cart, skill, world)
            .chain(dangers::movers(self.cart, world))
            .filter_map(|danger| {
                let at = motion.pose.local(danger.position);
                let is_ahead = danger.cost > 0.3
                    && (1.0..SWERVE_FROM).contains(&at.x)
                    && at.y.abs() < danger.radius + 0.3;
                is_ahead.then(|| {
                    danger.position - motion.pose.right() * (danger.radius + 0.6).copysign(at.y)
                })
            });
        self.swerve = swerves.find(|&spot| plan.is_open(spot));
        self.speed_limit = stopping_speed(motion, world);
        let (position, ahead) =
            (motion.pose.position, motion.pose.point(Vec2::X * (2.0 + 0.4 * motion.speed())));
        let mut doors = world.track.doors.iter().zip(&world.fixtures.doors);
        self.is_at_door = doors.any(|(doorway, door)| {
            door.openness < PASSABLE && doorway.is_crossed_by(position, ahead)
        });
    }

    pub fn drive_to(&mut self, target: Vec2, skill: &Skill, world: &World) -> CartInput {
        let (cart, tuning) = (&world.carts[self.cart], world.tuning_of(self.cart));
        let (motion, position) = (&cart.motion, cart.motion.pose.position);
        if cart.spin_out.is_some() || cart.fall.is_some() {
            return CartInput::default();
        }
        if position.distance(self.headway.0) > HEADWAY {
            self.headway = (position, self.headway.1 + f64::from(HEADWAY));
        }
        if self.is_at_door
            && world.track.doors.iter().any(|door| door.is_crossed_by(position, target))
        {
            self.recovery.wait();
            let throttle = if motion.forward_speed() > 1.5 { -1.0 } else { 0.15 };
            return CartInput::new(Default::default(), throttle, 0.0);
        }
        let unsticking = self.recovery.take_over(cart, self.headway.1, target);
        if let Some(reset) = unsticking.filter(|input| input.reset) {
            self.recovery.after_reset(self.headway.1);
            return reset;
        }
        // `Cornered` gets off walls better than `Recovery` does, so that is kept for other trouble.
        let unsticking =
            unsticking.filter(|_| cart.wall.seconds_since > 1.0 || motion.speed() < 0.3);
        if let Some(input) =
            self.cornered.take_over(cart, world.track.ground().safe_floor()).or(unsticking)
        {
            return input;
        }

        // What lies inside its tightest turn, it would circle for ever; so first it drives on.
        let target = self.swerve.unwrap_or(target);
        let local = motion.pose.local(target);
        let tightest = tightest_turn(tuning);
        let margin = if self.is_too_close { TURNING_MARGIN } else { -TURNING_MARGIN };
        self.is_too_close = local.abs().distance(Vec2::Y * tightest) < tightest + margin;
        // A swerve's target moves with the cart, so backing up for one only rocks it to and fro.
        let may_back_up = self.is_determined
            && self.swerve.is_none()
            && cart.wall.seconds_since > CLEAR_OF_WALL
            && !self.recovery.is_in_vain();
        if self.is_too_close && may_back_up {
            // It turns toward the target while it brakes; in reverse, that takes the opposite lock.
            let lock = local.y.signum() * motion.forward_speed().signum();
            return CartInput::new(Device::Stick, -1.0, lock);
        }
        let target = if self.is_too_close { motion.pose.point(Vec2::X * 3.0) } else { target };
        let target = cornered::clear_of_wall(
            cart,
            target,
            world.track.ground().safe_floor().nearest(position),
        );
        let mut intent =
            Intent { target, speed: 0.0, effort: self.recovery.effort(skill.throttle) };
        let radius = 1.0 / intent.arc(position, motion.pose.forward).abs().max(0.01);
        let for_load = world
            .groceries
            .tipping(self.cart)
            .map_or(f32::MAX, |tipping| (tipping * radius).sqrt());
        let speed = pace::corner_speed(radius, tuning).min(self.speed_limit).min(for_load);
        intent.speed = speed.clamp(SPEEDS.0, SPEEDS.1);
        steer_for(intent, motion, tuning)
    }
}

/// The radius of a cart's tightest turn, in metres.
pub fn tightest_turn(tuning: &Tuning) -> f32 {
    tuning.wheelbase() * UNDERSTEER / libm::tanf(steering::lock(SPEEDS.0, tuning))
}

/// Slow enough to turn before the wall ahead.
fn stopping_speed(motion: &Motion, world: &World) -> f32 {
    let ahead = |metres: u8| motion.pose.position + motion.pose.forward * f32::from(metres);
    let open = (1..=8).take_while(|&metres| world.track.floorplan.is_open(ahead(metres)));
    1.0 + 1.7 * open.count() as f32
}
