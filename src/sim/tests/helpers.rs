//! Each helper does its job, and the same trial fails with that helper switched off.

use crate::math::direction;
use crate::math::*;
use crate::sim::helpers::Helper;
use crate::sim::*;
use crate::testkit::*;
use crate::track::Track;

const RAMP: &str = r#""ramps": [{"from": [5, 0], "to": [8, 0], "width": 4}]"#;

fn at_origin(keys: &str, speed: f32, tuning: Tuning) -> World {
    hall(keys, &[(Pose::ORIGIN, speed)], tuning)
}

/// The first cart after each tick.
fn watch(world: &mut World, input: CartInput, seconds: f32) -> Vec<Cart> {
    let step = |_| {
        world.step(&[input]);
        world.carts[0].clone()
    };
    (0..ticks(seconds)).map(step).collect()
}

#[test]
fn launch_and_reversal_add_push_from_rest_and_against_the_motion() {
    let (on, off) = on_and_off(Helper::Launch, |tuning| {
        after(&mut rolling(tuning, 0.0), stick(1.0, 0.0), 0.3).speed()
    });
    assert!(on > 1.4 * off, "{on} {off}");
    for (speed, throttle) in [(10.0, -1.0), (-4.0, 1.0)] {
        let (on, off) = on_and_off(Helper::Launch, |tuning| {
            time_until(&hold(&mut rolling(tuning, speed), stick(throttle, 0.0), 2.0), |m| {
                m.velocity.x * speed <= 0.0
            })
        });
        assert!(on < 0.75 * off, "{on} {off}");
    }
}

#[test]
fn the_steering_curve_suits_each_device() {
    let handle = |device, steer, seconds| {
        on_and_off(Helper::SteeringCurve, |tuning| {
            watch(&mut rolling(tuning, 8.0), CartInput::new(device, 0.0, steer), seconds)
                .pop()
                .unwrap()
                .handle
        })
    };
    let ((cubed, raw), (thumb, _)) =
        (handle(Device::Stick, 0.5, 0.1), handle(Device::Thumb, 0.5, 0.1));
    assert_in(cubed, 0.12..=0.13);
    assert_in(thumb, 0.2..=0.35);
    assert_in(raw, 0.49..=0.51);
    let (eased, instant) = handle(Device::Keys, 1.0, 0.05);
    assert!(eased < 0.5 && instant == 1.0 && handle(Device::Keys, 1.0, 0.25).0 == 1.0);
}

#[test]
fn there_is_more_lock_when_slow_and_no_turning_on_the_spot() {
    let (on, off) = on_and_off(Helper::SteeringCurve, |tuning| {
        let lock = |speed| {
            watch(&mut rolling(tuning.clone(), speed), stick(0.0, 1.0), TICK)[0].wheels[0].facing.y
        };
        lock(1.0) / lock(12.0)
    });
    assert!(on > 2.5 && off == 1.0, "{on} {off}");
    assert_eq!(
        after(&mut rolling(Tuning::STANDARD, 0.0), drifting(0.0, 1.0), 2.0).pose,
        Pose::ORIGIN
    );
}

#[test]
fn corner_speed_returns_part_of_what_a_turn_scrubs_off() {
    let (on, off) = on_and_off(Helper::CornerSpeed, |tuning| {
        after(&mut rolling(tuning, 12.0), stick(1.0, 1.0), 5.0).speed()
    });
    assert!(on > off + 0.4 && on < Tuning::STANDARD.top_speed(), "{on} {off}");
}

#[test]
fn a_drift_swings_the_tail_out_steerably() {
    let slip = |steer| {
        on_and_off(Helper::Drift, |tuning| {
            after(&mut rolling(tuning, 12.0), drifting(1.0, steer), 1.5).slip().to_degrees()
        })
    };
    assert!(slip(1.0).0 > 25.0 && slip(1.0).1 < 10.0 && slip(-1.0).0 < -25.0);
    assert_in(slip(0.8).0, 10.0..=slip(1.0).0 - 10.0);
}

