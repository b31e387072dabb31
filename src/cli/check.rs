//! `wonky-wheel check`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::terminal::report;
use super::{Failure, source, write_json};
use crate::context::Entry;
use crate::rules::Rules;
use crate::track::{Problem, printable};
use crate::words::english_verbatim;

/// The medals of a longer race are estimated from this many laps, so that a check stays quick.
const MOST_LAPS: u32 = 10;

/// Report the errors and warnings in tracks, and have a bot drive a lap of each
#[derive(clap::Args)]
pub struct Check {
    /// Track files, or the stems of built-in tracks
    #[arg(required = true, value_name = "TRACK")]
    tracks: Vec<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (mut problems, mut tracks, mut all_raceable) = (Vec::new(), Vec::new(), true);
        for path in &self.tracks {
            let (file, entry) = (path.to_string_lossy(), source::read(path));
            let mut inspection = entry.inspection.clone();
            let lap = inspection.prove();
            all_raceable &= inspection.raceable().is_some();
            problems.extend(inspection.problems.iter().map(|problem| to_json(&file, problem)));
            let proven = inspection
                .raceable()
                .zip(lap)
                .map(|(track, lap)| (&track.name, track.course.length(), lap));
            let has_laps =
                inspection.raceable().is_some_and(|track| Rules::usual_on(track).laps().is_some());
            if self.json {
                tracks.extend(proven.map(|(name, length, lap)| json!({"file": file, "name": name, "length_m": hundredths(length), "bot_lap_s": has_laps.then(|| hundredths(lap)), "medals": medals(&entry)})));
                continue;
            }
            inspection
                .problems
                .iter()
                .try_for_each(|problem| writeln!(out, "{}", report(problem, &file)))?;
            if let Some((name, length, lap)) = proven {
                let proof = if has_laps {
                    format!("{length:.1} m; a bot lapped it in {lap:.2} s")
                } else {
                    let is_shop =
                        inspection.raceable().is_some_and(|track| track.file.list.is_some());
                    format!(
                        "{}; bots played {lap:.0} s in it",
                        if is_shop { "a shop" } else { "an arena" }
                    )
                };
                writeln!(out, "{}: ok: {name}, {proof}", printable(&file))?;
            }
        }
        if self.json {
            write_json(out, &json!({"problems": problems, "tracks": tracks}))?;
        }
        if all_raceable { Ok(()) } else { Err(Failure::Input(String::new())) }
    }
}

/// The time for each medal, or null for a track that has none.
fn medals(entry: &Entry) -> Option<serde_json::Value> {
    let mut runs = entry.medal_runs()?.estimated_from(MOST_LAPS);
    runs.finish();
    let times = runs.medals().listed().map(|(medal, time)| (medal.name(), hundredths(time.into())));
    Some(times.collect())
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn to_json(file: &str, problem: &Problem) -> serde_json::Value {
    let place = problem.excerpt.as_ref();
    let prefix = place.map(|place| format!("line {}, column {}: ", place.line, place.column));
    json!({
        "file": file,
        "severity": problem.severity,
        "message": format!("{}{}", prefix.unwrap_or_default(), english_verbatim(problem)),
        "at": problem.at.map(|at| at.to_array().map(f64::from).map(hundredths)),
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
        "excerpt": place.map(|place| &place.text),
    })
}
