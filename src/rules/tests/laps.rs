//! Laps cannot be cheated, and resets are fair.

use std::sync::Arc;

use proptest::prelude::*;

use crate::math::{Vec2, turn_between, vec2};
use crate::play::{Match, MatchSpec, Start};
use crate::sim::CartInput;
use crate::sim::helpers::steering;
use crate::testkit::*;
use crate::track::Track;

fn alone_on(track: Arc<Track>) -> Match {
    under_way(track, 1, 9)
}

fn distance(game: &Match) -> f64 {
    game.race().racers[0].progress.distance()
}

fn steer_at(game: &mut Match, target: Vec2) {
    let pose = game.world.carts[0].motion.pose;
    let handle = (2.5 * turn_between(pose.forward, target - pose.position)).clamp(-1.0, 1.0);
    game.step(&[stick(0.16, steering::stick_for(handle, game.world.tuning()))]);
}

/// Drives slowly through `waypoints`, stopping early if rescued.
fn visit(game: &mut Match, waypoints: &[(f32, f32)]) {
    for target in waypoints.iter().map(|&(x, y)| vec2(x, y)) {
        while game.world.carts[0].motion.pose.position.distance(target) > 1.2 && game.rescues() == 0
        {
            assert!(game.world.time() < 200.0, "never reached {target}");
            steer_at(game, target);
        }
    }
}

/// Drives `metres` along the course (backwards if negative), `lane` of the way to the right wall.
fn follow(game: &mut Match, metres: f64, lane: f32) {
    let goal = distance(game) + metres;
    while (goal - distance(game)) * metres.signum() > 0.0 {
        assert!(game.world.time() < 300.0, "stuck at {}", distance(game));
        let station = game.world.track.course.at(distance(game) + 2.5 * metres.signum());
        steer_at(game, station.beside(lane * (station.half_width - 0.6)).position);
    }
}

#[test]
fn nothing_moves_until_the_countdown_ends() {
    let mut game =
        Match::new(MatchSpec { start: Start::Countdown, ..spec_for(samples::smallest(), 1, 1) })
            .unwrap();
    let start = game.world.carts[0].motion.pose;
    step_for(&mut game, &[stick(1.0, 0.0)], 3.0);
    assert_eq!((game.world.carts[0].motion.pose, game.world.time()), (start, 0.0));
    step_for(&mut game, &[stick(1.0, 0.0)], 0.1);
    assert!(game.world.carts[0].motion.speed() > 0.5);
}

#[test]
fn a_lap_counts_on_the_line_whether_driven_wide_or_tight() {
    for (track, lane) in [
        (samples::smallest(), -1.0),
        (samples::smallest(), 1.0),
        (samples::figure_of_eight(), 0.0),
        (samples::merged_hairpin(), 0.0),
    ] {
        let mut game = alone_on(track);
        let to_line = game.world.track.course.length() - distance(&game);
        follow(&mut game, to_line - 0.5, lane);
        assert!(game.race().racers[0].splits.is_empty());
        follow(&mut game, 0.6, lane);
        assert_eq!((game.race().racers[0].splits.len(), game.rescues()), (1, 0));
        let beyond_line = game
            .world
            .track
            .course
            .at(0.0)
            .beside(0.0)
            .local(game.world.carts[0].motion.pose.position)
            .x;
        assert_in(beyond_line, -0.1..=0.6);
    }
}

#[test]
fn cutting_the_inside_of_a_very_wide_corner_loses_nothing() {
    let track = samples::with(
        r#""width": 30, "corner_radius": 0, "path": [[30,0], [80,0], [80,80], [0,80], [0,0]]"#,
    );
    let mut game = alone_on(track);
    visit(&mut game, &[(66.5, 13.0), (66.5, 66.5), (13.0, 66.5), (13.5, 13.0), (35.0, 10.0)]);
    assert_eq!((game.race().racers[0].splits.len(), game.rescues()), (1, 0));
}

