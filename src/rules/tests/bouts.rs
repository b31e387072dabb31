use crate::math::{Vec2, vec2};
use crate::sim::{CartInput, Event};
use crate::testkit::*;
use crate::track::Good;

const APART: [(Vec2, Vec2, f32); 2] =
    [(vec2(-30.0, 0.0), Vec2::Y, 0.0), (vec2(30.0, 0.0), Vec2::Y, 0.0)];

fn losses(speed: f32, victim_faces: Vec2) -> [u8; 2] {
    let mut game = duel([(vec2(-2.0, 0.0), Vec2::X, speed), (Vec2::ZERO, victim_faces, 0.0)]);
    events_of(&mut game, CartInput::default(), 0.4);
    assert_eq!(basket(&game, 0).tally.rammed_loose, basket(&game, 1).tally.spilled);
    [0, 1].map(|cart| 5 - game.rules.score(cart).unwrap())
}

#[test]
fn a_ram_costs_by_its_speed_and_by_where_it_lands() {
    assert_eq!([2.5, 7.0, 11.0].map(|speed| losses(speed, Vec2::Y)), [[0, 0], [0, 2], [0, 4]]);
    assert_eq!([Vec2::NEG_X, Vec2::X].map(|facing| losses(11.0, facing)), [[0, 0], [0, 4]]);
}

#[test]
fn a_cart_cannot_be_pinned_against_a_wall_or_robbed_twice_running() {
    let mut game = duel([(vec2(58.0, 0.0), Vec2::X, 0.0), (vec2(62.5, 0.0), Vec2::Y, 0.0)]);
    let events = events_of(&mut game, stick(1.0, 0.0), 2.4);
    assert_eq!(
        events.iter().filter(|event| matches!(event, Event::Spilled { cart: 1, .. })).count(),
        1
    );
    assert!(game.world.carts[1].is_shielded);

    let mut game = duel([(vec2(61.1, 0.0), Vec2::X, 0.0), (vec2(62.5, 0.0), Vec2::Y, 0.0)]);
    events_of(&mut game, stick(1.0, 0.0), 1.8);
    assert!(
        game.rules.score(1) == Some(5) && game.world.carts[1].is_shielded,
        "a mere shove is let through too"
    );
}

#[test]
fn a_tie_at_the_bell_goes_on_until_one_cart_is_fullest_and_in_the_end_is_a_draw() {
    let mut game = duel(APART);
    events_of(&mut game, CartInput::default(), 12.0);
    assert!(!game.has_ended());
    let mut idle = game.clone();
    events_of(&mut game, RESET, 0.1);
    assert_eq!((game.has_ended(), game.rules.placings()), (true, vec![(1, 1), (2, 0)]));
    assert_eq!((game.rules.score(0), game.bout().scrum.paid[0]), (Some(3), 2));
    events_of(&mut idle, CartInput::default(), 28.1);
    assert_eq!(
        (idle.has_ended(), idle.rules.placings(), idle.rules.sole_leader()),
        (true, vec![(1, 0), (1, 1)], None)
    );
}

#[test]
fn a_lower_place_goes_to_the_cart_that_knocked_more_loose() {
    let mut game = under_way(samples::built_in("food-court"), 4, 1);
    pack(&mut game, 0, &[Good::Oil; 9]);
    game.world.groceries.baskets[3].tally.thrown_loose = 1;
    events_of(&mut game, CartInput::default(), 0.1);
    assert_eq!(game.rules.placings(), [(1, 0), (2, 3), (3, 1), (3, 2)]);
}
