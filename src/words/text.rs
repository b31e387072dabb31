//! Text that is not yet in any language.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// A Fluent message's id, and its arguments.
    Message(Cow<'static, str>, Vec<(&'static str, Argument)>),
    /// A time, a measurement or a key's marking, which is the same in every language.
    Figure(String),
    /// What a user or the system wrote, such as a name or a path. It may be of any length,
    /// and is made printable only when it is looked up.
    User(String),
    /// Parts, with a separator between each and the next.
    Joined(&'static str, Vec<Text>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A count or a place, from which a message can choose its plural or its ordinal.
    Number(f64),
    Text(Text),
}

/// A message by its id, such as `text!("hud-lap", lap = 2, laps = 3)`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Text::Message(
            $id.into(),
            vec![$((stringify!($name), $crate::words::Argument::from($value))),*],
        )
    };
}

pub(crate) use text;

impl Text {
    /// One of a family of messages, such as `cart-basket` for `named("cart", "basket")`.
    pub fn named(family: &str, name: &str) -> Text {
        Text::Message(format!("{family}-{name}").into(), Vec::new())
    }

    /// Gives a message one more argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Text {
        if let Text::Message(_, arguments) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    pub fn figure(figure: impl ToString) -> Text {
        Text::Figure(figure.to_string())
    }

    pub fn user(text: &str) -> Text {
        Text::User(text.to_owned())
    }

    pub fn joined(separator: &'static str, parts: impl IntoIterator<Item = Text>) -> Text {
        Text::Joined(separator, parts.into_iter().collect())
    }

    /// Whether any of it is a user's, and so may be too long to show whole.
    pub fn has_user_text(&self) -> bool {
        match self {
            Text::Message(_, arguments) => arguments.iter().any(
                |(_, argument)| matches!(argument, Argument::Text(text) if text.has_user_text()),
            ),
            Text::Figure(_) => false,
            Text::User(_) => true,
            Text::Joined(_, parts) => parts.iter().any(Text::has_user_text),
        }
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Argument {
        Argument::Text(text)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Argument {
                Argument::Number(number as f64)
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize, i32);
