//! Whether every bot gets home, over matches that vary all that the options can.

use serde_json::Value;

use super::plain::{CARTS, DIFFICULTIES};
use super::{carts_after, in_parallel, tracks_in};

const MATCHES: usize = 10_000;
const AT_ONCE: usize = 4;

/// The tracks of one kind, and the rules that they take in turn. Only a race track has other editions.
const PLACES: [(&str, &[&str]); 3] = [
    ("tracks", &["race", "dash", "race", "dash", "race", "dash", "knockout"]),
    ("tracks/shops", &["list"]),
    ("tracks/arenas", &["bout"]),
];

pub fn run() {
    let places = Vec::from_iter(PLACES.into_iter().flat_map(|(folder, rules)| {
        tracks_in(folder).into_iter().map(move |track| (track, rules))
    }));
    let play = |seed: usize| {
        let ((track, offered), turn) = (&places[seed % places.len()], seed / places.len());
        let (rules, seed_text) = (offered[turn % offered.len()], seed.to_string());
        let mut options = vec!["--rules", rules, "--seed", &seed_text];
        options.extend([
            "--difficulty",
            DIFFICULTIES[turn / 4 % 4],
            "--cart",
            CARTS[turn % 13 % 12],
        ]);
        if offered.len() > 1 {
            options.extend(["--class", ["standard", "express"][turn / 16 % 2]]);
            options.extend((turn / 32 % 2 == 1).then_some("--mirror"));
        }
        let is_lost = |cart: &&Value| cart["finished"] != true;
        let lost = carts_after(track, &options).iter().filter(is_lost).count();
        if lost > 0 {
            println!("{lost} did not finish: sim {track} {}", options.join(" "));
        }
        lost
    };
    let shares = Vec::from_iter(0..AT_ONCE);
    let lost =
        in_parallel(&shares, |&first| (first..MATCHES).step_by(AT_ONCE).map(play).sum::<usize>());
    println!("{MATCHES} matches of eight: {} carts did not finish", lost.iter().sum::<usize>());
}
