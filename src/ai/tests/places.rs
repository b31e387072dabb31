//! The built-in tracks are varied, and their second ways are worth a risk.

use std::sync::Arc;

use super::SEEDS;
use crate::ai::rivals::Temperament;
use crate::ai::{Difficulty, Skill};
use crate::play::Runner;
use crate::sim::Event;
use crate::testkit::*;
use crate::track::Track;

/// Bots that take every route if `daring` is high, and none if it is low.
fn field(track: &Arc<Track>, carts: usize, level: Difficulty, daring: f32, seed: u64) -> Runner {
    let game = under_way(track.clone(), carts, track.laps);
    let mut random = fastrand::Rng::with_seed(seed);
    let skill = |_| Skill {
        temperament: Temperament { daring, ..Temperament::EVEN },
        ..Skill::draw(level, None, game.spec.rules, &mut random)
    };
    let skills = (0..carts).map(skill).collect();
    Runner::with_skills(game, skills)
}

/// A lone expert's best lap, as a mean over the seeds.
fn expert_lap(track: &Arc<Track>, daring: f32) -> f64 {
    let best = |seed| {
        let mut runner = field(track, 1, Difficulty::Expert, daring, seed);
        runner.run();
        runner.game.rules.best_lap(0).unwrap()
    };
    SEEDS.map(best).sum::<f64>() / SEEDS.count() as f64
}

/// The share of trips along a route on which one of eight hard bots hits a wall or a mover, falls,
/// or is brought down to a jog.
fn risk(track: &Arc<Track>) -> f32 {
    let (mut runner, mut trips) = (field(track, 8, Difficulty::Hard, 9.0, 1), Vec::new());
    let mut under_way = [None; 8];
    while !runner.run_for(1) {
        let world = &runner.game.world;
        for (index, racer) in runner.game.race().racers.iter().enumerate() {
            let is_mishap = |event: &Event| match *event {
                Event::Hit { cart, is_wall: true, .. }
                | Event::Fell { cart }
                | Event::Dived { cart, .. } => cart == index,
                _ => false,
            };
            let in_trouble =
                world.events.iter().any(is_mishap) || world.carts[index].motion.speed() < 5.0;
            match racer.progress.place.route {
                Some(_) => *under_way[index].get_or_insert(false) |= in_trouble,
                None => trips.extend(under_way[index].take()),
            }
        }
    }
    trips.iter().filter(|&&went_wrong| went_wrong).count() as f32 / trips.len().max(1) as f32
}

/// With `--nocapture`, it prints the figures in docs/measurements.md.
#[test]
fn laps_run_from_15_to_50_seconds_and_twelve_second_ways_save_time_at_a_risk() {
    let (mut laps, mut second_ways) = (Vec::new(), 0);
    for track in samples::all_built_in() {
        laps.push(expert_lap(&track, -9.0));
        let lap = laps[laps.len() - 1];
        print!("| {} | {lap:.1} |", track.name);
        if !track.file.routes.is_empty() {
            let (saved, risk) = (lap - expert_lap(&track, 9.0), risk(&track));
            print!(" {saved:.1} | {:.0}% |", 100.0 * risk);
            second_ways += usize::from((0.5..=2.0).contains(&saved) && risk >= 0.1);
        }
        println!();
    }
    laps.sort_by(f64::total_cmp);
    assert_in(laps[0] as f32, 15.0..=17.0);
    assert_in(laps[laps.len() - 1] as f32, 43.0..=50.0);
    assert!(second_ways >= 12, "{second_ways}");
}

#[test]
fn every_track_changes_and_enough_have_levels_or_run_from_end_to_end() {
    let tracks = Vec::from_iter(samples::all_built_in());
    for track in &tracks {
        let is_alive =
            !track.movers.is_empty() || !track.doors.is_empty() || track.changes_by_lap();
        assert!(is_alive, "{}", track.name);
    }
    assert!(tracks.iter().filter(|track| track.storeys.len() > 1).count() >= 6);
    assert!(tracks.iter().filter(|track| !track.course.is_loop()).count() >= 3);
}
