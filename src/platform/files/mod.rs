//! Files on the desktop: reading tracks, and noticing when they change.

pub mod exchange;
pub mod saves;
mod tracks;
pub mod write;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::app::{App, Delivery, Entry, Screen};

use crate::check::{self, Contents};
use crate::track::{MAX_FILE_BYTES, builtin};

/// Seconds between looks at the file being played, and at the user's folder.
const WATCH_INTERVAL: f32 = 0.15;
const FOLDER_INTERVAL: f32 = 1.0;
const MAX_TRACKS_IN_FOLDER: usize = 200;

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("WONKY_WHEEL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

/// Where progress is saved.
pub fn home() -> Option<PathBuf> {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("wonky-wheel"));
    std::path::absolute(chosen_home().or_else(usual)?).ok()
}

/// Where the user keeps tracks for the menu.
pub fn user_folder() -> Option<PathBuf> {
    Some(home()?.join(crate::editor::store::TRACKS))
}

pub fn dropped(path: &Path) -> Delivery {
    Delivery::of_file(file_name(path), watchable(path), read(path))
}

/// A pipe cannot be read twice, so it is not watched.
fn watchable(path: &Path) -> Option<PathBuf> {
    path.is_file().then(|| path.to_owned())
}

pub fn open(path: &Path, label: String) -> Entry {
    Entry::new(label, watchable(path), &read(path))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads at most `limit + 1` bytes, which is enough to tell that a file is too large.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read(path: &Path) -> Contents {
    match read_up_to(path, MAX_FILE_BYTES) {
        Ok(bytes) => Ok(bytes),
        Err(_) if path.is_dir() => Err("this is a folder; name a track file in it".to_owned()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(missing(path)),
        Err(error) => Err(format!("cannot read the file: {error}")),
    }
}

fn missing(path: &Path) -> String {
    let with_extension = path.with_added_extension("json");
    match path.extension() {
        _ if with_extension.is_file() => {
            format!("no such file; did you mean {}?", with_extension.display())
        }
        Some(_) => "no such file; check its name and its folder".to_owned(),
        None => {
            format!("no such file; name a track file, or a built-in track: {}", builtin::stems())
        }
    }
}

/// The entry as its file now stands, if that differs.
///
/// Contents are compared, not dates: that works however an editor saves, and on any file system.
fn reread(entry: &Entry) -> Option<Entry> {
    let contents = read(entry.path.as_deref()?);
    let changed = check::fingerprint(&contents) != entry.inspection.fingerprint;
    changed.then(|| Entry::new(entry.label.clone(), entry.path.clone(), &contents))
}

pub struct Watcher {
    folder: Option<PathBuf>,
    /// Seconds until the next look.
    wait: f32,
}

impl Watcher {
    pub fn new(folder: Option<PathBuf>) -> Watcher {
        Watcher { folder, wait: 0.0 }
    }

    pub fn poll(&mut self, app: &App, seconds: f32) -> Option<Delivery> {
        let on_title = matches!(app.screen, Screen::Title(_));
        let interval = if on_title { FOLDER_INTERVAL } else { WATCH_INTERVAL };
        self.wait = self.wait.min(interval) - seconds;
        if self.wait > 0.0 {
            return None;
        }
        self.wait = interval;
        match &app.screen {
            Screen::Title(_) => {
                Some(Delivery::Folder(list(self.folder.as_deref()?, &app.library.folder)))
            }
            Screen::Race(race) => reread(&race.source).map(Delivery::Changed),
            Screen::Lab(_) | Screen::Viewer(_) | Screen::Editor(_) => None,
        }
    }
}

/// The folder's tracks by name. Those in `known` are built again only if they have changed.
fn list(folder: &Path, known: &[Entry]) -> Vec<Entry> {
    let is_track = |path: &PathBuf| {
        let hidden = file_name(path).starts_with('.');
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            && !hidden
            && path.is_file()
    };
    let refusal = |why: String| Entry::new(folder.display().to_string(), None, &Err(why));
    let mut paths: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(items) => items.flatten().map(|item| item.path()).filter(is_track).collect(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return vec![refusal(format!("cannot read the folder: {error}"))],
    };
    paths.sort();
    let entries = paths.iter().take(MAX_TRACKS_IN_FOLDER).map(|path| {
        match known.iter().find(|entry| entry.path.as_ref() == Some(path)) {
            Some(entry) => reread(entry).unwrap_or_else(|| entry.clone()),
            None => open(path, file_name(path)),
        }
    });
    let overflow = (paths.len() > MAX_TRACKS_IN_FOLDER).then(|| {
        refusal(format!(
            "{} files are past the limit; only the first {MAX_TRACKS_IN_FOLDER} are listed",
            paths.len()
        ))
    });
    entries.chain(overflow).collect()
}
