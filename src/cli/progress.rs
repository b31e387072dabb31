//! `wonky-wheel export` and `wonky-wheel import`

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use crate::career::{self, Career, sync};
use crate::platform::files::saves::{self, Folder};
use crate::platform::files::{home, read_up_to};

/// Write the saved settings, records and cups to a file
#[derive(clap::Args)]
pub struct Export {
    /// A new file, or an earlier export to replace
    file: PathBuf,
}

/// Merge an exported file into the saved progress, keeping the better of everything
#[derive(clap::Args)]
pub struct Import {
    file: PathBuf,
}

impl Export {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let fail = |why: String| Failure::Input(format!("{}: error: {why}", self.file.display()));
        let is_export = || {
            read_up_to(&self.file, career::MAX_BYTES)
                .is_ok_and(|bytes| Career::from_bytes(&bytes).is_ok())
        };
        if self.file.exists() && !(self.file.is_file() && is_export()) {
            return Err(fail(
                "it exists and is not an earlier export; choose another name".to_owned(),
            ));
        }
        let career = saved(None)?;
        saves::write_whole(&self.file, career.to_text().as_bytes())
            .map_err(|error| fail(error.to_string()))?;
        Ok(writeln!(out, "Exported {}.", career.summary())?)
    }
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let fail = |why: String| Failure::Input(format!("{}: error: {why}", self.file.display()));
        let bytes =
            read_up_to(&self.file, career::MAX_BYTES).map_err(|error| fail(error.to_string()))?;
        let imported = Career::from_bytes(&bytes).map_err(|why| fail(why.to_string()))?;
        saved(Some(&imported))?;
        Ok(writeln!(out, "Imported {}.", imported.summary())?)
    }
}

fn saved(changes: Option<&Career>) -> Result<Career, Failure> {
    let synced = sync(&Folder(home()), changes);
    synced.repair.inspect(|repair| eprintln!("warning: {repair}"));
    synced.failure.map_or(Ok(synced.career), |why| Err(Failure::Input(format!("error: {why}"))))
}
