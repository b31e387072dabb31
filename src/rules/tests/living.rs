//! The rules on tracks with pits, ends and changes by lap.

use crate::math::{Pose, vec2};
use crate::play::{MatchOptions, Runner};
use crate::replay::{self, Audit, Ghost};
use crate::rules::RulesKind;
use crate::sim::{Cart, Event};
use crate::testkit::*;
use crate::track::{Floor, Track};

const PIT: &str = r#""pits": [{"from": [20,0], "to": [25,0], "width": 8}]"#;

#[test]
fn a_fall_takes_a_fixed_time_whatever_is_pressed_and_ends_past_the_pit() {
    for input in [stick(1.0, 0.0), stick(-1.0, 1.0), RESET] {
        let mut game = under_way(samples::living_box(PIT), 1, 1);
        while game.world.carts[0].fall.is_none() {
            game.step(&[stick(1.0, 0.0)]);
        }
        let fell = game.world.time();
        while game.rescues() == 0 {
            game.step(&[input]);
        }
        assert_in(
            (game.world.time() - fell) as f32,
            Cart::FALL_SECONDS..=Cart::FALL_SECONDS + 0.02,
        );
        assert_in(game.world.carts[0].motion.pose.position.x, 25.5..=27.5);
    }
}

#[test]
fn a_fall_into_a_long_pit_ends_before_it_and_so_is_no_shortcut() {
    let mut game = under_way(samples::living_box(&PIT.replace("25", "45")), 1, 1);
    while game.rescues() == 0 {
        game.step(&[stick(1.0, 0.0)]);
    }
    assert!(game.world.carts[0].motion.pose.position.x < 19.5);
}

#[test]
fn a_reset_at_a_barrier_leaves_a_run_up_for_its_ramp() {
    let keys = r#""islands": [{"kind": "barrier", "from": [44,-4], "to": [44,4], "width": 0.4}], "ramps": [{"from": [38,0], "to": [41,0], "width": 6}]"#;
    let mut game = under_way(samples::living_box(keys), 1, 1);
    step_for(&mut game, &[stick(0.28, 0.0)], 22.0);
    assert_in(game.world.carts[0].motion.pose.position.x, 38.0..=43.5);
    game.step(&[RESET]);
    step_for(&mut game, &[stick(1.0, 0.0)], 3.0);
    assert!(game.world.carts[0].motion.pose.position.x > 46.0);
}

#[test]
fn a_reset_on_a_bridge_stays_on_the_bridge() {
    let mut runner = bots_on(samples::from_text(living::LIVING), &laps(1, 1));
    while runner.game.world.carts[0].levels.own == 0
        || runner.game.world.carts[0].motion.pose.position.y < 0.0
    {
        runner.tick(&[]);
    }
    runner.tick(&[(0, RESET)]);
    let cart = &runner.game.world.carts[0];
    assert!(
        cart.levels.own == 1
            && cart.rescues == 1
            && cart.motion.pose.position.distance(vec2(28.0, 0.0)) < 4.0
    );
}

#[test]
fn a_zone_acts_a_moment_after_the_leader_begins_its_lap() {
    let track = samples::living_box(
        r#""zones": [{"floor": "wet", "laps": [-1], "at": [20,30], "radius": 2}]"#,
    );
    let mut runner = bots_on(track, &laps(2, 3));
    let (mut warnings, mut wet_from) = (Vec::new(), None);
    while !runner.game.has_ended() {
        runner.tick(&[]);
        let world = &runner.game.world;
        warnings.extend(world.events.contains(&Event::TrackChanging).then_some(world.time()));
        wet_from =
            wet_from
                .or((world.surface(0).at(vec2(20.0, 30.0)).floor == Floor::Wet)
                    .then_some(world.time()));
    }
    let began = runner.game.rules.splits(0)[1].min(runner.game.rules.splits(1)[1]);
    assert_eq!(warnings.len(), 2);
    assert_in((wet_from.unwrap() - began) as f32, 1.48..=1.52);
}

#[test]
fn a_race_from_end_to_end_is_one_lap_and_everyone_parks_past_the_line() {
    for rules in [RulesKind::Race, RulesKind::Dash] {
        let mut runner = bots_on(
            samples::from_text(living::SPRINT),
            &MatchOptions { rules: Some(rules), ..laps(8, 3) },
        );
        assert!(runner.game.world.carts.iter().all(|cart| cart.motion.pose.position.x < -1.0));
        assert!(runner.run().all_finished() && runner.game.rules.splits(0).len() == 1);
        (0..ticks(12.0)).for_each(|_| runner.tick(&[]));
        for cart in &runner.game.world.carts {
            assert!(
                cart.motion.pose.position.x > 81.0
                    && cart.motion.speed() < 0.6
                    && cart.rescues == 0,
                "{:?}",
                cart.motion
            );
        }
    }
}

