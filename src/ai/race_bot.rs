//! A bot in a race. It picks a line, a lane and a spot ahead, and drives at that.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::dash_bot::DashBot;
use super::drifting::Drifting;
use super::job_bot::{self, Approach};
use super::line::RacingLine;
use super::outlook::Outlook;
use super::recovery::Recovery;
use super::routes::{Lines, Navigator};
use super::skill::Skill;
use super::steering::{Intent, park, steer_for};
use super::traffic::Traffic;
use super::{doors, knockout_bot, pace};
use crate::math::{Vec2, direction, lerp, ramp};
use crate::rules::{PARKING_PLACES, Race, Referee, RulesState};
use crate::sim::{CartInput, Motion, World};
use crate::track::{Lap, Place};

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

/// A door that holds a bot below this speed, in m/s, is keeping it waiting.
const WAITING_SPEED: f32 = 9.0;
/// At the end of a track without laps, finishers park in pairs this many metres apart.
const PARKING_GAP: f64 = 2.2;

/// Every cart's bot, each with the lines of its style.
#[derive(Clone)]
pub struct RaceBots(Vec<(RaceBot, Arc<Lines>)>);

impl RaceBots {
    pub fn new(
        skills: impl Iterator<Item = (usize, Skill)>,
        world: &World,
        race: &Race,
    ) -> RaceBots {
        let mut bots = Vec::<(RaceBot, Arc<Lines>)>::new();
        for (cart, skill) in skills {
            let alike = bots.iter().find(|(bot, _)| bot.skill.line == skill.line);
            let lines = match alike {
                Some((_, lines)) => lines.clone(),
                None => Arc::new(Lines::of(&world.track, skill.line)),
            };
            let place = race.racers[cart].progress.place;
            bots.push((RaceBot::new(cart, skill, place, &lines, world), lines));
        }
        RaceBots(bots)
    }

    pub fn drive(&mut self, cart: usize, world: &World, rules: &RulesState) -> CartInput {
        let ((bot, lines), Some(race)) = (&mut self.0[cart], rules.race()) else {
            return CartInput::default();
        };
        if let RulesState::Job(job) = rules {
            bot.approach = job_bot::approach(job, cart, &lines.all[bot.line], world);
        }
        if let RulesState::Knockout(knockout) = rules {
            if let Some(dropper) = &knockout.contenders[cart].dropper {
                return knockout_bot::drop_goods(cart, dropper, &bot.skill, knockout, world);
            }
            if std::mem::replace(&mut bot.round, knockout.round) != knockout.round {
                bot.start_again(race.racers[cart].progress.place, lines, world);
            }
        }
        bot.drive(race, world, lines)
    }
}

#[derive(Clone)]
struct RaceBot {
    cart: usize,
    skill: Skill,
    /// For each line, and the lap whose floors they allow for.
    plans: Vec<Plan>,
    planned_for: Lap,
    navigator: Navigator,
    /// The line that it is following, and its place on that.
    line: usize,
    node: i64,
    traffic: Traffic,
    /// `None` in a race without goods.
    dash: Option<DashBot>,
    /// In an odd job, how it means to come at the next site.
    approach: Option<Approach>,
    /// The speed that a door ahead allows, if one is in the way.
    door_limit: Option<f32>,
    recovery: Recovery,
    rescues: u32,
    /// In Left Behind, the round that it last drove in.
    round: u32,
    /// Whether a wall stood between it and its target when it last looked.
    is_walled_off: bool,
}

#[derive(Clone)]
struct Plan {
    /// The speed limit at each node.
    speeds: Vec<f32>,
    drifting: Drifting,
}

impl Plan {
    fn for_each_line(lines: &Lines, cart: usize, skill: &Skill, world: &World) -> Vec<Plan> {
        let tuning = world.tuning_of(cart);
        let plan = |line| {
            let drifting = Drifting::plan(skill.drifts_from, line, world, tuning);
            Plan { speeds: pace::plan(line, skill.nerve, &drifting, world, tuning), drifting }
        };
        lines.all.iter().map(plan).collect()
    }
}

impl RaceBot {
    fn new(cart: usize, skill: Skill, place: Place, lines: &Lines, world: &World) -> RaceBot {
        let plans = Plan::for_each_line(lines, cart, &skill, world);
        let savings = lines.savings(|line, nodes| {
            pace::time_over(
                &lines.all[line],
                nodes,
                &plans[line].speeds,
                skill.throttle,
                world,
                world.tuning_of(cart),
            )
        });
        let navigator =
            Navigator::new(savings, world.track.routes.len(), skill.temperament.daring, skill.seed);
        let (distance, position) = (place.distance, world.carts[cart].motion.pose.position);
        let node = lines.all[0].follow(lines.all[0].index_at(distance), position);
        RaceBot {
            cart,
            plans,
            planned_for: world.fixtures.laps.current,
            navigator,
            approach: None,
            door_limit: None,
            dash: world.groceries.is_in_play().then(|| DashBot::new(cart, &skill)),
            skill,
            line: 0,
            node,
            traffic: Traffic::in_lane(lines.all[0].lane_of(node, position)),
            recovery: Recovery::at(distance),
            rescues: 0,
            round: 1,
            is_walled_off: false,
        }
    }

