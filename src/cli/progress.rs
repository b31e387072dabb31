//! `wonky-wheel export` and `wonky-wheel import`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::{FileKind, Output};
use super::terminal::{self, say};
use crate::app::Settings;
use crate::career::{self, Career, Synced, sync};
use crate::platform::files::saves::Folder;
use crate::platform::files::{home, read_up_to};

/// Write the saved settings, records and cups to a file
#[derive(clap::Args)]
pub struct Export {
    /// A new file, or an earlier export to merge into
    file: PathBuf,
}

/// Merge an exported file into the saved progress, keeping the better of everything
#[derive(clap::Args)]
pub struct Import {
    file: PathBuf,
}

impl Export {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let output = Output::checked(&self.file, FileKind::Progress)?;
        let synced = saved(None);
        match synced.failure {
            Some(why) if synced.career == Career::default() => {
                return Err(Failure::Input(format!("error: {why}")));
            }
            Some(why) => say(&format!(
                "warning: this is the last good copy, as the save could not be repaired: {why}"
            )),
            None => {}
        }
        let mut summary = String::new();
        output.write(|earlier| {
            let mut career = Career::from_bytes(earlier).unwrap_or_default();
            career.merge(&synced.career);
            summary = career.summary();
            career.to_text().into_bytes()
        })?;
        Ok(writeln!(out, "Exported {summary}.")?)
    }
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut imported = read(&self.file)?;
        imported.settings.retain(|name, value| {
            let alone = [(name.clone(), value.clone())].into_iter().collect();
            Settings::default()
                .adopt(&alone)
                .inspect(|complaint| say(&format!("warning: {complaint}")))
                .is_none()
        });
        if let Some(why) = saved(Some(&imported)).failure {
            return Err(Failure::Input(format!("error: {why}")));
        }
        Ok(writeln!(out, "Imported {}.", imported.summary())?)
    }
}

fn about(file: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::Input(terminal::about(file, why))
}

fn read(file: &Path) -> Result<Career, Failure> {
    if file.exists() && !file.is_file() {
        return Err(about(file, "it is not a plain file"));
    }
    let bytes = read_up_to(file, career::MAX_BYTES).map_err(|error| about(file, error))?;
    Career::from_bytes(&bytes).map_err(|why| about(file, why))
}

fn saved(changes: Option<&Career>) -> Synced {
    let synced = sync(&Folder(home()), changes);
    synced.repair.as_ref().inspect(|repair| say(&format!("warning: {repair}")));
    synced
}
