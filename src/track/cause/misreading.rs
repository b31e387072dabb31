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
    /// Invalid JSON that would be right somewhere else.
    Notation(Notation),
    OtherFile(OtherFile),
    /// Reading stopped after this many mistakes.
    MoreMistakes(usize),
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

#[derive(Clone, Debug, PartialEq)]
pub enum Notation {
    /// A Markdown code block's.
    Fence,
    /// A comment in another language's style.
    Comment,
    Unit(String),
    Arithmetic,
    RoundBrackets,
    EqualsSign,
    Semicolon,
    /// Any other character that has no place in JSON.
    Stray(char),
}

/// What a file is, if it is not a track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherFile {
    Progress,
    Replay,
    Link,
    Picture,
    Archive,
    Document,
    WebPage,
    Binary,
    Json,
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
    Flag,
    Text,
    List,
    Point,
    Object,
    OneOf(Names),
}
