//! Every screen works by touch alone, by keys alone and by gamepad alone.

use std::collections::VecDeque;

use super::menu::Nav;
use super::*;
use crate::controls::{Control, InputDevice};

/// Works the menus with one device and nothing else.
fn choose(app: &mut App, input_kind: InputKind, action: Action) {
    let (arrows, enter): ([Control; 4], Control) = match input_kind {
        InputKind::Keys => {
            ([Key::Up, Key::Down, Key::Left, Key::Right].map(Control::Key), Key::Enter.into())
        }
        InputKind::Pad => {
            use PadControl::*;
            ([StickUp, DpadDown, StickLeft, DpadRight].map(Control::Pad), Control::Pad(South))
        }
        InputKind::Mouse | InputKind::Touch => {
            let place = place_of(app, action);
            send(app, &[finger(1, Phase::Down, place), finger(1, Phase::Up, place)]);
            return;
        }
    };
    let route = route_to(app, action, arrows).unwrap_or_else(|| panic!("no way to {action:?}"));
    for control in route.into_iter().chain([enter]) {
        match control {
            Control::Key(key) => tap(app, key),
            Control::Pad(button) => tap_pad(app, button),
        }
    }
}

fn route_to(app: &App, action: Action, arrows: [Control; 4]) -> Option<Vec<Control>> {
    let buttons = app.buttons();
    let mut seen = vec![app.menu.focus_among(&buttons)];
    let mut routes = VecDeque::from([(seen[0], Vec::new())]);
    while let Some((focus, route)) = routes.pop_front() {
        if buttons[focus].action == action {
            return Some(route);
        }
        for arrow in arrows {
            let mut menu = Menu { focus, ..Menu::default() };
            menu.press(Nav::of(arrow)?, &buttons);
            if !seen.contains(&menu.focus) {
                seen.push(menu.focus);
                routes.push_back((menu.focus, [&route[..], &[arrow]].concat()));
            }
        }
    }
    None
}

/// In either orientation and for either hand.
fn assert_all_reachable(app: &mut App) {
    let arrows = [Key::Up, Key::Down, Key::Left, Key::Right].map(Control::Key);
    let display = app.display;
    for (size, left_handed) in
        [(vec2(360.0, 640.0), true), (vec2(640.0, 360.0), true), (SCREEN, false)]
    {
        (app.display, app.settings.left_handed) =
            (Display::new(Window::plain(size), false), left_handed);
        // What an inset button opens, another that the keys can reach opens too.
        for action in app.buttons().iter().map(|button| button.action).filter(|a| !a.is_inset()) {
            assert!(route_to(app, action, arrows).is_some(), "{action:?} at {size}");
        }
    }
    app.display = display;
}

/// From the cart to the buttons.
fn interrupt(app: &mut App, input_kind: InputKind) {
    match (input_kind, &app.screen) {
        (InputKind::Pad, _) => tap_pad(app, PadControl::Start),
        (InputKind::Keys, Screen::Lab(_)) => tap(app, Key::Tab),
        (InputKind::Keys, _) => tap(app, Key::Escape),
        (_, Screen::Lab(_)) => {}
        _ => choose(app, input_kind, Action::Pause),
    }
}

#[test]
fn each_device_alone_can_tour_every_screen() {
    for input_kind in [InputKind::Touch, InputKind::Keys, InputKind::Pad] {
        let race_options = MatchOptions { laps: Some(1), carts: 2, ..MatchOptions::default() };
        let app = &mut app(Launch {
            demo: true,
            race: race_options,
            can_choose_files: true,
            ..Launch::default()
        });
        app.deliver(Delivery::Folder(app.library.built_in.clone()));
        let pick = |app: &mut App, action| {
            assert_all_reachable(app);
            choose(app, input_kind, action);
        };
        pick(app, Action::OpenSettings);
        for tab in [
            SettingsTab::Bindings(InputDevice::Keys),
            SettingsTab::Bindings(InputDevice::Pad),
            SettingsTab::Touch,
        ] {
            pick(app, Action::Settings(SettingsAction::Tab(tab)));
        }
        pick(app, Action::Settings(SettingsAction::Step(Setting::Steering, 1)));
        pick(app, Action::ClosePanel);
        assert!(app.settings.controls.slider.pushes_handle && app.panel.is_none());

        for action in
            [Action::OpenGarage, Action::Cart(Model::Wonky), Action::OpenCups, Action::ClosePanel]
        {
            pick(app, action);
        }
        for action in [Action::OpenTrials, Action::TurnTrack(1), Action::ClosePanel] {
            pick(app, action);
        }
        pick(app, Action::OpenLab);
        interrupt(app, input_kind);
        pick(app, Action::Lab(LabAction::Tab(Tab::Tuning)));
        pick(app, Action::Title);

        pick(app, Action::Race(0));
        interrupt(app, input_kind);
        pick(app, Action::OpenSettings);
        pick(app, Action::ClosePanel);
        pick(app, Action::Resume);
        hold_pad(app, &[], 30.0);
        pick(app, Action::NextTrack);
        assert_eq!(
            (game(app).world.track.name.as_str(), app.controls.input_kind),
            ("Aisle Nine", input_kind)
        );
    }
}

