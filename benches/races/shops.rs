//! Whether every bot gets through a shop, in how long, and whether any starting spot has an edge.

use super::{carts_after, in_parallel, tracks_in};

const ROUNDS: usize = 100;

fn row(shop: &str) -> String {
    let (mut wins, mut unfinished, mut resets) = ([0; 8], 0, 0);
    let (mut firsts, mut lasts) = (Vec::new(), Vec::new());
    for carts in (1..=ROUNDS).map(|seed| carts_after(shop, &["--seed", &seed.to_string()])) {
        wins[carts.iter().position(|cart| cart["place"] == 1).expect("there is a first place")] +=
            1;
        unfinished += carts.iter().filter(|cart| cart["finished"] != true).count();
        resets += carts.iter().filter_map(|cart| cart["rescues"].as_u64()).sum::<u64>();
        let times = carts.iter().filter_map(|cart| cart["time_s"].as_f64());
        firsts.extend(times.clone().reduce(f64::min));
        lasts.extend(times.reduce(f64::max));
    }
    let [first, last] = [firsts, lasts].map(|mut times| {
        times.sort_by(f64::total_cmp);
        let [least, median, most] = [0, times.len() / 2, times.len() - 1].map(|index| times[index]);
        format!("{median:.0} ({least:.0} to {most:.0})")
    });
    let wins = wins.map(|wins| wins.to_string()).join(", ");
    format!("| {shop} | {unfinished} | {first} | {last} | {resets} | {wins} |")
}

pub fn run() {
    println!(
        "\n| Shop | Not through a till | First through, s | Last through, s | Resets | Wins from each spot |"
    );
    in_parallel(&tracks_in("tracks/shops"), |shop| row(shop))
        .iter()
        .for_each(|row| println!("{row}"));
}
