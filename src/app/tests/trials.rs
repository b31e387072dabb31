//! Time trials, medals, replays and links.

use super::*;
use crate::replay::{self, Verdict};
use crate::screens::race::Race;
use crate::screens::session::{Opponent, Trial};
use crate::screens::viewer::Viewer;
use crate::sim::PhysicsVersion;
use crate::testkit::{ids, recorded_lap};
use crate::track::{Medal, builtin};

fn after_one_lap_alone() -> Player {
    let mut player = racing(|launch| {
        (launch.race.carts, launch.race.laps) = (1, Some(1));
        launch.page = "https://a.example/".to_owned();
    });
    player.finish_race();
    player
}

fn trial(player: &Player) -> &Trial {
    player.open::<Race>().as_trial().unwrap()
}

fn ghost_time(player: &Player) -> Option<f64> {
    trial(player).ghost.as_ref().map(|ghost| ghost.time)
}

#[test]
fn a_first_trial_earns_a_medal_and_becomes_a_ghost_to_race_and_to_watch() {
    let mut player = Player::at_front();
    player.click_through(&["Time trial", "Corner Shop", "Time trial"]);
    assert_eq!(ghost_time(&player), None);
    player.finish_race();
    let best = player.saved().trials[0].clone();
    assert!(player.outcome().is_new_best && best.medal >= Some(Medal::Bronze), "{:?}", best.best);

    player.tap(Key::Enter);
    assert_eq!(ghost_time(&player), Some(best.best.seconds));
    player.wait(0.7);
    assert_eq!(player.stage(), Stage::Racing, "a retry does not wait three seconds");
    player.wait(2.0);
    player.finish_race();
    assert!(!player.outcome().is_new_best);

    let mut player = player.another();
    player.click_through(&["Time trial", "Corner Shop", "Watch"]);
    player.wait_for("viewer");
    player.click("Save");
    assert_eq!(replay::read(&player.handed_out()).unwrap().solo_time(), Some(best.best.seconds));
    player.click_through(&["Back", "Champion"]);
    let context = &player.app.context;
    let champion = context.medals.times(Entry::built_in_at(0)).champion.unwrap();
    assert!((ghost_time(&player).unwrap() - f64::from(champion)).abs() < 0.011);
}

#[test]
fn a_copys_own_medals_award_nothing_on_the_original() {
    let original = builtin::everything().next().unwrap().1;
    let copy = original.replacen('{', r#"{"medals": {"champion": 80},"#, 1);
    let mut player = Player::at_front();
    write(&player, "tracks/copy.json", &copy.replace("Corner Shop", "Soft Shop"));
    player.click_through(&["Time trial", "Soft Shop"]);
    player.wait(5.0);
    assert!(!player.text().contains('…'), "bots set the other three: {}", player.text());
    player.click("Time trial");
    player.finish_race();
    player.assert_shows("New best: Champion!");

    let mut context = player.another().app.context;
    let original = Entry::built_in_at(0).clone();
    context.medals.finish(&original);
    let medal = context.career.medal(original.ids().unwrap(), 3, context.medals.times(&original));
    assert!(medal < Some(Medal::Champion));
}

#[test]
fn a_medal_needs_the_tracks_own_laps_and_a_person_driving() {
    // The walls steer a cart round this track, so holding the throttle finishes it.
    let text = r#"{"version": 1, "name": "Ring", "width": 4, "laps": 1, "path": [[0,0], [20,20], [0,40], [-20,20]],
        "medals": {"champion": 4, "gold": 5, "silver": 60, "bronze": 90}}"#;
    let entry = Entry::new("ring".to_owned(), None, &Ok(text.into()));
    let medals = [(false, 1), (true, 1), (false, 2)].map(|(is_demo, laps)| {
        let mut player = racing(|launch| {
            (launch.track, launch.demo) = (Some(entry.clone()), is_demo);
            (launch.race.carts, launch.race.laps) = (1, Some(laps));
        });
        player.send(&[InputEvent::KeyDown(Key::Up)]);
        player.wait_for("results");
        player.outcome().medal(player.app.context.medals.times(&entry))
    });
    assert_eq!(medals, [Some(Medal::Silver), None, None]);
}

