//! What a tick and an edit cost.

// A clock is the whole point here.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::f32::consts::TAU;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use serde_json::json;

use super::built_in;
use crate::context::Entry;
use crate::math::direction;
use crate::play::{COUNTDOWN_TICKS, MatchOptions, Runner};
use crate::replay::{self, Audit};
use crate::sim::TICKS_PER_SECOND;
use crate::track::{Track, TrackFile, builtin};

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

fn started(track: &Arc<Track>, carts: usize) -> Runner {
    let options = MatchOptions { carts, laps: Some(99), ..MatchOptions::default() };
    let mut runner = options.for_bots(track).and_then(Runner::new).expect("they fit");
    (0..COUNTDOWN_TICKS).for_each(|_| runner.tick(&[]));
    runner
}

/// With the bots.
fn whole_tick(track: &Arc<Track>, carts: usize) -> f64 {
    let ticks = SECONDS * TICKS_PER_SECOND;
    fastest(|| {
        let mut runner = started(track, carts);
        microseconds(|| (0..ticks).for_each(|_| runner.tick(&[]))) / f64::from(ticks)
    })
}

/// A whole tick; and a step of the same bodies, copied twice a second and left to coast. Taking them
/// in turns spares the ratio from the machine's moods.
fn tick_and_bare_step(track: &Arc<Track>) -> [f64; 2] {
    const TICKS: u32 = TICKS_PER_SECOND / 2;
    const STEPS: u32 = 20;
    let (mut runner, mut spent) = (started(track, 8), [0.0; 2]);
    let rounds = 2 * SECONDS * RUNS as u32;
    for _ in 0..rounds {
        spent[0] += microseconds(|| (0..TICKS).for_each(|_| runner.tick(&[]))) / f64::from(TICKS);
        let mut physics = runner.game.world.bare_physics();
        // The first step makes its scratch space.
        physics.step();
        spent[1] += microseconds(|| (0..STEPS).for_each(|_| physics.step())) / f64::from(STEPS);
    }
    spent.map(|total| total / f64::from(rounds))
}

/// A wavy ring, with props at rest on an open floor far from it.
fn ring(metres: f32, kind: &str, props: usize) -> Arc<Track> {
    let points = (metres / 20.0) as usize;
    let point = |index: usize| {
        (direction(TAU * index as f32 / points as f32) * (metres / TAU + 3.0 * (index % 3) as f32))
            .to_array()
    };
    let gap = if kind == "cans" { 2 } else { 1 };
    let prop = |index: usize| json!({"kind": kind, "at": [2000 + index * gap % 100, index * gap / 100 * gap]});
    let file = json!({
        "version": 1, "name": "Ring", "width": 7, "path": Vec::from_iter((0..points).map(point)),
        "areas": [{"at": [2050, 25], "radius": 70}], "props": Vec::from_iter((0..props).map(prop)),
    });
    Arc::new(Track::from_bytes(file.to_string().as_bytes()).expect("it is sound"))
}

fn against_rapier() {
    println!("| Track | Tick, µs | Rapier step, µs | Ratio |");
    for (stem, _) in builtin::FILES {
        let [whole, bare] = tick_and_bare_step(&built_in(stem).1);
        println!("| {stem} | {whole:.1} | {bare:.1} | {:.2} |", whole / bare);
    }
}

/// The first half minute of each match with goods, in which every cart is still playing.
fn groceries() {
    const TICKS: u32 = 30 * TICKS_PER_SECOND;
    println!("\n| With goods | Tick, µs |");
    for (stem, _) in builtin::everything() {
        let options = MatchOptions { prefers_dash: true, ..MatchOptions::default() };
        let tick = fastest(|| {
            let mut runner =
                options.for_bots(&built_in(stem).1).and_then(Runner::new).expect("they fit");
            (0..COUNTDOWN_TICKS).for_each(|_| runner.tick(&[]));
            microseconds(|| (0..TICKS).for_each(|_| runner.tick(&[]))) / f64::from(TICKS)
        });
        println!("| {stem} | {tick:.1} |");
    }
}

fn scaling() {
    let (usual, pretzel) = (whole_tick(&ring(400.0, "cone", 0), 8), built_in("pretzel").1);
    println!("\n| Against 8 carts on a 400 m ring ({usual:.1} µs) | Cost |");
    for (name, track, carts) in [
        ("80 carts", ring(400.0, "cone", 0), 80),
        ("4,000 m", ring(4000.0, "cone", 0), 8),
        ("5,000 resting props", ring(400.0, "cone", 5000), 8),
    ] {
        println!("| {name} | {:.2} |", whole_tick(&track, carts) / usual);
    }
    println!(
        "| 80 carts against 8, on pretzel | {:.2} |",
        whole_tick(&pretzel, 80) / whole_tick(&pretzel, 8)
    );
}

