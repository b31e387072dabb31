//! The text of errors in reading a track's file.

use super::explanation::Explanation;
use crate::track::cause::{Found, Misreading, Notation, OtherFile, SyntaxHint, Wanted};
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
        Misreading::Notation(notation) => other_notation(notation),
        Misreading::OtherFile(kind) => other_file(*kind),
        Misreading::MoreMistakes(count) => {
            (text!("track-error-more", count = *count), text!("track-error-more-remedy"))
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

fn other_file(kind: OtherFile) -> (Text, Text) {
    match kind {
        OtherFile::Progress => {
            (text!("track-error-is-progress"), text!("track-error-is-progress-remedy"))
        }
        OtherFile::Replay => {
            (text!("track-error-is-replay"), text!("track-error-is-replay-remedy"))
        }
        OtherFile::Link => (text!("track-error-is-link"), text!("track-error-is-link-remedy")),
        OtherFile::Picture => (text!("track-error-is-picture"), text!("track-error-choose-json")),
        OtherFile::Archive => {
            (text!("track-error-is-archive"), text!("track-error-is-archive-remedy"))
        }
        OtherFile::Document => {
            (text!("track-error-is-document"), text!("track-error-is-document-remedy"))
        }
        OtherFile::WebPage => {
            (text!("track-error-is-web-page"), text!("track-error-is-web-page-remedy"))
        }
        OtherFile::Binary => (text!("track-error-is-binary"), text!("track-error-choose-json")),
        OtherFile::Json => (text!("track-error-is-json"), text!("track-error-empty-remedy")),
    }
}

fn other_notation(notation: &Notation) -> (Text, Text) {
    match notation {
        Notation::Fence => (text!("track-error-fence"), text!("track-error-fence-remedy")),
        Notation::Comment => (text!("track-error-comment"), text!("track-error-comment-remedy")),
        Notation::Arithmetic => {
            (text!("track-error-arithmetic"), text!("track-error-arithmetic-remedy"))
        }
        Notation::RoundBrackets => {
            (text!("track-error-round-brackets"), text!("track-error-round-brackets-remedy"))
        }
        Notation::EqualsSign => {
            (text!("track-error-equals-sign"), text!("track-error-equals-sign-remedy"))
        }
        Notation::Semicolon => {
            (text!("track-error-semicolon"), text!("track-error-semicolon-remedy"))
        }
        Notation::Unit(unit) => {
            (text!("track-error-unit", unit = Text::user(unit)), text!("track-error-unit-remedy"))
        }
        Notation::Stray(character) => {
            // The code is given too, since the character may be invisible.
            let code = Text::figure(format!("U+{:04X}", u32::from(*character)));
            let character = Text::user(&character.to_string());
            (
                text!("track-error-stray", character = character, code = code),
                text!("track-error-stray-remedy"),
            )
        }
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
        Wanted::Flag => text!("track-error-write-flag"),
        Wanted::Text => text!("track-error-write-text"),
        Wanted::List => text!("track-error-write-list"),
        Wanted::Point => text!("track-error-write-point"),
        Wanted::Object => text!("track-error-write-object"),
        Wanted::OneOf(names) => text!("track-error-write-one-of", names = listed(names)),
    }
}
