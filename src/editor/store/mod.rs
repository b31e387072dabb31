//! Saving a track without losing anyone's work: the author's comments, a change that another
//! program has made to the file, or edits that a crash would have taken.

mod files;
mod recovery;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use files::{DRAFTS, Files, TRACKS, file_name, file_stem, is_device_name};
pub use recovery::Recovery;

use crate::check::fingerprint;
use crate::file_error::FileError;
use crate::track::{Document, Problem, TrackFile};
use files::unused;

/// Where a draft came from, and where it is saved.
#[derive(Clone)]
pub struct Origin {
    /// `None` until a new track or a copy is first saved.
    pub path: Option<PathBuf>,
    /// The track as it was last opened or saved.
    pub document: Arc<Document>,
    /// The fingerprint of the file at `path` at that time; `None` if there was no file.
    pub on_disk: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    File(FileError),
    /// The text does not read as a track.
    Problem(Box<Problem>),
}

impl From<FileError> for StoreError {
    fn from(error: FileError) -> StoreError {
        StoreError::File(error)
    }
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    ChangedMeanwhile,
    Failed(StoreError),
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Refusal {
        Refusal::Failed(error.into())
    }
}

impl Origin {
    /// The origin of a track that has no file yet. A copy keeps the comments of `copy_of`.
    pub fn unsaved(
        file: &TrackFile,
        copy_of: Option<&Document>,
        path: Option<PathBuf>,
    ) -> Result<Origin, StoreError> {
        Ok(Origin { path, document: reread(&file.to_text(copy_of))?, on_disk: None })
    }

    pub fn text_of(&self, file: &TrackFile) -> String {
        file.to_text(Some(&self.document))
    }

    /// Saves the track. If nothing has changed, nothing is written, so the file keeps its layout.
    pub fn save(&mut self, file: &TrackFile, files: &dyn Files) -> Result<(), Refusal> {
        let path = match &self.path {
            Some(path) => path.clone(),
            None => unused(files, &files.home()?.join(TRACKS), &file_stem(&file.name))?,
        };
        match files.read(&path)?.map(|bytes| fingerprint(&Ok(bytes))) {
            Some(found) if Some(found) != self.on_disk => return Err(Refusal::ChangedMeanwhile),
            Some(_) if *file == self.document.file => return Ok(()),
            _ => {}
        }
        let text = self.text_of(file);
        let document = reread(&text).map_err(Refusal::Failed)?;
        files.write(&path, &text)?;
        *self = Origin {
            path: Some(path),
            document,
            on_disk: Some(fingerprint(&Ok(text.into_bytes()))),
        };
        Ok(())
    }

    /// Saves under a new name in the same folder. Later saves go to the new file.
    pub fn save_copy(&mut self, file: &TrackFile, files: &dyn Files) -> Result<(), Refusal> {
        let beside = |path: &Path| {
            unused(
                files,
                path.parent().unwrap_or(path),
                &path.file_stem().unwrap_or_default().to_string_lossy(),
            )
        };
        let path = self.path.as_deref().map(beside).transpose()?;
        let mut copy = Origin { path, on_disk: None, ..self.clone() };
        copy.save(file, files).map(|()| *self = copy)
    }
}

/// Parses text before it is saved, so that nothing is written that cannot be read back.
fn reread(text: &str) -> Result<Arc<Document>, StoreError> {
    let read = Document::read(text.as_bytes());
    read.map(Arc::new).map_err(|mut problems| StoreError::Problem(problems.remove(0).into()))
}
