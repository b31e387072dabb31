//! `wonky-wheel map`

use std::path::PathBuf;

use super::{Failure, source};
use crate::map;

/// Draw a track from above, with a metre grid, numbered points and the place of each problem
#[derive(clap::Args)]
pub struct Map {
    /// A track file, or the stem of a built-in track
    track: PathBuf,
    /// The picture to write: a .png or .svg file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Map {
    pub fn run(self) -> Result<(), Failure> {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "png" && extension != "svg" {
            return Err(Failure::Usage("the picture's name must end in .png or .svg".to_owned()));
        }
        let mut entry = source::read(&self.track);
        entry.inspection.prove();
        // A faulty track is drawn as far as it can be: that is when a map helps most.
        if let Some(svg) = map::svg(&entry.inspection) {
            let picture = if extension == "png" { map::png(&svg) } else { Ok(svg.into_bytes()) };
            picture.and_then(|bytes| Ok(std::fs::write(&self.output, bytes)?)).map_err(|why| {
                Failure::Input(format!(
                    "{}: error: cannot write the map: {why}",
                    self.output.display()
                ))
            })?;
        }
        source::require_raceable(&entry).map(|_| ())
    }
}
