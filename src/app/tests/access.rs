//! The Access tab's settings, and the outline for a screen reader.

use super::*;
use crate::ai::Help;
use crate::app::outline::Entry as Line;
use crate::context::Notice;
use crate::rules::RulesKind;
use crate::ui::palette::{CREAM, GREEN, INK, RED, SLATE, WHITE, YELLOW};
use crate::ui::{Content, ENHANCED_CONTRAST, LEAST_CONTRAST, contrast, legible};
use crate::words::text;

/// A race in its countdown, with these buttons of the Access tab pressed.
fn racing_with(buttons: &[&str]) -> Player {
    let mut player = racing(|launch| launch.race.carts = 2);
    player.click_through(&["Pause", "Settings", "Access"]);
    player.click_through(buttons);
    player.tap_each(&[Key::Escape, Key::Escape]);
    player
}

#[test]
fn a_toggled_push_lasts_until_the_next_press_a_brake_or_a_pause() {
    let mut player = racing_with(&["Push: next"]);
    let throttle_after = |player: &mut Player, keys: &[Key]| {
        player.tap_each(keys);
        player.wait(1.0);
        player.cart().throttle
    };
    let presses: [&[Key]; 6] = [
        &[Key::Up],
        &[Key::Up],
        &[Key::Up],
        &[Key::Down],
        &[Key::Up],
        &[Key::Escape, Key::Up, Key::Up, Key::Escape],
    ];
    let throttles = presses.map(|keys| throttle_after(&mut player, keys));
    assert_eq!(throttles, [1.0, 0.0, 1.0, 0.0, 1.0, 0.0]);
}

#[test]
fn a_toggled_drift_is_held_between_two_presses_of_a_pad() {
    let mut player = racing_with(&["Drift: next"]);
    let mut drifts = Vec::new();
    for _ in 0..2 {
        player.tap_pad(PadControl::RightBumper);
        player.wait(0.5);
        drifts.push(player.app.context.cart_input(None, false).drift);
    }
    assert_eq!(drifts, [true, false]);
}

#[test]
fn a_keen_stick_steers_more_and_a_dull_one_still_reaches_full_lock() {
    let steer = |sensitivity: f32, lean: f32| {
        let mut player = racing(|_| {});
        player.app.context.settings.controls.aids.stick_sensitivity = sensitivity;
        player.pads = vec![pad(0, &[])];
        player.pads[0].axes[0] = lean;
        player.wait(0.5);
        player.app.context.cart_input(None, false).steer
    };
    assert!(steer(0.6, 0.5) < steer(1.0, 0.5) && steer(1.0, 0.5) < steer(2.0, 0.5));
    assert_eq!([steer(0.6, 1.0), steer(2.0, 0.6)], [i8::MAX; 2]);
}

#[test]
fn with_help_someone_who_touches_nothing_gets_round_but_sets_no_record() {
    for (carts, rules) in [(1, None), (4, Some(RulesKind::Dash))] {
        let mut player = racing(|launch| {
            (launch.race.carts, launch.race.rules, launch.race.laps) = (carts, rules, Some(1))
        });
        player.app.context.settings.help = Help { push: true, steering: true };
        player.wait_for("results");
        let (game, cart) = (player.outcome().game(), carts - 1);
        assert!(game.rules.finish_time(cart).is_some_and(|time| time < 40.0));
        let saved = player.saved();
        assert!(saved.records.is_empty() && saved.trials.is_empty());
        player.click("Watch");
        player.wait_for("viewer");
        assert_eq!(player.open::<Viewer>().playback.verdict, Verdict::Helped);
    }
}

#[test]
fn steering_help_keeps_a_cart_off_the_walls_of_every_kind_of_place() {
    for stem in ["corner-shop", "food-court", "superstore"] {
        let [unhelped, helped] = [false, true].map(|steering| {
            let mut player = Player::racing_on(stem, |launch| launch.race.carts = 2);
            player.app.context.settings.help = Help { push: false, steering };
            player.send(&[InputEvent::KeyDown(Key::Up)]);
            player.wait(10.0);
            let touches = (0..100).filter(|_| (player.wait(0.1), player.cart().wall.touching()).1);
            touches.count()
        });
        assert!(
            2 * helped < unhelped,
            "{stem}: on a wall {helped}% of the time, against {unhelped}%"
        );
    }
}

#[test]
fn messages_can_be_made_to_wait() {
    for (buttons, stays) in [(&[][..], false), (&["Messages: next"], true)] {
        let mut player = racing_with(buttons);
        player.app.context.notice = Some(Notice::good(text!("pad-connected")));
        player.wait(15.0);
        assert_eq!(player.app.context.notice.is_some(), stays);
        player.tap(Key::Escape);
        assert_eq!(player.notice(), "");
    }
}

#[test]
fn larger_text_is_larger_on_a_phone_and_on_a_monitor() {
    for window in [vec2(390.0, 844.0), vec2(1920.0, 1080.0)] {
        let mut player = Player::at_front();
        player.window = Window::plain(window);
        player.click_through(&["Settings", "Access"]);
        let mut pixels = || {
            let sizes = player.app.page.items.iter().filter_map(|item| match &item.content {
                Content::Text(_, lines) if lines.lines == ["Text size"] => Some(lines.size),
                _ => None,
            });
            let pixels = sizes.sum::<f32>() * window.x / player.app.context.size().x;
            player.click("Text size: next");
            pixels
        };
        let [normal, large, largest] = [pixels(), pixels(), pixels()];
        assert!(large > 1.35 * normal && largest > 1.65 * normal, "{normal}, {large}, {largest}");
    }
}

#[test]
fn text_is_darkened_or_lightened_only_as_far_as_it_needs() {
    assert!((contrast(RED, WHITE) - 3.6).abs() < 0.05);
    assert_eq!(legible(INK, CREAM, ENHANCED_CONTRAST), INK);
    for ratio in [LEAST_CONTRAST, ENHANCED_CONTRAST] {
        for (colour, behind) in [(RED, CREAM), (SLATE, YELLOW), (SLATE, GREEN), (RED, INK)] {
            let found = contrast(legible(colour, behind, ratio), behind);
            assert!((ratio..ratio + 1.0).contains(&found), "{colour:?} on {behind:?}: {found}");
        }
    }
}

fn line(player: &Player, text: &str) -> Line {
    let found = player.app.outline().entries.into_iter().find(|line| line.text == text);
    found.unwrap_or_else(|| panic!("no {text:?} in {:?}", player.app.outline()))
}

#[test]
fn a_screen_reader_can_read_the_menus_and_work_them() {
    let mut player = Player::at_front();
    assert!(line(&player, "Play").button.unwrap().has_focus);
    for label in ["Settings", "Access", "High contrast: next"] {
        player.app.reach(line(&player, label).button.unwrap().index, true);
        player.send(&[]);
    }
    assert!(player.app.context.settings.high_contrast);
    assert!(line(&player, "On").button.is_none() && line(&player, "Access").button.unwrap().is_lit);

    player.app.reach(line(&player, "Back").button.unwrap().index, false);
    player.tap(Key::Enter);
    player.app.reach(usize::MAX, true);
    assert_eq!(player.screen(), "front");
}

#[test]
fn a_race_tells_a_screen_reader_only_its_buttons_and_its_notice() {
    let mut player = racing(|_| {});
    player.app.context.notice = Some(Notice::good(text!("pad-connected")));
    player.wait(0.5);
    let outline = player.app.outline();
    let texts = Vec::from_iter(outline.entries.iter().map(|line| &*line.text));
    assert_eq!((texts, outline.notice), (vec!["Back on track", "Pause"], player.notice()));
}
