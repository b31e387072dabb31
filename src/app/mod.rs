//! The whole game, without a window: a stack of screens, what they share, and the routing of input
//! to the top one. [`App::update`] changes it, and drawing and sound only read its [`Presentation`].

mod deliveries;
mod input;
#[cfg(any(test, target_arch = "wasm32"))]
mod outline;
mod pad_cursor;
mod presentation;
mod rumble;

#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use deliveries::{Delivery, Hitch, Opening};
pub use presentation::Presentation;

use crate::career::Storage;
use crate::context::{Click, Context, Launch, Request};
use crate::controls::nexus::NexusOne;
use crate::controls::{InputEvent, Pad};
use crate::editor::store::Files;
use crate::scene::Scene;
use crate::screens::front::Front;
use crate::screens::race::Race;
use crate::screens::room::RoomScreen;
use crate::screens::{Change, Input, InputMode, Page, Screen, open};
use crate::ui::{Action, Back, Guard, Stack, Window, font};
use crate::words::{Text, Words};
use pad_cursor::PadCursor;

/// A longer frame than this, in seconds, counts as this long: the game slows instead of jumping.
pub const MAX_FRAME: f32 = 0.25;

/// Everything that reaches the game from outside in one frame.
pub struct Frame<'a> {
    pub seconds: f32,
    /// The current time, in milliseconds since 1970.
    pub date: u64,
    pub window: Window,
    /// The frame's input events, with positions in the window's logical pixels.
    pub input: &'a [InputEvent],
    /// Every gamepad that is plugged in, as it is now.
    pub pads: &'a [Pad],
}

pub struct App {
    pub context: Context,
    pub words: Rc<Words>,
    /// The top screen, as it was last laid out.
    pub page: Page,
    stack: Stack<Box<dyn Screen>>,
    guard: Guard,
    phone: Option<NexusOne>,
    pad_cursor: PadCursor,
}

impl App {
    /// Fails if the race asked for does not fit its track.
    pub fn new(
        launch: Launch,
        storage: Rc<dyn Storage>,
        files: Rc<dyn Files>,
    ) -> Result<App, Text> {
        let context = Context::new(launch, storage, files);
        let mut app = App {
            words: Rc::new(Words::english()),
            page: Page::default(),
            stack: Stack::new(Box::new(Front::new())),
            context,
            guard: Guard::default(),
            phone: None,
            pad_cursor: PadCursor::default(),
        };
        if let Some(entry) = app.context.launch.track.clone() {
            let entry = app.add_to_library(entry).in_class(app.context.launch.race.class);
            let mode = Race::usual_mode(&entry, &app.context);
            let race = Race::new(entry, mode, &mut app.context)?;
            app.apply(Some(Change::Push(Box::new(race))));
        }
        app.lay_out();
        Ok(app)
    }

    /// Runs one frame, and returns what the platform should do.
    pub fn update(&mut self, frame: &Frame) -> Vec<Request> {
        let frame = &Frame { seconds: frame.seconds.clamp(0.0, MAX_FRAME), ..*frame };
        self.context.date = frame.date;
        self.context.outbox.clicks.clear();
        self.fit(frame.window);
        self.take_input(frame);
        self.follow_room(frame.seconds);
        self.advance(frame.seconds);
        self.context.tell_room();
        let is_driving = self.screen().input_mode() == InputMode::Driving;
        self.context.autosave(if is_driving { 0.0 } else { frame.seconds });
        self.lay_out();

        let (rumbles, outbox) = (self.rumbles(), &mut self.context.outbox);
        let lines = outbox.trace.drain(..).filter_map(|line| line.into_json(self.phone.as_ref()));
        outbox.requests.drain(..).chain(lines.map(Request::Trace)).chain(rumbles).collect()
    }

    /// The screen that takes the input.
    pub fn screen(&self) -> &dyn Screen {
        &**self.stack.top().0
    }

