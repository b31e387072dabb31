//! Laps cannot be cheated, and resets are fair.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::sim::helpers::steering;
use crate::track::Track;
use crate::track::samples::{self, seeded};

const RESET: CartInput =
    CartInput { throttle: 0, steer: 0, drift: false, reset: true, device: Device::Stick };

fn alone_on(track: Arc<Track>) -> Race {
    Race::new(track, 1, 9, Tuning::STANDARD).unwrap().without_countdown()
}

fn distance(race: &Race) -> f64 {
    race.racers[0].progress.distance()
}

fn rescues(race: &Race) -> u32 {
    race.world.carts[0].rescues
}

fn run(race: &mut Race, input: CartInput, seconds: f32) {
    (0..ticks(seconds)).for_each(|_| race.tick(&[input]));
}

fn steer_at(race: &mut Race, target: Vec2) {
    let pose = race.world.carts[0].motion.pose;
    let handle = (2.5 * turn_between(pose.forward, target - pose.position)).clamp(-1.0, 1.0);
    race.tick(&[stick(0.16, steering::stick_for(handle, race.world.tuning()))]);
}

/// Drives slowly through `waypoints`, stopping early if rescued.
fn visit(race: &mut Race, waypoints: &[(f32, f32)]) {
    for target in waypoints.iter().map(|&(x, y)| vec2(x, y)) {
        while race.world.carts[0].motion.pose.position.distance(target) > 1.2 && rescues(race) == 0
        {
            assert!(race.time() < 200.0, "never reached {target}");
            steer_at(race, target);
        }
    }
}

/// Drives `metres` along the course (backwards if negative), `lane` of the way to the right wall.
fn follow(race: &mut Race, metres: f64, lane: f32) {
    let goal = distance(race) + metres;
    while (goal - distance(race)) * metres.signum() > 0.0 {
        assert!(race.time() < 300.0, "stuck at {}", distance(race));
        let station = race.track.course.at(distance(race) + 2.5 * metres.signum());
        steer_at(race, station.beside(lane * (station.half_width - 0.6)).position);
    }
}

#[test]
fn nothing_moves_until_the_countdown_ends() {
    let mut race = Race::new(samples::smallest(), 1, 1, Tuning::STANDARD).unwrap();
    let start = race.world.carts[0].motion.pose;
    run(&mut race, stick(1.0, 0.0), 3.0);
    assert_eq!((race.world.carts[0].motion.pose, race.time()), (start, 0.0));
    run(&mut race, stick(1.0, 0.0), 0.1);
    assert!(race.world.carts[0].motion.speed() > 0.5);
}

#[test]
fn a_lap_counts_on_the_line_whether_driven_wide_or_tight() {
    for (track, lane) in [
        (samples::smallest(), -1.0),
        (samples::smallest(), 1.0),
        (samples::figure_of_eight(), 0.0),
        (samples::merged_hairpin(), 0.0),
    ] {
        let mut race = alone_on(track);
        let to_line = race.track.course.length() - distance(&race);
        follow(&mut race, to_line - 0.5, lane);
        assert!(race.racers[0].splits.is_empty());
        follow(&mut race, 0.6, lane);
        assert_eq!((race.racers[0].splits.len(), rescues(&race)), (1, 0));
        let beyond_line =
            race.track.course.at(0.0).beside(0.0).local(race.world.carts[0].motion.pose.position).x;
        assert_in(beyond_line, -0.1..=0.6);
    }
}

#[test]
fn cutting_the_inside_of_a_very_wide_corner_loses_nothing() {
    let track = samples::with(
        r#""width": 30, "corner_radius": 0, "path": [[30,0], [80,0], [80,80], [0,80], [0,0]]"#,
    );
    let mut race = alone_on(track);
    visit(&mut race, &[(66.5, 13.0), (66.5, 66.5), (13.0, 66.5), (13.5, 13.0), (35.0, 10.0)]);
    assert_eq!((race.racers[0].splits.len(), rescues(&race)), (1, 0));
}

#[test]
fn shuttling_over_the_line_or_circling_on_it_earns_nothing() {
    let mut race = alone_on(samples::long_oval(14.0));
    for _ in 0..5 {
        run(&mut race, stick(1.0, 0.0), 1.6);
        assert!(distance(&race) > 0.0);
        while distance(&race) > -2.0 {
            run(&mut race, stick(-1.0, 0.0), 0.1);
        }
    }
    run(&mut race, stick(0.3, 1.0), 60.0);
    assert!(race.racers[0].splits.is_empty() && distance(&race).abs() < 10.0);
}

