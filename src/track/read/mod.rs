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
        return Err(Box::new(Problem::error(format!(
            "the file is past the limit of {MAX_COMMAS_AND_BRACKETS} commas and opening brackets; use fewer points"
        ))));
    }
    // A missing comma is refused because `[1 -2]` and `[1 500]` each have two readings.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_non_finite_numbers: false,
        allow_hexadecimal_numbers: false,
        ..ParseOptions::default()
    };
    let problem = |offset: usize, message: String| {
        let fault = Fault::new(KeyPath::default(), message);
        Box::new(fault.into_problem(Some(locate::excerpt(text, offset))))
    };
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => parsed.value.ok_or_else(|| {
            let message =
                "the file is empty; a track needs \"version\", \"name\", \"width\" and \"path\"";
            problem(0, message.to_owned())
        }),
        Err(error) => Err(problem(error.range().start, explain_syntax(text, &error))),
    }
}

fn explain_syntax(text: &str, error: &ParseError) -> String {
    use ParseErrorKind::*;
    let found = text.get(error.range().start..).and_then(|rest| rest.chars().next());
    let remedy = match error.kind() {
        NestingDepthExceeded => {
            return "brackets are nested past the limit of 512; a track needs five levels at most"
                .to_owned();
        }
        _ if matches!(found, Some('“' | '”' | '„' | '‘' | '’')) => {
            "use straight quotes: \""
        }
        _ if matches!(found, Some('−' | '–')) => "use a plain minus: -",
        UnterminatedArray => "close it with ], or check that the file was saved whole",
        UnterminatedObject => "close it with }, or check that the file was saved whole",
        UnterminatedCommentBlock => "close it with */",
        ExpectedComma => "put a comma between two values, and no unit after a number",
        UnexpectedColon => "a list above may lack its closing ]",
        ExpectedColonAfterObjectKey => "write \"key\": value, and numbers with a decimal point",
        MultipleRootJsonValues => "a file holds one track, so remove what follows its closing }",
        UnexpectedWord | NonFiniteNumbersNotAllowed | HexadecimalNumbersNotAllowed => {
            "put text in double quotes, and write numbers in plain digits"
        }
        String(_) => "close the text with \", and write a backslash as \\\\",
        _ => "check the commas, brackets and quotes here",
    };
    format!("not valid JSON ({}); {remedy}", error.kind().to_string().to_lowercase())
}

fn typed_file(root: &Value) -> Result<TrackFile, Fault> {
    // The version comes first: a newer file's unknown keys are not misspellings.
    if let Some(value) = locate::property(root, "version").map(|property| &property.value)
        && let Ok(version) = u32::deserialize(typed::Node(value))
        && version > VERSION
    {
        return Err(Fault::new(
            "version",
            format!(
                "this track is in format version {version}, newer than this game's {VERSION}; \
                 update Wonky Wheel to open it"
            ),
        ));
    }
    TrackFile::deserialize(typed::Node(root))
}
