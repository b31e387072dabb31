//! Time trials, replays and links, from the player's side.

use super::career::{finish_race, heading, opened};
use super::*;
use crate::replay;
use crate::track::Medal;

fn alone(laps: u32) -> Launch {
    let race = MatchOptions { carts: 1, laps: Some(laps), ..MatchOptions::default() };
    Launch {
        track: Entry::built_in("corner-shop"),
        race,
        page: "https://a.example/".to_owned(),
        ..Launch::default()
    }
}

fn trial(app: &App) -> &Trial {
    screen(app).trial().unwrap()
}

fn viewer(app: &App) -> &ViewerScreen {
    let Screen::Viewer(viewer) = &app.screen else { panic!("not watching") };
    viewer
}

pub fn press(app: &mut App, action: Action) -> Vec<Request> {
    let centre = place_of(app, action);
    send(app, &[mouse(Phase::Down, centre), mouse(Phase::Up, centre)])
}

fn settle(app: &mut App) {
    while matches!(app.panel, Some(Panel::Checking(_))) {
        send(app, &[]);
    }
}

fn receive(app: &mut App, bytes: &[u8]) {
    app.deliver(Delivery::of_file("run.replay".to_owned(), None, Ok(bytes.to_vec())));
    settle(app);
}

#[test]
fn a_first_trial_earns_a_medal_and_becomes_the_ghost_now_and_next_time() {
    let storage = &Memory::default();
    let mut app = opened(storage, Launch::default());
    click(&mut app, Action::OpenTrials);
    click(&mut app, Action::Trial(Opponent::OwnBest));
    assert!(trial(&app).ghost.is_none());
    assert_buttons_fit(&mut app);
    finish_race(&mut app, storage);
    assert_buttons_fit(&mut app);
    let best = app.career.trials[0].clone();
    assert!(trial(&app).is_new_best && best.medal >= Some(Medal::Bronze), "{:?}", best.best);

    tap(&mut app, Key::Enter);
    assert_eq!(trial(&app).ghost.as_ref().unwrap().time, best.best.seconds);
    wait(&mut app, 0.7);
    assert_eq!(screen(&app).stage, Stage::Racing, "a retry does not wait three seconds");
    wait(&mut app, 2.0);
    finish_race(&mut app, storage);
    assert!(!trial(&app).is_new_best);

    let mut app = opened(storage, alone(3));
    assert_eq!((&app.career.trials, trial(&app).ghost.is_some()), (&vec![best], true));
    [Action::Pause, Action::Title, Action::AboutTrack(0)]
        .into_iter()
        .for_each(|action| click(&mut app, action));
    assert_buttons_fit(&mut app);
    wait(&mut app, 1.0);
    click(&mut app, Action::Trial(Opponent::Champion));
    let champion = app.medals_on(&screen(&app).raced).champion.unwrap();
    assert!((trial(&app).ghost.as_ref().unwrap().time - f64::from(champion)).abs() < 0.011);
}

#[test]
fn a_shared_link_is_verified_and_raced_and_a_false_one_is_not() {
    let storage = &Memory::default();
    let mut sender = opened(storage, alone(1));
    finish_race(&mut sender, storage);
    let [Request::Copy(link)] = &press(&mut sender, Action::Share)[..] else { panic!("no link") };
    assert!(link.starts_with("https://a.example/#run="));

    let mut app = app(Launch::default());
    assert_eq!(
        send(&mut app, &[InputEvent::Chord { key: Key::Char('V'), shift: false }]),
        [Request::Paste]
    );
    receive(&mut app, &link.as_bytes()[..link.len() - 9]);
    assert!(app.notice.as_ref().unwrap().text.contains("cut short") && app.race_screen().is_none());
    receive(&mut app, link.as_bytes());
    assert_eq!(
        (trial(&app).opponent, trial(&app).verdict, game(&app).race().laps),
        (Opponent::Challenger, Verdict::Verified, 1)
    );
    tap(&mut app, Key::Backspace);
    assert_eq!(trial(&app).ghost.as_ref().unwrap().time, sender.career.trials[0].best.seconds);
    assert!(app.career.trials.is_empty() && app.library.opened.is_none());
}

#[test]
fn a_run_too_long_for_a_link_is_shared_as_a_file_and_a_bots_run_is_no_record() {
    let mut app = app(Launch { demo: true, ..alone(3) });
    wait(&mut app, 70.0);
    let [Request::Export { name, bytes }] = &press(&mut app, Action::Share)[..] else {
        panic!("no file")
    };
    assert!(
        name.starts_with("corner-shop-")
            && name.ends_with("s.replay")
            && app.career.trials.is_empty()
    );
    receive(&mut app, bytes);
    assert_eq!(
        (trial(&app).opponent, screen(&app).stage),
        (Opponent::Challenger, Stage::Countdown)
    );
}

