//! What a tick and an edit cost. It needs the game's insides, so `benches/ticks.rs` reaches it by
//! the `bench` feature; it is no part of the library's interface.

// A clock is the whole point here.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::Instant;

use serde_json::json;

use crate::ai::{Contest, RaceOptions};
use crate::app::Entry;
use crate::math::direction;
use crate::replay::Audit;
use crate::sim::{Race, TICKS_PER_SECOND};
use crate::track::{Track, builtin};

const SECONDS: u32 = 40;
/// The fastest of this many runs is the one that the machine disturbed least.
const RUNS: usize = 5;

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn fastest(mut run: impl FnMut() -> f64) -> f64 {
    (0..RUNS).map(|_| run()).fold(f64::MAX, f64::min)
}

fn started(track: &Arc<Track>, carts: usize) -> Contest {
    let mut contest = Contest::new(
        track.clone(),
        &RaceOptions { carts, laps: Some(99), ..RaceOptions::default() },
    )
    .expect("they fit");
    (0..Race::COUNTDOWN_TICKS).for_each(|_| contest.tick(&[]));
    contest
}

/// With the bots.
fn whole_tick(track: &Arc<Track>, carts: usize) -> f64 {
    let ticks = SECONDS * TICKS_PER_SECOND;
    fastest(|| {
        let mut contest = started(track, carts);
        microseconds(|| (0..ticks).for_each(|_| contest.tick(&[]))) / f64::from(ticks)
    })
}

/// A whole tick; and a step of the same bodies, copied twice a second and left to coast. Taking them
/// in turns spares the ratio from the machine's moods.
fn tick_and_bare_step(track: &Arc<Track>) -> [f64; 2] {
    const TICKS: u32 = TICKS_PER_SECOND / 2;
    const STEPS: u32 = 20;
    let (mut contest, mut spent) = (started(track, 8), [0.0; 2]);
    let rounds = 2 * SECONDS * RUNS as u32;
    for _ in 0..rounds {
        spent[0] += microseconds(|| (0..TICKS).for_each(|_| contest.tick(&[]))) / f64::from(TICKS);
        let mut physics = contest.race.world.bare_physics();
        // The first step makes its scratch space.
        physics.step();
        spent[1] += microseconds(|| (0..STEPS).for_each(|_| physics.step())) / f64::from(STEPS);
    }
    spent.map(|total| total / f64::from(rounds))
}

/// A wavy ring, with cones at rest on an open floor far from it.
fn ring(metres: f32, cones: usize) -> Arc<Track> {
    let points = (metres / 20.0) as usize;
    let point = |index: usize| {
        (direction(TAU * index as f32 / points as f32) * (metres / TAU + 3.0 * (index % 3) as f32))
            .to_array()
    };
    let cone = |index: usize| json!({"kind": "cone", "at": [2000 + index % 100, index / 100]});
    let file = json!({
        "version": 1, "name": "Ring", "width": 7, "path": Vec::from_iter((0..points).map(point)),
        "areas": [{"at": [2050, 25], "radius": 70}], "props": Vec::from_iter((0..cones).map(cone)),
    });
    Arc::new(Track::from_bytes(file.to_string().as_bytes()).expect("it is sound"))
}

fn built_in(stem: &str) -> (Entry, Arc<Track>) {
    let entry = Entry::built_in(stem).expect("it is built in");
    (entry.clone(), entry.inspection.track.expect("the tests build it"))
}

fn against_rapier() {
    println!("| Track | Tick, µs | Rapier step, µs | Ratio |");
    for (stem, _) in builtin::FILES {
        let [whole, bare] = tick_and_bare_step(&built_in(stem).1);
        println!("| {stem} | {whole:.1} | {bare:.1} | {:.2} |", whole / bare);
    }
}

fn scaling() {
    let (usual, pretzel) = (whole_tick(&ring(400.0, 0), 8), built_in("pretzel").1);
    println!("\n| Against 8 carts on a 400 m ring ({usual:.1} µs) | Cost |");
    for (name, track, carts) in [
        ("80 carts", ring(400.0, 0), 80),
        ("4,000 m", ring(4000.0, 0), 8),
        ("5,000 resting props", ring(400.0, 5000), 8),
    ] {
        println!("| {name} | {:.2} |", whole_tick(&track, carts) / usual);
    }
    println!(
        "| 80 carts against 8, on pretzel | {:.2} |",
        whole_tick(&pretzel, 80) / whole_tick(&pretzel, 8)
    );
}

fn replays() {
    let (entry, track) = built_in("pretzel");
    let options = RaceOptions { laps: Some(7), ..RaceOptions::default() };
    let mut contest = Contest::recorded(track, entry.source().expect("it has one"), &options, 0)
        .expect("they fit");
    contest.run_for(usize::MAX);
    let replay = contest.take_replay().expect("it was recorded");
    let (ticks, bytes) =
        (replay.header.ticks, replay.to_parcel().to_bytes().expect("it fits").len());
    let minutes = f64::from(ticks) / f64::from(60 * TICKS_PER_SECOND);
    let mut playback = Audit::new(replay).and_then(Audit::finish).expect("it verifies");
    let seeks = (1..200).map(|step| microseconds(|| playback.seek(step * 7919 % ticks)));
    let (slowest, size) = (seeks.fold(0.0, f64::max) / 1000.0, bytes as f64 / 8000.0 / minutes);
    println!(
        "\nEight carts for {minutes:.1} minutes: {size:.1} kB a cart a minute; slowest seek {slowest:.1} ms"
    );
}

fn edits() {
    let slowest = |build: fn(&Entry)| {
        let times = builtin::everything()
            .map(|(stem, _)| (stem, built_in(stem).0))
            .map(|(stem, entry)| (fastest(|| microseconds(|| build(&entry))), stem));
        times
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(time, stem)| format!("{:.1} ms ({stem})", time / 1000.0))
            .unwrap_or_default()
    };
    let in_a_drag =
        slowest(|entry| _ = entry.inspection.track.as_ref().map(|track| Track::rough(&track.file)));
    let checked = slowest(|entry| {
        _ = entry
            .inspection
            .track
            .as_ref()
            .map(|track| Entry::new(String::new(), None, &Ok(track.file.to_text(None).into())))
    });
    println!("Slowest build: {in_a_drag} in a drag, and {checked} with the checker");
}

/// All the parts, or those that the command line names.
pub fn run() {
    let wanted =
        Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let parts: [(&str, fn()); 4] =
        [("rapier", against_rapier), ("scaling", scaling), ("replays", replays), ("edits", edits)];
    parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name))
        .for_each(|(_, part)| part());
}
