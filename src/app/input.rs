//! Routes each press and touch: to a new binding, a shortcut, a menu or the cart.

use super::ViewerAction::{Scrub, Skip, Step};
use super::menu::{Nav, Response};
use super::{
    Action, App, Button, Display, EditorAction, Frame, LabAction, Notice, Panel, Request, Screen,
    ViewerScreen,
};
use super::{layout, title};
use crate::controls::nexus::NexusOne;
use crate::controls::{
    Command, Control, InputEvent, InputKind, Key, Pad, Phase, Pointer, PointerId,
};
use crate::math::{Vec2, ramp};

impl App {
    pub(super) fn take_input(&mut self, frame: &Frame) {
        self.controls.slider.advance(frame.seconds);
        // The order of these calls makes the press that opens the lobby also join it, and the press
        // that closes it do nothing else.
        self.read_pads(frame.pads);
        self.read_party_pads(frame.pads);
        for &event in frame.input {
            self.receive(event);
            self.party
                .controllers
                .handle_event(event, &self.settings.controls)
                .inspect(|&press| self.press_in_lobby(press));
        }
        let touches = self.phone.as_mut().map(|phone| phone.advance(frame.seconds));
        for touch in touches.into_iter().flatten() {
            self.point(Pointer { position: Display::phone_to_layout(touch.position), ..touch });
        }
    }

    fn receive(&mut self, event: InputEvent) {
        if self.offer_to_editor(event) {
            return;
        }
        match (event, &mut self.phone) {
            (InputEvent::KeyDown(key), _) => {
                // Holding a key keeps a slider or a replay moving; other keys act once.
                let winds = matches!(
                    ViewerScreen::shortcut(key.into()),
                    Some(Action::Viewer(Step(_) | Skip(_)))
                );
                let repeats = matches!(Nav::of(key.into()), Some(Nav::Nudge(_)))
                    || (winds && matches!(self.screen, Screen::Viewer(_)));
                if self.controls.switches.press(key.into()) || repeats {
                    self.press(key.into());
                }
            }
            (InputEvent::Chord { key: Key::Char('V'), .. }, _) => {
                self.requests.push(Request::Paste)
            }
            (InputEvent::Chord { key: Key::Char('S'), .. }, _)
                if matches!(self.screen, Screen::Viewer(_)) =>
            {
                self.act(Action::SaveReplay)
            }
            (InputEvent::Chord { .. } | InputEvent::Typed(_) | InputEvent::Wheel(_), _) => {}
            (InputEvent::KeyUp(key), _) => self.controls.switches.release(key.into()),
            (InputEvent::Pointer(pointer), Some(phone)) => phone
                .point(Pointer { position: self.display.to_phone(pointer.position), ..pointer }),

            (InputEvent::Pointer(pointer), None) => self
                .point(Pointer { position: self.display.to_layout(pointer.position), ..pointer }),
            (InputEvent::FocusLost, _) => {
                // The keys' releases will go to another window, so they are all released now.
                self.controls.switches.release_keys();
                self.lift_pointers();
                if let (Screen::Race(race), None) = (&mut self.screen, &self.panel) {
                    race.pause();
                    race.hide_pause_dialog();
                }
            }
        }
    }

    /// Drops pending taps, so that a press in a menu does nothing to a cart.
    pub(super) fn forget_taps(&mut self) {
        self.controls.switches.forget_taps();
        self.party.controllers.forget_taps();
    }

    /// Forgets every finger, and turns the simulated Nexus One on or off as the settings say.
    pub(super) fn lift_pointers(&mut self) {
        self.controls.slider = Default::default();
        self.menu.pressed.clear();
        if let Screen::Editor(editor) = &mut self.screen {
            editor.cancel_gesture();
        }
        self.phone = self.settings.nexus_one.map(NexusOne::new);
    }

    fn read_pads(&mut self, pads: &[Pad]) {
        let news = self.controls.switches.read_pads(pads);
        if news.plugged_in && self.notice.is_none() {
            self.notice = Some(Notice::good_news("Gamepad connected"));
        }
        if news.unplugged {
            self.notice = Some(Notice::caution("Gamepad unplugged", String::new()));
            self.act(Action::Pause);
        }
        news.pressed.into_iter().for_each(|control| self.press(Control::Pad(control)));
    }

