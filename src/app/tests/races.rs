use super::*;

#[test]
fn one_key_or_click_starts_three_laps_against_seven_bots() {
    let anywhere = vec2(5.0, 5.0);
    for input in [
        InputEvent::KeyDown(Key::Enter),
        InputEvent::KeyDown(Key::Char('X')),
        InputEvent::KeyDown(Key::Up),
        mouse(Phase::Down, anywhere),
    ] {
        let mut app = app(Launch::default());
        send(&mut app, &[input]);
        assert_eq!(
            (screen(&app).stage, game(&app).race().laps, game(&app).race().racers.len()),
            (Stage::Countdown, 3, 8)
        );
    }
}

#[test]
fn a_track_is_chosen_by_keys_or_by_its_card() {
    let mut by_keys = app(Launch::default());
    [Key::Right, Key::Right, Key::Left, Key::Enter]
        .into_iter()
        .for_each(|key| tap(&mut by_keys, key));
    assert_eq!(game(&by_keys).world.track.name, "Aisle Nine");
    let mut by_mouse = app(Launch::default());
    click(&mut by_mouse, Action::Race(2));
    assert_eq!(game(&by_mouse).world.track.name, "Pretzel");
}

#[test]
fn a_race_runs_to_the_results_and_can_be_raced_again() {
    let mut app = racing(|launch| (launch.demo, launch.race.laps) = (true, Some(1)));
    wait(&mut app, 35.0);
    assert_eq!(screen(&app).stage, Stage::Results);
    assert!(game(&app).race().racers.iter().all(|racer| racer.finish_time.is_some()));
    let first_times: Vec<_> =
        game(&app).race().racers.iter().map(|racer| racer.finish_time).collect();

    tap(&mut app, Key::Enter);
    assert_eq!((screen(&app).stage, game(&app).world.tick), (Stage::Countdown, 0));
    wait(&mut app, 35.0);
    assert_ne!(game(&app).race().racers[0].finish_time, first_times[0], "new bots");
    click(&mut app, Action::NextTrack);
    assert_eq!(game(&app).world.track.name, "Aisle Nine");
}

#[test]
fn the_race_is_the_same_at_any_frame_rate() {
    let traces = [30.0, 60.0, 144.0, 240.0].map(|rate| {
        let mut app = racing(|launch| launch.trace = true);
        send(&mut app, &[InputEvent::KeyDown(Key::Up)]);
        let trace = wait_at(&mut app, 6.0, rate);
        assert!((719..=720).contains(&game(&app).world.tick), "at {rate}");
        trace
    });
    assert_eq!(traces[0].len(), 60);
    assert!(traces.iter().all(|trace| *trace == traces[0]));
}