#[test]
fn an_input_moves_the_cart_in_the_very_next_frame() {
    let after = |input: &[InputEvent], pads: &[Pad]| {
        let mut app = racing(|launch| launch.race.carts = 1);
        wait(&mut app, 3.5);
        app.update(&Frame { input, pads, ..frame(1.0 / 60.0) });
        app.scene().pose(0).position
    };
    let drag =
        [finger(1, Phase::Down, vec2(700.0, 400.0)), finger(1, Phase::Moved, vec2(700.0, 200.0))];
    let mut pad = Pad::default();
    pad.buttons[PadControl::RightTrigger as usize] = 1.0;
    let untouched = after(&[], &[]);
    assert_ne!(after(&[InputEvent::KeyDown(Key::Up)], &[]), untouched);
    assert_ne!(after(&drag, &[]), untouched);
    assert_ne!(after(&[], &[pad]), untouched);
}

#[test]
fn a_gamepad_drives_and_unplugging_it_pauses() {
    let mut app = racing(|_| {});
    hold_pad(&mut app, &[], 0.0);
    wait(&mut app, 0.1);
    assert_eq!(screen(&app).stage, Stage::Countdown, "nobody was using that one");
    hold_pad(&mut app, &[PadControl::RightTrigger, PadControl::StickRight], 3.3);
    assert!(cart(&app).motion.speed() > 1.0 && cart(&app).motion.yaw_rate > 0.3);
    wait(&mut app, 0.1);
    assert_eq!(
        (screen(&app).stage, &app.notice.as_ref().unwrap().heading[..]),
        (Stage::Paused, "Gamepad unplugged")
    );
    tap_pad(&mut app, PadControl::Start);
    assert_eq!((screen(&app).stage, app.notice.is_none()), (Stage::Racing, true));
}

#[test]
fn a_gamepad_moves_a_slider_in_the_lab() {
    let app = &mut app(Launch::default());
    choose(app, InputKind::Pad, Action::OpenLab);
    interrupt(app, InputKind::Pad);
    choose(app, InputKind::Pad, Action::Lab(LabAction::Tab(Tab::Tuning)));
    choose(app, InputKind::Pad, Action::Lab(LabAction::Knob(0)));
    assert!(app.scene().spec.setup.is_stock());
    tap_pad(app, PadControl::RightBumper);
    assert!(!app.scene().spec.setup.is_stock());
}

#[test]
fn a_palm_on_a_button_does_nothing_while_a_finger_drives() {
    let mut app = racing(|_| {});
    send(
        &mut app,
        &[finger(1, Phase::Down, vec2(700.0, 400.0)), finger(1, Phase::Moved, vec2(700.0, 200.0))],
    );
    wait(&mut app, 3.5);
    for button in [Action::Reset, Action::Pause] {
        let place = place_of(&app, button);
        send(&mut app, &[finger(2, Phase::Down, place), finger(2, Phase::Up, place)]);
    }
    wait(&mut app, 0.1);
    assert_eq!(
        (screen(&app).stage, cart(&app).rescues, cart(&app).throttle),
        (Stage::Racing, 0, 1.0)
    );
}

