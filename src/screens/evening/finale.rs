//! The end of an evening: the podium, the awards and the final score.

use super::{Choice, scores};
use crate::context::Context;
use crate::party::{Award, Evening};
use crate::play::Roster;
use crate::scene::cart_colour;
use crate::screens::Node;
use crate::screens::parts::{badge, confetti, stage_size, wide_sheet, winners};
use crate::ui::Surface;
use crate::ui::palette::{INK, SLATE, TEAL, WHITE};
use crate::ui::widgets::*;
use crate::words::{Text, driver_name, feat_counted, text};

pub fn page(evening: &Evening, age: f32, context: &Context) -> Node {
    let roster = evening.roster();
    let standings = Vec::from_iter(evening.scores.iter().map(|score| score.points).enumerate());
    let heading = match evening.teams[..] {
        _ if roster.is_empty() => text!("evening-nothing-played"),
        [(_, best), (_, next), ..] if best == next => text!("results-draw"),
        [(team, _), ..] => text!("evening-team-wins", team = Text::from(team)),
        [] => text!("evening-wins", name = driver_name(0, &roster)),
    };
    let done = button(Choice::Done, text!("done"));
    let awards = evening.awards().into_iter().map(|award| plaque(award, &roster));
    let awards = column(awards).gap(4.0);
    let stage = |height: f32| winners(&standings, &roster, age, height);
    let height = stage_size(300.0, context).y;
    let body = match context.is_portrait() {
        true => column([stage(height), awards, scores(evening), done]),
        false => row([
            column([stage(height.min(context.size().x / 6.0)), scores(evening)])
                .fill()
                .min_width(0.0),
            column([awards.grow(), done]).fill().min_width(0.0),
        ])
        .gap(12.0),
    };
    let title = label(heading, 24.0, INK).centred().max_lines(2);
    let sheet = wide_sheet(title, body, if context.is_portrait() { 440.0 } else { 760.0 }, context);
    layers([sheet].into_iter().chain(confetti(age, context)))
}

fn plaque(Award { feat, winner, count }: Award, roster: &Roster) -> Node {
    let words = column([
        label(Text::named("award", feat.into()), 12.0, TEAL),
        label(driver_name(winner, roster), 16.0, INK).one_line(),
        label(feat_counted(feat, count), 11.5, SLATE),
    ]);
    let face = badge(roster[winner].character(), cart_colour(winner, roster), 44.0);
    row([face, words.gap(0.0).fill().min_width(0.0)])
        .gap(8.0)
        .align_centre()
        .padding(8.0, 5.0)
        .on(Surface::Plate(WHITE))
}
