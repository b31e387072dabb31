//! What each good does, and what carrying them does.

use crate::math::{Pose, Vec2, vec2};
use crate::play::Match;
use crate::sim::groceries::{Action, MessKind};
use crate::sim::{CartInput, Event};
use crate::testkit::*;
use crate::track::Good::{self, *};

const IDLE: CartInput = CartInput { use_good: false, ..USE };
const FAR: Vec2 = vec2(0.0, 50.0);

/// The first cart holds `good` at the origin. A rival with five stands at `rival`, facing `facing`.
fn armed(good: Good, rival: Vec2, facing: Vec2) -> Match {
    let mut game = duel([(Vec2::ZERO, Vec2::X, 0.0), (rival, facing, 0.0)]);
    pack(&mut game, 0, &[good]);
    game
}

fn next_use(game: &Match) -> Action {
    game.world.next_use(0).unwrap().1
}

fn is_struck(events: &[Event], cart: usize) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Struck { cart: struck, .. } if *struck == cart))
}

#[test]
fn goods_make_a_cart_slower_and_its_turns_wider() {
    let after = |melons: usize, steer: f32, seconds: f32| {
        let mut game = duel([(vec2(-50.0, 0.0), Vec2::X, 9.0), (FAR, Vec2::X, 0.0)]);
        pack(&mut game, 0, &vec![Watermelon; melons]);
        events_of(&mut game, stick(1.0, steer), seconds);
        game.world.carts[0].motion
    };
    assert!(after(9, 0.0, 6.0).speed() < 0.87 * after(0, 0.0, 6.0).speed());
    assert!(after(9, 1.0, 0.5).velocity.y < 0.87 * after(0, 1.0, 0.5).velocity.y);
}

#[test]
fn a_tall_pile_teeters_before_it_topples_and_easing_off_keeps_it() {
    let bend = |count: usize, throttle: f32, speed: f32| {
        let mut game = duel([(Vec2::ZERO, Vec2::X, speed), (FAR, Vec2::X, 0.0)]);
        pack(&mut game, 0, &vec![ToiletRoll; count]);
        let mut warned = 0;
        for _ in 0..ticks(2.0) {
            game.step(&[CartInput { drift: throttle == 1.0, ..stick(throttle, 1.0) }, IDLE]);
            if basket(&game, 0).tally.spilled > 0 {
                return Some(warned);
            }
            warned += u32::from(basket(&game, 0).sway.teeter > 0.0);
        }
        None
    };
    assert!(bend(24, 1.0, 13.0) > Some(ticks(0.4)));
    assert_eq!([bend(24, 0.3, 6.0), bend(4, 1.0, 13.0)], [None, None]);
}

#[test]
fn a_throw_goes_at_a_rival_who_is_nearly_ahead_and_its_spill_can_be_scooped_up() {
    for (good, spilt) in [(Watermelon, 3), (Pizza, 2), (Soda, 2), (Eggs, 2)] {
        let mut game = armed(good, vec2(9.0, 3.0), Vec2::Y);
        assert_eq!(next_use(&game), Action::Throw(Some(1)));
        assert!(is_struck(&events_of(&mut game, USE, 1.5), 1), "{good:?}");
        assert_eq!(
            [basket(&game, 0).tally.thrown_loose, basket(&game, 1).tally.spilled],
            [spilt; 2]
        );
        let lying = game.world.groceries.loose[0].position;
        game.world.rescue(0, crate::math::Pose::new(lying, 0.0));
        events_of(&mut game, IDLE, 0.1);
        assert!(basket(&game, 0).tally.taken > 0);
    }
}

#[test]
fn a_hit_takes_the_handle_for_under_a_second_leaves_the_heading_and_protects_from_the_next() {
    let mut game = armed(Pizza, vec2(6.0, 0.0), Vec2::X);
    pack(&mut game, 0, &[Pizza, Pizza]);
    events_of(&mut game, USE, 0.4);
    assert!(game.world.carts[1].spin_out.is_some());
    assert!(!is_struck(&events_of(&mut game, USE, 0.8), 1));
    let victim = &game.world.carts[1];
    assert!(victim.spin_out.is_none() && victim.motion.pose.forward.x > 0.9);
}

#[test]
fn a_throw_can_be_dodged() {
    let mut game = armed(Watermelon, vec2(12.0, 0.0), Vec2::Y);
    events_of(&mut game, USE, 0.25);
    step_for(&mut game, &[IDLE, stick(1.0, 0.0)], 1.5);
    assert_eq!(basket(&game, 1).tally.spilled, 0);
}

#[test]
fn a_melon_and_a_pizza_bounce_back_off_a_wall_and_eggs_break_on_it() {
    for (good, bounces) in [(Watermelon, true), (Pizza, true), (Eggs, false)] {
        let mut game = duel([(vec2(56.0, 0.0), vec2(0.8, 0.6), 0.0), (FAR, Vec2::X, 0.0)]);
        pack(&mut game, 0, &[good]);
        events_of(&mut game, USE, 1.0);
        let groceries = &game.world.groceries;
        assert_eq!(
            groceries.missiles.first().map(|missile| missile.velocity.x < 0.0),
            bounces.then_some(true)
        );
        assert_eq!(groceries.messes.iter().any(|mess| mess.kind == MessKind::Egg), !bounces);
    }
}

