//! How far a career has come: its stars, its rewards, one overall figure, and the next goal.
//!
//! It is worked out afresh from the career, so trophies and medals from any release count.

use super::{Career, Cup, Edition, Event, Need, Play, Reward, STARS};
use crate::ai::Difficulty;
use crate::track::{Medal, builtin};

/// The medals that are a time trial's stars.
pub const TRIAL_STARS: [Medal; STARS] = [Medal::Bronze, Medal::Silver, Medal::Gold];

pub struct Progress {
    /// In the order of the events.
    stars: Vec<[bool; STARS]>,
    /// The best on each built-in race track, in any class, physics or layout.
    medals: Vec<Option<Medal>>,
    /// For each cup and difficulty, the best place on the podium in any edition.
    trophies: [[Option<u8>; Difficulty::ALL.len()]; Cup::ALL.len()],
    longest_streak: usize,
}

impl Progress {
    pub fn of(career: &Career) -> Progress {
        let trophy = |cup: Cup, level: Difficulty| {
            let won = Edition::ALL.map(|edition| career.cup(cup, edition)?.trophy(level));
            won.into_iter().flatten().map(|trophy| trophy.place).min()
        };
        let mut progress = Progress {
            stars: Vec::new(),
            medals: vec![None; builtin::FILES.len()],
            trophies: Cup::ALL.map(|cup| Difficulty::ALL.map(|level| trophy(cup, level))),
            longest_streak: career.longest_streak(),
        };
        // Going by name finds a retired layout's medal too, and builds no track.
        for trial in career.trials.iter().filter(|trial| trial.medal.is_some()) {
            if let Some(track) = track_number(&trial.name.to_lowercase().replace(' ', "-")) {
                progress.medals[track] = progress.medals[track].max(trial.medal);
            }
        }
        progress.stars = Event::all().iter().map(|event| progress.judge(event, career)).collect();
        progress
    }

    fn judge(&self, event: &Event, career: &Career) -> [bool; STARS] {
        match &event.play {
            Play::Match(_) => career.stars.get(&event.id).copied().unwrap_or_default(),
            Play::Trial(stem) => {
                let best = track_number(stem).and_then(|track| self.medals[track]);
                TRIAL_STARS.map(|medal| best >= Some(medal))
            }
            Play::Cup(cup) => Cup::STARS.map(|(level, worst)| {
                let mut places = self.trophies[*cup as usize][level as usize..].iter().flatten();
                places.any(|&place| place <= worst)
            }),
        }
    }

    pub fn stars_in(&self, event: &Event) -> [bool; STARS] {
        self.stars[event.number]
    }

    pub fn stars(&self) -> usize {
        self.stars.as_flattened().iter().filter(|&&is_won| is_won).count()
    }

    pub fn is_open(&self, event: &Event) -> bool {
        self.stars() >= event.stars_to_open() || self.stars_in(event).contains(&true)
    }

    /// The first open event with no star, or else the first with any left to win.
    pub fn next_event(&self) -> Option<&'static Event> {
        let mut open = Event::all().iter().filter(|event| self.is_open(event));
        let untouched = open.clone().find(|event| !self.stars_in(event).contains(&true));
        untouched.or_else(|| open.find(|event| self.stars_in(event).contains(&false)))
    }

    /// The share of all stars, medals and trophies that has been won, rounded down.
    pub fn percent(&self) -> usize {
        let medals: usize = self.medals.iter().flatten().map(|&medal| medal as usize + 1).sum();
        let trophies = self.trophies.as_flattened();
        let won = self.stars() + medals + trophies.iter().flatten().count();
        let all = STARS * self.stars.len() + Medal::BEST_FIRST.len() * self.medals.len();
        100 * won / (all + trophies.len())
    }

    /// How much of a need has been met, and how much there is to it.
    pub fn toward(&self, need: Need) -> (usize, usize) {
        let (has, wanted) = match need {
            Need::Event(event) => (self.stars_in(event)[0].into(), 1),
            Need::Stars(stars) => (self.stars(), stars),
            Need::Medals(tracks, medal) => {
                (self.medals.iter().filter(|&&best| best >= Some(medal)).count(), tracks)
            }
            Need::Trophy(cup) => (self.trophies[cup as usize].iter().flatten().count(), 1),
            Need::Streak(days) => (self.longest_streak, days),
        };
        (has.min(wanted), wanted)
    }

    fn meets(&self, need: Need) -> bool {
        let (has, wanted) = self.toward(need);
        has == wanted
    }

    pub fn has(&self, reward: Reward) -> bool {
        reward.need().is_none_or(|need| self.meets(need))
    }

    /// The rewards that have been won since `before`.
    pub fn won_since(&self, before: &Progress) -> Vec<Reward> {
        let is_new = |need| self.meets(need) && !before.meets(need);
        Reward::all().filter(|&(_, need)| is_new(need)).map(|(reward, _)| reward).collect()
    }

    /// The reward that is about the fewest runs away.
    pub fn next_goal(&self) -> Option<(Reward, Need)> {
        let runs_away = |need: Need| {
            let (has, wanted) = self.toward(need);
            // A run is worth about two stars, and a harder medal or a day's wait several runs.
            match need {
                Need::Event(event) => 2 + event.stars_to_open().saturating_sub(self.stars()) / 2,
                Need::Stars(_) => (wanted - has).div_ceil(2),
                Need::Medals(_, medal) => (wanted - has) * [4, 4, 6, 40][medal as usize],
                Need::Trophy(cup) => 2 * Cup::RACES + cup as usize,
                Need::Streak(_) => 6 * (wanted - has),
            }
        };
        Reward::all()
            .filter(|&(_, need)| !self.meets(need))
            .min_by_key(|&(_, need)| runs_away(need))
    }
}

fn track_number(stem: &str) -> Option<usize> {
    builtin::FILES.iter().position(|(known, _)| *known == stem)
}
