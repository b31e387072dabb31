//! A new screen ignores input that was meant for the last one.

use super::*;

fn as_the_results_open() -> Player {
    let mut player =
        racing(|launch| (launch.demo, launch.race.laps, launch.race.carts) = (true, Some(1), 2));
    while player.screen() == "race" {
        player.frame(0.1, &[]);
    }
    player
}

#[test]
fn someone_who_is_still_driving_does_not_press_through_the_results() {
    let mut player = as_the_results_open();
    let again = player.place_of("Race again");
    for _ in 0..8 {
        player.frame(0.15, &[InputEvent::KeyDown(Key::Enter), InputEvent::KeyUp(Key::Enter)]);
        player.frame(0.15, &[finger(1, Phase::Down, again), finger(1, Phase::Up, again)]);
        assert_eq!(player.screen(), "results");
    }
    player.wait(0.5);
    player.click("Race again");
    assert_eq!(player.stage(), Stage::Countdown);
}

#[test]
fn the_drift_key_never_leaves_the_results() {
    let mut player = as_the_results_open();
    player.wait(5.0);
    player.tap(Key::Space);
    assert_eq!(player.screen(), "results");
}

#[test]
fn the_second_half_of_a_double_tap_presses_nothing() {
    let mut player = Player::at_front();
    let race = player.place_of("Cups");
    for _ in 0..2 {
        player.frame(0.15, &[finger(1, Phase::Down, race), finger(1, Phase::Up, race)]);
    }
    assert_eq!(player.screen(), "cups");
    assert!(player.app.page.button_at(race).is_some(), "there was a card to hit");
}

#[test]
fn a_held_key_does_not_repeat_into_the_next_screen() {
    let mut player = Player::at_front();
    player.click_through(&["Time trial", "Corner Shop"]);
    (0..40).for_each(|_| player.frame(0.03, &[InputEvent::KeyDown(Key::Escape)]));
    assert_eq!(player.screen(), "tracks");
}

#[test]
fn a_double_tap_on_a_button_that_raises_a_notice_presses_no_other() {
    for label in ["Save", "Share"] {
        let mut player = racing(|launch| {
            (launch.demo, launch.race.carts, launch.race.laps) = (true, 1, Some(1));
        });
        player.window = Window::plain(vec2(320.0, 568.0));
        player.wait_for("results");
        let (at, before) = (player.place_of(label), player.requests.len());
        for _ in 0..2 {
            player.frame(0.19, &[finger(1, Phase::Down, at), finger(1, Phase::Up, at)]);
        }
        assert_eq!((player.screen(), player.requests.len() - before), ("results", 1), "{label}");
    }
}

#[test]
fn a_slow_double_click_answers_no_question() {
    let mut player = Player::at_front();
    player.click_through(&["Track editor", "New track", "Save", "Exit", "My Track"]);
    player.wait(1.0);
    let at = player.place_of("Delete");
    for _ in 0..2 {
        player.send(&[mouse(Phase::Down, at), mouse(Phase::Up, at)]);
        player.wait(0.5);
    }
    assert_eq!(player.screen(), "question");
    assert!(player.app.page.button_at(at).is_some(), "there was an answer to hit");
}
