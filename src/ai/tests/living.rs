//! Bots on tracks that move and change.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::SEEDS;
use crate::ai::Difficulty;
use crate::check::Inspection;
use crate::math::vec2;
use crate::play::{Match, MatchOptions};
use crate::rules::RulesKind;
use crate::sim::{Cart, Event, Model};
use crate::testkit::*;
use crate::track::{List, Track};

/// Plays to the end, and shows `watch` each tick.
fn watched(track: &Arc<Track>, options: MatchOptions, mut watch: impl FnMut(&Match)) -> Match {
    let mut runner = bots_on(track.clone(), &options);
    while !runner.game.has_ended() {
        runner.tick(&[]);
        watch(&runner.game);
    }
    runner.game
}

fn one_hard_bot(seed: u64, laps: u32) -> MatchOptions {
    MatchOptions { seed, difficulty: Difficulty::Hard, ..self::laps(1, laps) }
}

/// Whatever a cart did in the last tick that no cart may. `before` is the cart a tick earlier.
fn breach(index: usize, before: &Cart, game: &Match) -> Option<&'static str> {
    let (cart, track) = (&game.world.carts[index], &game.world.track);
    let (from, at, level) =
        (before.motion.pose.position, cart.motion.pose.position, cart.levels.own);
    let is_step = cart.rescues == before.rescues;
    let mut doors = track.doors.iter().zip(&game.world.fixtures.doors);
    let progress = &game.race().racers[index].progress;
    let faults = [
        (
            "in a wall",
            game.world.tick.is_multiple_of(4) && track.on(level).walls.clearance(at) < 0.0,
        ),
        (
            "through a barrier",
            !cart.is_over_barriers && track.on(level).barriers.clearance(at) < 0.0,
        ),
        (
            "through a door",
            is_step
                && doors.any(|(door, state)| {
                    door.levels.include(level)
                        && state.openness == 0.0
                        && door.is_crossed_by(from, at)
                }),
        ),
        (
            "changed level off an incline",
            is_step
                && level != before.levels.own
                && track.inclines.all.iter().all(|incline| incline.middle().overhang(at) > 1.0),
        ),
        (
            "between levels",
            progress.astray == 0.0 && !cart.levels.include(track.station(progress.place).level),
        ),
    ];
    faults.into_iter().find(|(_, happened)| *happened).map(|(what, _)| what)
}

/// Returns the resets, or what went wrong.
fn race_fairly(track: &Arc<Track>, seed: u64, difficulty: Difficulty) -> Result<u32, String> {
    let cart = Model::ALL[(seed / 2) as usize % Model::ALL.len()];
    let rules = Some(if (seed / 2).is_multiple_of(3) { RulesKind::Dash } else { RulesKind::Race });
    let (mut before, mut found) = (Vec::<Cart>::new(), None);
    let game = watched(
        track,
        MatchOptions { seed, difficulty, cart, rules, ..MatchOptions::default() },
        |game| {
            let mut breaches = before.iter().enumerate().filter_map(|(index, cart)| {
                Some((breach(index, cart, game)?, cart.motion.pose.position))
            });
            found = found.or_else(|| breaches.next());
            before.clone_from(&game.world.carts);
        },
    );
    let late = (0..8).find(|&cart| game.rules.finish_time(cart).is_none());
    match found.or(late.map(|cart| ("did not finish", game.world.carts[cart].motion.pose.position)))
    {
        Some((what, at)) => Err(format!("seed {seed}, {difficulty:?}: {what} at {at}")),
        None => Ok(game.rescues()),
    }
}

/// `TRACKS=2000 cargo test every_bot_gets_home -- --nocapture` is the long run.
#[test]
fn every_bot_gets_home_by_fair_means_on_any_living_track_that_passes_without_a_warning() {
    let wanted = rounds("TRACKS", 16) as usize;
    let try_seeds = |first: u64| {
        let (mut counts, mut failures) = (BTreeMap::<&str, u32>::new(), Vec::new());
        let clean = (first..).step_by(2).filter_map(|seed| {
            let mut inspection = Inspection::of(&Ok(living::track(seed).into()));
            inspection.problems.is_empty().then(|| inspection.prove())?;
            Some((seed, inspection.track?)).filter(|_| inspection.problems.is_empty())
        });
        for (seed, track) in clean.take(wanted / 2) {
            let lists = List::ALL.map(|list| (list.name(), track.file.count(list) > 0));
            let jumps = track.storeys.iter().any(|storey| !storey.jumps.is_empty());
            let others = [
                ("levels", track.storeys.len() > 1),
                ("open", !track.course.is_loop()),
                ("jumps", jumps),
                ("by lap", track.changes_by_lap()),
            ];
            lists
                .into_iter()
                .chain(others)
                .for_each(|(name, has)| *counts.entry(name).or_default() += u32::from(has));
            counts.insert("tried", seed as u32 / 2 + 1);
            match race_fairly(&track, seed, Difficulty::ALL[(seed / 2 % 4) as usize]) {
                Ok(resets) => *counts.entry("resets").or_default() += resets,
                Err(failure) => failures.push(format!("{failure}\n{}", living::track(seed))),
            }
        }
        println!("{counts:?}");
        failures
    };
    let failures = std::thread::scope(|scope| {
        [0, 1].map(|first| scope.spawn(move || try_seeds(first))).map(|job| job.join().unwrap())
    });
    assert!(failures.concat().is_empty(), "{}", failures.concat().join("\n"));
}

