//! The results of a match, as `sim`, `verify` and `join` print them, and its replay.

use std::io::Write;

use super::output::Output;
use super::{Failure, write_json};
use crate::play::{Match, Runner};
use crate::replay;
use crate::words::english;

pub fn print(game: &Match, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let report = game.report();
    if json {
        return Ok(write_json(out, &report)?);
    }
    let (name, length) = (&report.track.name, report.track.length_m);
    writeln!(out, "{name}: {length:.1} m, {} ticks, hash {}", report.ticks, report.hash)?;
    let score = match game.rules.score(0) {
        Some(_) if game.scores_points() => "   points",
        Some(_) => "groceries",
        None => "best lap",
    };
    writeln!(out, "place  grid      time  {score}  wall hits  rescues")?;
    let shown = |time: Option<f64>| time.map_or("-".to_owned(), |time| format!("{time:.3}"));
    for index in game.rules.standings() {
        let slot = game.spec.roster[index].slot;
        let cart = &report.carts[slot];
        let best = game
            .rules
            .score(index)
            .map_or(shown(game.rules.best_lap(index)), |count| format!("{count:9}"));
        let (place, grid, hits, rescues) = (cart.place, slot + 1, cart.wall_hits, cart.rescues);
        let time = shown(cart.time_s);
        writeln!(out, "{place:5}  {grid:4}  {time:>8}  {best:>8}  {hits:9}  {rescues:7}")?;
    }
    Ok(())
}

pub fn save_replay(runner: &mut Runner, output: &Output) -> Result<(), Failure> {
    let recording = runner.take_recording().map_err(|why| output.failure(english(&why)))?;
    let bytes =
        replay::to_parcel(&recording).to_bytes().map_err(|why| output.failure(english(&why)))?;
    output.write(|_| bytes)
}
