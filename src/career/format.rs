//! A career as a file. docs/saves.md describes it, and `tests/saves/` holds one of each version.

use serde::Serialize;
use serde_json::Value;

use super::{Career, CupProgress, Record, TrialRecord};
use crate::track::{decode_text, printable};

const MARK: &str = "wonky-wheel-progress";
/// The format's version. Version 1 has no `trials`. Before version 3, an unknown cart or cup made
/// the file count as damaged.
const VERSION: u64 = 3;
/// Room for over ten thousand records.
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Debug, PartialEq)]
pub enum Unusable {
    Damaged(String),
    /// The file is too new or too large to read but may be valid, so it must be left alone.
    Foreign(String),
}

impl std::fmt::Display for Unusable {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Unusable::Damaged(why) | Unusable::Foreign(why)) = self;
        out.write_str(why)
    }
}

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    career: &'a Career,
}

impl Career {
    pub const EXPORT_STEM: &str = MARK;

    pub fn to_text(&self) -> String {
        let file = File { format: MARK, version: VERSION, career: self };
        serde_json::to_string_pretty(&file).expect("its keys are all text") + "\n"
    }

    /// Whether a dropped file is meant as progress, valid or not, and not as a track.
    pub fn recognises(bytes: &[u8]) -> bool {
        decode_text(bytes).is_ok_and(|text| text.contains(MARK) && !text.contains("\"path\""))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Career, Unusable> {
        if bytes.len() > MAX_BYTES {
            return Err(Unusable::Foreign(format!(
                "it is past the limit of {} MiB",
                MAX_BYTES >> 20
            )));
        }
        let damaged = |why: &str| Unusable::Damaged(printable(why));
        let text = decode_text(bytes).map_err(|_| damaged("it is not text"))?;
        let mut file: Value = serde_json::from_str(&text)
            .map_err(|error| damaged(&format!("it is not whole JSON ({error})")))?;
        let mut take = |key: &str| {
            file.as_object_mut().and_then(|fields| fields.remove(key)).unwrap_or_default()
        };
        match (take("format") == MARK, take("version").as_u64()) {
            (true, Some(1..=VERSION)) => {}
            (true, Some(version)) if version > VERSION => {
                return Err(Unusable::Foreign(format!(
                    "it is in format {version}, newer than this game's {VERSION}; update Wonky Wheel"
                )));
            }
            (true, _) => return Err(damaged("its \"version\" is not a whole number from 1")),
            _ => return Err(damaged("it is not a Wonky Wheel progress file")),
        }
        let career: Career =
            serde_json::from_value(file).map_err(|error| damaged(&error.to_string()))?;
        let is_valid = career.records.iter().all(Record::is_valid)
            && career.trials.iter().all(TrialRecord::is_valid)
            && career.cups.values().all(CupProgress::is_valid);
        if is_valid { Ok(career) } else { Err(damaged("it has a time or a place that cannot be")) }
    }
}
