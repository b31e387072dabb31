//! From bytes to text. The standard library does the decoding: a crate for every encoding would
//! add its tables to the web download.

/// UTF-8 or UTF-16 as text, with no byte-order mark and `\n` for every kind of line end.
///
/// The error is the same text, with U+FFFD for whatever could not be decoded.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    // JSON starts with an ASCII character, so a zero byte reveals UTF-16 with no mark.
    let decoded = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.into()).map_err(|_| String::from_utf8_lossy(bytes).into()),
    };
    decoded.map(tidy).map_err(tidy)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units = Vec::from_iter(pairs.iter().copied().map(unit));
    let text = String::from_utf16(&units).ok().filter(|_| odd_byte.is_empty());
    text.ok_or_else(|| String::from_utf16_lossy(&units))
}

fn tidy(text: String) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}
