//! `wonky-wheel` and `wonky-wheel TRACK`

use std::fs::File;
use std::path::{Path, PathBuf};

use super::{Failure, RaceArgs, source};
use crate::app::{App, Launch};
use crate::platform::desktop;

#[derive(clap::Args)]
pub struct Play {
    /// Go straight to a race on this track: a file, or the stem of a built-in one
    track: Option<PathBuf>,
    #[command(flatten)]
    race: RaceArgs,
    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    window: (u16, u16),
    /// Let a bot drive the player's cart
    #[arg(long)]
    demo: bool,
    /// Play on a drawn Nexus One, with the mouse for a finger
    #[arg(long)]
    nexus_one: bool,
    /// Append the player's state to this file, ten times a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let track = self.track.as_deref().map(source::read);
        track.as_ref().map(source::require_raceable).transpose()?;
        let launch = Launch {
            track,
            given_cart: self.race.cart,
            given_difficulty: self.race.difficulty,
            race: self.race.into(),
            demo: self.demo,
            trace: self.trace.is_some(),
            nexus_one: self.nexus_one,
            ..Launch::default()
        };
        let app = App::new(launch).map_err(Failure::Usage)?;
        let trace = self.trace.as_deref().map(open_trace).transpose()?;
        desktop::play(app, self.window, trace)
            .map_err(|why| Failure::Input(format!("error: {why}")))
    }
}

fn open_trace(path: &Path) -> Result<File, Failure> {
    File::options().append(true).create(true).open(path).map_err(|error| {
        Failure::Input(format!("{}: error: cannot write the trace: {error}", path.display()))
    })
}

fn parse_size(text: &str) -> Result<(u16, u16), String> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (100..=8192).contains(pixels));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| "write it like 1280x720, with each side from 100 to 8192".to_owned())
}
