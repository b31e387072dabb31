//! A race ends, whoever stops driving.

use crate::play::{Match, Runner, Source};
use crate::sim::{CartInput, Model};
use crate::testkit::*;

/// Two bots and `people`, of whom each stops for good at its distance. Returns the match at its end.
fn race_until(stops: &[f64], count: u32) -> Match {
    let people = vec![Model::Classic; stops.len()];
    let spec =
        laps(2 + stops.len(), count).for_players(&samples::long_oval(12.0), &people, Source::Local);
    let mut runner = Runner::new(spec.unwrap()).unwrap();
    while !runner.game.has_ended() {
        let game = &runner.game;
        let has_finisher =
            (0..game.world.carts.len()).any(|cart| game.rules.finish_time(cart).is_some());
        assert_eq!(game.rules.seconds_left(&game.world).is_some(), has_finisher);
        let stopped = (2..).zip(stops).filter(|&(cart, &stop)| game.race().distance(cart) > stop);
        runner.tick(&Vec::from_iter(stopped.map(|(cart, _)| (cart, CartInput::default()))));
    }
    runner.game
}

fn wait_after(cart: usize, game: &Match) -> f32 {
    (game.world.time() - game.rules.finish_time(cart).unwrap()) as f32
}

#[test]
fn friends_get_half_a_minute_and_are_then_placed_by_distance_with_no_time() {
    let mut game = race_until(&[40.0, f64::MAX, 90.0], 1);
    assert_in(wait_after(3, &game), 30.0..=30.01);
    let report = |game: &Match| {
        [2, 4].map(|cart| (game.rules.place(cart), game.report().carts[cart].time_s))
    };
    assert_eq!(report(&game), [(5, None), (4, None)]);

    let mut driver = late(2, on_keys);
    for _ in 0..ticks(60.0) {
        let mut inputs = [CartInput::default(); 5];
        inputs[2] = driver(&game);
        game.step(&inputs);
    }
    assert!(game.race().racers[2].progress.distance() > game.world.track.course.length());
    assert_eq!(report(&game), [(5, None), (4, None)], "driving on changes nothing");
}

#[test]
fn a_lone_player_behind_bots_gets_a_minute_or_the_winners_time_again() {
    for count in [1, 3] {
        let game = race_until(&[40.0], count);
        let winner = game.rules.standings()[0];
        let allowed = game.rules.finish_time(winner).unwrap().max(60.0) as f32;
        assert_in(wait_after(winner, &game), allowed..=allowed + 0.01);
        assert_eq!((game.rules.place(2), game.rules.finish_time(2)), (3, None));
    }
}

#[test]
fn a_time_trial_has_no_limit() {
    let mut game = under_way(samples::smallest(), 1, 1);
    step_for(&mut game, &[CartInput::default()], 200.0);
    assert_eq!((game.rules.done_since(0), game.rules.seconds_left(&game.world)), (None, None));
}
