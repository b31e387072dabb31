//! The whole game, played through its real input with no window.

use std::any::Any;
use std::rc::Rc;

use super::storage::{Disk, Memory};
use super::{late, on_keys};
use crate::app::{App, Delivery, Frame};
use crate::career::{Career, sync};
use crate::context::{Entry, Launch, Request};
use crate::controls::{InputEvent, Key, Pad, PadControl, Phase, Pointer, PointerId};
use crate::math::{Vec2, vec2};
use crate::play::Match;
use crate::scene::Stage;
use crate::screens::race::Race;
use crate::screens::results::Results;
use crate::screens::session::Outcome;
use crate::screens::{InputMode, Screen};
use crate::sim::{Cart, TICK};
use crate::ui::{Button, Window};
use crate::words::Language;

pub const SCREEN: Vec2 = vec2(960.0, 540.0);
/// A new screen ignores a second tap that comes sooner than this.
const BETWEEN_TAPS: f32 = 0.4;

/// Laying out a frame costs several ticks, so a driver gets only 30 frames a second.
const DRIVING_FRAME: f32 = 4.0 * TICK;

/// Someone at the game, who finds buttons by their English names.
pub struct Player {
    pub app: App,
    pub window: Window,
    /// The gamepads that are plugged in.
    pub pads: Vec<Pad>,
    pub saves: Rc<Memory>,
    pub disk: Rc<Disk>,
    /// All that the game has asked of its platform.
    pub requests: Vec<Request>,
}

impl Player {
    pub fn with(launch: Launch, saves: Rc<Memory>, disk: Rc<Disk>) -> Player {
        let launch = Launch { packs: launch.packs.or(Some(crate::view::built_in_pack)), ..launch };
        let app = App::new(launch, saves.clone(), disk.clone()).unwrap();
        let (window, pads, requests) = (Window::plain(SCREEN), Vec::new(), Vec::new());
        let mut player = Player { app, window, pads, saves, disk, requests };
        player.send(&[]);
        player
    }

    pub fn new(launch: Launch) -> Player {
        Player::with(launch, Rc::default(), Rc::default())
    }

    pub fn at_front() -> Player {
        Player::new(Launch::default())
    }

    pub fn racing_on(stem: &str, change: impl FnOnce(&mut Launch)) -> Player {
        let mut launch = Launch { track: Entry::built_in(stem), ..Launch::default() };
        change(&mut launch);
        Player::new(launch)
    }

    /// A bot drives the player's cart against one rival, on the track in `text`.
    pub fn watching(text: &str) -> Player {
        let track = Entry::new("test.json".to_owned(), None, &Ok(text.as_bytes().to_vec()));
        let mut launch = Launch { track: Some(track), demo: true, ..Launch::default() };
        launch.race.carts = 2;
        Player::new(launch)
    }

    pub fn with_save(text: &str) -> Player {
        Player::with(Launch::default(), Rc::new(Memory::holding(text)), Rc::default())
    }

    /// Another copy of the game on the same storage: a second tab, or the next visit.
    pub fn another(&self) -> Player {
        Player::with(Launch::default(), self.saves.clone(), self.disk.clone())
    }

    pub fn frame(&mut self, seconds: f32, input: &[InputEvent]) {
        self.frame_at(self.app.context.date + (seconds * 1000.0) as u64, seconds, input);
    }

    pub fn frame_at(&mut self, date: u64, seconds: f32, input: &[InputEvent]) {
        let frame = Frame { seconds, date, window: self.window, input, pads: &self.pads };
        let requests = self.app.update(&frame);
        if requests.iter().any(|request| matches!(request, Request::Copy(_))) {
            self.app.deliver(Delivery::Copied(Ok(())));
        }
        self.requests.extend(requests);
    }

    /// Input that takes no time.
    pub fn send(&mut self, input: &[InputEvent]) {
        self.frame(0.0, input);
    }

