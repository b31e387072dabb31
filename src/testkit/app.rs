//! The whole game, played through its real input with no window.

use crate::app::*;
use crate::controls::{InputEvent, Key, Pad, PadControl, Phase, Pointer, PointerId};
use crate::math::{Rect, Vec2, vec2};
use crate::play::Match;
use crate::sim::Cart;

pub const SCREEN: Vec2 = vec2(960.0, 540.0);

pub fn app(launch: Launch) -> App {
    let mut app = App::new(launch).unwrap();
    send(&mut app, &[]);
    app
}

pub fn racing(change: impl FnOnce(&mut Launch)) -> App {
    racing_on("corner-shop", change)
}

pub fn racing_on(stem: &str, change: impl FnOnce(&mut Launch)) -> App {
    let mut launch = Launch { track: Entry::built_in(stem), ..Launch::default() };
    change(&mut launch);
    app(launch)
}

pub fn frame(seconds: f32) -> Frame<'static> {
    Frame { seconds, date: 0, window: Window::plain(SCREEN), input: &[], pads: &[] }
}

pub fn send(app: &mut App, input: &[InputEvent]) -> Vec<Request> {
    app.update(&Frame { input, ..frame(0.0) })
}

pub fn finger(id: u64, phase: Phase, position: Vec2) -> InputEvent {
    InputEvent::Pointer(Pointer { id: PointerId::Finger(id), phase, position })
}

/// Holds these controls of one gamepad for a while.
pub fn hold_pad(app: &mut App, held: &[PadControl], seconds: f32) {
    let mut pad = Pad::default();
    for &control in held {
        match (control as usize).checked_sub(Pad::BUTTONS) {
            None => pad.buttons[control as usize] = 1.0,
            Some(half) => pad.axes[half / 2] = [-1.0, 1.0][half % 2],
        }
    }
    for _ in 0..=(seconds * 60.0) as u32 {
        app.update(&Frame { pads: &[pad], ..frame(1.0 / 60.0) });
    }
}

pub fn tap_pad(app: &mut App, control: PadControl) {
    hold_pad(app, &[control], 0.0);
    hold_pad(app, &[], 0.0);
}

pub fn place_of(app: &App, action: Action) -> Vec2 {
    app.buttons().iter().find(|button| button.action == action).unwrap().area.centre()
}

pub fn tap(app: &mut App, key: Key) {
    send(app, &[InputEvent::KeyDown(key), InputEvent::KeyUp(key)]);
}

pub fn mouse(phase: Phase, position: Vec2) -> InputEvent {
    InputEvent::Pointer(Pointer { id: PointerId::Mouse, phase, position })
}

pub fn click(app: &mut App, action: Action) {
    let centre = place_of(app, action);
    send(app, &[mouse(Phase::Down, centre), mouse(Phase::Up, centre)]);
}

pub fn wait_at(app: &mut App, seconds: f32, frames_per_second: f32) -> Vec<Request> {
    let frame = frame(1.0 / frames_per_second);
    (0..(seconds * frames_per_second).round() as u32).flat_map(|_| app.update(&frame)).collect()
}

pub fn wait(app: &mut App, seconds: f32) -> Vec<Request> {
    wait_at(app, seconds, 60.0)
}

pub fn screen(app: &App) -> &RaceScreen {
    let Screen::Race(screen) = &app.screen else { panic!("not racing") };
    screen
}

pub fn game(app: &App) -> &Match {
    screen(app).game()
}

pub fn cart(app: &App) -> &Cart {
    &game(app).world.carts[screen(app).player]
}

pub fn assert_buttons_fit(app: &mut App) {
    let mut windows =
        [(360.0, 640.0), (640.0, 360.0), (800.0, 480.0), (600.0, 600.0), (3840.0, 2160.0)]
            .map(|(width, height)| Window::plain(vec2(width, height)))
            .to_vec();
    let notched = Rect { min: vec2(44.0, 0.0), max: vec2(736.0, 340.0) };
    windows.push(Window { safe: notched, ..Window::plain(vec2(780.0, 360.0)) });
    for (window, left_handed) in windows.into_iter().flat_map(|w| [(w, true), (w, false)]) {
        app.settings.left_handed = left_handed;
        app.update(&Frame { window, ..frame(0.0) });
        let (buttons, whole) = (app.buttons(), Rect::new(Vec2::ZERO, app.size()).grown(0.01));
        let pixels_in_unit = window.safe.size().x / app.size().x;
        for (index, Button { area, action }) in buttons.iter().enumerate() {
            let context = format!("{action:?} in {window:?}");
            assert!(whole.contains(area.min) && whole.contains(area.max), "{context}");
            assert!(area.size().min_element() * pixels_in_unit > 47.9, "{context}");
            assert!(
                action.is_inset()
                    || buttons[..index].iter().all(|other| !other.area.overlaps(area.grown(-0.1))),
                "{context}"
            );
        }
    }
    send(app, &[]);
}
