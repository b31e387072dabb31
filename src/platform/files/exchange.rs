//! The folder where file dialogs open, and which Export and Import use when there is no dialog.

use std::fs;
use std::path::{Path, PathBuf};

use super::read_up_to;
use super::write::write_new;
use crate::backup::MAX_BYTES;
use crate::career::Career;
use crate::editor::store::file_name;
use crate::file_error::FileError;

/// The same name that a browser gives the download, so that Import finds those files too.
const EXPORT_STEM: &str = Career::EXPORT_STEM;

/// Where exports go and imports come from.
pub struct Exchange {
    /// The folders to try, in order of preference.
    folders: Vec<PathBuf>,
    /// The files exported in this session. Import skips them, since they are only backups.
    own_exports: Vec<PathBuf>,
}

impl Exchange {
    /// Uses the downloads folder, or before it `WONKY_WHEEL_HOME` if that is set.
    pub fn usual() -> Exchange {
        let downloads = directories::UserDirs::new()
            .map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned());
        Exchange::in_folders(super::chosen_home().into_iter().chain(downloads).collect())
    }

    pub fn in_folders(folders: Vec<PathBuf>) -> Exchange {
        Exchange { folders, own_exports: Vec::new() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folders.first().map(PathBuf::as_path)
    }

    /// Writes a new file, never over an earlier export, and says where.
    pub fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, FileError> {
        let mut failure = FileError::NoExportFolder;
        for folder in &self.folders {
            match fs::create_dir_all(folder).and_then(|()| write_new(folder, name, bytes)) {
                Ok(path) => return Ok(self.own_exports.push_mut(path).display().to_string()),
                Err(error) => {
                    failure = FileError::System(format!("{}: {error}", folder.join(name).display()))
                }
            }
        }
        Err(failure)
    }

    /// The path and contents of the newest export that this session did not write.
    pub fn import(&self) -> (String, Result<Vec<u8>, FileError>) {
        let folder = self.folders.first().cloned().unwrap_or_default();
        let paths = fs::read_dir(&folder).into_iter().flatten().flatten().map(|item| item.path());
        let is_export = |path: &PathBuf| {
            file_name(path).starts_with(EXPORT_STEM) && file_name(path).ends_with(".json")
        };
        let exports = paths.filter(|path| is_export(path) && !self.own_exports.contains(path));
        match exports.max_by_key(|path| path.metadata().and_then(|about| about.modified()).ok()) {
            Some(path) => (path.display().to_string(), read_export(&path)),
            None => (folder.display().to_string(), Err(FileError::NoExport)),
        }
    }
}

pub fn read_export(path: &Path) -> Result<Vec<u8>, FileError> {
    read_up_to(path, MAX_BYTES).map_err(|error| FileError::System(error.to_string()))
}
