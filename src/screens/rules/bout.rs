//! What a bout shows: the scores, the clock, the bell, and how each score came about.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::rules::{Bout, BoutV1, Referee};
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::{bill, small_print, table};
use crate::screens::session::Outcome;
use crate::ui::Icon;
use crate::ui::palette::{ORANGE, RED, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{column, icon, label, row};
use crate::words::{Text, place, text, time_left};

/// The seconds into a bout for which its aim is shown.
const AIM_SHOWN: f64 = 6.0;

fn score_and_clock(Scene { rules, world, followed, .. }: &Scene) -> Option<Node> {
    let colour = if rules.top_scorer() == Some(*followed) { YELLOW } else { WHITE };
    let score = label(Text::figure(rules.score(*followed)?), 32.0, colour).one_line();
    let clock = rules.seconds_left(world).map(|seconds| {
        let colour = if seconds < Announcer::URGENT { ORANGE } else { WHITE };
        label(time_left(seconds), 19.0, colour).one_line()
    });
    let rank = label(place(rules.place(*followed)), 15.0, STEEL).right_aligned().one_line();
    let lines = [row([icon(Icon::Basket, 28.0, colour), score]), row(clock).with([rank.fill()])];
    Some(column(lines.map(Node::align_centre)).gap(0.0))
}

/// These rules are only ever replayed.
impl RulesHud for BoutV1 {
    fn standing(&self, scene: &Scene, _laps_listed: usize) -> Option<Node> {
        score_and_clock(scene)
    }
}

impl RulesHud for Bout {
    fn standing(&self, scene: &Scene, _laps_listed: usize) -> Option<Node> {
        score_and_clock(scene)
    }

    fn aim(&self) -> Option<Text> {
        Some(text!("bout-aim"))
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let world = announcer.scene.world;
        let banner = self.seconds_left(world).and_then(|left| match Announcer::URGENT - left {
            _ if left <= 0.0 => Some(announcer.shout(text!("bout-sudden-death"), 40.0, RED, -left)),
            age @ 0.0..Announcer::SHOWN_FOR => {
                Some(announcer.shout(text!("bout-ten-seconds"), 40.0, WHITE, age))
            }
            _ => announcer.count_down(left),
        });
        let aim = self.aim().filter(|_| world.time() < AIM_SHOWN).map(|aim| (aim, YELLOW));
        Announcements { banner, hints: Vec::from_iter(goods::hint(announcer.scene).or(aim)) }
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        let game = outcome.game();
        let (placings, baskets) = (game.rules.placings(), &game.world.groceries.baskets);
        let titles =
            [Text::user(&game.spec.track.name), text!("bout-knocked"), text!("bout-goods")];
        let scores = table(titles, &placings, &game.spec.roster, |cart| {
            [
                Text::figure(baskets[cart].tally.knocked_loose()),
                Text::figure(baskets[cart].goods().len()),
            ]
        });
        let ending = match self.leader() {
            None => text!("bout-drawn"),
            Some(_) if self.ticks_since_bell() > Some(0) => text!("bout-won-in-sudden-death"),
            Some(_) => text!("bout-won-at-bell"),
        };
        let is_tie_broken = |pair: &[(usize, usize)]| {
            pair[0].0 != pair[1].0 && self.score(pair[0].1) == self.score(pair[1].1)
        };
        let tie_break = placings.windows(2).any(is_tie_broken).then(|| text!("bout-tie-break"));
        let mut notes = Vec::from_iter([ending].into_iter().chain(tie_break));
        let own = goods::customer(outcome).map(|(cart, basket)| {
            let (tally, paid) = (&basket.tally, self.scrum.paid[cart]);
            notes.push(text!(
                "bout-knocked-by",
                rams = tally.rammed_loose,
                goods = tally.thrown_loose
            ));
            notes.extend((paid > 0).then(|| text!("bout-resets-cost", count = paid)));
            bill(basket.goods(), goods::total_of(cart, outcome), |_| 1, Text::figure)
        });
        [scores].into_iter().chain(own).chain([small_print(notes)]).collect()
    }
}
