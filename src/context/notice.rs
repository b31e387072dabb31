//! A message for the player, mostly about a file. Each screen leaves room for it.

use crate::replay::Verdict;
use crate::words::{Text, objection, text};

/// Seconds to read a heading, a line of good news, and a problem.
const BRIEF: f32 = 2.5;
const SHORT: f32 = 6.0;
const LONG: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub tone: Tone,
    pub heading: Text,
    pub body: Option<Text>,
    /// It stays until what it is about has been put right.
    pub is_lasting: bool,
    /// The seconds for which it has been shown.
    pub age: f32,
}

impl Notice {
    pub fn good(heading: Text) -> Notice {
        Notice { tone: Tone::Good, heading, body: None, is_lasting: false, age: 0.0 }
    }

    pub fn warning(heading: Text) -> Notice {
        Notice { tone: Tone::Warning, ..Notice::good(heading) }
    }

    pub fn bad(heading: Text) -> Notice {
        Notice { tone: Tone::Bad, ..Notice::good(heading) }
    }

    /// A warning for a replay whose times do not count.
    pub fn unverified(verdict: Verdict) -> Option<Notice> {
        objection(verdict).map(|why| Notice::warning(text!("not-verified-time")).saying(why))
    }

    pub fn saying(self, body: impl Into<Text>) -> Notice {
        Notice { body: Some(body.into()), ..self }
    }

    pub fn lasting(self) -> Notice {
        Notice { is_lasting: true, ..self }
    }

    pub fn has_expired(&self) -> bool {
        let seconds = match (self.tone, &self.body) {
            (Tone::Good, None) => BRIEF,
            (Tone::Good, Some(_)) | (_, None) => SHORT,
            (_, Some(_)) => LONG,
        };
        self.age > seconds && !self.is_lasting
    }
}
