//! Two carts with goods, on a bare floor 126 m across. The test drives the first.

use super::{samples, ticks, under_way};
use crate::math::{Pose, Vec2};
use crate::play::Match;
use crate::sim::groceries::Basket;
use crate::sim::{CartInput, Event};
use crate::track::Good;

/// A bout with nothing loose and no shelf in reach. Each cart has a place, a heading and a speed.
pub fn duel(carts: [(Vec2, Vec2, f32); 2]) -> Match {
    let track = samples::with(
        r#""width": 6, "bout": 10, "corner_radius": 1, "shelves": [{"at": [62, 62]}],
        "path": [[0, -60], [60, -60], [60, 60], [-60, 60], [-60, -60]]"#,
    );
    let mut game = under_way(track, 2, 1);
    game.world.groceries.loose.clear();
    for (cart, (position, forward, speed)) in carts.into_iter().enumerate() {
        game.world.rescue(cart, Pose { position, forward });
        game.world.launch(cart, forward * speed, 0.0);
    }
    game
}

/// Gives a cart these goods and no others, from the bottom up.
pub fn pack(game: &mut Match, cart: usize, goods: &[Good]) {
    game.world.groceries.baskets[cart] = Basket::default();
    goods.iter().for_each(|&good| game.world.groceries.baskets[cart].put(good));
    game.world.shop(|_| {});
}

pub fn basket(game: &Match, cart: usize) -> &Basket {
    &game.world.groceries.baskets[cart]
}

/// Gives the first cart `input` for a while, and the others none. A request lasts one tick, as a
/// press does. Returns all that happened.
pub fn events_of(game: &mut Match, input: CartInput, seconds: f32) -> Vec<Event> {
    let (mut inputs, mut events) = (vec![CartInput::default(); game.world.carts.len()], Vec::new());
    inputs[0] = input;
    for _ in 0..ticks(seconds) {
        game.step(&inputs);
        events.extend(&game.world.events);
        (inputs[0].reset, inputs[0].use_good) = (false, false);
    }
    events
}
