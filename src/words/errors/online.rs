//! Why online play could not go on.

use crate::net::protocol::Ending;
use crate::net::{Failure, Refusal, limits, protocol};
use crate::words::{Text, text};

/// `None` for a match that was played to its end.
pub fn why_stopped(ending: Ending) -> Option<Text> {
    match ending {
        Ending::Finished { .. } => None,
        Ending::StoppedByHost => Some(text!("match-stopped")),
        Ending::OutOfTime => Some(text!("match-out-of-time", minutes = limits::MATCH_MINUTES)),
        Ending::TooHeavy => Some(text!("match-too-heavy")),
    }
}

impl From<&Failure> for Text {
    fn from(failure: &Failure) -> Text {
        match failure {
            &Failure::Refused(why) => why.into(),
            &Failure::OtherVersion(theirs) if theirs > protocol::VERSION => {
                text!("failure-update-game")
            }
            Failure::OtherVersion(_) => text!("failure-update-server"),
            Failure::Unreachable(None) => text!("failure-unreachable"),
            Failure::Unreachable(Some(why)) => {
                text!("failure-unreachable-why", why = Text::user(why))
            }
            Failure::Lost => text!("failure-lost"),
            Failure::Garbled => text!("failure-garbled"),
            Failure::Desync => text!("failure-desync"),
        }
    }
}

impl From<Refusal> for Text {
    fn from(why: Refusal) -> Text {
        // Each message uses the limits that it is about.
        let limits = [
            ("members", limits::MEMBERS),
            ("message", limits::MESSAGE_BYTES >> 10),
            ("carts", limits::CARTS),
            ("laps", limits::LAPS as usize),
            ("rounds", limits::ROUNDS),
            ("picks", limits::PICKS),
            ("bytes", limits::TRACK_BYTES >> 10),
            ("metres", limits::TRACK_METRES as usize),
            ("props", limits::TRACK_PROPS),
            ("movers", limits::TRACK_MOVERS),
            ("minutes", limits::RUN_MINUTES as usize),
            ("entries", limits::BOARD_ENTRIES),
        ];
        let message = Text::named("refusal", why.into());
        limits.into_iter().fold(message, |message, (name, limit)| message.with(name, limit))
    }
}
