//! `wonky-wheel sim`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Failure, RaceArgs, source, write_json};
use crate::ai::Contest;
use crate::parcel::{MAX_BYTES, Parcel};
use crate::platform::files::read_up_to;
use crate::platform::files::saves::write_whole;
use crate::sim::Race;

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
    #[command(flatten)]
    race: RaceArgs,
}

impl Sim {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let entry = source::read(&self.track);
        let (track, options) = (source::require_raceable(&entry)?, self.race.into());
        let contest = match entry.source().filter(|_| self.record.is_some()) {
            Some(source) => Contest::recorded(track, source, &options, 0),
            None => Contest::new(track, &options),
        };
        let mut contest = contest.map_err(Failure::Usage)?;
        contest.run_for(usize::MAX);
        if let Some(path) = &self.record {
            let saved = save(&mut contest, path);
            saved.map_err(|why| {
                Failure::Input(format!("{}: error: cannot record the race: {why}", path.display()))
            })?;
        }
        print(&contest.race, self.json, out)
    }
}

fn save(contest: &mut Contest, path: &Path) -> Result<(), String> {
    let bytes = contest.take_replay()?.to_parcel().to_bytes()?;
    let written = if path.exists() && !path.is_file() {
        // A pipe or a device is written to, not replaced.
        fs::write(path, bytes)
    } else if path.extension().is_some_and(|extension| extension == "json")
        && read_up_to(path, MAX_BYTES)
            .is_ok_and(|old| !old.is_empty() && !Parcel::is_meant_by(&old))
    {
        return Err(
            "that would replace a file that is not a replay; choose another name".to_owned()
        );
    } else {
        write_whole(path, &bytes)
    };
    written.map_err(|error| error.to_string())
}

pub fn print(race: &Race, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let report = race.report();
    if json {
        return Ok(write_json(out, &report)?);
    }
    let (name, length) = (&report.track.name, report.track.length_m);
    writeln!(out, "{name}: {length:.1} m, {} ticks, hash {}", report.ticks, report.hash)?;
    let score = if race.bout.is_some() { "groceries" } else { "best lap" };
    writeln!(out, "place  grid      time  {score}  wall hits  rescues")?;
    let shown = |time: Option<f64>| time.map_or("-".to_owned(), |time| format!("{time:.3}"));
    for index in race.standings() {
        let cart = &report.carts[index];
        let (time, best) = (
            shown(cart.time_s),
            cart.groceries
                .map_or(shown(race.racers[index].best_lap()), |count| format!("{count:9}")),
        );
        let (place, grid, hits, rescues) = (cart.place, index + 1, cart.wall_hits, cart.rescues);
        writeln!(out, "{place:5}  {grid:4}  {time:>8}  {best:>8}  {hits:9}  {rescues:7}")?;
    }
    Ok(())
}
