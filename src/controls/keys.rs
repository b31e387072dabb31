//! Which keys are down.

use super::Key;

#[derive(Default)]
pub struct Keys {
    held: Vec<Key>,
    /// Pressed since the last tick. At 240 frames a second a tap can come and go between two.
    tapped: Vec<Key>,
}

impl Keys {
    /// Returns false for the repeats of a key that is being held.
    pub fn press(&mut self, key: Key) -> bool {
        let fresh = !self.held.contains(&key);
        if fresh {
            self.held.push(key);
        }
        if fresh && !self.tapped(key) {
            self.tapped.push(key);
        }
        fresh
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&held| held != key);
    }

    pub fn any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.held.contains(key) || self.tapped(*key))
    }

    pub fn tapped(&self, key: Key) -> bool {
        self.tapped.contains(&key)
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }
}
