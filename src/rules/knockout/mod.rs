//! Left Behind: short rounds of a Trolley Dash in a ring of light that follows the leader. Whoever
//! falls out of the ring is out of the round, and the last few to stay in score.

mod drops;
mod ring;

use std::cmp::Reverse;

pub use drops::Dropper;
pub use ring::Ring;

use super::{Claim, Dash, ENDLESS, Referee, Starter};
use crate::math::Vec2;
use crate::sim::{CartInput, Event, TICKS_PER_SECOND, World, seconds, state_fields};
use crate::sorting::Arrange;
use crate::track::Level;

/// The points for winning a round among four or more. Each place below gets one fewer.
const TOP_POINTS: usize = 3;
/// A cart may be outside the ring for this long.
const GRACE_TICKS: u32 = TICKS_PER_SECOND * 2 / 5;
/// A round that lasts this long goes by the order on the road.
const LONGEST_ROUND_TICKS: u32 = 22 * TICKS_PER_SECOND;
/// Between two rounds: the winner's moment, and then the wait on the new grid.
const CHEER_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
const GRID_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Knockout {
    pub dash: Dash,
    pub ring: Ring,
    /// In the order of the world's carts.
    pub contenders: Vec<Contender>,
    /// From 1.
    pub round: u32,
    /// The points that win the match.
    pub target: u32,
    /// The tick at which this round starts, or started, and the one at which it was decided.
    starts_at: u32,
    decided_at: Option<u32>,
    ended_at: Option<f64>,
}

state_fields!(Knockout: dash, ring, contenders, round, target, starts_at, decided_at, ended_at);

#[derive(Clone, Default)]
pub struct Contender {
    pub points: u8,
    pub rounds_won: u32,
    /// Its place in the last round that it went out of or won, from 1.
    last_place: usize,
    /// What it has scored in this round.
    pub gained: u8,
    pub ticks_outside: u32,
    /// What it does instead of driving, once it is out.
    pub dropper: Option<Dropper>,
}

state_fields!(Contender: points, rounds_won, last_place, gained, ticks_outside, dropper);

impl Knockout {
    /// The target is what this many won rounds would score.
    pub const USUAL_WINS: u32 = 3;
    pub const MOST_WINS: u32 = 20;

    pub(super) fn begin(world: &mut World, wins: u32, starters: &[Starter]) -> Knockout {
        Knockout {
            dash: Dash::begin(world, ENDLESS, starters),
            ring: Ring::around_carts(world),
            contenders: vec![Contender::default(); starters.len()],
            round: 1,
            target: wins.saturating_mul(top_points(starters.len()) as u32),
            starts_at: world.start_tick,
            decided_at: None,
            ended_at: None,
        }
    }

