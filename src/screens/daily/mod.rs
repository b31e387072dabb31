//! The daily track: a time trial for each day, with its medals, the streak and a calendar.

mod calendar;

use super::board::Board;
use super::parts::{ladder, sheet};
use super::race::Race;
use super::session::{Opponent, own_best, share_run};
use super::{Change, Node, Picture, Screen, push};
use crate::calendar::Day;
use crate::context::{Context, Entry, MedalCache};
use crate::track::Recipe;
use crate::ui::palette::{INK, ORANGE, SLATE, STEEL};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, dotted, fine_time, text};

/// From this width, the calendar stands beside the track.
const SIDE_BY_SIDE: f32 = 680.0;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Trial(Opponent),
    Share,
    Board,
    Day(Day),
    /// Turns the calendar to the month of this day.
    Month(Day),
}

pub struct Daily {
    /// The day that is picked, and its track. It stays picked past midnight.
    day: Day,
    entry: Entry,
    /// A day of the month that the calendar shows.
    month: Day,
}

impl Daily {
    pub fn on(day: Day) -> Daily {
        Daily { day, entry: Entry::generated(Recipe::Daily(day)), month: day }
    }

    fn track(&self, context: &Context) -> Node {
        let result = context.career.dailies.get(&self.day);
        let when = match self.day == context.today() {
            true => {
                let minutes = Day::left_at(context.date).div_ceil(60_000);
                text!("daily-today", hours = minutes / 60, minutes = minutes % 60)
            }
            false => Text::figure(self.day),
        };
        let best = result.map(|it| text!("daily-best", time = fine_time(it.best.seconds)));
        let can_share = result.is_some_and(|result| result.ghost().is_some());
        let buttons = [
            Some(
                tool(Choice::Trial(Opponent::OwnBest), text!("front-play"), Icon::Play)
                    .lit_if(true)
                    .default_if(true),
            ),
            Some(tool(Choice::Trial(Opponent::Champion), text!("sheet-champion"), Icon::Crown)),
            can_share.then(|| tool(Choice::Share, text!("share"), Icon::Share)),
            context.server().map(|_| tool(Choice::Board, text!("board"), Icon::Globe)),
        ];
        let view =
            self.entry.inspection.raceable().map(|track| picture(Picture::Track(track.clone())));
        let medals = ladder(context.medals.times(&self.entry), result.and_then(|it| it.medal));
        column([
            label(self.entry.name(), 19.0, INK).centred().one_line(),
            label(dotted([when].into_iter().chain(best)), 11.5, SLATE).centred(),
            even_row(buttons.into_iter().flatten()),
        ])
        .with(view.map(|view| view.min_height(110.0).grow()))
        .with([medals])
        .gap(4.0)
    }
}

fn streak(context: &Context) -> Node {
    let (days, longest) = (context.career.streak(context.today()), context.career.longest_streak());
    let longest = (longest > days).then(|| text!("daily-longest", count = longest));
    let words = dotted([text!("daily-streak", count = days)].into_iter().chain(longest));
    let flame = icon(Icon::Flame, 22.0, if days > 0 { ORANGE } else { STEEL });
    row([flame, label(words, 14.0, INK)]).align_centre().justify_centre()
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn layout(&self, context: &Context) -> Node {
        let days = column([streak(context), calendar::month(self.month, self.day, context)]);
        let body = match context.size().x >= SIDE_BY_SIDE {
            true => row([self.track(context).fill().min_width(0.0), days.width(calendar::WIDTH)])
                .gap(12.0),
            false => column([self.track(context), days]).gap(10.0),
        };
        sheet(text!("daily"), body, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Trial(opponent) => {
                return push(Race::trial(self.entry.clone(), opponent, None, context)?);
            }
            Choice::Share => {
                let laps = self.entry.trial_laps()?;
                let run = own_best(&context.career, &self.entry, laps, Opponent::OwnBest)?;
                share_run(&run, &self.entry.inspection.raceable()?.name, context);
            }
            Choice::Board => return push(Board::of(self.entry.clone(), context)?),
            Choice::Day(day) => *self = Daily::on(day),
            Choice::Month(day) => self.month = day,
        }
        None
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        context.medals.advance(&self.entry, MedalCache::WHILE_WAITING);
        None
    }

    fn is_busy(&self, context: &Context) -> bool {
        !context.medals.is_done(&self.entry)
    }
}
