//! The keys that the game can tell apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Backspace,
    Tab,
    /// One that types something, as it is marked: a capital, a digit or a sign.
    Char(char),
    /// One that means nothing until it is bound, such as `Left Shift`.
    Named(&'static str),
}

impl Key {
    pub fn name(self) -> String {
        let name = match self {
            Key::Char(mark) => return mark.to_string(),
            Key::Named(name) => name,
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Left => "←",
            Key::Right => "→",
            Key::Space => "Space",
            Key::Enter => "Enter",
            Key::Escape => "Esc",
            Key::Backspace => "Backspace",
            Key::Tab => "Tab",
        };
        name.to_owned()
    }
}
