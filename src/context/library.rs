//! The tracks that the menus offer.

use std::path::{Path, PathBuf};

use super::{Context, Entry, Notice};
use crate::editor::store::{Files, Origin, Refusal, TRACKS};
use crate::file_error::FileError;
use crate::rules::Rules;
use crate::track::builtin;
use crate::words::{Text, text};

const MAX_TRACKS_IN_FOLDER: usize = 200;

pub struct Library {
    /// The user's folder, as it was at the last refresh.
    pub own: Vec<Entry>,
    /// Files from elsewhere that have been opened since the game started.
    pub opened: Vec<Entry>,
    /// The track that Play starts: the last one raced.
    pub favourite: Entry,
}

impl Library {
    pub fn new() -> Library {
        Library { favourite: Entry::built_in_at(0).clone(), own: Vec::new(), opened: Vec::new() }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        let built_in = (0..builtin::COUNT).map(|index| -> &Entry { Entry::built_in_at(index) });
        built_in.chain(&self.own).chain(&self.opened)
    }

    pub fn index_of(&self, wanted: &Entry) -> Option<usize> {
        // A built-in track is known by its label, without being built.
        let is_built_in = |(stem, _): (&str, &str)| wanted.path.is_none() && wanted.label == stem;
        builtin::everything().position(is_built_in).or_else(|| {
            let index = self.own.iter().chain(&self.opened).position(|it| it.is_same_file(wanted));
            Some(builtin::COUNT + index?)
        })
    }

    pub fn is_own(&self, wanted: &Entry) -> bool {
        wanted.path.is_some() && self.own.iter().any(|entry| entry.is_same_file(wanted))
    }

    /// The next raceable track with the same kind of rules, wrapping round to the first.
    pub fn after(&self, current: &Entry) -> &Entry {
        let successor = builtin::successor(&current.label).and_then(Entry::built_in);
        let index = self.index_of(current).or_else(|| self.index_of(&successor?));
        let later = self.entries().skip(index.map_or(0, |index| index + 1));
        let is_alike = |entry: &&Entry| {
            entry.inspection.raceable().is_some()
                && entry.rules().map(Rules::kind) == current.rules().map(Rules::kind)
        };
        later.chain(self.entries()).find(is_alike).unwrap_or(Entry::built_in_at(0))
    }

    /// Reads every file again. Only those that have changed are built again.
    pub fn refresh(&mut self, files: &dyn Files) {
        self.own = list(files, &self.own);
        let is_gone = |entry: &Entry| entry.path.iter().any(|path| files.read(path) == Ok(None));
        let opened = std::mem::take(&mut self.opened).into_iter();
        let kept = opened.filter(|entry| !is_gone(entry) && !self.is_own(entry));
        self.opened = kept.map(|entry| entry.reread(files).unwrap_or(entry)).collect();

        let now = self.entries().find(|entry| entry.is_same_file(&self.favourite));
        let now = now.filter(|entry| entry.inspection.raceable().is_some());
        self.favourite = now.unwrap_or(Entry::built_in_at(0)).clone();
    }

    /// Lists a file from outside the game, in place of any earlier version of it.
    pub fn add_opened(&mut self, entry: &Entry) {
        self.opened.retain(|known| !known.is_same_file(entry));
        if self.index_of(entry).is_none() {
            self.opened.push(entry.clone());
        }
    }

    /// Saves a track from a link among the user's own, unless the game has it already. Returns the
    /// entry to play.
    fn keep(&mut self, sent: &Entry, files: &dyn Files) -> Result<Entry, Refusal> {
        let Some(document) = &sent.inspection.document else { return Ok(sent.clone()) };
        self.refresh(files);
        let is_it = |entry: &&Entry| {
            let known = entry.inspection.document.as_ref();
            known.is_some_and(|known| known.compact() == document.compact())
        };
        if let Some(known) = Entry::built_in_like(document).iter().chain(&self.own).find(is_it) {
            return Ok(known.clone());
        }
        let mut origin = Origin::unsaved(&document.file, None, None).map_err(Refusal::Failed)?;
        origin.save(&document.file, files)?;
        self.refresh(files);
        Ok(origin.path.map_or_else(|| sent.clone(), |path| Entry::at(path, files)))
    }
}

impl Context {
    /// Keeps a track that came in a link, which has no file that the player could open again.
    /// Returns the entry to play.
    pub fn keep_sent_track(&mut self, sent: &Entry) -> Entry {
        self.ask_to_keep_storage();
        self.library.keep(sent, &*self.files).unwrap_or_else(|refusal| {
            let why =
                if let Refusal::Failed(why) = &refusal { Text::from(why) } else { sent.name() };
            self.notice = Some(Notice::warning(text!("track-not-kept")).saying(why));
            self.library.add_opened(sent);
            sent.clone()
        })
    }
}

/// The folder's tracks by name, and then an entry for anything that kept some from being listed.
fn list(files: &dyn Files, known: &[Entry]) -> Vec<Entry> {
    // Without a home folder there are no tracks, and saving has already said so.
    let Ok(folder) = files.home().map(|home| home.join(TRACKS)) else { return Vec::new() };
    let refusal = |why: FileError| Entry::new(folder.display().to_string(), None, &Err(why));
    let paths: Vec<PathBuf> = match files.list(&folder) {
        Ok(paths) => paths.into_iter().filter(|path| is_track(path)).collect(),
        Err(why) => return vec![refusal(why)],
    };
    let (count, limit) = (paths.len(), MAX_TRACKS_IN_FOLDER);
    let entries = paths.into_iter().take(limit).map(|path| {
        match known.iter().find(|entry| entry.path.as_ref() == Some(&path)) {
            Some(entry) => entry.reread(files).unwrap_or_else(|| entry.clone()),
            None => Entry::at(path, files),
        }
    });
    let overflow = (count > limit).then(|| refusal(FileError::TooManyTracks { count, limit }));
    entries.chain(overflow).collect()
}

fn is_track(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) && !is_hidden
}