    pub fn wait(&mut self, seconds: f32) {
        let frames = (seconds * 10.0).ceil();
        (0..frames as u32).for_each(|_| self.frame(seconds / frames, &[]));
    }

    /// Waits for a screen to open, and then until it takes input.
    pub fn wait_for(&mut self, screen: &str) {
        for _ in 0..4000 {
            if self.screen() == screen {
                return self.wait(1.0);
            }
            self.frame(0.25, &[]);
        }
        panic!("{screen} never opened; {} shows {:?}", self.screen(), self.text());
    }

    pub fn set_language(&mut self, language: Language) {
        let launch = &mut self.app.context.launch;
        launch.language = Some(language);
        self.send(&[]);
    }

    /// The top screen's name.
    pub fn screen(&self) -> &'static str {
        self.app.screen().name()
    }

    /// The topmost open screen of this type.
    pub fn open<S: Screen>(&self) -> &S {
        let mut screens = self.app.screens();
        screens.find_map(|screen| (screen as &dyn Any).downcast_ref()).expect("it is not open")
    }

    pub fn game(&self) -> &Match {
        self.open::<Race>().game()
    }

    pub fn cart(&self) -> &Cart {
        &self.game().world.carts[self.open::<Race>().player]
    }

    pub fn stage(&self) -> Stage {
        self.open::<Race>().stage
    }

    pub fn track_name(&self) -> &str {
        &self.game().world.track.name
    }

    pub fn outcome(&self) -> &Outcome {
        &self.open::<Results>().outcome
    }

    /// The career as it is in storage.
    pub fn saved(&self) -> Career {
        sync(&*self.saves, None).career
    }

    /// The notice's heading and body, or nothing if there is none.
    pub fn notice(&self) -> String {
        let notice = self.app.context.notice.iter();
        let parts = notice.flat_map(|notice| [&notice.heading].into_iter().chain(&notice.body));
        Vec::from_iter(parts.map(|part| self.app.words.get(part))).join(": ")
    }

    /// The last link that was copied or file that was exported.
    pub fn handed_out(&self) -> Vec<u8> {
        let found = self.requests.iter().rev().find_map(|request| match request {
            Request::Copy(link) => Some(link.clone().into_bytes()),
            Request::Export(file) => Some(file.bytes.clone()),
            _ => None,
        });
        found.expect("nothing was handed out")
    }

    /// Drops a file on the game, and waits for any check of it.
    pub fn drop_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.app.deliver(Delivery::of_file(name.to_owned(), None, Ok(bytes.as_ref().to_vec())));
        self.send(&[]);
        while self.screen() == "checking" {
            self.send(&[]);
        }
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in: {}", self.text());
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.app.page.buttons.iter().any(|button| button.label == label)
    }

    /// All the text on the screen.
    pub fn text(&self) -> String {
        Vec::from_iter(self.app.page.texts()).join(" | ")
    }

    pub fn button(&self, label: &str) -> &Button {
        let found = self.app.page.buttons.iter().find(|button| button.label == label);
        found.unwrap_or_else(|| panic!("{} has no {label:?}: {}", self.screen(), self.text()))
    }

    /// Scrolls to a button, and returns its middle in the window.
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let button = self.button(label);
        if let Some(scroll) = self.app.page.scroll.filter(|_| button.scrolls) {
            let rise = scroll.viewport.centre().y - button.area.centre().y;
            // Beside a canvas, the wheel scrolls only what the mouse is over.
            if self.app.screen().input_mode() == InputMode::Canvas {
                let over = self.app.context.display().to_window(scroll.viewport).centre();
                self.send(&[mouse(Phase::Moved, over)]);
            }
            self.send(&[InputEvent::Wheel(rise / 72.0)]);
        }
        self.app.context.display().to_window(self.button(label).area).centre()
    }

    /// Clicks a button. Each of these presses comes after a moment's thought, as a person's does.
    pub fn click(&mut self, label: &str) {
        self.wait(BETWEEN_TAPS * if self.app.screen().asks_to_confirm() { 2.0 } else { 1.0 });
        self.click_now(label);
    }

    pub fn click_now(&mut self, label: &str) {
        let at = self.place_of(label);
        self.send(&[mouse(Phase::Down, at), mouse(Phase::Up, at)]);
    }

    /// As [`Player::click`], with a finger.
    pub fn touch(&mut self, label: &str) {
        self.wait(BETWEEN_TAPS);
        let at = self.place_of(label);
        self.send(&[finger(0, Phase::Down, at), finger(0, Phase::Up, at)]);
    }

    pub fn click_through(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    pub fn tap_each(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.tap(key));
    }

    pub fn chord(&mut self, letter: char) {
        self.send(&[InputEvent::Chord { key: Key::Char(letter), shift: false }]);
    }

    /// Drives on the arrow keys until the results take input.
    pub fn finish_race(&mut self) {
        self.drive(&[([Key::Up, Key::Left, Key::Right], 0.0)]);
        self.wait_for("results");
    }

    /// Drives until the results open. Each player has keys to push and steer with, and sets off
    /// after a delay in seconds.
    pub fn drive(&mut self, seats: &[([Key; 3], f64)]) {
        let carts = self.game().spec.roster.players();
        let mut drivers = Vec::from_iter(carts.into_iter().map(|cart| late(cart, on_keys)));
        let mut held = Vec::new();
        while self.screen() == "race" {
            let time = self.game().world.time();
            assert!(time < 200.0, "the race does not end");
            let under_way = drivers.iter_mut().zip(seats).filter(|(_, (_, delay))| time >= *delay);
            let wanted = Vec::from_iter(under_way.flat_map(|(driver, (keys, _))| {
                let input = driver(self.game());
                let is_down = [input.throttle > 0, input.steer < 0, input.steer > 0];
                keys.iter().zip(is_down).filter_map(|(&key, is_down)| is_down.then_some(key))
            }));
            let downs = wanted.iter().filter(|key| !held.contains(*key));
            let ups = held.iter().filter(|key| !wanted.contains(*key));
            let events = downs.copied().map(InputEvent::KeyDown);
            self.frame(
                DRIVING_FRAME,
                &Vec::from_iter(events.chain(ups.copied().map(InputEvent::KeyUp))),
            );
            held = wanted;
        }
        self.send(&Vec::from_iter(held.into_iter().map(InputEvent::KeyUp)));
    }

    pub fn tap(&mut self, key: Key) {
        self.wait(BETWEEN_TAPS);
        self.send(&[InputEvent::KeyDown(key), InputEvent::KeyUp(key)]);
    }

    pub fn tap_pad(&mut self, control: PadControl) {
        self.wait(BETWEEN_TAPS);
        self.hold_pad(&[control], 0.0);
        self.hold_pad(&[], 0.0);
    }

    /// Holds these controls of the first gamepad for a while.
    pub fn hold_pad(&mut self, held: &[PadControl], seconds: f32) {
        self.pads.resize(self.pads.len().max(1), Pad::default());
        self.pads[0] = pad(self.pads[0].id, held);
        self.send(&[]);
        self.wait(seconds);
    }
}

pub fn pad(id: usize, held: &[PadControl]) -> Pad {
    let mut pad = Pad { id, ..Pad::default() };
    for &control in held {
        match (control as usize).checked_sub(Pad::BUTTONS) {
            None => pad.buttons[control as usize] = 1.0,
            Some(half) => pad.axes[half / 2] = [-1.0, 1.0][half % 2],
        }
    }
    pad
}

pub fn finger(id: u64, phase: Phase, position: Vec2) -> InputEvent {
    InputEvent::Pointer(Pointer { id: PointerId::Finger(id), phase, position })
}

pub fn mouse(phase: Phase, position: Vec2) -> InputEvent {
    InputEvent::Pointer(Pointer { id: PointerId::Mouse, phase, position })
}