#[test]
fn a_lap_backwards_is_warned_of_and_must_be_made_up() {
    let mut race = alone_on(samples::smallest());
    let length = race.track.course.length();
    follow(&mut race, -length, 0.0);
    assert!(race.racers[0].progress.wrong_way());
    follow(&mut race, length + 10.0, 0.0);
    assert!(!race.racers[0].progress.wrong_way() && race.racers[0].splits.is_empty());
}

#[test]
fn turning_off_at_a_crossing_is_undone() {
    let mut race = alone_on(samples::figure_of_eight());
    visit(&mut race, &[(-1.0, -1.0), (-17.0, 17.0), (-30.0, 10.0)]);
    assert_eq!(rescues(&race), 1);
    assert_in(distance(&race) as f32, 18.0..=22.0);
    assert!(race.world.carts[0].motion.pose.forward.dot(vec2(1.0, 1.0).normalize()) > 0.99);
}

#[test]
fn straying_onto_a_touching_stretch_is_harmless_but_leaving_by_it_is_not() {
    let mut race = alone_on(samples::merged_hairpin());
    visit(&mut race, &[(33.0, 1.0), (40.0, 4.0), (50.0, 4.0)]);
    assert_eq!(rescues(&race), 0);
    assert_in(distance(&race) as f32, 38.0..=41.0);
    visit(&mut race, &[(45.0, 1.0), (30.5, 4.0), (30.0, 28.0)]);
    assert_eq!(rescues(&race), 1);
    assert!(distance(&race) < 40.0);
}

#[test]
fn a_shortcut_is_announced_at_once_and_put_right() {
    let mut race = alone_on(samples::merged_hairpin());
    visit(&mut race, &[(55.0, 0.0), (58.0, 2.5)]);
    while race.racers[0].progress.astray == 0.0 {
        steer_at(&mut race, vec2(30.0, 3.5));
    }
    assert!(race.world.carts[0].motion.pose.position.x > 55.0, "within a few metres of turning");
    visit(&mut race, &[(30.0, 3.5)]);
    assert!(rescues(&race) == 1 && (45.0..50.0).contains(&distance(&race)));
}

#[test]
fn cutting_less_than_fifteen_metres_off_a_merged_hairpin_is_allowed() {
    let mut race = alone_on(samples::merged_hairpin());
    visit(&mut race, &[(73.0, 0.0), (75.0, 3.0), (50.0, 3.0)]);
    assert!(rescues(&race) == 0 && distance(&race) > 95.0);
}

