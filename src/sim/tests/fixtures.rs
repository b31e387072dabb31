//! Movers, doors, levels, barriers and pits, as a cart meets them.

use proptest::prelude::*;

use crate::math::{Pose, Vec2, vec2};
use crate::sim::{Cart, CartInput, Event, Tuning, World};
use crate::testkit::*;
use crate::track::{Floor, Levels};

fn on_box(keys: &str, carts: &[(Vec2, f32)]) -> World {
    let poses = Vec::from_iter(carts.iter().map(|&(at, heading)| Pose::new(at, heading)));
    world_on(samples::living_box(keys), &poses, Tuning::STANDARD)
}

/// Every event of a spell in which every cart has `input`, after its time.
fn events_of(world: &mut World, input: CartInput, seconds: f32) -> Vec<(f32, Event)> {
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        world.step(&vec![input; world.carts.len()]);
        events.extend(world.events.iter().map(|&event| (world.time() as f32, event)));
    }
    events
}

const IDLE: CartInput = CartInput { reset: false, ..RESET };

#[test]
fn a_mover_warns_and_then_pushes_a_cart_and_a_prop_out_of_its_way() {
    let keys = r#""movers": [{"kind": "forklift", "start": 2, "path": [[10,0], [30,0]]}], "props": [{"kind": "cone", "at": [24,0.1]}]"#;
    let mut world = on_box(keys, &[(vec2(14.0, 0.3), 1.5)]);
    let events = events_of(&mut world, IDLE, 9.0);
    let warned =
        events.iter().find(|(_, event)| matches!(event, Event::MoverWarned { .. })).unwrap().0;
    assert_in(warned, 0.7..=0.9);
    assert!(world.carts[0].motion.pose.position.distance(vec2(14.0, 0.3)) > 0.8);
    assert!(
        world.props.iter().next().unwrap().motion.pose.position.distance(vec2(24.0, 0.1)) > 0.6
    );
}

#[test]
fn a_standing_car_stops_a_cart_at_full_speed() {
    let mut world = on_box(
        r#""movers": [{"kind": "car", "start": 30, "path": [{"x": 30, "y": 0, "wait": 60}, [30,9]]}]"#,
        &[(vec2(0.0, 0.0), 0.0)],
    );
    assert!(
        hold(&mut world, stick(1.0, 0.0), 3.6).iter().all(|motion| motion.pose.position.x < 29.0)
    );
}

#[test]
fn a_shopper_dives_from_a_fast_cart_and_drops_one_bag() {
    let mut world = on_box(
        r#""movers": [{"kind": "shopper", "start": 30, "path": [{"x": 20, "y": 0, "wait": 60}, [20,9]]}]"#,
        &[(vec2(0.0, 0.1), 0.0)],
    );
    for _ in 0..2 {
        world.rescue(0, Pose::new(vec2(0.0, 0.1), 0.0));
        let events = events_of(&mut world, stick(1.0, 0.0), 4.5);
        assert_eq!(
            events.iter().filter(|(_, event)| matches!(event, Event::Dived { .. })).count(),
            1
        );
        assert!(world.carts[0].motion.pose.position.x > 30.0);
        assert_in(world.props.iter().count() as f32, 3.0..=4.0);
    }
}

