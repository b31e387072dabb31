//! Saving a track without losing anyone's work: the author's comments, a change that another
//! program has made to the file, or edits that a crash would have taken.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::fingerprint;
use crate::file_error::FileError;
use crate::track::{Document, Problem, TrackFile};

/// A disk, or a browser's storage.
pub trait Files {
    /// The folder that holds `tracks` and `drafts`.
    fn home(&self) -> Result<PathBuf, FileError>;
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError>;
    /// Writes the whole file or nothing, and makes any folder that is missing.
    fn write(&self, path: &Path, text: &str) -> Result<(), FileError>;
    fn remove(&self, path: &Path) -> Result<(), FileError>;
    /// Like `write`, for a file that is not UTF-8. Storage that holds only text writes nothing,
    /// and returns `false`.
    fn write_bytes(&self, _path: &Path, _bytes: &[u8]) -> Result<bool, FileError> {
        Ok(false)
    }
    /// The files in `folder`, sorted by name. A missing folder has none.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError>;
}

pub const TRACKS: &str = "tracks";
pub const DRAFTS: &str = "drafts";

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

fn unused(files: &dyn Files, folder: &Path, stem: &str) -> Result<PathBuf, FileError> {
    let (mut path, mut number) = (folder.join(format!("{stem}.json")), 1);
    while files.read(&path)?.is_some() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.json"));
    }
    Ok(path)
}

/// A track's name, made safe to use in a file name on any system.
pub fn file_stem(name: &str) -> String {
    let name = name.to_lowercase();
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = String::from_iter(Vec::from_iter(words).join("-").chars().take(40));
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt", ""]
        .contains(&stem.trim_end_matches(|c: char| c.is_numeric()));
    // Windows reserves names such as `con` and `nul` for its devices.
    if is_device { format!("track-{stem}").trim_end_matches('-').to_owned() } else { stem }
}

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
