//! A career as a file. docs/formats.md describes it, and `tests/saves/` holds one of each version.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Career, CupProgress, Record, TrialRecord, Unusable};
use crate::track::decode_text;

/// The value of `format`, by which a file is known for progress.
pub const MARK: &str = "wonky-wheel-progress";
/// The format's version. Version 1 has no `trials`. Before version 3, an unknown cart or cup made
/// the file count as damaged.
pub const VERSION: u64 = 3;
/// Room for over ten thousand records.
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Serialize)]
struct File<'a, T> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    career: &'a Career,
    #[serde(flatten)]
    more: T,
}

/// The keys of a file in a version that this game reads, without `format` and `version`.
pub fn read_keys(bytes: &[u8], limit: usize) -> Result<Map<String, Value>, Unusable> {
    if bytes.len() > limit {
        return Err(Unusable::TooLarge { limit });
    }
    let text = decode_text(bytes).map_err(|_| Unusable::NotText)?;
    let mut keys = match serde_json::from_str(&text) {
        Ok(Value::Object(keys)) => keys,
        Err(error) if error.is_eof() => return Err(Unusable::CutShort),
        Err(error) if text.contains(MARK) => return Err(Unusable::Garbled { line: error.line() }),
        _ => return Err(Unusable::NotProgress),
    };
    if keys.remove("format").unwrap_or_default() != MARK {
        return Err(Unusable::NotProgress);
    }
    match keys.remove("version").unwrap_or_default().as_u64() {
        Some(1..=VERSION) => Ok(keys),
        Some(version) if version > VERSION => Err(Unusable::Newer { version }),
        _ => Err(Unusable::bad_value("version")),
    }
}

impl Career {
    pub const EXPORT_STEM: &str = MARK;

    pub fn to_text(&self) -> String {
        self.to_text_with(Map::new())
    }

    /// The file, with the keys of `more` after the career's own.
    pub fn to_text_with(&self, more: impl Serialize) -> String {
        let file = File { format: MARK, version: VERSION, career: self, more };
        serde_json::to_string_pretty(&file).expect("its keys are all text") + "\n"
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Career, Unusable> {
        Career::from_keys(read_keys(bytes, MAX_BYTES)?)
    }

    pub fn from_keys(keys: Map<String, Value>) -> Result<Career, Unusable> {
        fn take<T: serde::de::DeserializeOwned>(key: &str, value: Value) -> Result<T, Unusable> {
            serde_json::from_value(value).map_err(|error| Unusable::under(key, &error))
        }
        // Each key is read by itself, so that a fault can be placed.
        let mut career = Career::default();
        for (key, value) in keys {
            match key.as_str() {
                "settings" => career.settings = take(&key, value)?,
                "records" => career.records = take(&key, value)?,
                "trials" => career.trials = take(&key, value)?,
                "cups" => career.cups = take(&key, value)?,
                "stars" => career.stars = take(&key, value)?,
                "dailies" => career.dailies = take(&key, value)?,
                "lessons" => career.lessons = take(&key, value)?,
                "aliases" => career.aliases = take(&key, value)?,
                _ => return Err(Unusable::unknown(&key)),
            }
        }
        let checks = [
            ("records", career.records.iter().all(Record::is_valid)),
            ("trials", career.trials.iter().all(TrialRecord::is_valid)),
            ("cups", career.cups.values().all(CupProgress::is_valid)),
            ("dailies", career.dailies.values().all(|result| result.best.is_valid())),
        ];
        match checks.into_iter().find(|(_, is_valid)| !is_valid) {
            Some((key, _)) => Err(Unusable::bad_value(key)),
            None => Ok(career),
        }
    }
}
