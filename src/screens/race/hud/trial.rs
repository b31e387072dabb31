//! A time trial's part of the HUD.

use macroquad::color::Color;

use crate::replay::Verdict;
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::gap_label;
use crate::screens::session::{Opponent, Trial};
use crate::ui::palette::{GREEN, ORANGE, SKY, STEEL, WHITE};
use crate::ui::widgets::{column, label, row};
use crate::words::{Text, dotted, fine_time, text};

/// The clock, the gap to the ghost here and now, and the gap at each of the last laps.
pub fn splits(scene: &Scene, trial: &Trial, laps_listed: usize) -> Node {
    let (rules, ghost, cart) = (scene.rules, trial.ghost.as_deref(), scene.followed);
    let time = rules.finish_time(cart).unwrap_or(scene.world.time());
    let (splits, laps) = (rules.splits(cart), scene.spec.rules.laps().unwrap_or(1));
    let line = |name: Text, size: f32, gap: Option<Node>| {
        row([label(name, size, STEEL).one_line().fill()]).with(gap).gap(3.0).align_centre()
    };
    let lead = ghost.zip(rules.progress(cart)).filter(|_| time > 1.0);
    let lead = lead.map(|(ghost, metres)| gap_label(ghost.lead(metres, time), 2, 15.0));
    let (lap, laps_listed) = match scene.metres_to_go(cart) {
        Some(metres) => (text!("hud-metres", metres = metres), 0),
        None => (
            text!("hud-lap-of", lap = (splits.len() as u32 + 1).min(laps), laps = laps),
            laps_listed,
        ),
    };
    let listed = rules.lap_times(cart).enumerate().skip(splits.len().saturating_sub(laps_listed));
    let listed = listed.map(|(lap, time)| {
        let theirs = ghost.and_then(|ghost| ghost.splits.get(lap));
        line(fine_time(time), 12.0, theirs.map(|theirs| gap_label(splits[lap] - theirs, 3, 12.0)))
    });
    column([label(fine_time(time), 24.0, WHITE).one_line(), line(lap, 13.0, lead)])
        .with(listed)
        .gap(1.0)
}

/// Who the ghost is, during the countdown.
pub fn introduction(trial: &Trial) -> Option<(Text, Color)> {
    let (proof, colour) = match (trial.verdict, trial.opponent) {
        (Verdict::Verified, Opponent::Challenger) => (Some(text!("verified")), GREEN),
        (Verdict::Verified, _) => (None, SKY),
        _ => (Some(text!("not-verified")), ORANGE),
    };
    let ghost = trial.ghost.as_ref()?;
    let facts = [trial.ghost_name()?, fine_time(ghost.time), ghost.model.into()];
    let offer = (trial.opponent == Opponent::Challenger).then(|| text!("hud-pause-to-watch"));
    Some((dotted(facts.into_iter().chain(proof).chain(offer)), colour))
}
