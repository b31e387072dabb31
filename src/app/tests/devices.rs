//! Every screen works by touch alone, by keys alone and by gamepad alone.

use super::*;
use crate::math::Rect;
use crate::screens::editor::Editor;
use crate::screens::lab::Lab;
use crate::testkit::fit::routes;

/// Works the menus with one device and nothing else.
fn choose(player: &mut Player, kind: InputKind, label: &str) {
    if kind == InputKind::Touch {
        player.wait(0.4);
        let place = player.place_of(label);
        return player.send(&[finger(1, Phase::Down, place), finger(1, Phase::Up, place)]);
    }
    let (keys, buttons) = (
        [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter],
        [
            PadControl::StickUp,
            PadControl::DpadDown,
            PadControl::StickLeft,
            PadControl::DpadRight,
            PadControl::South,
        ],
    );
    let route = routes(player).remove(label).unwrap_or_else(|| panic!("no way to {label}"));
    for step in route.into_iter().chain([4]) {
        match kind {
            InputKind::Pad => player.tap_pad(buttons[step]),
            _ => player.tap(keys[step]),
        }
    }
}

/// Goes from the cart to the buttons.
fn interrupt(player: &mut Player, kind: InputKind) {
    match (kind, player.screen()) {
        (InputKind::Pad, _) => player.tap_pad(PadControl::Start),
        (InputKind::Keys, "lab") => player.tap(Key::Tab),
        (InputKind::Keys, _) => player.tap(Key::Escape),
        (_, "lab") => {}
        _ => choose(player, kind, "Pause"),
    }
}

#[test]
fn each_device_alone_can_tour_the_game() {
    for kind in [InputKind::Touch, InputKind::Keys, InputKind::Pad] {
        let player = &mut Player::at_front();
        short_demo(&mut player.app.context.launch);
        let pick = |player: &mut Player, labels: &[&str]| {
            labels.iter().for_each(|label| choose(player, kind, label))
        };
        pick(player, &["Settings", "Keys", "Pad", "Touch", "To turn right: next", "Back"]);
        assert!(player.app.context.settings.controls.slider.pushes_handle);
        pick(
            player,
            &["Classic", "Old Wonky", "Cups", "Back", "Time trial", "Rush Hour", "Back", "Back"],
        );
        pick(player, &["Extras", "Enter the Lab"]);
        interrupt(player, kind);
        pick(player, &["Tuning", "Back"]);
        while player.screen() == "lab" {
            if player.app.presentation().focus.is_some() || kind == InputKind::Touch {
                pick(player, &["Back"]);
            } else {
                assert_eq!(kind, InputKind::Keys, "a gamepad has no way out while it drives");
                player.tap(Key::Escape);
            }
        }
        pick(player, &["Back", "Play"]);
        interrupt(player, kind);
        pick(player, &["Settings", "Back", "Resume"]);
        player.wait_for("results");
        pick(player, &["Next track"]);
        assert_eq!(
            (player.track_name(), player.app.context.controls.input_kind),
            ("Aisle Nine", kind)
        );
    }
}

#[test]
fn a_finger_scrolls_a_list_without_pressing_what_it_lands_on() {
    let mut player = Player::at_front();
    player.window = Window::plain(vec2(320.0, 568.0));
    player.click("Race");
    player.wait(1.0);
    let (card, before) =
        (player.button("Pretzel").area.centre(), player.app.page.scroll.unwrap().offset);
    let rise = vec2(0.0, 120.0);
    player.frame(0.5, &[finger(1, Phase::Down, card), finger(1, Phase::Moved, card - rise)]);
    player.wait(1.0);
    player.send(&[finger(1, Phase::Up, card - rise)]);
    let scrolled = player.app.page.scroll.unwrap().offset - before;
    assert!(player.screen() == "tracks" && scrolled >= 119.0, "{scrolled}");
}

#[test]
fn a_gamepad_moves_a_cursor_that_drags_a_point_in_the_editor() {
    let mut player = Player::at_front();
    ["Track editor", "New track"]
        .iter()
        .for_each(|label| choose(&mut player, InputKind::Pad, label));
    let point = |player: &Player| player.open::<Editor>().draft.file().path[1].position();
    player.wait(0.5);
    let (before, size) = (point(&player), player.app.context.size());
    let goal = player.open::<Editor>().canvas.to_screen(before, size);
    for _ in 0..2000 {
        let off = goal - player.app.presentation().cursor.unwrap();
        let across = if off.x > 0.0 { PadControl::DpadRight } else { PadControl::DpadLeft };
        let down = if off.y > 0.0 { PadControl::DpadDown } else { PadControl::DpadUp };
        if off.length() < 4.0 {
            break;
        }
        player.hold_pad(&[across, down], 0.03);
    }
    player.hold_pad(&[PadControl::South], 0.1);
    player.hold_pad(&[PadControl::South, PadControl::DpadRight], 0.6);
    player.hold_pad(&[], 0.1);
    assert!(point(&player).x > before.x + 2.0);
    let resting = player.app.presentation().cursor;
    player.wait(0.5);
    assert_eq!(player.app.presentation().cursor, resting);
}

