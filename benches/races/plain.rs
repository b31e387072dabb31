//! How reliably bots finish, over many seeded races.

use serde_json::Value;

use super::{SEEDS, carts_after, in_parallel, tracks_in};

pub const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "expert"];
pub const CARTS: [&str; 12] = [
    "classic", "basket", "flatbed", "wonky", "kiddie", "garden", "swivel", "stacker", "nested",
    "scooter", "tartan", "bellhop",
];

/// Every cart of every race under one set of rules, at one difficulty.
fn field(tracks: &[String], rules: &str, difficulty: &str) -> Vec<Value> {
    let races = tracks.iter().flat_map(|track| (0..SEEDS).map(move |seed| (track, seed)));
    let race = |(track, seed): (&String, usize)| {
        carts_after(
            track,
            &[
                "--rules",
                rules,
                "--difficulty",
                difficulty,
                "--seed",
                &seed.to_string(),
                "--cart",
                CARTS[seed % CARTS.len()],
            ],
        )
    };
    races.flat_map(race).collect()
}

pub fn run() {
    let tracks = tracks_in("tracks");

    println!(
        "| Rules | Difficulty | Races | Not finished | Rescues in 100 cart-laps | Wall hits a lap | Mean lap, s |"
    );
    let kinds = ["race", "dash"].map(|rules| DIFFICULTIES.map(|level| (rules, level))).concat();
    let fields = in_parallel(&kinds, |(rules, level)| field(&tracks, rules, level));
    for ((rules, difficulty), carts) in kinds.into_iter().zip(fields) {
        let laps =
            carts.iter().filter_map(|cart| cart["laps_s"].as_array()).flatten().count() as f64;
        let per_lap =
            |key: &str| carts.iter().filter_map(|cart| cart[key].as_f64()).sum::<f64>() / laps;
        let (races, unfinished) =
            (tracks.len() * SEEDS, carts.iter().filter(|cart| cart["finished"] != true).count());
        let (rescues, hits, lap) =
            (100.0 * per_lap("rescues"), per_lap("wall_hits"), per_lap("time_s"));
        println!(
            "| {rules} | {difficulty} | {races} | {unfinished} | {rescues:.2} | {hits:.2} | {lap:.1} |"
        );
    }
}
