//! Every cart has a track, and Express rewards the slider. With `--nocapture`, these print the
//! figures in docs/measurements.md.

use crate::ai::{Bots, Difficulty};
use crate::play::{Match, MatchOptions, Runner};
use crate::sim::{CartInput, Class, Model};
use crate::testkit::*;
use crate::track::builtin;

#[test]
fn each_cart_is_the_fastest_somewhere_and_none_on_more_than_a_quarter_of_the_tracks() {
    for (index, cart) in Model::ALL.into_iter().enumerate() {
        let homes = Class::ALL.map(|class| {
            let tracks = builtin::FILES.iter().zip(expert_times(class));
            let won = tracks.filter(|(_, times)| times.iter().all(|&time| time >= times[index]));
            Vec::from_iter(won.map(|(file, _)| file.0))
        });
        println!("| {} | {} | {} |", cart.name(), homes[0].join(", "), homes[1].join(", "));
        let counts = homes.map(|tracks| tracks.len());
        assert!(counts != [0, 0] && counts.iter().all(|&count| count <= 6), "{cart:?}: {counts:?}");
    }
}

#[test]
fn an_expert_is_well_clear_of_a_hard_bot() {
    let hard = samples::all_built_in().map(|track| {
        let game = played_by_bots(track, &alone(Class::Standard, Model::Classic, Difficulty::Hard));
        game.rules.finish_time(0).unwrap()
    });
    let expert: f64 = expert_times(Class::Standard).iter().map(|times| times[0]).sum();
    target("a hard bot's time, of an expert's", (hard.sum::<f64>() / expert) as f32, 1.06..=1.12);
}

#[test]
fn in_express_never_lifting_or_drifting_costs_a_tenth_on_half_of_the_tracks() {
    let tracks = samples::all_built_in().zip(expert_times(Class::Express));
    let punishing = tracks.filter(|(track, expert)| {
        let limit = 1.1 * expert[0];
        let spec = |level| alone(Class::Express, Model::Classic, level).for_bots(track).unwrap();
        let game = |level| Match::new(spec(level)).unwrap();
        // The best of such drivers has a bot's line, and only holds the throttle down.
        let flat_out = |level| {
            let (mut skills, start) = (Runner::skills_for(&spec(level)), game(level));
            skills[0].drifts_from = f32::MAX;
            let mut bots = Bots::new(skills, &start.world, &start.rules);
            finishes_within(limit, start, move |game| {
                let input = bots.drive(0, &game.world, &game.rules);
                let is_rolling = game.world.carts[0].motion.forward_speed() > 3.0;
                if is_rolling { CartInput { throttle: i8::MAX, ..input } } else { input }
            })
        };
        let follows =
            |look| finishes_within(limit, game(Difficulty::Hard), line_follower(look, false));
        !([Difficulty::Hard, Difficulty::Expert].into_iter().any(flat_out)
            || [7.0, 10.0].into_iter().any(follows))
    });
    target("tracks on which Express punishes flat out", punishing.count() as f32, 12.0..=24.0);
}

#[test]
fn in_express_a_field_of_every_cart_gets_home_on_every_track() {
    for (index, track) in samples::all_built_in().enumerate() {
        let (cart, difficulty) =
            (Model::ALL[index % Model::ALL.len()], Difficulty::ALL[index / 2 % 4]);
        let (class, prefers_dash) = (Class::Express, index % 2 == 0);
        let options = MatchOptions { cart, difficulty, class, prefers_dash, ..laps(8, 1) };
        assert!(played_by_bots(track.clone(), &options).all_finished(), "{}", track.name);
    }
}
