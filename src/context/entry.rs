//! A track file, sound or broken, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::calendar::Day;
use crate::career::Edition;
use crate::check::{self, Contents, Inspection};
use crate::editor::store::{Files, file_name};
use crate::file_error::FileError;
use crate::play::{Recording, TrackSource};
use crate::replay::parcel::{Kind, Parcel};
use crate::replay::{ReplayError, champions, track_text};
use crate::rules::Rules;
use crate::sim::Class;
use crate::track::{self, Document, Recipe, Track, TrackIds, builtin};
use crate::words::{self, Text, text};

const PARCEL_VERSION: u8 = 1;

/// The built-in tracks in the order of the menus, and then the retired ones.
static BUILT: [OnceLock<Entry>; builtin::COUNT + builtin::RETIRED.len()] =
    [const { OnceLock::new() }; _];

#[derive(Clone)]
pub struct Entry {
    /// What to call the file in messages.
    pub label: String,
    /// Where it can be read again, to see whether it has changed.
    pub path: Option<PathBuf>,
    pub inspection: Inspection,
    /// Whether it came in a link, and so has no file anywhere.
    pub is_from_link: bool,
    /// For a track that is played mirrored, the fingerprint of the file that it mirrors.
    pub mirrors: Option<u64>,
    /// The class that it is to be raced in.
    pub class: Class,
    /// What it was generated from, if it was.
    pub recipe: Option<Recipe>,
    /// The ids of its edition, unless that is the usual one.
    pub edition_ids: Option<Arc<TrackIds>>,
    /// Its mirror image is built once, for every clone.
    pub mirror_image: Arc<OnceLock<Inspection>>,
}

impl Entry {
    pub fn new(label: String, path: Option<PathBuf>, contents: &Contents) -> Entry {
        Entry::inspected(label, path, Inspection::of(contents))
    }

    fn inspected(label: String, path: Option<PathBuf>, inspection: Inspection) -> Entry {
        Entry {
            label,
            path,
            inspection,
            is_from_link: false,
            mirrors: None,
            class: Class::default(),
            recipe: None,
            edition_ids: None,
            mirror_image: Arc::default(),
        }
    }

    pub fn generated(recipe: Recipe) -> Entry {
        Entry {
            recipe: Some(recipe),
            ..Entry::new(recipe.to_string(), None, &Ok(recipe.text().into()))
        }
    }

    /// A built-in or generated track, by its stem.
    pub fn named(stem: &str) -> Option<Entry> {
        Entry::built_in(stem).or_else(|| Recipe::of_stem(stem).map(Entry::generated))
    }

    pub fn edition(&self) -> Edition {
        Edition { class: self.class, is_mirrored: self.mirrors.is_some() }
    }

    /// The track in another class, and mirrored if the edition is and it is not yet.
    pub fn in_edition(&self, Edition { class, is_mirrored }: Edition) -> Entry {
        let entry =
            if is_mirrored && self.mirrors.is_none() { self.mirrored() } else { self.clone() };
        let entry = Entry { class, ..entry };
        let ids =
            entry.inspection.document.as_ref().filter(|_| entry.edition() != Edition::default());
        Entry { edition_ids: ids.map(|it| entry.edition().ids(it.ids()).into()), ..entry }
    }

    pub fn in_class(&self, class: Class) -> Entry {
        self.in_edition(Edition { class, is_mirrored: false })
    }

    /// The day whose daily track this is, as everyone races it.
    pub fn day(&self) -> Option<Day> {
        self.recipe?.day().filter(|_| self.edition() == Edition::default())
    }

    /// The built-in or retired track that this is, or is the mirror image of.
    pub fn original(&self) -> Option<Entry> {
        let fingerprint = self.mirrors.unwrap_or(self.inspection.fingerprint);
        let is_it = |(_, text): (&str, &str)| track::fingerprint(text.as_bytes()) == fingerprint;
        Some(Entry::built_in_at(builtin::ever().position(is_it)?).clone())
    }

    /// The best known run, for a built-in track as it is shipped.
    pub fn champion(&self) -> Option<Recording> {
        let original = self.original().filter(|_| self.mirrors.is_none())?;
        champions::of(&original.label, self.class)
    }

    /// The track with left and right swapped. A file with an error is left as it is, so that the
    /// error's line is the author's.
    fn mirrored(&self) -> Entry {
        let mirror =
            |track: &Arc<Track>| Inspection::of(&Ok(track.file.mirrored().to_text(None).into()));
        let build = || self.inspection.raceable().map_or_else(|| self.inspection.clone(), mirror);
        let inspection = self.mirror_image.get_or_init(build).clone();
        Entry { inspection, mirrors: Some(self.inspection.fingerprint), ..self.clone() }
    }

    pub fn at(path: PathBuf, files: &dyn Files) -> Entry {
        let label = file_name(&path);
        let contents = read(&path, files);
        Entry::new(label, Some(path), &contents)
    }

    pub fn of_link(label: String, contents: &Contents) -> Entry {
        Entry { is_from_link: true, ..Entry::new(label, None, contents) }
    }

    pub fn of_parcel(label: String, parcel: Parcel) -> Entry {
        let is_known = parcel.version == PARCEL_VERSION;
        Entry::of_link(label, &is_known.then_some(parcel.contents).ok_or(FileError::NewerLink))
    }

    /// A built-in track, or a retired layout of one.
    pub fn built_in(stem: &str) -> Option<Entry> {
        let index = builtin::ever().position(|(known, _)| known.eq_ignore_ascii_case(stem))?;
        Some(Entry::built_in_at(index).clone())
    }

