//! What using the top good does, and whom it is aimed at.

use super::gear::Gear;
use super::{Groceries, MessKind, Shop};
use crate::math::{Vec2, lerp};
use crate::sim::fixtures::Fixtures;
use crate::sim::{Cart, Event};
use crate::track::{Good, Track};

/// A throw goes at the nearest rival within this many metres, if the cosine of its bearing is at
/// least this. The range is within every camera's view.
const RANGE: f32 = 13.0;
const AIM_CONE: f32 = 0.9;
/// A soda's rocket lasts this many seconds, from flat to fully shaken.
const ROCKET: (f32, f32) = (0.9, 2.2);
/// How far behind a cart's tail a dropped good lands, besides its own radius, in metres.
const BEHIND: f32 = 0.3;

/// What a good does when it is used. The HUD says which, so that no use is a surprise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// At a rival, or else straight ahead.
    Throw(Option<usize>),
    Drop(MessKind),
    Rocket,
    Tow(usize),
    Cushion,
    Lance,
}

impl Groceries {
    pub(in crate::sim) fn next_use(
        &self,
        cart: usize,
        carts: &[Cart],
        track: &Track,
        fixtures: &Fixtures,
    ) -> Option<(Good, Action)> {
        let (good, target) =
            (self.baskets[cart].top()?, || self.target_of(cart, carts, track, fixtures));
        let action = match good {
            Good::Watermelon | Good::Pizza | Good::Eggs => Action::Throw(target()),
            Good::Banana => Action::Drop(MessKind::Peel),
            Good::Oil => Action::Drop(MessKind::Oil),
            Good::Flour => Action::Drop(MessKind::Flour),
            Good::Soda => target().map_or(Action::Rocket, |rival| Action::Throw(Some(rival))),
            Good::ToiletRoll => target().map_or(Action::Cushion, Action::Tow),
            Good::Baguette => Action::Lance,
        };
        Some((good, action))
    }

    fn target_of(
        &self,
        cart: usize,
        carts: &[Cart],
        track: &Track,
        fixtures: &Fixtures,
    ) -> Option<usize> {
        let (own, levels) = (carts[cart].motion.pose, carts[cart].levels);
        let in_sights = carts.iter().enumerate().filter_map(|(rival, other)| {
            let at = other.motion.pose.position;
            let (bearing, distance) = own.local(at).normalize_and_length();
            let is_target = rival != cart
                && !self.are_team_mates(cart, rival)
                && distance < RANGE
                && bearing.x > AIM_CONE
                && self.baskets[rival].safe_for == 0
                && levels.include(other.levels.own)
                && !self.is_hidden(levels.own, at)
                && !fixtures.bar_way(track, levels.own, own.position, at);
            is_target.then_some((rival, distance))
        });
        in_sights.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(rival, _)| rival)
    }
}

impl Shop<'_> {
    pub(super) fn use_top(&mut self, cart: usize) {
        if self.carts[cart].spin_out.is_some() || self.carts[cart].fall.is_some() {
            return;
        }
        let Some((good, action)) =
            self.groceries.next_use(cart, self.carts, self.track, self.fixtures)
        else {
            return;
        };
        let fizz = self.basket(cart).fizz;
        match action {
            Action::Throw(target) => self.throw(cart, good, target),
            Action::Drop(kind) => {
                self.add_mess(kind, self.spot_behind(cart, kind.radius()), self.level(cart), cart)
            }
            Action::Rocket => self.carts[cart].grant_boost(lerp(ROCKET.0, ROCKET.1, fizz)),
            Action::Tow(rival) => self.basket(cart).gear = Some(Gear::tow(rival)),
            Action::Cushion => self.basket(cart).gear = Some(Gear::CUSHION),
            Action::Lance => self.basket(cart).gear = Some(Gear::LANCE),
        }
        self.basket(cart).remove_top();
        self.basket(cart).tally.used += 1;
        self.events.push(Event::Used { cart, good });
    }

    /// With a wall close behind, it is under the cart instead.
    fn spot_behind(&self, cart: usize, radius: f32) -> Vec2 {
        let pose = self.carts[cart].motion.pose;
        let behind = pose.position
            - pose.forward * (self.carts[cart].half_length + BEHIND + radius.min(1.2));
        if self.fixtures.bar_way(self.track, self.level(cart), pose.position, behind) {
            pose.position
        } else {
            behind
        }
    }
}
