//! `wonky-wheel sim`

use std::io::Write;
use std::path::PathBuf;

use super::{Failure, RaceArgs, source, write_json};
use crate::ai::Contest;

/// Race bots without a window
#[derive(clap::Args)]
pub struct Sim {
    /// A track file, or the stem of a built-in track
    track: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    race: RaceArgs,
}

impl Sim {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let contest = Contest::new(source::require(&self.track)?, &self.race.into());
        let race = contest.map_err(Failure::Usage)?.run();
        let report = race.report();
        if self.json {
            return Ok(write_json(out, &report)?);
        }
        let (name, length) = (&report.track.name, report.track.length_m);
        writeln!(out, "{name}: {length:.1} m, {} ticks, hash {}", report.ticks, report.hash)?;
        writeln!(out, "place  grid      time  best lap  wall hits  rescues")?;
        let shown = |time: Option<f64>| time.map_or("-".to_owned(), |time| format!("{time:.3}"));
        for index in race.standings() {
            let cart = &report.carts[index];
            let (time, best) = (shown(cart.time_s), shown(race.racers[index].best_lap()));
            let (place, grid, hits, rescues) =
                (cart.place, index + 1, cart.wall_hits, cart.rescues);
            writeln!(out, "{place:5}  {grid:4}  {time:>8}  {best:>8}  {hits:9}  {rescues:7}")?;
        }
        Ok(())
    }
}
