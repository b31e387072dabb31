//! An export: the career, with the player's own tracks and drafts.

mod format;
mod restore;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use crate::career::Career;
use crate::editor::store::{DRAFTS, Files, TRACKS, file_name};
use crate::file_error::FileError;
use crate::sorting::Arrange;
use crate::track::MAX_FILE_BYTES;

pub use restore::Restored;

/// No more of a dropped file is read, so a larger export could not be imported.
pub const MAX_BYTES: usize = MAX_FILE_BYTES;
/// The most tracks and drafts together, which bounds the time that an import takes.
pub const MAX_FILES: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub career: Career,
    pub tracks: Vec<KeptFile>,
    pub drafts: Vec<KeptFile>,
    /// The files that [`gather`](Self::gather) could not take, which the player must be told of.
    pub left_out: Vec<LeftOut>,
}

/// A file exactly as it was, whatever it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LeftOut {
    /// It would take the export past [`MAX_BYTES`] or [`MAX_FILES`].
    NoRoom {
        name: String,
    },
    Unreadable {
        name: String,
        why: FileError,
    },
}

/// The career alone, for when the player's folders cannot be listed.
impl From<Career> for Backup {
    fn from(career: Career) -> Backup {
        Backup { career, ..Backup::default() }
    }
}

impl Backup {
    /// Takes every file of `tracks/` and `drafts/`. One that is unreadable or too large is named in
    /// `left_out`, so that it does not stop the rest from being exported.
    pub fn gather(career: &Career, files: &dyn Files) -> Result<Backup, FileError> {
        let mut backup = Backup::from(career.clone());
        let mut found = Vec::new();
        for folder in [TRACKS, DRAFTS] {
            for path in list(files, folder)?.1 {
                let name = file_name(&path);
                let shown = format!("{folder}/{name}");
                match files.read(&path) {
                    Ok(Some(bytes)) if bytes.len() > MAX_BYTES => {
                        backup.left_out.push(LeftOut::NoRoom { name: shown })
                    }
                    Ok(Some(bytes)) => found.push((folder, shown, KeptFile { name, bytes })),
                    // Another copy of the game has just removed it.
                    Ok(None) => {}
                    Err(why) => backup.left_out.push(LeftOut::Unreadable { name: shown, why }),
                }
            }
        }
        // The smallest go first, so that as few as possible are left out.
        found.arrange_by_key(|(_, _, file)| file.bytes.len());
        let mut size = backup.to_text().len();
        for (folder, shown, file) in found {
            let larger = size + file.size_in_export();
            if larger > MAX_BYTES || backup.file_count() == MAX_FILES {
                backup.left_out.push(LeftOut::NoRoom { name: shown });
            } else {
                size = larger;
                if folder == TRACKS { &mut backup.tracks } else { &mut backup.drafts }.push(file);
            }
        }
        backup.tracks.arrange_by(|a, b| a.name.cmp(&b.name));
        backup.drafts.arrange_by(|a, b| a.name.cmp(&b.name));
        Ok(backup)
    }

    pub fn file_count(&self) -> usize {
        self.tracks.len() + self.drafts.len()
    }

    /// Merges the careers, and keeps every version of every file. The result may be past the
    /// limits.
    pub fn merge(&mut self, newer: &Backup) {
        self.career.merge(&newer.career);
        for (ours, theirs) in [(&mut self.tracks, &newer.tracks), (&mut self.drafts, &newer.drafts)]
        {
            ours.retain(|old| theirs.iter().all(|new| new.bytes != old.bytes));
            // The newer files go first, so that an import gives them their own names.
            ours.splice(..0, theirs.iter().cloned());
        }
    }
}

/// The path of one of the player's folders, and those of the files in it.
fn list(files: &dyn Files, folder: &str) -> Result<(PathBuf, Vec<PathBuf>), FileError> {
    let folder = files.home()?.join(folder);
    let paths = files.list(&folder)?;
    Ok((folder, paths))
}
