use super::*;
use crate::career::Cup;
use crate::controls::{Controller, Hand};
use crate::replay::{self, Audit, Verdict};
use crate::sim::Model;

/// A frame with the pad of this id holding these buttons, beside one that is idle.
fn with_pad(app: &mut App, id: usize, held: &[PadControl], seconds: f32) {
    let mut pad = Pad { id, ..Pad::default() };
    held.iter().for_each(|&control| pad.buttons[control as usize] = 1.0);
    for _ in 0..=(seconds * 60.0) as u32 {
        app.update(&Frame { pads: &[Pad { id: 99, ..Pad::default() }, pad], ..frame(1.0 / 60.0) });
    }
}

fn two_on_the_keyboard(launch: Launch) -> App {
    let mut app = app(launch);
    click(&mut app, Action::OpenLobby);
    for key in [Key::Char('W'), Key::Up, Key::Char('D'), Key::Space, Key::Enter] {
        tap(&mut app, key);
    }
    app
}

fn speeds(app: &App) -> Vec<bool> {
    screen(app)
        .players()
        .into_iter()
        .map(|cart| game(app).world.carts[cart].motion.speed() > 2.0)
        .collect()
}

#[test]
fn four_devices_each_join_pick_a_cart_and_drive_only_their_own() {
    let mut app = two_on_the_keyboard(Launch::default());
    assert!(app.panel.is_none(), "both are ready");
    click(&mut app, Action::OpenLobby);
    assert_buttons_fit(&mut app);
    click(&mut app, Action::Seat(2));
    for held in [&[PadControl::South][..], &[], &[PadControl::DpadLeft]] {
        with_pad(&mut app, 3, held, 0.0);
    }
    let controllers = [
        Controller::Keys(Hand::Left),
        Controller::Keys(Hand::Right),
        Controller::Slider,
        Controller::Pad(3),
    ];
    assert_eq!(Vec::from_iter(app.party.seats.iter().map(|seat| seat.controller)), controllers);
    click(&mut app, Action::ClosePanel);

    for (seat, input) in [
        vec![InputEvent::KeyDown(Key::Char('W'))],
        vec![InputEvent::KeyDown(Key::Up)],
        vec![mouse(Phase::Down, vec2(300.0, 400.0)), mouse(Phase::Moved, vec2(300.0, 300.0))],
        vec![],
    ]
    .into_iter()
    .enumerate()
    {
        app.act(Action::Race(4));
        send(&mut app, &input);
        // Unplugged above, it has come back under another id.
        with_pad(&mut app, 7, if seat == 3 { &[PadControl::RightTrigger] } else { &[] }, 3.3);
        assert_eq!(speeds(&app), Vec::from_iter((0..4).map(|other| other == seat)));
        send(
            &mut app,
            &[InputEvent::KeyUp(Key::Up), InputEvent::KeyUp(Key::Char('W')), InputEvent::FocusLost],
        );
    }
    let models = Vec::from_iter(game(&app).world.carts[4..].iter().map(|cart| cart.model));
    assert_eq!(models, [Model::Basket, Model::Classic, Model::Classic, Model::Garden]);
    let area: f32 = app.panes().iter().map(|pane| pane.area.size().element_product()).sum();
    assert_eq!((app.panes().len(), area), (4, SCREEN.element_product()));
}

#[test]
fn one_person_in_the_lobby_is_no_party_however_it_closes() {
    let mut app = app(Launch::default());
    click(&mut app, Action::OpenLobby);
    tap(&mut app, Key::Up);
    app.deliver(Delivery::Opened(Entry::built_in("pretzel").unwrap()));
    assert!(screen(&app).controllers.is_empty());
}

#[test]
fn a_party_races_a_cup_without_touching_the_saved_one_and_its_replay_verifies() {
    let mut app = two_on_the_keyboard(Launch::default());
    click(&mut app, Action::OpenCups);
    click(&mut app, Action::Cup(Cup::Grocery));
    tap(&mut app, Key::Backspace);
    assert_eq!(app.cuts, 1, "nobody restarts everyone's race by a slip");
    race_on_both_halves(&mut app, [0.0; 2]);
    assert!(game(&app).race().racers[6..].iter().all(|racer| racer.finish_time.is_some()));
    assert_eq!((app.career.cups.len(), app.career.records.len()), (0, 1));
    click(&mut app, Action::Watch);
    wait(&mut app, 0.5);
    let Screen::Viewer(viewer) = &app.screen else { panic!("not watching") };
    assert_eq!(
        (viewer.playback.verdict, viewer.playback.replay.spec.roster.players()),
        (Verdict::Verified, vec![6, 7])
    );
    for action in [Action::Back, Action::Show(Scoreboard::Standings), Action::NextInCup] {
        click(&mut app, action);
    }
    assert_eq!((game(&app).world.track.name.as_str(), app.panes().len()), ("Aisle Nine", 2));
}

