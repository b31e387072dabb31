//! The tracks that the menu offers, and how files reach the game.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::career::{Career, Cup};
use crate::check::{Contents, Inspection};
use crate::editor::store::Files;
use crate::play::TrackSource;
use crate::replay::parcel::{Kind, Parcel};
use crate::rules::Rules;
use crate::track::builtin;

const PARCEL_VERSION: u8 = 1;

/// A track file, sound or broken, and where it came from.
#[derive(Clone)]
pub struct Entry {
    /// What to call the file in messages.
    pub label: String,
    /// Where it can be read again, to see whether it has changed.
    pub path: Option<PathBuf>,
    pub inspection: Inspection,
}

impl Entry {
    pub fn new(label: String, path: Option<PathBuf>, contents: &Contents) -> Entry {
        Entry { label, path, inspection: Inspection::of(contents) }
    }

    pub fn at(path: PathBuf, files: &dyn Files) -> Entry {
        let contents = files.read(&path).and_then(|bytes| bytes.ok_or("no such file".to_owned()));
        Entry::new(
            path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            Some(path),
            &contents,
        )
    }

    pub fn of_parcel(label: String, parcel: Parcel) -> Entry {
        let newer = || "this link is from a newer game; update Wonky Wheel".to_owned();
        Entry::new(
            label,
            None,
            &(parcel.version == PARCEL_VERSION).then_some(parcel.contents).ok_or_else(newer),
        )
    }

    pub fn to_parcel(&self) -> Option<Parcel> {
        let contents = self.inspection.document.as_ref()?.compact().into_bytes();
        Some(Parcel { kind: Kind::Track, version: PARCEL_VERSION, contents })
    }

    /// The rules that the track is usually played by, if it can be built.
    pub fn rules(&self) -> Option<Rules> {
        self.inspection.track.as_deref().map(Rules::usual_on)
    }

    /// Its own number of laps, if it can be raced against the clock.
    pub fn trial_laps(&self) -> Option<u32> {
        Rules::usual_on(self.inspection.raceable()?).laps()
    }

    /// The id under which the track's records are kept.
    pub fn content_id(&self) -> Option<&str> {
        self.inspection.document.as_ref().map(|document| document.content_id.as_str())
    }

    /// The track, as a replay carries it.
    pub fn source(&self) -> Option<TrackSource> {
        Some(TrackSource::Text(self.inspection.document.as_ref()?.compact()))
    }

    pub fn built_in(stem: &str) -> Option<Entry> {
        static BUILT: [OnceLock<Entry>; builtin::COUNT] = [const { OnceLock::new() }; _];
        let (index, (stem, text)) = builtin::everything()
            .enumerate()
            .find(|(_, (known, _))| known.eq_ignore_ascii_case(stem))?;
        Some(
            BUILT[index]
                .get_or_init(|| Entry::new(stem.to_owned(), None, &Ok(text.into())))
                .clone(),
        )
    }
}

/// Files, as the platform hands them over.
pub enum Delivery {
    /// Everything in the user's folder.
    Folder(Vec<Entry>),
    /// A track that was dropped on the game or chosen, to be played at once.
    Opened(Entry),
    /// The file being played has been saved again.
    Changed(Entry),
    /// Progress to import, with what to call its file.
    Progress(String, Contents),
    /// A replay or a link, with what to call it.
    Parcel(String, Contents),
    /// Another tab has saved, perhaps over what this one just did.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    SavedElsewhere,
    /// Where an export went, or why it could not be written.
    Exported(Result<String, String>),
}

impl Delivery {
    /// Classifies a file that was dropped on the game or chosen, by its contents and its name.
    pub fn of_file(name: String, path: Option<PathBuf>, contents: Contents) -> Delivery {
        let bytes = contents.as_deref().unwrap_or_default();
        if Career::recognises(bytes) {
            Delivery::Progress(name, contents)
        } else if Parcel::recognises(bytes) || name.ends_with(".replay") {
            Delivery::Parcel(name, contents)
        } else {
            Delivery::Opened(Entry::new(name, path, &contents))
        }
    }
}

pub struct Library {
    pub built_in: Vec<Entry>,
    pub folder: Vec<Entry>,
    /// The last file that was opened by hand, so that leaving its race does not lose it.
    pub opened: Option<Entry>,
}

impl Library {
    pub fn new() -> Library {
        let built_in =
            builtin::everything().filter_map(|(stem, _)| Entry::built_in(stem)).collect();
        Library { built_in, folder: Vec::new(), opened: None }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        let listed = |opened: &&Entry| {
            opened.path.is_some() && self.folder.iter().any(|entry| entry.path == opened.path)
        };
        self.built_in
            .iter()
            .chain(&self.folder)
            .chain(self.opened.as_ref().filter(|opened| !listed(opened)))
    }

    /// Keeps the opened file's card in step with its edits. The folder's cards need no such help,
    /// as it is polled.
    pub(super) fn update(&mut self, edited: &Entry) {
        if let Some(opened) = self.opened.as_mut().filter(|opened| opened.path == edited.path) {
            *opened = edited.clone();
        }
    }

    /// Adds or updates the card of a file that has just been saved, wherever it is.
    pub(super) fn add_saved(&mut self, saved: &Entry) {
        match self.folder.iter_mut().find(|entry| entry.path == saved.path) {
            Some(listed) => *listed = saved.clone(),
            None => self.opened = Some(saved.clone()),
        }
    }

    pub fn index_of(&self, wanted: &Entry) -> Option<usize> {
        self.entries()
            .position(|entry| (&entry.label, &entry.path) == (&wanted.label, &wanted.path))
    }

    /// The indices on each page of the menu. A cup's tracks make one, and so do the arenas.
    pub fn pages(&self) -> Vec<Range<usize>> {
        let groups = [0..self.built_in.len(), self.built_in.len()..self.entries().count()];
        groups
            .into_iter()
            .flat_map(|group| {
                group
                    .clone()
                    .step_by(Cup::RACES)
                    .map(move |first| first..group.end.min(first + Cup::RACES))
            })
            .collect()
    }

    /// The next raceable track with the same kind of rules, wrapping round to the first.
    pub fn after(&self, current: &Entry) -> &Entry {
        let later = self.entries().skip(self.index_of(current).map_or(0, |index| index + 1));
        later
            .chain(self.entries())
            .find(|entry| {
                entry.inspection.raceable().is_some()
                    && entry.rules().map(Rules::kind) == current.rules().map(Rules::kind)
            })
            .unwrap_or(&self.built_in[0])
    }
}
