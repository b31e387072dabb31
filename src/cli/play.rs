//! `wonky-wheel` and `wonky-wheel TRACK`

use std::path::PathBuf;
use std::rc::Rc;

use super::output::open_trace;
use super::{Failure, RaceArgs, replay, source};
use crate::app::{App, Opening};
use crate::context::Launch;
use crate::platform::desktop::network::Internet;
use crate::platform::files::saves::Folder;
use crate::platform::{desktop, files};
use crate::screens::checking::Purpose;
use crate::view::built_in_pack;
use crate::words::{Language, english};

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

/// For every command that opens a window.
#[derive(clap::Args)]
pub struct WindowArgs {
    /// The window's size in pixels [default: 1280x720, scaled as the desktop is]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    window: Option<(u16, u16)>,
    /// Play on a drawn Nexus One, with the mouse for a finger
    #[arg(long)]
    nexus_one: bool,
    /// The language of the game's screens, such as en, pt-BR or ja [default: as in the settings]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Append the player's state to this file, ten times a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// For tests: let time pass only as standard input asks, and describe the screen in reply
    #[arg(long)]
    stepped: bool,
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
        let launch = Launch {
            track,
            given_cart: self.race.cart,
            given_difficulty: self.race.difficulty,
            race: self.race.into(),
            demo: self.demo,
            seats: self.seats.unwrap_or(0),
            ..Launch::default()
        };
        self.window.open(launch, run.map(|run| Opening::Replay(run.into(), Purpose::Race)))
    }
}

impl WindowArgs {
    pub fn open(self, launch: Launch, opening: Option<Opening>) -> Result<(), Failure> {
        let site = std::env::var("WONKY_WHEEL_SITE").ok().filter(|site| !site.is_empty());
        let page = site.unwrap_or("wonky-wheel".to_owned());
        let launch = Launch {
            trace: self.trace.is_some(),
            nexus_one: self.nexus_one,
            language: self.language,
            system_language: Language::first_of(sys_locale::get_locales()),
            packs: Some(built_in_pack),
            page,
            network: Some(Rc::new(Internet { home: files::home() })),
            ..launch
        };
        let home = Rc::new(Folder(files::home()));
        let mut app =
            App::new(launch, home.clone(), home).map_err(|why| Failure::Usage(english(why)))?;
        let trace = self.trace.as_deref().map(open_trace).transpose()?;
        opening.into_iter().for_each(|opening| app.open(opening));
        desktop::play(app, self.window, trace, self.stepped)
            .map_err(|why| Failure::Input(format!("error: {why}")))
    }
}

fn parse_size(text: &str) -> Result<(u16, u16), String> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (100..=8192).contains(pixels));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| "write it like 1280x720, with each side from 100 to 8192".to_owned())
}
