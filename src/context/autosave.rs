//! Notices what has changed, has it saved, and tells the player when that goes wrong.

use std::rc::Rc;

use serde_json::{Map, Value};

use super::{Context, Notice, Request, Settings};
use crate::career::{Career, SaveFailure, Storage, Synced, sync};
use crate::controls::nexus::SensorKind;
use crate::rules::RulesKind;
use crate::words::{Text, text};

/// Seconds between tries at a save that has failed.
const RETRY: f32 = 5.0;
/// Each of these settings holds all of a device's bindings.
const BINDINGS: [&str; 2] = ["keys", "gamepad"];

pub struct Autosave {
    storage: Rc<dyn Storage>,
    /// The settings as last seen. Only those that then change are saved, so that another copy of
    /// the game keeps its own changes, and an option such as `--nexus-one` is not remembered.
    seen: Settings,
    /// The changed settings. It is `Some` while anything at all is waiting to be saved.
    unsaved: Option<Map<String, Value>>,
    seconds_to_retry: f32,
    failure: Option<SaveFailure>,
    /// Whether the player has been told of `failure`.
    is_told: bool,
}

impl Autosave {
    pub fn to(storage: Rc<dyn Storage>) -> Autosave {
        let (seen, unsaved, seconds_to_retry, failure, is_told) = Default::default();
        Autosave { storage, seen, unsaved, seconds_to_retry, failure, is_told }
    }

    fn mark_unsaved(&mut self) -> &mut Map<String, Value> {
        self.seconds_to_retry = 0.0;
        self.unsaved.get_or_insert_default()
    }
}

impl Context {
    /// Reads the saves, as the game starts.
    pub(super) fn restore(&mut self) {
        let synced = sync(&*self.autosave.storage, None);
        self.adopt_settings(&synced.career.settings);
        self.accept_sync(synced);
        if self.launch.nexus_one {
            self.settings.nexus_one = Some(SensorKind::Faulty);
        }
        if self.launch.track.is_none() {
            self.settings.dash =
                self.launch.race.rules.map_or(self.settings.dash, |rules| rules != RulesKind::Race);
            self.settings.class = self.launch.given.class.unwrap_or(self.settings.class);
            let Settings { cart, difficulty, .. } = self.settings;
            self.launch.race.cart = self.launch.given.cart.unwrap_or(cart);
            self.launch.race.difficulty = self.launch.given.difficulty.unwrap_or(difficulty);
        }
        self.autosave.seen = self.settings.clone();
        if self.settings.fullscreen {
            self.request(Request::Fullscreen(true));
        }
    }

    /// Has the career saved at the end of this frame, and merged with any other copy's.
    pub fn save_soon(&mut self) {
        self.autosave.mark_unsaved();
    }

    /// As [`Context::save_soon`], but if saving fails the player is told again.
    pub fn save_result(&mut self) {
        self.autosave.is_told = false;
        self.save_soon();
        let Career { records, trials, cups, stars, dailies, .. } = &self.career;
        if records.len() + trials.len() + cups.len() + stars.len() + dailies.len() > 0 {
            self.ask_to_keep_storage();
        }
    }

    pub fn is_saving(&self) -> bool {
        self.autosave.failure.is_none()
    }

    /// Call after every frame. A failing disk can be slow, so the retries count only `idle_seconds`.
    pub fn autosave(&mut self, idle_seconds: f32) {
        if self.settings != self.autosave.seen {
            let before = std::mem::replace(&mut self.autosave.seen, self.settings.clone());
            self.autosave.mark_unsaved().extend(self.settings.changes_from(&before));
        }
        self.autosave.seconds_to_retry -= idle_seconds;
        let is_due = self.autosave.seconds_to_retry <= 0.0;
        let Some(settings) = self.autosave.unsaved.clone().filter(|_| is_due) else { return };
        let changes = Career { settings, ..self.career.clone() };
        let mut synced = sync(&*self.autosave.storage, Some(&changes));
        self.autosave.unsaved.take_if(|_| synced.failure.is_none());
        self.autosave.seconds_to_retry = RETRY;
        // Storage can be cleared under a running game; whatever it has lost is put back.
        for (name, value) in std::mem::take(&mut self.career.settings) {
            if !synced.career.settings.contains_key(&name) {
                self.autosave.mark_unsaved().insert(name.clone(), value.clone());
                synced.career.settings.insert(name, value);
            }
        }
        self.accept_sync(synced);
    }

    /// Takes up any bindings that another copy of the game has saved.
    pub fn catch_up_on_bindings(&mut self) {
        self.catch_up_on(&BINDINGS);
    }

    /// Takes up these settings as another copy of the game may have saved them. Each is saved as
    /// one, so changing a stale one would undo the other copy's work.
    pub fn catch_up_on(&mut self, names: &[&str]) {
        self.save_soon();
        self.autosave(0.0);
        let mut saved = self.career.settings.clone();
        saved.retain(|name, _| names.contains(&name.as_str()));
        self.settings.adopt(&saved);
        self.autosave.seen = self.settings.clone();
    }

    /// On X11, bindings from before Use named each key by its marking and not by its place. Saving
    /// them adds Use, so they move only once.
    pub fn upgrade_bindings_by_marking(&mut self) {
        if self.career.settings.get("keys").is_some_and(|keys| keys.get("use").is_none()) {
            self.settings.controls.bindings.move_from_markings_to_places(&self.controls.layout);
        }
    }

    /// Takes each setting that makes sense, and tells the player of any that does not.
    pub fn adopt_settings(&mut self, saved: &Map<String, Value>) {
        let (night, names) = (self.settings.party.clone(), self.settings.adopt(saved));
        if night != self.settings.party {
            self.party.introduce_to(&mut self.settings.party);
        }
        if !names.is_empty() {
            let names = Text::user(&names.join(", "));
            let body = text!("notice-settings-ignored", names = names);
            self.notice = Some(Notice::warning(text!("notice-bad-setting")).saying(body));
        }
    }

    fn accept_sync(&mut self, Synced { career, repair, failure }: Synced) {
        self.career = career;
        let notice = match (repair, &failure) {
            (_, Some(why)) if failure != self.autosave.failure || !self.autosave.is_told => {
                let body = text!("notice-not-saving-why", why = Text::from(why));
                Some(Notice::bad(text!("notice-not-saving")).saying(body))
            }
            (Some(repair), _) => Some(Notice::warning(text!("notice-repaired")).saying(&repair)),
            (None, None) if !self.is_saving() => Some(Notice::good(text!("notice-saving-again"))),
            _ => None,
        };
        self.notice = notice.or(self.notice.take());
        (self.autosave.failure, self.autosave.is_told) = (failure, true);
    }
}
