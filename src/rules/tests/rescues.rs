//! A reset gets a cart out of trouble, and is never a shortcut.

use std::sync::Arc;

use proptest::prelude::*;

use crate::math::{Pose, Vec2, vec2};
use crate::play::Match;
use crate::sim::{CartInput, Model};
use crate::testkit::*;
use crate::track::Track;

const MAGNET_ON_ICE: &str = r#""magnets": [{"at": [22, 0], "radius": 7, "pull": 12}],
    "zones": [{"floor": "ice", "from": [12, 0], "to": [32, 0], "width": 7}]"#;

fn position(game: &Match) -> Vec2 {
    game.world.carts[0].motion.pose.position
}

/// One cart, which has crept along the first straight to `x`.
fn stopped_at(track: Arc<Track>, model: Model, x: f32) -> Match {
    let mut game = under_way(track, 1, 1);
    game.world.equip([model]);
    for metre in 0..=x as u32 {
        game.world.rescue(0, Pose::new(vec2(metre as f32, 0.0), 0.0));
        game.step(&[CartInput::default()]);
    }
    game
}

#[test]
fn one_reset_frees_any_cart_from_a_trap_that_pushing_cannot_leave() {
    let icy_climb = r#""slopes": [{"from": [28, 0], "to": [20, 0], "width": 7, "pull": 8}, {"from": [28, 0], "to": [20, 0], "width": 7, "pull": 1}],
        "zones": [{"floor": "ice", "from": [18, 0], "to": [30, 0], "width": 7}]"#;
    let belt_in_a_spill = r#""travelators": [{"from": [30, 0], "to": [16, 0], "width": 7, "speed": 10}],
        "magnets": [{"at": [20, 0], "radius": 7, "pull": 12}, {"at": [20, 0], "radius": 7, "pull": 12}]"#;
    for (keys, model) in [MAGNET_ON_ICE, icy_climb, belt_in_a_spill]
        .into_iter()
        .flat_map(|keys| Model::ALL.map(|model| (keys, model)))
    {
        // A magnet drags casters aside, so a Spinner that does not steer has to be carried past.
        let resets = if model == Model::Swivel && keys == belt_in_a_spill { 3 } else { 1 };
        let mut game = stopped_at(samples::box_with(keys), model, 22.0);
        let mut farthest = 0.0_f32;
        for _ in 0..resets {
            game.step(&[RESET]);
            for _ in 0..ticks(9.0) {
                game.step(&[stick(1.0, 0.0)]);
                farthest = farthest.max(position(&game).x);
            }
        }
        assert!(farthest > 35.0, "{model:?} got to {farthest} with {keys}");
    }
    let mut trapped = stopped_at(samples::box_with(MAGNET_ON_ICE), Model::Classic, 22.0);
    assert!(after(&mut trapped.world, stick(1.0, 0.0), 9.0).pose.position.x < 25.0, "it is a trap");
}

