//! Writing files so that a failure, a kill or another copy of the game loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::file_error::FileError;
use crate::words::english;

/// The start of a temporary file's name. The rest is random, so that it never clashes.
const TEMPORARY_PREFIX: &str = ".wonky-wheel-";

/// The game's own refusal, carried in an `io::Error`, which the command line prints.
#[derive(Debug, thiserror::Error)]
#[error("{}", english(&FileError::ReadOnly))]
struct ReadOnly;

/// Tells the game's own refusal, which can be translated, from the system's errors.
pub fn file_error(error: io::Error) -> FileError {
    match error.downcast::<ReadOnly>() {
        Ok(ReadOnly) => FileError::ReadOnly,
        Err(error) => FileError::System(error.to_string()),
    }
}

/// A file that is about to be replaced, and an empty temporary file beside it.
pub struct PendingWrite {
    target: PathBuf,
    file: NamedTempFile,
}

impl PendingWrite {
    /// Fails if the file could not be replaced.
    pub fn of(path: &Path) -> io::Result<PendingWrite> {
        // A symbolic link, as to a synced folder, is followed so that it stays a link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let permissions = fs::metadata(&target).map(|about| about.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, ReadOnly));
        }
        let folder = target.parent().unwrap_or(&target);
        // Unlike `tempfile_in`, this gives a new file the usual permissions.
        let file = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // A failure is ignored, because some file systems have no permissions.
        let _ = permissions.map(|permissions| file.as_file().set_permissions(permissions));
        Ok(PendingWrite { target, file })
    }

    fn commit(self, bytes: &[u8]) -> io::Result<()> {
        let (mut file, path) = self.file.into_parts();
        file.write_all(bytes)?;
        file.sync_all()?;
        // Unlike `persist`, this replaces a file that is open and locked on Windows too.
        fs::rename(&path, &self.target)
    }
}

/// Replaces a file atomically: even after a failure, it has either its old contents or its new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    PendingWrite::of(path)?.commit(bytes)
}

/// Writes `name` in `folder`, with a number added if it is taken, and returns the path.
pub fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let (mut path, mut number) = (folder.join(name), 1);
    // Making the file claims its name, even against another copy of the game.
    while let Err(error) = File::create_new(&path) {
        if error.kind() != io::ErrorKind::AlreadyExists {
            return Err(error);
        }
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    write_whole(&path, bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

/// Replaces a file with what `change` makes of its first `limit + 1` bytes. A missing file counts
/// as empty. The file is locked meanwhile, so that no other process's update is lost.
pub fn update(
    path: &Path,
    limit: usize,
    change: impl FnOnce(&[u8]) -> io::Result<Vec<u8>>,
) -> io::Result<()> {
    let is_new = !path.exists();
    let locked = loop {
        let file = File::options().read(true).append(true).create(true).open(path)?;
        // Some network drives have no locks, and writing without one beats not writing.
        let _ = file.lock();
        let handle = Handle::from_file(file)?;
        // Whoever held the lock may have put another file in this one's place.
        if Handle::from_path(path).is_ok_and(|now| now == handle) {
            break handle;
        }
    };
    let mut old = Vec::new();
    locked.as_file().take(limit as u64 + 1).read_to_end(&mut old)?;
    let written = change(&old).and_then(|new| write_whole(path, &new));
    if written.is_err() && is_new && old.is_empty() {
        let _ = fs::remove_file(path);
    }
    written
}