    fn press(&mut self, control: Control) {
        if let Some(Panel::Settings(panel)) = &mut self.panel
            && panel.listening.is_some()
        {
            self.notice = panel.finish_rebinding(control, &mut self.settings);
            return;
        }
        if self.is_in_lobby() && control != Control::ESCAPE {
            return;
        }
        // In a menu, its own keys come before the bindings, so that no binding can make it
        // unusable.
        let nav = Nav::of(control).filter(|_| !self.is_driving() || control == Control::ESCAPE);
        let command = self.settings.controls.bindings.command(control).filter(|_| nav.is_none());
        self.note_input_kind(control, command);

        let buttons = self.buttons();
        let shortcut = match &mut self.screen {
            _ if self.panel.is_some() => (nav == Some(Nav::Back)).then_some(Action::ClosePanel),
            Screen::Title(_) => None,
            Screen::Editor(editor) => {
                let way_out =
                    if editor.panel.is_some() { EditorAction::Close } else { EditorAction::Leave };
                // A gamepad cannot edit, but it can leave.
                if nav != Some(Nav::Back) && editor.panel.is_none() {
                    return;
                }
                (nav == Some(Nav::Back)).then_some(Action::Editor(way_out))
            }
            Screen::Race(race)
                if race.is_test_drive()
                    && control == Key::Char('T').into()
                    && command.is_none() =>
            {
                Some(Action::Title)
            }
            Screen::Viewer(_) => ViewerScreen::shortcut(control),
            Screen::Race(race) => race.shortcut(nav, command),
            Screen::Lab(lab) => lab.shortcut(control, nav, command, self.menu.focused(&buttons)),
        };
        let response = match (shortcut, nav) {
            (Some(action), _) => Response::Chosen(action),
            (None, Some(nav)) => self.menu.press(nav, &buttons),
            (None, None) => Response::Ignored,
        };
        match response {
            Response::Chosen(action) => self.act(action),
            Response::Ignored if title::starts_race(control) => self.start_focused_track(),
            _ => {}
        }
    }

    /// Notes which kind of input is in use. Space or Esc does not switch a slider player to keys.
    fn note_input_kind(&mut self, control: Control, command: Option<Command>) {
        let takes_over = match control {
            Control::Pad(_) => true,
            _ if self.is_driving() => command.is_some_and(Command::moves_the_cart),
            _ => control != Control::ESCAPE && self.phone.is_none(),
        };
        if takes_over && !self.controls.slider.is_held() {
            self.controls.input_kind =
                if let Control::Pad(_) = control { InputKind::Pad } else { InputKind::Keys };
        }
    }

    /// Handles a pointer event whose position is in layout units.
    fn point(&mut self, pointer: Pointer) {
        let (style, lands) = (self.settings.controls.slider, pointer.phase == Phase::Down);
        if pointer.id == PointerId::RightButton {
            return self.point_at_floor(pointer);
        }
        self.controls.slider.follow(pointer, style);
        if lands {
            // Keyboard players click on menus too, so the mouse counts only once it drives.
            if !pointer.id.is_mouse() {
                self.controls.input_kind = InputKind::Touch;
            } else if self.controls.input_kind == InputKind::Touch {
                self.controls.input_kind = InputKind::Keys;
            }
            if let Some(Panel::Settings(panel)) = &mut self.panel
                && panel.listening.take().is_some()
            {
                return;
            }
        }
        // While one finger drives, a palm on a button must not pause or reset.
        let response = match lands && self.is_driving() && self.controls.slider.is_dragged() {
            true => Response::Ignored,
            false => self.menu.point(pointer, &self.buttons(), !self.is_driving()),
        };
        match response {
            Response::Chosen(action) => self.act(action),
            Response::Held(Button { action: Action::Lab(LabAction::Knob(knob)), area }) => {
                if let Screen::Lab(lab) = &mut self.screen {
                    let rail = layout::slider_rail(area);
                    lab.slide(knob, ramp(pointer.position.x, rail.min.x, rail.max.x));
                }
            }
            Response::Held(Button { action: Action::Viewer(Scrub), area }) => {
                if let Screen::Viewer(viewer) = &mut self.screen {
                    let rail = layout::slider_rail(area);
                    viewer.scrub(ramp(pointer.position.x, rail.min.x, rail.max.x));
                }
            }
            Response::Ignored if self.editor().is_some() => self.point_at_floor(pointer),
            Response::Ignored if lands => {
                if pointer.id.is_mouse() && self.is_driving() {
                    self.controls.input_kind = InputKind::Mouse;
                }
                self.click_on_nothing(pointer.position);
                if (self.is_driving() && self.race_screen().is_none_or(|race| race.has_slider()))
                    || matches!(self.screen, Screen::Lab(_))
                {
                    let two_handed = self.is_two_handed();
                    self.controls.slider.grab(pointer, self.size(), style, two_handed);
                }
            }
            Response::Held(_) | Response::Ignored | Response::Used => {}
        }
    }

    fn point_at_floor(&mut self, pointer: Pointer) {
        let Some(editor) =
            self.editor().filter(|editor| editor.panel.is_none() && self.panel.is_none())
        else {
            return;
        };
        let (lands, size) = (pointer.phase == Phase::Down, self.size());
        if !(lands && self.editor_layout(editor).covers(pointer.position))
            && let Screen::Editor(editor) = &mut self.screen
        {
            self.notice.take_if(|_| lands);
            editor.point(pointer, size);
        }
    }

    /// On the title, a click on no button starts a race, unless it is in the footer or dismisses a
    /// notice.
    fn click_on_nothing(&mut self, position: Vec2) {
        let is_in_footer = position.y > self.title_layout().prompt.min.y;
        if matches!(self.screen, Screen::Title(_)) && self.notice.take().is_none() && !is_in_footer
        {
            self.start_focused_track();
        }
    }

    fn start_focused_track(&mut self) {
        if let (Screen::Title(_), None) = (&self.screen, &self.panel) {
            let buttons = self.buttons();
            let in_order = buttons.iter().map(|button| button.action);
            let mut choices = self.menu.focused(&buttons).into_iter().chain(in_order);
            if let Some(card) = choices.find(|action| matches!(action, Action::Race(_))) {
                self.act(card);
            }
        }
    }
}