#[test]
fn a_reset_never_stands_a_cart_on_a_ramp() {
    let track = samples::box_with(r#""ramps": [{"from": [15, 0], "to": [21, 0], "width": 7}]"#);
    for x in 15..=21 {
        let mut game = stopped_at(track.clone(), Model::Classic, x as f32);
        game.step(&[RESET]);
        assert_in(position(&game).x, 13.0..=14.5);
    }
}

#[test]
fn resets_go_farther_back_while_they_fail_but_not_for_a_double_tap_or_a_new_trouble() {
    let mut game = stopped_at(samples::long_oval(6.0), Model::Classic, 60.0);
    let reset_after_pushing = |game: &mut Match, seconds: f32| {
        step_for(game, &[stick(0.02, 0.0)], seconds);
        game.step(&[RESET]);
        (60.0 - position(game).x).round()
    };
    let setbacks = [1.0, 0.1, 0.1, 1.0, 1.0, 1.0, 1.0, 1.0]
        .map(|seconds| reset_after_pushing(&mut game, seconds));
    assert_eq!(setbacks, [0.0, 0.0, 0.0, 4.0, 10.0, 20.0, 35.0, 35.0]);
    step_for(&mut game, &[stick(1.0, 0.0)], 6.0);
    let before = position(&game).x;
    game.step(&[RESET]);
    assert_in(before - position(&game).x, -0.2..=0.6);
}

/// The metres gained by a reset after each spell of pushing too gently to get anywhere.
fn gains<const N: usize>(game: &mut Match, spells: [f32; N]) -> [f64; N] {
    spells.map(|seconds| {
        step_for(game, &[stick(0.02, 0.0)], 0.6);
        step_for(game, &[CartInput::default()], seconds - 0.6);
        let before = game.race().distance(0);
        game.step(&[RESET]);
        (game.race().distance(0) - before).round()
    })
}

#[test]
fn a_cart_is_carried_only_after_a_failed_reset_and_a_second_lost_for_each_metre() {
    let stopped = || stopped_at(samples::long_oval(6.0), Model::Classic, 30.0);
    assert_eq!(gains(&mut stopped(), [4.0, 3.0, 3.0, 11.0]), [0.0, -4.0, -6.0, 19.0]);
    // A long wait earns nothing at the first reset, and only one carry after it.
    assert_eq!(gains(&mut stopped(), [60.0, 1.0, 1.0, 1.0]), [0.0, 9.0, 0.0, -4.0]);
}

#[test]
fn a_cart_is_never_carried_over_the_line() {
    let mut runner = bots_on(samples::long_oval(6.0), &laps(1, 2));
    let line = runner.game.world.track.course.length();
    while runner.game.race().distance(0) < line - 6.0 {
        runner.tick(&[]);
    }
    runner.game.step(&[RESET]);
    gains(&mut runner.game, [30.0]);
    assert_in((line - runner.game.race().distance(0)) as f32, 0.9..=1.1);
}

#[test]
fn a_route_that_cannot_be_climbed_is_given_up_for_the_main_path() {
    let track = samples::box_with(
        r#""routes": [{"path": [[20, 0], [20, 30]], "width": 3}],
        "slopes": [{"from": [20, 26], "to": [20, 3], "width": 4, "pull": 8}, {"from": [20, 26], "to": [20, 3], "width": 4, "pull": 8}]"#,
    );
    let mut game = stopped_at(track, Model::Classic, 20.0);
    for y in 0..=14 {
        game.world.rescue(0, Pose { position: vec2(20.0, y as f32), forward: Vec2::Y });
        game.step(&[CartInput::default()]);
    }
    assert_eq!(game.race().racers[0].progress.place.route, Some(0));
    game.step(&[RESET]);
    assert!(position(&game).distance(vec2(14.0, 0.0)) < 1.0, "{}", position(&game));
}

#[test]
fn in_an_arena_a_reset_faces_a_way_out_and_goes_farther_when_it_fails() {
    let track = samples::with(
        r#""width": 4, "bout": 60, "corner_radius": 3, "path": [[0, -14], [18, -14], [18, 14], [-18, 14], [-18, -14]],
        "islands": [{"kind": "shelf", "from": [-12, -8], "to": [-12, 8], "width": 1.5}],
        "ramps": [{"from": [8, 0], "to": [12, 0], "width": 4}],
        "magnets": [{"at": [0, 8], "radius": 6, "pull": 12}], "zones": [{"floor": "ice", "at": [0, 8], "radius": 7}]"#,
    );
    for start in [vec2(-16.0, 0.0), vec2(10.0, 0.0), vec2(0.0, 8.0)] {
        let mut game = under_way(track.clone(), 1, 1);
        game.world.rescue(0, Pose::new(start, 0.0));
        game.step(&[RESET]);
        let first = position(&game);
        assert!(!track.ground().terrain.at(first).is_ramp());
        let mut free = game.clone();
        step_for(&mut free, &[stick(1.0, 0.0)], 1.0);
        assert!(
            position(&free).distance(first) > 3.0 && free.world.carts[0].wall_hits == 0,
            "{start}"
        );

        step_for(&mut game, &[stick(0.02, 0.0)], 0.6);
        game.step(&[RESET]);
        assert_in(position(&game).distance(first), 4.0..=8.0);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_run_of_resets_on_a_furnished_track_gains_on_a_crawl_or_ends_on_a_ramp(seed: u64) {
        let Ok(track) = Track::from_bytes(furnished::track(seed).as_bytes()) else { return Ok(()) };
        let mut runner = bots_on(track.into(), &laps(1, 9));
        let mut random = fastrand::Rng::with_seed(seed);
        runner.run_for(400);
        let mut last_gain = 0.0;
        for _ in 0..25 {
            let ticks = random.choice([1, 70, 500]).unwrap();
            runner.run_for(ticks);
            let mut unreset = runner.game.clone();
            unreset.step(&[CartInput::default()]);
            runner.tick(&[(0, RESET)]);
            let game = &runner.game;
            let gain = game.race().distance(0) - unreset.race().distance(0);
            if gain >= 0.1 {
                prop_assert!(gain <= game.world.time() - last_gain, "gained {gain} m");
                last_gain = game.world.time();
            }
            prop_assert!(!game.world.track.ground().terrain.at(position(game)).is_ramp());
        }
    }
}
