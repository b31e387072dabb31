//! A career event's results: the stars, what its host says, and the way on.

use crate::career::{Challenge, Event};
use crate::context::Context;
use crate::play::{Character, Match};
use crate::screens::Node;
use crate::screens::parts::{goal_list, next_goal, reaction};
use crate::screens::session::{Outcome, RaceAction};
use crate::ui::Icon;
use crate::ui::palette::INK;
use crate::ui::widgets::{button, column, label, tool};
use crate::words::{Text, dotted, fine_time, gap, place, text};

/// The dialog's heading and its body.
pub fn results(
    outcome: &Outcome,
    event: &Event,
    challenge: &Challenge,
    context: &Context,
) -> (Text, Node) {
    let (count, progress) = (outcome.stars.iter().filter(|&&it| it).count(), context.progress());
    // A star that asks only for a finish earns no praise.
    let did_well = challenge
        .stars
        .iter()
        .zip(outcome.stars)
        .any(|(asked, is_won)| is_won && !asked.is_empty());
    let body = column([
        label(figures(outcome, challenge), 17.0, INK).centred(),
        goal_list(event, progress.stars_in(event), outcome.stars),
        reaction(Character::Rival(event.host), event.is_duel(), did_well),
    ]);
    let next = outcome.rewards.is_empty().then(|| next_goal(&progress));
    (text!("results-stars", count = count), body.with(next))
}

/// What the player did, as far as the stars ask.
fn figures(outcome: &Outcome, challenge: &Challenge) -> Text {
    let (Match { rules, spec, .. }, cart) = (outcome.game(), challenge.rivals.len());
    let Some(time) = rules.finish_time(cart) else { return text!("race-timed-out") };
    let has_rivals = cart > 0;
    let lead = rules.finish_time(0).filter(|_| cart == 1).map(|theirs| gap(time - theirs, 2));
    let is_timed = spec.rules.most_splits() > 0;
    let parts = [
        has_rivals.then(|| place(rules.place(cart))),
        is_timed.then(|| fine_time(time)),
        lead.filter(|_| is_timed),
    ];
    dotted(parts.into_iter().flatten().chain(outcome.counts_at_finish.iter().cloned()))
}

/// The next event comes first once this one has a star.
pub fn buttons(outcome: &Outcome, event: &Event, context: &Context) -> Vec<Node> {
    let progress = context.progress();
    let next = Event::all().get(event.number + 1).filter(|next| context.may_enter(next, &progress));
    let next =
        next.map(|next| button(RaceAction::NextEvent(next.number), text!("results-next-event")));
    let mut buttons = Vec::from_iter(next);
    let place = if outcome.stars.contains(&true) { buttons.len() } else { 0 };
    buttons.insert(place, button(RaceAction::Restart, text!("results-try-again")));
    buttons.push(tool(RaceAction::Leave, text!("results-town"), Icon::Map));
    buttons
}