#[test]
fn one_finger_throws_a_bottle_and_a_bout_ends_in_results_that_replay() {
    let text = r#"{"version": 1, "name": "Pen", "width": 6, "bout": 10, "props": [{"kind": "soda", "at": [0, 7]}],
        "path": [[0, -10], [10, 0], [0, 10], [-10, 0]]}"#;
    let track = Some(Entry::new(String::new(), None, &Ok(text.into())));
    let mut app = app(Launch {
        track,
        race: MatchOptions { carts: 2, ..MatchOptions::default() },
        ..Launch::default()
    });
    let has_bottle = |app: &App| game(app).bout().shoppers[1].has_bottle;
    let (down, up) = (vec2(600.0, 400.0), vec2(600.0, 340.0));
    send(&mut app, &[finger(1, Phase::Down, down), finger(1, Phase::Moved, up)]);
    wait(&mut app, 3.9);
    assert!(has_bottle(&app));
    send(&mut app, &[finger(1, Phase::Up, up), finger(1, Phase::Down, up)]);
    wait(&mut app, 0.05);
    assert!(!has_bottle(&app));

    wait(&mut app, 42.0);
    assert_buttons_fit(&mut app);
    let Screen::Race(RaceScreen { stage: Stage::Results, finish: Some(finish), .. }) =
        &mut app.screen
    else {
        panic!("no results")
    };
    let mut replay =
        replay::read(&replay::to_parcel(&finish.replay().unwrap()).to_bytes().unwrap()).unwrap();
    let scores = |game: &Match| ([0, 1].map(|cart| game.rules.score(cart)), game.has_ended());
    let proof = Audit::new(replay.clone()).unwrap().finish().unwrap();
    assert_eq!((proof.verdict, scores(proof.game())), (Verdict::Verified, scores(finish.game())));
    replay.spec.physics.0 += 1;
    assert_eq!(scores(Audit::new(replay).unwrap().finish().unwrap().game()), scores(finish.game()));
}

/// Drives to the results. Each player sets off after a delay, in seconds.
fn race_on_both_halves(app: &mut App, delays: [f64; 2]) {
    let mut drivers = [6, 7].map(|cart| late(cart, on_keys));
    let halves =
        [[Key::Char('W'), Key::Char('A'), Key::Char('D')], [Key::Up, Key::Left, Key::Right]];
    while screen(app).stage != Stage::Results {
        assert!(game(app).world.time() < 150.0);
        let input = Vec::from_iter(drivers.iter_mut().zip(halves).zip(delays).flat_map(
            |((driver, keys), delay)| {
                let wanted = if game(app).world.time() < delay {
                    Default::default()
                } else {
                    driver(game(app))
                };
                let held =
                    keys.into_iter().zip([wanted.throttle > 0, wanted.steer < 0, wanted.steer > 0]);
                held.map(
                    |(key, is_down)| {
                        if is_down { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) }
                    },
                )
            },
        ));
        app.update(&Frame { input: &input, ..frame(1.0 / 120.0) });
    }
}

#[test]
fn the_race_record_goes_to_the_faster_player_whoever_joined_first() {
    for (delays, winner) in [([0.0, 8.0], 6), ([8.0, 0.0], 7)] {
        let mut app = two_on_the_keyboard(Launch::default());
        app.act(Action::Race(0));
        race_on_both_halves(&mut app, delays);
        let saved = app.career.records[0].race.as_ref().unwrap().seconds;
        assert!((saved - game(&app).rules.finish_time(winner).unwrap()).abs() < 0.001);
        assert_eq!(screen(&app).finish.as_ref().unwrap().records.unwrap().race, Some(winner));
    }
}

#[test]
fn an_idle_friend_runs_out_of_time_and_the_cup_goes_on() {
    let mut app = two_on_the_keyboard(Launch::default());
    click(&mut app, Action::OpenCups);
    click(&mut app, Action::Cup(Cup::Grocery));
    race_on_both_halves(&mut app, [0.0, f64::MAX]);
    let Match { world, rules, .. } = game(&app);
    assert!((31.0..32.0).contains(&(world.time() - rules.finish_time(6).unwrap())));
    assert_eq!((rules.finish_time(7), screen(&app).cup().unwrap().1.places[0][7]), (None, 8));
    click(&mut app, Action::Watch);
    wait(&mut app, 0.5);
    assert!(
        matches!(&app.screen, Screen::Viewer(viewer) if viewer.playback.verdict == Verdict::Verified)
    );
}