#[test]
fn shuttling_over_the_line_or_circling_on_it_earns_nothing() {
    let mut game = alone_on(samples::long_oval(14.0));
    for _ in 0..5 {
        step_for(&mut game, &[stick(1.0, 0.0)], 1.6);
        assert!(distance(&game) > 0.0);
        while distance(&game) > -2.0 {
            step_for(&mut game, &[stick(-1.0, 0.0)], 0.1);
        }
    }
    step_for(&mut game, &[stick(0.3, 1.0)], 60.0);
    assert!(game.race().racers[0].splits.is_empty() && distance(&game).abs() < 10.0);
}

#[test]
fn a_lap_backwards_is_warned_of_and_must_be_made_up() {
    let mut game = alone_on(samples::smallest());
    let length = game.world.track.course.length();
    follow(&mut game, -length, 0.0);
    assert!(game.race().racers[0].progress.wrong_way());
    follow(&mut game, length + 10.0, 0.0);
    assert!(!game.race().racers[0].progress.wrong_way() && game.race().racers[0].splits.is_empty());
}

#[test]
fn turning_off_at_a_crossing_is_undone() {
    let mut game = alone_on(samples::figure_of_eight());
    visit(&mut game, &[(-1.0, -1.0), (-17.0, 17.0), (-30.0, 10.0)]);
    assert_eq!(game.rescues(), 1);
    assert_in(distance(&game) as f32, 18.0..=22.0);
    assert!(game.world.carts[0].motion.pose.forward.dot(vec2(1.0, 1.0).normalize()) > 0.99);
}

#[test]
fn straying_onto_a_touching_stretch_is_harmless_but_leaving_by_it_is_not() {
    let mut game = alone_on(samples::merged_hairpin());
    visit(&mut game, &[(33.0, 1.0), (40.0, 4.0), (50.0, 4.0)]);
    assert_eq!(game.rescues(), 0);
    assert_in(distance(&game) as f32, 38.0..=41.0);
    visit(&mut game, &[(45.0, 1.0), (30.5, 4.0), (30.0, 28.0)]);
    assert_eq!(game.rescues(), 1);
    assert!(distance(&game) < 40.0);
}

#[test]
fn a_shortcut_is_announced_at_once_and_put_right() {
    let mut game = alone_on(samples::merged_hairpin());
    visit(&mut game, &[(55.0, 0.0), (58.0, 2.5)]);
    while game.race().racers[0].progress.astray == 0.0 {
        steer_at(&mut game, vec2(30.0, 3.5));
    }
    assert!(game.world.carts[0].motion.pose.position.x > 55.0, "within a few metres of turning");
    visit(&mut game, &[(30.0, 3.5)]);
    assert!(game.rescues() == 1 && (45.0..50.0).contains(&distance(&game)));
}

#[test]
fn cutting_less_than_fifteen_metres_off_a_merged_hairpin_is_allowed() {
    let mut game = alone_on(samples::merged_hairpin());
    visit(&mut game, &[(73.0, 0.0), (75.0, 3.0), (50.0, 3.0)]);
    assert!(game.rescues() == 0 && distance(&game) > 95.0);
}

const HOME_FROM_THE_FAR_SIDE: [(f32, f32); 4] =
    [(-26.0, 30.0), (-30.0, 15.0), (-28.0, 1.0), (5.0, 0.0)];

