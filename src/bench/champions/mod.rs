//! Finds each built-in track's champion runs, and writes them to `assets/champions/`.

mod plan;
mod search;

use std::path::Path;
use std::sync::Arc;

use crate::ai::Difficulty;
use crate::play::{self, MatchOptions, MatchSpec, Recording, Runner, Source, TrackSource};
use crate::replay::{self, Audit, champions};
use crate::sim::{CartInput, Class, Model};
use crate::track::{Document, Track, builtin};
use plan::Plan;

/// How hard to search, and where.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// The stems of tracks, or of their files in `assets/champions/`; none means all.
    pub wanted: &'a [String],
    /// The changes to try for each half second of a run.
    pub tries: usize,
    pub seed: u64,
}

impl Search<'_> {
    pub fn run(self) {
        std::thread::scope(|scope| {
            for class in Class::ALL {
                scope.spawn(move || {
                    builtin::FILES.map(|(stem, text)| self.improve(stem, text, class))
                });
            }
        });
    }

    /// Starts from the champion, or else from the best expert's run. It writes only a faster one.
    fn improve(self, stem: &str, text: &str, class: Class) {
        let name = champions::file_stem(stem, class);
        if !self.wanted.is_empty() && !self.wanted.iter().any(|it| it == stem || *it == name) {
            return;
        }
        let document = Document::read(text.as_bytes()).expect("the tests read it");
        let track = Arc::new(Track::build(&document.file).expect("the tests build it"));
        let spec_for = |cart: Model| {
            let options = MatchOptions { carts: 1, class, ..MatchOptions::default() };
            options.for_players(&track, &[cart], Source::Bot(Difficulty::Expert)).expect("it fits")
        };
        let id = &document.ids().content;
        let experts = Model::ALL.map(|cart| record(spec_for(cart), &[], id));
        let expert = experts.into_iter().min_by(|a, b| time(a).total_cmp(&time(b))).expect("carts");

        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/champions");
        let path = folder.join(&name).with_extension("replay");
        let held = verified(&path).filter(|held| time(held) < time(&expert));
        let start = held.as_ref().unwrap_or(&expert);
        let spec = spec_for(start.spec.roster[0].cart);
        let plan = Plan::of_run(spec.clone(), &start.runs[0].inputs);
        let found = record(spec.clone(), &search::improve(spec, plan, self.tries, self.seed), id);
        if time(&found) < time(start) {
            std::fs::write(&path, smallest_file(found.clone())).expect("the project is writable");
        }
        let best = time(&found).min(time(start));
        let gain = 100.0 * (1.0 - best / time(&expert));
        println!("{name}: {best:.2} s, {gain:.1}% faster than the expert bot in its best cart");
    }
}

fn time(run: &Recording) -> f64 {
    run.solo_time().unwrap_or(f64::INFINITY)
}

/// Records a match that begins with `inputs`. A bot drives whatever is left of it.
fn record(spec: MatchSpec, inputs: &[CartInput], track_id: &str) -> Recording {
    let mut runner = Runner::new(spec).expect("it fits").recorded(TrackSource::Id(track_id.into()));
    inputs.iter().for_each(|&input| runner.tick(&[(0, input)]));
    runner.run();
    runner.take_recording().expect("it is short")
}

/// Every champion is downloaded, so its file holds only what it needs to be verified.
fn smallest_file(mut run: Recording) -> Vec<u8> {
    (run.runs[0].path, run.checksums) = (play::Path::empty(), Vec::new());
    replay::to_parcel(&run).to_bytes().expect("it is small")
}

fn verified(path: &Path) -> Option<Recording> {
    let recording = replay::read(&std::fs::read(path).ok()?).ok()?;
    Some(Audit::new(recording).ok()?.finish().ok()?.replay)
}