    /// Every open screen, from the top down.
    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.stack.screens().map(|(_, screen)| &**screen)
    }

    /// The scene that shows, and the id of the screen that it belongs to.
    pub fn scene(&self) -> (u32, Scene<'_>) {
        let mut screens = self.stack.screens();
        let found = screens.find_map(|(id, screen)| Some((id, screen.scene(&self.context)?)));
        found.expect("the front page has a scene, and is never closed")
    }

    fn fit(&mut self, window: Window) {
        let was_portrait = self.context.is_portrait();
        let is_resized = std::mem::replace(&mut self.context.window, window) != window;
        self.context.settings.fullscreen = window.fullscreen == Some(true);
        // Where a pointer landed means nothing once the screen has turned.
        if was_portrait != self.context.is_portrait()
            || self.phone.as_ref().map(|phone| phone.kind) != self.context.sensor()
        {
            self.lift_pointers();
        }
        if is_resized {
            self.lay_out();
        }
    }

    /// Forgets every finger, and turns the simulated Nexus One on or off as the settings say.
    fn lift_pointers(&mut self) {
        self.context.controls.slider = Default::default();
        self.context.party.controllers.lift_fingers();
        self.phone = self.context.sensor().map(NexusOne::new);
        self.stack.top_mut().1.release_all();
        self.offer(Input::PointersLifted);
    }

    /// Keeps up with an online room, whose matches open over whatever is showing.
    fn follow_room(&mut self, seconds: f32) {
        if !self.screens().any(|screen| screen.name() == RoomScreen::NAME) {
            return self.context.leave_room();
        }
        self.context.hear_room(seconds);
        if let Some(race) = Race::in_room(&mut self.context) {
            self.apply(open(race));
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.guard.advance(seconds);
        self.context.notice.take_if(|notice| {
            notice.age += seconds;
            notice.has_expired() && !self.context.settings.messages_wait
        });
        let (owner, top) = (self.scene().0, self.stack.top_id());
        if let Some(behind) = self.stack.get_mut(owner).filter(|_| owner != top) {
            behind.advance_behind(seconds, &mut self.context);
        }
        let (screen, menu) = self.stack.top_mut();
        menu.advance(seconds);
        let was_driving = screen.input_mode() == InputMode::Driving;
        if let Some(change) = screen.advance(seconds, &mut self.context) {
            self.apply(Some(change));
            if was_driving {
                self.guard.arm(false);
            }
        }
    }

    /// Takes up the player's language. In a browser, the last one stays until that has arrived.
    fn follow_language(&mut self) {
        let (wanted, packs) =
            (self.context.language(), self.context.launch.packs.unwrap_or(|_| None));
        if let Some(words) =
            (self.words.language != wanted).then(|| Words::load(wanted, packs)).flatten()
        {
            self.words = Rc::new(words);
        }
        font::shaped::set_language(self.words.language);
    }

    fn lay_out(&mut self) {
        self.follow_language();
        let (screen, menu) = self.stack.top_mut();
        let (context, smallest) = (&self.context, self.context.settings.text_size.smallest());
        self.page = Page::lay_out(|| screen.layout(context), context.size(), smallest, &self.words);
        menu.scroll(&mut self.page);
    }

    /// Does what the player has asked of the top screen.
    fn act(&mut self, action: &Action) {
        let click = if action.get::<Back>().is_some() { Click::Back } else { Click::Chosen };
        self.context.outbox.clicks.push(click);
        let change = self.carry_out(action);
        if let Some(text) = self.context.outbox.to_copy.take() {
            self.context.request(Request::Copy(self.words.get(&text)));
        }
        if change.is_some() {
            // An earlier notice was about the screen that is being left.
            self.context.notice.take_if(|notice| notice.age > 0.0 && !notice.is_lasting);
        } else if self.screen().input_mode() == InputMode::Menu && self.expects_notice() {
            // A notice makes room for itself, so a second tap would land on another button.
            self.guard.arm(true);
        }
        self.apply(change);
    }

    /// Whether a notice has just appeared, or is about to say what became of a request.
    fn expects_notice(&self) -> bool {
        let is_fresh = self.context.notice.as_ref().is_some_and(|notice| notice.age == 0.0);
        is_fresh || !self.context.outbox.requests.is_empty()
    }

    fn carry_out(&mut self, action: &Action) -> Option<Change> {
        let screen = self.stack.top_mut().0;
        match action.get() {
            Some(Back) => screen.back(&mut self.context),
            None => screen.act(action, &mut self.context),
        }
    }

    fn apply(&mut self, mut change: Option<Change>) {
        let scene = self.scene().0;
        let was_on_top = scene == self.stack.top_id();
        while let Some(next) = change {
            let answer = self.stack.apply(next, |screen| screen.holds_work());
            self.guard.arm(true);
            let is_covered = was_on_top && self.scene().0 == scene;
            if is_covered && !self.scene().1.controllers.is_empty() {
                self.guard.wait_for_quiet();
            }
            if self.screen().asks_to_confirm() {
                self.guard.be_wary();
            }
            self.context.forget_taps();
            self.context.note_listed_aliases();
            change = answer.and_then(|action| self.carry_out(&action));
        }
        if self.scene().0 != scene {
            self.context.controls.slider.centre();
        }
        self.lay_out();
    }
}