    fn drive(&mut self, race: &Race, world: &World, lines: &Lines) -> CartInput {
        let (cart, tuning) = (&world.carts[self.cart], world.tuning_of(self.cart));
        let place = race.racers[self.cart].progress.place;
        let (distance, line) = (place.distance, self.find_node(place, world, lines));
        if cart.spin_out.is_some() || cart.fall.is_some() {
            return CartInput::default();
        }
        if self.is_at_parking_place(race, world) {
            return park(&cart.motion);
        }
        if self.planned_for != world.fixtures.laps.current && world.track.changes_by_lap() {
            self.plans = Plan::for_each_line(lines, self.cart, &self.skill, world);
        }
        self.planned_for = world.fixtures.laps.current;
        let mut use_good = false;
        if (world.tick + self.cart as u32).is_multiple_of(GLANCE_TICKS) {
            self.glance(distance, line, world);
            use_good =
                self.dash.as_mut().is_some_and(|dash| dash.wants_to_use(&self.skill, race, world));
        }
        self.traffic.move_over();
        let target = self.target(&cart.motion, place, world, line);
        let target = self.approach.and_then(|approach| approach.target).unwrap_or(target);
        let for_job = self.approach.map_or(f32::MAX, |approach| approach.speed_limit);
        let for_load = self.dash.as_ref().map_or(f32::MAX, |dash| dash.speed_limit);
        let speed =
            self.speed(&cart.motion, target, line).min(self.traffic.speed_limit).min(for_load);

        let usual = if line.node(self.node).is_run_up { 1.0 } else { self.skill.throttle };
        let intent = Intent {
            target,
            speed: speed.min(for_job).min(self.door_limit.unwrap_or(f32::MAX)),
            effort: self.recovery.effort(usual),
        };
        if self.door_limit.is_some_and(|limit| limit < WAITING_SPEED) && !self.is_walled_off {
            self.recovery.wait();
        }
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

    /// Forgets where it was, on a new grid.
    fn start_again(&mut self, place: Place, lines: &Lines, world: &World) {
        let (line, position) = (&lines.all[0], world.carts[self.cart].motion.pose.position);
        (self.line, self.node) = (0, line.follow(line.index_at(place.distance), position));
        self.traffic = Traffic::in_lane(line.lane_of(self.node, position));
        self.recovery = Recovery::at(place.distance);
    }

    /// Whether it has finished a race from end to end, and has rolled far enough to leave room.
    fn is_at_parking_place(&self, race: &Race, world: &World) -> bool {
        let Some(time) = race.finish_time(self.cart).filter(|_| !world.track.course.is_loop())
        else {
            return false;
        };
        let ahead = race
            .racers
            .iter()
            .filter(|racer| racer.finish_time.is_some_and(|other| other < time))
            .count();
        let speed = f64::from(world.carts[self.cart].motion.speed());
        let stops_at = race.racers[self.cart].progress.distance() + speed * speed / 20.0;
        speed < 1.0
            || stops_at
                > world.track.course.extent().1
                    - PARKING_GAP * (ahead % PARKING_PLACES / 2 + 1) as f64
    }

    fn glance(&mut self, distance: f64, line: &RacingLine, world: &World) {
        self.door_limit =
            doors::speed_limit(line, self.node, &world.carts[self.cart].motion, world);
        let swing = direction(TAU * (distance / WANDER_LENGTH).fract() as f32).y;
        let shopping = self
            .dash
            .as_ref()
            .and_then(|dash| dash.lane_to_shop(distance, line, &self.skill, world));
        let wanted = self.approach.map(|approach| approach.lane).or(shopping);
        let usual = wanted.unwrap_or(self.skill.lane + self.skill.temperament.wander * swing);
        let outlook = Outlook::along(line, self.node, &world.carts[self.cart].motion);
        let lures = self.dash.as_mut().map_or(Vec::new(), |dash| {
            dash.mind_load(&self.skill, &outlook, world);
            dash.lures(&self.skill, &outlook, world)
        });
        self.traffic.look_round(self.cart, usual, self.skill.temperament, &outlook, &lures, world);
    }

    fn find_node<'a>(&mut self, place: Place, world: &World, lines: &'a Lines) -> &'a RacingLine {
        let cart = &world.carts[self.cart];
        if cart.rescues != self.rescues {
            self.navigator.avoid(self.line);
        } else if self.recovery.is_stalled() && place.route.is_some() {
            self.navigator.avoid_next_time(self.line);
        }
        let chosen = self.navigator.line(place, lines, world);
        let (line, abreast) = (&lines.all[chosen], lines.all[chosen].index_at(place.distance));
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
            // Its own level's floor ends a little way past an incline.
            let level = world.carts[self.cart].levels.own;
            self.is_walled_off = aim.node.level == level
                && world.track.on(level).walls.stand_between(position, target);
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
        if tuning.wheels.swivels {
            return 1.2;
        }
        lerp(1.0, 1.7, ramp(cart.wheels[0].sliding_friction / grip, 0.6, 0.1))
    }

    fn speed(&self, motion: &Motion, target: Vec2, line: &RacingLine) -> f32 {
        let planned = self.plans[self.line].speeds[line.wrap(self.node + 1)].min(30.0);
        let aligned = motion.pose.local(target).normalize_or_zero().x;
        lerp(TURNING_SPEED.min(planned), planned, ramp(aligned, 0.3, 0.8))
    }
}