#[test]
fn a_door_on_an_incline_and_an_incline_in_a_sharp_bend_let_no_cart_through() {
    for (seed, difficulty) in [(2356, Difficulty::Hard), (1799, Difficulty::Expert)] {
        race_fairly(&samples::from_text(&living::track(seed)), seed, difficulty).unwrap();
    }
    let barred = Inspection::of(&Ok(living::track(5189).into()));
    assert!(barred.raceable().is_none(), "its door is shut on lap 2");
}

#[test]
fn every_bot_gets_home_on_the_examples_either_way_round() {
    for (seed, text) in [(0, living::LIVING), (2, living::SPRINT)] {
        let track = samples::from_text(text);
        let mirrored = Arc::new(Track::build(&track.file.mirrored()).unwrap());
        assert!(race_fairly(&track, seed, Difficulty::Expert).unwrap() <= 2);
        assert!(race_fairly(&mirrored, seed, Difficulty::Normal).unwrap() <= 2);
    }
}

#[test]
fn a_bot_reaches_a_timed_door_as_it_opens_and_never_hits_it() {
    for start in 0..6 {
        let door = format!(
            r#""doors": [{{"opens": "timer", "from": [40,-3], "to": [40,3], "open_for": 2, "shut_for": 4, "start": {start}}}]"#
        );
        let mut speed_through = 0.0;
        let game = watched(&samples::living_box(&door), one_hard_bot(1, 1), |game| {
            let motion = game.world.carts[0].motion;
            if motion.pose.position.distance(vec2(40.0, 0.0)) < 2.5 && motion.pose.position.x < 40.0
            {
                speed_through = motion.speed();
            }
        });
        assert_eq!((game.world.carts[0].wall_hits, game.rescues()), (0, 0), "start {start}");
        assert!(speed_through > 3.0, "start {start}: {speed_through} m/s");
    }
}

#[test]
fn a_bot_takes_whichever_way_is_open_on_each_lap() {
    let track = samples::living_box(
        r#""routes": [{"path": [[25,0], [25,30]], "width": 4}], "doors": [
        {"opens": "lap", "laps": [2], "from": [23,15], "to": [27,15]}, {"opens": "lap", "laps": [1, 3], "from": [57,15], "to": [63,15]}]"#,
    );
    let mut by_route = [false; 3];
    let game = watched(&track, one_hard_bot(1, 3), |game| {
        let at = game.world.carts[0].motion.pose.position;
        by_route[game.rules.splits(0).len().min(2)] |= at.distance(vec2(25.0, 15.0)) < 3.0;
    });
    assert_eq!((by_route, game.rescues()), ([false, true, false], 0));
}

#[test]
fn bots_seldom_touch_a_crossing_car_and_never_fall_into_a_pit_on_their_line() {
    let (mut hits, mut falls) = (0, 0);
    for start in 0..12 {
        let track = samples::living_box(&format!(
            r#""pits": [{{"at": [20,30], "radius": 1.5}}, {{"at": [57,4], "radius": 1.2}}],
            "movers": [{{"kind": "car", "start": {}, "path": [[35,-6], [35,6]]}}]"#,
            start as f32 * 0.7
        ));
        watched(&track, one_hard_bot(start, 1), |game| {
            hits += game
                .world
                .events
                .iter()
                .filter(|event| matches!(event, Event::Hit { is_wall: false, .. }))
                .count();
            falls += game
                .world
                .events
                .iter()
                .filter(|event| matches!(event, Event::Fell { .. }))
                .count();
        });
    }
    assert!(hits <= 1 && falls == 0, "{hits} hits, {falls} falls");
}

