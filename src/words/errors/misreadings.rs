//! The text of errors in reading a track's file.

use super::explanation::Explanation;
use crate::track::cause::{Found, Misreading, SyntaxHint, Wanted};
use crate::track::file::VERSION;
use crate::track::limits::{MAX_COMMAS_AND_BRACKETS, MAX_FILE_BYTES};
use crate::words::{Text, text};

pub fn explain(misreading: &Misreading) -> Explanation {
    let clauses = match misreading {
        Misreading::TooLarge => (
            text!("track-error-too-large", limit = MAX_FILE_BYTES >> 20),
            text!("track-error-too-large-remedy"),
        ),
        Misreading::NotText => {
            (text!("track-error-not-text"), text!("track-error-not-text-remedy"))
        }
        Misreading::TooManyValues => (
            text!("track-error-too-many-values", limit = MAX_COMMAS_AND_BRACKETS),
            text!("track-error-too-many-values-remedy"),
        ),
        Misreading::Empty => (text!("track-error-empty"), text!("track-error-empty-remedy")),
        Misreading::TooDeep => {
            (text!("track-error-too-deep"), text!("track-error-too-deep-remedy"))
        }
        Misreading::Syntax { detail, hint } => {
            (text!("track-error-syntax", detail = Text::user(detail)), syntax_remedy(*hint))
        }
        Misreading::NewerVersion(version) => (
            text!("track-error-newer", version = *version, known = VERSION),
            text!("track-error-newer-remedy"),
        ),
        Misreading::UnknownKey { written, nearest, known } => (
            text!("track-error-unknown-key", written = Text::user(written)),
            suggestion(*nearest, known),
        ),
        Misreading::UnknownName { written, nearest, known } => (
            text!("track-error-unknown-name", written = Text::user(written)),
            suggestion(*nearest, known),
        ),
        Misreading::RepeatedKey(key) => (
            text!("track-error-repeated-key", key = Text::figure(key)),
            text!("track-error-repeated-key-remedy"),
        ),
        Misreading::MissingKey(key) => (
            text!("track-error-missing-key", key = Text::figure(key)),
            text!("track-error-missing-key-remedy"),
        ),
        Misreading::WrongValue(found, wanted) => (what_was_found(found), what_to_write(wanted)),
        Misreading::Other(cause) => return Text::user(cause).into(),
    };
    clauses.into()
}

fn listed(names: &[&str]) -> Text {
    Text::joined(", ", names.iter().map(Text::figure))
}

fn suggestion(nearest: Option<&str>, known: &[&str]) -> Text {
    match nearest {
        Some(name) => text!("track-error-did-you-mean", name = Text::figure(name)),
        None => text!("track-error-use-one-of", names = listed(known)),
    }
}

fn syntax_remedy(hint: SyntaxHint) -> Text {
    match hint {
        SyntaxHint::CurlyQuote => text!("track-error-syntax-curly-quote"),
        SyntaxHint::LongMinus => text!("track-error-syntax-long-minus"),
        SyntaxHint::OpenList => text!("track-error-syntax-open-list"),
        SyntaxHint::OpenObject => text!("track-error-syntax-open-object"),
        SyntaxHint::OpenComment => text!("track-error-syntax-open-comment"),
        SyntaxHint::OpenText => text!("track-error-syntax-open-text"),
        SyntaxHint::MissingComma => text!("track-error-syntax-missing-comma"),
        SyntaxHint::MissingColon => text!("track-error-syntax-missing-colon"),
        SyntaxHint::StrayColon => text!("track-error-syntax-stray-colon"),
        SyntaxHint::SecondValue => text!("track-error-syntax-second-value"),
        SyntaxHint::BareWord => text!("track-error-syntax-bare-word"),
        SyntaxHint::Unknown => text!("track-error-syntax-unknown"),
    }
}

fn what_was_found(found: &Found) -> Text {
    match found {
        Found::Text(text) => text!("track-error-found-text", text = Text::user(text)),
        Found::Literal(value) => text!("track-error-found-literal", value = Text::user(value)),
        Found::Object => text!("track-error-found-object"),
        Found::List(length) => text!("track-error-found-list", length = *length),
    }
}

fn what_to_write(wanted: &Wanted) -> Text {
    match wanted {
        Wanted::Number => text!("track-error-write-number"),
        Wanted::SmallerNumber => text!("track-error-write-smaller"),
        Wanted::WholeNumber => text!("track-error-write-whole"),
        Wanted::Text => text!("track-error-write-text"),
        Wanted::List => text!("track-error-write-list"),
        Wanted::Point => text!("track-error-write-point"),
        Wanted::Object => text!("track-error-write-object"),
        Wanted::OneOf(names) => text!("track-error-write-one-of", names = listed(names)),
        Wanted::Other(kind) => text!("track-error-write-other", kind = Text::user(kind)),
    }
}
