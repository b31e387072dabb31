//! The text of errors in setting a match up and in recording it.

use crate::play::{MAX_CART_TICKS, RecordError, SpecError};
use crate::sim::{MAX_CARTS, SetupError, TICKS_PER_SECOND};
use crate::words::{Text, text};

/// An id from a file is cut to this many characters, since it may be of any length.
const MAX_ID_CHARS: usize = 40;

pub(super) fn unknown_id(id: &str) -> Text {
    Text::user(&String::from_iter(id.chars().take(MAX_ID_CHARS)))
}

impl From<&SpecError> for Text {
    fn from(error: &SpecError) -> Text {
        match error {
            &SpecError::NoRoom { room, carts } => {
                text!("match-error-no-room", room = room, carts = carts)
            }
            SpecError::RulesNotOffered { wanted, usual } => text!(
                "match-error-rules-not-offered",
                wanted = Text::figure(wanted.name()),
                usual = Text::figure(usual.name()),
            ),
            SpecError::BadRoster => text!("match-error-bad-roster", carts = MAX_CARTS),
            SpecError::NoSuchCart(cart, physics) => text!(
                "match-error-no-such-cart",
                physics = physics.0,
                cart = Text::figure(cart.name()),
            ),
            SpecError::NoSuchClass(class, physics) => text!(
                "match-error-no-such-class",
                physics = physics.0,
                class = Text::figure(class.name()),
            ),
            SpecError::BadStart => text!("match-error-bad-start"),
            SpecError::Setup(error) => error.into(),
        }
    }
}

impl From<&SetupError> for Text {
    fn from(error: &SetupError) -> Text {
        match error {
            SetupError::UnknownPhysics(physics) => {
                text!("match-error-unknown-physics", physics = physics.0)
            }
            SetupError::UnknownId(id) => text!("match-error-unknown-id", id = unknown_id(id)),
            SetupError::NotInSetup(knob) => {
                text!("match-error-not-in-setup", knob = Text::figure(knob))
            }
            SetupError::OutOfRange { knob, value, low, high } => text!(
                "match-error-out-of-range",
                knob = Text::figure(knob),
                value = Text::figure(value),
                low = Text::figure(low),
                high = Text::figure(high),
            ),
        }
    }
}

impl From<&RecordError> for Text {
    fn from(error: &RecordError) -> Text {
        match error {
            RecordError::TooLong => {
                let hours = MAX_CART_TICKS / u64::from(3600 * TICKS_PER_SECOND);
                text!("replay-error-too-long", hours = hours)
            }
            RecordError::Interrupted => text!("replay-error-interrupted"),
        }
    }
}
