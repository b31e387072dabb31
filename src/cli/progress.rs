//! `wonky-wheel export` and `wonky-wheel import`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::{FileKind, Output};
use super::terminal::{self, say};
use crate::backup::{self, Backup};
use crate::career::{Career, Synced, sync};
use crate::context::Settings;
use crate::platform::files::saves::Folder;
use crate::platform::files::{home, read_up_to};
use crate::words::{english, progress_summary};

/// Write the saved settings, records and cups, and your own tracks and drafts, to a file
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
        let ours = gather()?;
        let (mut all, mut refusal) = (Backup::default(), None);
        output.write(|earlier| {
            all = Backup::from_bytes(earlier).unwrap_or_default();
            all.merge(&ours);
            let bytes = all.to_text().into_bytes();
            // An export that is past the limits could never be imported.
            refusal = Backup::from_bytes(&bytes).err();
            if refusal.is_some() { earlier.to_vec() } else { bytes }
        })?;
        if let Some(why) = refusal {
            let why = english(&why);
            return Err(output.failure(format!("with this added, {why}; choose another name")));
        }
        writeln!(out, "Exported {}.", english(progress_summary(&all.career)))?;
        if all.file_count() > 0 {
            writeln!(out, "Exported tracks {}, drafts {}.", all.tracks.len(), all.drafts.len())?;
        }
        Ok(())
    }
}

/// All that there is to export, with a warning for each thing that is amiss.
fn gather() -> Result<Backup, Failure> {
    let Synced { career, failure, .. } = saved(None);
    match failure.as_ref().map(english) {
        Some(why) if career == Career::default() => {
            return Err(Failure::Input(format!("error: {why}")));
        }
        Some(why) => say(&format!(
            "warning: this is the last good copy, as the save could not be repaired: {why}"
        )),
        None => {}
    }
    let backup = Backup::gather(&career, &Folder(home())).unwrap_or_else(|why| {
        say(&format!("warning: tracks and drafts are left out: {}", english(&why)));
        career.into()
    });
    backup.left_out.iter().for_each(|file| say(&format!("warning: {}", english(file))));
    Ok(backup)
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut imported = read(&self.file)?;
        imported.career.settings.retain(|name, value| {
            let alone = [(name.clone(), value.clone())].into_iter().collect();
            let makes_sense = Settings::default().adopt(&alone).is_empty();
            if !makes_sense {
                say(&format!(
                    "warning: The setting \"{name}\" is ignored: its value makes no sense"
                ));
            }
            makes_sense
        });
        let before = saved(None).career;
        let after = saved(Some(&imported.career));
        if let Some(why) = &after.failure {
            return Err(Failure::Input(format!("error: {}", english(why))));
        }
        writeln!(out, "Imported {}.", english(progress_summary(&imported.career)))?;
        let changed = changed_settings(&before, &after.career);
        if !changed.is_empty() {
            writeln!(out, "Changed settings: {}.", changed.join(", "))?;
        }
        if imported.file_count() > 0 {
            let restored = imported.restore_files(&Folder(home())).map_err(|why| {
                about(&self.file, format!("cannot add every track and draft: {}", english(&why)))
            })?;
            writeln!(out, "{}", english(&restored))?;
        }
        Ok(())
    }
}

/// The names of the settings that differ. One that is not saved counts as its default.
fn changed_settings(before: &Career, after: &Career) -> Vec<String> {
    let [before, after] = [before, after].map(|career| {
        let mut settings = Settings::default();
        settings.adopt(&career.settings);
        settings
    });
    after.changes_from(&before).into_iter().map(|(name, _)| name).collect()
}

fn about(file: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::Input(terminal::about(file, why))
}

fn read(file: &Path) -> Result<Backup, Failure> {
    if file.exists() && !file.is_file() {
        return Err(about(file, "it is not a plain file"));
    }
    let bytes = read_up_to(file, backup::MAX_BYTES).map_err(|error| about(file, error))?;
    Backup::from_bytes(&bytes).map_err(|why| about(file, english(&why)))
}

fn saved(changes: Option<&Career>) -> Synced {
    let synced = sync(&Folder(home()), changes);
    synced.repair.as_ref().inspect(|repair| say(&format!("warning: {}", english(*repair))));
    synced
}
