//! `wonky-wheel verify` and `wonky-wheel watch`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::source::link;
use super::window::WindowArgs;
use super::{Failure, results, say};
use crate::app::Opening;
use crate::context::Launch;
use crate::platform::files::read_up_to;
use crate::replay::parcel::{Kind, MAX_BYTES, Parcel};
use crate::replay::{self, Audit, Playback, Verdict};
use crate::screens::checking::Purpose;
use crate::track::printable;
use crate::words::{english, objection};

/// Run a replay's inputs again, and print what `sim` printed
#[derive(clap::Args)]
pub struct Verify {
    /// A replay file, a link, or a file with a link in it
    replay: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

/// Open a replay in the viewer
#[derive(clap::Args)]
pub struct Watch {
    /// A replay file, a link, or a file with a link in it
    replay: PathBuf,
    #[command(flatten)]
    window: WindowArgs,
}

impl Verify {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let playback = audit(&self.replay)?;
        let (name, objection) = (label(&self.replay), objection(playback.verdict).map(english));
        match (playback.verdict, objection) {
            (Verdict::UnknownPhysics(_) | Verdict::Retuned, Some(why)) => {
                return Err(Failure::Input(format!(
                    "{name}: error: not verified: {why}; `wonky-wheel watch` still plays it"
                )));
            }
            (_, Some(why)) => say(&format!(
                "{name}: note: its inputs give these times, but they do not count: {why}"
            )),
            (_, None) => {}
        }
        results::print(playback.game(), self.json, out)
    }
}

impl Watch {
    pub fn run(self) -> Result<(), Failure> {
        let playback = audit(&self.replay)?;
        self.window.open(Launch::default(), Some(Opening::Replay(playback.into(), Purpose::Watch)))
    }
}

fn label(argument: &Path) -> String {
    link(argument).map_or(printable(&argument.to_string_lossy()), |_| "the link".to_owned())
}

/// Whether an argument that could be a track is a replay or a link instead.
pub fn recognises(argument: &Path) -> bool {
    let holds_one =
        || read_up_to(argument, MAX_BYTES).is_ok_and(|bytes| Parcel::recognises(&bytes));
    let is_named_so = argument.extension().is_some_and(|extension| extension == "replay");
    // Only a plain file is looked into, because a pipe can be read only once.
    let is_run = |link| !Parcel::open(link).is_ok_and(|parcel| parcel.kind == Kind::Track);
    link(argument).is_some_and(is_run) || is_named_so || (argument.is_file() && holds_one())
}

pub fn audit(argument: &Path) -> Result<Playback, Failure> {
    let read = || {
        read_up_to(argument, MAX_BYTES).map_err(|error| format!("cannot read the file: {error}"))
    };
    let bytes = link(argument).map_or_else(read, |link| Ok(link.to_vec()));
    let playback = bytes.and_then(|bytes| {
        replay::read(&bytes)
            .and_then(Audit::new)
            .and_then(Audit::finish)
            .map_err(|why| english(&why))
    });
    playback.map_err(|why| Failure::Input(format!("{}: error: {why}", label(argument))))
}
