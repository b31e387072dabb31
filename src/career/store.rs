//! Keeping a career in storage that may be full, read-only, damaged, or shared with another copy.
//!
//! Nothing is ever written over unless it has been read, and either merged in or kept aside.

use std::any::Any;

use super::{Career, MAX_BYTES, Outcome, Repair, SaveFailure, Unusable};
use crate::file_error::FileError;
use crate::track::fingerprint;

pub const MAIN: &str = "progress.json";
/// Written after the main file, with the same contents.
pub const BACKUP: &str = "progress.backup.json";

/// A folder, or a browser's storage.
pub trait Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError>;
    /// Writes the whole file or nothing, whatever goes wrong.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError>;
    /// Keeps other copies of the game from writing until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, FileError>;
    /// The file's path, or its key in a browser's storage.
    fn place(&self, name: &str) -> String;
}

#[derive(Debug, Default)]
pub struct Synced {
    /// All that could be read, with the changes merged in.
    pub career: Career,
    /// What was found damaged, and what was done about it.
    pub repair: Option<Repair>,
    /// Why the changes are not in storage, or why it could not be read.
    pub failure: Option<SaveFailure>,
}

enum Found {
    Nothing,
    Valid(Career),
    Damaged { bytes: Vec<u8>, why: Unusable },
    Untouchable(SaveFailure),
}

/// Merges `changes` into storage; without any, it only reads, and repairs.
pub fn sync(storage: &dyn Storage, changes: Option<&Career>) -> Synced {
    let mut synced = Synced::default();
    // Reading needs no lock, so a read-only folder can still be read.
    let look = || [MAIN, BACKUP].map(|name| find(storage, name));
    let lock = match (changes, look()) {
        (None, found @ ([Found::Valid(_), _] | [Found::Nothing, Found::Nothing])) => {
            return Synced { career: merged(&found), ..synced };
        }
        _ => storage
            .lock()
            .map_err(|why| SaveFailure::Unwritable { place: storage.place(MAIN), why }),
    };
    let found = look();
    synced.career = merged(&found);
    changes.inspect(|changes| synced.career.merge(changes));
    synced.failure = lock.and_then(|_held| replace(storage, &found, &mut synced)).err();
    synced
}

/// Merges the backup and the main file. The backup may hold more, if the main file has been
/// replaced by hand or by a syncing tool.
fn merged(found: &[Found; 2]) -> Career {
    let mut career = Career::default();
    for found in found.iter().rev() {
        if let Found::Valid(part) = found {
            career.merge(part);
        }
    }
    career
}

fn find(storage: &dyn Storage, name: &str) -> Found {
    match storage.read(name) {
        Ok(None) => Found::Nothing,
        Err(why) => Found::Untouchable(SaveFailure::Unreadable { place: storage.place(name), why }),
        Ok(Some(bytes)) => match Career::from_bytes(&bytes) {
            Ok(career) => Found::Valid(career),
            Err(why) if why.is_foreign() => {
                Found::Untouchable(SaveFailure::LeftAlone { place: storage.place(name), why })
            }
            Err(why) => Found::Damaged { bytes, why },
        },
    }
}

fn replace(
    storage: &dyn Storage,
    found: &[Found; 2],
    synced: &mut Synced,
) -> Result<(), SaveFailure> {
    let write = |name: &str, bytes: &[u8]| {
        storage
            .write(name, bytes)
            .map_err(|why| SaveFailure::Unwritable { place: storage.place(name), why })
    };
    let text = synced.career.to_text();
    match found {
        [Found::Untouchable(why), _]
        | [Found::Nothing | Found::Damaged { .. }, Found::Untouchable(why)] => {
            return Err(why.clone());
        }
        // Nothing is written if nothing has changed. Each browser tab merges whenever another
        // writes, so they would otherwise never stop.
        [Found::Valid(main), Found::Valid(backup)] if *main == synced.career && backup == main => {
            return Ok(());
        }
        _ if text.len() > MAX_BYTES => return Err(SaveFailure::TooLarge),
        _ => {}
    }

    let outcome = match found {
        [Found::Valid(_), _] => Outcome::Unharmed,
        [_, Found::Valid(_)] => Outcome::Restored,
        _ => Outcome::StartedAfresh,
    };
    if let [Found::Nothing, Found::Valid(_)] = found {
        synced.repair = Some(Repair::Missing { place: storage.place(MAIN) });
    }
    for (name, found) in [MAIN, BACKUP].into_iter().zip(found) {
        if let Found::Damaged { bytes, why } = found {
            let aside = format!("progress.damaged-{:08x}.json", fingerprint(bytes) as u32);
            write(&aside, bytes)?;
            let (place, why) = (storage.place(name), why.clone());
            synced.repair.get_or_insert(Repair::Damaged { place, why, aside, outcome });
        }
    }
    write(MAIN, text.as_bytes())?;
    if !matches!(found[1], Found::Untouchable(_)) {
        // A failure is ignored: the main file is saved, an older backup is still good, and the next
        // save tries again.
        let _ = write(BACKUP, text.as_bytes());
    }
    Ok(())
}
