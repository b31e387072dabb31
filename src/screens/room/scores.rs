//! A room's score and the rounds to come, or at the end of its evening the awards.

use super::close_with_room;
use crate::context::Context;
use crate::party::Evening;
use crate::screens::evening::{finale, playlist, scores};
use crate::screens::parts::{CEREMONY, sheet};
use crate::screens::{Change, Node, Screen};
use crate::ui::Action;
use crate::ui::widgets::{column, even_row, spacer};
use crate::words::text;

#[derive(Default)]
pub struct Scores {
    /// An evening that has ended, which stays up though the host has begun another, and the
    /// seconds for which it has been showing.
    finale: Option<(Evening, f32)>,
}

impl Scores {
    pub fn finale(evening: Evening) -> Scores {
        Scores { finale: Some((evening, 0.0)) }
    }
}

fn evening(context: &Context) -> Option<&Evening> {
    Some(&context.online.room.as_ref()?.playlist.as_ref()?.evening)
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "room-scores"
    }

    fn layout(&self, context: &Context) -> Node {
        let (evening, age) = match (&self.finale, evening(context)) {
            (Some((evening, age)), _) => (evening, *age),
            (None, Some(evening)) => (evening, CEREMONY),
            (None, None) => return spacer(),
        };
        if evening.round().is_none() {
            return finale::page(evening, age, context);
        }
        let parts = (!evening.scores.is_empty()).then(|| scores(evening));
        let parts = parts.into_iter().chain([playlist(evening)]);
        let body = if context.is_portrait() { column(parts) } else { even_row(parts) };
        sheet(text!("room-rounds"), body.gap(12.0), context)
    }

    /// The finale's only button is Done.
    fn act(&mut self, _action: &Action, _context: &mut Context) -> Option<Change> {
        Some(Change::Pop)
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.finale.iter_mut().for_each(|(_, age)| *age += seconds);
        close_with_room(context)
    }

    fn is_busy(&self, context: &Context) -> bool {
        !context.settings.reduced_motion && self.finale.iter().any(|(_, age)| *age < CEREMONY)
    }
}
