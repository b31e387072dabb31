//! Floors, felt by each wheel separately.

use crate::math::*;
use crate::sim::*;
use crate::testkit::*;
use crate::track::Floor;

fn on(floor: &str, speed: f32) -> World {
    hall(&format!(r#""floor": "{floor}""#), &[(Pose::ORIGIN, speed)], Tuning::STANDARD)
}

#[test]
fn floors_rank_by_grip() {
    let slides = ["asphalt", "carpet", "tile", "wet", "ice"].map(|floor| {
        let mut world = on(floor, 0.0);
        world.launch(0, vec2(0.0, 5.0), 0.0);
        after(&mut world, stick(0.0, 0.0), 1.0).pose.position.y
    });
    assert!(slides.is_sorted_by(|a, b| a < b) && slides[4] > 6.0 * slides[2], "{slides:?}");
    let turn =
        |floor| total_turn(&hold(&mut on(floor, 10.0), stick(1.0, 1.0), 1.0), |m| m.velocity);
    assert!(turn("wet") < 0.85 * turn("tile") && turn("ice") < 0.5 * turn("tile"));
}

#[test]
fn floors_rank_by_speed_and_none_holds_a_cart_fast() {
    let speeds = ["spill", "carpet", "bumps", "asphalt", "tile"]
        .map(|floor| after(&mut on(floor, 0.0), stick(1.0, 0.0), 6.0).speed());
    assert!(speeds.is_sorted_by(|a, b| a < b) && speeds[0] > 3.0 && speeds[0] < 5.0, "{speeds:?}");
}

#[test]
fn ice_is_hard_to_stop_on() {
    let stop = |floor| {
        time_until(&hold(&mut on(floor, 10.0), stick(-1.0, 0.0), 3.0), |m| m.velocity.x <= 0.0)
    };
    assert_in(stop("ice") / stop("tile"), 1.5..=2.5);
}

#[test]
fn one_wheel_in_a_spill_tugs_the_cart_that_way() {
    for side in [-1.0, 1.0] {
        let keys = format!(
            r#""zones": [{{"floor": "spill", "from": [3, {y}], "to": [7, {y}], "width": 1.8}}]"#,
            y = side
        );
        let end = after(
            &mut hall(&keys, &[(Pose::ORIGIN, 12.0)], Tuning::STANDARD),
            stick(1.0, 0.0),
            1.0,
        );
        assert_in(end.pose.heading().to_degrees() * side, 4.0..=25.0);
    }
}

#[test]
fn a_boost_strip_boosts_for_a_while() {
    let keys = r#""zones": [{"floor": "boost", "from": [3, 0], "to": [6, 0], "width": 2}]"#;
    let path =
        hold(&mut hall(keys, &[(Pose::ORIGIN, 12.0)], Tuning::STANDARD), stick(1.0, 0.0), 6.0);
    assert_in(path.iter().map(Motion::speed).fold(0.0, f32::max), 15.0..=17.5);
    assert_in(path.last().unwrap().speed(), 11.9..=12.2);
}

#[test]
fn zones_come_in_three_shapes_and_the_later_lies_on_top() {
    let track = samples::with(
        r#""width": 5, "path": [[0,0], [40,0], [20,30]], "floor": "Asphalt", "zones": [
        {"floor": "carpet", "polygon": [[0,0], [10,0], [10,10], [5,2], [0,10]]},
        {"floor": "ice", "at": [10, 0], "radius": 2},
        {"floor": "wet", "from": [10, 0], "to": [20, 10], "width": 2}]"#,
    );
    let floors = [(1.0, 5.0), (5.0, 5.0), (9.0, 0.5), (11.0, 1.0), (15.0, 6.0), (15.0, 7.0)]
        .map(|(x, y)| track.ground().terrain.at(vec2(x, y)).floor);
    assert_eq!(
        floors,
        [Floor::Carpet, Floor::Asphalt, Floor::Ice, Floor::Wet, Floor::Wet, Floor::Asphalt]
    );
}