/// A box of straights from x = -30 to 60 and from y = 0 to 30, with more keys.
fn box_with(keys: &str) -> Race {
    alone_on(samples::with(&format!(
        r#""width": 6, "corner_radius": 6, "path": [[0,0], [60,0], [60,30], [-30,30], [-30,0]], {keys}"#
    )))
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
        let mut race = box_with(&format!(r#""routes": [{{"path": {route}, "width": 4}}]"#));
        visit(&mut race, waypoints);
        visit(&mut race, &HOME_FROM_THE_FAR_SIDE);
        assert_eq!((race.racers[0].splits.len(), rescues(&race)), (1, 0), "{route}");
    }
}

#[test]
fn a_route_may_pass_the_start_line() {
    let mut race =
        box_with(r#""routes": [{"path": [[-15,30], [-15,15], [20,15], [20,0]], "width": 4}]"#);
    visit(
        &mut race,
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
    assert_eq!((race.racers[0].splits.len(), rescues(&race)), (1, 0));
}

#[test]
fn a_reset_on_a_route_stays_on_it() {
    let mut race = box_with(r#""routes": [{"path": [[15,0], [15,30]], "width": 4}]"#);
    visit(&mut race, &[(14.0, 0.0), (15.0, 6.0), (15.0, 18.0)]);
    let before = race.world.carts[0].motion.pose.position;
    race.tick(&[RESET]);
    let pose = race.world.carts[0].motion.pose;
    assert!(
        (0.0..1.0).contains(&(before.y - pose.position.y + 0.01)) && pose.forward.y > 0.99,
        "{pose:?}"
    );
}

#[test]
fn any_line_across_an_open_area_counts_but_not_one_to_another_stretch() {
    let mut race = box_with(
        r#""areas": [{"polygon": [[10,0], [60,0], [60,30], [10,30]]}], "islands": [{"kind": "shelf", "from": [20,8], "to": [40,8], "width": 2}]"#,
    );
    visit(&mut race, &[(12.0, 1.0), (16.0, 12.0), (30.0, 12.0), (14.0, 29.0)]);
    visit(&mut race, &HOME_FROM_THE_FAR_SIDE);
    assert_eq!((race.racers[0].splits.len(), rescues(&race)), (1, 0));

    let mut race = box_with(r#""areas": [{"from": [15,0], "to": [15,30], "width": 6}]"#);
    visit(&mut race, &[(14.0, 1.0), (15.0, 29.0)]);
    visit(&mut race, &HOME_FROM_THE_FAR_SIDE);
    assert!(rescues(&race) == 1 && distance(&race) < 25.0);
}

#[test]
fn a_short_route_may_be_left_on_the_inside_line() {
    let keys = r#""width": 6, "corner_radius": 6, "path": [[0,0], [90,0], [90,16], [-60,16], [-60,0]], "routes": [{"path": [[20,0], [20,16]]}]"#;
    let mut race = alone_on(samples::with(keys));
    visit(&mut race, &[(18.0, 1.0), (19.0, 6.0), (18.5, 12.5), (15.0, 14.0), (0.0, 14.0)]);
    assert!(rescues(&race) == 0 && distance(&race) > 180.0);
}

#[test]
fn a_reset_in_an_area_never_carries_a_cart_through_an_island() {
    let mut race = box_with(
        r#""areas": [{"polygon": [[10,0], [60,0], [60,30], [10,30]]}], "islands": [{"kind": "shelf", "from": [10,22], "to": [50,22], "width": 2}]"#,
    );
    visit(&mut race, &[(13.0, 1.0), (24.0, 19.0)]);
    assert_eq!(rescues(&race), 0);
    race.tick(&[RESET]);
    let position = race.world.carts[0].motion.pose.position;
    assert!(position.y.abs() < 1.0 && position.x < 10.0, "{position}");
}

#[test]
fn circling_in_a_hall_earns_nothing() {
    let hall = r#""width": 6, "path": [[0,0], [30,30], [0,60], [-30,30]], "areas": [{"at": [0,30], "radius": 35}],
        "islands": [{"kind": "pillar", "at": [15,45], "radius": 1}]"#;
    let mut race = alone_on(samples::with(hall));
    let circle = [(0.0, 24.0), (6.0, 30.0), (0.0, 36.0), (-6.0, 30.0)];
    visit(&mut race, &[circle; 3].concat());
    assert!(race.racers[0].splits.is_empty() && rescues(&race) == 1);
}

#[test]
fn a_detour_through_an_area_that_saves_nothing_is_allowed() {
    let mut race = box_with(
        r#""areas": [{"polygon": [[8,0], [8,-25], [48,-25], [48,0], [42,0], [42,-19], [14,-19], [14,0]]}]"#,
    );
    visit(
        &mut race,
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
    assert!(rescues(&race) == 0 && distance(&race) > 65.0);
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
        rescues(&straight_through) == 1
            && straight_through.world.carts[0].motion.pose.position.x < 45.0
    );
    let mut honest = alone_on(samples::with(&keys));
    follow(&mut honest, 130.0, 0.0);
    assert_eq!(rescues(&honest), 0);
}

#[test]
fn a_reset_avoids_other_carts() {
    let mut race =
        Race::new(samples::smallest(), 40, 1, Tuning::STANDARD).unwrap().without_countdown();
    race.tick(&[RESET; 40]);
    let carts = &race.world.carts;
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
    fn a_reset_never_gains_and_leaves_the_cart_ready_to_go(
        text in samples::generated(),
        moves in proptest::collection::vec((0.3f32..1.0, -1.0f32..1.0, 0.2f32..2.5), 25),
    ) {
        let mut race = alone_on(samples::from_text(&text));
        for (throttle, steer, seconds) in moves {
            run(&mut race, stick(throttle, steer), seconds);
            let before = distance(&race);
            race.tick(&[RESET]);
            race.tick(&[CartInput::default()]);
            let (after, motion) = (distance(&race), race.world.carts[0].motion);
            prop_assert!(after <= before + 0.002, "gained {}", after - before);
            prop_assert!(motion.pose.forward.dot(race.track.course.at(after).forward) > 0.9);
            prop_assert!(motion.speed() == 0.0 && race.track.walls.clearance(motion.pose.position) > 0.8);
        }
    }
}
