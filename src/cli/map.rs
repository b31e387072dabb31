//! `wonky-wheel map`

use std::path::PathBuf;

use super::output::{FileKind, Output};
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
    /// Swap the track's left and right
    #[arg(long)]
    mirror: bool,
}

impl Map {
    pub fn run(self) -> Result<(), Failure> {
        let kind = match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => FileKind::Png,
            Some("svg") => FileKind::Svg,
            _ => {
                return Err(Failure::Usage(
                    "the picture's name must end in .png or .svg".to_owned(),
                ));
            }
        };
        let output = Output::checked(&self.output, kind)?;
        let mut entry = source::read_facing(&self.track, self.mirror);
        entry.inspection.prove();
        // A faulty track is drawn as far as it can be: that is when a map helps most.
        if let Some(svg) = map::svg(&entry.inspection) {
            let picture = if kind == FileKind::Png { map::png(&svg) } else { Ok(svg.into_bytes()) };
            let picture = picture.map_err(|why| output.failure(why))?;
            output.write(|_| picture)?;
        }
        source::require_raceable(&entry).map(|_| ())
    }
}