#[test]
fn a_very_long_frame_is_not_caught_up() {
    let mut app = racing(|_| {});
    app.update(&frame(3600.0));
    assert_eq!(game(&app).world.tick, 30);
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_everything() {
    let mut app = racing(|_| {});
    send(&mut app, &[InputEvent::KeyDown(Key::Up)]);
    wait(&mut app, 4.0);
    send(&mut app, &[InputEvent::FocusLost]);
    let paused_at = game(&app).world.tick;
    wait(&mut app, 1.0);
    assert_eq!((screen(&app).stage, game(&app).world.tick), (Stage::Paused, paused_at));
    tap(&mut app, Key::Escape);
    wait(&mut app, 0.5);
    assert_eq!((screen(&app).stage, cart(&app).throttle), (Stage::Racing, 0.0));
}

#[test]
fn keys_pressed_in_a_pause_do_not_reach_the_cart() {
    let mut app = racing(|_| {});
    wait(&mut app, 4.0);
    [Key::Escape, Key::Char('R'), Key::Escape].into_iter().for_each(|key| tap(&mut app, key));
    wait(&mut app, 0.1);
    assert_eq!(cart(&app).rescues, 0);
}

#[test]
fn restart_is_instant_and_keeps_the_held_throttle() {
    let mut app = racing(|_| {});
    send(&mut app, &[InputEvent::KeyDown(Key::Char('W'))]);
    wait(&mut app, 5.0);
    let first_try = cart(&app).motion.pose.position;
    tap(&mut app, Key::Backspace);
    assert_eq!(game(&app).world.tick, 0);
    wait(&mut app, 5.0);
    assert_eq!(cart(&app).motion.pose.position, first_try);
}

#[test]
fn the_slider_is_grabbed_anywhere_but_on_a_button() {
    let mut app = racing(|_| {});
    wait(&mut app, 3.5);
    click(&mut app, Action::Reset);
    wait(&mut app, 0.1);
    assert_eq!((cart(&app).rescues, app.controls.slider.is_held()), (1, false));

    let over_pause = layout::corner_button(SCREEN, 0).centre();
    send(&mut app, &[mouse(Phase::Down, vec2(400.0, 300.0)), mouse(Phase::Moved, over_pause)]);
    wait(&mut app, 0.1);
    assert_eq!((cart(&app).throttle, cart(&app).handle), (1.0, 1.0));
    send(&mut app, &[mouse(Phase::Up, over_pause)]);
    wait(&mut app, 0.2);
    assert_eq!((screen(&app).stage, cart(&app).throttle), (Stage::Racing, 0.0));
}

#[test]
fn a_race_that_does_not_fit_says_so() {
    let mut app = app(Launch {
        race: MatchOptions { carts: 500, ..MatchOptions::default() },
        ..Launch::default()
    });
    tap(&mut app, Key::Enter);
    assert!(matches!(app.screen, Screen::Title(_)) && app.notice.unwrap().text.contains("not 500"));
}

#[test]
fn every_button_is_on_screen_and_big_enough_for_a_finger() {
    let mut title = app(Launch { can_choose_files: true, ..Launch::default() });
    assert_buttons_fit(&mut title);
    title.deliver(Delivery::Folder(title.library.built_in.clone()));
    assert_buttons_fit(&mut title);
    click(&mut title, Action::OpenGarage);
    assert_buttons_fit(&mut title);
    let mut app = racing(|launch| (launch.demo, launch.race.laps) = (true, Some(1)));
    assert_buttons_fit(&mut app);
    tap(&mut app, Key::Escape);
    assert_buttons_fit(&mut app);
    tap(&mut app, Key::Escape);
    wait(&mut app, 35.0);
    assert_buttons_fit(&mut app);
}

#[test]
fn a_medal_needs_the_tracks_own_laps_and_a_person_driving() {
    // A round track that the walls steer, so that holding the throttle finishes it.
    let text = r#"{"version": 1, "name": "Ring", "width": 4, "laps": 1, "path": [[0,0], [20,20], [0,40], [-20,20]],
        "medals": {"gold": 5, "silver": 60, "bronze": 90}}"#;
    let medal = |change: fn(&mut Launch)| {
        let mut app = racing(|launch| {
            (launch.track, launch.race.carts) =
                (Some(Entry::new("ring".to_owned(), None, &Ok(text.into()))), 1);
            change(launch);
        });
        send(&mut app, &[InputEvent::KeyDown(Key::Up)]);
        wait(&mut app, 55.0);
        assert_eq!(screen(&app).stage, Stage::Results);
        screen(&app).medal(app.medals_on(&screen(&app).raced)).map(|medal| medal.name())
    };
    assert_eq!(
        [
            medal(|_| {}),
            medal(|launch| launch.demo = true),
            medal(|launch| launch.race.laps = Some(2))
        ],
        [Some("silver"), None, None]
    );
}

#[test]
fn a_slowed_game_is_the_same_race_but_sets_no_record() {
    let after = |slower: isize, seconds: f32| {
        let mut app = racing(|launch| (launch.demo, launch.trace) = (true, true));
        app.settings.step(Setting::Speed, -slower);
        assert!((wait(&mut app, seconds).len() as f32 - 10.0 * seconds).abs() <= 1.0);
        app
    };
    let (full, slow) = (after(0, 5.75), after(3, 8.0));
    assert!(cart(&full).motion.pose.position.distance(cart(&slow).motion.pose.position) < 0.15);
    assert_eq!([full, slow].map(|app| screen(&app).is_fair()), [true, false]);
}
