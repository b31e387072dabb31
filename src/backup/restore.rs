//! Putting a backup's tracks and drafts among the player's own, without touching any of those.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Backup, KeptFile, list};
use crate::editor::store::{DRAFTS, Files, Recovery, TRACKS, file_name, is_device_name};
use crate::file_error::FileError;
use crate::sorting::gathered;
use crate::track::decode_text;

/// A name's stem and its extension are cut to these many bytes. Most systems allow 255 in all.
const STEM_BYTES: usize = 200;
const EXTENSION_BYTES: usize = 20;
/// After this many names that cannot be looked at, the fault is taken to be the folder's.
const MAX_UNREADABLE_NAMES: u32 = 20;

/// What an import did with the files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    /// How many of each were added.
    pub tracks: usize,
    pub drafts: usize,
    pub already_here: usize,
    /// Each track that could not keep its name, and the name that it has now.
    pub renamed: Vec<(String, String)>,
    /// The files that became UTF-8, because the storage holds only text.
    pub converted: Vec<String>,
}

impl Backup {
    /// Adds the files that are not here yet. After a failure, another try adds only the rest.
    pub fn restore_files(&self, files: &dyn Files) -> Result<Restored, FileError> {
        let mut restored = Restored::default();
        restored.add(files, TRACKS, &self.tracks)?;
        restored.add(files, DRAFTS, &self.drafts)?;
        Ok(restored)
    }
}

impl Restored {
    fn add(&mut self, files: &dyn Files, folder: &str, kept: &[KeptFile]) -> Result<(), FileError> {
        if kept.is_empty() {
            return Ok(());
        }
        let is_draft = folder == DRAFTS;
        let prepared = |bytes: &[u8]| {
            is_draft.then(|| without_path(bytes)).flatten().unwrap_or_else(|| bytes.to_vec())
        };
        let (folder, paths) = list(files, folder)?;
        // A file that cannot be read matches nothing, and `unused` steps round its name.
        let readable = paths.iter().filter_map(|path| files.read(path).ok()?);
        let here = gathered::<BTreeSet<_>, _>(readable.map(|bytes| as_text(&prepared(&bytes))));
        let mut new = Vec::from_iter(kept.iter().map(|file| (&file.name, prepared(&file.bytes))));
        new.retain(|(_, bytes)| !here.contains(&as_text(bytes)));
        self.already_here += kept.len() - new.len();

        for (wanted, bytes) in new {
            let path = unused(files, &folder, wanted)?;
            let name = file_name(&path);
            let is_exact = str::from_utf8(&bytes).is_ok();
            if is_exact || !files.write_bytes(&path, &bytes)? {
                files.write(&path, &as_text(&bytes))?;
                self.converted.extend((!is_exact).then(|| name.clone()));
            }
            if is_draft {
                self.drafts += 1;
            } else {
                self.tracks += 1;
                self.renamed.extend((name != *wanted).then(|| (wanted.clone(), name)));
            }
        }
        Ok(())
    }
}

/// A draft as one of a new track, since its path may mean any file at all on this device. It is
/// `None` for what the editor would not open as a draft.
fn without_path(bytes: &[u8]) -> Option<Vec<u8>> {
    let recovery: Recovery = serde_json::from_str(&as_text(bytes)).ok()?;
    serde_json::to_vec(&Recovery { path: None, on_disk: None, ..recovery }).ok()
}

/// UTF-8 stays exactly as it is. What is not UTF-16 either is read as Latin-1, which loses no byte.
fn as_text(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map(str::to_owned).or_else(|_| decode_text(bytes));
    text.unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect())
}

/// A path in `folder` that is free, with a name as near to `wanted` as is safe.
fn unused(files: &dyn Files, folder: &Path, wanted: &str) -> Result<PathBuf, FileError> {
    let (stem, extension) = safe_name(wanted);
    let (mut path, mut number, mut failures) = (folder.join(format!("{stem}{extension}")), 1, 0);
    loop {
        match files.read(&path) {
            Ok(None) => return Ok(path),
            Ok(Some(_)) => {}
            Err(why) if failures == MAX_UNREADABLE_NAMES => return Err(why),
            Err(_) => failures += 1,
        }
        number += 1;
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
}

/// A stem and an extension with its dot, which make a plain file's name on any system.
fn safe_name(wanted: &str) -> (String, String) {
    let last = wanted.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_.,()'&+!".contains(letter);
    let name = last.replace(|letter| !is_safe(letter), "-");
    let name = name.trim_start().trim_end_matches(['.', ' ']);
    let dot = name.rfind('.').filter(|&dot| dot > 0 && name.len() - dot <= EXTENSION_BYTES);
    let (stem, extension) = name.split_at(dot.unwrap_or(name.len()));
    let stem = stem[..stem.floor_char_boundary(STEM_BYTES)].trim_end_matches(['.', ' ']);
    // A device's name is reserved with any extension.
    let first = stem.split('.').next().unwrap_or_default().trim_end().to_lowercase();

    let stem = match stem {
        "" => "track".to_owned(),
        _ if is_device_name(&first) => format!("track-{stem}"),
        _ => stem.to_owned(),
    };
    (stem, extension.to_owned())
}
