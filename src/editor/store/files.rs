//! The player's folders, and the names that files are given in them.

use std::path::{Path, PathBuf};

use crate::file_error::FileError;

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

pub(super) fn unused(files: &dyn Files, folder: &Path, stem: &str) -> Result<PathBuf, FileError> {
    let (mut path, mut number) = (folder.join(format!("{stem}.json")), 1);
    while files.read(&path)?.is_some() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.json"));
    }
    Ok(path)
}

/// The last part of a path, as a player would read it.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A track's name, made safe to use in a file name on any system.
pub fn file_stem(name: &str) -> String {
    let name = name.to_lowercase();
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = String::from_iter(Vec::from_iter(words).join("-").chars().take(40));
    let needs_prefix = is_device_name(&stem) || stem.chars().all(char::is_numeric);
    if needs_prefix { format!("track-{stem}").trim_end_matches('-').to_owned() } else { stem }
}

/// Windows reserves names such as `con` and `lpt1` for its devices. `name` is in lower case.
pub fn is_device_name(name: &str) -> bool {
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&name.trim_end_matches(char::is_numeric))
}
