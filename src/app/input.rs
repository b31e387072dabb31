//! Routes each press and touch: to the top screen, to its buttons, or nowhere if it came too soon.

use super::{App, Frame};
use crate::context::{Click, Context, Notice, Request};
use crate::controls::nexus::NexusOne;
use crate::controls::{
    Command, Control, Controller, InputEvent, InputKind, Key, Pad, Phase, Pointer, PointerId,
    SeatPress,
};
use crate::screens::{Input, InputMode, Response};
use crate::ui::{Action, Back, Display, MenuEvent, Nav, Source};
use crate::words::{Text, guest_name, text};

/// While one finger drives, a second must lift within this many seconds to press a button. A palm
/// rests for longer.
const LONGEST_TAP: f32 = 0.5;

impl App {
    pub(super) fn take_input(&mut self, frame: &Frame) {
        self.context.controls.slider.advance(frame.seconds);
        let focus = self.focus();
        let top = self.stack.top_id();
        self.read_pads(frame.pads, frame.seconds);
        for press in self.context.party.read_pads(frame.pads) {
            self.offer_to_seat(press, top);
        }
        for &event in frame.input {
            let top = self.stack.top_id();
            self.receive(event);
            let Context { party, settings, .. } = &mut self.context;
            if let Some(press) = party.controllers.handle_event(event, &settings.controls) {
                self.offer_to_seat(press, top);
            }
        }
        let touches = self.phone.as_mut().map(|phone| phone.advance(frame.seconds));
        for touch in touches.into_iter().flatten() {
            self.point(Pointer { position: Display::phone_to_layout(touch.position), ..touch });
        }
        if self.context.outbox.clicks.is_empty() && focus != self.focus() {
            self.context.outbox.clicks.push(Click::Moved);
        }
    }

    /// Offers a press as one person's, after it has been offered as anyone's to the screen `top`.
    /// So the press that opens the lobby also joins it, but one that closes a screen does no more.
    fn offer_to_seat(&mut self, (controller, press): (Controller, SeatPress), top: u32) {
        self.context.party.wake(controller);
        // The second half of a double Back must not give up a seat.
        let is_meant =
            self.stack.top_id() >= top && !(press == SeatPress::Back && self.guard.is_fresh());
        if is_meant && self.offer(Input::Seat(controller, press)) {
            self.lay_out();
        }
    }

    fn focus(&self) -> Option<Action> {
        let focused =
            self.stack.top().1.focused(&self.page).filter(|_| self.mode() == InputMode::Menu);
        focused.map(|button| button.action.clone())
    }

    fn mode(&self) -> InputMode {
        self.screen().input_mode()
    }

    /// Returns whether the top screen took the input.
    pub(super) fn offer(&mut self, input: Input) -> bool {
        match self.stack.top_mut().0.input(input, &mut self.context) {
            Response::Ignored => return false,
            Response::Used => {}
            Response::Act(action) => self.act(&action),
            Response::Change(change) => self.apply(Some(change)),
        }
        true
    }

    fn receive(&mut self, event: InputEvent) {
        let (display, switches) = (self.context.display(), &mut self.context.controls.switches);
        match (event, &mut self.phone) {
            (InputEvent::KeyDown(key), _) => {
                let is_repeat = !switches.press(key.into());
                self.press(key.into(), is_repeat);
            }
            (InputEvent::KeyUp(key), _) => switches.release(key.into()),
            (InputEvent::Chord { key, shift }, _) => {
                let key = self.context.controls.layout.shortcut(key);
                match key {
                    _ if self.offer(Input::Chord { key, shift }) => {}
                    Key::Char('V') => self.context.request(Request::Paste),
                    Key::Char('O') => self.context.request(Request::ChooseFile),
                    _ => {}
                }
            }
            (InputEvent::Typed(letter), _) => _ = self.offer(Input::Typed(letter)),
            (InputEvent::Wheel(notches), _) => {
                if !self.offer(Input::Wheel(notches)) {
                    self.stack.top_mut().1.wheel(notches)
                }
            }
            (InputEvent::Pointer(pointer), Some(phone)) => {
                let pointer = Pointer { position: display.to_phone(pointer.position), ..pointer };
                match NexusOne::presses_back(pointer) {
                    true => self.press(Control::ESCAPE, false),
                    false => phone.point(pointer),
                }
            }
            (InputEvent::Pointer(pointer), None) => {
                self.note_pointer(pointer);
                self.point(Pointer { position: display.to_layout(pointer.position), ..pointer })
            }
            (InputEvent::FocusLost, _) => {
                // The keys' releases will go to another window, so they are all released now.
                switches.release_keys();
                self.lift_pointers();
                self.offer(Input::FocusLost);
            }
        }
    }

