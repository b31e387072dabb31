//! The boards: the best time trials on each track, each a replay that has been run again here.

mod store;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ring::digest::{SHA256, digest};

use super::tracks;
use crate::net::protocol::{BoardRequest, ToClient};
use crate::net::{Refusal, limits};
use crate::party::Guest;
use crate::play::{Recording, TrackSource};
use crate::replay::{self, Audit, Verdict};
use crate::sim::{Class, PhysicsVersion, TICKS_PER_SECOND};
use crate::track::Document;
use store::{NewEntry, Store, StoreError};

const FILE: &str = "boards.sqlite";

pub struct Boards {
    folder: Option<PathBuf>,
    /// It is opened when it is first needed, and again after any failure.
    store: Mutex<Option<Store>>,
}

impl Boards {
    pub fn in_folder(folder: Option<PathBuf>) -> Boards {
        Boards { folder, store: Mutex::new(None) }
    }

    /// This may take a second, so it is not for the thread that ticks.
    pub fn answer(&self, request: BoardRequest) -> Result<ToClient, Refusal> {
        match request {
            BoardRequest::List { track, class, poster } => {
                let board = board_of(&tracks::read(&track)?, class);
                self.with_store(|store| store.list(&board, poster)).map(ToClient::Board)
            }
            BoardRequest::Post { name, poster, replay } => {
                let entry = audit(&name, poster, &replay)?;
                let listed = self.with_store(|store| {
                    store.add(&entry)?;
                    store.list(&entry.board, Some(poster))
                });
                tracing::info!("{:?} posted {:.3} s", entry.name, entry.seconds);
                listed.map(ToClient::Board)
            }
            BoardRequest::Fetch(id) => self.with_store(|store| store.replay(id)).map(ToClient::Run),
        }
    }

    fn with_store<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, Refusal> {
        let folder = self.folder.as_ref().ok_or(Refusal::BoardsUnavailable)?;
        let mut slot = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = slot.take().map_or_else(|| Store::open(&folder.join(FILE)), Ok);
        match outcome.and_then(|store| work(slot.insert(store))) {
            Ok(answer) => Ok(answer),
            Err(StoreError::Refused(why)) => Err(why),
            Err(error) => {
                tracing::error!("the boards in {} failed: {error}", folder.display());
                *slot = None;
                Err(Refusal::BoardsUnavailable)
            }
        }
    }
}

/// Tracks that differ only in looks share a board. A track's own id is no secure hash, so someone
/// could make an easier track with the same one.
fn board_of(document: &Document, class: Class) -> Vec<u8> {
    let layout = document.file.without_looks().to_text(None);
    let all = format!("{} {} {layout}", PhysicsVersion::CURRENT, class.name());
    digest(&SHA256, all.as_bytes()).as_ref().to_vec()
}

/// Runs a replay again, and takes nothing but its inputs on trust.
fn audit(name: &str, poster: u64, bytes: &[u8]) -> Result<NewEntry, Refusal> {
    let name = Guest::fit_name(name).ok_or(Refusal::NoName)?;
    let claimed = replay::read(bytes).map_err(|_| Refusal::RunFalse)?;
    if claimed.ticks > limits::RUN_MINUTES * 60 * TICKS_PER_SECOND {
        return Err(Refusal::RunTooLong);
    }
    if claimed.solo_time().is_none() || claimed.spec.physics != PhysicsVersion::CURRENT {
        return Err(Refusal::RunNotStandard);
    }
    let document = tracks::read(&claimed.spec.track)?;
    let playback = Audit::new(claimed).and_then(Audit::finish).map_err(|_| Refusal::RunFalse)?;
    // A track that borrows a built-in one's name has a board of its own, so it deceives nobody.
    let counts = matches!(playback.verdict, Verdict::Verified | Verdict::Lookalike)
        && Verdict::of(&playback.replay) == Verdict::Verified
        && playback.game().spec.has_usual_laps();
    let mut run = playback.replay;
    let seconds = run.solo_time().filter(|_| counts).ok_or(Refusal::RunNotStandard)?;
    let entrant = crate::play::Entrant { name: Some(name.clone()), ..run.spec.roster[0].clone() };
    let (board, cart) = (board_of(&document, run.spec.class), entrant.cart);
    run.spec.roster = [entrant].into_iter().collect();
    let drive = fingerprint_of_driving(&run);
    // Whoever fetches it has the track, and should not be sent this poster's signs and names.
    let replay = replay::to_parcel(&run.on(TrackSource::Id(String::new()))).to_bytes();
    let replay = replay.map_err(|_| Refusal::RunTooLong)?;
    Ok(NewEntry { board, poster, name, seconds, cart, drive, replay })
}

/// The same for a run that has been copied from a board, whatever is changed before or after it.
fn fingerprint_of_driving(run: &Recording) -> Vec<u8> {
    let start = run.spec.start.tick() as usize;
    let driven = (run.solo_time().unwrap_or(0.0) * f64::from(TICKS_PER_SECOND)) as usize;
    let inputs = run.runs[0].inputs.iter().skip(start).take(driven);
    let bytes = Vec::from_iter(inputs.flat_map(|it| [it.throttle as u8, it.steer as u8]));
    digest(&SHA256, &bytes).as_ref().to_vec()
}
