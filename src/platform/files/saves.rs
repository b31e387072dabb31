//! Progress on the desktop: the folder that holds it.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::read_up_to;
use super::write::write_whole;
use crate::career::{MAX_BYTES, Storage};

/// How long to wait for another copy of the game to finish saving.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// The folder that holds the saves; `None` if the system has no home folder.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub(super) fn path(&self) -> Result<&Path, String> {
        self.0.as_deref().ok_or_else(|| "there is no home folder; set WONKY_WHEEL_HOME".to_owned())
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path()?.join(name);
        match read_up_to(&path, MAX_BYTES) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if path.is_symlink() => {
                Err(format!("it is a link that leads nowhere ({error})"))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        write_whole(&self.path()?.join(name), bytes).map_err(|error| error.to_string())
    }

    /// The system lets go of the lock however the game ends, so none is ever left stale.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        let folder = self.path()?;
        let cannot = |error: io::Error| format!("{} cannot be written: {error}", folder.display());
        fs::create_dir_all(folder).map_err(cannot)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join("progress.lock"))
            .map_err(cannot)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err("another copy of the game is saving, and has not finished".to_owned())
    }

    fn place(&self, name: &str) -> String {
        self.0.clone().unwrap_or_default().join(name).display().to_string()
    }
}
