//! The options of every command that opens a window, and opening it.

use std::path::PathBuf;
use std::rc::Rc;

use super::Failure;
use super::output::open_trace;
use crate::app::{App, Opening};
use crate::context::Launch;
use crate::platform::desktop::network::Internet;
use crate::platform::files::saves::Folder;
use crate::platform::{desktop, files};
use crate::view::built_in_pack;
use crate::words::{Language, english};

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