#[test]
fn a_route_counts_as_the_stretch_it_replaces_whether_shorter_or_longer() {
    for (route, waypoints) in [
        ("[[15,0], [15,30]]", &[(14.0, 0.0), (15.0, 6.0), (15.0, 29.0)][..]),
        (
            "[[20,0], [20,-40], [90,-40], [90,30], [50,30]]",
            &[
                (19.0, -1.0),
                (20.0, -36.0),
                (25.0, -40.0),
                (86.0, -40.0),
                (90.0, -35.0),
                (90.0, 26.0),
                (85.0, 30.0),
            ],
        ),
    ] {
        let mut game =
            alone_on(samples::box_with(&format!(r#""routes": [{{"path": {route}, "width": 4}}]"#)));
        visit(&mut game, waypoints);
        visit(&mut game, &HOME_FROM_THE_FAR_SIDE);
        assert_eq!((game.race().racers[0].splits.len(), game.rescues()), (1, 0), "{route}");
    }
}

#[test]
fn a_route_may_pass_the_start_line() {
    let mut game = alone_on(samples::box_with(
        r#""routes": [{"path": [[-15,30], [-15,15], [20,15], [20,0]], "width": 4}]"#,
    ));
    visit(
        &mut game,
        &[
            (57.0, 1.0),
            (59.0, 27.0),
            (-14.0, 29.5),
            (-15.0, 19.0),
            (-10.0, 15.0),
            (16.0, 15.0),
            (20.0, 9.0),
            (21.0, 1.0),
            (30.0, 0.0),
        ],
    );
    assert_eq!((game.race().racers[0].splits.len(), game.rescues()), (1, 0));
}

#[test]
fn a_reset_on_a_route_stays_on_it() {
    let mut game =
        alone_on(samples::box_with(r#""routes": [{"path": [[15,0], [15,30]], "width": 4}]"#));
    visit(&mut game, &[(14.0, 0.0), (15.0, 6.0), (15.0, 18.0)]);
    let before = game.world.carts[0].motion.pose.position;
    game.step(&[RESET]);
    let pose = game.world.carts[0].motion.pose;
    assert!(
        (0.0..1.0).contains(&(before.y - pose.position.y + 0.01)) && pose.forward.y > 0.99,
        "{pose:?}"
    );
}

#[test]
fn any_line_across_an_open_area_counts_but_not_one_to_another_stretch() {
    let mut game = alone_on(samples::box_with(
        r#""areas": [{"polygon": [[10,0], [60,0], [60,30], [10,30]]}], "islands": [{"kind": "shelf", "from": [20,8], "to": [40,8], "width": 2}]"#,
    ));
    visit(&mut game, &[(12.0, 1.0), (16.0, 12.0), (30.0, 12.0), (14.0, 29.0)]);
    visit(&mut game, &HOME_FROM_THE_FAR_SIDE);
    assert_eq!((game.race().racers[0].splits.len(), game.rescues()), (1, 0));

    let mut game =
        alone_on(samples::box_with(r#""areas": [{"from": [15,0], "to": [15,30], "width": 6}]"#));
    visit(&mut game, &[(14.0, 1.0), (15.0, 29.0)]);
    visit(&mut game, &HOME_FROM_THE_FAR_SIDE);
    assert!(game.rescues() == 1 && distance(&game) < 25.0);
}

#[test]
fn a_short_route_may_be_left_on_the_inside_line() {
    let keys = r#""width": 6, "corner_radius": 6, "path": [[0,0], [90,0], [90,16], [-60,16], [-60,0]], "routes": [{"path": [[20,0], [20,16]]}]"#;
    let mut game = alone_on(samples::with(keys));
    visit(&mut game, &[(18.0, 1.0), (19.0, 6.0), (18.5, 12.5), (15.0, 14.0), (0.0, 14.0)]);
    assert!(game.rescues() == 0 && distance(&game) > 180.0);
}

#[test]
fn a_reset_in_an_area_never_carries_a_cart_through_an_island() {
    let mut game = alone_on(samples::box_with(
        r#""areas": [{"polygon": [[10,0], [60,0], [60,30], [10,30]]}], "islands": [{"kind": "shelf", "from": [10,22], "to": [50,22], "width": 2}]"#,
    ));
    visit(&mut game, &[(13.0, 1.0), (24.0, 19.0)]);
    assert_eq!(game.rescues(), 0);
    game.step(&[RESET]);
    let position = game.world.carts[0].motion.pose.position;
    assert!(position.y.abs() < 1.0 && position.x < 10.0, "{position}");
}

#[test]
fn circling_in_a_hall_earns_nothing() {
    let hall = r#""width": 6, "path": [[0,0], [30,30], [0,60], [-30,30]], "areas": [{"at": [0,30], "radius": 35}],
        "islands": [{"kind": "pillar", "at": [15,45], "radius": 1}]"#;
    let mut game = alone_on(samples::with(hall));
    let circle = [(0.0, 24.0), (6.0, 30.0), (0.0, 36.0), (-6.0, 30.0)];
    visit(&mut game, &[circle; 3].concat());
    assert!(game.race().racers[0].splits.is_empty() && game.rescues() == 1);
}

#[test]
fn a_detour_through_an_area_that_saves_nothing_is_allowed() {
    let mut game = alone_on(samples::box_with(
        r#""areas": [{"polygon": [[8,0], [8,-25], [48,-25], [48,0], [42,0], [42,-19], [14,-19], [14,0]]}]"#,
    ));
    visit(
        &mut game,
        &[
            (10.0, -1.0),
            (11.0, -20.0),
            (16.0, -22.0),
            (43.0, -22.0),
            (45.0, -17.0),
            (45.5, -2.0),
            (56.0, 1.0),
            (60.0, 15.0),
        ],
    );
    assert!(game.rescues() == 0 && distance(&game) > 65.0);
}

#[test]
fn small_cuts_one_after_another_add_up_to_a_shortcut() {
    let switchbacks = (0..5)
        .map(|bend| 20 + 8 * bend)
        .map(|x| format!("[{x},0], [{x},-7], [{m},-7], [{m},0]", m = x + 4));
    let keys = format!(
        r#""width": 4, "corner_radius": 2, "path": [[0,0], {}, [80,0], [80,30], [-20,30], [-20,0]]"#,
        Vec::from_iter(switchbacks).join(",")
    );
    let mut straight_through = alone_on(samples::with(&keys));
    visit(&mut straight_through, &[(70.0, 0.0)]);
    assert!(
        straight_through.rescues() == 1
            && straight_through.world.carts[0].motion.pose.position.x < 45.0
    );
    let mut honest = alone_on(samples::with(&keys));
    follow(&mut honest, 130.0, 0.0);
    assert_eq!(honest.rescues(), 0);
}

#[test]
fn a_reset_avoids_other_carts() {
    let mut game = under_way(samples::smallest(), 40, 1);
    game.step(&[RESET; 40]);
    let carts = &game.world.carts;
    for (index, cart) in carts.iter().enumerate() {
        assert_eq!(cart.rescues, 1);
        assert!(
            carts[..index].iter().all(|other| other
                .motion
                .pose
                .position
                .distance(cart.motion.pose.position)
                > 1.7)
        );
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_reset_never_gains_on_a_crawl_and_leaves_the_cart_ready_to_go(
        text in samples::generated(),
        moves in proptest::collection::vec((0.3f32..1.0, -1.0f32..1.0, 0.2f32..2.5), 25),
    ) {
        let mut game = alone_on(samples::from_text(&text));
        let mut last_gain = 0.0;
        for (throttle, steer, seconds) in moves {
            step_for(&mut game, &[stick(throttle, steer)], seconds);
            let before = distance(&game);
            game.step(&[RESET]);
            game.step(&[CartInput::default()]);
            let (after, motion) = (distance(&game), game.world.carts[0].motion);
            if after > before + 0.002 {
                let seconds = game.world.time() - last_gain;
                prop_assert!(after - before <= seconds, "gained {} m in {seconds} s", after - before);
                last_gain = game.world.time();
            }
            prop_assert!(motion.pose.forward.dot(game.world.track.course.at(after).forward) > 0.9);
            prop_assert!(motion.speed() == 0.0 && game.world.track.ground().walls.clearance(motion.pose.position) > 0.8);
        }
    }
}
