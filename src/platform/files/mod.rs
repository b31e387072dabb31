//! Files on the desktop: where they are kept, and reading tracks.

pub mod exchange;
pub mod saves;
mod tracks;
pub mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::app::Delivery;
use crate::check::Contents;
use crate::context::Entry;
use crate::editor::store::file_name;
use crate::file_error::FileError;
use crate::track::MAX_FILE_BYTES;

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("WONKY_WHEEL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

/// Where progress is saved.
pub fn home() -> Option<PathBuf> {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("wonky-wheel"));
    std::path::absolute(chosen_home().or_else(usual)?).ok()
}

pub fn dropped(path: &Path) -> Delivery {
    Delivery::of_file(file_name(path), watchable(path), read(path))
}

/// A pipe cannot be read twice, so it is not watched.
fn watchable(path: &Path) -> Option<PathBuf> {
    path.is_file().then(|| path.to_owned())
}

pub fn open(path: &Path, label: String) -> Entry {
    Entry::new(label, watchable(path), &read(path))
}

/// Reads at most `limit + 1` bytes, which is enough to tell that a file is too large.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read(path: &Path) -> Contents {
    match read_up_to(path, MAX_FILE_BYTES) {
        Ok(bytes) => Ok(bytes),
        Err(_) if path.is_dir() => Err(FileError::FolderForTrack),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(missing(path)),
        Err(error) => Err(FileError::UnreadableFile(error.to_string())),
    }
}

fn missing(path: &Path) -> FileError {
    let with_extension = path.with_added_extension("json");
    match path.extension() {
        _ if with_extension.is_file() => FileError::MissingExtension(with_extension),
        Some(_) => FileError::MissingTrackFile,
        None => FileError::UnknownTrack,
    }
}
