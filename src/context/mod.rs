//! What every screen shares: the settings, the career, the tracks, the people and their devices.

mod aliases;
mod autosave;
mod entry;
mod launch;
mod library;
mod medals;
mod notice;
mod online;
mod prompts;
mod requests;
mod settings;

use std::rc::Rc;

pub use entry::Entry;
pub use launch::{Given, Launch};
pub use library::Library;
pub use medals::MedalCache;
pub use notice::{Notice, Tone};
pub use requests::{Click, Export, Request, Rumble};
pub use settings::{Quality, Setting, Settings, cycle};

use crate::calendar::Day;
use crate::career::{Career, Edition, Event, Progress, Reward, Storage};
use crate::controls::nexus::SensorKind;
use crate::controls::{Controller, Controls, InputKind, Pointer};
use crate::editor::Clipping;
use crate::editor::store::Files;
use crate::math::Vec2;
use crate::party::Party;
use crate::play::MatchOptions;
use crate::rules::RulesKind;
use crate::sim::{CartInput, Model};
use crate::track::Recipe;
use crate::ui::{Display, Window, is_portrait};
use crate::words::Language;
use autosave::Autosave;
use online::Online;
use requests::Outbox;

/// In a narrower window, the drawn Nexus One would shrink the game to a strip. In logical pixels.
const NARROWEST_FOR_PHONE: f32 = 640.0;

pub struct Context {
    pub launch: Launch,
    pub settings: Settings,
    pub career: Career,
    pub library: Library,
    pub medals: MedalCache,
    pub party: Party,
    pub online: Online,
    pub controls: Controls,
    pub notice: Option<Notice>,
    /// What was last copied in the editor, which outlasts the track that it came from.
    pub clipping: Option<Clipping>,
    pub outbox: Outbox,
    pub files: Rc<dyn Files>,
    pub window: Window,
    /// The current time, in milliseconds since 1970.
    pub date: u64,
    /// Whether the browser has refused to promise that it will keep the saves.
    pub may_be_erased: bool,
    /// Whether the player has taken up the offer of an export, on this visit.
    pub has_asked_to_export: bool,
    /// How many generated tracks have been asked for, on this visit.
    surprises: u64,
    autosave: Autosave,
}

impl Context {
    pub fn new(launch: Launch, storage: Rc<dyn Storage>, files: Rc<dyn Files>) -> Context {
        let mut context = Context {
            launch,
            settings: Settings::default(),
            career: Career::default(),
            library: Library::new(),
            medals: MedalCache::default(),
            party: Party::default(),
            online: Online::default(),
            controls: Controls::default(),
            notice: None,
            clipping: None,
            outbox: Outbox::default(),
            files,
            window: Window::plain(Vec2::new(1280.0, 720.0)),
            date: 0,
            may_be_erased: false,
            has_asked_to_export: false,
            surprises: 0,
            autosave: Autosave::to(storage),
        };
        context.restore();
        // These seats wait for pads, each of which takes one with its first press.
        for seat in 0..context.launch.seats {
            context
                .party
                .join(Controller::Pad(usize::from(u16::MAX) + seat), &mut context.settings.party);
        }
        context.controls.input_kind =
            context.sensor().map_or(context.launch.input_kind, |_| InputKind::Touch);
        context
    }

    pub fn language(&self) -> Language {
        let chosen = || self.settings.language.as_ref()?.parse().ok();
        self.launch.language.or_else(chosen).unwrap_or(self.launch.system_language)
    }

    /// What the next quick race or new cup will be.
    pub fn options(&self) -> MatchOptions {
        self.launch.race
    }

    /// Has the next races follow the menus' choice of rules, and not the command line's. The menus'
    /// switches offer only two, so any others that were asked for stand until one of those is picked.
    pub fn take_rules_from_menus(&mut self) {
        (self.launch.race.rules, self.launch.race.prefers_dash) =
            (self.unusual_rules(), self.settings.dash);
    }

    /// The odd job or Left Behind, if the game was started with one for the races from its menus.
    pub fn unusual_rules(&self) -> Option<RulesKind> {
        let is_unusual = |kind: &RulesKind| kind.is_job() || *kind == RulesKind::Knockout;
        self.launch.race.rules.filter(|kind| is_unusual(kind) && self.launch.track.is_none())
    }

    /// The class and the way round that the menus have chosen.
    pub fn edition(&self) -> Edition {
        Edition { class: self.settings.class, is_mirrored: self.settings.mirror }
    }

    /// A track as the menus offer it. Arenas and shops have only one edition.
    pub fn as_chosen(&self, entry: &Entry) -> Entry {
        entry.in_edition(entry.trial_laps().map_or(Edition::default(), |_| self.edition()))
    }

    /// A generated track that is new each time.
    pub fn surprise(&mut self) -> Entry {
        // A daily track's seed has eight digits, so these never give one away.
        const SEEDS: u64 = 10_000_000;
        self.surprises += 1;
        Entry::generated(Recipe::Seed((self.date + self.surprises) % SEEDS))
    }

    pub fn today(&self) -> Day {
        Day::at(self.date)
    }

    pub fn progress(&self) -> Progress {
        Progress::of(&self.career)
    }

    /// Whether the player has won a reward, or has chosen to have everything.
    pub fn may_use(&self, reward: Reward, progress: &Progress) -> bool {
        self.settings.open_everything || progress.has(reward)
    }

    pub fn may_enter(&self, event: &Event, progress: &Progress) -> bool {
        self.settings.open_everything || progress.is_open(event)
    }

    pub fn open_carts(&self) -> Vec<Model> {
        let progress = self.progress();
        Model::ALL.into_iter().filter(|&cart| self.may_use(Reward::Cart(cart), &progress)).collect()
    }

    /// Whether the Nexus One can be drawn here. A real phone has no use for it.
    pub fn can_simulate_phone(&self) -> bool {
        self.launch.nexus_one
            || (self.launch.input_kind != InputKind::Touch
                && self.window.size.x >= NARROWEST_FOR_PHONE)
    }

    /// The simulated Nexus One's sensor, if the game is being shown on one.
    pub fn sensor(&self) -> Option<SensorKind> {
        self.settings.nexus_one.filter(|_| self.can_simulate_phone())
    }

    pub fn display(&self) -> Display {
        Display::new(self.window, self.sensor().is_some(), self.settings.text_size)
    }

    /// The room for layouts, in their units.
    pub fn size(&self) -> Vec2 {
        self.display().size()
    }

    pub fn is_portrait(&self) -> bool {
        is_portrait(self.size())
    }

    /// Whether the screen is larger than a phone's.
    pub fn is_roomy(&self) -> bool {
        self.size().min_element() >= 480.0
    }

    /// One player's input for the next tick. Someone alone has no `controller`, and every device.
    pub fn cart_input(&mut self, controller: Option<Controller>, two_handed: bool) -> CartInput {
        let scheme = &self.settings.controls;
        match controller {
            None => self.controls.take(scheme, two_handed),
            Some(Controller::Slider) => self.controls.slider.input(scheme.slider),
            Some(controller) => self.party.controllers.take(controller, scheme),
        }
    }

    pub fn grab_slider(&mut self, pointer: Pointer, two_handed: bool) {
        let (screen, style) = (self.size(), self.settings.controls.slider);
        self.controls.slider.grab(pointer, screen, style, two_handed);
    }

    /// Drops pending taps, so that a press in a menu does nothing to a cart.
    pub fn forget_taps(&mut self) {
        self.controls.forget_taps();
        self.party.controllers.forget_taps();
        self.controls.slider.take_tap();
    }
}
