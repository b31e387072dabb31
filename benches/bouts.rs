//! Whether every bout has one winner, and whether any starting spot has an edge.

use std::process::Command;

use serde_json::Value;

const ARENAS: [&str; 6] =
    ["food-court", "roof-deck", "sorting-floor", "ice-rink", "helipad", "fairground"];
const BOUTS: usize = 100;

fn carts_after(arena: &str, seed: usize) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wonky-wheel"));
    let output = command
        .args(["sim", arena, "--json", "--seed", &seed.to_string()])
        .output()
        .expect("it runs");
    let mut report: Value = serde_json::from_slice(&output.stdout).expect("it prints JSON");
    serde_json::from_value(report["carts"].take()).expect("it lists the carts")
}

fn row(arena: &str) -> String {
    let (mut wins, mut outright, mut overtime, mut resets) = ([0; 8], 0, 0, 0);
    for carts in (1..=BOUTS).map(|seed| carts_after(arena, seed)) {
        let winner =
            carts.iter().position(|cart| cart["place"] == 1).expect("there is a first place");
        wins[winner] += 1;
        outright += usize::from(
            carts.iter().filter(|cart| cart["groceries"] == carts[winner]["groceries"]).count()
                == 1,
        );
        overtime += usize::from(carts[winner]["time_s"].as_f64() > Some(90.0));
        resets += carts.iter().filter_map(|cart| cart["rescues"].as_u64()).sum::<u64>();
    }
    format!(
        "| {arena} | {outright} | {overtime} | {resets} | {} |",
        wins.map(|wins| wins.to_string()).join(", ")
    )
}

fn main() {
    println!("| Arena | One fullest cart | Sudden deaths | Resets | Wins from each spot |");
    std::thread::scope(|scope| {
        for job in ARENAS.map(|arena| scope.spawn(move || row(arena))) {
            println!("{}", job.join().expect("no panic"));
        }
    });
}
