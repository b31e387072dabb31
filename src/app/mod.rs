//! The game's screens, as plain data. [`App::update`] changes them and drawing only reads them,
//! so tests can play from the title to the results without a window.

mod actions;
mod autosave;
mod clock;
mod coach;
mod display;
mod editor;
mod finish;
mod flow;
mod input;
mod lab;
pub mod layout;
mod library;
mod live;
mod menu;
mod mode;
mod notice;
mod outside;
mod panels;
mod panes;
mod party;
mod prompts;
mod queries;
mod race_menu;
mod racing;
mod scene;
mod settings;
mod sharing;
mod title;
mod trace;
mod trial;
mod viewer;

#[cfg(test)]
mod tests;

pub use display::{Display, Window};
pub use editor::{
    EditorAction, EditorLayout, EditorPanel, EditorScreen, Handle, Keycap, Opening, Tool,
};
pub use finish::{Finish, NewRecords, Scoreboard};
pub use lab::{LabAction, LabLayout, LabScreen, Tab};
pub use library::{Delivery, Entry, Library};
pub use menu::{Action, Button, Click, Menu};
pub use mode::Mode;
pub use notice::{Notice, Tone};
pub use outside::{Frame, Launch, Request};
pub use panels::{Panel, Sheet, TrackSheet, checking_dialog};
pub use panes::Pane;
pub use party::{Party, Seat};
pub use prompts::{Lesson, Prompt};
pub use racing::{RaceScreen, Stage};
pub use scene::Scene;
pub use settings::{Row, Setting, Settings, SettingsAction, SettingsPanel, SettingsTab};
pub use sharing::Purpose;
pub use title::TitleScreen;
pub use trial::{Opponent, Trial};
pub use viewer::{ViewerAction, ViewerScreen};

use crate::career::Career;
use crate::controls::nexus::{NexusOne, SensorKind};
use crate::controls::{Controller, Controls, InputKind};
use crate::math::Vec2;
use crate::play::{MedalRuns, Recording};
use crate::replay::Verdict;
use crate::sim::CartInput;
use autosave::Autosave;
use coach::Coach;

/// A longer frame than this, in seconds, counts as this long: the game slows instead of jumping.
pub const MAX_FRAME: f32 = 0.25;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Screen {
    Title(TitleScreen),
    Race(RaceScreen),
    Lab(LabScreen),
    Viewer(ViewerScreen),
    Editor(Box<EditorScreen>),
}

/// A screen and its panel, kept while another screen is open over them.
struct PreviousScreen {
    screen: Screen,
    panel: Option<Panel>,
}

pub struct App {
    pub screen: Screen,
    /// Counts changes of screen, so that the view knows when to cut instead of pan.
    pub cuts: u32,
    /// The panel that is open over the screen, which takes all the input.
    pub panel: Option<Panel>,
    /// The focus to go back to when the panel closes.
    focus_before_panel: usize,
    pub display: Display,
    pub menu: Menu,
    /// What the menus did in this frame.
    pub clicks: Vec<Click>,
    pub settings: Settings,
    pub career: Career,
    pub controls: Controls,
    pub party: Party,
    pub phone: Option<NexusOne>,
    pub library: Library,
    pub notice: Option<Notice>,
    previous_screen: Option<Box<PreviousScreen>>,
    /// The editor, while its track is being raced.
    suspended_editor: Option<Box<EditorScreen>>,
    /// The bots' medal runs, with the fingerprint of their track's file.
    medal_runs: Option<(u64, MedalRuns)>,
    challenge: Option<(Verdict, Recording)>,
    /// What to say when the last export has been written.
    export_heading: String,
    date: u64,
    coach: Coach,
    autosave: Autosave,
    window: Window,
    launch: Launch,
    requests: Vec<Request>,
}

impl App {
    /// Fails if the race asked for does not fit its track.
    pub fn new(launch: Launch) -> Result<App, String> {
        let mut library = Library::new();
        library.opened = launch.track.clone().filter(|entry| entry.path.is_some());
        let mut controls = Controls::default();
        controls.input_kind = launch.input_kind;
        let window = Window::plain(Vec2::ZERO);
        let mut app = App {
            screen: Screen::Title(TitleScreen::new(&library, 0)),
            previous_screen: None,
            suspended_editor: None,
            medal_runs: None,
            challenge: None,
            export_heading: String::new(),
            cuts: 0,
            panel: None,
            focus_before_panel: 0,
            career: Career::default(),
            autosave: Autosave::default(),
            display: Display::new(window, false),
            menu: Menu::default(),
            clicks: Vec::new(),
            settings: Settings::default(),
            controls,
            party: Party::default(),
            phone: None,
            library,
            notice: None,
            date: 0,
            coach: Coach::default(),
            window,
            launch,
            requests: Vec::new(),
        };
        if let Some(entry) = app.launch.track.clone() {
            let mode = app.mode(&entry, false);
            app.screen = Screen::Race(RaceScreen::new(entry, &app.launch, mode, &[])?);
        }
        app.set_up_phone();
        Ok(app)
    }

