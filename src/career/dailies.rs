//! The best run on each day's track.
//!
//! A result is kept under its track's day, never under the clock's. So midnight in mid-run changes
//! nothing, and a wrong clock only offers another day's track.

use serde::{Deserialize, Serialize};

use super::{Best, Career};
use crate::calendar::Day;
use crate::sorting::Arrange;
use crate::track::Medal;

/// Every day keeps its time, but only the latest so many runs keep their ghosts. So do the latest so
/// many days, because another device's runs may have lower numbers and yet be newer.
pub const DAILY_GHOSTS: usize = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyResult {
    pub best: Best,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<DailyGhost>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyGhost {
    /// It counts up with each run that is kept. That tells the latest without trusting a clock.
    number: u32,
    /// The run, as a link's code.
    code: String,
}

impl DailyResult {
    pub fn ghost(&self) -> Option<&str> {
        self.ghost.as_ref().map(|ghost| ghost.code.as_str())
    }

    fn merge(&mut self, other: &DailyResult) {
        let medal = self.medal.max(other.medal);
        let is_same_time = other.best.seconds == self.best.seconds;
        if other.best.beats(Some(&self.best)) || (is_same_time && other.ghost > self.ghost) {
            *self = other.clone();
        }
        self.medal = medal;
    }
}

impl Career {
    pub fn note_daily(&mut self, day: Day, best: Best, medal: Option<Medal>, code: Option<String>) {
        let numbers = self.dailies.values().filter_map(|it| Some(it.ghost.as_ref()?.number));
        let number = numbers.max().map_or(0, |last| last.saturating_add(1));
        let ghost = code.map(|code| DailyGhost { number, code });
        self.merge_dailies([(&day, &DailyResult { best, medal, ghost })]);
    }

    pub(super) fn merge_dailies<'a>(
        &mut self,
        others: impl IntoIterator<Item = (&'a Day, &'a DailyResult)>,
    ) {
        for (&day, other) in others {
            self.dailies.entry(day).or_insert_with(|| other.clone()).merge(other);
        }
        let ghosts = Vec::from_iter(
            self.dailies.values_mut().map(|result| &mut result.ghost).filter(|it| it.is_some()),
        );
        let older_days = ghosts.len().saturating_sub(DAILY_GHOSTS);
        let mut ghosts = Vec::from_iter(ghosts.into_iter().enumerate());
        ghosts.arrange_by_key(|(_, ghost)| ghost.as_ref().map(|ghost| ghost.number));
        let older_runs = ghosts.into_iter().rev().skip(DAILY_GHOSTS);
        older_runs.filter(|(day, _)| *day < older_days).for_each(|(_, ghost)| *ghost = None);
    }

    /// The days in a row with a time, up to `today`. Until today has one, they may end yesterday.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.dailies.contains_key(&today) { today } else { today.plus(-1) };
        let days = self.dailies.range(..=last).rev().zip(0..);
        days.take_while(|&((&day, _), ago)| day == last.plus(-ago)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let (mut longest, mut length, mut due) = (0, 0, None);
        for &day in self.dailies.keys() {
            length = if due == Some(day) { length + 1 } else { 1 };
            (longest, due) = (longest.max(length), Some(day.plus(1)));
        }
        longest
    }
}
