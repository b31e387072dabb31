//! Parses JSON with comments, and says what an author most likely did when it does not parse.

use jsonc_parser::ast::Value;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions};

use super::locate;
use crate::track::cause::{Misreading, Notation, SyntaxHint};
use crate::track::problem::Problem;

pub fn parse(text: &str) -> Result<Value<'_>, Box<Problem>> {
    // A missing comma is refused because `[1 -2]` and `[1 500]` each have two readings.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_non_finite_numbers: false,
        allow_hexadecimal_numbers: false,
        ..ParseOptions::default()
    };
    let (offset, cause) =
        match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options)
            .map(|parsed| parsed.value)
        {
            Ok(Some(root)) => return Ok(root),
            Ok(None) => (0, Misreading::Empty),
            Err(error) => explain(text, &error),
        };
    Err(Box::new(locate::misreading(cause, text, offset)))
}

/// The cause, and the offset at which to show it.
fn explain(text: &str, error: &ParseError) -> (usize, Misreading) {
    use ParseErrorKind::*;
    let offset = text.floor_char_boundary(error.range().start);
    let (before, rest) = text.split_at(offset);
    let hint = match error.kind() {
        NestingDepthExceeded => return (offset, Misreading::TooDeep),
        // Read as UTF-16, UTF-32 has a zero beside every letter.
        _ if rest.starts_with('\0') || before.ends_with('\0') => {
            return (offset, Misreading::NotText);
        }
        _ if let Some(fence) = fence(text) => {
            return (fence, Misreading::Notation(Notation::Fence));
        }
        _ if rest.starts_with(['“', '”', '„', '‘', '’']) => SyntaxHint::CurlyQuote,
        _ if rest.starts_with(['−', '–']) => SyntaxHint::LongMinus,
        UnterminatedArray => SyntaxHint::OpenList,
        UnterminatedObject => SyntaxHint::OpenObject,
        UnterminatedCommentBlock => SyntaxHint::OpenComment,
        String(_) => SyntaxHint::OpenText,
        NonFiniteNumbersNotAllowed | HexadecimalNumbersNotAllowed => SyntaxHint::BareWord,
        _ if let Some(notation) = notation(before, rest) => {
            return (offset, Misreading::Notation(notation));
        }
        ExpectedComma => SyntaxHint::MissingComma,
        UnexpectedColon => SyntaxHint::StrayColon,
        ExpectedColonAfterObjectKey => SyntaxHint::MissingColon,
        MultipleRootJsonValues => SyntaxHint::SecondValue,
        _ if rest.starts_with(char::is_alphabetic) => SyntaxHint::BareWord,
        _ => SyntaxHint::Unknown,
    };
    (offset, Misreading::Syntax { detail: error.kind().to_string().to_lowercase(), hint })
}

/// Where a Markdown code block opens, if it does so before the track.
fn fence(text: &str) -> Option<usize> {
    let lead = &text[..text.find('{').unwrap_or(text.len())];
    lead.find("```").or(lead.find("~~~"))
}

/// The habit from another language, or from prose, that stopped the parser between `before` and
/// `rest`.
fn notation(before: &str, rest: &str) -> Option<Notation> {
    let (before, rest) = (before.trim_end_matches(' '), rest.trim_start_matches(' '));
    let after_word = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let is_word = rest.starts_with(char::is_alphabetic);
    let is_key = after_word.trim_start().starts_with(':');
    let follows_number = before.ends_with(|c: char| c.is_ascii_digit());
    let starts_line = before.trim_end_matches('\t').ends_with('\n') || before.is_empty();
    let starts_with = |marks: &[&str]| marks.iter().any(|mark| rest.starts_with(mark));
    let first = rest.chars().next()?;
    Some(match first {
        _ if starts_with(&["```", "~~~"]) => Notation::Fence,
        _ if starts_with(&["#", "<!--"]) => Notation::Comment,
        ';' | '%' if starts_line => Notation::Comment,
        // The parser takes the first dash for a minus sign.
        '-' if before.ends_with('-') => Notation::Comment,
        '°' | '%' if follows_number => Notation::Unit(first.into()),
        _ if follows_number && is_word && !is_key => {
            let unit = rest.chars().take_while(|&c| c.is_alphanumeric() || c == '/');
            Notation::Unit(unit.take(20).collect())
        }
        '*' | '/' | '+' | '^' | '×' if follows_number => Notation::Arithmetic,
        _ if after_word.starts_with(['(', ')']) => Notation::RoundBrackets,
        _ if after_word.starts_with('=') => Notation::EqualsSign,
        ';' => Notation::Semicolon,
        _ if first.is_alphanumeric() || first.is_whitespace() => return None,
        '{' | '}' | '[' | ']' | ',' | ':' | '"' | '\'' | '-' => return None,
        stray => Notation::Stray(stray),
    })
}
