//! The game's screens, as plain data. [`App::update`] changes them and drawing only reads them,
//! so tests can play from the title to the results without a window.

mod clock;
mod flow;
mod lab;
pub mod layout;
mod library;
mod live;
mod menu;
mod notice;
mod racing;
mod title;

#[cfg(test)]
mod lab_tests;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use lab::{LabAction, LabLayout, LabScreen, Tab};
pub use library::{Delivery, Entry, Library};
pub use menu::{Action, Button, Menu};
pub use notice::{Notice, Tone};
pub use racing::{RaceScreen, Stage};
pub use title::{TitleScreen, pages};

use crate::ai::RaceOptions;
use crate::controls::{Controls, InputEvent, Key, Phase, Pointer};
use crate::math::{Vec2, ramp};
use crate::sim::{Event, World};
use crate::track::Track;
use menu::Response;

/// How the game was asked to start.
#[derive(Clone, Default)]
pub struct Launch {
    /// With a track, the title screen is skipped.
    pub track: Option<Entry>,
    pub race: RaceOptions,
    /// A bot drives the player's cart.
    pub demo: bool,
    pub trace: bool,
    /// Whether the platform can show a file chooser.
    pub can_choose_files: bool,
}

/// Everything that reaches the game from outside in one frame.
pub struct Frame<'a> {
    pub seconds: f32,
    /// The screen's size, in the same layout units as the pointers' positions.
    pub size: Vec2,
    pub input: &'a [InputEvent],
}

/// What the game needs the platform to do.
#[derive(Debug, PartialEq)]
pub enum Request {
    Trace(String),
    ChooseFile,
}

pub enum Screen {
    Title(TitleScreen),
    Race(RaceScreen),
    Lab(LabScreen),
}

/// The moving picture behind the HUD or the menu.
pub struct Scene<'a> {
    pub world: &'a World,
    pub track: &'a Arc<Track>,
    /// The cart that the camera follows, and whether to mark it as the player's.
    pub followed: usize,
    pub is_player: bool,
    /// How far the present is from the previous tick (0) to the last (1).
    pub blend: f32,
    pub running: bool,
    /// What happened during this frame's ticks.
    pub events: &'a [Event],
}

pub struct App {
    pub screen: Screen,
    /// Counts changes of screen, so that the view knows when to cut instead of pan.
    pub cuts: u32,
    pub size: Vec2,
    pub menu: Menu,
    pub controls: Controls,
    pub library: Library,
    pub notice: Option<Notice>,
    launch: Launch,
    requests: Vec<Request>,
}

impl App {
    /// Fails if the race asked for does not fit its track.
    pub fn new(launch: Launch) -> Result<App, String> {
        let mut library = Library::new();
        let screen = match &launch.track {
            Some(entry) => {
                let track =
                    entry.inspection.raceable().ok_or_else(|| notice::first_problem(entry))?;
                library.opened = Some(entry.clone()).filter(|entry| entry.path.is_some());
                Screen::Race(RaceScreen::new(track.clone(), entry.clone(), &launch)?)
            }
            None => Screen::Title(TitleScreen::new(&library)),
        };
        let (menu, controls, notice, requests) = Default::default();
        Ok(App {
            screen,
            cuts: 0,
            size: Vec2::ZERO,
            menu,
            controls,
            library,
            notice,
            launch,
            requests,
        })
    }

    pub fn update(&mut self, frame: &Frame) -> Vec<Request> {
        self.size = frame.size;
        frame.input.iter().for_each(|&event| self.receive(event));
        match &mut self.screen {
            Screen::Title(title) => title.advance(frame.seconds),
            Screen::Lab(lab) => lab.advance(frame.seconds, &mut self.controls, &mut self.requests),
            Screen::Race(race) => {
                race.advance(frame.seconds, &mut self.controls, &mut self.requests)
            }
        }
        self.notice.take_if(|notice| {
            notice.seconds_left -= frame.seconds.min(0.25);
            notice.seconds_left < 0.0
        });
        std::mem::take(&mut self.requests)
    }

