//! The editor's file operations, which wait for the end of the frame.

use std::path::PathBuf;

use super::{EditorPanel, EditorScreen};
use crate::app::{App, Entry, Menu, Notice, Screen};
use crate::check::fingerprint;
use crate::editor::Edit;
use crate::editor::store::{Files, Origin, Recovery, Refusal};
use crate::track::{Document, printable};

/// Seconds between checks for outside changes to the file, and between retries at writing the
/// recovery file.
const LOOK_INTERVAL: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) enum FileTask {
    /// Looks for a recovery file for this track; or, for a track without a file, for any.
    Recover,
    Save {
        then_leave: bool,
    },
    SaveCopy,
    Load,
    Unlist,
    Leave,
}

impl App {
    /// Call after every frame of `seconds`.
    pub fn run_file_tasks(&mut self, files: &dyn Files, seconds: f32) {
        let screen = self.size();
        let editor = match (&mut self.screen, &mut self.suspended_editor) {
            (Screen::Editor(editor), _) | (_, Some(editor)) => editor,
            _ => return,
        };
        let file_task = editor.file_task.take();
        let leaves = file_task.is_some_and(|file_task| {
            editor.carry_out(file_task, files, self.date, self.launch.can_choose_files)
        });
        editor.fit_if_new(screen);
        editor.seconds_to_look -= seconds;
        if editor.seconds_to_look < 0.0 {
            editor.seconds_to_look = LOOK_INTERVAL;
            editor.look_at_files(files);
        }
        editor.keep_unsaved_work(files, self.date, leaves);
        if file_task.is_some() {
            self.menu = Menu::default();
        }
        if leaves {
            let saved = editor
                .origin
                .path
                .clone()
                .zip(editor.origin.on_disk)
                .map(|(path, _)| Entry::at(path, files));
            self.leave_editor(saved);
        }
    }
}

impl EditorScreen {
    /// Runs a file task, and returns whether the editor should now close.
    fn carry_out(
        &mut self,
        file_task: FileTask,
        files: &dyn Files,
        date: u64,
        is_browser: bool,
    ) -> bool {
        if let Some(EditorPanel::Typing(_)) = self.panel {
            self.close_panel();
        }
        self.panel.take_if(|panel| !matches!(panel, EditorPanel::Details(_)));
        let outcome = match file_task {
            FileTask::Leave => return true,
            FileTask::Recover => Ok(self.recover(files, date)),
            FileTask::Load => self.load(files).map_err(Refusal::Failed),
            FileTask::Unlist => self
                .origin
                .path
                .iter()
                .try_for_each(|path| files.remove(path))
                .map_err(Refusal::Failed)
                .map(|()| {
                    (self.origin.path, self.origin.on_disk, self.is_unlisted, self.recovery.1) =
                        (None, None, true, None);
                    Some(Notice::report(
                        "Deleted from this browser",
                        "It is still open. Save to keep it after all.".to_owned(),
                    ))
                }),
            FileTask::Save { .. } => {
                self.origin.save(self.draft.file(), files).map(|()| Some(self.saved(is_browser)))
            }
            FileTask::SaveCopy => self
                .origin
                .save_copy(self.draft.file(), files)
                .map(|()| Some(self.saved(is_browser))),
        };
        let leaves = outcome.is_ok() && matches!(file_task, FileTask::Save { then_leave: true });
        match outcome {
            Ok(notice) => self.notice = notice,
            Err(Refusal::ChangedMeanwhile) => self.panel = Some(EditorPanel::Conflict),
            Err(Refusal::Failed(why)) => {
                let text = format!(
                    "{}. Your work is still open, and Track can export it.",
                    printable(&why)
                );
                self.notice = Some(Notice::refusal(
                    if let FileTask::Load = file_task { "Not loaded" } else { "Not saved" },
                    text,
                ));
            }
        }
        leaves
    }

