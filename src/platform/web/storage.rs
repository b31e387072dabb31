//! Progress and tracks in the browser's local storage. `assets/web/storage.js` is the other half.

use std::any::Any;
use std::path::{Path, PathBuf};

use super::{read, read_text};
use crate::career::Storage;
use crate::editor::store::Files;
use crate::file_error::FileError;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Selects the item for the next load or store.
    fn host_storage_select(name: *const u8, length: usize);
    /// 1 if the item is there, 0 if it is not, and -1 on failure.
    safe fn host_storage_load() -> i32;
    fn host_storage_store(text: *const u8, length: usize) -> bool;
    safe fn host_storage_remove() -> bool;
    /// The names that start with the selected one, a line each.
    fn host_storage_list(buffer: *mut u8, capacity: usize) -> usize;
    /// The item that was loaded, or the cause of the last failure.
    fn host_storage_read(buffer: *mut u8, capacity: usize) -> usize;
}

pub struct LocalStorage;

fn select(name: &str) {
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_storage_select(name.as_ptr(), name.len()) };
}

fn last_failure() -> FileError {
    match read_text(host_storage_read).as_str() {
        "full" => FileError::StorageFull,
        _ => FileError::StorageBlocked,
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        select(name);
        match host_storage_load() {
            0 => Ok(None),
            1 => Ok(Some(read(host_storage_read))),
            _ => Err(last_failure()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        select(name);
        // SAFETY: as in `select`.
        let stored = unsafe { host_storage_store(bytes.as_ptr(), bytes.len()) };
        if stored { Ok(()) } else { Err(last_failure()) }
    }

    /// Local storage has no lock. Should two tabs write in the same instant, each hears of the
    /// other's write and merges again.
    fn lock(&self) -> Result<Box<dyn Any>, FileError> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> String {
        format!("wonky-wheel/{name}")
    }
}

impl Files for LocalStorage {
    fn home(&self) -> Result<PathBuf, FileError> {
        Ok(PathBuf::new())
    }

    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        Storage::read(self, &path.to_string_lossy())
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), FileError> {
        Storage::write(self, &path.to_string_lossy(), text.as_bytes())
    }

    fn remove(&self, path: &Path) -> Result<(), FileError> {
        select(&path.to_string_lossy());
        if host_storage_remove() { Ok(()) } else { Err(last_failure()) }
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        select(&format!("{}/", folder.display()));
        Ok(read_text(host_storage_list).lines().map(PathBuf::from).collect())
    }
}
