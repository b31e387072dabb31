//! `wonky-wheel sim`

use std::io::Write;
use std::path::PathBuf;

use super::output::{FileKind, Output};
use super::{Failure, RaceArgs, results, source};
use crate::ai::Difficulty;
use crate::play::{MatchOptions, Runner};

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
            results::save_replay(&mut runner, &output)?;
        }
        results::print(runner.run(), self.json, out)
    }
}