#[test]
fn an_input_moves_the_cart_in_the_very_next_frame() {
    let after = |input: &[InputEvent], held: &[PadControl]| {
        let mut player = racing(|launch| launch.race.carts = 1);
        player.wait(3.5);
        player.pads = vec![pad(0, held)];
        player.frame(1.0 / 60.0, input);
        player.app.scene().1.pose(0).position
    };
    let untouched = after(&[], &[]);
    assert_ne!(after(&[InputEvent::KeyDown(Key::Up)], &[]), untouched);
    assert_ne!(after(&thumb_pushing(), &[]), untouched);
    assert_ne!(after(&[], &[PadControl::RightTrigger]), untouched);
}

#[test]
fn a_gamepad_drives_and_unplugging_it_pauses() {
    let mut player = racing(|_| {});
    let unplug = |player: &mut Player| {
        player.pads.clear();
        player.wait(0.1);
        player.stage()
    };
    player.hold_pad(&[], 0.0);
    assert_eq!(unplug(&mut player), Stage::Countdown, "nobody was using that one");
    player.hold_pad(&[PadControl::RightTrigger, PadControl::StickRight], 3.3);
    assert!(player.cart().motion.speed() > 1.0 && player.cart().motion.yaw_rate > 0.3);
    assert_eq!((unplug(&mut player), &player.notice()[..]), (Stage::Paused, "Gamepad unplugged"));
    player.tap_pad(PadControl::Start);
    assert_eq!((player.stage(), &player.notice()[..]), (Stage::Racing, ""));
}

#[test]
fn a_second_thumb_presses_reset_and_pause_but_a_resting_palm_does_not() {
    let mut player = racing(|_| {});
    player.send(&thumb_pushing());
    player.wait(3.5);
    let mut after_holding_for = |seconds: f32| {
        for button in ["Back on track", "Pause"] {
            let place = player.place_of(button);
            player.send(&[finger(2, Phase::Down, place)]);
            player.wait(seconds);
            player.frame(0.1, &[finger(2, Phase::Up, place)]);
            assert_eq!(player.cart().throttle, 1.0);
        }
        (player.stage(), player.cart().rescues)
    };
    assert_eq!([0.8, 0.1].map(&mut after_holding_for), [(Stage::Racing, 0), (Stage::Paused, 1)]);
}

#[test]
fn one_finger_earns_a_drift_boost() {
    let mut player = Player::at_front();
    player.click_through(&["Extras", "Enter the Lab"]);
    let (origin, up, bend) = (vec2(700.0, 400.0), vec2(700.0, 310.0), vec2(790.0, 310.0));
    let mut then = |events: &[InputEvent], seconds| {
        player.send(events);
        player.wait(seconds);
        player.open::<Lab>().game().world.carts[0].clone()
    };
    then(&[finger(1, Phase::Down, origin), finger(1, Phase::Moved, up)], 1.3);
    assert!(!then(&[finger(1, Phase::Moved, bend)], 0.2).drift.held);
    then(&[finger(1, Phase::Up, bend)], 0.12);
    assert!(then(&[finger(2, Phase::Down, bend + 8.0)], 0.8).motion.slip() > 0.4);
    assert!(then(&[finger(2, Phase::Moved, up)], 0.2).boost > 0.0);
}

#[test]
fn the_camera_rotates_for_touch_alone_unless_told() {
    let mut player = racing(|_| {});
    let rotates = |player: &Player| player.app.presentation().panes[0].rotates;
    assert!(!rotates(&player));
    choose(&mut player, InputKind::Touch, "Back on track");
    player.tap_each(&[Key::Space, Key::Escape, Key::Escape]);
    assert!(rotates(&player), "reaching for a key is not changing device");
    player.click("Back on track");
    assert!(!rotates(&player));
    player.app.context.settings.step(Setting::Camera, -1);
    assert!(rotates(&player));
}

#[test]
fn a_resize_keeps_the_fingers_hold_and_turning_the_screen_lets_go() {
    let mut player = racing(|_| {});
    player.send(&thumb_pushing());
    let throttles = [vec2(960.0, 500.0), vec2(500.0, 960.0)].map(|size| {
        player.window = Window::plain(size);
        player.wait(0.1);
        player.cart().throttle
    });
    assert_eq!(throttles, [1.0, 0.0]);
}

#[test]
fn touches_and_buttons_both_keep_to_the_safe_area() {
    let mut player = racing(|_| {});
    let safe = Rect { min: vec2(0.0, 50.0), max: vec2(390.0, 810.0) };
    player.window = Window { safe, ..Window::plain(vec2(390.0, 844.0)) };
    let stages = [36.0, 86.0].map(|y| {
        player.frame(0.2, &[Phase::Down, Phase::Up].map(|phase| finger(1, phase, vec2(354.0, y))));
        player.stage()
    });
    assert_eq!(stages, [Stage::Countdown, Stage::Paused]);
}