#[test]
fn the_exit_boost_grows_with_the_drift_in_three_steps() {
    let boost = |seconds: f32| {
        let mut world = rolling(Tuning::STANDARD, 12.0);
        hold(&mut world, drifting(1.0, 1.0), seconds);
        watch(&mut world, stick(1.0, 0.0), TICK)[0].boost
    };
    let mut boosts: Vec<f32> = (1..40).map(|tenths| boost(tenths as f32 / 10.0)).collect();
    assert!(boosts.is_sorted());
    boosts.dedup();
    assert!(boosts.len() == 4 && boosts[0] == 0.0, "{boosts:?}");
}

#[test]
fn wiggling_the_drift_down_a_straight_gains_nothing() {
    let straight =
        after(&mut rolling(Tuning::STANDARD, 12.0), stick(1.0, 0.0), 12.0).pose.position.x;
    for swing in [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9, 1.1] {
        for held_share in [0.5, 0.7, 0.8, 0.9, 1.0] {
            let mut world = rolling(Tuning::STANDARD, 12.0);
            // Swings the course `swing` radians to each side, letting go for part of each swing.
            let mut side = 1.0;
            for _ in 0..ticks(12.0) {
                let course = crate::math::heading_of(world.carts[0].motion.velocity) * side;
                side *= if course > swing { -1.0 } else { 1.0 };
                world.step(&[CartInput {
                    drift: (course + swing) / (2.0 * swing) < held_share,
                    ..stick(1.0, side)
                }]);
            }
            assert!(
                world.carts[0].motion.pose.position.x < straight,
                "{swing} {held_share} {}",
                world.carts[0].motion.pose.position.x / straight
            );
        }
    }
}

#[test]
fn drafting_raises_top_speed_to_at_least_the_leaders() {
    for leader_speed in [12.0, 15.0] {
        let (on, off) = on_and_off(Helper::Drafting, |tuning| {
            let mut world = world_on(
                Track::endless_floor().into(),
                &[Pose::ORIGIN, Pose::new(vec2(5.5, 0.3), 0.0)],
                tuning,
            );
            world.launch(0, vec2(leader_speed, 0.0), 0.0);
            for _ in 0..ticks(3.0) {
                world.launch(1, vec2(leader_speed, 0.0), 0.0);
                world.step(&[stick(1.0, 0.0); 2]);
            }
            world.carts[0].motion.speed()
        });
        assert!(on > (leader_speed - 0.1).max(12.8) && off < 12.2, "{on} {off}");
    }
}

#[test]
fn a_cart_alongside_or_behind_gives_no_draft() {
    let mut world = world_on(
        Track::endless_floor().into(),
        &[Pose::ORIGIN, Pose::new(vec2(4.0, 2.0), 0.0), Pose::new(vec2(-6.0, 0.0), 0.0)],
        Tuning::STANDARD,
    );
    hold(&mut world, stick(1.0, 0.0), 3.0);
    assert!(world.carts[0].draft.strength == 0.0 && world.carts[2].draft.strength == 1.0);
}

#[test]
fn a_slick_wall_slows_a_cart_and_never_stops_it() {
    let (on, off) = on_and_off(Helper::SlickWalls, |tuning| {
        hold(&mut near_wall(1.0, 50.0, tuning), stick(0.0, 0.0), 0.6)
            .iter()
            .map(Motion::speed)
            .fold(f32::MAX, f32::min)
    });
    assert!(on > 4.5 && off < 0.6 * on, "{on} {off}");
    let (on, off) = on_and_off(Helper::SlickWalls, |tuning| {
        after(&mut near_wall(1.0, 90.0, tuning), stick(0.0, 0.0), 0.3).velocity.y
    });
    assert!((-3.0..-1.0).contains(&on) && off > -0.5, "a slight bounce: {on} {off}");
}

#[test]
fn leaning_on_a_wall_is_one_hit_and_costs_speed() {
    let mut world = near_wall(0.1, 3.0, Tuning::STANDARD);
    let end = after(&mut world, stick(1.0, 0.7), 5.0);
    assert_eq!(world.carts[0].wall_hits, 1);
    assert_in(end.speed(), 5.0..=9.0);
}

