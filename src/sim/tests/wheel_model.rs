//! The bare wheel model, against what theory says it must do.

use std::f32::consts::FRAC_PI_2;

use crate::math::*;
use crate::sim::*;
use crate::testkit::*;

/// No helpers, no damping and no drag.
fn bare() -> Tuning {
    let mut tuning = Tuning { two_handed: false, ..Tuning::of(Handling::Steered) };
    (tuning.body.angular_damping, tuning.body.air_drag, tuning.wheels.rolling) = (0.0, 0.0, 0.0);
    tuning
}

#[test]
fn steady_cornering_matches_the_closed_form() {
    for (speed, front, rear) in
        [(3.0, 130.0, 220.0), (12.0, 130.0, 220.0), (10.0, 80.0, 300.0), (8.0, 150.0, 150.0)]
    {
        let mut tuning = bare();
        (tuning.wheels.front_grip, tuning.wheels.rear_grip, tuning.wheels.lock) =
            (Some(front), Some(rear), 0.03);
        let (a, b, wheelbase) = (tuning.wheels.front.x, -tuning.wheels.rear.x, tuning.wheelbase());
        let understeer = tuning.body.mass / wheelbase * (b / (2.0 * front) - a / (2.0 * rear));

        let end = *hold(&mut rolling(tuning, speed), stick(0.0, 1.0), 2.0).last().unwrap();
        let expected = end.speed() * 0.03 / (wheelbase + understeer * end.speed());
        target("steady cornering, share of theory", end.yaw_rate / expected, 0.98..=1.02);
    }
}

#[test]
fn chaplygins_sleigh_turns_by_the_closed_form_whatever_its_spin() {
    let (mass, inertia, arm): (f32, f32, f32) = (20.0, 3.0, 0.4);
    for spin in [1.0, 2.0] {
        let mut tuning = bare();
        (tuning.body.mass, tuning.body.inertia, tuning.wheels.rear.x) = (mass, inertia, -arm);
        (tuning.wheels.front_grip, tuning.wheels.rear_grip) = (None, Some(1e5));
        let mut world = rolling(tuning, 0.0);
        world.launch(0, vec2(0.0, spin * arm), spin);

        let path = hold(&mut world, stick(0.0, 0.0), 20.0);
        let ratio = (1.0 + inertia / (mass * arm * arm)).sqrt();
        target(
            "sleigh's turn, share of theory",
            total_turn(&path, |m| m.pose.forward) / (FRAC_PI_2 * ratio),
            0.98..=1.02,
        );
        target(
            "sleigh's speed, share of theory",
            path.last().unwrap().speed() / (spin * arm * ratio),
            0.98..=1.02,
        );
    }
}

#[test]
fn no_grip_is_too_high_for_the_solver() {
    for grip in [3e3, 3e4, 3e5] {
        let mut tuning = bare();
        (tuning.wheels.front_grip, tuning.wheels.rear_grip) = (Some(grip), Some(grip));
        let mut world = rolling(tuning, 0.0);
        world.launch(0, vec2(8.0, 6.0), 0.0);
        let path = hold(&mut world, stick(0.0, 0.5), 2.0);
        assert!(path.iter().all(|motion| motion.speed() <= 10.0), "wheels can only take energy");
    }
}

#[test]
fn steering_right_turns_clockwise_and_reversing_turns_the_other_way() {
    let end = |throttle| {
        *hold(&mut rolling(Tuning::STANDARD, 0.0), stick(throttle, 1.0), 0.7).last().unwrap()
    };
    assert!(end(1.0).yaw_rate > 0.5 && end(1.0).pose.position.y > 0.5);
    assert!(end(-1.0).yaw_rate < -0.3 && end(-1.0).pose.position.x < -0.3);
}