#[test]
fn one_finger_earns_a_drift_boost() {
    let mut app = app(Launch::default());
    choose(&mut app, InputKind::Touch, Action::OpenLab);
    let (origin, up, bend) = (vec2(700.0, 400.0), vec2(700.0, 310.0), vec2(790.0, 310.0));
    let mut then = |events: &[InputEvent], seconds| {
        send(&mut app, events);
        wait(&mut app, seconds);
        app.scene().world.carts[LabScreen::PLAYER].clone()
    };
    then(&[finger(1, Phase::Down, origin), finger(1, Phase::Moved, up)], 1.3);
    assert!(!then(&[finger(1, Phase::Moved, bend)], 0.2).drift.held);
    then(&[finger(1, Phase::Up, bend)], 0.12);
    assert!(then(&[finger(2, Phase::Down, bend + 8.0)], 0.8).motion.slip() > 0.4);
    assert!(then(&[finger(2, Phase::Moved, up)], 0.05).boost > 0.0);
}

#[test]
fn the_camera_rotates_for_touch_alone_unless_told() {
    let mut app = racing(|_| {});
    assert!(!app.camera_rotates());
    choose(&mut app, InputKind::Touch, Action::Reset);
    [Key::Space, Key::Escape, Key::Escape].into_iter().for_each(|key| tap(&mut app, key));
    assert!(app.camera_rotates(), "reaching for a key is not changing device");
    click(&mut app, Action::Reset);
    assert!(!app.camera_rotates());
    assert_eq!(app.settings.step(Setting::Camera, -1), "Rotating");
    assert!(app.camera_rotates());
}

#[test]
fn a_resize_keeps_the_fingers_hold_and_turning_the_screen_lets_go() {
    let mut app = racing(|_| {});
    send(
        &mut app,
        &[finger(1, Phase::Down, vec2(700.0, 400.0)), finger(1, Phase::Moved, vec2(700.0, 200.0))],
    );
    let mut throttle_in = |size| {
        app.update(&Frame { window: Window::plain(size), ..frame(0.1) });
        (screen(&app).stage, cart(&app).throttle)
    };
    assert_eq!(throttle_in(vec2(960.0, 500.0)), (Stage::Countdown, 1.0));
    assert_eq!(throttle_in(vec2(500.0, 960.0)), (Stage::Countdown, 0.0));
}

#[test]
fn touches_and_buttons_both_keep_to_the_safe_area() {
    let mut app = racing(|_| {});
    let safe = Rect { min: vec2(0.0, 50.0), max: vec2(390.0, 810.0) };
    let window = Window { safe, ..Window::plain(vec2(390.0, 844.0)) };
    let mut stage_after_tapping = |y: f32| {
        let input = &[Phase::Down, Phase::Up].map(|phase| finger(1, phase, vec2(354.0, y)));
        app.update(&Frame { window, input, ..frame(0.0) });
        screen(&app).stage
    };
    assert_eq!([36.0, 86.0].map(&mut stage_after_tapping), [Stage::Countdown, Stage::Paused]);
}

#[test]
fn the_first_race_teaches_each_control_until_it_is_used_and_only_once_a_device() {
    let mut app = racing(|launch| launch.race.carts = 1);
    let lesson = |app: &App| app.lesson().map(|(lesson, _)| lesson);
    wait(&mut app, 4.0);
    assert_eq!(lesson(&app), Some(Lesson::Push));
    send(&mut app, &[InputEvent::KeyDown(Key::Up)]);
    wait(&mut app, 2.0);
    assert_eq!(app.prompt(lesson(&app).unwrap()).unwrap().caps, ["←", "→"]);
    send(&mut app, &[InputEvent::KeyDown(Key::Right)]);
    wait(&mut app, 0.5);
    assert_eq!(lesson(&app), Some(Lesson::Drift));
    wait(&mut app, 8.0);
    [Key::Up, Key::Right, Key::Backspace].into_iter().for_each(|key| tap(&mut app, key));
    assert_eq!(lesson(&app), None);

    choose(&mut app, InputKind::Touch, Action::Reset);
    assert!(app.prompt(lesson(&app).unwrap()).unwrap().text.contains("drag up"));
    tap_pad(&mut app, PadControl::LeftTrigger);
    assert_eq!(app.prompt(lesson(&app).unwrap()).unwrap().caps, ["RT"]);
}
