//! Notices what has changed, has it saved, and tells the player when that goes wrong.

use super::{App, Mode, Notice, Opponent, Request, Screen, Settings};
use crate::career::{Career, Storage, Synced, sync};
use crate::check::Contents;
use crate::track::printable;

/// Seconds between tries at a save that has failed.
const RETRY: f32 = 5.0;

#[derive(Default)]
pub struct Autosave {
    /// The settings as last seen. Only those that then change are saved, so that another copy of
    /// the game keeps its own changes, and an option such as `--nexus-one` is not remembered.
    seen: Settings,
    /// The changed settings. It is `Some` while anything at all is waiting to be saved.
    unsaved: Option<Career>,
    seconds_to_retry: f32,
    failure: Option<String>,
    /// Whether the player has been told of `failure`.
    is_told: bool,
}

impl Autosave {
    /// Marks a result or an import as unsaved. If saving it fails, the player is told again.
    pub(super) fn mark_result_unsaved(&mut self) {
        self.is_told = false;
        self.mark_unsaved();
    }

    pub(super) fn mark_unsaved(&mut self) -> &mut Career {
        self.seconds_to_retry = 0.0;
        self.unsaved.get_or_insert_default()
    }
}

impl App {
    /// Call once, before the first frame. Returns what the saved settings ask of the platform.
    pub fn restore(&mut self, storage: &dyn Storage) -> Option<Request> {
        let synced = sync(storage, None);
        self.adopt_settings(&synced.career);
        self.accept_sync(synced);
        self.set_up_phone();
        if self.launch.track.is_none() {
            let Settings { cart, difficulty, .. } = self.settings;
            self.launch.race.cart = self.launch.given_cart.unwrap_or(cart);
            self.launch.race.difficulty = self.launch.given_difficulty.unwrap_or(difficulty);
        }
        // A trial started at launch was set up before the saves were read, so its ghost is added
        // now.
        if let Some(race) = self.race_screen().filter(|race| race.trial().is_some()) {
            let trial = self.trial(&race.raced, Opponent::OwnBest, self.launch.race.laps);
            if let Screen::Race(race) = &mut self.screen {
                race.mode = Mode::Trial(trial);
            }
        }
        self.autosave.seen = self.settings.clone();
        self.settings.fullscreen.then_some(Request::Fullscreen(true))
    }

    /// Call after every frame of `seconds`.
    pub fn autosave(&mut self, storage: &dyn Storage, seconds: f32) {
        if self.settings != self.autosave.seen {
            let before = std::mem::replace(&mut self.autosave.seen, self.settings.clone()).to_map();
            let changed = self
                .settings
                .to_map()
                .into_iter()
                .filter(|(name, value)| before.get(name) != Some(value));
            self.autosave.mark_unsaved().settings.extend(changed);
        }
        // A failing disk can be slow, so the retries wait for a menu.
        self.autosave.seconds_to_retry -= if self.is_driving() { 0.0 } else { seconds };
        let Some(unsaved) =
            self.autosave.unsaved.as_ref().filter(|_| self.autosave.seconds_to_retry <= 0.0)
        else {
            return;
        };
        let changes = Career { settings: unsaved.settings.clone(), ..self.career.clone() };
        let mut synced = sync(storage, Some(&changes));
        self.autosave.unsaved.take_if(|_| synced.failure.is_none());
        self.autosave.seconds_to_retry = RETRY;
        // Storage can be cleared under a running game; whatever it has lost is put back.
        for (name, value) in std::mem::take(&mut self.career.settings) {
            if !synced.career.settings.contains_key(&name) {
                self.autosave.mark_unsaved().settings.insert(name.clone(), value.clone());
                synced.career.settings.insert(name, value);
            }
        }
        self.accept_sync(synced);
    }

    fn accept_sync(&mut self, Synced { career, repair, failure }: Synced) {
        self.career = career;
        match (repair, &failure) {
            (_, Some(why)) if failure != self.autosave.failure || !self.autosave.is_told => {
                let text = format!(
                    "{}. What was saved before is untouched. Settings can export the rest.",
                    printable(why)
                );
                self.notice = Some(Notice::refusal("Progress is not being saved", text));
            }
            (Some(repair), _) => {
                self.notice =
                    Some(Notice::lasting_caution("Saved progress was repaired", printable(&repair)))
            }
            (None, None) if self.autosave.failure.is_some() => {
                self.notice = Some(Notice::good_news("Progress is saved again"))
            }
            _ => {}
        }
        (self.autosave.failure, self.autosave.is_told) = (failure, true);
    }

    pub fn is_saving(&self) -> bool {
        self.autosave.failure.is_none()
    }

    fn adopt_settings(&mut self, from: &Career) {
        if let Some(complaint) = self.settings.adopt(&from.settings) {
            self.notice =
                Some(Notice::lasting_caution("A saved setting makes no sense", complaint));
        }
    }

    pub(super) fn export(&mut self) {
        let (name, bytes) =
            (format!("{}.json", Career::EXPORT_STEM), self.career.to_text().into_bytes());
        self.export_heading = "Exported".to_owned();
        self.requests.push(Request::Export { name, bytes });
    }

    pub(super) fn import(&mut self, label: &str, contents: Contents) {
        let read =
            contents.and_then(|bytes| Career::from_bytes(&bytes).map_err(|why| why.to_string()));
        let imported = match read {
            Ok(career) => career,
            Err(why) => {
                self.notice = Some(Notice::refusal(
                    "Nothing was imported",
                    printable(&format!("{label}: {why}")),
                ));
                return;
            }
        };
        self.notice = Some(Notice::report(
            "Imported",
            printable(&format!("{label}: {}", imported.summary())),
        ));
        // Imported settings are left out of the merge. Autosave notices those that are adopted, so
        // only valid ones are saved.
        self.career.merge(&Career { settings: Default::default(), ..imported.clone() });
        self.adopt_settings(&imported);
        (self.launch.race.cart, self.launch.race.difficulty) =
            (self.settings.cart, self.settings.difficulty);
        self.autosave.mark_result_unsaved();
    }
}
