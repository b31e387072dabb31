//! What each of the editor's buttons does.

use super::bots::BotRun;
use super::{Choice, Editor, Tool, spacing};
use crate::context::Context;
use crate::editor::store::file_stem;
use crate::editor::{Clipping, Edit};
use crate::replay::parcel::MAX_BROWSER_LINK_CHARS;
use crate::screens::question::Question;
use crate::screens::race::Race;
use crate::screens::text_entry::TextEntry;
use crate::screens::{Change, push};
use crate::ui::Action;
use crate::words::{Text, text};

impl Editor {
    pub(super) fn carry_out(&mut self, choice: Choice, context: &mut Context) -> Option<Change> {
        match choice {
            Choice::Leave if self.has_unsaved_work() => {
                let (title, body) = (text!("editor-leave-title"), text!("editor-leave-body"));
                let question = Question::new(title, body, text!("editor-keep-editing"))
                    .or(Choice::SaveAndLeave, text!("save"))
                    .or(Choice::Discard, text!("editor-discard"));
                return push(question);
            }
            Choice::Leave | Choice::Discard => return self.leave(context),
            Choice::Save | Choice::SaveAndLeave | Choice::SaveCopy => {
                return self.save(choice, context);
            }
            Choice::LoadFile => self.load(context),
            Choice::Download => self.download(text!("editor-exported"), context),
            Choice::Share => self.share(context)?,
            Choice::Race => return push(Race::on_draft(self.raceable(context)?, None, context)?),
            Choice::Drive | Choice::DriveFromCursor => {
                let cursor = self.cursor().filter(|_| choice == Choice::DriveFromCursor);
                let (track, file) = (self.preview.track(), self.draft.file());
                let pointed = cursor.map(|at| self.canvas.to_floor(at, context.size()));
                let from = pointed.map(|at| (at, track.level_showing(at))).or_else(|| {
                    let chosen = self.draft.selection().first()?;
                    let at = chosen.position(file)?;
                    Some((at, chosen.level(file, track).unwrap_or(track.level_showing(at))))
                });
                return push(Race::on_draft(self.raceable(context)?, Some(from), context)?);
            }
            Choice::Undo => self.draft.undo(),
            Choice::Redo => self.draft.redo(),
            Choice::NextFinding => {
                self.show_finding(self.finding.map_or(0, |last| last + 1), context)
            }
            Choice::Bots if self.bots.is_some() => self.bots = None,
            Choice::Bots => self.bots = BotRun::on(self.raceable(context)?.inspection.track?),
            Choice::Pick(tool) => {
                (self.tool, self.panel) =
                    (if tool == self.tool { Tool::Select } else { tool }, None);
                if tool != Tool::Several {
                    self.draft.select([]);
                }
            }
            Choice::Reverse => self.draft.apply(&Edit::Reverse),
            Choice::Snap => self.snaps = !self.snaps,
            Choice::Fit => self.fit(context.size()),
            Choice::Step(field, by) => self.draft.apply(&Edit::Step(field, by)),
            Choice::ToggleLap(lap) => self.draft.apply(&Edit::ToggleLap(lap)),
            Choice::Fix(fix) => self.apply_fix(fix),
            Choice::SelectAll => self.select_all(),
            Choice::Copy | Choice::Cut => {
                context.clipping = Some(Clipping::of(self.draft.file(), self.draft.selection())?);
                if choice == Choice::Cut {
                    self.draft.apply(&Edit::Delete);
                }
            }
            Choice::CopyAndDrop => {
                self.carry_out(Choice::Copy, context);
                self.tool = Tool::Select;
                self.draft.select([]);
            }
            Choice::Paste => self.paste(context.clipping.clone()?, context),
            Choice::Duplicate => self.draft.apply(&Edit::Duplicate),
            Choice::Delete => self.draft.apply(&Edit::Delete),
            Choice::StartHere => self.draft.apply(&Edit::StartHere),
            Choice::Open(panel) => {
                (self.tool, self.panel, context.notice) = (Tool::Select, Some(panel), None)
            }
            Choice::Type(label) => {
                let answer = move |text| Action::new(Choice::Write(label, text));
                return push(TextEntry::new(
                    label.read(self.draft.file()),
                    label.most_chars(),
                    answer,
                ));
            }
            Choice::Write(label, text) => self.draft.apply(&Edit::Write(label, text)),
        }
        None
    }

    /// Pastes under the cursor, or else in the middle of the view.
    fn paste(&mut self, clipping: Clipping, context: &Context) {
        let (screen, room) = (context.size(), spacing::road_area(context.size()));
        let point = self.cursor().filter(|&at| room.contains(at)).unwrap_or(room.centre());
        let at = self.canvas.to_floor(point, screen);
        self.draft.apply(&Edit::Paste { clipping, at, per_metre: self.steps_per_metre() });
        self.tool = Tool::Select;
    }

    fn download(&self, heading: Text, context: &mut Context) {
        let file = self.draft.file();
        let name = format!("{}.json", file_stem(&file.name));
        context.export(name, self.origin.text_of(file).into_bytes(), heading);
    }

    fn share(&mut self, context: &mut Context) -> Option<()> {
        match self.raceable(context)?.to_parcel()?.to_link(&context.launch.page) {
            Ok(link) if link.len() <= MAX_BROWSER_LINK_CHARS => context.copy_link(link, false),
            _ => self.download(text!("share-too-large"), context),
        }
        Some(())
    }
}
