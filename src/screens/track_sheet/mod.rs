//! One track's medals and records, or its errors, and what can be done with it.

mod layout;

use super::board::Board;
use super::checking::{Checking, Purpose};
use super::editor::Editor;
use super::question::Question;
use super::race::Race;
use super::session::{Opponent, own_best, share_run};
use super::{Change, Node, Screen, push};
use crate::context::{Context, Entry, MedalCache, Notice};
use crate::play::Recording;
use crate::ui::Action;
use crate::words::text;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Trial(Opponent),
    Watch,
    Share,
    Board,
    /// The sheet of a retired layout, by its index among the track's.
    EarlierLayout(usize),
    Edit,
    EditCopy,
    Delete,
    ConfirmDelete,
}

pub struct TrackSheet {
    entry: Entry,
    /// Whether the player came here to edit it.
    is_for_editing: bool,
    /// Whether another screen has been opened from this one, and may have changed the file.
    is_stale: bool,
}

impl TrackSheet {
    pub fn new(entry: Entry, is_for_editing: bool) -> TrackSheet {
        TrackSheet { entry, is_for_editing, is_stale: false }
    }

    fn best_run(&self, context: &mut Context) -> Option<Recording> {
        let run =
            own_best(&context.career, &self.entry, self.entry.trial_laps()?, Opponent::OwnBest);
        if run.is_none() {
            context.notice = Some(Notice::bad(text!("no-replay")).saying(text!("ghost-damaged")));
        }
        run
    }

    fn delete(&self, context: &mut Context) -> Option<Change> {
        let outcome = context.files.remove(self.entry.path.as_ref()?);
        context.library.refresh(&*context.files);
        context.notice = Some(match &outcome {
            Ok(()) => Notice::good(text!("sheet-deleted", name = self.entry.name())),
            Err(why) => Notice::bad(text!("sheet-not-deleted")).saying(why),
        });
        outcome.ok().map(|()| Change::Pop)
    }
}

impl Screen for TrackSheet {
    fn name(&self) -> &'static str {
        "track"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        self.is_stale = true;
        match action.get()? {
            Choice::Trial(opponent) => {
                push(Race::trial(self.entry.clone(), opponent, None, context)?)
            }
            Choice::Watch => {
                let run = self.best_run(context)?;
                push(Checking::new(self.entry.name(), run, Purpose::Watch, context)?)
            }
            Choice::Share => {
                let (run, track) = (self.best_run(context)?, self.entry.inspection.raceable()?);
                share_run(&run, &track.name, context);
                None
            }
            Choice::EarlierLayout(index) => {
                push(TrackSheet::new(self.entry.earlier_layouts().nth(index)?, false))
            }
            Choice::Board => push(Board::of(self.entry.clone(), context)?),
            Choice::Edit => push(Editor::on_file(&self.entry, context)?),
            Choice::EditCopy => push(Editor::on_copy(&self.entry, context)?),
            Choice::Delete => {
                let body = text!("sheet-delete-body", name = self.entry.name());
                let question =
                    Question::new(text!("sheet-delete-title"), body, text!("sheet-keep"));
                push(question.or(Choice::ConfirmDelete, text!("delete")))
            }
            Choice::ConfirmDelete => self.delete(context),
        }
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        if std::mem::take(&mut self.is_stale)
            && let Some(edited) = self.entry.reread(&*context.files)
        {
            self.entry = edited;
        }
        context.medals.advance(&self.entry, MedalCache::WHILE_WAITING);
        None
    }

    fn is_busy(&self, context: &Context) -> bool {
        !context.medals.is_done(&self.entry)
    }
}
