//! A time trial: one cart, the clock, and a ghost.

use std::rc::Rc;

use crate::career::Career;
use crate::context::{Context, Entry};
use crate::play::{MedalRuns, Recording};
use crate::replay::{self, Audit, Ghost, Verdict};
use crate::words::{Text, in_physics, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    OwnBest,
    /// The player's best in earlier physics.
    EarlierBest,
    Champion,
    /// A run that came as a link or a file.
    Challenger,
}

#[derive(Clone)]
pub struct Trial {
    pub opponent: Opponent,
    /// The laps asked for; `None` follows the track.
    pub laps: Option<u32>,
    pub ghost: Option<Rc<Ghost>>,
    /// The ghost's own run, so that it can be watched.
    pub run: Option<Rc<Recording>>,
    pub verdict: Verdict,
}

impl Trial {
    /// A trial on `entry`, with the opponent's ghost if it has one there.
    pub fn new(entry: &Entry, opponent: Opponent, laps: Option<u32>, context: &Context) -> Trial {
        // This game recorded and kept these runs, so they need an audit only to get positions.
        let with_positions = |run: &Recording| match run.has_positions() {
            true => Some(run.clone()),
            false => Some(Audit::new(run.clone()).and_then(Audit::finish).ok()?.replay),
        };
        let run = match opponent {
            Opponent::Champion => {
                context.medals.runs(entry).and_then(MedalRuns::champion).and_then(with_positions)
            }
            _ => (laps.or(entry.trial_laps()))
                .and_then(|laps| own_best(&context.career, entry, laps, opponent)),
        };
        match run {
            Some(run) if opponent == Opponent::Champion => {
                Trial::against(entry, opponent, run, Verdict::Verified)
            }
            Some(run) => {
                let verdict = Verdict::of(&run);
                Trial { laps, ..Trial::against(entry, opponent, run, verdict) }
            }
            None => Trial { opponent, laps, ghost: None, run: None, verdict: Verdict::Verified },
        }
    }

    /// A trial over as many laps as `run`.
    pub fn against(entry: &Entry, opponent: Opponent, run: Recording, verdict: Verdict) -> Trial {
        let ghost = entry.inspection.raceable().and_then(|track| Ghost::of(&run, track));
        let laps = run.spec.rules.laps();
        Trial { opponent, laps, ghost: ghost.map(Rc::new), run: Some(Rc::new(run)), verdict }
    }

    /// The same trial for another try, which meets any best that the last one set.
    pub fn again(&self, entry: &Entry, context: &Context) -> Trial {
        match self.opponent {
            Opponent::Challenger => self.clone(),
            // Only an edit to a file can bring another champion.
            Opponent::Champion if entry.path.is_none() => self.clone(),
            opponent => Trial::new(entry, opponent, self.laps, context),
        }
    }

    pub fn ghost_name(&self) -> Option<Text> {
        let name = match self.opponent {
            Opponent::OwnBest | Opponent::EarlierBest => text!("ghost-own"),
            Opponent::Champion => text!("ghost-champion"),
            Opponent::Challenger => text!("ghost-challenger"),
        };
        Some(in_physics(name, self.ghost.as_ref()?.physics))
    }
}

/// The player's best run on a track, with that track put back into it. Until there is one in the
/// current physics, the earlier one stands in.
pub fn own_best(career: &Career, entry: &Entry, laps: u32, which: Opponent) -> Option<Recording> {
    let id = entry.ids()?;
    let current = career.trial(id, laps).filter(|_| which != Opponent::EarlierBest);
    let mut bests = current.into_iter().chain(career.earlier_trial(id, laps));
    let code = match entry.day().filter(|_| Some(laps) == entry.trial_laps()) {
        Some(day) => career.dailies.get(&day)?.ghost()?,
        None => bests.find_map(|best| best.ghost.as_ref())?,
    };
    Some(replay::read(code.as_bytes()).ok()?.on(entry.source()?))
}
