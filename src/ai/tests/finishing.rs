use std::cell::Cell;
use std::sync::Arc;

use proptest::test_runner::TestRunner;

use super::SEEDS;
use crate::ai::Difficulty;
use crate::check::Inspection;
use crate::math::{Pose, vec2};
use crate::play::{Match, MatchOptions};
use crate::sim::{Handling, Model};
use crate::testkit::*;
use crate::track::Track;

/// One lap, unless the options say more.
fn race(track: Arc<Track>, options: MatchOptions) -> Match {
    played_by_bots(track, &MatchOptions { laps: options.laps.or(Some(1)), ..options })
}

fn one_bot(difficulty: Difficulty) -> MatchOptions {
    MatchOptions { carts: 1, difficulty, ..MatchOptions::default() }
}

#[test]
fn eight_bots_finish_on_generated_tracks_with_hardly_a_rescue() {
    const TRACKS: u32 = 48;
    let total_rescues = Cell::new(0);
    let difficulties = proptest::sample::select(
        &[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert][..],
    );
    let outcome = TestRunner::new(seeded(TRACKS)).run(
        &(samples::generated(), difficulties, 0..1000u64),
        |(text, difficulty, seed)| {
            let game = race(
                samples::from_text(&text),
                MatchOptions { difficulty, seed, ..MatchOptions::default() },
            );
            total_rescues.set(total_rescues.get() + game.rescues());
            proptest::prop_assert!(game.all_finished());
            Ok(())
        },
    );
    outcome.unwrap();
    assert!(total_rescues.get() * 100 <= TRACKS * 8, "{} rescues", total_rescues.get());
}

/// A sample of `benches/races/`.
#[test]
fn bots_finish_the_built_in_tracks_with_under_one_rescue_in_a_hundred_laps() {
    let mut total_rescues = 0;
    for (track, difficulty) in
        samples::all_built_in().zip(Difficulty::ALL.into_iter().cycle().skip(1))
    {
        let game =
            race(track, MatchOptions { difficulty, laps: Some(3), ..MatchOptions::default() });
        assert!(game.all_finished(), "{:?}", game.report());
        total_rescues += game.rescues();
    }
    assert!(total_rescues * 100 < 12 * 8 * 3, "{total_rescues} rescues");
}

