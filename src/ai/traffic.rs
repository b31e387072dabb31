//! Picking a lane: past other carts and into their slipstreams, round hazards and over boosts.
//!
//! Every lane across the road gets a cost, weighed by the bot's temperament, and the cheapest wins.

use super::outlook::{Obstacle, ObstacleKind, Outlook, STEP};
use super::rivals::Temperament;
use crate::math::{Vec2, move_toward, ramp};
use crate::sim::{TICK, Thing, Tuning, World};
use crate::track::{Floor, Ground};

const LANES: usize = 17;
const LANE_WIDTH: f32 = 0.5;
/// How fast a bot moves across the track, in m/s.
const LANE_CHANGE: f32 = 3.2;
/// Something that will be reached within this many seconds is in the way.
const NOTICE: f32 = 1.2;
/// The costs of a metre from the usual lane, and from the one already chosen.
const STRAYING: f32 = 0.12;
const DITHERING: f32 = 0.07;
/// In a crowd, the nearest hide the rest.
const MOST_OBSTACLES: usize = 8;
const COLLISION: f32 = 1.6;
const SLIPSTREAM: f32 = 0.13;

#[derive(Clone)]
pub struct Traffic {
    /// Metres right of the racing line: now, and where it is heading.
    pub lane: f32,
    wanted: f32,
    /// In m/s, while there is no way past.
    pub speed_limit: f32,
}

/// A spot on the floor that a bot wants to pass over, or not to.
pub struct Lure {
    /// As [`Outlook::locate`] gives it.
    pub place: Vec2,
    pub radius: f32,
    /// The cost of passing within the radius; negative for something that is wanted.
    pub cost: f32,
}

/// One bot's situation, as it looks round.
struct Survey<'a> {
    outlook: &'a Outlook<'a>,
    temperament: Temperament,
    lane: f32,
    speed: f32,
}

impl Traffic {
    pub fn in_lane(lane: f32) -> Traffic {
        Traffic { lane, wanted: lane, speed_limit: f32::MAX }
    }

    pub fn move_over(&mut self) {
        self.lane = move_toward(self.lane, self.wanted, LANE_CHANGE * TICK);
    }

    pub fn look_round(
        &mut self,
        cart: usize,
        usual: f32,
        temperament: Temperament,
        outlook: &Outlook,
        lures: &[Lure],
        world: &World,
    ) {
        let motion = world.carts[cart].motion;
        let (lane, speed) = (outlook.locate(motion.pose.position).0.y, motion.speed());
        let survey = Survey { outlook, temperament, lane, speed };
        let lanes: [f32; LANES] =
            std::array::from_fn(|index| usual + (index as f32 - (LANES / 2) as f32) * LANE_WIDTH);
        let floors = match world
            .track
            .storeys
            .iter()
            .all(|storey| storey.terrain.is_plain(outlook.bounds))
        {
            true => [0.0; LANES],
            false => survey.floor_costs(&lanes, world, world.tuning_of(cart)),
        };
        let mut obstacles = outlook.obstacles(cart, world);
        obstacles.truncate(MOST_OBSTACLES);
        let cost = |index: usize| {
            // A cart is wider than a lane.
            let under_wheels = &floors[index.saturating_sub(1)..LANES.min(index + 2)];
            let floor = under_wheels.iter().sum::<f32>() / under_wheels.len() as f32;
            let traffic =
                obstacles.iter().map(|obstacle| survey.obstacle_cost(lanes[index], obstacle));
            let lures = lures.iter().map(|lure| survey.lure_cost(lanes[index], lure));
            floor
                + traffic.sum::<f32>()
                + lures.sum::<f32>()
                + STRAYING * (lanes[index] - usual).abs()
                + DITHERING * (lanes[index] - self.wanted).abs()
        };
        let costs = (0..LANES).map(|index| (lanes[index], cost(index)));
        self.wanted = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(usual, |(lane, _)| lane);
        let limits =
            obstacles.iter().filter_map(|obstacle| survey.following_speed(self.wanted, obstacle));
        self.speed_limit = limits.fold(f32::MAX, f32::min);
    }
}