#[test]
fn the_wall_guide_turns_a_shallow_approach_parallel() {
    let hits = |degrees| {
        on_and_off(Helper::WallGuide, |tuning| {
            watch(&mut near_wall(1.5, degrees, tuning), stick(1.0, 0.0), 3.0)
                .pop()
                .unwrap()
                .wall_hits
        })
    };
    assert_eq!(hits(5.0), (0, 1));
    assert_eq!(hits(15.0).0, 1, "it is gentle, and no substitute for steering");
}

#[test]
fn a_close_shave_gives_a_small_boost() {
    let covered = |gap| {
        on_and_off(Helper::CloseShave, |tuning| {
            after(&mut near_wall(gap, 0.0, tuning), stick(1.0, 0.0), 6.0).pose.position.x
        })
    };
    let ((near, off), (far, _)) = (covered(0.2), covered(1.0));
    assert_in(near / off, 1.02..=1.08);
    assert_eq!(far, off);
}

#[test]
fn suspension_loads_and_unloads_each_wheel_and_load_scales_grip() {
    let (on, off) = on_and_off(Helper::Suspension, |tuning| {
        let carts =
            watch(&mut at_origin(r#""floor": "bumps""#, 10.0, tuning), stick(1.0, 0.5), 1.5);
        let front_grips =
            |cart: &Cart| [0, 1].map(|side| cart.wheels[side].sliding_friction / 130.0);
        let grips: Vec<[f32; 2]> = carts.iter().map(front_grips).collect();
        let spread = grips.iter().map(|[left, right]| (left - right).abs()).fold(0.0, f32::max);
        (spread, grips.iter().flatten().sum::<f32>() / (2 * grips.len()) as f32)
    });
    assert!(on.0 > 0.4 && (0.5..0.92).contains(&on.1), "{on:?}");
    assert_eq!(off, (0.0, 1.0));
}

#[test]
fn a_cart_levels_itself_however_it_meets_a_ramp() {
    let keys = r#""ramps": [{"from": [-2.5, 0], "to": [2.5, 0], "width": 4, "height": 2}]"#;
    for step in 0..16 {
        let forward = direction(step as f32 * std::f32::consts::TAU / 16.0);
        let pose = Pose { position: forward * -6.0 + forward.perp() * 1.8, forward };
        let carts = watch(&mut hall(keys, &[(pose, 10.0)], Tuning::STANDARD), stick(0.0, 0.0), 8.0);
        assert!(
            carts
                .iter()
                .all(|cart| cart.suspension.tilt.length() < 0.65 && cart.suspension.height < 4.0)
        );
        let end = carts.last().unwrap().suspension;
        assert!(end.tilt.length() < 0.001 && end.height.abs() < 0.001, "{step}: {end:?}");
    }
}

#[test]
fn a_ramp_launches_the_cart_and_the_air_gives_no_control() {
    let (on, off) = on_and_off(Helper::Ramps, |tuning| {
        watch(&mut at_origin(RAMP, 12.0, tuning), stick(1.0, 0.0), 2.0)
    });
    let air_time =
        |carts: &[Cart]| carts.iter().filter(|cart| cart.suspension.airborne).count() as f32 * TICK;
    assert_in(air_time(&on), 0.45..=0.9);
    assert_eq!(air_time(&off), 0.0);

    let in_flight = |input| {
        let mut world = at_origin(RAMP, 12.0, Tuning::STANDARD);
        while !world.carts[0].suspension.airborne {
            world.step(&[stick(1.0, 0.0)]);
        }
        after(&mut world, input, 0.4)
    };
    assert_eq!(in_flight(stick(1.0, 0.0)), in_flight(drifting(-1.0, 1.0)));
}

#[test]
fn low_props_pass_under_a_jump_and_a_stray_cart_does_not() {
    let moved = |kind: &str, tuning| {
        let mut world = at_origin(
            &format!(r#"{RAMP}, "props": [{{"kind": "{kind}", "at": [11.5, 0]}}]"#),
            12.0,
            tuning,
        );
        hold(&mut world, stick(1.0, 0.0), 2.0);
        world.props.iter().any(|prop| prop.motion.pose.position.x > 12.5)
    };
    assert_eq!(on_and_off(Helper::Ramps, |tuning| moved("cone", tuning)), (false, true));
    assert!(moved("cart", Tuning::STANDARD));
}

#[test]
fn landing_gives_back_the_speed_that_the_jump_cost() {
    let (on, off) = on_and_off(Helper::Landing, |tuning| {
        let carts = watch(&mut at_origin(RAMP, 12.0, tuning), stick(1.0, 0.0), 2.0);
        let take_off = carts.iter().position(|cart| cart.suspension.airborne).unwrap();
        let landed = carts[take_off..].iter().find(|cart| !cart.suspension.airborne).unwrap();
        landed.motion.speed() / carts[take_off].motion.speed()
    });
    assert!((0.98..1.02).contains(&on) && off < 0.85, "{on} {off}");
}

#[test]
fn slopes_and_magnets_pull_and_overlapping_pulls_add_up() {
    let slope = r#""slopes": [{"from": [-9, 0], "to": [30, 0], "width": 9, "pull": 2}]"#;
    let magnet = r#""magnets": [{"at": [-5, 0], "radius": 20, "pull": 5}]"#;
    let pull = |keys: &str| {
        on_and_off(Helper::LocalGravity, |tuning| {
            after(&mut at_origin(keys, 0.0, tuning), stick(0.0, 0.0), 0.1).velocity.x * 10.0
        })
    };
    for (keys, expected) in
        [(slope.to_owned(), 2.0), (magnet.to_owned(), -5.0), (format!("{slope}, {magnet}"), -3.0)]
    {
        let (on, off) = pull(&keys);
        assert!((0.95..1.0).contains(&(on / expected)) && off == 0.0, "{keys}: {on} {off}");
    }
}

#[test]
fn a_travelator_moves_the_ground_under_the_wheels() {
    let across = r#""travelators": [{"from": [0, -9], "to": [0, 19], "width": 6, "speed": 3}]"#;
    let (on, off) = on_and_off(Helper::LocalGravity, |tuning| {
        after(&mut at_origin(across, 0.0, tuning), stick(0.0, 0.0), 1.0).velocity.y
    });
    assert!((2.9..3.05).contains(&on) && off == 0.0, "{on} {off}");
    let along = r#""travelators": [{"from": [-9, 0], "to": [200, 0], "width": 6}]"#;
    assert_in(
        after(&mut at_origin(along, 12.0, Tuning::STANDARD), stick(1.0, 0.0), 3.0).speed(),
        13.0..=16.1,
    );
}

#[test]
fn a_rivals_shove_carries_and_the_cart_steers_again_within_half_a_second() {
    let rammed = |tuning| {
        let mut world =
            hall("", &[(Pose::ORIGIN, 8.0), (Pose::new(vec2(1.2, -3.0), 1.57), 12.0)], tuning);
        while !world.events.iter().any(|event| matches!(event, Event::Hit { cart: 0, .. })) {
            world.step(&[stick(0.6, 0.0); 2]);
            assert!(world.tick < 120);
        }
        world.rescue(1, Pose::new(vec2(100.0, 0.0), 0.0));
        world
    };
    let (on, off) = on_and_off(Helper::OutsideForces, |tuning| {
        let path = hold(&mut rammed(tuning), stick(0.6, 0.0), 0.5);
        path.iter().map(|motion| motion.velocity.dot(motion.pose.right()) * TICK).sum::<f32>()
    });
    assert!(on > 0.8 && on > 2.5 * off, "{on} {off}");
    for steer in [-1.0, 1.0] {
        let end = after(&mut rammed(Tuning::STANDARD), stick(0.6, steer), 0.5);
        assert!(end.yaw_rate * steer > 1.4 && end.slip().abs() < 0.26, "{end:?}");
    }
}

#[test]
fn body_language_leans_and_pitches_and_moves_nothing() {
    let end = |speed, input| {
        on_and_off(Helper::BodyLanguage, |tuning| {
            watch(&mut rolling(tuning, speed), input, 0.4).pop().unwrap()
        })
    };
    let (turning, stiff) = end(12.0, stick(1.0, 1.0));
    assert!(turning.lean.y > 0.8 && stiff.lean == Vec2::ZERO && turning.motion == stiff.motion);
    assert!(
        end(0.0, stick(1.0, 0.0)).0.lean.x > 0.4 && end(12.0, stick(-1.0, 0.0)).0.lean.x < -0.6
    );
}