#[test]
fn a_bot_cuts_across_the_inside_of_an_area_unless_its_floor_is_slow() {
    let area = r#""areas": [{"polygon": [[25,0], [60,0], [60,30], [25,30]]}]"#;
    let farthest = |keys: &str| {
        let mut farthest = 0.0_f32;
        let game = watched(&samples::box_with(keys), one_hard_bot(1, 1), |game| {
            farthest = farthest.max(game.world.carts[0].motion.pose.position.x)
        });
        assert_eq!(game.rescues(), 0);
        farthest
    };
    assert_in(farthest(area), 25.0..=40.0);
    let mud = r#""zones": [{"floor": "spill", "polygon": [[22,4], [56,4], [56,26], [22,26]]}], "slopes": [{"from": [38,26], "to": [38,4], "width": 34, "pull": 6}]"#;
    assert_in(farthest(&format!("{area}, {mud}")), 55.0..=63.0);
}

#[test]
fn a_bot_takes_the_tenth_route_as_readily_as_the_first() {
    let detours = (0..9).map(|index| {
        format!(
            r#"{{"width": 3, "path": [[{0},0], [{1},-25], [{2},0]]}}"#,
            10 + 16 * index,
            16 + 16 * index,
            22 + 16 * index
        )
    });
    let routes =
        Vec::from_iter(detours.chain([r#"{"path": [[160,0], [160,40]]}"#.to_owned()])).join(", ");
    let track = samples::with(&format!(
        r#""width": 6, "corner_radius": 10, "path": [[0,0], [260,0], [260,40], [-40,40], [-40,0]], "routes": [{routes}]"#
    ));
    for seed in SEEDS.take(2) {
        let mut farthest = 0.0_f32;
        watched(&track, one_hard_bot(seed, 1), |game| {
            farthest = farthest.max(game.world.carts[0].motion.pose.position.x)
        });
        assert_in(farthest, 155.0..=170.0);
    }
}

#[test]
fn bots_play_an_arena_with_a_pit_a_door_and_a_forklift_and_seldom_fall() {
    let track = samples::living_box(
        r#""bout": 30, "pits": [{"at": [30,15], "radius": 3}], "movers": [{"kind": "forklift", "path": [[-20,8], [50,8]]}],
        "islands": [{"kind": "shelf", "from": [0,-3], "to": [0,12], "width": 1}, {"kind": "barrier", "from": [0,18], "to": [0,28], "width": 1}],
        "doors": [{"opens": "timer", "from": [0,12], "to": [0,18]}]"#,
    );
    let mut falls = 0;
    let game = watched(&track, MatchOptions::default(), |game| {
        falls +=
            game.world.events.iter().filter(|event| matches!(event, Event::Fell { .. })).count()
    });
    assert!(falls <= 4 && game.rescues() <= 5, "{falls} falls, {} resets", game.rescues());
    assert!(
        game.world
            .carts
            .iter()
            .all(|cart| cart.fall.is_none_or(|seconds| seconds < Cart::FALL_SECONDS))
    );
}

#[test]
fn a_bot_does_not_slow_for_a_door_until_it_has_cleared_the_jump_before_it() {
    for start in 0..6 {
        let track = samples::living_box(&format!(
            r#""ramps": [{{"from": [27,0], "to": [30,0], "width": 4}}], "pits": [{{"from": [30,0], "to": [34,0], "width": 7}}],
            "doors": [{{"opens": "timer", "from": [46,-3], "to": [46,3], "start": {start}}}]"#
        ));
        assert_eq!(watched(&track, one_hard_bot(1, 1), |_| {}).rescues(), 0, "start {start}");
    }
}

#[test]
fn a_bot_drives_round_a_door_that_is_shut_across_half_of_the_road() {
    let time = |doors: &str| {
        let keys = format!(
            r#""width": 12, "path": [[0,0], [80,0], [80,40], [-30,40], [-30,0]], "corner_radius": 9, "doors": [{doors}]"#
        );
        let track = samples::from_text(&samples::living_text(&keys));
        watched(&track, one_hard_bot(1, 1), |_| {}).rules.finish_time(0).unwrap()
    };
    for side in [-1, 1] {
        let door = format!(
            r#"{{"opens": "lap", "laps": [2], "from": [37,{}], "to": [37,{}]}}"#,
            6 * side,
            -side
        );
        assert!(time(&door) < time("") + 1.0);
    }
}

#[test]
fn a_bot_on_pole_takes_a_route_that_forks_just_past_the_line() {
    let track = samples::from_text(&samples::living_text(
        r#""width": 6, "open": true, "corner_radius": 7, "path": [[0,0], [100,0], [100,40], [60,40], [60,80], [100,80], [100,120], [-20,120]],
        "routes": [{"path": [[6,0], [16,8], [52,38], [60,50]], "width": 5}]"#,
    ));
    assert!(watched(&track, one_hard_bot(1, 1), |_| {}).rules.finish_time(0).unwrap() < 30.0);
}