    /// The carts that are still in the round.
    pub fn survivors(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.contenders.len()).filter(|&cart| !self.is_out(cart))
    }

    pub fn leader(&self) -> usize {
        let distance = |cart: &usize| self.dash.race.distance(*cart);
        self.survivors().max_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Once the round is decided: who won it, and the seconds since.
    pub fn winner(&self, world: &World) -> Option<(usize, f64)> {
        Some((self.leader(), seconds(world.tick - self.decided_at?)))
    }

    /// Puts out each cart that has been outside the ring for too long, or with `is_time_up` all
    /// but the leader.
    fn leave_behind(&mut self, is_time_up: bool, world: &mut World) {
        let (leader, mut losers) = (self.leader(), Vec::new());
        for cart in Vec::from_iter(self.survivors()) {
            let is_safe = cart == leader || self.ring.holds(world.carts[cart].motion.pose.position);
            let ticks = &mut self.contenders[cart].ticks_outside;
            *ticks = if is_safe { 0 } else { *ticks + 1 };
            losers.extend((*ticks > GRACE_TICKS || (is_time_up && cart != leader)).then_some(cart));
        }
        let race = &self.dash.race;
        losers.arrange_by(|&a, &b| race.distance(a).total_cmp(&race.distance(b)));
        for cart in losers {
            self.award(cart);
            self.contenders[cart].dropper = Some(Dropper::new(world));
            world.events.push(Event::LeftBehind { cart });
        }
    }

    /// Scores a cart as the last of those that are still in.
    fn award(&mut self, cart: usize) {
        let place = self.survivors().count();
        let gained = (top_points(self.contenders.len()) + 1).saturating_sub(place) as u8;
        let contender = &mut self.contenders[cart];
        (contender.last_place, contender.gained) = (place, gained);
        contender.points = contender.points.saturating_add(gained);
    }

    fn race_on(&mut self, world: &mut World, inputs: &[CartInput]) {
        let (leader, ticks) = (self.leader(), world.tick - self.starts_at);
        self.ring.follow(leader, self.survivors().collect(), seconds(ticks) as f32, world);
        let place = self.dash.race.racers[leader].progress.place;
        let droppers = self.contenders.len() - self.survivors().count();
        for (cart, contender) in self.contenders.iter_mut().enumerate() {
            if let Some(dropper) = &mut contender.dropper {
                dropper.work(cart, inputs[cart], place, droppers, world);
            }
        }
        let course = &world.track.course;
        let is_at_end = !course.is_loop() && place.distance >= course.length();
        self.leave_behind(ticks >= LONGEST_ROUND_TICKS || is_at_end, world);
        let is_contest = self.contenders.len() > 1 || ticks >= LONGEST_ROUND_TICKS || is_at_end;
        if self.survivors().count() == 1 && is_contest {
            self.decide(world);
        }
    }

    fn decide(&mut self, world: &mut World) {
        let cart = self.leader();
        self.award(cart);
        self.contenders[cart].rounds_won += 1;
        self.decided_at = Some(world.tick);
        world.events.push(Event::WonRound { cart });
        let has_won = |contender: &Contender| u32::from(contender.points) >= self.target;
        self.ended_at = self.contenders.iter().any(has_won).then(|| world.time());
    }

    /// Whoever has the fewest points starts the next round in front.
    fn line_up(&mut self, world: &mut World) {
        let (mut order, near) = (self.standings(), self.dash.race.distance(self.leader()));
        order.reverse();
        world.groceries.missiles.clear();
        world.groceries.messes.clear();
        self.dash.race.line_up(&order, near, world);
        for contender in &mut self.contenders {
            (contender.dropper, contender.gained, contender.ticks_outside) = (None, 0, 0);
        }
        (self.round, self.ring) = (self.round + 1, Ring::around_carts(world));
        (self.starts_at, self.decided_at) = (world.tick + GRID_TICKS, None);
    }
}

fn top_points(carts: usize) -> usize {
    carts.saturating_sub(1).clamp(1, TOP_POINTS)
}

impl Referee for Knockout {
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        if world.tick < self.starts_at {
            return world.hold(inputs);
        }
        let driving = inputs.iter().enumerate();
        let driving =
            driving.map(|(cart, &it)| if self.is_out(cart) { Default::default() } else { it });
        self.dash.tick(world, &Vec::from_iter(driving));
        match self.decided_at {
            None => self.race_on(world, inputs),
            Some(tick) if world.tick - tick >= CHEER_TICKS && !self.is_over() => {
                self.line_up(world)
            }
            Some(_) => self.ring.follow(self.leader(), vec![self.leader()], 0.0, world),
        }
        for cart in 0..self.contenders.len() {
            world.carts[cart].is_out_of_the_way = self.is_out(cart);
            world.groceries.baskets[cart].is_closed = self.is_out(cart) || self.is_over();
        }
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], is_last_tick: bool) {
        // A recording does not say where the goods or the ring were.
        world.groceries = Default::default();
        self.ring = Ring::around_carts(world);
        self.contenders.iter_mut().zip(claims).for_each(|(it, claim)| it.points = claim.score);
        self.ended_at = is_last_tick.then(|| world.time());
    }

    fn drop_in(&mut self, world: &mut World, position: Vec2, level: Level) {
        self.dash.drop_in(world, position, level);
        self.ring = Ring::around_carts(world);
    }

    fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    /// A tie goes to whoever lasted longer in the latest round.
    fn standings(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.contenders.len());
        let rank = |it: &Contender| (Reverse(it.points), it.last_place);
        order.arrange_by_key(|&cart| rank(&self.contenders[cart]));
        order
    }

    fn are_level(&self, first: usize, second: usize) -> bool {
        first == second || (!self.is_over() && self.score(first) == self.score(second))
    }

    /// Everyone finishes together.
    fn finish_time(&self, _cart: usize) -> Option<f64> {
        self.ended_at
    }

    fn score(&self, cart: usize) -> Option<u8> {
        Some(self.contenders[cart].points)
    }

    /// Whether winning this round would take it to the target.
    fn is_last_stretch(&self, cart: usize) -> bool {
        let most =
            u32::from(self.contenders[cart].points) + top_points(self.contenders.len()) as u32;
        !self.is_over() && !self.is_out(cart) && most >= self.target
    }

    fn is_out(&self, cart: usize) -> bool {
        self.contenders[cart].dropper.is_some()
    }

    fn round_time(&self, world: &World) -> f64 {
        seconds(world.tick) - seconds(self.starts_at)
    }
}
