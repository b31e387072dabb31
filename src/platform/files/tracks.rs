//! The disk, as the editor saves to it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::read_up_to;
use super::saves::Folder;
use super::write::{file_error, write_whole};
use crate::editor::store::Files;
use crate::file_error::FileError;
use crate::track::MAX_FILE_BYTES;

fn about(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::At(path.to_owned(), file_error(error).into())
}

/// The files in `folder`, sorted by name. A missing folder has none.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let items = match fs::read_dir(folder) {
        Ok(items) => items.flatten(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(FileError::UnreadableFolder(error.to_string())),
    };
    let mut paths = Vec::from_iter(items.map(|item| item.path()).filter(|path| path.is_file()));
    paths.sort();
    Ok(paths)
}

impl Files for Folder {
    fn home(&self) -> Result<PathBuf, FileError> {
        self.0.clone().ok_or(FileError::NoHome)
    }

    fn write_bytes(&self, path: &Path, bytes: &[u8]) -> Result<bool, FileError> {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| write_whole(path, bytes)).map(|()| true).map_err(about(path))
    }

    /// The size limit is generous, because a recovery file holds two escaped versions of a track.
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        match read_up_to(path, 4 * MAX_FILE_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(about(path)),
        }
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), FileError> {
        self.write_bytes(path, text.as_bytes()).map(drop)
    }

    fn remove(&self, path: &Path) -> Result<(), FileError> {
        fs::remove_file(path).map_err(about(path))
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        files_in(folder)
    }
}
