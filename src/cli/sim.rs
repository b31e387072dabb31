//! `wonky-wheel sim`

use std::io::Write;
use std::path::PathBuf;

use super::output::{FileKind, Output};
use super::{Failure, RaceArgs, source, write_json};
use crate::ai::Difficulty;
use crate::play::{Match, MatchOptions, Runner};
use crate::replay;
use crate::words::english;

/// Race bots without a window
#[derive(clap::Args)]
pub struct Sim {
    /// A track file, or the stem of a built-in track
    track: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Save the race as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How well the last cart on the grid drives [default: as --difficulty]
    #[arg(long, value_name = "LEVEL")]
    player: Option<Difficulty>,
    #[command(flatten)]
    race: RaceArgs,
}

impl Sim {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let entry = source::read_facing(&self.track, self.race.mirror);
        let track = source::require_raceable(&entry)?;
        let options = MatchOptions { player: self.player, ..self.race.into() };
        let mut runner = Runner::new(options.for_bots(&track)?)?;
        if let Some((path, source)) = self.record.zip(entry.source()) {
            let output = Output::checked(&path, FileKind::Replay)?;
            runner = runner.recorded(source);
            runner.run();
            save_replay(&mut runner, &output)?;
        }
        print(runner.run(), self.json, out)
    }
}

pub fn save_replay(runner: &mut Runner, output: &Output) -> Result<(), Failure> {
    let recording = runner.take_recording().map_err(|why| output.failure(english(&why)))?;
    let bytes =
        replay::to_parcel(&recording).to_bytes().map_err(|why| output.failure(english(&why)))?;
    output.write(|_| bytes)
}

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
