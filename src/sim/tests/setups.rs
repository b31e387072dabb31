//! Each of the five setups shows what it is there to teach.

use crate::sim::*;
use crate::testkit::*;

/// One hand pushes for a second. Returns how far the body and the course turn, in degrees.
fn left_hand_push(handling: Handling, speed: f32) -> (f32, f32) {
    let path = hold(&mut rolling(Tuning::of(handling), speed), stick(0.5, 0.5), 1.0);
    (
        total_turn(&path, |m| m.pose.forward).to_degrees(),
        total_turn(&path, |m| m.velocity).to_degrees(),
    )
}

fn radius_at(handling: Handling, speed: f32) -> f32 {
    speed / left_hand_push(handling, speed).1.to_radians()
}

#[test]
fn swivel_spins_while_its_course_hardly_changes() {
    let (body, course) = left_hand_push(Handling::Swivel, 10.0);
    target("swivel: body, degrees", body, 90.0..=180.0);
    target("swivel: course, degrees", course, 0.0..=10.0);
}

#[test]
fn damped_spins_much_less_and_is_still_a_spaceship() {
    let (body, course) = left_hand_push(Handling::Damped, 10.0);
    target("damped: body, degrees", body, 30.0..=0.55 * left_hand_push(Handling::Swivel, 10.0).0);
    target("damped: course, degrees", course, 0.0..=10.0);
}

#[test]
fn fixed_rear_turns_when_slow_and_hardly_at_all_when_fast() {
    target("fixed-rear: body, degrees", left_hand_push(Handling::FixedRear, 10.0).0, 2.0..=15.0);
    target("fixed-rear: radius from 10 m/s, m", radius_at(Handling::FixedRear, 10.0), 50.0..=200.0);
    target("fixed-rear: radius from 1 m/s, m", radius_at(Handling::FixedRear, 1.0), 0.5..=4.0);
}

#[test]
fn steered_corners_easily_at_any_speed() {
    target("steered: body, degrees", left_hand_push(Handling::Steered, 10.0).0, 100.0..=220.0);
    for speed in [2.0, 6.0, 10.0] {
        target(
            &format!("steered: radius from {speed} m/s, m"),
            radius_at(Handling::Steered, speed),
            1.5..=5.5,
        );
    }
}

#[test]
fn the_first_four_have_two_hands_and_no_helpers() {
    for handling in &Handling::ALL[..4] {
        let end = |input| after(&mut rolling(Tuning::of(*handling), 10.0), input, 1.0);
        assert_eq!(end(drifting(0.5, 0.5)), end(stick(0.5, 0.5)));
        assert_eq!(end(stick(1.0, 1.0)), end(CartInput::new(Device::Keys, 1.0, 1.0)));
        assert!(end(stick(0.0, -0.5)).pose.heading() < 0.0, "the right hand alone turns it left");
    }
}
