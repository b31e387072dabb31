//! The few letters that name a room.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No two of these look alike, and with no vowels they spell nothing.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRTVWXZ234679";
const LENGTHS: RangeInclusive<usize> = 6..=12;

/// From 6 to 12 letters and digits. Case does not matter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    /// One of 24⁸, or 110 billion, codes.
    pub fn from_random(random: u64) -> RoomCode {
        let base = ALPHABET.len() as u64;
        let letter = |place: u32| ALPHABET[(random / base.pow(place) % base) as usize];
        RoomCode((0..8).map(letter).map(char::from).collect())
    }

    /// In two halves, to be read aloud.
    pub fn spaced(&self) -> String {
        let (first, second) = self.0.split_at(self.0.len() / 2);
        format!("{first} {second}")
    }
}

impl FromStr for RoomCode {
    type Err = String;

    fn from_str(text: &str) -> Result<RoomCode, String> {
        let code = String::from_iter(text.split_whitespace()).to_ascii_uppercase();
        match LENGTHS.contains(&code.len()) && code.bytes().all(|it| it.is_ascii_alphanumeric()) {
            true => Ok(RoomCode(code)),
            false => Err("a room's code is 6 to 12 letters and digits".to_owned()),
        }
    }
}

impl TryFrom<String> for RoomCode {
    type Error = String;

    fn try_from(text: String) -> Result<RoomCode, String> {
        text.parse()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