    pub fn title_layout(&self) -> layout::TitleLayout {
        layout::title(self.size, title::pages(&self.library) > 1, self.launch.can_choose_files)
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.screen {
            Screen::Title(title) => title.scene(),
            Screen::Race(race) => race.scene(),
            Screen::Lab(lab) => lab.scene(),
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        match &self.screen {
            Screen::Title(title) => title.buttons(&self.library, &self.title_layout()),
            Screen::Race(race) => race.buttons(self.size),
            Screen::Lab(lab) => lab.buttons(self.size),
        }
    }

    /// Whether the keys work the cart rather than a menu.
    pub fn is_driving(&self) -> bool {
        match &self.screen {
            Screen::Title(_) => false,
            Screen::Race(race) => !matches!(race.stage, Stage::Paused | Stage::Results),
            Screen::Lab(lab) => !lab.keys_on_panel,
        }
    }

    fn receive(&mut self, event: InputEvent) {
        match event {
            InputEvent::KeyDown(key) => {
                // Holding - or + keeps a slider moving; other keys act once.
                if self.controls.keys.press(key) || matches!(key, Key::Minus | Key::Plus) {
                    self.press(key);
                }
            }
            InputEvent::KeyUp(key) => self.controls.keys.release(key),
            InputEvent::Pointer(pointer) => self.point(pointer),
            InputEvent::FocusLost => {
                // The releases will go to another window.
                (self.controls, self.menu.pressed) = (Controls::default(), None);
                if let Screen::Race(race) = &mut self.screen {
                    race.pause();
                    race.uncover();
                }
            }
        }
    }

    fn point(&mut self, pointer: Pointer) {
        self.controls.slider.follow(pointer);
        match self.menu.point(pointer, &self.buttons(), !self.is_driving()) {
            Response::Chosen(action) => self.act(action),
            Response::Held(Button { action: Action::Lab(LabAction::Knob(knob)), area }) => {
                if let Screen::Lab(lab) = &mut self.screen {
                    let rail = layout::slider_rail(area);
                    lab.slide(knob, ramp(pointer.position.x, rail.min.x, rail.max.x));
                }
            }
            Response::Ignored if pointer.phase == Phase::Down => {
                self.click_on_nothing(pointer.position);
                if self.is_driving() || matches!(self.screen, Screen::Lab(_)) {
                    self.controls.slider.grab(pointer, self.size);
                }
            }
            Response::Held(_) | Response::Ignored | Response::Used => {}
        }
    }

    fn press(&mut self, key: Key) {
        let buttons = self.buttons();
        let shortcut = match &mut self.screen {
            Screen::Title(_) => None,
            Screen::Race(race) => race.shortcut(key),
            Screen::Lab(lab) => lab.shortcut(key, self.menu.focused(&buttons)),
        };
        if let Some(action) = shortcut {
            return self.act(action);
        }
        if self.is_driving() {
            return;
        }
        match self.menu.press(key, &buttons) {
            Response::Chosen(action) => self.act(action),
            Response::Ignored if title::starts_race(key) => self.start_focused_track(),
            _ => {}
        }
    }

    /// On the title, a click anywhere races, unless it missed a page button or answers a notice.
    fn click_on_nothing(&mut self, position: Vec2) {
        let layout = self.title_layout();
        let by_the_pager = layout.pager.is_some() && position.y > layout.cards.max.y;
        if matches!(self.screen, Screen::Title(_)) && self.notice.take().is_none() && !by_the_pager
        {
            self.start_focused_track();
        }
    }

    fn start_focused_track(&mut self) {
        if let Screen::Title(_) = self.screen {
            let buttons = self.buttons();
            let mut choices = self
                .menu
                .focused(&buttons)
                .into_iter()
                .chain(buttons.iter().map(|button| button.action));
            choices
                .find(|action| matches!(action, Action::Race(_)))
                .into_iter()
                .for_each(|card| self.act(card));
        }
    }
}
