//! A month of daily tracks, with the medal won on each.

use super::Choice;
use crate::calendar::Day;
use crate::context::Context;
use crate::screens::Node;
use crate::screens::parts::medal_badge;
use crate::ui::palette::{INK, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, TARGET};
use crate::words::{Text, month_of, text};

const WEEK: usize = 7;
const GAP: f32 = 0.4;
/// The least in which a week's days are each wide enough for a finger.
pub const WIDTH: f32 = WEEK as f32 * (TARGET + GAP);

/// The month of `shown`. A day to come can be picked only if it has a time, as after a wrong clock.
pub fn month(shown: Day, picked: Day, context: &Context) -> Node {
    let (today, results) = (context.today(), &context.career.dailies);
    let first = shown.first_of_month();
    let after = shown.whole_month().next_back().unwrap_or(shown).plus(1);
    // Past today, the calendar skips to the next month that has a time.
    let next =
        Some(after).filter(|&day| day <= today).or(results.range(after..).next().map(|it| *it.0));
    let turn = |to: Day, name: Text, face: Node| icon_button(Choice::Month(to), name, face);
    let heading = row([
        turn(first.plus(-1), text!("daily-earlier"), flipped_icon(Icon::Play, 17.0, INK)),
        label(month_of(shown), 15.0, INK).centred().one_line().fill(),
        turn(next.unwrap_or(after), text!("daily-later"), icon(Icon::Play, 17.0, INK))
            .enabled_if(next.is_some()),
    ]);
    let days = shown.whole_month().map(|day| {
        let number =
            |colour| label(Text::figure(day.of_month()), 13.0, colour).centred().one_line();
        let result = results.get(&day);
        if day > today && result.is_none() {
            return column([number(SLATE)]).justify_centre().min_height(TARGET);
        }
        let mark = result
            .map(|it| it.medal.map_or(icon(Icon::Tick, 16.0, TEAL), |it| medal_badge(it, 18.0)));
        let cell = column([number(INK)]).with(mark).gap(0.0).align_centre().justify_centre();
        cell.min_height(TARGET).pressable(Choice::Day(day), Text::figure(day)).lit_if(day == picked)
    });
    // The narrowest phones have no room for a week in a row.
    let days = match context.size().x - 2.0 * MARGIN - 20.0 >= WIDTH {
        true => {
            let name = |day: usize| label(Text::named("weekday", &day.to_string()), 10.5, SLATE);
            let names = (1..=WEEK).map(|day| name(day).centred().one_line());
            let blanks = (0..first.of_week()).map(|_| column([]));
            grid(WEEK, GAP, names.chain(blanks).chain(days))
        }
        false => grid(WEEK - 2, GAP, days),
    };
    column([heading.align_centre(), days]).gap(4.0)
}