/// The rival rolls over whatever the first cart has dropped, steering by `steer`.
fn following(good: Good, steer: f32) -> (Match, bool) {
    let mut game = armed(good, vec2(-9.0, 0.3), Vec2::X);
    step_for(&mut game, &[USE, IDLE], 0.01);
    game.world.rescue(0, crate::math::Pose::new(FAR, 0.0));
    game.world.launch(1, Vec2::X * 10.0, 0.0);
    let mut has_spun = false;
    for tick in 0..ticks(1.05) {
        game.step(&[IDLE, stick(1.0, if tick > ticks(0.65) { steer } else { 0.0 })]);
        has_spun |= game.world.carts[1].spin_out.is_some();
    }
    (game, has_spun)
}

#[test]
fn a_peel_spins_one_cart_and_oil_takes_its_grip_and_is_smeared() {
    let (game, has_spun) = following(Banana, 0.0);
    assert!(has_spun && game.world.groceries.messes.is_empty());
    let [(oiled, _), (clean, _)] = [Oil, Baguette].map(|good| following(good, 1.0));
    assert!(oiled.world.carts[1].motion.velocity.y < 0.6 * clean.world.carts[1].motion.velocity.y);
    assert!(oiled.world.groceries.messes.iter().any(|mess| mess.kind == MessKind::Smear));
}

#[test]
fn nobody_can_aim_at_a_cart_in_flour() {
    let mut game = armed(Pizza, vec2(9.0, 0.0), Vec2::X);
    pack(&mut game, 1, &[Flour]);
    step_for(&mut game, &[IDLE, USE], 0.5);
    assert_eq!(next_use(&game), Action::Throw(None));
    step_for(&mut game, &[IDLE, IDLE], 5.0);
    assert_eq!(next_use(&game), Action::Throw(Some(1)));
}

#[test]
fn a_soda_with_nobody_ahead_is_a_rocket_that_driving_makes_longer() {
    let [flat, shaken] = [0.1, 5.0].map(|seconds| {
        let mut game = armed(Soda, FAR, Vec2::X);
        events_of(&mut game, stick(1.0, 0.0), seconds);
        events_of(&mut game, USE, 0.01);
        game.world.carts[0].boost
    });
    assert!(flat > 0.4 && shaken > 2.0 * flat, "{flat}, {shaken}");
}

#[test]
fn a_toilet_roll_tows_its_holder_to_a_rival_or_else_stops_one_hit() {
    let mut game = armed(ToiletRoll, vec2(10.0, 0.0), Vec2::X);
    events_of(&mut game, USE, 0.6);
    let [holder, catch] = [0, 1].map(|cart| game.world.carts[cart].motion.velocity.x);
    assert!(holder > 2.0 && catch < 0.0, "{holder}, {catch}");

    let mut game = armed(Pizza, vec2(8.0, 0.0), Vec2::X);
    pack(&mut game, 1, &[Oil, ToiletRoll]);
    step_for(&mut game, &[IDLE, USE], 0.01);
    assert!(events_of(&mut game, USE, 1.0).contains(&Event::Blocked { cart: 1 }));
    assert!(basket(&game, 1).goods() == [Oil] && basket(&game, 1).gear.is_none());
}

#[test]
fn a_baguette_knocks_cargo_out_sideways() {
    let mut game = armed(Baguette, vec2(2.6, 0.5), Vec2::X);
    assert!(is_struck(&events_of(&mut game, USE, 0.3), 1));
    let loose = &game.world.groceries.loose;
    assert!(loose.len() == 3 && loose.iter().all(|good| good.velocity.y > 0.0));
}

#[test]
fn eggs_break_at_a_knock() {
    let left_after = |speed: f32| {
        let mut game = duel([(vec2(61.0, 0.0), Vec2::X, speed), (FAR, Vec2::X, 0.0)]);
        pack(&mut game, 0, &[Eggs, Oil]);
        events_of(&mut game, IDLE, 1.0);
        basket(&game, 0).goods().to_vec()
    };
    assert_eq!([left_after(2.5), left_after(9.0)], [vec![Eggs, Oil], vec![Oil]]);
}

#[test]
fn a_shut_door_hides_a_rival_and_stops_spilt_goods() {
    let track = samples::living_box(
        r#""bout": 30, "shelves": [{"at": [60, 32]}], "doors": [{"opens": "lap", "laps": [2], "from": [20,5], "to": [20,25]}]"#,
    );
    let mut game = under_way(track, 2, 1);
    step_for(&mut game, &[IDLE, IDLE], 1.0);
    game.world.groceries.loose.clear();
    game.world.rescue(0, Pose::new(vec2(19.0, 15.0), 0.0));
    game.world.rescue(1, Pose::new(vec2(26.0, 15.0), 0.0));
    pack(&mut game, 0, &[Pizza]);
    step_for(&mut game, &[IDLE, IDLE], 3.0);
    assert_eq!(next_use(&game), Action::Throw(None));
    game.world.shop(|shop| shop.spill(0, 1, Vec2::X));
    for _ in 0..ticks(0.4) {
        game.step(&[IDLE, IDLE]);
        assert!(
            game.world
                .groceries
                .loose
                .iter()
                .all(|loose| loose.good != Pizza || loose.position.x < 20.0)
        );
    }
}
