//! What a Trolley Dash shows: all that a race does, and what becomes of the goods.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::rules::Dash;
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::{bill, price, small_print};
use crate::screens::session::Outcome;
use crate::track::Good;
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
        let own = goods::customer(outcome).into_iter().flat_map(|(cart, basket)| {
            let total = goods::total_of(cart, outcome);
            [
                bill(&goods::rung_up(basket), total, Good::worth, price),
                small_print([goods::summary(basket)]),
            ]
        });
        [times].into_iter().chain(own).collect()
    }
}