#[test]
fn bots_finish_the_awkward_tracks() {
    let far_away =
        samples::with(r#""width": 4, "path": [[19900,19900], [19950,19900], [19930,19950]]"#);
    let narrowest = samples::with(
        r#""width": 2, "corner_radius": 0, "path": [[9,0], [30,0], [30,20], [0,20], [0,0]]"#,
    );
    let awkward = [samples::figure_of_eight(), samples::merged_hairpin(), far_away, narrowest];
    for track in awkward {
        let games = SEEDS.map(|seed| race(track.clone(), MatchOptions { seed, ..laps(8, 1) }));
        let games = Vec::from_iter(games);
        // Carts meet head on where two stretches share a floor, and one may be pushed off course.
        let rescues: u32 = games.iter().map(Match::rescues).sum();
        assert!(games.iter().all(Match::all_finished) && rescues <= 3, "{rescues} rescues");
    }
}

#[test]
fn bots_finish_in_every_setup() {
    for handling in Handling::ALL {
        let game = race(
            samples::smallest(),
            MatchOptions { handling, carts: 3, ..MatchOptions::default() },
        );
        assert!(game.all_finished() && game.rescues() == 0, "{handling:?}");
    }
}

#[test]
fn the_seed_alone_decides_the_race() {
    let hash = |seed| {
        race(samples::smallest(), MatchOptions { seed, ..MatchOptions::default() }).checksum()
    };
    assert_eq!(hash(7), hash(7));
    assert_ne!(hash(7), hash(8));
}

#[test]
fn each_difficulty_is_faster_than_the_last_whatever_the_seed() {
    let times = Difficulty::ALL.map(|difficulty| {
        Vec::from_iter(SEEDS.map(|seed| {
            race(samples::twisty(), MatchOptions { seed, ..one_bot(difficulty) })
                .rules
                .finish_time(0)
                .unwrap()
        }))
    });
    assert!(
        times.is_sorted_by(|slower, faster| slower
            .iter()
            .all(|slow| faster.iter().all(|fast| fast < slow))),
        "{times:?}"
    );
}

#[test]
fn a_bot_brakes_for_a_tight_bend_and_misses_the_walls() {
    let track = samples::with(
        r#""width": 3.5, "corner_radius": 2, "path": [[10,0], [70,0], [70,4.5], [20,4.5], [20,30], [0,30], [0,0]]"#,
    );
    let mut runner = bots_on(track, &one_bot(Difficulty::Normal));
    let (mut braked, mut slowest_in_bend) = (false, f32::MAX);
    while runner.game.race().racers[0].progress.distance() < 85.0 {
        runner.tick(&[]);
        let cart = &runner.game.world.carts[0];
        braked |= cart.throttle < -0.3 && cart.motion.pose.position.x > 55.0;
        if cart.motion.pose.position.x > 67.0 {
            slowest_in_bend = slowest_in_bend.min(cart.motion.speed());
        }
    }
    assert!(braked && slowest_in_bend < 6.0, "{slowest_in_bend}");
    assert_eq!(runner.game.world.carts[0].wall_hits, 0);
}

#[test]
fn a_bot_left_facing_any_way_in_a_narrow_aisle_gets_going_again() {
    for step in 0..16 {
        let mut runner = bots_on(samples::long_oval(2.6), &one_bot(Difficulty::Normal));
        runner
            .game
            .world
            .rescue(0, Pose::new(vec2(0.0, 0.44), step as f32 * std::f32::consts::TAU / 16.0));
        while runner.game.world.time() < 9.0 {
            runner.tick(&[]);
        }
        assert!(runner.game.race().racers[0].progress.distance() > 10.0, "heading {step}/16");
        assert_eq!(runner.game.rescues(), 1, "only the one that put it there");
    }
}

#[test]
fn a_stuck_bot_backs_out_before_it_asks_for_a_reset() {
    let mut runner = bots_on(samples::smallest(), &one_bot(Difficulty::Normal));
    let mut first_reversed = None;
    while runner.game.rescues() == 0 && runner.game.world.time() < 20.0 {
        runner.game.world.launch(0, vec2(0.0, 0.0), 0.0);
        runner.tick(&[]);
        if runner.game.world.carts[0].throttle < 0.0 {
            first_reversed.get_or_insert(runner.game.world.time());
        }
    }
    assert!(first_reversed.unwrap() < 1.5);
    assert!((6.0..10.0).contains(&runner.game.world.time()));
}

#[test]
fn bots_get_round_a_parked_cart() {
    for seed in SEEDS {
        let mut runner = bots_on(samples::smallest(), &MatchOptions { seed, ..laps(8, 1) });
        while !runner.game.has_ended() {
            runner.tick(&[(0, Default::default())]);
        }
        assert!((1..8).all(|cart| runner.game.rules.finish_time(cart).is_some()));
    }
}

#[test]
fn easy_bots_climb_the_steepest_slope_without_a_reset() {
    let track = samples::box_with(
        r#""slopes": [{"from": [0, 30], "to": [35, 30], "width": 7, "pull": 8}]"#,
    );
    for seed in SEEDS {
        let game = race(
            track.clone(),
            MatchOptions { seed, difficulty: Difficulty::Easy, ..MatchOptions::default() },
        );
        assert!(game.all_finished() && game.rescues() == 0, "{:?}", game.report());
    }
}

#[test]
fn a_bot_gives_up_a_route_that_has_failed_it() {
    let track = samples::box_with(
        r#""routes": [{"path": [[20, 0], [20, 30]], "width": 3}],
        "slopes": [{"from": [20, 26], "to": [20, 4], "width": 4, "pull": 8}],
        "zones": [{"floor": "ice", "from": [20, 26], "to": [20, 4], "width": 4}]"#,
    );
    for (seed, difficulty) in SEEDS.zip(Difficulty::ALL) {
        let game = race(track.clone(), MatchOptions { seed, difficulty, ..laps(8, 4) });
        assert!(
            game.all_finished() && game.world.carts.iter().all(|cart| cart.rescues <= 3),
            "{:?}",
            game.report()
        );
    }
}

fn furnished_race(track: &Arc<Track>, seed: u64, difficulty: Difficulty) -> Match {
    let cart = Model::ALL[(seed / 2) as usize % Model::ALL.len()];
    race(track.clone(), MatchOptions { seed, difficulty, cart, ..MatchOptions::default() })
}

#[test]
fn every_bot_finishes_where_no_run_up_is_enough_or_a_route_doubles_back() {
    let (icy_climbs, magnets_in_spills, route_doubling_back) =
        ([377, 870, 2761], [1539, 2463], [569]);
    for seed in [&icy_climbs[..], &magnets_in_spills, &route_doubling_back].concat() {
        let track = samples::from_text(&furnished::track(seed));
        for difficulty in Difficulty::ALL {
            assert!(
                furnished_race(&track, seed, difficulty).all_finished(),
                "{seed} {difficulty:?}"
            );
        }
    }
}

/// `TRACKS=2000 cargo test --release every_bot_finishes -- --nocapture` is the long run.
#[test]
fn every_bot_finishes_at_every_difficulty_on_any_furnished_track_that_passes_without_a_warning() {
    let wanted = rounds("TRACKS", 24) as usize;
    let try_seeds = |first: u64| {
        let (mut tried, mut resets, mut failures) = (0, 0, Vec::new());
        let clean = (first..).step_by(2).inspect(|_| tried += 1).filter_map(|seed| {
            let mut inspection = Inspection::of(&Ok(furnished::track(seed).into()));
            inspection.problems.is_empty().then(|| inspection.prove())?;
            Some((seed, inspection.track?)).filter(|_| inspection.problems.is_empty())
        });
        for (seed, track) in clean.take(wanted / 2) {
            for difficulty in Difficulty::ALL {
                let game = furnished_race(&track, seed, difficulty);
                resets += game.rescues();
                if !game.all_finished() {
                    failures.push((seed, difficulty, furnished::track(seed)));
                }
            }
        }
        (tried, resets, failures)
    };
    let [even, odd] = std::thread::scope(|scope| {
        [0, 1].map(|first| scope.spawn(move || try_seeds(first))).map(|job| job.join().unwrap())
    });
    println!(
        "{wanted} of {} tracks passed; {} resets in {} cart-laps",
        even.0 + odd.0,
        even.1 + odd.1,
        wanted * 32
    );
    assert_eq!([even.2, odd.2].concat(), []);
}
