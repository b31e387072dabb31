//! A career event's part of the HUD.

use crate::career::Condition;
use crate::context::Context;
use crate::screens::Node;
use crate::screens::parts::star;
use crate::screens::race::Race;
use crate::screens::session::Mode;
use crate::ui::Icon;
use crate::ui::palette::{GREEN, WHITE};
use crate::ui::widgets::{column, dark_panel, icon, label, row};
use crate::words::{Text, condition_goal};

/// The next star that this run could still win, with how its conditions stand.
pub fn goal(race: &Race, context: &Context) -> Option<Node> {
    let Mode::Event(event, challenge) = race.mode else { return None };
    let (game, cart) = (race.game(), race.player);
    let held = context.career.stars.get(&event.id).copied().unwrap_or_default();
    let is_reached =
        |it: &Condition| it.count(game, cart).is_some_and(|(has, wanted)| has >= wanted);
    let left = challenge.stars.iter().zip(held).filter(|(conditions, is_held)| {
        !is_held && !conditions.is_empty() && !conditions.iter().any(|it| it.is_lost(game, cart))
    });
    let open = left.clone().find(|(conditions, _)| !conditions.iter().all(is_reached));
    let (conditions, _) = open.or(left.clone().next_back()).filter(|_| race.is_under_way())?;
    let lines = conditions.iter().map(|condition| {
        let count = condition.count(game, cart).map(|(has, _)| Text::Figure(format!("({has})")));
        let words = Text::joined(
            " ",
            [condition_goal(*condition, challenge.rules)].into_iter().chain(count),
        );
        let tick = is_reached(condition).then(|| icon(Icon::Tick, 12.0, GREEN));
        let words = label(words, 11.0, if tick.is_some() { GREEN } else { WHITE });
        row([words.fill().min_width(0.0)]).with(tick).gap(1.0).align_centre()
    });
    let content = row([star(true, 16.0), column(lines).gap(1.0).fill().min_width(0.0)]);
    Some(dark_panel(content.gap(4.0).align_centre()).padding(6.0, 4.0))
}
