//! What a racing bot adds in a Trolley Dash: it swerves for goods and round dangers, eases off to
//! keep a tall pile, and weighs using each good against banking it.

use super::line::RacingLine;
use super::outlook::{Outlook, STEP};
use super::skill::Skill;
use super::traffic::Lure;
use super::{dangers, using};
use crate::math::{Vec2, lerp, ramp};
use crate::rules::{Race, Referee};
use crate::sim::World;
use crate::track::{Good, Shelving};

/// About the seconds that the till's boost gains for each unit of worth.
const SECONDS_FOR_WORTH: f32 = 0.28;
/// About the seconds that each kilogram loses over a metre.
const SECONDS_FOR_KG: f32 = 0.0006;
/// How much a good draws a bot, as a lane's cost: for any good, and for each unit of its worth.
const APPEAL: (f32, f32) = (0.15, 0.08);
/// The metres that it strays from its line for any good, and for each unit of its worth.
const DETOUR: (f32, f32) = (0.8, 0.7);
const SHELF_IN_SIGHT: f64 = 18.0;
/// How gently a bot slows for its load, in m/s².
const EASING: f32 = 6.0;

#[derive(Clone)]
pub struct DashBot {
    cart: usize,
    random: fastrand::Rng,
    /// The speed that its pile allows, in m/s.
    pub speed_limit: f32,
}

impl DashBot {
    pub fn new(cart: usize, skill: &Skill) -> DashBot {
        DashBot { cart, random: fastrand::Rng::with_seed(skill.seed), speed_limit: f32::MAX }
    }

    /// The lane of the next shelf, if that is near and worth crossing the road for. Crossing takes
    /// longer than its outlook reaches.
    pub fn lane_to_shop(
        &self,
        distance: f64,
        line: &RacingLine,
        skill: &Skill,
        world: &World,
    ) -> Option<f32> {
        let (shelving, course) = (&world.track.shelving, &world.track.course);
        let shelf = shelving
            .next_after(distance, course)
            .filter(|&shelf| world.groceries.would_take(self.cart, shelf))?;
        let (stand, good) = (shelving.stands[shelf], world.groceries.shelves[shelf].good);
        let to_go =
            Some(course.to_go(distance, stand.distance)).filter(|&to_go| to_go < SHELF_IN_SIGHT)?;
        let lane = line.lane_of(line.index_at(distance + to_go), stand.approach());
        let willing = (DETOUR.0 + DETOUR.1 * good.worth() as f32) * skill.temperament.greed;
        (lane.abs() < willing).then_some(lane)
    }

    /// What it would like to pass over, and to keep off.
    pub fn lures(&self, skill: &Skill, outlook: &Outlook, world: &World) -> Vec<Lure> {
        let (groceries, stands) = (&world.groceries, &world.track.shelving.stands);
        let shelves = world.track.shelving.near(outlook.bounds).into_iter();
        let shelves = shelves.map(|shelf| {
            (
                groceries.shelves[shelf].good,
                stands[shelf].pose.position,
                stands[shelf].level,
                Shelving::REACH,
            )
        });
        let loose =
            groceries.loose.iter().map(|loose| (loose.good, loose.position, loose.level, 1.1));
        let goods = shelves.chain(loose).filter(|&(good, at, level, _)| {
            outlook.sees(level, at)
                && groceries.has_room_for(self.cart, good)
                && !groceries.is_hidden(level, at)
        });
        let lure =
            |at: Vec2, radius: f32, cost: f32| Lure { place: outlook.locate(at).0, radius, cost };
        let appeal =
            |good: Good| (APPEAL.0 + APPEAL.1 * good.worth() as f32) * skill.temperament.greed;
        let dangers = dangers::noticed(self.cart, skill, world)
            .filter(|danger| outlook.sees(danger.level, danger.position));
        let goods = goods.map(|(good, at, _, reach)| lure(at, reach - 0.45, -appeal(good)));
        let lures = goods
            .chain(dangers.map(|danger| lure(danger.position, danger.radius, 1.5 * danger.cost)));
        let sight = outlook.spots.len() as f32 * STEP;
        lures.filter(|lure| (0.0..sight).contains(&lure.place.x)).collect()
    }

    pub fn mind_load(&mut self, skill: &Skill, outlook: &Outlook, world: &World) {
        let Some(tipping) =
            world.groceries.tipping(self.cart).filter(|_| skill.temperament.eases_for_load)
        else {
            return self.speed_limit = f32::MAX;
        };
        // A careless bot counts on the pile's being slow to lean and to fall.
        let allowed = tipping * lerp(1.3, 1.0, ramp(skill.temperament.care, 0.0, 0.8));
        let limits = outlook.spots.iter().enumerate().map(|(step, spot)| {
            (allowed / spot.node.curvature.abs().max(1e-3) + 2.0 * EASING * step as f32 * STEP)
                .sqrt()
        });
        // Whatever the plan says, a pile that has started to go is a reason to ease off.
        let speed = world.carts[self.cart].motion.speed();
        let is_leaning = world.groceries.baskets[self.cart].sway.lean.abs() > 0.95;
        self.speed_limit = limits.fold(if is_leaning { 0.9 * speed } else { f32::MAX }, f32::min);
    }

    pub fn wants_to_use(&mut self, skill: &Skill, race: &Race, world: &World) -> bool {
        let (groceries, basket) = (&world.groceries, &world.groceries.baskets[self.cart]);
        let Some(good) = basket.top() else { return false };
        let lap = world.track.course.length();
        let to_line = (lap - race.distance(self.cart).rem_euclid(lap)) as f32;
        // The last checkout's boost comes too late, and a full basket has to pass goods by.
        let is_full = basket.goods().len() == groceries.terms_for(self.cart).capacity;
        let share = match race.is_last_stretch(self.cart) {
            true => 0.0,
            false if is_full && to_line > 30.0 => 0.4,
            false => 1.0,
        };
        let banked = share * SECONDS_FOR_WORTH * good.worth() as f32;
        // A good that is kept may also find a better moment.
        let later = 0.12 * ramp(to_line, 0.0, 40.0);
        let keeping = (banked - SECONDS_FOR_KG * good.kg() * to_line).max(later);
        using::wants_to_use(self.cart, keeping, skill, &mut self.random, world)
    }
}
