//! A backup as a file: a save with the keys `tracks` and `drafts` added.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Backup, KeptFile, MAX_BYTES, MAX_FILES};
use crate::career::{Career, MARK, Unusable, read_keys};

/// More than the indentation and punctuation that go round one file, its list's key included.
const LAYOUT_BYTES: usize = 64;

#[derive(Serialize)]
struct Lists {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tracks: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drafts: Vec<Entry>,
}

/// It has `text` if the file is UTF-8, and otherwise `base64`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base64: Option<String>,
}

impl Entry {
    fn of(file: &KeptFile) -> Entry {
        let text = str::from_utf8(&file.bytes).ok().map(str::to_owned);
        let base64 = text.is_none().then(|| STANDARD.encode(&file.bytes));
        Entry { name: file.name.clone(), text, base64 }
    }

    fn into_file(self) -> Option<KeptFile> {
        let bytes = match (self.text, self.base64) {
            (Some(text), None) => text.into_bytes(),
            (None, Some(code)) => STANDARD.decode(code).ok()?,
            _ => return None,
        };
        Some(KeptFile { name: self.name, bytes })
    }
}

impl KeptFile {
    /// The most bytes that this file adds to an export.
    pub(super) fn size_in_export(&self) -> usize {
        serde_json::to_string(&Entry::of(self)).expect("its keys are all text").len() + LAYOUT_BYTES
    }
}

impl Backup {
    pub fn to_text(&self) -> String {
        let entries = |files: &[KeptFile]| files.iter().map(Entry::of).collect();
        let lists = Lists { tracks: entries(&self.tracks), drafts: entries(&self.drafts) };
        self.career.to_text_with(lists)
    }

    /// Reads an export of any version, or a plain save.
    pub fn from_bytes(bytes: &[u8]) -> Result<Backup, Unusable> {
        let mut keys = read_keys(bytes, MAX_BYTES)?;
        let (tracks, drafts) = (take_files(&mut keys, "tracks")?, take_files(&mut keys, "drafts")?);
        if tracks.len() + drafts.len() > MAX_FILES {
            return Err(Unusable::TooManyFiles { limit: MAX_FILES });
        }
        Ok(Backup { tracks, drafts, ..Career::from_keys(keys)?.into() })
    }

    /// Whether a dropped file is meant as progress, valid or not, and not as a track.
    pub fn recognises(bytes: &[u8]) -> bool {
        // Without zeros and white space, the key reads the same in any layout and encoding, even
        // in a file that is too damaged or too large to decode.
        let kept = bytes.iter().copied().filter(|byte| *byte != 0 && !byte.is_ascii_whitespace());
        let text = String::from_utf8_lossy(&Vec::from_iter(kept)).into_owned();
        text.contains(&format!("\"format\":\"{MARK}\""))
    }
}

fn take_files(keys: &mut Map<String, Value>, key: &str) -> Result<Vec<KeptFile>, Unusable> {
    let Some(list) = keys.remove(key) else { return Ok(Vec::new()) };
    let entries: Vec<Entry> =
        serde_json::from_value(list).map_err(|error| Unusable::under(key, &error))?;
    let files: Option<_> = entries.into_iter().map(Entry::into_file).collect();
    files.ok_or_else(|| Unusable::BadValue { key: key.to_owned() })
}