#[test]
fn a_trail_lies_behind_a_mover_and_dries() {
    let keys = r#""movers": [{"kind": "polisher", "trail": "ice", "path": [[10,0], {"x": 30, "y": 0, "wait": 30}]}]"#;
    let mut world = on_box(keys, &[(vec2(14.0, 2.2), 0.0)]);
    let mut grip_at = |x: f32, seconds: f32| {
        hold(&mut world, IDLE, seconds);
        world.rescue(0, Pose::new(vec2(x, 0.0), 0.0));
        hold(&mut world, IDLE, 0.05);
        world.carts[0].wheels[0].sliding_friction / Tuning::STANDARD.wheels.front_grip.unwrap()
    };
    assert_in(grip_at(14.0, 5.0), 0.0..=Tuning::STANDARD.floor(Floor::Ice).grip * 1.2);
    assert_in(grip_at(14.0, 4.0), 0.9..=1.1);
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn no_mover_crushes_a_cart_into_a_wall_or_keeps_it(
        speed in 0.5f32..12.0, heading in 0.0f32..6.2, aside in -1.0f32..1.0, in_corner in any::<bool>(), crowded in any::<bool>(),
    ) {
        let corner = r#""islands": [{"kind": "shelf", "from": [22.2,1], "to": [22.2,4], "width": 0.4}, {"kind": "shelf", "from": [17.8,1], "to": [17.8,4], "width": 0.4}],"#;
        let keys = format!(
            r#"{} "movers": [{{"kind": "car", "speed": {speed}, "path": [[20,-3], {{"x": 20, "y": 1.3, "wait": 60}}]}}]"#,
            if in_corner { corner } else { "" }
        );
        let carts = [(vec2(20.0 + aside, 2.1), heading), (vec2(20.0, 0.35), 0.0)];
        let mut world = on_box(&keys, &carts[..1 + usize::from(crowded)]);
        for _ in 0..ticks(10.0) {
            world.step(&vec![IDLE; world.carts.len()]);
            for cart in &world.carts {
                prop_assert!(world.track.ground().walls.clearance(cart.motion.pose.position) > 0.3);
                prop_assert!(cart.motion.speed() < 20.0);
            }
        }
        // With the car parked there, some way of driving still moves the cart.
        let from = world.carts[0].motion.pose.position;
        let moves = |(throttle, steer): (f32, f32)| hold(&mut world.clone(), stick(throttle, steer), 6.0).iter().any(|motion| motion.pose.position.distance(from) > 1.5);
        prop_assert!([(1.0, 0.0), (-1.0, 0.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().any(moves));
    }
}

const DOOR: &str = r#""from": [20,-3], "to": [20,3]"#;

#[test]
fn a_timed_door_warns_a_second_before_it_shuts_and_is_then_a_wall() {
    let mut world = on_box(
        &format!(r#""doors": [{{"opens": "timer", {DOOR}, "open_for": 2, "shut_for": 9}}]"#),
        &[(vec2(-8.0, 0.0), 0.0)],
    );
    let events = events_of(&mut world, stick(1.0, 0.0), 8.0);
    let when = |wanted: Event| events.iter().find(|(_, event)| *event == wanted).unwrap().0;
    assert_in(when(Event::DoorWarned { door: 0 }), 0.98..=1.02);
    assert_in(when(Event::DoorSlid { door: 0, opens: false }), 1.98..=2.03);
    assert!(world.carts[0].motion.pose.position.x < 19.6 && world.carts[0].wall_hits > 0);
}

#[test]
fn a_door_never_shuts_on_a_cart() {
    let mut world = on_box(
        &format!(r#""doors": [{{"opens": "timer", {DOOR}, "open_for": 2, "shut_for": 9}}]"#),
        &[(vec2(20.3, 2.0), 0.4)],
    );
    assert_eq!(after(&mut world, IDLE, 8.0).pose.position, vec2(20.3, 2.0));
    assert_eq!(world.fixtures.doors[0].openness, 1.0);
}

#[test]
fn a_door_opens_in_time_for_a_cart_that_nears_and_shuts_behind_it() {
    let mut world =
        on_box(&format!(r#""doors": [{{"opens": "near", {DOOR}}}]"#), &[(vec2(-20.0, 0.0), 0.0)]);
    hold(&mut world, stick(1.0, 0.0), 2.0);
    assert_eq!(world.fixtures.doors[0].openness, 0.0);
    assert!(after(&mut world, stick(1.0, 0.0), 4.2).pose.position.x > 40.0);
    hold(&mut world, IDLE, 0.3);
    assert_eq!((world.carts[0].wall_hits, world.fixtures.doors[0].openness), (0, 0.0));
}

#[test]
fn a_door_that_is_shut_for_the_lap_gives_way_to_a_cart_that_waits() {
    let mut world = on_box(
        &format!(r#""doors": [{{"opens": "lap", "laps": [2], {DOOR}}}]"#),
        &[(vec2(10.0, 0.0), 0.0)],
    );
    let path = hold(&mut world, stick(0.5, 0.0), 10.0);
    assert_in(
        time_until(&path, |motion| motion.pose.position.x > 20.0)
            - time_until(&path, |motion| motion.pose.position.x > 17.0),
        5.0..=6.5,
    );
}

#[test]
fn a_barrier_stops_a_cart_unless_it_jumps() {
    let barrier =
        r#""islands": [{"kind": "barrier", "from": [24,-4], "to": [24,4], "width": 0.4}]"#;
    let reached = |keys: &str| {
        after(&mut on_box(keys, &[(vec2(0.0, 0.0), 0.0)]), stick(1.0, 0.0), 4.0).pose.position.x
    };
    assert!(reached(barrier) < 23.5);
    assert!(
        reached(&format!(r#"{barrier}, "ramps": [{{"from": [19,0], "to": [22,0], "width": 3}}]"#))
            > 35.0
    );
}

#[test]
fn a_cart_that_comes_down_on_a_wide_barrier_drives_off_it() {
    let keys = r#""islands": [{"kind": "barrier", "from": [23,0], "to": [40,0], "width": 4}], "ramps": [{"from": [19,0], "to": [22,0], "width": 3}]"#;
    let mut world = on_box(keys, &[(vec2(0.0, 0.0), 0.0)]);
    assert!(after(&mut world, stick(1.0, 0.0), 5.0).pose.position.x > 45.0);
    assert!(!world.carts[0].is_over_barriers);
}

#[test]
fn a_ramp_clears_a_pit_at_speed_and_not_at_a_crawl() {
    let keys = r#""pits": [{"from": [22,0], "to": [26,0], "width": 8}], "ramps": [{"from": [19,0], "to": [22,0], "width": 3}]"#;
    let falls = |throttle: f32| {
        events_of(&mut on_box(keys, &[(vec2(0.0, 0.0), 0.0)]), stick(throttle, 0.0), 9.0)
            .iter()
            .any(|(_, event)| matches!(event, Event::Fell { .. }))
    };
    assert_eq!([falls(1.0), falls(0.3)], [false, true]);
}

#[test]
fn a_cart_climbs_over_a_bridge_without_meeting_what_is_under_it() {
    let starts = [
        Pose::new(vec2(28.0, -26.0), std::f32::consts::FRAC_PI_2),
        Pose::new(vec2(28.0, -1.0), 0.0),
    ];
    let mut world = world_on(samples::from_text(living::LIVING), &starts, Tuning::STANDARD);
    let mut levels = Vec::new();
    while world.carts[0].motion.pose.position.y < 26.0 && world.time() < 8.0 {
        world.step(&[stick(1.0, 0.0), IDLE]);
        levels.push(world.carts[0].levels.own);
    }
    levels.dedup();
    assert_eq!((levels, world.carts[0].wall_hits), (vec![0, 1, 0], 0));
    assert_eq!(world.carts[1].motion.pose, starts[1]);
    assert!(
        world.props.iter().filter(|prop| prop.level == 0).all(|prop| prop
            .motion
            .pose
            .position
            .distance(vec2(28.0, 2.0))
            < 0.8)
    );
}

#[test]
fn carts_on_the_two_sides_of_an_incline_still_collide() {
    let track = samples::from_text(living::LIVING);
    let middle = track.inclines.all[0].middle().beside(0.0);
    let poses =
        [-6.0, 0.5].map(|metres| Pose { position: middle.point(vec2(metres, 0.0)), ..middle });
    let mut world = world_on(track, &poses, Tuning::STANDARD);
    world.carts[1].levels = Levels::only(1);
    for _ in 0..ticks(2.0) {
        world.step(&[stick(1.0, 0.0), IDLE]);
        assert!(
            world.carts[0].motion.pose.position.distance(world.carts[1].motion.pose.position)
                > 1.8 * Cart::HALF_LENGTH
        );
    }
    assert!(world.carts[1].motion.speed() > 2.0);
}
