//! Whether every bot gets home, over matches that vary all that the options can.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{carts_after, in_parallel, tracks_in};

const MATCHES: usize = 10_000;
const AT_ONCE: usize = 4;
const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "expert"];
const CARTS: &str =
    "classic basket flatbed wonky kiddie garden swivel stacker nested scooter tartan bellhop";

/// The tracks of one kind, and the rules that they take in turn. Only a race track has other editions.
const PLACES: [(&str, &[&str]); 3] = [
    ("tracks", &["race", "dash", "race", "dash", "race", "dash", "knockout"]),
    ("tracks/shops", &["list"]),
    ("tracks/arenas", &["bout"]),
];

/// The match's rules, the index of its difficulty, and its carts.
fn play(
    seed: usize,
    places: &[(String, &'static [&'static str])],
) -> (&'static str, usize, Vec<Value>) {
    let ((track, offered), turn) = (&places[seed % places.len()], seed / places.len());
    let (rules, level, seed_text) = (offered[turn % offered.len()], turn % 4, seed.to_string());
    let cart = CARTS.split(' ').cycle().nth(turn / 4).expect("it cycles");
    let mut options = vec!["--rules", rules, "--seed", &seed_text];
    options.extend(["--difficulty", DIFFICULTIES[level], "--cart", cart]);
    if offered.len() > 1 {
        options.extend(["--class", ["standard", "express"][turn / 48 % 2]]);
        options.extend((turn / 96 % 2 == 1).then_some("--mirror"));
    }
    let carts = carts_after(track, &options);
    if carts.iter().any(|cart| cart["finished"] != true) {
        println!("Not everyone finished in: sim {track} {}", options.join(" "));
    }
    (rules, level, carts)
}

pub fn run() {
    let places = Vec::from_iter(PLACES.into_iter().flat_map(|(folder, rules)| {
        tracks_in(folder).into_iter().map(move |track| (track, rules))
    }));
    let share = |&first: &usize| {
        Vec::from_iter((first..MATCHES).step_by(AT_ONCE).map(|seed| play(seed, &places)))
    };
    let mut fields = BTreeMap::<_, Vec<Value>>::new();
    for (rules, level, carts) in in_parallel(&Vec::from_iter(0..AT_ONCE), share).concat() {
        fields.entry((rules, level)).or_default().extend(carts);
    }

    println!(
        "| Rules | Difficulty | Matches | Not finished | Resets in 100 drives | Wall hits a drive |"
    );
    for ((rules, level), carts) in fields {
        let mean = |key: &str| {
            carts.iter().filter_map(|it| it[key].as_f64()).sum::<f64>() / carts.len() as f64
        };
        let (difficulty, matches) = (DIFFICULTIES[level], carts.len() / 8);
        let unfinished = carts.iter().filter(|cart| cart["finished"] != true).count();
        let (resets, hits) = (100.0 * mean("rescues"), mean("wall_hits"));
        println!("| {rules} | {difficulty} | {matches} | {unfinished} | {resets:.1} | {hits:.2} |");
    }
}
