//! What a bout shows: the scores, the clock and the bell.

use super::{Announcements, Announcer, RulesHud};
use crate::controls::Command;
use crate::rules::{Bout, Referee};
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::table;
use crate::screens::session::Outcome;
use crate::ui::Icon;
use crate::ui::palette::{ORANGE, RED, SLATE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{column, icon, label, row};
use crate::words::{Text, place, text, time_left};

/// The seconds into a bout for which its aim is shown.
const AIM_SHOWN: f64 = 6.0;

impl RulesHud for Bout {
    fn standing(&self, scene: &Scene, _laps_listed: usize) -> Option<Node> {
        let cart = scene.followed;
        let colour = if self.leader() == Some(cart) { YELLOW } else { WHITE };
        let score = label(Text::figure(self.shoppers[cart].cargo), 32.0, colour).one_line();
        let clock = self.seconds_to_bell().map(|seconds| {
            let colour = if seconds < Announcer::URGENT { ORANGE } else { WHITE };
            label(time_left(seconds), 19.0, colour).one_line()
        });
        let rank = label(place(scene.rules.place(cart)), 15.0, STEEL).right_aligned().one_line();
        let lines =
            [row([icon(Icon::Basket, 28.0, colour), score]), row(clock).with([rank.fill()])];
        Some(column(lines.map(Node::align_centre)).gap(0.0))
    }

    fn aim(&self) -> Option<Text> {
        Some(text!("bout-aim"))
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let Scene { world, followed, .. } = *announcer.scene;
        let banner = self.seconds_to_bell().and_then(|left| match Announcer::URGENT - left {
            _ if left <= 0.0 => Some(announcer.shout(text!("bout-sudden-death"), 40.0, RED, -left)),
            age @ 0.0..Announcer::SHOWN_FOR => {
                Some(announcer.shout(text!("bout-ten-seconds"), 40.0, WHITE, age))
            }
            _ => announcer.count_down(left),
        });
        let hint = match announcer.control(Command::Drift) {
            _ if !self.can_throw(followed) || announcer.context.launch.demo => {
                self.aim().filter(|_| world.time() < AIM_SHOWN).map(|aim| (aim, YELLOW))
            }
            Some(control) => Some((text!("bout-throw", control = control), ORANGE)),
            None => Some((text!("bout-throw-touch"), ORANGE)),
        };
        Announcements { banner, hints: Vec::from_iter(hint) }
    }

    fn results(&self, outcome: &Outcome) -> Option<Node> {
        let spec = &outcome.game().spec;
        let titles = [Text::user(&spec.track.name), text!("bout-knocked"), text!("bout-groceries")];
        let scores = table(titles, &self.standings(), &spec.roster, |cart| {
            let shopper = &self.shoppers[cart];
            [Text::figure(shopper.knocked_loose), Text::figure(shopper.cargo)]
        });
        let ending = match self.ticks_since_bell() > Some(0) {
            true => text!("bout-won-in-sudden-death"),
            false => text!("bout-won-at-bell"),
        };
        Some(column([scores, label(ending, 12.5, SLATE).centred()]).gap(4.0))
    }
}
