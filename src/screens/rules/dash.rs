//! What a Trolley Dash shows: all that a race does, and what becomes of the goods.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::rules::Dash;
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::price;
use crate::screens::session::Outcome;
use crate::words::text;

impl RulesHud for Dash {
    fn standing(&self, scene: &Scene, laps_listed: usize) -> Option<Node> {
        self.race.standing(scene, laps_listed)
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let mut said = self.race.announcements(announcer);
        said.hints.extend(goods::hint(announcer.scene));
        said
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        let baskets = &outcome.game().world.groceries.baskets;
        let times = self.race.times(outcome, text!("dash-rung-up"), |cart| {
            price(baskets[cart].tally.banked_worth())
        });
        [times].into_iter().chain(goods::receipt(outcome)).collect()
    }
}
