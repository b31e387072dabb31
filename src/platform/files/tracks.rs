//! The disk, as the editor saves to it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::read_up_to;
use super::saves::Folder;
use super::write::write_whole;
use crate::editor::store::Files;
use crate::track::MAX_FILE_BYTES;

fn about(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

impl Files for Folder {
    fn home(&self) -> Result<PathBuf, String> {
        self.path().map(Path::to_owned)
    }

    /// The size limit is generous, because a recovery file holds two escaped versions of a track.
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, String> {
        match read_up_to(path, 4 * MAX_FILE_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(about(path)),
        }
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), String> {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| write_whole(path, text.as_bytes()))
            .map_err(about(path))
    }

    fn remove(&self, path: &Path) -> Result<(), String> {
        fs::remove_file(path).map_err(about(path))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let items = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(items.map(|item| item.path()).filter(|path| path.is_file()));
        paths.sort();
        paths
    }
}