#[test]
fn turning_round_at_the_start_of_a_sprint_gains_nothing() {
    let mut game = under_way(samples::from_text(living::SPRINT), 1, 1);
    game.world.rescue(0, Pose::new(vec2(-2.0, 0.0), std::f32::consts::PI));
    step_for(&mut game, &[stick(1.0, 0.0)], 1.9);
    assert!(game.race().distance(0) < -12.0 && game.race().racers[0].progress.wrong_way());
    game.step(&[RESET]);
    assert!(game.world.carts[0].motion.pose.forward.x > 0.9);
}

#[test]
fn a_replay_of_each_example_verifies_and_its_ghost_keeps_to_the_course() {
    for text in [living::LIVING, living::SPRINT] {
        let mut runner = recorded(text, MatchOptions { carts: 1, ..MatchOptions::default() });
        runner.run();
        let recording = runner.take_recording().unwrap();
        let ghost = Ghost::of(&recording, &runner.game.world.track).unwrap();
        let mut again = Runner::new((*runner.game.spec).clone()).unwrap();
        while !again.run_for(120) {
            let lead = ghost.lead(again.game.race().distance(0), again.game.world.time().max(0.0));
            assert!(lead.abs() < 0.6 || again.game.world.carts[0].motion.speed() < 6.0, "{lead}");
        }
        let bytes = replay::to_parcel(&recording).to_bytes().unwrap();
        let reopened = replay::from_parcel(&replay::parcel::Parcel::open(&bytes).unwrap()).unwrap();
        assert!(Audit::new(reopened).and_then(Audit::finish).is_ok());
    }
}

#[test]
fn an_edit_that_takes_away_the_bridge_under_a_cart_lets_it_race_on() {
    let mut runner = bots_on(samples::from_text(living::LIVING), &laps(8, 1));
    while runner.game.world.carts[0].levels.own == 0 {
        runner.tick(&[]);
    }
    let flat = living::LIVING.replace(r#""level": 1"#, r#""level": 0"#);
    let spec = runner.game.spec.with_track(Track::from_bytes(flat.as_bytes()).unwrap().into());
    assert!(runner.carry_over(&spec));
    assert!(runner.game.world.carts.iter().all(|cart| cart.levels.own == 0));
    assert!(runner.run().all_finished());
}

#[test]
fn a_mirrored_track_is_driven_as_the_mirror_image() {
    let track = samples::from_text(living::LIVING);
    let mirrored = std::sync::Arc::new(Track::build(&track.file.mirrored()).unwrap());
    assert_eq!(mirrored.file.mirrored().movers, track.file.movers);
    for (time, (mover, image)) in (0..).zip(track.movers.iter().zip(&mirrored.movers)) {
        let [at, other] = [mover, image].map(|mover| mover.at(3.3 * f64::from(time)).pose.position);
        assert!(at.distance(vec2(-other.x, other.y)) < 0.01);
    }
    let [usual, other] = [track, mirrored]
        .map(|track| played_by_bots(track, &laps(1, 1)).rules.finish_time(0).unwrap());
    assert!((usual - other).abs() < 1.0, "{usual} and {other}");
}

fn sprint(keys: &str) -> std::sync::Arc<Track> {
    samples::from_text(&samples::living_text(&format!(r#""width": 6, "open": true, {keys}"#)))
}

#[test]
fn nobody_finishes_from_inside_a_pit() {
    let track = sprint(
        r#""path": [[0,0], [100,0]], "pits": [{"from": [99.4,0], "to": [106,0], "width": 8}]"#,
    );
    let mut game = under_way(track, 1, 1);
    while game.rescues() == 0 && !game.has_ended() {
        game.step(&[stick(1.0, 0.0)]);
    }
    assert_eq!((game.rescues(), game.rules.finish_time(0)), (1, None));
}

#[test]
fn an_area_that_joins_the_ends_of_a_sprint_is_no_way_to_the_finish() {
    let track = sprint(
        r#""corner_radius": 7, "path": [[0,0], [60,0], [60,30], [0,30]], "areas": [{"from": [-5,15], "to": [70,15], "width": 40}]"#,
    );
    let mut game = under_way(track, 1, 1);
    game.world.rescue(0, Pose::new(vec2(2.0, 0.0), 1.65));
    step_for(&mut game, &[stick(1.0, 0.0)], 6.0);
    assert!(game.rescues() > 0 && game.rules.finish_time(0).is_none());
}

#[test]
fn a_hundred_carts_start_and_finish_a_sprint() {
    let game = played_by_bots(sprint(r#""path": [[0,0], [150,0]]"#), &laps(100, 1));
    assert!((0..100).all(|cart| game.rules.finish_time(cart).is_some()));
}
