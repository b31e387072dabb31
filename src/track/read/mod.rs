//! Reads a track file: forgiving about how it was saved, strict about what it says.

mod comments;
mod compact;
mod identity;
mod locate;
mod text;
mod typed;

use jsonc_parser::ast::Value;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions};
use serde::Deserialize;

pub use comments::Comment;
pub use identity::fingerprint;
pub use text::decode;

use super::cause::{Misreading, SyntaxHint};
use super::file::{TrackFile, VERSION};
use super::limits::MAX_COMMAS_AND_BRACKETS;
use super::problem::{Fault, KeyPath, Problem};

/// A file that has been read, with the text in which to find its faults.
pub struct Document {
    pub file: TrackFile,
    /// The id under which the track's records are kept.
    pub content_id: String,
    text: String,
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Document, Box<Problem>> {
        let text = text::decode(bytes)?;
        let root = parse(&text)?;
        let file = typed_file(&root).map_err(|fault| locate::fault(fault, &root, &text))?;
        Ok(Document { file, content_id: identity::content_id(&root), text })
    }

    /// The same track, with the same id, in the fewest bytes and without its author's comments.
    pub fn compact(&self) -> String {
        compact::text(&parse(&self.text).expect("it parsed when it was read"))
    }

    pub fn comments(&self) -> Vec<Comment> {
        comments::all(&parse(&self.text).expect("it parsed when it was read"), &self.text)
    }

    /// Gives each fault its line and column.
    pub fn locate(&self, faults: Vec<Fault>) -> Vec<Problem> {
        if faults.is_empty() {
            return Vec::new();
        }
        // Parsing again is simpler than keeping a tree that borrows the text, and faults are rare.
        let root = parse(&self.text).expect("it parsed when it was read");
        faults.into_iter().map(|fault| locate::fault(fault, &root, &self.text)).collect()
    }
}

fn parse(text: &str) -> Result<Value<'_>, Box<Problem>> {
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_COMMAS_AND_BRACKETS {
        return Err(Box::new(Problem::error(Misreading::TooManyValues)));
    }
    // A missing comma is refused because `[1 -2]` and `[1 500]` each have two readings.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_non_finite_numbers: false,
        allow_hexadecimal_numbers: false,
        ..ParseOptions::default()
    };
    let problem = |offset: usize, cause: Misreading| {
        let fault = Fault::new(KeyPath::default(), cause);
        Box::new(fault.into_problem(Some(locate::excerpt(text, offset))))
    };
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => parsed.value.ok_or_else(|| problem(0, Misreading::Empty)),
        Err(error) => Err(problem(error.range().start, explain_syntax(text, &error))),
    }
}

fn explain_syntax(text: &str, error: &ParseError) -> Misreading {
    use ParseErrorKind::*;
    let found = text.get(error.range().start..).and_then(|rest| rest.chars().next());
    let hint = match error.kind() {
        NestingDepthExceeded => return Misreading::TooDeep,
        _ if matches!(found, Some('“' | '”' | '„' | '‘' | '’')) => SyntaxHint::CurlyQuote,
        _ if matches!(found, Some('−' | '–')) => SyntaxHint::LongMinus,
        UnterminatedArray => SyntaxHint::OpenList,
        UnterminatedObject => SyntaxHint::OpenObject,
        UnterminatedCommentBlock => SyntaxHint::OpenComment,
        ExpectedComma => SyntaxHint::MissingComma,
        UnexpectedColon => SyntaxHint::StrayColon,
        ExpectedColonAfterObjectKey => SyntaxHint::MissingColon,
        MultipleRootJsonValues => SyntaxHint::SecondValue,
        UnexpectedWord | NonFiniteNumbersNotAllowed | HexadecimalNumbersNotAllowed => {
            SyntaxHint::BareWord
        }
        String(_) => SyntaxHint::OpenText,
        _ => SyntaxHint::Unknown,
    };
    Misreading::Syntax { detail: error.kind().to_string().to_lowercase(), hint }
}

fn typed_file(root: &Value) -> Result<TrackFile, Fault> {
    // The version comes first: a newer file's unknown keys are not misspellings.
    if let Some(value) = locate::property(root, "version").map(|property| &property.value)
        && let Ok(version) = u32::deserialize(typed::Node(value))
        && version > VERSION
    {
        return Err(Fault::new("version", Misreading::NewerVersion(version)));
    }
    TrackFile::deserialize(typed::Node(root))
}
