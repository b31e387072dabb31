//! Why a file's bytes could not be read as a track.

type Names = &'static [&'static str];

#[derive(Clone, Debug, PartialEq)]
pub enum Misreading {
    TooLarge,
    NotText,
    TooManyValues,
    Empty,
    TooDeep,
    /// Invalid JSON, with the parser's own words for it.
    Syntax {
        detail: String,
        hint: SyntaxHint,
    },
    NewerVersion(u32),
    UnknownKey {
        written: String,
        nearest: Option<&'static str>,
        known: Names,
    },
    /// A value that must be one of a few names, and is not.
    UnknownName {
        written: String,
        nearest: Option<&'static str>,
        known: Names,
    },
    RepeatedKey(&'static str),
    MissingKey(&'static str),
    WrongValue(Found, Wanted),
    /// Anything else that serde refuses, in its own words.
    Other(String),
}

/// The likeliest mistake behind invalid JSON.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SyntaxHint {
    CurlyQuote,
    LongMinus,
    OpenList,
    OpenObject,
    OpenComment,
    OpenText,
    MissingComma,
    MissingColon,
    StrayColon,
    SecondValue,
    BareWord,
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Text(String),
    /// A number, `true`, `false` or `null`, as it was written.
    Literal(String),
    Object,
    /// A list of this length.
    List(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Number,
    SmallerNumber,
    WholeNumber,
    Text,
    List,
    Point,
    Object,
    OneOf(Names),
    /// Any other type, in serde's own words.
    Other(String),
}
