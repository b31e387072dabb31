//! Whether a Trolley Dash stays open to the end, and whether skill still decides it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{SEEDS, carts_after, in_parallel, tracks_in};

/// One race's carts, in grid order.
type Race = Vec<Value>;

fn races(track: &str, player: &str) -> Vec<Race> {
    let race = |seed: usize| {
        carts_after(track, &["--rules", "dash", "--player", player, "--seed", &seed.to_string()])
    };
    (0..SEEDS).map(race).collect()
}

fn percent(races: &[Race], holds: impl Fn(&Race) -> bool) -> f64 {
    100.0 * races.iter().filter(|race| holds(race)).count() as f64 / races.len() as f64
}

fn laps(cart: &Value) -> Vec<f64> {
    cart["laps_s"].as_array().into_iter().flatten().filter_map(Value::as_f64).collect()
}

fn last_lap_leader_wins(race: &Race) -> bool {
    let before_last = race.iter().map(|cart| laps(cart).len()).max().unwrap_or(1) - 1;
    let split =
        |cart: &Value| laps(cart).get(..before_last).map_or(f64::MAX, |laps| laps.iter().sum());
    race.iter().min_by(|a, b| split(a).total_cmp(&split(b))).is_some_and(|cart| cart["place"] == 1)
}

fn row(name: &str, even: &[Race], with_expert: &[Race]) {
    // A race from end to end has no lap before the last.
    let lapped = Vec::from_iter(even.iter().filter(|race| laps(&race[0]).len() > 1).cloned());
    let leader = if lapped.is_empty() {
        String::new()
    } else {
        format!("{:.0}%", percent(&lapped, last_lap_leader_wins))
    };
    let front = percent(even, |race| race[..2].iter().any(|cart| cart["place"] == 1));
    let expert = percent(with_expert, |race| race.last().is_some_and(|cart| cart["place"] == 1));
    let carts = || even.iter().flatten();
    let cart_laps = carts().map(|cart| laps(cart).len()).sum::<usize>() as f64;
    let counts = ["taken", "used", "banked", "spilled"].map(|key| {
        format!("{:.2}", carts().filter_map(|cart| cart[key].as_f64()).sum::<f64>() / cart_laps)
    });
    let unfinished = carts().filter(|cart| cart["finished"] != true).count();
    println!(
        "| {name} | {leader} | {front:.0}% | {expert:.0}% | {} | {unfinished} |",
        counts.join(" | ")
    );
}

pub fn run() {
    let tracks = tracks_in("tracks");
    let results = in_parallel(&tracks, |track| (races(track, "normal"), races(track, "expert")));
    println!(
        "\n| Trolley Dash | Last lap's leader wins | Front row wins | Expert wins from last \
         | Taken a lap | Used | Banked | Spilt | Not finished |"
    );
    tracks
        .iter()
        .zip(&results)
        .for_each(|(track, (even, with_expert))| row(track, even, with_expert));
    let (even, with_expert): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let even = even.concat();
    row("All", &even, &with_expert.concat());

    let mut places = BTreeMap::<&str, Vec<u64>>::new();
    for cart in even.iter().flatten() {
        places
            .entry(cart["name"].as_str().unwrap_or_default())
            .or_default()
            .extend(cart["place"].as_u64());
    }
    println!("\n| Driver | First | Last |");
    for (name, places) in places {
        let [first, last] = [1, 8].map(|wanted| {
            100 * places.iter().filter(|&&place| place == wanted).count() / places.len()
        });
        println!("| {name} | {first}% | {last}% |");
    }
}
