//! The expert bot's time in every cart, class and built-in track, and scripts to compare it with.

use std::sync::{Arc, LazyLock};

use super::{Inspect, played_by_bots, samples, stick};
use crate::ai::Difficulty;
use crate::math::turn_between;
use crate::play::{Match, MatchOptions};
use crate::sim::{CartInput, Class, Model};
use crate::track::Track;

pub fn alone(class: Class, cart: Model, difficulty: Difficulty) -> MatchOptions {
    MatchOptions { carts: 1, class, cart, difficulty, ..MatchOptions::default() }
}

/// For each track, the seconds for a whole race in each cart. Several tests share the work.
pub fn expert_times(class: Class) -> &'static [[f64; Model::ALL.len()]] {
    fn measure(class: Class) -> Vec<[f64; Model::ALL.len()]> {
        let time = |track: &Arc<Track>, cart| {
            let game = played_by_bots(track.clone(), &alone(class, cart, Difficulty::Expert));
            game.rules.finish_time(0).expect("an expert finishes in every cart")
        };
        samples::all_built_in().map(|track| Model::ALL.map(|cart| time(&track, cart))).collect()
    }
    static STANDARD: LazyLock<Vec<[f64; Model::ALL.len()]>> =
        LazyLock::new(|| measure(Class::Standard));
    static EXPRESS: LazyLock<Vec<[f64; Model::ALL.len()]>> =
        LazyLock::new(|| measure(Class::Express));
    if class.is_standard() { &STANDARD } else { &EXPRESS }
}

/// Never lifts, and steers at the road `look` metres on. If it `drifts`, it does so in every bend.
pub fn line_follower(look: f64, drifts: bool) -> impl FnMut(&Match) -> CartInput {
    move |game| {
        let (motion, place) = (game.world.carts[0].motion, game.race().racers[0].progress.place);
        let track = &game.world.track;
        let target = track.station(track.place_ahead(place, look)).way_through();
        let turn =
            turn_between(motion.velocity + motion.pose.forward, target - motion.pose.position);
        let input = stick(1.0, libm::cbrtf((2.5 * turn).clamp(-1.0, 1.0)));
        CartInput { drift: drifts && turn.abs() > 0.15, ..input }
    }
}

/// Whether `driver` gets one cart to the finish within `seconds`.
pub fn finishes_within(
    seconds: f64,
    mut game: Match,
    mut driver: impl FnMut(&Match) -> CartInput,
) -> bool {
    while game.world.time() < seconds && !game.has_ended() {
        game.step(&[driver(&game)]);
    }
    game.rules.finish_time(0).is_some_and(|time| time < seconds)
}
