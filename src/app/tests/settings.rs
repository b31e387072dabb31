//! The settings' screen, and rebinding.

use super::*;
use crate::controls::{Command, Control, InputDevice};

fn rebinding(tab: &str, slot: &str) -> Player {
    let mut player = racing(|_| {});
    player.click_through(&["Pause", "Settings", tab, slot]);
    player
}

#[test]
fn a_rebound_key_drives_and_the_prompts_name_it() {
    let mut player = rebinding("Keys", "Push 1");
    player.tap_each(&[Key::Named("Left Shift"), Key::Escape]);
    player.assert_shows("Push | Left Shift");
    player.tap(Key::Escape);
    player.assert_shows("Left Shift | Push");
    let throttles = [Key::Up, Key::Named("Left Shift")].map(|key| {
        player.send(&[InputEvent::KeyDown(key)]);
        player.wait(0.5);
        player.cart().throttle
    });
    assert_eq!(throttles, [0.0, 1.0]);
}

#[test]
fn a_gamepad_button_that_is_in_use_changes_places() {
    let mut player = rebinding("Pad", "Drift 1");
    player.tap_pad(PadControl::North);
    let buttons = |player: &Player| {
        let bindings = &player.app.context.settings.controls.bindings;
        [Command::Drift, Command::Reset]
            .map(|command| bindings.first(InputDevice::Pad, command).unwrap())
    };
    assert_eq!(buttons(&player), [PadControl::North, PadControl::RightBumper].map(Control::Pad));
    assert_eq!(player.notice(), "Back on track gave up Y: It is now on RB.");
    player.click_through(&["Defaults", "Keep mine", "Defaults", "Use the defaults"]);
    assert_eq!(buttons(&player), [PadControl::RightBumper, PadControl::North].map(Control::Pad));
}

#[test]
fn a_rebinding_can_be_called_off_or_refused_and_then_changes_nothing() {
    let ways_out: [fn(&mut Player); 5] = [
        |player| player.tap(Key::Escape),
        |player| player.wait(6.0),
        |player| player.tap_pad(PadControl::East),
        |player| player.click("Keys"),
        |player| {
            player.tap(Key::Char('R'));
            player.assert_shows("R is all that Back on track has");
        },
    ];
    for way_out in ways_out {
        let mut player = rebinding("Keys", "Drift 2");
        player.assert_shows("Press…");
        way_out(&mut player);
        player.tap(Key::Char('X'));
        assert_eq!(
            (player.screen(), player.app.context.settings),
            ("settings", Settings::default())
        );
    }
}

#[test]
fn no_command_is_left_with_only_the_key_that_always_pauses() {
    let mut player = rebinding("Keys", "Pause 1");
    player.tap(Key::Space);
    assert!(player.notice().starts_with("Not changed"));
    assert_eq!(player.app.context.settings, Settings::default());
}

#[test]
fn defaults_restores_the_open_tab_and_no_other() {
    let mut player = Player::at_front();
    player.click_through(&["Settings", "Touch", "The throttle: next", "Game"]);
    player.click_through(&["Music: previous", "Camera: next", "Game speed: previous", "Defaults"]);
    let changes = player.app.context.settings.changes_from(&Settings::default());
    assert_eq!(Vec::from_iter(changes.keys()), ["throttle"]);
}

#[test]
fn no_binding_takes_the_menus_keys_away() {
    let mut player = rebinding("Keys", "Restart 1");
    player.tap_each(&[Key::Down, Key::Escape, Key::Down, Key::Enter]);
    assert_eq!(player.screen(), "front");
}

#[test]
fn the_left_handed_layout_mirrors_the_buttons() {
    let mut player = racing(|_| {});
    let right_handed = player.place_of("Pause");
    player.app.context.settings.step(Setting::Hand, 1);
    player.send(&[]);
    assert_eq!(player.place_of("Pause"), vec2(SCREEN.x - right_handed.x, right_handed.y));
}

#[test]
fn fullscreen_is_offered_where_there_is_such_a_thing() {
    let requests = [None, Some(false), Some(true)].map(|fullscreen| {
        let mut player = Player::at_front();
        player.window.fullscreen = fullscreen;
        player.click("Settings");
        player.has_button("Fullscreen: next").then(|| player.click("Fullscreen: next"))?;
        player.requests.pop()
    });
    assert_eq!(requests, [None, Some(Request::Fullscreen(true)), Some(Request::Fullscreen(false))]);
}
