//! The Handling Lab: an open floor on which the cart can be taken apart while it is driven.

mod panel;

use std::sync::Arc;

pub use panel::{LabLayout, Tab};

use super::layout::Page;
use super::live::Live;
use super::menu::Nav;
use super::trace::TraceLine;
use super::{Action, Button, Launch, Scene, Stage};
use crate::ai::{Difficulty, Rival};
use crate::controls::{Command, Control, Key};
use crate::play::{Driver, Match, MatchSpec, Roster, Runner, Source, Start};
use crate::sim::helpers::Helper;
use crate::sim::{CartInput, Handling, KNOBS, Model, Setup, Tuning};
use crate::track::Track;

/// The share of a knob's range that one key press moves it.
const KEY_STEP: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabAction {
    Setup(Handling),
    /// Open a tab, turn its page, or close it after the last.
    Tab(Tab),
    /// The slider for this index into [`KNOBS`].
    Knob(usize),
    Toggle(Helper),
    Stock,
    /// Put the cart and the props back, keeping the tuning.
    Tidy,
}

pub struct LabScreen {
    pub handling: Handling,
    /// The open tab and its page.
    pub panel: Option<(Tab, usize)>,
    /// Whether the keys work the buttons rather than the cart.
    pub keys_on_panel: bool,
    live: Live,
}

impl LabScreen {
    /// The player is on pole; the other cart is a bot that circles for drafting and bumping.
    pub const PLAYER: usize = 0;

    pub(super) fn new(launch: &Launch) -> LabScreen {
        let floor = Track::from_bytes(include_bytes!("../../../assets/lab.json"));
        let handling = launch.race.handling;
        LabScreen {
            handling,
            panel: None,
            keys_on_panel: false,
            live: Live::new(
                set_out(Arc::new(floor.expect("the tests open the Lab")), Setup::stock(handling)),
                Self::PLAYER,
                launch.trace,
            ),
        }
    }

    pub fn game(&self) -> &Match {
        &self.live.runner.game
    }

    pub fn record_lap(&self, cart: usize) -> Option<f64> {
        self.live.runner.record_lap(cart)
    }

    pub fn tuning(&self) -> &Tuning {
        self.game().world.tuning()
    }

    pub(super) fn advance(
        &mut self,
        seconds: f32,
        pace: f32,
        mut input: impl FnMut() -> CartInput,
        slider_is_held: bool,
    ) -> Vec<TraceLine> {
        let (mut trace, keys_are_busy) = (Vec::new(), self.keys_on_panel && !slider_is_held);
        for _ in 0..self.live.begin_frame(seconds, pace) {
            trace.extend(self.live.trace(Stage::Lab));
            let input = input();
            self.live
                .tick(&[(Self::PLAYER, if keys_are_busy { CartInput::default() } else { input })]);
        }
        trace
    }

    /// Handles the Lab's own keys. `focused` is the button that the keys are on.
    pub(super) fn shortcut(
        &mut self,
        control: Control,
        nav: Option<Nav>,
        command: Option<Command>,
        focused: Option<Action>,
    ) -> Option<Action> {
        match (control, nav, command) {
            (Control::Key(Key::Char(digit @ '1'..='5')), _, None) => {
                let handling = Handling::ALL[digit as usize - '1' as usize];
                return Some(Action::Lab(LabAction::Setup(handling)));
            }
            (_, Some(Nav::Back), _) if !self.keys_on_panel => return Some(Action::Title),
            (Control::Key(Key::Tab), ..) | (_, Some(Nav::Back), _) | (.., Some(Command::Pause)) => {
                self.keys_on_panel = !self.keys_on_panel
            }
            (.., Some(Command::Restart)) => return Some(Action::Lab(LabAction::Tidy)),
            (_, Some(Nav::Nudge(way)), _) => {
                if let Some(Action::Lab(LabAction::Knob(knob))) = focused {
                    self.slide(knob, KNOBS[knob].share(self.tuning())? + way * KEY_STEP);
                }
            }
            _ => {}
        }
        None
    }

    pub(super) fn slide(&mut self, knob: usize, share: f32) {
        self.change(|tuning| KNOBS[knob].set(tuning, share));
    }

    pub(super) fn act(&mut self, action: LabAction, page: Page) {
        match action {
            LabAction::Setup(handling) => {
                self.handling = handling;
                self.change(|tuning| *tuning = Tuning::of(handling));
            }
            LabAction::Stock => self.act(LabAction::Setup(self.handling), page),
            LabAction::Toggle(helper) => self.change(|tuning| tuning.helpers.toggle(helper)),
            LabAction::Tab(tab) => self.panel = LabLayout::new(page).turn_page(self.panel, tab),
            LabAction::Tidy => {
                self.live.runner =
                    set_out(self.game().world.track.clone(), self.game().spec.setup.clone())
            }
            LabAction::Knob(_) => {}
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut Tuning)) {
        let mut tuning = self.tuning().clone();
        edit(&mut tuning);
        if tuning != *self.tuning() {
            let setup = Setup::of(self.handling, &tuning);
            self.live.runner.change_setup(setup).expect("the sliders keep within their ranges");
        }
    }

    pub(super) fn buttons(&self, page: Page) -> Vec<Button> {
        LabLayout::new(page).buttons(self.panel)
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        self.live.scene(true, true)
    }
}

fn set_out(floor: Arc<Track>, setup: Setup) -> Runner {
    let roster = Roster::in_grid_order([
        (Driver::Player(0), Model::Classic, Source::Local),
        (Driver::Rival(Rival::Penny), Model::Classic, Source::Bot(Difficulty::Easy)),
    ]);
    let usual = MatchSpec::usual(floor, roster);
    let spec = MatchSpec { rules: usual.rules.endless(), start: Start::AT_ONCE, setup, ..usual };
    Runner::new(spec).expect("the Lab has room for two")
}
