//! Reads format 1. It is released, so these types and tables must stay exactly as they are.

use serde::Deserialize;

use super::inputs::from_switches;
use super::{check_size, track_text};
use crate::ai::Rival;
use crate::play::{
    Driver, MatchSpec, Path, PathColumns, Recording, Roster, Run, Source, SpecError, Start,
    TrackSource,
};
use crate::replay::{Damage, ReplayError};
use crate::rules::Rules;
use crate::sim::{CartInput, Class, Model, PhysicsVersion, Setup, SetupError};
use crate::sorting::gathered;
use crate::track::Document;

const CARTS: [Model; 6] =
    [Model::Classic, Model::Basket, Model::Flatbed, Model::Wonky, Model::Kiddie, Model::Garden];
const RIVALS: [Rival; 7] =
    [Rival::Penny, Rival::Spike, Rival::Minty, Rival::Sly, Rival::Plum, Rival::Gran, Rival::Dozy];

#[derive(Deserialize)]
struct Header {
    physics: PhysicsVersion,
    track: WrittenTrack,
    laps: u32,
    seed: u64,
    setup: WrittenSetup,
    /// How many carts, at the back of the grid, people drove.
    people: u32,
    slowed: bool,
    ticks: u32,
    checksums: Vec<u32>,
    last_checksum: u64,
}

#[derive(Deserialize)]
enum WrittenTrack {
    Text(String),
    Id(String),
}

/// Knobs and helpers go by the English labels that the Lab had.
#[derive(Deserialize)]
struct WrittenSetup {
    handling: String,
    knobs: Vec<(String, f32)>,
    switched: Vec<String>,
}

#[derive(Deserialize)]
struct WrittenRun {
    /// An index into [`CARTS`].
    cart: u32,
    splits: Vec<u32>,
    inputs: InputColumns,
    path: PathColumns,
}

/// Only the changes in a cart's inputs, with each field in a column of its own.
#[derive(Deserialize)]
struct InputColumns {
    /// How many ticks each input is held for.
    held: Vec<u32>,
    /// The throttle and the steering are each stored as the difference from the previous value.
    throttle: Vec<i8>,
    steer: Vec<i8>,
    switches: Vec<u8>,
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReplayError> {
    let ((header, carts), mut rest): ((Header, usize), _) =
        postcard::take_from_bytes(bytes).map_err(|_| Damage::Header)?;
    let Header {
        physics,
        track,
        laps,
        seed,
        setup,
        people,
        slowed,
        ticks,
        checksums,
        last_checksum,
    } = header;
    check_size(carts, ticks)?;
    let (mut runs, mut models) = (Vec::new(), Vec::new());
    for _ in 0..carts {
        let written: WrittenRun;
        (written, rest) = postcard::take_from_bytes(rest).map_err(|_| Damage::Carts)?;
        models.push(*CARTS.get(written.cart as usize).ok_or(Damage::Carts)?);
        runs.push(Run {
            inputs: written.inputs.inputs(ticks).ok_or(Damage::Inputs)?,
            splits: written.splits,
            path: Path::from_columns(written.path, ticks).ok_or(Damage::Positions)?,
            scores: Vec::new(),
        });
    }
    // Only a bout has scores after the runs, and nothing else marks a replay as a bout.
    let is_bout = !rest.is_empty();
    for run in runs.iter_mut().filter(|_| is_bout) {
        (run.scores, rest) = postcard::take_from_bytes(rest).map_err(|_| Damage::Scores)?;
    }
    if !rest.is_empty() {
        return Err(Damage::End.into());
    }
    let track = match track {
        WrittenTrack::Text(text) => TrackSource::Text(text),
        WrittenTrack::Id(id) => TrackSource::Id(id),
    };
    let spec = MatchSpec {
        class: Class::Standard,
        physics,
        rules: if is_bout { bout_on(&track)? } else { Rules::Race { laps } },
        track,
        // Tuning from a physics that this game lacks is ignored, because such a replay is not
        // simulated.
        setup: if physics.is_known() {
            setup.migrate(physics).map_err(SpecError::Setup)?
        } else {
            Setup::default()
        },
        start: Start::Countdown,
        roster: roster(models, people as usize).ok_or(Damage::Header)?,
        seed,
    };
    Ok(Recording { spec, ticks, slowed, helped: false, checksums, last_checksum, runs })
}

fn bout_on(track: &TrackSource) -> Result<Rules, ReplayError> {
    let document = Document::read(track_text(track)?.as_bytes()).map_err(|_| Damage::Track)?;
    Ok(Rules::Bout { seconds: document.file.bout.ok_or(Damage::End)? })
}

/// The last cart was always a player's, even when a bot drove it.
fn roster(models: Vec<Model>, people: usize) -> Option<Roster> {
    let rivals = models.len().checked_sub(people.max(1))?;
    let players = if people == 0 { Source::Recorded } else { Source::Local };
    Some(Roster::in_grid_order(models.into_iter().enumerate().map(|(slot, model)| {
        match slot.checked_sub(rivals) {
            Some(seat) => (Driver::Player(seat), model, players),
            None => (Driver::Rival(RIVALS[slot % RIVALS.len()]), model, Source::Recorded),
        }
    })))
}

impl InputColumns {
    /// Decodes the columns; `None` unless they make exactly `ticks` inputs.
    fn inputs(&self, ticks: u32) -> Option<Vec<CartInput>> {
        if self.held.iter().copied().map(u64::from).sum::<u64>() != u64::from(ticks) {
            return None;
        }
        let (mut inputs, mut last) = (Vec::with_capacity(ticks as usize), CartInput::default());
        for (index, &held) in self.held.iter().enumerate() {
            last = CartInput {
                throttle: last.throttle.wrapping_add(*self.throttle.get(index)?),
                steer: last.steer.wrapping_add(*self.steer.get(index)?),
                ..from_switches(*self.switches.get(index)?)?
            };
            inputs.extend(std::iter::repeat_n(last, held as usize));
        }
        Some(inputs)
    }
}

impl WrittenSetup {
    /// Converts to a [`Setup`], which leaves out the stock values that format 1 lists.
    fn migrate(self, physics: PhysicsVersion) -> Result<Setup, SetupError> {
        let id = |label: String| label.to_lowercase().replace(" / ", " per ").replace(' ', "-");
        let setup = Setup {
            handling: self.handling.parse().map_err(|_| SetupError::UnknownId(self.handling))?,
            knobs: gathered(self.knobs.into_iter().map(|(label, value)| (id(label), value))),
            switched: gathered(self.switched.into_iter().map(id)),
        };
        Ok(Setup::of(setup.handling, &setup.tuning(physics)?))
    }
}
