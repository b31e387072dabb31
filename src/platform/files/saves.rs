//! Progress on the desktop: the folder that holds it, and the files that carry it elsewhere.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{file_name, read_up_to};
use crate::career::{Career, MAX_BYTES, Storage};
use crate::check::Contents;

/// How long to wait for another copy of the game to finish saving.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// As a browser names the download, so that Import finds that too.
const EXPORT_STEM: &str = Career::EXPORT_STEM;

/// Without a path, the system has no home folder to offer.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub(super) fn path(&self) -> Result<&Path, String> {
        self.0.as_deref().ok_or_else(|| "there is no home folder; set WONKY_WHEEL_HOME".to_owned())
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path()?.join(name);
        match read_up_to(&path, MAX_BYTES) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if path.is_symlink() => {
                Err(format!("it is a link that leads nowhere ({error})"))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        write_whole(&self.path()?.join(name), bytes).map_err(|error| error.to_string())
    }

    /// The system lets go of the lock however the game ends, so none is ever left stale.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        let folder = self.path()?;
        let cannot = |error: io::Error| format!("{} cannot be written: {error}", folder.display());
        fs::create_dir_all(folder).map_err(cannot)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join("progress.lock"))
            .map_err(cannot)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err("another copy of the game is saving, and has not finished".to_owned())
    }

    fn place(&self, name: &str) -> String {
        self.0.clone().unwrap_or_default().join(name).display().to_string()
    }
}

/// The file has its old contents or its new, at every moment and after any failure.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link, as to a synced folder, must stay a link.
    let path = fs::canonicalize(path).unwrap_or(path.to_owned());
    let draft = path.with_added_extension("tmp");
    let permissions = fs::metadata(&path).map(|about| about.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        // Some file systems have none to set.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// `name` in `folder`, with a number added if it is taken.
pub fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Where exports go and imports come from.
pub struct Exchange {
    /// In order of preference.
    folders: Vec<PathBuf>,
    /// An export that was made as a precaution is not the file that Import is for.
    own_exports: Vec<PathBuf>,
}

impl Exchange {
    /// The downloads folder; but first the home, if that has been moved.
    pub fn usual() -> Exchange {
        let downloads = directories::UserDirs::new()
            .map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned());
        Exchange {
            folders: super::chosen_home().into_iter().chain(downloads).collect(),
            own_exports: Vec::new(),
        }
    }

    /// Writes a new file, never over an earlier export, and says where.
    pub fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let mut failure = "there is no folder to put it in".to_owned();
        for folder in &self.folders {
            let path = unused_path(folder, name);
            match fs::create_dir_all(folder).and_then(|()| write_whole(&path, bytes)) {
                Ok(()) => return Ok(self.own_exports.push_mut(path).display().to_string()),
                Err(error) => failure = format!("{}: {error}", path.display()),
            }
        }
        Err(failure)
    }

    /// The newest export from elsewhere, with what to call it.
    pub fn import(&self) -> (String, Contents) {
        let folder = self.folders.first().cloned().unwrap_or_default();
        let paths = fs::read_dir(&folder).into_iter().flatten().flatten().map(|item| item.path());
        let is_export = |path: &PathBuf| {
            file_name(path).starts_with(EXPORT_STEM) && file_name(path).ends_with(".json")
        };
        let exports = paths.filter(|path| is_export(path) && !self.own_exports.contains(path));
        match exports.max_by_key(|path| path.metadata().and_then(|about| about.modified()).ok()) {
            Some(path) => (
                path.display().to_string(),
                read_up_to(&path, MAX_BYTES).map_err(|error| error.to_string()),
            ),
            None => {
                let why = format!(
                    "it has no {EXPORT_STEM}.json from elsewhere; put one there, or drop one on this window"
                );
                (folder.display().to_string(), Err(why))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::career::sync;
    use crate::career::tests::with_lap;

    fn with_one_record() -> (TempDir, Folder) {
        let home = TempDir::new().unwrap();
        let folder = Folder(Some(home.path().join("new")));
        assert_eq!(sync(&folder, Some(&with_lap("old", 1.0))).failure, None);
        (home, folder)
    }

    fn assert_refused_and_unharmed(folder: &Folder, cause: &str) {
        let synced = sync(folder, Some(&with_lap("new", 1.0)));
        assert!(synced.failure.as_ref().unwrap().contains(cause), "{synced:?}");
        assert_eq!(
            (synced.career.records.len(), sync(folder, None).career),
            (2, with_lap("old", 1.0))
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_loses_nothing_and_the_next_save_works() {
        let (_home, folder) = with_one_record();
        std::os::unix::fs::symlink("/dev/full", folder.place("progress.json.tmp")).unwrap();
        assert_refused_and_unharmed(&folder, "No space left");
        assert_eq!(sync(&folder, Some(&with_lap("new", 1.0))).failure, None);
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_still_read() {
        // Permissions do not bind the root user, and a folder in the lock's place binds everyone.
        let (_home, folder) = with_one_record();
        fs::remove_file(folder.place("progress.lock")).unwrap();
        fs::create_dir(folder.place("progress.lock")).unwrap();
        assert_refused_and_unharmed(&folder, "cannot be written");
    }

    #[test]
    fn a_copy_that_hangs_while_saving_does_not_hang_this_one() {
        let (_home, folder) = with_one_record();
        let _held = folder.lock().unwrap();
        assert_refused_and_unharmed(&folder, "another copy");
    }

    #[test]
    fn copies_that_save_at_once_all_keep_their_records() {
        let (_home, folder) = with_one_record();
        std::thread::scope(|scope| {
            for copy in 0..3 {
                let folder = &folder;
                scope.spawn(move || {
                    for record in 0..10 {
                        while sync(folder, Some(&with_lap(&format!("{copy} {record}"), 1.0)))
                            .failure
                            .is_some()
                        {}
                    }
                });
            }
        });
        assert_eq!(sync(&folder, None).career.records.len(), 31);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_to_a_folder_that_is_away_stays_a_link() {
        let (_home, folder) = with_one_record();
        fs::remove_file(folder.place("progress.json")).unwrap();
        std::os::unix::fs::symlink("away/progress.json", folder.place("progress.json")).unwrap();
        assert_refused_and_unharmed(&folder, "leads nowhere");
    }

    #[test]
    fn an_export_replaces_nothing_goes_where_it_can_and_is_not_imported_by_mistake() {
        let home = TempDir::new().unwrap();
        let exchange = |folders: &[&str]| Exchange {
            folders: folders.iter().map(|name| home.path().join(name)).collect(),
            own_exports: Vec::new(),
        };
        assert!(exchange(&["downloads"]).import().1.unwrap_err().contains("drop one"));
        fs::write(home.path().join("blocked"), "").unwrap();
        exchange(&["blocked", "downloads"]).export("wonky-wheel-progress.json", b"theirs").unwrap();
        let mut here = exchange(&["downloads"]);
        assert!(
            here.export("wonky-wheel-progress.json", b"mine").unwrap().ends_with("progress-2.json")
        );
        assert_eq!(here.import().1, Ok(b"theirs".to_vec()));
    }
}
