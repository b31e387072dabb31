//! Format 2: a run of sections, each a tag, a length and its bytes.
//!
//! A section with a lower-case tag is optional, and a reader that does not know it passes over it.
//! One with an upper-case tag is needed, so a reader that does not know it asks for an update.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{check_size, inputs, positions};
use crate::play::{MatchSpec, Path, Recording, Run, TrackSource};
use crate::replay::{Damage, ReplayError};

/// The [`MatchSpec`] as JSON, so that it goes by names and can gain fields.
const SPEC: u8 = b'S';
/// The number of ticks, the last checksum, and whether it was slowed.
const END: u8 = b'E';
/// These four hold a list with an item for each cart.
const INPUTS: u8 = b'I';
const POSITIONS: u8 = b'p';
const LAP_TIMES: u8 = b't';
const SCORES: u8 = b's';
const CHECKSUMS: u8 = b'c';
/// It is empty, and is there only if the run had steering help.
const HELPED: u8 = b'h';

pub fn write(recording: &Recording) -> Vec<u8> {
    fn encode(value: impl Serialize) -> Vec<u8> {
        postcard::to_allocvec(&value).expect("every length is known")
    }
    fn each<'a, T: Serialize>(runs: &'a [Run], part: impl Fn(&'a Run) -> T) -> Vec<u8> {
        encode(Vec::from_iter(runs.iter().map(part)))
    }
    let Recording { spec, ticks, slowed, helped, checksums, last_checksum, runs } = recording;
    let sections = [
        Some((SPEC, serde_json::to_vec(spec).expect("its keys are all text"))),
        Some((END, encode((ticks, last_checksum.to_le_bytes(), slowed)))),
        Some((INPUTS, each(runs, |run| inputs::write(&run.inputs)))),
        recording
            .has_positions()
            .then(|| (POSITIONS, each(runs, |run| positions::write(&run.path)))),
        runs.iter()
            .any(|run| !run.splits.is_empty())
            .then(|| (LAP_TIMES, each(runs, |run| &run.splits))),
        runs.iter()
            .any(|run| !run.scores.is_empty())
            .then(|| (SCORES, each(runs, |run| &run.scores))),
        (!checksums.is_empty()).then(|| (CHECKSUMS, encode(checksums))),
        helped.then(|| (HELPED, Vec::new())),
    ];
    sections.into_iter().flatten().flat_map(encode).collect()
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReplayError> {
    let sections = Sections::split(bytes)?;
    let spec = read_spec(sections.0.get(&SPEC).ok_or(Damage::Header)?)?;
    let (ticks, last_checksum, slowed) = sections.decode(END, Damage::End)?.ok_or(Damage::End)?;
    let carts = spec.roster.len();
    check_size(carts, ticks)?;
    let inputs: Vec<&[u8]> = sections.each(INPUTS, carts, Damage::Inputs)?.ok_or(Damage::Inputs)?;
    let mut paths = sections.each(POSITIONS, carts, Damage::Positions)?.into_iter().flatten();
    let mut splits = sections.each(LAP_TIMES, carts, Damage::Times)?.into_iter().flatten();
    let mut scores = sections.each(SCORES, carts, Damage::Scores)?.into_iter().flatten();
    let runs = inputs.into_iter().map(|coded| {
        let path = paths.next().map_or(Some(Path::empty()), |path| positions::read(path, ticks));
        Ok(Run {
            inputs: inputs::read(coded, ticks).ok_or(Damage::Inputs)?,
            splits: splits.next().unwrap_or_default(),
            path: path.ok_or(Damage::Positions)?,
            scores: scores.next().unwrap_or_default(),
        })
    });
    Ok(Recording {
        runs: runs.collect::<Result<_, ReplayError>>()?,
        checksums: sections.decode(CHECKSUMS, Damage::Checksums)?.unwrap_or_default(),
        last_checksum: u64::from_le_bytes(last_checksum),
        spec,
        ticks,
        slowed,
        helped: sections.0.contains_key(&HELPED),
    })
}

/// Parses the spec. The parcel's checksum has passed, so an unknown name means a newer game and not
/// damage.
fn read_spec(json: &[u8]) -> Result<MatchSpec<TrackSource>, ReplayError> {
    serde_json::from_slice(json).map_err(|error| match error.is_data() {
        true => ReplayError::NewerSpec(unknown_name(&error)),
        false => Damage::Header.into(),
    })
}

/// The field or the variant that serde did not know, which it gives only in its message.
fn unknown_name(error: &serde_json::Error) -> Option<String> {
    Some(error.to_string().strip_prefix("unknown ")?.split('`').nth(1)?.to_owned())
}

struct Sections<'a>(BTreeMap<u8, &'a [u8]>);

impl<'a> Sections<'a> {
    fn split(mut bytes: &'a [u8]) -> Result<Sections<'a>, ReplayError> {
        let mut sections = BTreeMap::new();
        while !bytes.is_empty() {
            let (tag, contents): (u8, &[u8]);
            ((tag, contents), bytes) =
                postcard::take_from_bytes(bytes).map_err(|_| Damage::Sections)?;
            if !tag.is_ascii_alphabetic() || sections.insert(tag, contents).is_some() {
                return Err(Damage::Sections.into());
            }
            if tag.is_ascii_uppercase() && ![SPEC, END, INPUTS].contains(&tag) {
                return Err(ReplayError::NewerSection);
            }
        }
        Ok(Sections(sections))
    }

    /// Decodes a section; `None` if it is absent. `part` is the error if it is damaged.
    fn decode<T: Deserialize<'a>>(&self, tag: u8, part: Damage) -> Result<Option<T>, ReplayError> {
        let whole = |bytes: &&'a [u8]| match postcard::take_from_bytes(bytes) {
            Ok((value, [])) => Ok(value),
            _ => Err(part.into()),
        };
        self.0.get(&tag).map(whole).transpose()
    }

    /// A section with an item for each of `carts`. Its count is checked before any is read.
    fn each<T: Deserialize<'a>>(
        &self,
        tag: u8,
        carts: usize,
        part: Damage,
    ) -> Result<Option<Vec<T>>, ReplayError> {
        match self.0.get(&tag).map(|bytes| postcard::from_bytes::<usize>(bytes)) {
            Some(count) if count != Ok(carts) => Err(part.into()),
            _ => self.decode(tag, part),
        }
    }
}
