//! A bot in a race. It picks a line, a lane and a spot ahead, and drives at that.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::dash_bot::Shopper;
use super::drifting::Drifting;
use super::line::RacingLine;
use super::outlook::Outlook;
use super::pace;
use super::recovery::Recovery;
use super::routes::{self, Navigator};
use super::skill::Skill;
use super::steering::{Intent, steer_for};
use super::traffic::Traffic;
use crate::math::{Vec2, direction, lerp, ramp};
use crate::rules::Race;
use crate::sim::{CartInput, Motion, World};
use crate::track::Place;

/// A bot aims this far ahead, in metres, plus the distance it covers in `LOOK_TIME` seconds.
const LOOK: f32 = 1.4;
const LOOK_TIME: f32 = 0.22;
/// It looks round at the traffic once in this many ticks, about as often as a person could.
const GLANCE_TICKS: u32 = 10;
/// One that wanders goes left and right again over this many metres.
const WANDER_LENGTH: f64 = 26.0;
/// The speed for turning round when the target is not ahead, in m/s.
const TURNING_SPEED: f32 = 2.5;
/// Farther than this many nodes from the cart's progress, the bot has lost its place on the line.
const LOST_NODES: i64 = 30;

/// Every cart's bot, and the lines that they share.
#[derive(Clone)]
pub struct RaceBots {
    lines: Arc<[RacingLine]>,
    bots: Vec<RaceBot>,
}

impl RaceBots {
    pub fn new(
        skills: impl Iterator<Item = (usize, Skill)>,
        world: &World,
        race: &Race,
    ) -> RaceBots {
        let lines: Arc<[RacingLine]> = routes::lines(&world.track).into();
        let bot = |(cart, skill): (usize, Skill)| {
            RaceBot::new(cart, skill, race.racers[cart].progress.place, &lines, world)
        };
        RaceBots { bots: skills.map(bot).collect(), lines }
    }

    pub fn drive(&mut self, cart: usize, world: &World, race: &Race) -> CartInput {
        self.bots[cart].drive(race, world, &self.lines)
    }
}

#[derive(Clone)]
struct RaceBot {
    cart: usize,
    skill: Skill,
    /// For each line.
    plans: Vec<Plan>,
    navigator: Navigator,
    /// The line that it is following, and its place on that.
    line: usize,
    node: i64,
    traffic: Traffic,
    /// `None` in a race without goods.
    shopper: Option<Shopper>,
    recovery: Recovery,
    rescues: u32,
    /// Whether a wall stood between it and its target when it last looked.
    is_walled_off: bool,
}

#[derive(Clone)]
struct Plan {
    /// The speed limit at each node.
    speeds: Vec<f32>,
    drifting: Drifting,
}

impl RaceBot {
    fn new(
        cart: usize,
        skill: Skill,
        place: Place,
        lines: &[RacingLine],
        world: &World,
    ) -> RaceBot {
        let (track, tuning) = (&world.track, world.tuning_of(cart));
        let plans = Vec::from_iter(lines.iter().map(|line| Plan {
            speeds: pace::plan(line, skill.nerve, track, tuning),
            drifting: Drifting::plan(skill.drifts_from, line, track, tuning),
        }));
        let lap_time = |(line, plan): (_, &Plan)| {
            pace::lap_time(line, &plan.speeds, skill.throttle, track, tuning)
        };
        let lap_times = Vec::from_iter(lines.iter().zip(&plans).map(lap_time));
        let (distance, position) = (place.distance, world.carts[cart].motion.pose.position);
        let node = lines[0].follow(lines[0].index_at(distance), position);
        RaceBot {
            cart,
            plans,
            navigator: Navigator::new(&lap_times, skill.temperament.daring, skill.seed),
            shopper: world.groceries.is_in_play().then(|| Shopper::new(cart, &skill)),
            skill,
            line: 0,
            node,
            traffic: Traffic::in_lane(lines[0].lane_of(node, position)),
            recovery: Recovery::at(distance),
            rescues: 0,
            is_walled_off: false,
        }
    }

