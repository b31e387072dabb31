//! Starting, pausing and finishing a race.

use super::*;
use crate::screens::Picture;
use crate::ui::Content;

#[test]
fn one_key_or_click_starts_three_laps_against_seven_bots() {
    for input in [
        InputEvent::KeyDown(Key::Enter),
        InputEvent::KeyDown(Key::Char('X')),
        mouse(Phase::Down, vec2(5.0, 5.0)),
    ] {
        let mut player = Player::at_front();
        player.send(&[input]);
        let race = player.game().race();
        assert_eq!((player.stage(), race.laps, race.racers.len()), (Stage::Countdown, 3, 8));
    }
}

#[test]
fn a_track_is_chosen_by_keys_or_by_its_card_and_is_then_the_one_that_play_starts() {
    let mut player = Player::at_front();
    player.click("Race");
    player.tap_each(&[Key::Right, Key::Right, Key::Left, Key::Enter]);
    assert_eq!(player.track_name(), "Aisle Nine");
    player.click_through(&["Pause", "Leave", "Pretzel", "Pause", "Leave", "Back", "Play"]);
    assert_eq!(player.track_name(), "Pretzel");
}

#[test]
fn a_race_runs_to_the_results_and_can_be_raced_again() {
    let mut player = racing(short_demo);
    let pole_time = |player: &mut Player| {
        player.wait_for("results");
        player.outcome().game().rules.finish_time(0).unwrap()
    };
    let first = pole_time(&mut player);
    player.tap(Key::Enter);
    assert_eq!((player.stage(), player.game().world.tick), (Stage::Countdown, 0));
    assert_ne!(pole_time(&mut player), first, "the bots are new");
    player.click("Next track");
    assert_eq!(player.track_name(), "Aisle Nine");
}

#[test]
fn the_others_times_are_known_at_once_and_are_what_they_then_drive() {
    let mut player =
        racing(|launch| (launch.race.laps, launch.race.difficulty) = (Some(1), Difficulty::Easy));
    player.finish_race();
    let times =
        |game: &crate::play::Match| Vec::from_iter((0..8).map(|c| game.rules.finish_time(c)));
    let forecast = times(player.outcome().game());
    assert!(!forecast.contains(&None));
    player.wait(15.0);
    assert_eq!(times(player.game()), forecast);
}

#[test]
fn the_hud_lists_the_running_order_with_gaps_to_the_player() {
    let mut player = racing(|launch| launch.demo = true);
    player.wait(15.0);
    let texts = Vec::from_iter(player.app.page.texts());
    let you = texts.iter().position(|text| text == "You").unwrap();
    let place = player.game().rules.place(7);
    assert_eq!(texts[you - 1], place.to_string());
    let gaps = |texts: &[String], sign: &[char]| {
        texts.iter().filter(|t| t.starts_with(sign) || *t == "0.0").count()
    };
    assert_eq!(gaps(&texts[..you], &['-', '−']), place - 1, "{texts:?}");
    assert_eq!(gaps(&texts[you..], &['+']), 8 - place, "{texts:?}");
}

#[test]
fn the_resting_slider_is_small_and_in_a_corner() {
    for size in [vec2(320.0, 568.0), SCREEN] {
        let mut player = racing(|_| {});
        player.window = Window::plain(size);
        player.send(&[]);
        let mut items = player.app.page.items.iter();
        let slider =
            items.find(|item| matches!(item.content, Content::Picture(Picture::Slider { .. })));
        let (area, screen) = (slider.unwrap().area, player.app.context.size());
        assert!(
            area.size().max_element() <= 56.0 && area.min.cmpgt(0.75 * screen).all(),
            "{area:?}"
        );
    }
}

#[test]
fn the_race_is_the_same_at_any_frame_rate() {
    let traces = [30, 60, 144, 240].map(|rate| {
        let mut player = racing(|launch| launch.trace = true);
        player.send(&[InputEvent::KeyDown(Key::Up)]);
        (0..6 * rate).for_each(|_| player.frame(1.0 / rate as f32, &[]));
        assert!((719..=720).contains(&player.game().world.tick), "at {rate}");
        player.requests
    });
    assert_eq!(traces[0].len(), 60);
    assert!(traces.iter().all(|trace| *trace == traces[0]));
}