    /// Sets up the simulated Nexus One. The launch option overrules the setting, and either one
    /// starts the game with touch input.
    fn set_up_phone(&mut self) {
        if self.launch.nexus_one {
            self.settings.nexus_one = Some(SensorKind::Faulty);
        }
        if self.settings.nexus_one.is_some() {
            self.controls.input_kind = InputKind::Touch;
        }
    }

    pub fn update(&mut self, frame: &Frame) -> Vec<Request> {
        let frame = &Frame { seconds: frame.seconds.clamp(0.0, MAX_FRAME), ..*frame };
        self.date = frame.date;
        self.fit(frame.window);
        let focus = self.menu.focus;
        self.clicks.clear();
        self.take_input(frame);
        if self.clicks.is_empty() && focus != self.menu.focus {
            self.clicks.push(Click::Moved);
        }
        if let (Some(Action::Race(index)), Screen::Title(title)) =
            (self.menu.focused(&self.buttons()), &mut self.screen)
        {
            title.last_focused = index;
        }
        self.advance_checking();
        self.advance_medal_runs();
        self.advance(frame.seconds);
        std::mem::take(&mut self.requests)
    }

    fn fit(&mut self, window: Window) {
        let display = Display::new(window, self.settings.nexus_one.is_some());
        let turned = layout::is_portrait(display.size()) != layout::is_portrait(self.size());
        // Pointers are dropped when the screen turns, since where they landed no longer means
        // anything.
        if turned || self.phone.as_ref().map(|phone| phone.kind) != self.settings.nexus_one {
            self.lift_pointers();
        }
        (self.display, self.window) = (display, window);
        self.settings.fullscreen = window.fullscreen == Some(true);
    }

    fn advance(&mut self, seconds: f32) {
        let two_handed = self.is_two_handed();
        let slider_is_held = self.controls.slider.is_held();
        let pace = self.settings.pace;
        let scheme = &self.settings.controls;
        let mut input = |controller: Option<Controller>, can_throw: bool| {
            let input = match controller {
                None => self.controls.take(scheme, two_handed),
                Some(Controller::Slider) => self.controls.slider.input(scheme.slider),
                Some(controller) => return self.party.controllers.take(controller, scheme),
            };
            // A finger throws by tapping, whether or not it is in a bend.
            CartInput {
                drift: (self.controls.slider.take_tap() && can_throw) || input.drift,
                ..input
            }
        };
        let trace = match &mut self.screen {
            Screen::Title(title) => title.advance(seconds),
            Screen::Editor(editor) => {
                editor.advance(seconds, &mut self.notice);
                Vec::new()
            }
            Screen::Lab(lab) => lab.advance(seconds, pace, || input(None, false), slider_is_held),
            Screen::Race(race) => race.advance(seconds, pace, input),
            Screen::Viewer(viewer) => {
                let is_held =
                    |(_, action): &(_, Action)| *action == Action::Viewer(ViewerAction::Scrub);
                viewer.advance(seconds, self.menu.pressed.iter().any(is_held))
            }
        };
        let lines = trace.into_iter().filter_map(|line| line.into_json(self.phone.as_ref()));
        self.requests.extend(lines.map(Request::Trace));

        if let Screen::Race(race) = &self.screen
            && race.player_drives()
            && race.controllers.is_empty()
        {
            self.coach.watch(
                self.controls.input_kind,
                &race.game().world.carts[race.player],
                seconds,
            );
        }
        if let Screen::Race(race) = &mut self.screen
            && race.enter_result(&mut self.career)
        {
            self.enter_trial();
            self.autosave.mark_result_unsaved();
        }
        if let Some(Panel::Settings(panel)) = &mut self.panel {
            panel.advance(seconds);
        }
        self.notice.take_if(|notice| {
            notice.seconds_left -= seconds;
            notice.seconds_left < 0.0
        });
    }
}
