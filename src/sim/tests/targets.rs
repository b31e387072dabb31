//! The standard cart on plain floor, against the targets in docs/measurements.md.

use crate::sim::*;
use crate::testkit::*;

fn flat_out() -> World {
    let mut world = rolling(Tuning::STANDARD, 0.0);
    hold(&mut world, stick(1.0, 0.0), 10.0);
    world
}

fn top_speed() -> f32 {
    flat_out().carts[0].motion.speed()
}

fn radius(motion: Motion) -> f32 {
    motion.speed() / motion.yaw_rate.abs()
}

#[test]
fn it_starts_and_stops_quickly() {
    let top = top_speed();
    target("top speed, m/s", top, 10.0..=14.0);
    assert_in(Tuning::STANDARD.top_speed() / top, 0.99..=1.01);
    let start = hold(&mut rolling(Tuning::STANDARD, 0.0), stick(1.0, 0.0), 5.0);
    target("rest to 90%, s", time_until(&start, |m| m.speed() >= 0.9 * top), 1.0..=2.5);
    let stop = hold(&mut flat_out(), stick(-1.0, 0.0), 2.0);
    target("top speed to rest, s", time_until(&stop, |m| m.forward_speed() <= 0.0), 0.4..=1.0);
}

#[test]
fn it_turns_tightly_when_slow_and_keeps_its_speed_when_fast() {
    let mut world = rolling(Tuning::STANDARD, 3.0);
    for _ in 0..ticks(3.0) {
        let short_of_three = 3.0 - world.carts[0].motion.speed();
        world.step(&[stick(0.13 + 2.0 * short_of_three, 1.0)]);
    }
    let slow = world.carts[0].motion;
    assert_in(slow.speed(), 2.95..=3.05);
    target("full-lock radius at 3 m/s, m", radius(slow), 1.2..=2.5);
    let fast = after(&mut flat_out(), stick(1.0, 1.0), 6.0);
    target("full-lock radius flat out, m", radius(fast), radius(slow) + 1.0..=7.0);
    target("share of top speed kept at full lock", fast.speed() / top_speed(), 0.8..=0.98);
}

#[test]
fn steering_answers_and_settles_at_once_on_a_stick_and_on_keys() {
    for device in [Device::Stick, Device::Keys] {
        let mut world = flat_out();
        let turn_in = hold(&mut world, CartInput::new(device, 1.0, 1.0), 5.0);
        let full = turn_in.last().unwrap().yaw_rate;
        target(
            &format!("{device:?} to 63% of the yaw rate, s"),
            time_until(&turn_in, |m| m.yaw_rate >= 0.63 * full),
            0.01..=0.17,
        );
        let release = hold(&mut world, CartInput::new(device, 1.0, 0.0), 1.0);
        target(
            &format!("{device:?} released to 10%, s"),
            time_until(&release, |m| m.yaw_rate <= 0.1 * full),
            0.01..=0.3,
        );
    }
}

#[test]
fn small_steering_is_gentle() {
    for device in [Device::Stick, Device::Thumb] {
        let yaw_rate =
            |steer| after(&mut flat_out(), CartInput::new(device, 1.0, steer), 3.0).yaw_rate;
        target(
            &format!("{device:?} at 30%, share of full yaw rate"),
            yaw_rate(0.3) / yaw_rate(1.0),
            0.01..=0.15,
        );
    }
}

#[test]
fn no_steering_makes_it_slide_without_drift() {
    let mut worst: f32 = 0.0;
    for throttle in [0.03, 0.15, 0.5, 1.0] {
        for period in [0.05, 0.15, 0.4, 2.0] {
            let mut world = rolling(Tuning::STANDARD, 12.0 * throttle);
            for swing in 0..8 {
                let path = hold(
                    &mut world,
                    stick(throttle, if swing % 2 == 0 { 1.0 } else { -1.0 }),
                    period,
                );
                worst = path.iter().map(|motion| motion.slip().abs()).fold(worst, f32::max);
            }
        }
    }
    target("worst slip without drift, degrees", worst.to_degrees(), 2.0..=15.0);
}

#[test]
fn a_drift_slides_wide_and_ends_in_speed() {
    for seconds in [0.7, 1.0, 2.0, 6.0] {
        let mut world = flat_out();
        let held = after(&mut world, drifting(1.0, 1.0), seconds);
        target(
            &format!("slip after {seconds} s of drift, degrees"),
            held.slip().to_degrees(),
            25.0..=60.0,
        );
        target("drift radius, m", radius(held), 3.0..=5.0);
        for steer in [0.0, 1.0] {
            let mut world = flat_out();
            hold(&mut world, drifting(1.0, 1.0), seconds);
            let released = after(&mut world, stick(1.0, steer), 0.4);
            target(
                "speed gained 0.4 s after release, m/s",
                released.speed() - held.speed(),
                0.1..=5.0,
            );
            target(
                "slip 0.4 s after release, degrees",
                released.slip().abs().to_degrees(),
                0.0..=10.0,
            );
        }
    }
}

#[test]
fn a_drift_too_short_for_a_boost_still_ends_in_speed() {
    let mut world = flat_out();
    let held = after(&mut world, drifting(1.0, 1.0), 0.4);
    let released = after(&mut world, stick(1.0, 0.0), 0.4);
    assert!(released.speed() > held.speed() && released.speed() < top_speed());
}

#[test]
fn a_glancing_wall_hit_keeps_speed_and_does_not_spin() {
    let mut world = near_wall(1.5, 20.0, Tuning::STANDARD);
    let path = hold(&mut world, stick(1.0, 0.0), 1.5);
    assert_eq!(world.carts[0].wall_hits, 1);
    let slowest = path.iter().map(Motion::speed).fold(f32::MAX, f32::min);
    target("share of speed kept in a 20° hit", slowest / top_speed(), 0.85..=0.99);
    target(
        "heading off the wall afterwards, degrees",
        -path.last().unwrap().pose.heading().to_degrees(),
        -1.0..=15.0,
    );
}
