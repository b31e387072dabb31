//! The Handling Lab: an open floor on which the cart can be taken apart while it is driven.

mod layout;
mod signs;

use std::sync::Arc;

use super::{Change, Input, InputMode, Node, Response, Screen, push};
use crate::ai::{Difficulty, Rival};
use crate::context::{Context, cycle};
use crate::controls::{Command, Control, InputKind, Key};
use crate::math::Vec2;
use crate::play::{Driver, Match, MatchSpec, Roster, Runner, Source, Start};
use crate::scene::{Live, Role, Scene, Stage};
use crate::sim::helpers::Helper;
use crate::sim::{CartInput, Handling, KNOBS, Model, Setup, Tuning};
use crate::track::Track;
use crate::ui::Action;
use crate::words::Text;

/// The share of a knob's range that one key press moves it.
const KEY_STEP: f32 = 0.05;
/// The player is on pole; the other cart is a bot that circles for drafting and bumping.
const PLAYER: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Tuning,
    Helpers,
}

#[derive(Clone, Copy, Debug)]
enum Choice {
    Setup(Handling),
    StepSetup(isize),
    /// Opens a tab, or closes it if it is open.
    Tab(Tab),
    /// The slider for this index into [`KNOBS`].
    Knob(usize),
    Toggle(Helper),
    Stock,
    /// Put the cart and the props back, keeping the tuning.
    Tidy,
    Leave,
}

pub struct Lab {
    handling: Handling,
    /// Each setup keeps its own changes, so that they can be compared.
    tunings: [Tuning; Handling::ALL.len()],
    tab: Option<Tab>,
    /// Whether the keys work the buttons rather than the cart.
    keys_on_panel: bool,
    live: Live,
    signs: Vec<(Text, Vec2)>,
    tidyings: u32,
}

impl Lab {
    pub fn new(context: &Context) -> Lab {
        let floor = Track::from_bytes(include_bytes!("../../../assets/lab.json"));
        let (floor, handling) =
            (floor.expect("the tests open the Lab"), context.options().handling);
        Lab {
            handling,
            tunings: Handling::ALL.map(Tuning::of),
            tab: None,
            keys_on_panel: false,
            signs: signs::on(&floor),
            live: Live::new(
                set_out(Arc::new(floor), Setup::stock(handling)),
                PLAYER,
                context.launch.trace,
            ),
            tidyings: 0,
        }
    }

    pub fn game(&self) -> &Match {
        &self.live.runner.game
    }

    fn tuning(&self) -> &Tuning {
        self.game().world.tuning()
    }

    fn choose_setup(&mut self, handling: Handling) {
        self.handling = handling;
        let kept = self.tunings[handling as usize].clone();
        self.change(|tuning| *tuning = kept);
    }

    fn change(&mut self, edit: impl FnOnce(&mut Tuning)) {
        let mut tuning = self.tuning().clone();
        edit(&mut tuning);
        if tuning != *self.tuning() {
            let setup = Setup::of(self.handling, &tuning);
            self.live.runner.change_setup(setup).expect("the sliders keep within their ranges");
        }
        self.tunings[self.handling as usize] = tuning;
    }

    /// Moves a slider to where `to` puts it, from its share now.
    fn slide(&mut self, slider: &Action, to: impl FnOnce(f32) -> f32) {
        if let Some(Choice::Knob(index)) = slider.get()
            && let Some(share) = KNOBS[index].share(self.tuning())
        {
            self.change(|tuning| KNOBS[index].set(tuning, to(share)));
        }
    }

    fn shortcut(&mut self, control: Control, context: &Context) -> Response {
        match (control, context.settings.controls.bindings.command(control)) {
            (Control::ESCAPE, _) => return Response::Ignored,
            (Control::Key(Key::Char(digit @ '1'..='5')), None) => {
                return Response::act(Choice::Setup(Handling::ALL[digit as usize - '1' as usize]));
            }
            (Control::Key(Key::Tab), _) | (_, Some(Command::Pause)) => self.keys_on_panel ^= true,
            (_, Some(Command::Restart)) => return Response::act(Choice::Tidy),
            _ => return Response::Ignored,
        }
        Response::Used
    }
}

impl Screen for Lab {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Setup(handling) => self.choose_setup(handling),
            Choice::StepSetup(by) => {
                let mut handling = self.handling;
                cycle(&mut handling, by, &Handling::ALL);
                self.choose_setup(handling)
            }
            Choice::Stock => {
                let stock = Tuning::of(self.handling);
                self.change(|tuning| *tuning = stock)
            }
            Choice::Toggle(helper) => self.change(|tuning| tuning.helpers.toggle(helper)),
            Choice::Tab(tab) => self.tab = Some(tab).filter(|&tab| self.tab != Some(tab)),
            Choice::Tidy => {
                let spec = &self.game().spec;
                self.live.runner = set_out(spec.track.clone(), spec.setup.clone());
                self.tidyings += 1;
            }
            Choice::Knob(_) => {}
            Choice::Leave => return Some(Change::Pop),
        }
        None
    }

    fn back(&mut self, context: &mut Context) -> Option<Change> {
        // B brakes while a gamepad drives, so its only way out is from the buttons.
        let is_pad = context.controls.input_kind == InputKind::Pad;
        if self.tab.take().is_some() || (!is_pad && std::mem::take(&mut self.keys_on_panel)) {
            return None;
        }
        if self.holds_work() { push(layout::ask_to_leave()) } else { Some(Change::Pop) }
    }

    fn input_mode(&self) -> InputMode {
        if self.keys_on_panel { InputMode::Menu } else { InputMode::Driving }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            Input::Press { control, is_repeat: false } => return self.shortcut(control, context),
            Input::SliderReached => self.keys_on_panel = true,
            Input::Slid(slider, share) => self.slide(&slider, |_| share),
            Input::Nudged(slider, way) => self.slide(&slider, |share| share + way * KEY_STEP),
            Input::Pointer { pointer, .. } if pointer.lands() => {
                if pointer.id.is_mouse() && !self.keys_on_panel {
                    context.controls.input_kind = InputKind::Mouse;
                }
                context.grab_slider(pointer, self.tuning().two_handed);
            }
            _ => {}
        }
        Response::Ignored
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        let keys_are_busy = self.keys_on_panel && !context.controls.slider.is_held();
        if keys_are_busy {
            context.forget_taps();
        }
        for _ in 0..self.live.begin_frame(seconds, context.settings.pace) {
            context.outbox.trace.extend(self.live.trace(Stage::Lab));
            let own = context.cart_input(None, self.tuning().two_handed);
            let input = self.live.helped(own, context.settings.help, PLAYER);
            self.live.tick(&[(PLAYER, if keys_are_busy { CartInput::default() } else { input })]);
        }
        None
    }

    fn advance_behind(&mut self, _seconds: f32, _context: &mut Context) {
        self.live.begin_frame(0.0, 1.0);
    }

    fn scene(&self, _context: &Context) -> Option<Scene<'_>> {
        let (signs, leaps) = (&self.signs, self.tidyings);
        Some(Scene { role: Role::Lab, signs, leaps, ..self.live.scene(true, true) })
    }

    fn holds_work(&self) -> bool {
        self.tunings != Handling::ALL.map(Tuning::of)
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
