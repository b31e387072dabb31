//! `wonky-wheel check`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{Failure, source, write_json};
use crate::track::{Problem, printable};

/// Report the errors and warnings in tracks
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
        let mut found = Vec::new();
        for path in &self.tracks {
            let file = path.to_string_lossy();
            match source::read(path) {
                Ok(track) if !self.json => {
                    let summary =
                        format!("{file}: ok: {}, {:.1} m", track.name, track.course.length());
                    writeln!(out, "{}", printable(&summary))?;
                }
                Ok(_) => {}
                Err(problems) => {
                    for problem in problems {
                        if !self.json {
                            writeln!(out, "{}", problem.report(&file))?;
                        }
                        found.push(to_json(&file, &problem));
                    }
                }
            }
        }
        if self.json {
            write_json(out, &json!({ "problems": found }))?;
        }
        if found.is_empty() { Ok(()) } else { Err(Failure::Input(String::new())) }
    }
}

fn to_json(file: &str, problem: &Problem) -> serde_json::Value {
    let place = problem.excerpt.as_ref();
    let prefix = place.map(|place| format!("line {}, column {}: ", place.line, place.column));
    let centimetres = |metres: f32| (f64::from(metres) * 100.0).round() / 100.0;
    json!({
        "file": file,
        "severity": problem.severity,
        "message": format!("{}{problem}", prefix.unwrap_or_default()),
        "at": problem.at.map(|at| at.to_array().map(centimetres)),
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
        "excerpt": place.map(|place| &place.text),
    })
}
