//! Makes a user's text safe to print or draw.

const DIRECTION_MARKS: [char; 3] = ['\u{61C}', '\u{200E}', '\u{200F}'];

/// Whether a terminal would act on a character instead of showing it: a control code, a line
/// separator, or a change of text direction.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || DIRECTION_MARKS.contains(&character)
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, with every unprintable character replaced or removed.
pub fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        _ if !is_unprintable(character) => character,
        _ if character.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    // Direction marks are normal in right-to-left names, so they are dropped and not replaced.
    text.chars().filter(|character| !DIRECTION_MARKS.contains(character)).map(replace).collect()
}
