//! Bots in the arenas. `cargo bench --bench races -- bouts` does the same over many more bouts.

use super::SEEDS;
use crate::ai::Difficulty;
use crate::play::MatchOptions;
use crate::sim::TICKS_PER_SECOND;
use crate::testkit::*;
use crate::track::builtin;

#[test]
fn a_bout_has_one_winner_and_every_bot_keeps_moving_collects_and_fights() {
    for (seed, (stem, text)) in SEEDS.flat_map(|seed| builtin::ARENAS.map(|arena| (seed, arena))) {
        let options = MatchOptions { seed, ..MatchOptions::default() };
        let mut runner = bots_on(samples::from_text(text), &options);
        let mut slow_for = [0; 8];
        while !runner.game.has_ended() {
            runner.tick(&[]);
            let world = &runner.game.world;
            for (index, cart) in world.carts.iter().enumerate() {
                slow_for[index] = if cart.motion.speed() < 1.0 && runner.game.world.started() {
                    slow_for[index] + 1
                } else {
                    0
                };
                assert!(
                    slow_for[index] < 3 * TICKS_PER_SECOND && cart.rescues == 0,
                    "{stem}: {:?}",
                    cart.motion
                );
            }
        }
        let tallies = || runner.game.world.groceries.baskets.iter().map(|basket| &basket.tally);
        assert_eq!(runner.game.bout().leader(), Some(runner.game.rules.standings()[0]));
        assert!(tallies().all(|tally| tally.taken > 0), "{stem}");
        // A hot-tempered bot may spend a whole bout on the hunt.
        assert!(tallies().filter(|tally| tally.taken > 5).count() >= 7, "{stem}");
        assert!(tallies().map(|tally| tally.rammed_loose).sum::<u32>() > 8, "{stem}");
        assert!(tallies().map(|tally| tally.thrown_loose).sum::<u32>() > 10, "{stem}");
    }
}

#[test]
fn a_bot_finds_its_way_out_of_a_pen_and_round_a_wall() {
    let track = samples::with(
        r#""width": 6, "bout": 12, "corner_radius": 4, "path": [[0, -15], [20, -15], [20, 15], [-20, 15], [-20, -15]],
           "islands": [{"kind": "shelf", "polygon": [[-9, -14], [-7, -14], [-7, -9], [7, -9], [7, -14], [9, -14], [9, -7], [-9, -7]]}]"#,
    );
    for seed in SEEDS {
        let game = played_by_bots(track.clone(), &MatchOptions { seed, ..laps(1, 1) });
        assert!(game.rules.score(0) > Some(5) && game.rescues() == 0, "{:?}", game.report());
    }
}

#[test]
fn no_bot_spends_a_bout_wedged_behind_a_shelf() {
    let track = samples::with(
        r#""width": 3.6, "bout": 45, "corner_radius": 6, "path": [[17, 0], [10, 10], [-8, 11], [-18, 5], [-15, -5], [-10, -15], [10, -11]],
        "islands": [{"kind": "shelf", "from": [-13, 8], "to": [-11.5, 0], "width": 1.4}, {"kind": "shelf", "from": [-12.5, -2.5], "to": [-14.5, 4], "width": 1.4}]"#,
    );
    for (seed, difficulty) in SEEDS.flat_map(|seed| Difficulty::ALL.map(|level| (seed, level))) {
        let game = played_by_bots(
            track.clone(),
            &MatchOptions { seed, difficulty, ..MatchOptions::default() },
        );
        assert!(game.world.carts.iter().all(|cart| cart.rescues <= 2), "{:?}", game.report());
    }
}

#[test]
fn eight_carts_start_in_an_arena_whose_path_is_partly_blocked_or_narrow() {
    for keys in [
        r#""width": 6, "path": [[0, -15], [20, -15], [20, 15], [-20, 15], [-20, -15]], "corner_radius": 2,
           "islands": [{"kind": "freezer", "from": [-19, -15], "to": [19, -15], "width": 3}]"#,
        r#""width": 2.6, "path": [[0, 0], [30, 0], [30, 0.5], [0, 0.5]], "corner_radius": 0"#,
    ] {
        let track = samples::with(&format!(r#""bout": 10, {keys}"#));
        let mut runner = bots_on(track, &MatchOptions::default());
        runner.run_for(3000);
        runner.tick(&[(0, crate::sim::CartInput { reset: true, ..Default::default() })]);
        assert_eq!(runner.game.world.carts[0].rescues, 1, "and can be reset");
    }
}