    fn read_pads(&mut self, pads: &[Pad], seconds: f32) {
        let mut news = self.context.controls.switches.read_pads(pads);
        let controllers = &self.context.party.controllers;
        if let Some(owner) = self.screen().owner().filter(|&it| !controllers.is_unplugged(it)) {
            let own = pads.iter().find(|pad| Controller::Pad(pad.id) == owner);
            news.pressed.retain(|&control| own.is_some_and(|pad| pad.value(control) > 0.5));
        }
        if news.plugged_in && self.context.notice.is_none() {
            self.context.notice = Some(Notice::good(text!("pad-connected")));
        }
        // The party has not read the pads yet, so it still knows those that have just gone.
        let party = &self.context.party;
        let has_gone = |controller| match controller {
            Controller::Pad(id) => pads.iter().all(|pad| pad.id != id),
            _ => false,
        };
        let guests = party.seats.iter().map(|seat| &seat.guest);
        let guests = guests
            .filter(|it| has_gone(it.controller) && !party.controllers.is_unplugged(it.controller));
        let names = Vec::from_iter(guests.map(guest_name));
        if !names.is_empty() {
            let words = text!("pad-unplugged-by", names = Text::joined(", ", names));
            self.context.notice = Some(Notice::warning(words));
        } else if news.unplugged {
            self.context.notice = Some(Notice::warning(text!("pad-unplugged")));
        }
        if news.unplugged {
            self.offer(Input::PadUnplugged);
        }
        self.move_pad_cursor(&news.pressed, seconds);
        news.pressed.into_iter().for_each(|control| self.press(Control::Pad(control), false));
    }

    fn press(&mut self, control: Control, is_repeat: bool) {
        let is_driving = self.mode() == InputMode::Driving;
        let is_meant = match is_repeat {
            true => self.guard.admits_repeat(control),
            false => self.guard.admits(Source::Control(control)),
        };
        if !is_meant {
            return;
        }
        self.note_control(control, is_driving);
        if self.offer(Input::Press { control, is_repeat }) {
            return self.lay_out();
        }
        match Nav::of(control) {
            Some(Nav::Back | Nav::Choose) if is_repeat => {}
            // B brakes, so only Esc backs out of driving.
            Some(Nav::Back) if !is_driving || control == Control::ESCAPE => {
                self.act(&Action::new(Back))
            }
            Some(nav) if self.mode() == InputMode::Menu => {
                let event = self.stack.top_mut().1.navigate(nav, &self.page);
                self.follow(event);
                self.lay_out();
            }
            _ => {}
        }
    }

    /// Notes which kind of input is in use. Space or Esc does not switch a slider player to keys.
    fn note_control(&mut self, control: Control, is_driving: bool) {
        let command = self.context.settings.controls.bindings.command(control);
        let (kind, takes_over) = match control {
            Control::Pad(_) => (InputKind::Pad, true),
            _ if is_driving => (InputKind::Keys, command.is_some_and(Command::moves_the_cart)),
            _ => (InputKind::Keys, control != Control::ESCAPE && self.phone.is_none()),
        };
        if takes_over && !self.context.controls.slider.is_held() {
            self.context.controls.input_kind = kind;
        }
    }

    /// Keyboard players click on menus too, so the mouse counts as their device only once it drives.
    fn note_pointer(&mut self, pointer: Pointer) {
        let kind = &mut self.context.controls.input_kind;
        if pointer.phase == Phase::Down && pointer.id.is_mouse() && *kind != InputKind::Mouse {
            *kind = InputKind::Keys;
        }
    }

    /// Handles a pointer event whose position is in layout units.
    pub(super) fn point(&mut self, pointer: Pointer) {
        let (mode, lands) = (self.mode(), pointer.phase == Phase::Down);
        let size = self.context.size();
        self.context.party.controllers.follow(pointer, size);
        let controls = &mut self.context.controls;
        controls.slider.follow(pointer, self.context.settings.controls.slider);
        if lands && !pointer.id.is_mouse() {
            controls.input_kind = InputKind::Touch;
        }
        // A finger that lands on a new race is welcome to its slider at once.
        let is_for_slider =
            mode == InputMode::Driving && self.page.button_at(pointer.position).is_none();
        if lands && !is_for_slider && !self.guard.admits(Source::Point(pointer.position)) {
            return;
        }
        let menu = self.stack.top_mut().1;
        let held =
            self.page.button_at(pointer.position).and_then(|button| menu.held_for(&button.action));
        let is_palm =
            controls.slider.is_dragged() && held.is_some_and(|seconds| seconds > LONGEST_TAP);
        let event = match pointer.id {
            PointerId::RightButton => MenuEvent::Ignored,
            _ => menu.point(pointer, &self.page, mode == InputMode::Menu),
        };
        match event {
            MenuEvent::Chosen(_) if is_palm => {}
            MenuEvent::Ignored => {
                let is_on_panel =
                    self.page.solid_areas().any(|area| area.contains(pointer.position));
                self.offer(Input::Pointer { pointer, is_on_panel });
            }
            event => self.follow(event),
        }
    }

    fn follow(&mut self, event: MenuEvent) {
        match event {
            MenuEvent::Chosen(action) => self.act(&action),
            MenuEvent::Slid(action, share) => _ = self.offer(Input::Slid(action, share)),
            MenuEvent::Nudged(action, way) => _ = self.offer(Input::Nudged(action, way)),
            MenuEvent::Used | MenuEvent::Ignored => {}
        }
    }
}
