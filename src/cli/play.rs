//! `wonky-wheel` and `wonky-wheel TRACK`

use std::path::PathBuf;

use super::window::WindowArgs;
use super::{Failure, RaceArgs, replay, source};
use crate::app::Opening;
use crate::context::Launch;
use crate::screens::checking::Purpose;

#[derive(clap::Args)]
pub struct Play {
    /// Go straight to a race on this track: a file, or the stem of a built-in one. With a replay or
    /// a link, race its ghost
    track: Option<PathBuf>,
    #[command(flatten)]
    race: RaceArgs,
    /// Let a bot drive the player's cart
    #[arg(long)]
    demo: bool,
    /// Seat this many friends at once. Each gamepad takes a seat with its first press, and bots
    /// drive for the rest
    #[arg(long, value_name = "N", value_parser = Launch::parse_seats)]
    seats: Option<usize>,
    #[command(flatten)]
    window: WindowArgs,
}

impl Play {
    pub fn run(mut self) -> Result<(), Failure> {
        let run = self.track.take_if(|argument| replay::recognises(argument));
        if run.is_some() && self.race.mirror {
            return Err(Failure::Usage(
                "a ghost is raced on the track that it was recorded on; leave out --mirror"
                    .to_owned(),
            ));
        }
        let run = run.as_deref().map(replay::audit).transpose()?;
        let track = self.track.as_deref().map(|name| source::read_facing(name, self.race.mirror));
        track.as_ref().map(source::require_raceable).transpose()?;
        let seats = self.seats.unwrap_or(0);
        let launch = Launch { track, demo: self.demo, seats, ..self.race.into() };
        self.window.open(launch, run.map(|run| Opening::Replay(run.into(), Purpose::Race)))
    }
}