    fn drive(&mut self, race: &Race, world: &World, lines: &[RacingLine]) -> CartInput {
        let (cart, tuning) = (&world.carts[self.cart], world.tuning_of(self.cart));
        let place = race.racers[self.cart].progress.place;
        let (distance, line) = (place.distance, self.find_node(place, world, lines));
        if cart.spin_out.is_some() {
            return CartInput::default();
        }
        let mut use_good = false;
        if (world.tick + self.cart as u32).is_multiple_of(GLANCE_TICKS) {
            self.glance(distance, line, world);
            use_good = self
                .shopper
                .as_mut()
                .is_some_and(|shopper| shopper.wants_to_use(&self.skill, race, world));
        }
        self.traffic.move_over();
        let target = self.target(&cart.motion, place, world, line);
        let for_load = self.shopper.as_ref().map_or(f32::MAX, |shopper| shopper.speed_limit);
        let speed =
            self.speed(&cart.motion, target, line).min(self.traffic.speed_limit).min(for_load);

        let intent = Intent { target, speed, effort: self.recovery.effort(self.skill.throttle) };
        let input = (self.recovery.take_over(cart, distance, target))
            .or_else(|| {
                // A drift is too hard a turn for a tall pile.
                let is_laden = for_load < cart.motion.speed();
                (!is_laden)
                    .then(|| {
                        self.plans[self.line]
                            .drifting
                            .take_over(cart, intent, self.node, line, tuning)
                    })
                    .flatten()
            })
            .unwrap_or_else(|| steer_for(intent, &cart.motion, tuning));
        CartInput { use_good, ..input }
    }

    fn glance(&mut self, distance: f64, line: &RacingLine, world: &World) {
        let swing = direction(TAU * (distance / WANDER_LENGTH).fract() as f32).y;
        let shopping = self
            .shopper
            .as_ref()
            .and_then(|shopper| shopper.lane_to_shop(distance, line, &self.skill, world));
        let usual = shopping.unwrap_or(self.skill.lane + self.skill.temperament.wander * swing);
        let outlook = Outlook::along(line, self.node, &world.carts[self.cart].motion);
        let lures = self.shopper.as_mut().map_or(Vec::new(), |shopper| {
            shopper.mind_load(&self.skill, &outlook, world);
            shopper.lures(&self.skill, &outlook, world)
        });
        self.traffic.look_round(self.cart, usual, self.skill.temperament, &outlook, &lures, world);
    }

    fn find_node<'a>(
        &mut self,
        place: Place,
        world: &World,
        lines: &'a [RacingLine],
    ) -> &'a RacingLine {
        let cart = &world.carts[self.cart];
        if cart.rescues != self.rescues {
            self.navigator.avoid(self.line);
        } else if self.recovery.is_stalled() && place.route.is_some() {
            self.navigator.avoid_next_time(self.line);
        }
        let chosen = self.navigator.line(place, &world.track);
        let (line, abreast) = (&lines[chosen], lines[chosen].index_at(place.distance));
        let is_lost = chosen == self.line && (self.node - abreast).abs() > LOST_NODES;
        if cart.rescues != self.rescues || is_lost {
            (self.rescues, self.node) = (cart.rescues, abreast);
            self.traffic = Traffic::in_lane(line.lane_of(abreast, cart.motion.pose.position));
            self.recovery.after_reset(place.distance);
        }
        let from = if chosen == self.line { self.node } else { abreast };
        (self.line, self.node) = (chosen, line.follow(from, cart.motion.pose.position));
        line
    }

    fn target(&mut self, motion: &Motion, place: Place, world: &World, line: &RacingLine) -> Vec2 {
        let position = motion.pose.position;
        let aim = line.ahead(
            self.node,
            position,
            LOOK + LOOK_TIME * self.slowness(world) * motion.speed(),
        );
        let target = aim.node.confine(aim.position + aim.forward.perp() * self.traffic.lane);
        let on_another_route = place.route.is_some_and(|route| route + 1 != self.line);
        if self.is_walled_off || (world.tick + self.cart as u32).is_multiple_of(GLANCE_TICKS / 2) {
            self.is_walled_off = world.track.walls.stand_between(position, target);
        }
        if on_another_route || self.is_walled_off {
            // Knocked behind the tip of a wall or down the wrong fork: the middle is in sight.
            self.navigator.miss_fork(self.line);
            return world
                .track
                .station(Place { distance: place.distance + 2.0, ..place })
                .way_through();
        }
        target
    }

    /// A cart that answers slowly needs more warning: one on casters, in a slide or on ice.
    fn slowness(&self, world: &World) -> f32 {
        let (cart, tuning) = (&world.carts[self.cart], world.tuning_of(self.cart));
        let Some(grip) = tuning.wheels.front_grip else { return 2.5 };
        lerp(1.0, 1.7, ramp(cart.wheels[0].sliding_friction / grip, 0.6, 0.1))
    }

    fn speed(&self, motion: &Motion, target: Vec2, line: &RacingLine) -> f32 {
        let planned = self.plans[self.line].speeds[line.wrap(self.node + 1)].min(30.0);
        let aligned = motion.pose.local(target).normalize_or_zero().x;
        lerp(TURNING_SPEED.min(planned), planned, ramp(aligned, 0.3, 0.8))
    }
}
