//! The recovery file, which holds unsaved work in case the editor is closed under it.

use std::path::PathBuf;

use super::Editor;
use crate::context::{Context, Notice};
use crate::editor::store::{Recovery, StoreError};
use crate::words::text;

#[derive(Default)]
pub struct RecoveryFile {
    pub path: Option<PathBuf>,
    /// The draft's revision when the file was last updated. `None` has it updated again.
    pub revision: Option<u64>,
    /// Whether writing it has failed and the author has been told.
    has_failed: bool,
}

impl Editor {
    pub(super) fn keep_unsaved_work(&mut self, context: &mut Context) {
        let revision = self.draft.revision();
        if self.draft.is_trying() || self.recovery.revision.replace(revision) == Some(revision) {
            return;
        }
        if !self.has_unsaved_work() {
            return self.drop_recovery(context);
        }
        let files = &*context.files;
        let place =
            self.recovery.path.clone().map_or_else(|| Recovery::place(files, context.date), Ok);
        let kept: Result<PathBuf, StoreError> = place.and_then(|place| {
            Recovery::of(&self.origin, self.draft.file()).keep(files, &place).map(|()| place)
        });
        let had_failed = std::mem::replace(&mut self.recovery.has_failed, kept.is_err());
        match kept {
            Ok(place) => self.recovery.path = Some(place),
            Err(_) if had_failed => {}
            Err(why) => {
                context.notice = Some(Notice::warning(text!("editor-at-risk")).saying(&why))
            }
        }
    }

    pub(super) fn drop_recovery(&mut self, context: &Context) {
        // A failure to remove the file is harmless: it is only offered again.
        self.recovery.path.take().map(|place| context.files.remove(&place));
    }
}
