//! The settings as a save holds them: a map by name, so that one bad value loses no others.

use serde_json::{Map, Value};

use super::Settings;

impl Settings {
    pub fn to_map(&self) -> Map<String, Value> {
        // Going through text keeps 0.8 as 0.8; converting directly would give it a tail of digits.
        let text = serde_json::to_string(self).expect("its keys are all text");
        serde_json::from_str(&text).expect("it was just written")
    }

    /// The settings that differ from `before`, as they are saved.
    pub fn changes_from(&self, before: &Settings) -> Map<String, Value> {
        let (before, mut changes) = (before.to_map(), self.to_map());
        changes.retain(|name, value| before.get(name) != Some(value));
        changes
    }

    /// Takes each saved setting that makes sense, and returns the names of the others.
    pub fn adopt(&mut self, saved: &Map<String, Value>) -> Vec<String> {
        let mut ignored = Vec::new();
        for (name, value) in saved {
            let mut all = self.to_map();
            all.insert(name.clone(), value.clone());
            match serde_json::from_value(all.into()) {
                Ok(settings) => *self = settings,
                // It is a cart from a newer game, and stays in the save for that game.
                Err(_) if name == "cart" && value.is_string() => {}
                Err(_) => ignored.push(name.clone()),
            }
        }
        self.snap_to_steps();
        ignored
    }
}