    /// A built-in track by its place in the menus. Each is built when it is first asked for, so
    /// that the front page waits for only one. The tests have checked their design.
    pub fn built_in_at(index: usize) -> &'static Entry {
        BUILT[index].get_or_init(|| {
            let (stem, text) = builtin::ever().nth(index).expect("there is a slot for each");
            Entry::inspected(stem.to_owned(), None, Inspection::trusting(&Ok(text.into())))
        })
    }

    /// Builds one more of the menus' tracks, since a list that built them all would take a long frame.
    pub fn build_another() {
        if let Some(index) = BUILT[..builtin::COUNT].iter().position(|slot| slot.get().is_none()) {
            Entry::built_in_at(index);
        }
    }

    /// The built-in or retired track that `document` is, looks and all.
    pub fn built_in_like(document: &Document) -> Option<Entry> {
        Entry::built_in_with_id(builtin::id_of(document)?)
    }

    fn built_in_with_id(id: &str) -> Option<Entry> {
        let text = builtin::with_id(id)?;
        Entry::built_in(builtin::ever().find(|(_, known)| *known == text)?.0)
    }

    /// For a built-in track, its retired layouts.
    pub fn earlier_layouts(&self) -> impl Iterator<Item = Entry> {
        let is_built_in =
            self.path.is_none() && !self.is_from_link && self.edition() == Edition::default();
        builtin::earlier_layouts(&self.label)
            .filter(move |_| is_built_in)
            .filter_map(Entry::built_in)
    }

    /// The entry as its file now stands, if that differs.
    ///
    /// Contents are compared, not dates: that works however an editor saves, and on any file system.
    pub fn reread(&self, files: &dyn Files) -> Option<Entry> {
        let contents = read(self.path.as_deref()?, files);
        let has_changed =
            check::fingerprint(&contents) != self.mirrors.unwrap_or(self.inspection.fingerprint);
        let entry =
            has_changed.then(|| Entry::new(self.label.clone(), self.path.clone(), &contents))?;
        Some(entry.in_edition(self.edition()))
    }

    pub fn to_parcel(&self) -> Option<Parcel> {
        let contents = self.inspection.document.as_ref()?.compact().into_bytes();
        Some(Parcel { kind: Kind::Track, version: PARCEL_VERSION, contents })
    }

    /// Whether two entries are the same file, though perhaps not the same version of it.
    pub fn is_same_file(&self, other: &Entry) -> bool {
        self.path == other.path && (self.path.is_some() || self.label == other.label)
    }

    /// The rules that the track is usually played by, if it can be built.
    pub fn rules(&self) -> Option<Rules> {
        self.inspection.track.as_deref().map(Rules::usual_on)
    }

    /// Its own number of laps, if it can be raced against the clock.
    pub fn trial_laps(&self) -> Option<u32> {
        Rules::usual_on(self.inspection.raceable()?).laps()
    }

    /// The ids under which the track's records are kept.
    pub fn ids(&self) -> Option<&TrackIds> {
        let usual = || self.inspection.document.as_ref().map(|document| document.ids());
        self.edition_ids.as_deref().or_else(usual)
    }

    /// The track, as a replay carries it.
    pub fn source(&self) -> Option<TrackSource> {
        Some(match (self.mirrors, self.recipe, self.original()) {
            (None, Some(recipe), _) => TrackSource::Generated(recipe),
            (Some(_), _, Some(original)) => TrackSource::Mirrored(original.ids()?.content.clone()),
            _ => TrackSource::Text(self.inspection.document.as_ref()?.compact()),
        })
    }

    /// The track that a replay names without carrying it, unless it is a plain built-in one.
    pub fn of_source(source: &TrackSource) -> Option<Entry> {
        match source {
            TrackSource::Generated(recipe) => Some(Entry::generated(*recipe)),
            TrackSource::Mirrored(id) => {
                let mirror = Edition { is_mirrored: true, ..Edition::default() };
                Some(Entry::built_in_with_id(id)?.in_edition(mirror))
            }
            TrackSource::Text(_) | TrackSource::Id(_) => None,
        }
    }

    /// The track that a replay or a room has sent, as the game's own if it has that.
    pub fn of_sent(source: &TrackSource) -> Result<Entry, ReplayError> {
        if let Some(known) = Entry::of_source(source) {
            return Ok(known);
        }
        let sent = Entry::of_link(String::new(), &Ok(track_text(source)?.into_owned().into()));
        Ok(sent.inspection.document.as_deref().and_then(Entry::built_in_like).unwrap_or(sent))
    }

    /// The track's name, or its file's if it has an error.
    pub fn name(&self) -> Text {
        Text::user(self.inspection.raceable().map_or(&self.label, |track| &track.name))
    }

    /// The first thing that is wrong with it, and how many more there are.
    pub fn first_problem(&self) -> Text {
        let problems = &self.inspection.problems;
        let first = problems.first().into_iter().flat_map(|problem| {
            let line = problem.excerpt.as_ref().map(|excerpt| Text::user(excerpt.text.trim()));
            [words::problem_report(problem, &self.label)].into_iter().chain(line)
        });
        let more = (problems.len() > 1).then(|| text!("more-problems", count = problems.len() - 1));
        Text::joined("\n", first.chain(more))
    }
}

fn read(path: &Path, files: &dyn Files) -> Contents {
    files.read(path)?.ok_or(FileError::Missing)
}
