//! `wonky-wheel export` and `wonky-wheel import`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::app::Settings;
use crate::career::{self, Career, Synced, sync};
use crate::platform::files::saves::{self, Folder};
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
        let mut career = match self.file.exists() {
            true => read(&self.file).map_err(|_| {
                about(&self.file, "it exists and is not an earlier export; choose another name")
            })?,
            false => Career::default(),
        };
        let synced = saved(None);
        match synced.failure {
            Some(why) if synced.career == Career::default() => {
                return Err(Failure::Input(format!("error: {why}")));
            }
            Some(why) => eprintln!(
                "warning: this is the last good copy, as the save could not be repaired: {why}"
            ),
            None => {}
        }
        career.absorb(&synced.career);
        saves::write_whole(&self.file, career.to_text().as_bytes())
            .map_err(|error| about(&self.file, error))?;
        Ok(writeln!(out, "Exported {}.", career.summary())?)
    }
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut imported = read(&self.file)?;
        imported.settings.retain(|name, value| {
            let alone = [(name.clone(), value.clone())].into_iter().collect();
            Settings::default()
                .adopt(&alone)
                .inspect(|complaint| eprintln!("warning: {complaint}"))
                .is_none()
        });
        if let Some(why) = saved(Some(&imported)).failure {
            return Err(Failure::Input(format!("error: {why}")));
        }
        Ok(writeln!(out, "Imported {}.", imported.summary())?)
    }
}

fn about(file: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::Input(format!("{}: error: {why}", file.display()))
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
    synced.repair.as_ref().inspect(|repair| eprintln!("warning: {repair}"));
    synced
}
