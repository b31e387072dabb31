//! A time trial: one cart, the clock, and a ghost.

use super::{App, Entry, Notice, Panel, Screen};
use crate::career::{Best, Career, GHOST_BYTES, TrialRecord};
use crate::medals::Heats;
use crate::replay::{Ghost, Replay, TrackSource, Verdict};
use crate::sim;
use crate::track::Medals;

/// Ticks of the medal heats to run in a frame: few while the player drives, and many while they wait.
const HEAT_TICKS: (usize, usize) = (250, 2500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    OwnBest,
    Champion,
    /// The last run that came as a link or a file.
    Challenger,
}

pub struct Trial {
    pub opponent: Opponent,
    /// The laps asked for; `None` follows the track.
    pub(super) laps: Option<u32>,
    pub ghost: Option<Ghost>,
    pub verdict: Verdict,
    /// Once there is a result: the best before it, and whether this one counts and is better.
    pub previous_best: Option<f64>,
    pub is_new_best: bool,
}

/// The player's best run on a track, with that track put back into it.
pub(super) fn own_best(career: &Career, entry: &Entry, laps: u32) -> Option<Replay> {
    let code = career.trial(entry.content_id()?, laps)?.ghost.as_ref()?;
    Some(Replay::read(code.as_bytes()).ok()?.on(entry.source()?))
}

impl App {
    /// A trial on `entry`, with the opponent's ghost if it has one there.
    pub(super) fn trial(&self, entry: &Entry, opponent: Opponent, laps: Option<u32>) -> Trial {
        let track = entry.inspection.raceable();
        let run = match opponent {
            Opponent::OwnBest => track
                .and_then(|track| own_best(&self.career, entry, laps.unwrap_or(track.laps)))
                .map(|run| (Verdict::of_own(&run), run)),
            Opponent::Champion => self
                .heats_on(entry)
                .and_then(Heats::champion)
                .map(|run| (Verdict::Verified, run.clone())),
            Opponent::Challenger => self.challenge.clone(),
        };
        let sets_laps = run.as_ref().filter(|_| opponent != Opponent::OwnBest);
        Trial {
            opponent,
            laps: sets_laps.map(|(_, run)| run.header.laps).or(laps),
            ghost: run.as_ref().zip(track).and_then(|((_, run), track)| Ghost::of(run, track)),
            verdict: run.map_or(Verdict::Verified, |(verdict, _)| verdict),
            previous_best: None,
            is_new_best: false,
        }
    }

    pub fn heats_on(&self, entry: &Entry) -> Option<&Heats> {
        let (fingerprint, heats) = self.heats.as_ref()?;
        (*fingerprint == entry.inspection.fingerprint).then_some(heats)
    }

    /// As far as they are known yet.
    pub fn medals_on(&self, entry: &Entry) -> Medals {
        let set = || entry.inspection.track.as_ref()?.file.medals;
        self.heats_on(entry).map(Heats::medals).or_else(set).unwrap_or_default()
    }

    /// Has bots set the medals for whichever track's sheet or trial is showing.
    pub(super) fn run_heats(&mut self) {
        let (entry, is_driving) = match (&self.panel, &self.screen) {
            (Some(Panel::Track(entry)), _) => (entry, false),
            (None, Screen::Race(race)) if race.trial.is_some() => {
                (&race.raced, race.race().started() && race.player_drives())
            }
            _ => return,
        };
        if self.heats_on(entry).is_none() {
            let heats = entry
                .inspection
                .raceable()
                .filter(|track| !track.is_arena())
                .and_then(|track| Some((track, entry.source()?)));
            self.heats = heats.map(|(track, source)| {
                (entry.inspection.fingerprint, Heats::new(track.clone(), source))
            });
        }
        if let Some((_, heats)) = &mut self.heats {
            heats.advance(if is_driving { HEAT_TICKS.0 } else { HEAT_TICKS.1 });
        }
    }

    /// Keeps a trial that has just finished, if it is the best yet.
    pub(super) fn enter_trial(&mut self) -> Option<()> {
        let Screen::Race(screen) = &mut self.screen else { return None };
        let (track, counts) = (screen.raced.content_id()?.to_owned(), screen.counts());
        let (trial, finish) = (screen.trial.as_mut()?, screen.finish.as_mut()?);
        let (run, race) = (finish.replay().ok()?, finish.race());
        let best = Best::of(run.solo_time()?, run.runs[0].model);
        let old = self.career.trial(&track, race.laps).filter(|old| old.simulation == sim::VERSION);
        trial.previous_best = old.map(|old| old.best.seconds);
        trial.is_new_best = counts && best.beats(old.map(|old| old.best));

        let heats = self.heats.as_mut().filter(|_| race.laps == race.track.laps);
        let medal = heats.and_then(|(_, heats)| {
            heats.finish();
            heats.medals().earned(best.seconds)
        });
        let mut record = TrialRecord {
            ghost: run.on(TrackSource::Known(track.clone())).to_parcel().to_link("").ok(),
            track,
            simulation: sim::VERSION,
            laps: race.laps,
            name: race.track.name.clone(),
            best,
            medal,
        };
        if trial.is_new_best && !self.career.has_room_for(&record) {
            let limit = GHOST_BYTES >> 20;
            let text = format!(
                "Saved ghosts are at their limit of {limit} MiB. Save the replay to keep this run."
            );
            (self.notice, record.ghost) =
                (Some(Notice::lasting_caution("The time is kept, without its ghost", text)), None);
        }
        counts.then(|| self.career.note_trial(&record))
    }
}