#[test]
fn a_ghost_from_unknown_physics_is_raced_unverified_and_its_record_outlives_a_new_one() {
    let storage = &Memory::default();
    let mut app = opened(storage, alone(1));
    finish_race(&mut app, storage);
    let (mut run, other) = (recorded_lap(), PhysicsVersion(99));
    run.spec.physics = other;
    (app.career.trials[0].physics, app.career.trials[0].ghost) =
        (other, replay::to_parcel(&run).to_link("").ok());

    tap(&mut app, Key::Backspace);
    assert_eq!(
        (trial(&app).ghost.is_some(), trial(&app).verdict),
        (true, Verdict::UnknownPhysics(other))
    );
    finish_race(&mut app, storage);
    let earlier = app.career.earlier_times(screen(&app).raced.content_id().unwrap(), "Corner Shop");
    assert_eq!(
        (app.career.trials.len(), &earlier[0].label),
        (2, &format!("Trial, physics {other}"))
    );

    receive(&mut app, &replay::to_parcel(&run).to_bytes().unwrap());
    assert_eq!((heading(&app), trial(&app).ghost.is_some()), (Some("Not a verified time"), true));
}

#[test]
fn a_race_is_watched_wound_about_and_left_for_its_results() {
    let mut app = racing(|launch| (launch.demo, launch.race.laps) = (true, Some(1)));
    wait(&mut app, 30.0);
    let times = screen(&app).finish.as_ref().unwrap().game().report().hash;
    click(&mut app, Action::Watch);
    settle(&mut app);
    assert_buttons_fit(&mut app);
    let (tick, end) = (|app: &App| viewer(app).playback.tick(), viewer(&app).playback.replay.ticks);

    let start = tick(&app);
    tap(&mut app, Key::Up);
    wait(&mut app, 1.0);
    assert!((tick(&app) - start).abs_diff(240) <= 1, "twice the speed");
    click(&mut app, Action::Viewer(ViewerAction::Scrub));
    assert!(tick(&app).abs_diff(end / 2) <= 1);
    let middle = tick(&app);
    [',', ',', '.', 'C'].into_iter().for_each(|key| tap(&mut app, Key::Char(key)));
    wait(&mut app, 1.0);
    assert_eq!((tick(&app), viewer(&app).followed), (middle - 1, 0));
    tap(&mut app, Key::Space);
    wait(&mut app, 20.0);
    assert_eq!(
        (viewer(&app).playback.game().report().hash, viewer(&app).is_playing),
        (times, false)
    );

    tap(&mut app, Key::Escape);
    assert_eq!(screen(&app).stage, Stage::Results);
}

#[test]
fn a_released_saves_ghost_and_medal_stay_and_can_be_raced_after_a_new_best() {
    let storage = &Memory::holding(include_str!("../../../tests/saves/version-2.json"));
    let old = crate::career::sync(storage, None).career.trials[0].clone();
    let mut app = opened(storage, Launch::default());
    app.settings = Settings::default();
    send(&mut app, &[]);
    let index = app.library.entries().position(|entry| entry.content_id() == Some(&old.track));
    let race_ghost = |app: &mut App, opponent| {
        app.act(Action::Title);
        click(app, Action::AboutTrack(index.unwrap()));
        assert_buttons_fit(app);
        click(app, Action::Trial(opponent));
        let ghost = trial(app).ghost.as_ref().unwrap();
        assert_eq!(
            (trial(app).verdict, game(app).spec.physics),
            (Verdict::Verified, PhysicsVersion::CURRENT)
        );
        (ghost.physics, ghost.time)
    };
    assert_eq!(race_ghost(&mut app, Opponent::OwnBest), (PhysicsVersion::V1, old.best.seconds));
    finish_race(&mut app, storage);
    assert_eq!(race_ghost(&mut app, Opponent::OwnBest).0, PhysicsVersion::CURRENT);
    assert_eq!(race_ghost(&mut app, Opponent::EarlierBest), (PhysicsVersion::V1, old.best.seconds));
    let listed = &app.career.earlier_times(&old.track, &old.name)[0];
    assert_eq!((&listed.label[..], listed.medal), ("Trial, physics 1", old.medal));
    assert!(old.medal.is_some() && app.career.best_medal(&old.track, old.laps) >= old.medal);
}
