use super::*;
use crate::controls::{Command, InputDevice, Slot};

fn set(app: &mut App, action: SettingsAction) -> Vec<Request> {
    let place = place_of(app, Action::Settings(action));
    send(app, &[mouse(Phase::Down, place), mouse(Phase::Up, place)])
}

fn rebinding(device: InputDevice, command: Command, is_second: bool) -> App {
    let mut app = racing(|_| {});
    tap(&mut app, Key::Escape);
    click(&mut app, Action::OpenSettings);
    set(&mut app, SettingsAction::Tab(SettingsTab::Bindings(device)));
    set(&mut app, SettingsAction::Rebind(Slot { device, command, is_second }));
    app
}

#[test]
fn a_rebound_key_drives_and_the_prompts_name_it() {
    let mut app = rebinding(InputDevice::Keys, Command::Push, false);
    [Key::Named("Left Shift"), Key::Escape, Key::Escape]
        .into_iter()
        .for_each(|key| tap(&mut app, key));
    send(&mut app, &[InputEvent::KeyDown(Key::Up)]);
    wait(&mut app, 0.5);
    assert_eq!(cart(&app).throttle, 0.0);
    send(&mut app, &[InputEvent::KeyDown(Key::Named("Left Shift"))]);
    wait(&mut app, 0.5);
    assert_eq!(cart(&app).throttle, 1.0);
    assert_eq!(app.prompt(Lesson::Push).unwrap().caps, ["Left Shift"]);
    assert_eq!(app.control_list()[0].1, "Left Shift  ↓");
}

#[test]
fn a_gamepad_button_that_is_in_use_changes_places() {
    let mut app = rebinding(InputDevice::Pad, Command::Drift, false);
    tap_pad(&mut app, PadControl::North);
    let names = |app: &App| {
        [Command::Drift, Command::Reset]
            .map(|c| app.settings.controls.bindings.name(InputDevice::Pad, c))
    };
    assert_eq!(names(&app), ["Y", "RB"]);
    assert_eq!(app.notice.as_ref().unwrap().heading, "Back on track gave up Y");
    set(&mut app, SettingsAction::Defaults);
    assert_eq!(names(&app), ["RB", "Y"]);
}

#[test]
fn a_rebinding_can_be_called_off_or_refused_and_then_changes_nothing() {
    let ways_out: [fn(&mut App); 5] = [
        |app| tap(app, Key::Escape),
        |app| _ = wait(app, 6.0),
        |app| tap_pad(app, PadControl::East),
        |app| click(app, Action::ClosePanel),
        |app| {
            tap(app, Key::Char('R'));
            assert!(app.notice.as_ref().unwrap().text.contains("R is all that Back on track has"));
        },
    ];
    for way_out in ways_out {
        let mut app = rebinding(InputDevice::Keys, Command::Drift, true);
        way_out(&mut app);
        assert_eq!(
            (app.settings_panel().unwrap().listening, app.settings),
            (None, Settings::default())
        );
    }
}

#[test]
fn no_command_is_left_with_only_the_key_that_always_pauses() {
    let mut app = rebinding(InputDevice::Keys, Command::Pause, false);
    tap(&mut app, Key::Space);
    assert_eq!(
        (&app.notice.unwrap().heading[..], app.settings),
        ("Not changed", Settings::default())
    );
}

#[test]
fn defaults_restores_the_open_tab_and_no_other() {
    let mut app = app(Launch::default());
    [Setting::Music, Setting::Camera, Setting::Speed, Setting::Throttle]
        .into_iter()
        .for_each(|s| _ = app.settings.step(s, -1));
    click(&mut app, Action::OpenSettings);
    set(&mut app, SettingsAction::Defaults);
    assert_eq!(app.settings.step(Setting::Throttle, 1), "Springs back");
    assert_eq!(app.settings, Settings::default());
}

#[test]
fn no_binding_takes_the_menus_keys_away() {
    let mut app = rebinding(InputDevice::Keys, Command::Restart, false);
    [Key::Down, Key::Escape, Key::Down, Key::Enter].into_iter().for_each(|key| tap(&mut app, key));
    assert!(matches!(app.screen, Screen::Title(_)));
}

#[test]
fn the_left_handed_layout_moves_the_buttons_with_the_slider() {
    let mut app = racing(|_| {});
    let across = |app: &App| [place_of(app, Action::Pause).x, app.page().hud().slider.centre().x];
    let right_handed = across(&app);
    app.settings.step(Setting::Hand, 1);
    assert_eq!(across(&app), right_handed.map(|x| SCREEN.x - x));
}

#[test]
fn fullscreen_is_offered_where_there_is_such_a_thing() {
    let step = Action::Settings(SettingsAction::Step(Setting::Fullscreen, 1));
    let requests = [None, Some(false), Some(true)].map(|fullscreen| {
        let (mut app, window) =
            (app(Launch::default()), Window { fullscreen, ..Window::plain(SCREEN) });
        app.update(&Frame { window, ..frame(0.0) });
        app.act(Action::OpenSettings);
        app.buttons().iter().find(|button| button.action == step).map(|_| {
            app.act(step);
            app.update(&Frame { window, ..frame(0.0) })
        })
    });
    assert_eq!(
        requests,
        [None, Some(vec![Request::Fullscreen(true)]), Some(vec![Request::Fullscreen(false)])]
    );
}

#[test]
fn every_tab_fits_every_screen() {
    let mut app = app(Launch::default());
    click(&mut app, Action::OpenSettings);
    for tab in [
        SettingsTab::Game,
        SettingsTab::Touch,
        SettingsTab::Progress,
        SettingsTab::Bindings(InputDevice::Pad),
    ] {
        set(&mut app, SettingsAction::Tab(tab));
        assert_buttons_fit(&mut app);
    }
}