    fn saved(&mut self, is_browser: bool) -> Notice {
        (self.is_unlisted, self.recovery.1) = (false, None);
        match is_browser {
            true => Notice::report(
                "Saved in this browser",
                "It is on the title screen. Track has a download.".to_owned(),
            ),
            false => Notice::report(
                "Saved",
                printable(&self.origin.path.clone().unwrap_or_default().to_string_lossy()),
            ),
        }
    }

    fn recover(&mut self, files: &dyn Files, date: u64) -> Option<Notice> {
        let wanted = Recovery::all(files).into_iter().filter(|(_, recovery)| {
            self.origin.path.is_none() || recovery.path == self.origin.path
        });
        let (place, (origin, file)) =
            wanted.filter_map(|(place, recovery)| Some((place, recovery.open().ok()?))).next()?;
        *self = EditorScreen::new(origin);
        self.draft.apply(&Edit::Replace(file.into()));
        // The work moves to a new recovery file if it can, since the editor that wrote the old one
        // may still be open.
        self.keep_unsaved_work(files, date, false);
        match self.recovery.0 {
            Some(_) => _ = files.remove(&place),
            None => self.recovery.0 = Some(place),
        }
        Some(Notice::lasting_caution(
            "Unsaved work is back",
            "This is where you left off. Undo goes back to the last save.".to_owned(),
        ))
    }

    /// Loads the file from storage as one more edit, which can be undone.
    fn load(&mut self, files: &dyn Files) -> Result<Option<Notice>, String> {
        let path = self.origin.path.clone().unwrap_or_default();
        let bytes = files.read(&path)?.ok_or("the file is no longer there")?;
        let document = Document::read(&bytes)
            .map_err(|problem| format!("the file has an error: {problem}"))?;
        self.cancel_gesture();
        self.draft.apply(&Edit::Replace(document.file.clone().into()));
        self.origin = Origin {
            path: Some(path),
            document: document.into(),
            on_disk: Some(fingerprint(&Ok(bytes))),
        };
        self.recovery.1 = None;
        Ok(Some(Notice::report(
            "The file has changed",
            "This is the new version. Undo goes back.".to_owned(),
        )))
    }

    /// Reloads the file if it has changed and there is no unsaved work. With unsaved work, it
    /// checks that the recovery file still exists.
    fn look_at_files(&mut self, files: &dyn Files) {
        let found =
            |path: &Option<PathBuf>| path.as_ref().and_then(|path| files.read(path).ok().flatten());
        if self.has_unsaved_work() {
            self.recovery.1.take_if(|_| found(&self.recovery.0).is_none());
        } else if let Some(version) = found(&self.origin.path).map(|bytes| fingerprint(&Ok(bytes)))
            && ![self.origin.on_disk, self.unreadable].contains(&Some(version))
            && !self.draft.is_trying()
        {
            self.notice = self.load(files).unwrap_or_else(|why| {
                self.unreadable = Some(version);
                Some(Notice::refusal("Not loaded: this is the last good version", printable(&why)))
            });
        }
    }

    fn keep_unsaved_work(&mut self, files: &dyn Files, date: u64, is_given_up: bool) {
        if self.draft.is_trying()
            || (self.recovery.1.replace(self.draft.revision()) == Some(self.draft.revision())
                && !is_given_up)
        {
            return;
        }
        if is_given_up || !self.has_unsaved_work() {
            // A failure to remove the recovery file is harmless: it is only offered again.
            self.recovery.0.take().map(|place| files.remove(&place));
            return;
        }
        let place = self.recovery.0.clone().map_or_else(|| Recovery::place(files, date), Ok);
        let kept = place.and_then(|place| {
            Recovery::of(&self.origin, self.draft.file()).keep(files, &place).map(|()| place)
        });
        let was_at_risk = std::mem::replace(&mut self.is_at_risk, kept.is_err());
        match kept {
            Ok(place) => self.recovery.0 = Some(place),
            Err(_) if was_at_risk => {}
            Err(why) => {
                self.notice = Some(Notice::lasting_caution(
                    "Unsaved work would not survive a crash",
                    printable(&why),
                ))
            }
        }
    }
}
