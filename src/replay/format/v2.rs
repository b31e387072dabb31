//! Format 2: a run of sections, each a tag, a length and its bytes.
//!
//! A section with a lower-case tag is optional, and a reader that does not know it passes over it.
//! One with an upper-case tag is needed, so a reader that does not know it asks for an update.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::inputs::InputColumns;
use super::{check_size, damaged};
use crate::play::{MatchSpec, Path, PathColumns, Recording, Run, TrackSource};
use crate::track::printable;

/// The [`MatchSpec`] as JSON, so that it goes by names and can gain fields.
const SPEC: u8 = b'S';
/// The number of ticks, the last checksum, and whether it was slowed.
const END: u8 = b'E';
/// These four hold a list with an item for each cart.
const INPUTS: u8 = b'I';
const POSITIONS: u8 = b'P';
const LAP_TIMES: u8 = b't';
const SCORES: u8 = b's';
const CHECKSUMS: u8 = b'c';

pub fn write(recording: &Recording) -> Vec<u8> {
    fn encode(value: impl Serialize) -> Vec<u8> {
        postcard::to_allocvec(&value).expect("every length is known")
    }
    fn each<'a, T: Serialize>(runs: &'a [Run], part: impl Fn(&'a Run) -> T) -> Vec<u8> {
        encode(Vec::from_iter(runs.iter().map(part)))
    }
    let Recording { spec, ticks, slowed, checksums, last_checksum, runs } = recording;
    let sections = [
        Some((SPEC, serde_json::to_vec(spec).expect("its keys are all text"))),
        Some((END, encode((ticks, last_checksum.to_le_bytes(), slowed)))),
        Some((INPUTS, each(runs, |run| InputColumns::of(&run.inputs)))),
        Some((POSITIONS, each(runs, |run| run.path.to_columns()))),
        runs.iter()
            .any(|run| !run.splits.is_empty())
            .then(|| (LAP_TIMES, each(runs, |run| &run.splits))),
        runs.iter()
            .any(|run| !run.scores.is_empty())
            .then(|| (SCORES, each(runs, |run| &run.scores))),
        (!checksums.is_empty()).then(|| (CHECKSUMS, encode(checksums))),
    ];
    sections.into_iter().flatten().flat_map(encode).collect()
}

pub fn read(bytes: &[u8]) -> Result<Recording, String> {
    let sections = Sections::split(bytes)?;
    let spec = read_spec(sections.0.get(&SPEC).ok_or_else(|| damaged("header"))?)?;
    let (ticks, last_checksum, slowed) =
        sections.decode(END, "end")?.ok_or_else(|| damaged("end"))?;
    let carts = spec.roster.len();
    check_size(carts, ticks)?;
    let inputs: Vec<InputColumns> =
        sections.each(INPUTS, carts, "inputs")?.ok_or_else(|| damaged("inputs"))?;
    let paths: Vec<PathColumns> =
        sections.each(POSITIONS, carts, "positions")?.ok_or_else(|| damaged("positions"))?;
    let mut splits = sections.each(LAP_TIMES, carts, "times")?.into_iter().flatten();
    let mut scores = sections.each(SCORES, carts, "scores")?.into_iter().flatten();
    let runs = inputs.into_iter().zip(paths).map(|(inputs, path)| {
        Ok(Run {
            inputs: inputs.inputs(ticks).ok_or_else(|| damaged("inputs"))?,
            splits: splits.next().unwrap_or_default(),
            path: Path::from_columns(path, ticks).ok_or_else(|| damaged("positions"))?,
            scores: scores.next().unwrap_or_default(),
        })
    });
    Ok(Recording {
        runs: runs.collect::<Result<_, String>>()?,
        checksums: sections.decode(CHECKSUMS, "checksums")?.unwrap_or_default(),
        last_checksum: u64::from_le_bytes(last_checksum),
        spec,
        ticks,
        slowed,
    })
}

/// Parses the spec. The parcel's checksum has passed, so an unknown name means a newer game and not
/// damage.
fn read_spec(json: &[u8]) -> Result<MatchSpec<TrackSource>, String> {
    serde_json::from_slice(json).map_err(|error| match error.is_data() {
        true => format!(
            "it has something that this game does not ({:.120}); update Wonky Wheel",
            printable(&error.to_string())
        ),
        false => damaged("header"),
    })
}

struct Sections<'a>(BTreeMap<u8, &'a [u8]>);

impl<'a> Sections<'a> {
    fn split(mut bytes: &'a [u8]) -> Result<Sections<'a>, String> {
        let mut sections = BTreeMap::new();
        while !bytes.is_empty() {
            let (tag, contents): (u8, &[u8]);
            ((tag, contents), bytes) =
                postcard::take_from_bytes(bytes).map_err(|_| damaged("sections"))?;
            if !tag.is_ascii_alphabetic() || sections.insert(tag, contents).is_some() {
                return Err(damaged("sections"));
            }
            if tag.is_ascii_uppercase() && ![SPEC, END, INPUTS, POSITIONS].contains(&tag) {
                return Err(
                    "it has a section that this game does not know; update Wonky Wheel".to_owned()
                );
            }
        }
        Ok(Sections(sections))
    }

    /// Decodes a section; `None` if it is absent. `part` names it in the error if it is damaged.
    fn decode<T: Deserialize<'a>>(&self, tag: u8, part: &str) -> Result<Option<T>, String> {
        let whole = |bytes: &&'a [u8]| match postcard::take_from_bytes(bytes) {
            Ok((value, [])) => Ok(value),
            _ => Err(damaged(part)),
        };
        self.0.get(&tag).map(whole).transpose()
    }

    /// A section with an item for each of `carts`. Its count is checked before any is read.
    fn each<T: Deserialize<'a>>(
        &self,
        tag: u8,
        carts: usize,
        part: &str,
    ) -> Result<Option<Vec<T>>, String> {
        match self.0.get(&tag).map(|bytes| postcard::from_bytes::<usize>(bytes)) {
            Some(count) if count != Ok(carts) => Err(damaged(part)),
            _ => self.decode(tag, part),
        }
    }
}
