//! Unsaved work, kept in case the game is closed under the editor.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::unused;
use super::{DRAFTS, Files, Origin, StoreError, reread};
use crate::file_error::FileError;
use crate::track::TrackFile;

/// Unsaved work, kept in `drafts/` for recovery after a crash. Its keys may only be added to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    pub path: Option<PathBuf>,
    pub on_disk: Option<u64>,
    /// The track's text before the unsaved edits, and after them.
    pub before: String,
    pub track: String,
}

impl Recovery {
    pub fn of(origin: &Origin, file: &TrackFile) -> Recovery {
        // JSON cannot hold a path that is not Unicode; that work comes back as a new track.
        let path = origin.path.clone().filter(|path| path.to_str().is_some());
        Recovery {
            path,
            on_disk: origin.on_disk,
            before: origin.text_of(&origin.document.file),
            track: origin.text_of(file),
        }
    }

    /// The path of the recovery file for an editor that opened at `date`.
    pub fn place(files: &dyn Files, date: u64) -> Result<PathBuf, StoreError> {
        Ok(unused(files, &files.home()?.join(DRAFTS), &date.to_string())?)
    }

    pub fn keep(&self, files: &dyn Files, place: &Path) -> Result<(), StoreError> {
        let text =
            serde_json::to_string(self).map_err(|error| FileError::System(error.to_string()))?;
        Ok(files.write(place, &text)?)
    }

    /// Every recovery file with its path, latest first. An unreadable one is skipped, not deleted.
    pub fn all(files: &dyn Files) -> Vec<(PathBuf, Recovery)> {
        let places =
            files.home().and_then(|home| files.list(&home.join(DRAFTS))).unwrap_or_default();
        let read = |place: PathBuf| {
            Some((place.clone(), serde_json::from_slice(&files.read(&place).ok()??).ok()?))
        };
        places.into_iter().rev().filter_map(read).collect()
    }

    pub fn open(&self) -> Result<(Origin, TrackFile), StoreError> {
        let origin = Origin {
            path: self.path.clone(),
            document: reread(&self.before)?,
            on_disk: self.on_disk,
        };
        Ok((origin, reread(&self.track)?.file.clone()))
    }
}