#[test]
fn a_very_long_frame_is_not_caught_up() {
    let mut player = racing(|_| {});
    player.frame(3600.0, &[]);
    assert_eq!(player.game().world.tick, 30);
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_everything() {
    let mut player = racing(|_| {});
    player.send(&[InputEvent::KeyDown(Key::Up)]);
    player.wait(4.0);
    player.send(&[InputEvent::FocusLost]);
    let paused_at = player.game().world.tick;
    player.wait(1.0);
    assert_eq!((player.screen(), player.game().world.tick), ("pause", paused_at));
    player.tap(Key::Escape);
    player.wait(0.5);
    assert_eq!((player.stage(), player.cart().throttle), (Stage::Racing, 0.0));
}

#[test]
fn keys_pressed_in_a_pause_do_not_reach_the_cart() {
    let mut player = racing(|_| {});
    player.wait(4.0);
    player.tap_each(&[Key::Escape, Key::Char('R'), Key::Escape]);
    player.wait(0.1);
    assert_eq!((player.stage(), player.cart().rescues), (Stage::Racing, 0));
}

#[test]
fn restart_is_instant_and_keeps_the_held_throttle() {
    let mut player = racing(|_| {});
    player.send(&[InputEvent::KeyDown(Key::Char('W'))]);
    player.wait(5.0);
    let first_try = player.cart().motion.pose.position;
    player.tap(Key::Backspace);
    assert_eq!(player.game().world.tick, 0);
    player.wait(5.0);
    assert_eq!(player.cart().motion.pose.position, first_try);
}

#[test]
fn the_slider_is_grabbed_anywhere_but_on_a_button() {
    let mut player = racing(|_| {});
    player.wait(3.5);
    player.click("Back on track");
    player.wait(0.1);
    assert_eq!((player.cart().rescues, player.app.context.controls.slider.is_held()), (1, false));

    let over_pause = player.place_of("Pause");
    player.send(&[mouse(Phase::Down, vec2(400.0, 300.0)), mouse(Phase::Moved, over_pause)]);
    player.wait(0.1);
    assert_eq!((player.cart().throttle, player.cart().handle), (1.0, 1.0));
    player.send(&[mouse(Phase::Up, over_pause)]);
    player.wait(0.2);
    assert_eq!((player.stage(), player.cart().throttle), (Stage::Racing, 0.0));
}

#[test]
fn a_race_that_does_not_fit_says_so() {
    let mut player = Player::at_front();
    player.app.context.launch.race.carts = 500;
    player.tap(Key::Enter);
    assert!(player.screen() == "front" && player.notice().contains("not 500"));
}

#[test]
fn a_slowed_game_is_the_same_race() {
    let after = |slower: isize, seconds: f32| {
        let mut player = racing(|launch| (launch.demo, launch.trace) = (true, true));
        player.app.context.settings.step(Setting::Speed, -slower);
        player.wait(seconds);
        assert!((player.requests.len() as f32 - 10.0 * seconds).abs() <= 1.0);
        player.cart().motion.pose.position
    };
    assert!(after(0, 5.75).distance(after(3, 8.0)) < 0.15);
}

#[test]
fn only_a_better_time_on_the_real_game_is_a_record() {
    let records = |is_demo: bool, pace: f32| {
        let mut player = racing(|launch| (launch.race.laps, launch.demo) = (Some(1), is_demo));
        player.app.context.settings.pace = pace;
        let verdicts = [(); 2].map(|()| {
            player.finish_race();
            let records = player.outcome().records;
            player.tap(Key::Backspace);
            (records.race.is_some(), records.lap.is_some())
        });
        (verdicts, player.saved().records.len())
    };
    assert_eq!(
        records(false, 1.0),
        ([(false, true), (false, false)], 1),
        "one lap is not the race"
    );
    assert_eq!([records(true, 1.0), records(false, 0.85)], [([(false, false); 2], 0); 2]);
}
