use crate::math::{Pose, Vec2, vec2};
use crate::play::Match;
use crate::rules::RulesState;
use crate::sim::{CartInput, Device, Event, TICKS_PER_SECOND};
use crate::testkit::*;

/// Two carts on a bare floor, with nothing loose, at these poses and speeds.
fn duel(keys: &str, carts: [(Vec2, Vec2, f32); 2]) -> Match {
    let track = samples::with(&format!(
        r#""width": 6, "bout": 10, "corner_radius": 1, "path": [[0, -60], [60, -60], [60, 60], [-60, 60], [-60, -60]] {keys}"#
    ));
    let mut game = under_way(track, 2, 1);
    let RulesState::Bout(bout) = &mut game.rules else { panic!("not a bout") };
    bout.stock.loose.clear();
    for (cart, (position, forward, speed)) in carts.into_iter().enumerate() {
        game.world.rescue(cart, Pose { position, forward });
        game.world.launch(cart, forward * speed, 0.0);
    }
    game
}

fn run(game: &mut Match, first: CartInput, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..(seconds * TICKS_PER_SECOND as f32) as u32 {
        game.step(&[first, CartInput::default()]);
        events.extend(&game.world.events);
    }
    events
}

fn losses(speed: f32, victim_faces: Vec2) -> [u8; 2] {
    let mut game = duel("", [(vec2(-2.0, 0.0), Vec2::X, speed), (Vec2::ZERO, victim_faces, 0.0)]);
    run(&mut game, CartInput::default(), 0.4);
    [0, 1].map(|cart| 5 - game.rules.score(cart).unwrap())
}

#[test]
fn a_ram_costs_by_its_speed_and_by_where_it_lands() {
    assert_eq!([2.5, 7.0, 11.0].map(|speed| losses(speed, Vec2::Y)), [[0, 0], [0, 2], [0, 3]]);
    assert_eq!([Vec2::NEG_X, Vec2::X].map(|facing| losses(11.0, facing)), [[0, 0], [0, 4]]);
}

#[test]
fn a_cart_cannot_be_pinned_against_a_wall_or_robbed_twice_running() {
    let mut game = duel("", [(vec2(58.0, 0.0), Vec2::X, 0.0), (vec2(62.5, 0.0), Vec2::Y, 0.0)]);
    let events = run(&mut game, CartInput::new(Device::Stick, 1.0, 0.0), 2.4);
    assert_eq!(
        events.iter().filter(|event| matches!(event, Event::Spilled { cart: 1, .. })).count(),
        1
    );
    assert!(game.world.carts[1].is_shielded);

    let mut game = duel("", [(vec2(61.1, 0.0), Vec2::X, 0.0), (vec2(62.5, 0.0), Vec2::Y, 0.0)]);
    run(&mut game, CartInput::new(Device::Stick, 1.0, 0.0), 1.8);
    assert!(
        game.rules.score(1) == Some(5) && game.world.carts[1].is_shielded,
        "a mere shove is let through too"
    );
}

#[test]
fn cargo_makes_a_cart_slower_and_its_turns_wider() {
    let after = |cargo: u8, steer: f32, seconds: f32| {
        let mut game =
            duel("", [(vec2(-50.0, 0.0), Vec2::X, 9.0), (vec2(0.0, 50.0), Vec2::X, 0.0)]);
        let RulesState::Bout(bout) = &mut game.rules else { panic!("not a bout") };
        bout.set_cargo(0, cargo, &mut game.world);
        run(&mut game, CartInput::new(Device::Stick, 1.0, steer), seconds);
        game.world.carts[0].motion
    };
    assert!(after(20, 0.0, 6.0).speed() < 0.85 * after(0, 0.0, 6.0).speed());
    assert!(after(20, 1.0, 0.5).velocity.y < 0.85 * after(0, 1.0, 0.5).velocity.y);
}

#[test]
fn the_drift_button_throws_a_bottle_at_a_rival_who_is_nearly_ahead() {
    let soda = r#", "props": [{"kind": "soda", "at": [-10, 0]}]"#;
    let mut game = duel(soda, [(vec2(-10.0, 0.0), Vec2::X, 0.0), (vec2(0.0, 3.5), Vec2::Y, 0.0)]);
    assert!(run(&mut game, CartInput::default(), 0.1).contains(&Event::Armed { cart: 0 }));
    let events = run(&mut game, CartInput { drift: true, ..CartInput::default() }, 0.9);
    assert!(
        events.contains(&Event::Threw { cart: 0 })
            && events.iter().any(|event| matches!(event, Event::Spilled { cart: 1, count: 2.. }))
    );
    assert_eq!(game.rules.score(0), Some(5));
}

#[test]
fn a_tie_at_the_bell_goes_on_until_one_cart_is_fullest_but_not_for_ever() {
    let mut game = duel("", [(vec2(-62.0, 0.0), Vec2::Y, 0.0), (vec2(62.0, 0.0), Vec2::Y, 0.0)]);
    run(&mut game, CartInput::default(), 12.0);
    assert!(!game.has_ended());
    let mut idle = game.clone();
    game.step(&[CartInput { reset: true, ..CartInput::default() }, CartInput::default()]);
    run(&mut game, CartInput::default(), 0.1);
    assert_eq!((game.has_ended(), game.rules.place(1)), (true, 1));
    run(&mut idle, CartInput::default(), 28.1);
    assert!(idle.has_ended());
}
