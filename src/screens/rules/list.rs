//! What a Shopping List shows: the list with its ticks, and the way to the end.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::math::Vec2;
use crate::rules::{List, Referee};
use crate::scene::Scene;
use crate::screens::parts::table;
use crate::screens::session::Outcome;
use crate::screens::{Node, Picture};
use crate::track::Good;
use crate::ui::Surface;
use crate::ui::palette::{CREAM, GREEN, ORANGE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{column, grid, label, picture, row};
use crate::words::{Text, clock_time, place, short_name, text, time_left};

/// The seconds for which a round's aim is shown, and the news that someone has paid.
const NEWS_SHOWN: f64 = 3.0;
const ITEM_SIDE: f32 = 21.0;

impl List {
    fn found(&self, cart: usize) -> Text {
        Text::Figure(format!("{}/{}", self.score(cart).unwrap_or(0), self.goods.len()))
    }

    /// The list on paper. What has been found is faint, under a tick.
    fn paper(&self, wanted: &[Good]) -> Node {
        let item = |(line, &good): (usize, &Good)| {
            let count = |goods: &[Good]| goods.iter().filter(|&&other| other == good).count();
            let is_found = count(&self.goods[line..]) > count(wanted);
            picture(Picture::Good { good, is_ticked: is_found }).size(Vec2::splat(ITEM_SIDE))
        };
        grid(5, 0.5, self.goods.iter().enumerate().map(item))
            .padding(2.0, 3.0)
            .on(Surface::Plate(CREAM))
    }
}

impl RulesHud for List {
    fn standing(&self, scene: &Scene, _laps_listed: usize) -> Option<Node> {
        let cart = scene.followed;
        let time = time_left(self.done_since(cart).unwrap_or(scene.world.time()).floor());
        let rank = label(place(scene.rules.place(cart)), 13.0, STEEL).right_aligned().one_line();
        let facts = column([rank, label(time, 11.0, STEEL).right_aligned().one_line()]).gap(0.0);
        let top =
            row([label(self.found(cart), 25.0, WHITE).one_line().fill(), facts]).align_centre();
        let paper =
            scene.world.groceries.baskets.get(cart).map(|basket| self.paper(basket.wanted()));
        Some(column([top]).with(paper).gap(3.0))
    }

    fn brief(&self, scene: &Scene) -> Option<Text> {
        let has_paid = self.finish_time(scene.followed).is_some();
        Some(if has_paid { text!("list-paid") } else { self.found(scene.followed) })
    }

    fn aim(&self) -> Option<Text> {
        Some(text!("list-aim"))
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let Scene { world, followed, .. } = *announcer.scene;
        let left = self.seconds_left(world);
        let limit = left.map(|left| {
            let colour = if left < Announcer::URGENT { ORANGE } else { WHITE };
            (text!("list-closes-in", time = time_left(left)), colour)
        });
        let is_personal = !announcer.scene.is_for_everyone();
        let complete = (is_personal && self.is_last_stretch(followed))
            .then(|| (text!("list-complete"), GREEN));
        let aim = self.aim().filter(|_| world.time() < NEWS_SHOWN).map(|aim| (aim, YELLOW));
        let has_just_paid = |cart: &usize| {
            self.finish_time(*cart).is_some_and(|time| world.time() - time < NEWS_SHOWN)
        };
        let payer = (0..world.carts.len())
            .filter(|&cart| cart != followed || !is_personal)
            .find(has_just_paid);
        let payer = payer.map(|cart| {
            (text!("list-has-paid", name = short_name(cart, announcer.scene.roster)), YELLOW)
        });
        let hints = [complete.or(payer).or(aim), goods::hint(announcer.scene).or(limit)]
            .into_iter()
            .flatten()
            .collect();
        Announcements { banner: left.and_then(|left| announcer.count_down(left)), hints }
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        let game = outcome.game();
        let titles = [Text::user(&game.spec.track.name), text!("list-found"), text!("race-time")];
        let times = table(titles, &game.rules.placings(), &game.spec.roster, |cart| {
            let without =
                if game.has_ended() { text!("list-too-late") } else { Text::figure("…") };
            [self.found(cart), self.finish_time(cart).map_or(without, clock_time)]
        });
        [times].into_iter().chain(goods::receipt(outcome)).collect()
    }
}
