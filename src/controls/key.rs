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
    /// A key that types something, by its place: it is named for its marking on a US keyboard.
    /// A [`Layout`](super::Layout) knows what the player's own key says.
    Char(char),
    /// A key that means nothing until it is bound, such as `Left Shift`.
    Named(&'static str),
}

impl Key {
    /// Every [`Key::Named`].
    const NAMED: [&str; 21] = [
        "Num 0",
        "Num 1",
        "Num 2",
        "Num 3",
        "Num 4",
        "Num 5",
        "Num 6",
        "Num 7",
        "Num 8",
        "Num 9",
        "Num .",
        "Num /",
        "Num *",
        "Left Shift",
        "Right Shift",
        "Insert",
        "Delete",
        "Home",
        "End",
        "Page Up",
        "Page Down",
    ];

    pub fn keypad(digit: usize) -> Option<Key> {
        Key::NAMED[..10].get(digit).copied().map(Key::Named)
    }

    pub fn all() -> impl Iterator<Item = Key> {
        use Key::*;
        let typing = ('!'..='`').map(Char);
        [Up, Down, Left, Right, Space, Enter, Escape, Backspace, Tab]
            .into_iter()
            .chain(typing)
            .chain(Key::NAMED.map(Named))
    }

    /// The key's name on a US keyboard. Saves hold these names, so they must not change.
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
