//! From bytes to text, in the encodings that editors and shells really save.

use super::locate;
use crate::track::cause::Misreading;
use crate::track::limits::MAX_FILE_BYTES;
use crate::track::problem::Problem;

pub fn decode(bytes: &[u8]) -> Result<String, Box<Problem>> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::error(Misreading::TooLarge).into());
    }
    // JSON starts with an ASCII character, so a zero byte reveals UTF-16 with no byte-order mark.
    let decoded = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, ..] => Err(String::new()),
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    decoded.map(|text| tidy(&text)).map_err(|readable| {
        let readable = tidy(&readable) + "\u{FFFD}";
        let offset = readable.len() - '\u{FFFD}'.len_utf8();
        Box::new(Problem {
            excerpt: Some(locate::excerpt(&readable, offset)),
            ..Problem::error(Misreading::NotText)
        })
    })
}

/// Drops the byte-order mark, and makes every kind of line end `\n`.
fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The text, or as an error the part before the first bad byte.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => Err(chunk.valid().to_owned()),
        chunk => Ok(chunk.map_or("", |chunk| chunk.valid()).to_owned()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let Ok(character) = decoded else { return Err(text) };
        text.push(character);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}
