//! Progress on the desktop: the folder that holds it.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::read_up_to;
use super::write::write_whole;
use crate::career::{MAX_BYTES, Storage};
use crate::file_error::FileError;

/// How long to wait for another copy of the game to finish saving.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// The folder that holds the saves; `None` if the system has no home folder.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub(super) fn path(&self) -> Result<&Path, FileError> {
        self.0.as_deref().ok_or(FileError::NoHome)
    }
}

fn system(error: io::Error) -> FileError {
    FileError::System(error.to_string())
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        let path = self.path()?.join(name);
        match read_up_to(&path, MAX_BYTES) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(_) if path.is_symlink() && !path.exists() => Err(FileError::BrokenLink),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(system(error)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        write_whole(&self.path()?.join(name), bytes).map_err(system)
    }

    /// The system lets go of the lock however the game ends, so none is ever left stale.
    fn lock(&self) -> Result<Box<dyn Any>, FileError> {
        let folder = self.path()?;
        fs::create_dir_all(folder).map_err(system)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join("progress.lock"))
            .map_err(system)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(FileError::Busy)
    }

    fn place(&self, name: &str) -> String {
        self.0.clone().unwrap_or_default().join(name).display().to_string()
    }
}