#[test]
fn a_shared_link_is_verified_raced_and_watched_and_a_cut_one_is_not() {
    let mut sender = after_one_lap_alone();
    sender.click("Share");
    let link = sender.handed_out();
    assert!(link.starts_with(b"https://a.example/#run="));

    let mut player = Player::at_front();
    player.chord('V');
    assert_eq!(player.requests, [Request::Paste]);
    player.drop_file("run.replay", &link[..link.len() - 9]);
    assert!(player.notice().contains("cut short") && player.screen() == "front");
    player.drop_file("run.replay", &link);
    let Trial { opponent, verdict, laps, .. } = *trial(&player);
    assert_eq!((opponent, verdict, laps), (Opponent::Challenger, Verdict::Verified, Some(1)));
    player.tap(Key::Backspace);
    assert_eq!(ghost_time(&player), Some(sender.saved().trials[0].best.seconds));
    assert!(player.saved().trials.is_empty() && player.disk.files.borrow().is_empty());
    player.click_through(&["Pause", "Watch the ghost"]);
    player.wait_for("viewer");
    player.assert_shows("Verified");
}

#[test]
fn a_bots_run_is_no_record_but_saves_as_a_file_that_races() {
    let mut player = racing(|launch| (launch.demo, launch.race.carts) = (true, 1));
    player.wait_for("results");
    player.click("Save");
    let Some(Request::Export(file)) = player.requests.pop() else { panic!("no file") };
    let (name, bytes) = (file.name, file.bytes);
    assert!(name.starts_with("corner-shop-") && name.ends_with("s.replay"));
    assert!(player.saved().trials.is_empty());
    player.drop_file(&name, bytes);
    assert_eq!((trial(&player).opponent, player.stage()), (Opponent::Challenger, Stage::Countdown));
}

#[test]
fn a_ghost_from_unknown_physics_is_raced_unverified_and_its_record_outlives_a_new_one() {
    let mut player = after_one_lap_alone();
    let (mut run, other) = (recorded_lap(), PhysicsVersion(99));
    run.spec.physics = other;
    let best = &mut player.app.context.career.trials[0];
    (best.physics, best.ghost) = (other, replay::to_parcel(&run).to_link("").ok());
    player.saves.files.borrow_mut().clear();

    player.tap(Key::Backspace);
    assert_eq!(
        (ghost_time(&player), trial(&player).verdict),
        (run.solo_time(), Verdict::UnknownPhysics(other))
    );
    player.finish_race();
    assert_eq!(player.saved().trials.len(), 2);
    player.drop_file("run.replay", replay::to_parcel(&run).to_bytes().unwrap());
    assert!(player.notice().starts_with("Not a verified time") && ghost_time(&player).is_some());
}

#[test]
fn a_race_is_watched_wound_about_and_left_for_its_results() {
    let mut player = racing(short_demo);
    player.wait_for("results");
    let hash = player.outcome().game().report().hash;
    player.click("Watch");
    player.wait_for("viewer");
    let tick = |player: &Player| player.open::<Viewer>().playback.tick();

    player.tap(Key::Up);
    let start = tick(&player);
    player.wait(1.0);
    assert!((tick(&player) - start).abs_diff(240) <= 1, "twice the speed");
    player.tap(Key::Space);
    player.click("Position");
    let middle = tick(&player);
    assert!(middle.abs_diff(player.open::<Viewer>().playback.replay.ticks / 2) <= 1);
    player.tap_each(&[',', ',', '.', 'C'].map(Key::Char));
    assert_eq!((tick(&player), player.open::<Viewer>().followed), (middle - 1, 0));
    player.tap(Key::Space);
    player.wait(20.0);
    let viewer = player.open::<Viewer>();
    assert_eq!((viewer.playback.game().report().hash, viewer.is_playing), (hash, false));
    player.tap(Key::Escape);
    assert_eq!(player.screen(), "results");
}

#[test]
fn a_released_saves_ghost_and_medal_stay_and_can_be_raced_after_a_new_best() {
    let mut player = Player::with_save(include_str!("../../../tests/saves/version-2.json"));
    let old = player.saved().trials[0].clone();
    player.app.context.settings = Settings::default();
    player.click_through(&["Time trial", &old.name]);
    player.assert_shows("other layout");
    player.click("Old layout");
    let race_ghost = |player: &mut Player, button: &str| {
        player.click(button);
        assert_eq!(
            (trial(player).verdict, player.game().spec.physics),
            (Verdict::Verified, PhysicsVersion::CURRENT)
        );
        trial(player).ghost.as_ref().map(|ghost| (ghost.physics, ghost.time)).unwrap()
    };
    assert_eq!(race_ghost(&mut player, "Time trial"), (PhysicsVersion::V1, old.best.seconds));
    player.finish_race();
    player.click("Menu");
    player.assert_shows("Trial, physics 1");
    assert_eq!(race_ghost(&mut player, "Time trial").0, PhysicsVersion::CURRENT);
    player.click_through(&["Pause", "Leave"]);
    assert_eq!(race_ghost(&mut player, "Old ghost"), (PhysicsVersion::V1, old.best.seconds));
    let medal = player.saved().medal(&ids(&old.track), old.laps, Default::default());
    assert!(old.medal.is_some() && medal >= old.medal);
}
