//! Reads a track file: forgiving about how it was saved, strict about what it says.

mod compact;
mod form;
mod identity;
mod locate;
mod other_files;
mod spelling;
mod strict;
mod syntax;
mod text;

use std::sync::OnceLock;

use jsonc_parser::ast::Value;

pub use identity::{TrackIds, fingerprint};
pub use spelling::same_name;
pub use text::decode;

use super::cause::{Breach, Cause, Misreading, OtherFile};
use super::file::{TrackFile, VERSION};
use super::limits::{MAX_COMMAS_AND_BRACKETS, MAX_FILE_BYTES};
use super::problem::{Fault, Problem};
use super::validate;
use crate::sorting::Arrange;
use strict::{MAX_MISTAKES, Strict};

/// A file that has been read, with the text in which to find its faults.
pub struct Document {
    pub file: TrackFile,
    pub(super) text: String,
    ids: OnceLock<TrackIds>,
}

impl Document {
    /// An error holds at least one problem, and they are in the order of the text.
    pub fn read(bytes: &[u8]) -> Result<Document, Vec<Problem>> {
        Document::read_as_track(bytes).map_err(|problems| match other_files::by_bytes(bytes) {
            Some(kind) => vec![Problem::error(Misreading::OtherFile(kind))],
            None => problems,
        })
    }

    fn read_as_track(bytes: &[u8]) -> Result<Document, Vec<Problem>> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(vec![Problem::error(Misreading::TooLarge)]);
        }
        let text = decode(bytes).map_err(|text| {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(text.len());
            vec![locate::misreading(Misreading::NotText, &text, offset)]
        })?;
        if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_COMMAS_AND_BRACKETS {
            return Err(vec![Problem::error(Misreading::TooManyValues)]);
        }
        let root = syntax::parse(&text).map_err(|problem| vec![*problem])?;
        Ok(Document { file: typed_file(&root, &text)?, text, ids: OnceLock::new() })
    }

    /// The ids under which the track's records are kept.
    pub fn ids(&self) -> &TrackIds {
        self.ids.get_or_init(|| TrackIds::of(&self.file, &self.root()))
    }

    /// The same track, with the same ids, in the fewest bytes and without its author's comments.
    pub fn compact(&self) -> String {
        compact::text(&self.root())
    }

    /// Gives each fault its line and column.
    pub fn locate(&self, faults: Vec<Fault>) -> Vec<Problem> {
        if faults.is_empty() {
            return Vec::new();
        }
        let root = self.root();
        faults.into_iter().map(|fault| locate::fault(fault, &root, &self.text)).collect()
    }

    /// Parsing again is simpler than keeping a tree that borrows the text, and is seldom needed.
    fn root(&self) -> Value<'_> {
        syntax::parse(&self.text).expect("it parsed when it was read")
    }
}

fn typed_file(root: &Value, text: &str) -> Result<TrackFile, Vec<Problem>> {
    // These two come first, since the unknown keys of such files are not misspellings.
    if other_files::is_other_json(root) {
        return Err(vec![Problem::error(Misreading::OtherFile(OtherFile::Json))]);
    }
    if let Some(version) = newer_version(root) {
        let fault = Fault::new("version", Misreading::NewerVersion(version));
        return Err(vec![locate::fault(fault, root, text)]);
    }
    let strict = Strict::of(root);
    let file = serde_json::from_str(&strict.json);
    if strict.mistakes.is_empty() {
        return file.map_err(|error| vec![Problem::error(Misreading::Other(error.to_string()))]);
    }
    let out_of_range = file.map(|file| out_of_range(&file, &strict)).unwrap_or_default();
    let mut problems =
        Vec::from_iter(out_of_range.into_iter().map(|fault| locate::fault(fault, root, text)));
    for (offset, fault) in strict.mistakes {
        problems.push(fault.into_problem(Some(locate::excerpt(text, offset))));
    }
    problems.arrange_by_key(|problem| problem.excerpt.as_ref().map(|at| (at.line, at.column)));
    let more = Misreading::MoreMistakes(MAX_MISTAKES);
    problems.extend(strict.has_stopped.then(|| Problem::error(more)));
    Err(problems)
}

fn newer_version(root: &Value) -> Option<u32> {
    let number = strict::number(&locate::property(root, "version")?.value)?;
    Some(number as u32).filter(|&version| f64::from(version) == number && version > VERSION)
}

/// The values that are out of range in a file that has mistakes. Other rules join several values,
/// and may be broken only because one of them could not be read.
fn out_of_range(file: &TrackFile, strict: &Strict) -> Vec<Fault> {
    use Breach::*;
    let mut faults = validate::file(file).err().unwrap_or_default();
    faults.retain(|fault| match fault.cause {
        Cause::Breach(
            OutOfRange { .. }
            | TooNarrow(_)
            | Laps(_)
            | BoutLength(_)
            | ListLength(_)
            | LevelOutOfRange(_)
            | UnknownVersion(_)
            | NameLength
            | AuthorLength,
        ) => strict.is_authors_own(&fault.key),
        // These may follow from a misspelt key of the same item.
        Cause::Breach(
            NoSuchLap(_) | SignLength | MoverPoints { .. } | CornerCount(_) | TooManyItems { .. },
        ) => strict.is_authors_own(&fault.key) && !strict.has_mistake_in_item(&fault.key),
        Cause::Misreading(Misreading::MoreMistakes(_)) => !strict.has_stopped,
        _ => false,
    });
    faults
}
