//! Verifies a replay by simulating it again from its inputs, trusting nothing else in it.

use std::sync::Arc;

use super::{Playback, ReplayError, Verdict, track_text};
use crate::play::{CHECKSUM_TICKS, Match, MatchSpec, Recorder, Recording};
use crate::sim::{PhysicsVersion, Setup};
use crate::track::builtin::Names;
use crate::track::{Document, Track, builtin};

/// A replay's verification, done a piece at a time so that the window stays responsive.
pub struct Audit {
    playback: Playback,
    /// Records the match afresh, to compare with what the replay claims.
    witness: Recorder,
}

impl Audit {
    pub fn new(replay: Recording) -> Result<Audit, ReplayError> {
        let document = Document::read(track_text(&replay.spec.track)?.as_bytes())
            .map_err(|mut problems| ReplayError::UnsoundTrack(problems.remove(0).into()))?;
        let track = Track::build(&document.file).map_err(|faults| {
            ReplayError::UnsoundTrack(document.locate(faults).remove(0).into())
        })?;
        let is_from_first_release = replay.spec.physics == PhysicsVersion::V1;
        let names = if is_from_first_release { Names::OfFirstRelease } else { Names::All };
        let is_lookalike = builtin::is_mimicked_by(&document, names)
            .map_err(|forgery| ReplayError::ForgedTrack(forgery.poses_as))?;
        let mut spec = replay.spec.with_track(Arc::new(track));
        let verdict = match Verdict::of(&replay) {
            Verdict::Verified if is_lookalike => Verdict::Lookalike,
            verdict => verdict,
        };
        if !spec.physics.is_known() {
            if !replay.has_positions() {
                return Err(ReplayError::NewerPhysics(spec.physics));
            }
            // The carts will only be moved through their recorded positions, so any physics will do.
            spec = MatchSpec { physics: PhysicsVersion::CURRENT, setup: Setup::default(), ..spec };
        }
        let game = Match::new(spec)?;
        let witness = Recorder::new(&game, replay.spec.track.clone());
        Ok(Audit { playback: Playback::new(replay, verdict, game), witness })
    }

    /// The share of the replay that has been checked, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.playback.tick() as f32 / self.playback.replay.ticks.max(1) as f32
    }

    /// Checks about `cart_ticks` more (ticks times carts), and returns whether it has finished.
    pub fn advance(&mut self, cart_ticks: usize) -> Result<bool, ReplayError> {
        let Audit { playback, witness } = self;
        for _ in 0..cart_ticks.div_ceil(playback.replay.runs.len()) {
            if !playback.step() {
                return Ok(true);
            }
            witness.note(playback.game(), playback.inputs());
            let (second, claimed) = (playback.tick() / CHECKSUM_TICKS, &playback.replay.checksums);
            let claimed = claimed.get((second as usize).wrapping_sub(1));
            if playback.is_simulated() && claimed.is_some() && claimed != witness.checksums().last()
            {
                return Err(ReplayError::Diverges { second });
            }
        }
        Ok(false)
    }

    /// Checks the rest of the replay, and returns a playback that stands at its end.
    pub fn finish(mut self) -> Result<Playback, ReplayError> {
        while !self.advance(usize::MAX)? {}
        let Audit { mut playback, witness } = self;
        if playback.is_simulated() {
            let found = witness.finish(playback.game())?;
            compare(&playback.replay, &found)?;
            // The new recording replaces the old, since a link holds coarse positions or none.
            playback.replay = Recording {
                slowed: playback.replay.slowed,
                helped: playback.replay.helped,
                ..found
            };
        }
        Ok(playback)
    }
}

fn compare(claimed: &Recording, found: &Recording) -> Result<(), ReplayError> {
    for (cart, (claimed, found)) in claimed.runs.iter().zip(&found.runs).enumerate() {
        let laps = 0..claimed.splits.len().max(found.splits.len());
        if let Some(lap) = laps.rev().find(|&lap| claimed.splits.get(lap) != found.splits.get(lap))
        {
            let [claimed, found] = [claimed, found].map(|run| run.splits().nth(lap));
            return Err(ReplayError::FalseTime { cart, lap, claimed, found });
        }
    }
    let same_paths = claimed.runs.iter().zip(&found.runs).all(|(a, b)| {
        (a.path.is_empty() || a.path.is_sampled_from(&b.path)) && a.scores == b.scores
    });
    if same_paths && claimed.last_checksum == found.last_checksum {
        Ok(())
    } else {
        Err(ReplayError::FalsePositionsOrScores)
    }
}
