//! The systems' key codes, as the game's keys.

use macroquad::miniquad::KeyCode;

use crate::controls::Key;

/// Each run of typing keys, with the scan code of its first. Windows and Linux use the same codes.
/// `<` is the extra key beside Left Shift, which a US keyboard lacks.
const ROWS: [(u8, &str); 5] = [
    (2, "1234567890-="),
    (16, "QWERTYUIOP[]"),
    (30, "ASDFGHJKL;'`"),
    (43, "\\ZXCVBNM,./"),
    (86, "<"),
];

/// The scan code and the place of every key that types something.
#[cfg_attr(target_os = "macos", allow(dead_code))]
pub fn scan_codes() -> impl Iterator<Item = (u8, char)> {
    ROWS.into_iter().flat_map(|(first, places)| (first..).zip(places.chars()))
}

/// `None` for Ctrl, Alt, the function keys and the like: those are the system's.
pub fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::KpSubtract => Key::Char('-'),
        KeyCode::KpAdd => Key::Char('='),
        KeyCode::KpDecimal => Key::Named("Num ."),
        KeyCode::KpDivide => Key::Named("Num /"),
        KeyCode::KpMultiply => Key::Named("Num *"),
        KeyCode::World1 | KeyCode::World2 => Key::Char('<'),
        KeyCode::LeftShift => Key::Named("Left Shift"),
        KeyCode::RightShift => Key::Named("Right Shift"),
        KeyCode::Insert => Key::Named("Insert"),
        KeyCode::Delete => Key::Named("Delete"),
        KeyCode::Home => Key::Named("Home"),
        KeyCode::End => Key::Named("End"),
        KeyCode::PageUp => Key::Named("Page Up"),
        KeyCode::PageDown => Key::Named("Page Down"),
        // Key codes are X11 key symbols, in which those that type something are their ASCII code.
        _ => match u8::try_from(code as u32) {
            Ok(ascii) => Key::Char(ascii.into()),
            Err(_) => Key::keypad((code as usize).checked_sub(KeyCode::Kp0 as usize)?)?,
        },
    })
}
