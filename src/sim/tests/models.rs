//! Each cart's trait shows within five seconds, beside the classic cart.

use crate::math::{Pose, vec2};
use crate::sim::groceries::{Basket, Terms};
use crate::sim::{Class, Model, Motion, Tuning, World};
use crate::testkit::*;
use crate::track::Good;

fn fitted(model: Model, mut world: World) -> World {
    world.equip([model]);
    world
}

fn flat_out(model: Model) -> World {
    fitted(model, rolling(Tuning::STANDARD, model.fit(&Tuning::STANDARD).top_speed()))
}

fn on_floor(model: Model, floor: &str) -> World {
    fitted(
        model,
        hall(&format!(r#""floor": "{floor}""#), &[(Pose::ORIGIN, 11.0)], Tuning::STANDARD),
    )
}

/// A measure of `model`, as a multiple of the classic cart's.
fn ratio(model: Model, measure: impl Fn(Model) -> f32) -> f32 {
    measure(model) / measure(Model::Classic)
}

fn at_full_lock(mut world: World) -> Motion {
    after(&mut world, stick(1.0, 1.0), 1.0)
}

/// Six goods in a basket that holds six, after five seconds at full lock.
fn goods_kept(model: Model) -> usize {
    let (mut world, mut basket) = (flat_out(model), Basket::default());
    (0..6).for_each(|_| basket.put(Good::Banana));
    world.shop(|shop| shop.open(Terms { capacity: 6, tall_pile: 6, ..Terms::default() }, &basket));
    hold(&mut world, stick(1.0, 1.0), 5.0);
    world.groceries.baskets[0].goods().len()
}

#[test]
fn the_basket_and_the_scooter_leap_away_and_the_flatbed_is_slow_to_a_higher_speed() {
    let launch = |model| {
        after(&mut fitted(model, rolling(Tuning::STANDARD, 0.0)), stick(1.0, 0.0), 0.5).speed()
    };
    assert_in(ratio(Model::Basket, launch), 1.2..=1.4);
    assert_in(ratio(Model::Scooter, launch), 1.5..=2.0);
    assert_in(ratio(Model::Flatbed, launch), 0.7..=0.9);
    let cruise = |model| after(&mut flat_out(model), stick(1.0, 0.0), 5.0).speed();
    assert_in(ratio(Model::Flatbed, cruise), 1.04..=1.07);
}

#[test]
fn old_wonky_weaves_the_spinner_slides_and_the_stacker_turns_tightest() {
    let path = hold(&mut flat_out(Model::Wonky), stick(1.0, 0.0), 2.0);
    assert!(path.iter().any(|at| at.yaw_rate > 0.2) && path.iter().any(|at| at.yaw_rate < -0.2));
    assert_in(at_full_lock(flat_out(Model::Swivel)).slip().to_degrees(), 25.0..=50.0);
    let on_the_spot =
        after(&mut fitted(Model::Swivel, rolling(Tuning::STANDARD, 0.0)), stick(0.0, 1.0), 1.0);
    assert!(on_the_spot.pose.heading() > 1.0 && on_the_spot.pose.position.length() < 0.5);
    let radius =
        |model| Some(at_full_lock(flat_out(model))).map(|at| at.speed() / at.yaw_rate).unwrap();
    assert_in(ratio(Model::Stacker, radius), 0.5..=0.75);
}

#[test]
fn the_kiddie_car_grips_on_ice_and_the_barrow_rolls_through_a_spill() {
    assert_in(ratio(Model::Kiddie, |model| at_full_lock(on_floor(model, "ice")).slip()), 0.2..=0.6);
    let wading = |model| after(&mut on_floor(model, "spill"), stick(1.0, 0.0), 2.0).speed();
    assert_in(ratio(Model::Garden, wading), 1.5..=2.5);
}

#[test]
fn the_nested_row_stops_sooner_at_a_wall_and_neither_it_nor_the_tartan_drops_six_goods() {
    let gap = |model| {
        let start = Pose::new(vec2(0.0, HALL_WALL - 4.0), std::f32::consts::FRAC_PI_2);
        let mut world = fitted(model, hall("", &[(start, 0.0)], Tuning::STANDARD));
        HALL_WALL - after(&mut world, stick(0.3, 0.0), 5.0).pose.position.y
    };
    assert_in(ratio(Model::Nested, gap), 1.4..=1.6);
    assert_eq!([Model::Classic, Model::Tartan, Model::Nested].map(goods_kept), [2, 6, 6]);
}

#[test]
fn the_bellhop_is_boosted_along_a_wall_that_is_too_far_for_a_close_shave() {
    let metres = |model| {
        after(&mut fitted(model, near_wall(0.55, 0.0, Tuning::STANDARD)), stick(1.0, 0.0), 5.0)
            .pose
            .position
            .x
    };
    assert_in(ratio(Model::Bellhop, metres), 1.05..=1.2);
}

#[test]
fn express_is_two_fifths_faster_and_needs_far_more_room_to_turn() {
    let worlds = Class::ALL.map(|class| {
        let mut world = rolling(class.fit(Tuning::STANDARD), 0.0);
        let speed = after(&mut world, stick(1.0, 0.0), 8.0).speed();
        Some(at_full_lock(world)).map(|turn| (speed, turn.speed() / turn.yaw_rate)).unwrap()
    });
    assert_in(worlds[1].0 / worlds[0].0, 1.38..=1.42);
    assert_in(worlds[1].1 / worlds[0].1, 2.5..=3.0);
}

#[test]
fn every_cart_comes_off_a_wall_when_it_is_steered_away() {
    for model in Model::ALL {
        for (throttle, steer) in [(0.3, -0.7), (0.3, -1.0), (1.0, -0.7), (1.0, -1.0)] {
            let mut world = fitted(model, near_wall(0.1, 0.0, Tuning::STANDARD));
            let along = after(&mut world, stick(throttle, 0.5), 3.0).pose.position.y;
            assert!(world.carts[0].wall.touching(), "{model:?}");
            let away = along - after(&mut world, stick(throttle, steer), 1.0).pose.position.y;
            assert!(away > 1.0, "{model:?} at {throttle}, {steer}: {away} m");
        }
    }
}
