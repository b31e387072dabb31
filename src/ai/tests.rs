use std::cell::Cell;
use std::sync::Arc;

use proptest::test_runner::TestRunner;

use super::*;
use crate::math::{Pose, vec2};
use crate::sim::{Handling, Race};
use crate::track::samples::{self, seeded};
use crate::track::{Track, builtin};

fn race(track: Arc<Track>, options: RaceOptions) -> Race {
    Contest::new(track, &RaceOptions { laps: options.laps.or(Some(1)), ..options }).unwrap().run()
}

fn all_finished(race: &Race) -> bool {
    race.racers.iter().all(|racer| racer.finish_time.is_some())
}

fn rescues(race: &Race) -> u32 {
    race.world.carts.iter().map(|cart| cart.rescues).sum()
}

fn alone(difficulty: Difficulty) -> RaceOptions {
    RaceOptions { carts: 1, difficulty, ..RaceOptions::default() }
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
            let race = race(
                samples::from_text(&text),
                RaceOptions { difficulty, seed, ..RaceOptions::default() },
            );
            total_rescues.set(total_rescues.get() + rescues(&race));
            proptest::prop_assert!(all_finished(&race));
            Ok(())
        },
    );
    outcome.unwrap();
    assert!(total_rescues.get() * 100 <= TRACKS * 8, "{} rescues", total_rescues.get());
}

/// A sample of `benches/races.rs`.
#[test]
fn bots_finish_the_built_in_tracks_with_under_one_rescue_in_a_hundred_laps() {
    let mut total_rescues = 0;
    for (track, difficulty) in
        builtin::all().map(Arc::new).zip(Difficulty::ALL.into_iter().cycle().skip(1))
    {
        let race = race(track, RaceOptions { difficulty, laps: Some(3), ..RaceOptions::default() });
        assert!(all_finished(&race), "{:?}", race.report());
        total_rescues += rescues(&race);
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
        let race = race(track, RaceOptions::default());
        assert!(all_finished(&race) && rescues(&race) == 0, "{:?}", race.report());
    }
}

#[test]
fn bots_finish_in_every_setup() {
    for handling in Handling::ALL {
        let race =
            race(samples::smallest(), RaceOptions { handling, carts: 3, ..RaceOptions::default() });
        assert!(all_finished(&race) && rescues(&race) == 0, "{handling:?}");
    }
}

#[test]
fn the_seed_alone_decides_the_race() {
    let hash = |seed| {
        race(samples::smallest(), RaceOptions { seed, ..RaceOptions::default() }).world.hash()
    };
    assert_eq!(hash(7), hash(7));
    assert_ne!(hash(7), hash(8));
}

#[test]
fn each_difficulty_is_faster_than_the_last() {
    let times = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert].map(
        |difficulty| race(samples::twisty(), alone(difficulty)).racers[0].finish_time.unwrap(),
    );
    assert!(times.is_sorted_by(|slower, faster| slower > faster), "{times:?}");
}

#[test]
fn a_bot_brakes_for_a_tight_bend_and_misses_the_walls() {
    let track = samples::with(
        r#""width": 3.5, "corner_radius": 2, "path": [[10,0], [70,0], [70,4.5], [20,4.5], [20,30], [0,30], [0,0]]"#,
    );
    let mut contest = Contest::new(track, &alone(Difficulty::Normal)).unwrap();
    let (mut braked, mut slowest_in_bend) = (false, f32::MAX);
    while contest.race.racers[0].progress.distance() < 85.0 {
        contest.tick(&[]);
        let cart = &contest.race.world.carts[0];
        braked |= cart.throttle < -0.3 && cart.motion.pose.position.x > 55.0;
        if cart.motion.pose.position.x > 67.0 {
            slowest_in_bend = slowest_in_bend.min(cart.motion.speed());
        }
    }
    assert!(braked && slowest_in_bend < 6.0, "{slowest_in_bend}");
    assert_eq!(contest.race.world.carts[0].wall_hits, 0);
}

#[test]
fn a_bot_left_facing_any_way_in_a_narrow_aisle_gets_going_again() {
    for step in 0..16 {
        let mut contest =
            Contest::new(samples::long_oval(2.6), &alone(Difficulty::Normal)).unwrap();
        contest
            .race
            .world
            .rescue(0, Pose::new(vec2(0.0, 0.44), step as f32 * std::f32::consts::TAU / 16.0));
        while contest.race.time() < 9.0 {
            contest.tick(&[]);
        }
        assert!(contest.race.racers[0].progress.distance() > 10.0, "heading {step}/16");
        assert_eq!(rescues(&contest.race), 1, "only the one that put it there");
    }
}

#[test]
fn a_stuck_bot_backs_out_before_it_asks_for_a_reset() {
    let mut contest = Contest::new(samples::smallest(), &alone(Difficulty::Normal)).unwrap();
    let mut first_reversed = None;
    while rescues(&contest.race) == 0 && contest.race.time() < 20.0 {
        contest.race.world.launch(0, vec2(0.0, 0.0), 0.0);
        contest.tick(&[]);
        if contest.race.world.carts[0].throttle < 0.0 {
            first_reversed.get_or_insert(contest.race.time());
        }
    }
    assert!(first_reversed.unwrap() < 1.5);
    assert!((6.0..10.0).contains(&contest.race.time()));
}

#[test]
fn a_cart_that_never_finishes_gets_no_time() {
    let mut contest =
        Contest::new(samples::smallest(), &RaceOptions { laps: Some(1), ..RaceOptions::default() })
            .unwrap();
    while !contest.race.is_over() {
        contest.tick(&[(0, Default::default())]);
    }
    let report = contest.race.report();
    assert_eq!(
        (report.carts[0].time_s, report.carts[0].finished, report.carts[0].place),
        (None, false, 8)
    );
    assert!(report.carts[1..].iter().all(|cart| cart.finished), "the rest get round a parked cart");
}
