//! Whether every bout has one winner, and whether any starting spot has an edge.

use super::{carts_after, in_parallel, tracks_in};

const BOUTS: usize = 100;

fn row(arena: &str) -> String {
    let (mut wins, mut outright, mut overtime, mut resets) = ([0; 8], 0, 0, 0);
    for carts in (1..=BOUTS).map(|seed| carts_after(arena, &["--seed", &seed.to_string()])) {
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

pub fn run() {
    println!("\n| Arena | One fullest cart | Sudden deaths | Resets | Wins from each spot |");
    for row in in_parallel(&tracks_in("tracks/arenas"), |arena| row(arena)) {
        println!("{row}");
    }
}
