//! Progress and tracks in the browser's local storage. `assets/web/storage.js` is the other half.

use std::any::Any;

use std::path::{Path, PathBuf};

use super::{read, read_text};
use crate::career::Storage;
use crate::editor::store::Files;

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

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        select(name);
        match host_storage_load() {
            0 => Ok(None),
            1 => Ok(Some(read(host_storage_read))),
            _ => Err(read_text(host_storage_read)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        select(name);
        // SAFETY: as in `select`.
        let stored = unsafe { host_storage_store(bytes.as_ptr(), bytes.len()) };
        if stored { Ok(()) } else { Err(read_text(host_storage_read)) }
    }

    /// Local storage has no lock. Should two tabs write in the same instant, each hears of the
    /// other's write and merges again.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> String {
        format!("The browser's {name}")
    }
}

impl Files for LocalStorage {
    fn home(&self) -> Result<PathBuf, String> {
        Ok(PathBuf::new())
    }

    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, String> {
        Storage::read(self, &path.to_string_lossy())
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), String> {
        Storage::write(self, &path.to_string_lossy(), text.as_bytes())
    }

    fn remove(&self, path: &Path) -> Result<(), String> {
        select(&path.to_string_lossy());
        if host_storage_remove() { Ok(()) } else { Err(read_text(host_storage_read)) }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        select(&format!("{}/", folder.display()));
        read_text(host_storage_list).lines().map(PathBuf::from).collect()
    }
}
