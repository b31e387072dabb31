//! A time trial's results: the time, the gap to the ghost, and the medals.

use crate::context::Context;
use crate::play::Match;
use crate::screens::Node;
use crate::screens::parts::ladder;
use crate::screens::session::{Opponent, Outcome, Trial};
use crate::ui::palette::{INK, RED, SLATE, TEAL};
use crate::ui::widgets::{column, label};
use crate::words::{Text, dotted, fine_time, gap, text};

/// The dialog's heading and its body.
pub fn results(outcome: &Outcome, trial: &Trial, context: &Context) -> (Text, Node) {
    let (Match { spec, rules, .. }, medals) =
        (outcome.game(), context.medals.times(&outcome.entry));
    let (time, earned) = (rules.finish_time(0).unwrap_or_default(), outcome.medal(medals));
    let ghost = trial.ghost_name().zip(trial.ghost.as_ref().map(|ghost| ghost.time));
    let has_won = ghost.as_ref().is_some_and(|(_, other)| time < *other)
        && matches!(trial.opponent, Opponent::Champion | Opponent::Challenger);

    let (verdict, colour) =
        match ghost.or(outcome.previous_best.map(|best| (text!("ghost-own"), best))) {
            _ if !outcome.is_fair() => (text!("no-record-unfair"), SLATE),
            Some((name, other)) => {
                let theirs = Text::joined(" ", [name, fine_time(other)]);
                (dotted([gap(time - other, 3), theirs]), if time < other { TEAL } else { RED })
            }
            None if outcome.is_new_best => (text!("results-now-ghost"), TEAL),
            None => (Text::user(&spec.track.name), SLATE),
        };
    let laps = Vec::from_iter(rules.lap_times(0).filter(|_| spec.track.course.is_loop()));
    let laps = dotted(laps[laps.len().saturating_sub(4)..].iter().copied().map(fine_time));
    let lines = [
        label(fine_time(time), 38.0, INK).one_line(),
        label(verdict, 14.0, colour),
        label(laps, 12.0, SLATE),
    ];
    let medals = match spec.has_usual_laps() {
        true => ladder(medals, earned).padding(24.0, 4.0),
        false => label(text!("results-medal-laps", laps = spec.track.laps), 14.0, SLATE).centred(),
    };
    let heading = match earned {
        _ if has_won && outcome.counts => text!("results-you-win"),
        Some(medal) if outcome.is_new_best => {
            text!("results-best-medal", medal = Text::from(medal))
        }
        _ if outcome.is_new_best => text!("results-best"),
        _ => text!("results-finished"),
    };
    let streak = outcome.entry.day().map(|_| {
        label(text!("daily-streak", count = context.career.streak(context.today())), 13.0, TEAL)
            .centred()
    });
    (heading, column(lines.map(Node::centred)).with([medals]).with(streak).gap(2.0))
}
