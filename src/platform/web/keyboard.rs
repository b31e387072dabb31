//! The places and markings of the keys. `assets/web/keyboard.js` is the other half.

use super::read_text;
use crate::controls::Layout;
use crate::platform::input::InputSource;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// A character's code, or 0 for a key that types nothing.
    safe fn host_next_key_place() -> u32;
    /// A place and then what it types, for each key that is known.
    fn host_read_layout(buffer: *mut u8, capacity: usize) -> usize;
}

pub struct Keyboard;

impl InputSource for Keyboard {
    fn layout(&mut self) -> Layout {
        let letters = Vec::from_iter(read_text(host_read_layout).chars());
        Layout::new(letters.as_chunks().0.iter().map(|&[place, typed]| (place, typed)))
    }

    fn place_of_next_key(&mut self) -> Option<char> {
        char::from_u32(host_next_key_place()).filter(|&place| place != '\0')
    }
}