/// What going back and running forward again costs, with inputs that the bots really gave.
fn clones() {
    const TICKS: usize = 30;
    println!(
        "\n| A clone of 8 carts and {TICKS} ticks | Mean, µs | Slowest, µs | The clone alone, µs |"
    );
    for (stem, _) in builtin::everything() {
        let (entry, track) = built_in(stem);
        let spec = MatchOptions::default().for_bots(&track).expect("it is offered");
        let mut runner =
            Runner::new(spec).expect("they fit").recorded(entry.source().expect("it has one"));
        let mut moments = Vec::new();
        while !runner.run_for(8 * COUNTDOWN_TICKS as usize / 2) {
            moments.push(runner.game.clone());
        }
        let recording = runner.take_recording().expect("it was recorded");
        moments.retain(|game| {
            game.world.started() && game.world.tick + (TICKS as u32) < recording.ticks
        });
        let costs = Vec::from_iter(moments.iter().map(|game| {
            let ticks = (game.world.tick as usize..).take(TICKS);
            let inputs = Vec::from_iter(
                ticks.map(|tick| Vec::from_iter(recording.runs.iter().map(|run| run.inputs[tick]))),
            );
            fastest(|| {
                microseconds(|| {
                    let mut clone = game.clone();
                    inputs.iter().for_each(|inputs| clone.step(inputs));
                    black_box(clone);
                })
            })
        }));
        let (mean, slowest) = (
            costs.iter().sum::<f64>() / costs.len() as f64,
            costs.iter().copied().fold(0.0, f64::max),
        );
        let alone = fastest(|| microseconds(|| drop(black_box(runner.game.clone()))));
        println!("| {stem} | {mean:.0} | {slowest:.0} | {alone:.0} |");
    }
}

/// Movers that no cart is near, against none.
fn movers() {
    let bare = ring(400.0, "cone", 0);
    let mut file = TrackFile { version: 2, ..bare.file.clone() };
    let mover = |index: u32| {
        let path = [(index / 2, 0), (index / 2, 20), (50, 50)]
            .map(|(x, y)| json!({"x": 2000 + x, "y": y}));
        json!({"kind": "polisher", "trail": "wet", "path": path})
    };
    file.movers = serde_json::from_value((0..200).map(mover).collect()).expect("they are movers");
    let [without, with] = [bare, Arc::new(Track::build(&file).expect("it is sound"))]
        .map(|track| whole_tick(&track, 8));
    println!(
        "\n200 movers out of sight: {with:.1} µs a tick against {without:.1}, {:.2} times",
        with / without
    );
}

fn cans() {
    let [bare, stacked] = [0, 1000].map(|stacks| whole_tick(&ring(400.0, "cans", stacks), 8));
    println!("\nEach of 1,000 resting stacks of cans: {:.1} ns a tick", stacked - bare);
    let mut file = ring(10_000.0, "cans", 0).file.clone();
    let road = &Track::build(&file).expect("it is sound").course;
    let stack = |index: u32| json!({"kind": "cans", "at": road.at(10.0 * f64::from(index)).beside(2.0).position.to_array()});
    let stacks = (3..road.length() as u32 / 10 - 3).map(stack);
    file.props = serde_json::from_value(stacks.collect()).expect("they are props");
    let track = Arc::new(Track::build(&file).expect("it is sound"));
    let spec = MatchOptions { laps: Some(1), ..MatchOptions::default() }.for_bots(&track);
    let mut runner = spec.and_then(Runner::new).expect("they fit");
    println!(
        "A 10 km lap of 8 carts, with a stack every 10 m: {:.1} s",
        microseconds(|| _ = runner.run()) / 1e6
    );
}

fn replays() {
    let (entry, track) = built_in("pretzel");
    let options = MatchOptions { laps: Some(7), ..MatchOptions::default() };
    let mut runner = options
        .for_bots(&track)
        .and_then(Runner::new)
        .expect("they fit")
        .recorded(entry.source().expect("it has one"));
    runner.run();
    let replay = runner.take_recording().expect("it was recorded");
    let (ticks, bytes) =
        (replay.ticks, replay::to_parcel(&replay).to_bytes().expect("it fits").len());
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
    let parts: [(&str, fn()); 8] = [
        ("movers", movers),
        ("groceries", groceries),
        ("rapier", against_rapier),
        ("clones", clones),
        ("cans", cans),
        ("scaling", scaling),
        ("replays", replays),
        ("edits", edits),
    ];
    parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name))
        .for_each(|(_, part)| part());
}
