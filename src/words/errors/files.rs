//! The text of errors in reading and writing files.

use std::path::Path;

use super::explanation::Explanation;
use crate::career::Career;
use crate::file_error::FileError;
use crate::track::builtin;
use crate::words::{Text, text};

impl From<&FileError> for Text {
    fn from(error: &FileError) -> Text {
        explain(error).whole()
    }
}

pub(super) fn explain(error: &FileError) -> Explanation {
    Explanation { cause: cause(error), remedy: remedy(error) }
}

fn cause(error: &FileError) -> Text {
    match error {
        FileError::NoHome => text!("file-no-home"),
        FileError::Missing
        | FileError::MissingExtension(_)
        | FileError::MissingTrackFile
        | FileError::UnknownTrack => text!("file-missing"),
        FileError::System(cause) => Text::user(cause),
        FileError::ReadOnly => text!("file-read-only"),
        FileError::At(path, error) => text!("file-at", path = name(path), cause = cause(error)),
        FileError::FolderForTrack => text!("file-folder-for-track"),
        FileError::UnreadableFile(cause) => text!("file-unreadable", cause = Text::user(cause)),
        FileError::UnreadableFolder(cause) => {
            text!("file-unreadable-folder", cause = Text::user(cause))
        }
        FileError::UnreadableInBrowser => text!("file-unreadable-in-browser"),
        FileError::TooManyTracks { count, .. } => text!("file-too-many-tracks", count = *count),
        FileError::NewerLink => text!("file-newer-link"),
        FileError::RunForTrack => text!("file-run-for-track"),
        FileError::BrokenLink => text!("save-broken-link"),
        FileError::Busy => text!("save-busy"),
        FileError::StorageFull => text!("save-storage-full"),
        FileError::StorageBlocked => text!("save-storage-blocked"),
        FileError::NoExportFolder => text!("save-no-export-folder"),
        FileError::NoExport => {
            text!("save-no-export", name = Text::figure(format!("{}.json", Career::EXPORT_STEM)))
        }
    }
}

fn remedy(error: &FileError) -> Option<Text> {
    Some(match error {
        FileError::NoHome => text!("file-no-home-remedy"),
        FileError::At(_, error) => remedy(error)?,
        FileError::MissingExtension(path) => {
            text!("file-missing-extension-remedy", path = name(path))
        }
        FileError::MissingTrackFile => text!("file-missing-track-remedy"),
        FileError::UnknownTrack => {
            text!("file-unknown-track-remedy", stems = Text::figure(builtin::stems()))
        }
        FileError::FolderForTrack => text!("file-folder-for-track-remedy"),
        FileError::UnreadableInBrowser => text!("file-unreadable-in-browser-remedy"),
        FileError::TooManyTracks { limit, .. } => {
            text!("file-too-many-tracks-remedy", limit = *limit)
        }
        FileError::NewerLink => text!("file-newer-link-remedy"),
        _ => return None,
    })
}

fn name(path: &Path) -> Text {
    Text::user(&path.to_string_lossy())
}
