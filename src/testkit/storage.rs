//! Storage and files in memory, which can be made to fail.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::career::{BACKUP, Best, Career, MAIN, Record, Storage};
use crate::editor::store::Files;
use crate::file_error::FileError;
use crate::sim::{Model, PhysicsVersion};
use crate::track::TrackIds;

pub const VERSION_1: &str = include_str!("../../tests/saves/version-1.json");

/// Storage that can be made to fail.
#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    /// How many more writes succeed; `None` for all.
    pub writes_left: Cell<Option<u32>>,
    pub blocked: Cell<bool>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        if self.blocked.get() {
            Err(FileError::StorageBlocked)
        } else {
            Ok(self.files.borrow().get(name).cloned())
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(FileError::StorageFull)?));
        }
        self.files.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn lock(&self) -> Result<Box<dyn Any>, FileError> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}

impl Memory {
    pub fn holding(text: &str) -> Memory {
        let memory = Memory::default();
        [MAIN, BACKUP].into_iter().for_each(|name| memory.write(name, text.as_bytes()).unwrap());
        memory
    }

    pub fn damage(&self, bytes: &[u8]) {
        self.files.borrow_mut().insert(MAIN.to_owned(), bytes.to_vec());
    }

    pub fn keeps(&self, bytes: &[u8]) -> bool {
        self.files.borrow().values().any(|kept| kept == bytes)
    }
}

/// The ids of a track that has only this one.
pub fn ids(id: &str) -> TrackIds {
    TrackIds { content: id.to_owned(), spelt: id.to_owned(), layout: id.to_owned() }
}

/// A career with one lap record.
pub fn with_lap(track: &str, seconds: f64) -> Career {
    let lap = Best::of(seconds, Model::Classic);
    let record = Record {
        track: track.to_owned(),
        physics: PhysicsVersion::CURRENT,
        name: "A track".to_owned(),
        lap,
        race: None,
    };
    Career { records: vec![record], ..Career::default() }
}

/// The editor's files.
#[derive(Default)]
pub struct Disk {
    pub files: RefCell<BTreeMap<PathBuf, String>>,
    pub is_full: Cell<bool>,
}

impl Files for Disk {
    fn home(&self) -> Result<PathBuf, FileError> {
        Ok(PathBuf::new())
    }

    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.files.borrow().get(path).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), FileError> {
        if self.is_full.get() {
            return Err(FileError::System("the disk is full".to_owned()));
        }
        self.files.borrow_mut().insert(path.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), FileError> {
        self.files.borrow_mut().remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        Ok(self.files.borrow().keys().filter(|path| path.starts_with(folder)).cloned().collect())
    }
}