impl Survey<'_> {
    /// Where across the road the bot would be after `seconds`, heading for `lane`.
    fn lane_after(&self, lane: f32, seconds: f32) -> f32 {
        self.outlook
            .reachable(move_toward(self.lane, lane, LANE_CHANGE * seconds), self.speed * seconds)
    }

    fn lure_cost(&self, lane: f32, lure: &Lure) -> f32 {
        let apart = self.lane_after(lane, lure.place.x / self.speed.max(3.0)) - lure.place.y;
        lure.cost * ramp(apart.abs(), lure.radius + 0.5, lure.radius)
    }

    fn seconds_to(&self, obstacle: &Obstacle) -> f32 {
        // Even at the same speed, a cart close ahead is one to get past.
        obstacle.gap.max(0.0) / (self.speed - obstacle.speed).max(0.7)
    }

    /// From 0 to 1: how surely heading for `lane` hits it.
    fn conflict(&self, lane: f32, obstacle: &Obstacle) -> f32 {
        let apart =
            self.lane_after(lane, self.seconds_to(obstacle).clamp(0.35, NOTICE)) - obstacle.lane;
        let cuts_across = obstacle.gap < 0.0 && apart * (self.lane - obstacle.lane) < 0.0;
        let margin = 0.2 + 0.25 * self.temperament.courtesy;
        if cuts_across {
            1.0
        } else {
            ramp(apart.abs(), obstacle.clearance + margin, obstacle.clearance * 0.5)
        }
    }

    fn obstacle_cost(&self, lane: f32, obstacle: &Obstacle) -> f32 {
        let Temperament { courtesy, care, tailing, .. } = self.temperament;
        let (weight, shelter) = match obstacle.kind {
            // Even one who barges would rather get past.
            ObstacleKind::Cart => (
                courtesy.max(0.15),
                tailing * ramp(obstacle.gap, 7.0, 5.0) * ramp(obstacle.gap, 0.4, 1.0),
            ),
            ObstacleKind::Mover => (2.5, 0.0),
            ObstacleKind::Prop(Thing::Soda | Thing::StrayCart) => (1.5 * care.max(0.3), 0.0),
            ObstacleKind::Prop(_) => (0.5 * care, 0.0),
        };
        let urgency = ramp(self.seconds_to(obstacle), NOTICE * 1.3, 0.3);
        if urgency == 0.0 && shelter == 0.0 {
            return 0.0;
        }
        let tucked_in =
            ramp((lane - obstacle.lane).abs(), 0.9, 0.2) * ramp(obstacle.speed, 5.0, 7.0);
        COLLISION * weight * urgency * self.conflict(lane, obstacle)
            - SLIPSTREAM * shelter * tucked_in
    }

    /// The speed that keeps it off a cart or a mover that it cannot pass.
    fn following_speed(&self, lane: f32, obstacle: &Obstacle) -> Option<f32> {
        let courtesy = self.temperament.courtesy;
        if obstacle.kind == ObstacleKind::Mover {
            let is_blocked = obstacle.gap > -0.5 && self.conflict(lane, obstacle) > 0.45;
            return is_blocked.then(|| (2.5 * (obstacle.gap - 0.5)).max(1.0));
        }
        let is_blocked = obstacle.kind == ObstacleKind::Cart
            && obstacle.gap > -0.5
            && obstacle.speed > -2.0
            && self.conflict(lane, obstacle) > 0.45;
        // A nudge is allowed: waiting politely behind a stopped cart would jam a narrow aisle.
        (is_blocked && courtesy > 0.0)
            .then(|| (obstacle.speed + 2.5 * (obstacle.gap - 0.45 * courtesy)).max(2.0))
    }

    fn floor_costs(&self, lanes: &[f32; LANES], world: &World, tuning: &Tuning) -> [f32; LANES] {
        let (mut costs, mut is_flying) = ([0.0; LANES], [false; LANES]);
        for (step, spot) in self.outlook.spots.iter().enumerate().skip(1) {
            let seconds = step as f32 * STEP / self.speed.max(3.0);
            // Most lanes cannot be reached by then, and come to the same place as their neighbour.
            let (mut looked_at, mut cost, mut is_ramp) = (f32::MIN, 0.0, false);
            for index in 0..LANES {
                let across = self.lane_after(lanes[index], seconds);
                if across - looked_at > LANE_WIDTH / 4.0 {
                    let ground = world
                        .surface(spot.node.level)
                        .at(spot.position + spot.forward.perp() * across);
                    is_ramp = ground.is_ramp() && ground.gradient.dot(spot.forward) > 0.0;
                    (looked_at, cost) = (
                        across,
                        if is_ramp { -0.2 } else { self.ground_cost(ground, spot.forward, tuning) },
                    );
                }
                // It will be in the air over whatever follows a ramp.
                costs[index] += if is_flying[index] { 0.0 } else { cost };
                is_flying[index] |= is_ramp;
            }
        }
        costs
    }

    /// For one step over it.
    fn ground_cost(&self, ground: Ground, forward: Vec2, tuning: &Tuning) -> f32 {
        let feel = tuning.floor(ground.floor);
        let hazard = 0.1 * (feel.rolling - 1.0).max(0.0) + 0.15 * (1.0 - feel.grip).max(0.0);
        let help =
            0.35 * f32::from(ground.floor == Floor::Boost) + 0.035 * ground.velocity.dot(forward);
        hazard * self.temperament.care + f32::from(ground.is_pit) - help
    }
}
