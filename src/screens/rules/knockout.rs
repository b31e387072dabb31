//! What Left Behind shows: the points, who has won a round, and what to do when out.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::controls::Command;
use crate::rules::{ENDLESS, Knockout, Referee};
use crate::scene::{Scene, cart_colour};
use crate::screens::Node;
use crate::screens::parts::{small_print, table};
use crate::screens::session::Outcome;
use crate::ui::palette::{ORANGE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{column, label};
use crate::words::{Text, is_you, short_name, text};

/// The seconds into the first round for which its aim is shown.
const AIM_SHOWN: f64 = 4.0;

impl RulesHud for Knockout {
    fn standing(&self, scene: &Scene, _laps_listed: usize) -> Option<Node> {
        let round = label(text!("knockout-round", round = self.round), 12.0, STEEL).one_line();
        Some(column([label(self.brief(scene)?, 30.0, WHITE).one_line(), round]).gap(0.0))
    }

    fn brief(&self, scene: &Scene) -> Option<Text> {
        let points = self.score(scene.followed)?;
        Some(Text::Figure(match self.target {
            ENDLESS => points.to_string(),
            target => format!("{points}/{target}"),
        }))
    }

    fn aim(&self) -> Option<Text> {
        Some(text!("knockout-aim", points = self.target))
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let scene @ &Scene { world, roster, followed, .. } = announcer.scene;
        let time = self.round_time(world);
        let banner = self.winner(world).map(|(cart, age)| {
            let words = match is_you(cart, roster) {
                true => text!("knockout-you-stay"),
                false => text!("knockout-stays", name = short_name(cart, roster)),
            };
            announcer.shout(words, 40.0, cart_colour(cart, roster), age)
        });
        let is_out = roster.players().into_iter().any(|cart| self.is_out(cart));
        let dropping = match announcer.control(Command::Use) {
            _ if scene.is_for_everyone() => text!("knockout-drop-all"),
            Some(control) => text!("knockout-drop", control = control),
            None => text!("knockout-drop-touch"),
        };
        let could_win =
            Vec::from_iter((0..roster.len()).filter(|&cart| self.is_last_stretch(cart)));
        let hint = match () {
            _ if time < 0.0 && !could_win.is_empty() => {
                let names = could_win.into_iter().map(|cart| short_name(cart, roster));
                Some((text!("knockout-match-point", names = Text::joined(", ", names)), ORANGE))
            }
            _ if time < 0.0 => Some((text!("knockout-round", round = self.round), WHITE)),
            _ if self.winner(world).is_some() => None,
            // Friends need telling only in the first rounds, and the hint is in their way.
            _ if is_out
                && (self.is_out(followed) && !scene.is_for_everyone() || self.round == 1) =>
            {
                Some((dropping, WHITE))
            }
            _ if world.time() < AIM_SHOWN => self.aim().map(|aim| (aim, YELLOW)),
            _ => goods::hint(scene),
        };
        Announcements { banner, hints: Vec::from_iter(hint) }
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        let game = outcome.game();
        let titles =
            [Text::user(&game.spec.track.name), text!("knockout-won"), text!("standings-points")];
        let scores = table(titles, &game.rules.placings(), &game.spec.roster, |cart| {
            let contender = &self.contenders[cart];
            [Text::figure(contender.rounds_won), Text::figure(contender.points)]
        });
        vec![scores, small_print([text!("knockout-rounds", count = self.round)])]
    }
}
