use crate::ai::Difficulty;
use crate::math::{Pose, Vec2, vec2};
use crate::play::{Match, MatchOptions};
use crate::sim::{CartInput, Class, Model};
use crate::testkit::*;
use crate::track::{Good, builtin};

const TILL: Vec2 = vec2(0.0, 10.0);
const EGGS: Vec2 = vec2(-10.0, 0.0);
const OIL: Vec2 = vec2(10.0, 0.0);

/// Its list is three of each of its two goods. The pizza cannot be reached.
fn small_shop() -> Match {
    let track = samples::with(
        r#""width": 6, "list": 6, "corner_radius": 1, "path": [[0, -20], [20, -20], [20, 20], [-20, 20], [-20, -20]],
        "shelves": [{"at": [-10, 0], "good": "eggs"}, {"at": [10, 0], "good": "oil"}, {"at": [90, 0], "good": "pizza"}],
        "tills": [{"at": [0, 10]}]"#,
    );
    under_way(track, 2, 1)
}

fn visit(game: &mut Match, cart: usize, place: Vec2, seconds: f32) {
    game.world.rescue(cart, Pose::new(place, 0.0));
    events_of(game, CartInput::default(), seconds);
}

#[test]
fn a_till_lets_a_cart_through_only_with_its_whole_list() {
    let mut game = small_shop();
    for (trip, place) in [EGGS, OIL].repeat(3).into_iter().enumerate() {
        visit(&mut game, 0, TILL, 5.0);
        assert_eq!((game.rules.finish_time(0), game.rules.score(0)), (None, Some(trip as u8)));
        visit(&mut game, 0, place, 0.1);
    }
    visit(&mut game, 0, TILL, 0.1);
    // One more than the list is the spare that came with a good.
    assert!(
        game.rules.finish_time(0).is_some()
            && basket(&game, 0).tally.banked() == 7
            && !game.has_ended()
    );
    events_of(&mut game, CartInput::default(), 61.0);
    assert!(
        game.has_ended() && game.rules.finish_time(1).is_none(),
        "an idle friend runs out of time"
    );
}

#[test]
fn stock_is_scarce_and_a_good_on_the_list_cannot_be_used_but_can_be_spilt() {
    let mut game = small_shop();
    visit(&mut game, 0, OIL, 0.1);
    visit(&mut game, 0, Vec2::ZERO, 0.1);
    visit(&mut game, 1, OIL, 0.1);
    events_of(&mut game, USE, 0.1);
    assert_eq!([0, 1].map(|cart| game.rules.score(cart)), [Some(1), Some(0)]);
    events_of(&mut game, RESET, 0.1);
    assert_eq!((game.rules.score(0), game.world.groceries.loose[0].good), (Some(0), Good::Oil));
}

#[test]
fn every_bot_gets_through_every_shop() {
    for (seed, (stem, text)) in (1..).zip(builtin::SHOPS) {
        let game = played_by_bots(
            samples::from_text(text),
            &MatchOptions { seed, ..MatchOptions::default() },
        );
        assert!(game.all_finished(), "{stem}: {:?}", game.report());
    }
}

#[test]
fn a_laden_bot_in_any_cart_does_not_circle_a_till_that_is_beside_it() {
    for (cart, gap) in Model::ALL.into_iter().flat_map(|cart| [2.5, 4.0].map(|gap| (cart, gap))) {
        let mut runner =
            bots_on(small_shop().world.track.clone(), &MatchOptions { cart, ..laps(1, 1) });
        pack(&mut runner.game, 0, &[Good::Watermelon; 5]);
        runner.game.world.rescue(0, Pose::new(TILL - Vec2::Y * gap, 0.0));
        runner.run_for(ticks(18.0) as usize);
        assert!(runner.game.all_finished(), "{cart:?}, {gap} m away");
    }
}

/// With these seeds, a shelf comes too soon after a turn for this cart, on every trip round its island.
#[test]
fn a_lone_bot_in_the_widest_turning_cart_does_its_shopping_in_two_minutes() {
    for (stem, seeds) in [("superstore", [3, 21, 69, 72]), ("farmers-market", [7, 10, 13, 19])] {
        let track = samples::built_in(stem);
        for seed in seeds {
            let difficulty = Difficulty::ALL[seed as usize / 3 % 4];
            let options =
                MatchOptions { seed, ..alone(Class::Standard, Model::Nested, difficulty) };
            let mut runner = bots_on(track.clone(), &options);
            runner.run_for(ticks(120.0) as usize);
            assert!(runner.game.all_finished(), "{stem}, seed {seed}");
        }
    }
}

/// With these seeds, a bot that is late for a shelf finds a danger beside it.
#[test]
fn a_bot_that_backs_up_for_a_shelf_does_not_rock_to_and_fro_until_it_is_reset() {
    let track = samples::built_in("cash-and-carry");
    for seed in [8, 17, 23] {
        let game = played_by_bots(track.clone(), &MatchOptions { seed, ..MatchOptions::default() });
        assert_eq!((game.all_finished(), game.rescues()), (true, 0), "seed {seed}");
    }
}
