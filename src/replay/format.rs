//! A replay as bytes. docs/replays.md describes them, and `tests/replays/` holds some of each version.

use serde::{Deserialize, Serialize};

use super::path::{self, Path};
use super::{HASH_TICKS, Header, MAX_CART_TICKS, Replay, Run, TOO_LONG, inputs};
use crate::parcel::{Kind, Parcel};
use crate::sim::{MAX_CARTS, Model, seconds};
use crate::track::MAX_LAPS;

const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct WrittenRun {
    model: Model,
    splits: Vec<u32>,
    inputs: inputs::Columns,
    path: path::Columns,
}

impl Replay {
    pub fn to_parcel(&self) -> Parcel {
        let runs = Vec::from_iter(self.runs.iter().map(|run| WrittenRun {
            model: run.model,
            splits: run.splits.clone(),
            inputs: inputs::Columns::of(&run.inputs),
            path: run.path.to_columns(),
        }));
        let mut contents =
            postcard::to_allocvec(&(&self.header, runs)).expect("every length is known");
        for run in self.runs.iter().filter(|run| !run.cargo.is_empty()) {
            contents = postcard::to_extend(&run.cargo, contents).expect("every length is known");
        }
        Parcel { kind: Kind::Run, version: VERSION, contents }
    }

    /// Reads a replay file, or any text with a link in it. That it reads does not make it true.
    pub fn read(bytes: &[u8]) -> Result<Replay, String> {
        Replay::from_parcel(&Parcel::open(bytes)?)
    }

    pub fn from_parcel(parcel: &Parcel) -> Result<Replay, String> {
        if parcel.kind != Kind::Run {
            return Err("it is a track, not a replay".to_owned());
        }
        if parcel.version != VERSION {
            let version = parcel.version;
            return Err(format!(
                "it is in format {version}, and this game reads format {VERSION}; update Wonky Wheel"
            ));
        }
        let damaged = |part: &str| format!("it is damaged, in its {part}");
        let ((header, carts), mut rest): ((Header, usize), _) =
            postcard::take_from_bytes(&parcel.contents).map_err(|_| damaged("header"))?;
        if !(1..=MAX_CARTS).contains(&carts) || !(1..=MAX_LAPS).contains(&header.laps) {
            return Err(format!(
                "it is past the limits of 1 to {MAX_CARTS} carts and 1 to {MAX_LAPS} laps"
            ));
        }
        if carts as u64 * u64::from(header.ticks) > MAX_CART_TICKS {
            return Err(TOO_LONG.to_owned());
        }
        let hashes = [0, (header.ticks / HASH_TICKS) as usize];
        if header.people as usize > carts || !hashes.contains(&header.hashes.len()) {
            return Err(damaged("header"));
        }
        let mut runs = Vec::new();
        for _ in 0..carts {
            let written: WrittenRun;
            (written, rest) = postcard::take_from_bytes(rest).map_err(|_| damaged("carts"))?;
            let WrittenRun { model, splits, inputs, path } = written;
            let inputs = inputs.inputs(header.ticks).ok_or_else(|| damaged("inputs"))?;
            let path =
                Path::from_columns(path, header.ticks).ok_or_else(|| damaged("positions"))?;
            let run = runs.push_mut(Run { model, splits, inputs, path, cargo: Vec::new() });
            let possible = |split: f64| split > 0.0 && split <= seconds(header.ticks);
            if run.splits.len() > header.laps as usize
                || !run.splits.is_sorted()
                || !run.splits().all(possible)
            {
                return Err(damaged("times"));
            }
        }
        // Only a bout has this part.
        for run in runs.iter_mut().take(if rest.is_empty() { 0 } else { carts }) {
            (run.cargo, rest) =
                postcard::take_from_bytes(rest).map_err(|_| damaged("groceries"))?;
        }
        if rest.is_empty() { Ok(Replay { header, runs }) } else { Err(damaged("end")) }
    }
}
