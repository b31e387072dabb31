//! Opening, saving and leaving, and following the file when something else changes it.

use std::path::{Path, PathBuf};

use super::{Choice, Editor};
use crate::check::fingerprint;
use crate::context::{Context, Entry, Notice};
use crate::editor::store::{Origin, Recovery, Refusal};
use crate::editor::{Edit, starter};
use crate::file_error::FileError;
use crate::screens::question::Question;
use crate::screens::{Change, push};
use crate::track::limits::MAX_NAME_CHARS;
use crate::track::{Document, TrackFile};
use crate::words::{Text, english, text};

/// Seconds between checks for outside changes to the file, and between retries at writing the
/// recovery file.
const LOOK_INTERVAL: f32 = 0.5;

fn refuse(why: impl Into<Text>, context: &mut Context) {
    context.notice = Some(Notice::bad(text!("editor-cannot-edit")).saying(why));
}

impl Editor {
    /// A new track from the starter loop, to be saved at `path` or else in the user's folder.
    pub fn fresh(path: Option<PathBuf>, context: &mut Context) -> Option<Editor> {
        let origin = Origin::unsaved(&starter(), None, path);
        Editor::recovering(origin.map_err(|why| refuse(&why, context)).ok()?, context)
    }

    pub fn on_file(entry: &Entry, context: &mut Context) -> Option<Editor> {
        context.note_aliases(entry);
        let (document, on_disk) =
            (entry.inspection.document.clone()?, entry.inspection.fingerprint);
        let origin = Origin { path: entry.path.clone(), document, on_disk: Some(on_disk) };
        Editor::recovering(origin, context)
    }

    pub fn on_copy(entry: &Entry, context: &mut Context) -> Option<Editor> {
        let document = entry.inspection.document.as_ref()?;
        let name = String::from_iter(document.file.name.trim().chars().take(MAX_NAME_CHARS - 5));
        let name = match entry.recipe {
            Some(_) => name,
            None => english(text!("editor-copy-name", name = Text::user(&name))),
        };
        // A copy drops the medals, which edits would invalidate, and the schema's path, which may
        // be wrong in the new folder.
        let copy = TrackFile { schema: None, medals: None, name, ..document.file.clone() };
        let origin = Origin::unsaved(&copy, Some(document), None);
        origin.map(Editor::new).map_err(|why| refuse(&why, context)).ok()
    }

    /// Opens `origin`, with any unsaved work that was left on the same file.
    fn recovering(origin: Origin, context: &mut Context) -> Option<Editor> {
        let mut drafts = Recovery::all(&*context.files).into_iter();
        let left = drafts.find(|(_, draft)| origin.path.is_some() && draft.path == origin.path);
        let recovered = left.and_then(|(place, draft)| Editor::recovered(&place, &draft, context));
        Some(recovered.unwrap_or_else(|| Editor::new(origin)))
    }

    pub fn recovered(place: &Path, recovery: &Recovery, context: &mut Context) -> Option<Editor> {
        let (origin, file) = recovery.open().map_err(|why| refuse(&why, context)).ok()?;
        let mut editor = Editor::new(origin);
        editor.draft.apply(&Edit::Replace(file.into()));
        // The work moves to a new recovery file if it can, since the editor that wrote the old one
        // may still be open.
        editor.keep_unsaved_work(context);
        match editor.recovery.path {
            Some(_) => _ = context.files.remove(place),
            None => editor.recovery.path = Some(place.to_owned()),
        }
        let notice = Notice::warning(text!("editor-recovered"));
        context.notice = Some(notice.saying(text!("editor-recovered-advice")));
        Some(editor)
    }

    pub(super) fn save(&mut self, how: Choice, context: &mut Context) -> Option<Change> {
        let (file, files) = (self.draft.file(), &*context.files);
        let outcome = match how {
            Choice::SaveCopy => self.origin.save_copy(file, files),
            _ => self.origin.save(file, files),
        };
        match outcome {
            Ok(()) => {
                self.recovery.revision = None;
                context.ask_to_keep_storage();
                let path = self.origin.path.clone().unwrap_or_default();
                context.notice = Some(match context.launch.is_browser {
                    true => Notice::good(text!("editor-saved-in-browser"))
                        .saying(text!("editor-saved-where")),
                    false => Notice::good(text!("editor-saved"))
                        .saying(Text::user(&path.to_string_lossy())),
                });
                if how == Choice::SaveAndLeave { self.leave(context) } else { None }
            }
            Err(Refusal::ChangedMeanwhile) => {
                let (title, body) = (text!("editor-changed"), text!("editor-conflict-body"));
                let question = Question::new(title, body, text!("editor-keep-editing"))
                    .or(Choice::SaveCopy, text!("editor-save-copy"))
                    .or(Choice::LoadFile, text!("editor-load"));
                push(question)
            }
            Err(Refusal::Failed(why)) => {
                let body = text!("editor-not-saved-why", why = Text::from(&why));
                context.notice = Some(Notice::bad(text!("editor-not-saved")).saying(body));
                None
            }
        }
    }

    pub(super) fn leave(&mut self, context: &mut Context) -> Option<Change> {
        self.drop_recovery(context);
        if let (Some(path), Some(_)) = (&self.origin.path, self.origin.on_disk) {
            context.library.add_opened(&Entry::at(path.clone(), &*context.files));
            context.library.refresh(&*context.files);
        }
        Some(Change::Pop)
    }

    /// Loads the file from storage as one more edit, which can be undone.
    pub(super) fn load(&mut self, context: &mut Context) {
        let read = context.files.read(&self.origin.path.clone().unwrap_or_default());
        let bytes = read.and_then(|bytes| bytes.ok_or(FileError::Missing));
        let version = fingerprint(&bytes);
        let document = bytes
            .map_err(|why| Text::from(&why))
            .and_then(|bytes| Document::read(&bytes).map_err(|problems| Text::from(&problems[0])));
        context.notice = Some(match document {
            Ok(document) => {
                self.cancel_gesture();
                self.draft.apply(&Edit::Replace(document.file.clone().into()));
                (self.origin.document, self.origin.on_disk) = (document.into(), Some(version));
                self.recovery.revision = None;
                Notice::good(text!("editor-changed")).saying(text!("editor-loaded"))
            }
            Err(why) => {
                self.unreadable = Some(version);
                Notice::bad(text!("editor-not-loaded")).saying(why)
            }
        });
    }

    /// Reloads the file if it has changed and there is no unsaved work. With unsaved work, it
    /// checks that the recovery file still exists.
    pub(super) fn watch_files(&mut self, seconds: f32, context: &mut Context) {
        self.seconds_to_look -= seconds;
        if self.seconds_to_look >= 0.0 {
            return;
        }
        self.seconds_to_look = LOOK_INTERVAL;
        let found = |path: &Option<PathBuf>| context.files.read(path.as_ref()?).ok().flatten();
        if self.has_unsaved_work() {
            self.recovery.revision.take_if(|_| found(&self.recovery.path).is_none());
        } else if let Some(version) = found(&self.origin.path).map(|bytes| fingerprint(&Ok(bytes)))
            && ![self.origin.on_disk, self.unreadable].contains(&Some(version))
            && !self.draft.is_trying()
        {
            self.load(context);
        }
    }
}
