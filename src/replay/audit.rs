//! Runs a replay again, believing nothing in it but the inputs.

use std::sync::Arc;

use super::{HASH_TICKS, Playback, Recorder, Replay};
use crate::sim::{self, Race, Tuning};
use crate::track::{Document, Problem, Track, builtin};

/// What a replay that is not refused turns out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Verified,
    /// Its inputs give its times, but in a race that is not the one that its name suggests.
    OtherSetup,
    Slowed,
    Lookalike,
    Retuned,
    /// Only its positions can be played.
    OtherSimulation(u32),
}

impl Verdict {
    /// For a run that this game recorded and kept, and so need not prove.
    pub fn of_own(replay: &Replay) -> Verdict {
        match replay.header.simulation {
            sim::VERSION => Verdict::Verified,
            other => Verdict::OtherSimulation(other),
        }
    }

    /// Why its times do not count, if they do not.
    pub fn objection(self) -> Option<String> {
        Some(match self {
            Verdict::Verified => return None,
            Verdict::OtherSetup => "it was not driven with the standard handling".to_owned(),
            Verdict::Slowed => "it was played in slow motion".to_owned(),
            Verdict::Lookalike => {
                "its track has a built-in one's name, but is not that track".to_owned()
            }
            Verdict::Retuned => "its tuning is not the game's own".to_owned(),
            Verdict::OtherSimulation(version) => {
                format!(
                    "it was made with version {version} of the physics, and this is version {}",
                    sim::VERSION
                )
            }
        })
    }
}

/// The work is done a piece at a time, so that a window stays alive meanwhile.
pub struct Audit {
    playback: Playback,
    /// Writes the race down afresh, to compare with what the replay says.
    witness: Recorder,
}

impl Audit {
    pub fn new(replay: Replay) -> Result<Audit, String> {
        let unsound = |problem: &Problem| format!("its track is not sound: {problem}");
        let document =
            Document::read(replay.track_text()?.as_bytes()).map_err(|why| unsound(&why))?;
        let track =
            Track::build(&document.file).map_err(|faults| unsound(&document.locate(faults)[0]))?;
        let is_lookalike = builtin::is_mimicked_by(&document)?;
        let header = &replay.header;
        let is_current = header.simulation == sim::VERSION;
        let tuning = if is_current { header.setup.tuning()? } else { Tuning::STANDARD };
        let verdict = match () {
            _ if !is_current => Verdict::OtherSimulation(header.simulation),
            _ if !tuning.is_stock() => Verdict::Retuned,
            _ if tuning != Tuning::STANDARD => Verdict::OtherSetup,
            _ if header.slowed => Verdict::Slowed,
            _ if is_lookalike => Verdict::Lookalike,
            _ => Verdict::Verified,
        };
        let mut race = Race::new(Arc::new(track), replay.runs.len(), header.laps, tuning)?;
        race.world.equip(replay.runs.iter().map(|run| run.model));
        let witness = Recorder::with(header.clone(), &race);
        Ok(Audit { playback: Playback::new(replay, verdict, race), witness })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.playback.tick() as f32 / self.playback.replay.header.ticks.max(1) as f32
    }

    /// Checks about `cart_ticks` more, and returns whether that was the last of them.
    pub fn advance(&mut self, cart_ticks: usize) -> Result<bool, String> {
        let Audit { playback, witness } = self;
        for _ in 0..cart_ticks.div_ceil(playback.replay.runs.len()) {
            if !playback.step() {
                return Ok(true);
            }
            witness.note(playback.race(), playback.inputs());
            let (second, claimed) = (playback.tick() / HASH_TICKS, &playback.replay.header.hashes);
            let claimed = claimed.get((second as usize).wrapping_sub(1));
            if playback.is_simulated()
                && claimed.is_some()
                && claimed != witness.header.hashes.last()
            {
                return Err(format!(
                    "its inputs do not give the race that it shows, from {second} s in"
                ));
            }
        }
        Ok(false)
    }

    /// Does whatever is left. The playback stands at the replay's end.
    pub fn finish(mut self) -> Result<Playback, String> {
        while !self.advance(usize::MAX)? {}
        let Audit { mut playback, witness } = self;
        if playback.is_simulated() {
            let found = witness.finish(playback.race())?;
            compare(&playback.replay, &found)?;
            // A link's coarse positions give way to the real ones.
            playback.replay = found;
        }
        Ok(playback)
    }
}

fn compare(claimed: &Replay, found: &Replay) -> Result<(), String> {
    for (cart, (claimed, found)) in claimed.runs.iter().zip(&found.runs).enumerate() {
        let laps = 0..claimed.splits.len().max(found.splits.len());
        if let Some(lap) = laps.rev().find(|&lap| claimed.splits.get(lap) != found.splits.get(lap))
        {
            let [claimed, found] = [claimed, found].map(|run| {
                run.splits().nth(lap).map_or("no time".to_owned(), |time| format!("{time:.4} s"))
            });
            return Err(format!(
                "it claims {claimed} for cart {} at the end of lap {}, but its inputs give {found}",
                cart + 1,
                lap + 1
            ));
        }
    }
    let same_paths = claimed
        .runs
        .iter()
        .zip(&found.runs)
        .all(|(a, b)| a.path.samples(&b.path) && a.cargo == b.cargo);
    if same_paths && claimed.header.last_hash == found.header.last_hash {
        Ok(())
    } else {
        Err("its inputs do not give the positions or the scores that it shows".to_owned())
    }
}
