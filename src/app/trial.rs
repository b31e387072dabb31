//! A time trial: one cart, the clock, and a ghost.

use super::{App, Entry, Mode, Notice, Panel, RaceScreen, Screen};
use crate::career::{Best, Career, GHOST_BYTES, TrialRecord};
use crate::play::{MedalRuns, Recording, TrackSource};
use crate::replay::{self, Ghost, Verdict};
use crate::track::Medals;

/// Ticks of the medal runs to run in a frame: few while the player drives, and many while they wait.
const MEDAL_RUN_TICKS: (usize, usize) = (250, 2500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    OwnBest,
    /// The player's best in earlier physics.
    EarlierBest,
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

/// The player's best run on a track, with that track put back into it. Until there is one in the
/// current physics, the earlier one stands in.
pub(super) fn own_best(
    career: &Career,
    entry: &Entry,
    laps: u32,
    which: Opponent,
) -> Option<Recording> {
    let id = entry.content_id()?;
    let current = career.trial(id, laps).filter(|_| which != Opponent::EarlierBest);
    let code = current
        .into_iter()
        .chain(career.earlier_trial(id, laps))
        .find_map(|best| best.ghost.as_ref())?;
    Some(replay::read(code.as_bytes()).ok()?.on(entry.source()?))
}

impl App {
    /// A trial on `entry`, with the opponent's ghost if it has one there.
    pub(super) fn trial(&self, entry: &Entry, opponent: Opponent, laps: Option<u32>) -> Trial {
        let track = entry.inspection.raceable();
        let run = match opponent {
            // This game recorded and kept the run, so it needs no audit.
            Opponent::OwnBest | Opponent::EarlierBest => laps
                .or(entry.trial_laps())
                .and_then(|laps| own_best(&self.career, entry, laps, opponent))
                .map(|run| (Verdict::of(&run), run)),
            Opponent::Champion => self
                .medal_runs_on(entry)
                .and_then(MedalRuns::champion)
                .map(|run| (Verdict::Verified, run.clone())),
            Opponent::Challenger => self.challenge.clone(),
        };
        let sets_laps =
            run.as_ref().filter(|_| matches!(opponent, Opponent::Champion | Opponent::Challenger));
        Trial {
            opponent,
            laps: sets_laps.and_then(|(_, run)| run.spec.rules.laps()).or(laps),
            ghost: run.as_ref().zip(track).and_then(|((_, run), track)| Ghost::of(run, track)),
            verdict: run.map_or(Verdict::Verified, |(verdict, _)| verdict),
            previous_best: None,
            is_new_best: false,
        }
    }

    pub fn medal_runs_on(&self, entry: &Entry) -> Option<&MedalRuns> {
        let (fingerprint, medal_runs) = self.medal_runs.as_ref()?;
        (*fingerprint == entry.inspection.fingerprint).then_some(medal_runs)
    }

    /// A track's medal times, as far as they are known yet.
    pub fn medals_on(&self, entry: &Entry) -> Medals {
        let set = || entry.inspection.track.as_ref()?.file.medals;
        self.medal_runs_on(entry).map(MedalRuns::medals).or_else(set).unwrap_or_default()
    }

    /// Has bots set the medals for whichever track's sheet or trial is showing.
    pub(super) fn advance_medal_runs(&mut self) {
        let (entry, is_driving) = match (&self.panel, &self.screen) {
            (Some(Panel::Track(entry)), _) => (entry, false),
            (None, Screen::Race(race)) if race.trial().is_some() => {
                (&race.raced, race.game().world.started() && race.player_drives())
            }
            _ => return,
        };
        if self.medal_runs_on(entry).is_none() {
            let medal_runs = entry
                .inspection
                .raceable()
                .filter(|_| entry.trial_laps().is_some())
                .and_then(|track| Some((track, entry.source()?)));
            self.medal_runs = medal_runs.map(|(track, source)| {
                (entry.inspection.fingerprint, MedalRuns::new(track.clone(), source))
            });
        }
        if let Some((_, medal_runs)) = &mut self.medal_runs {
            medal_runs.advance(if is_driving { MEDAL_RUN_TICKS.0 } else { MEDAL_RUN_TICKS.1 });
        }
    }

    /// Keeps a trial that has just finished, if it is the best yet.
    pub(super) fn enter_trial(&mut self) -> Option<()> {
        let Screen::Race(screen) = &mut self.screen else { return None };
        let (track, counts) = (screen.raced.content_id()?.to_owned(), screen.counts());
        let RaceScreen { mode: Mode::Trial(trial), finish: Some(finish), .. } = screen else {
            return None;
        };
        let (run, spec) = (finish.replay().ok()?, &finish.game().spec);
        let (best, laps) = (Best::of(run.solo_time()?, spec.roster[0].cart), spec.rules.laps()?);
        let old = self.career.trial(&track, laps);
        trial.previous_best = old.map(|old| old.best.seconds);
        trial.is_new_best = counts && best.beats(old.map(|old| &old.best));

        let medal_runs = self.medal_runs.as_mut().filter(|_| spec.has_usual_laps());
        let medal = medal_runs.and_then(|(_, medal_runs)| {
            medal_runs.finish();
            medal_runs.medals().earned(best.seconds)
        });
        let mut record = TrialRecord {
            ghost: replay::to_parcel(&run.on(TrackSource::Id(track.clone()))).to_link("").ok(),
            track,
            physics: spec.physics,
            laps,
            name: spec.track.name.clone(),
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
