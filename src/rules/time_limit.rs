//! How long the rest have once someone has finished, so that an idle cart cannot hold up a race.

use crate::sim::PhysicsVersion;

/// The time allowed after a finish: so many seconds, or this share of that finish's time if longer.
struct Allowance(f64, f64);

/// After the winner. It is generous, since a beginner should be able to finish behind good bots.
const AFTER_WINNER: Allowance = Allowance(60.0, 1.0);
/// After the first person, while other people are still racing and keep them waiting.
const AFTER_PERSON: Allowance = Allowance(30.0, 0.25);

impl Allowance {
    fn after_first(self, patience: f64, times: impl Iterator<Item = Option<f64>>) -> Option<f64> {
        let first = times.flatten().reduce(f64::min)?;
        Some(first + (patience * self.0).max(self.1 * first))
    }
}

/// The time at which the match closes, given each cart's finishing time and whether a person drives
/// it. `patience` multiplies the seconds allowed. Physics 1 waits for ever.
pub fn closing_time(
    carts: impl Iterator<Item = (Option<f64>, bool)> + Clone,
    patience: f64,
    version: PhysicsVersion,
) -> Option<f64> {
    if version == PhysicsVersion::V1 {
        return None;
    }
    let people = carts.clone().filter_map(|(time, is_person)| is_person.then_some(time));
    let for_people = AFTER_PERSON
        .after_first(patience, people.clone())
        .filter(|_| people.clone().any(|time| time.is_none()));
    let for_all = AFTER_WINNER.after_first(patience, carts.map(|(time, _)| time))?;
    Some(for_all.min(for_people.unwrap_or(f64::MAX)))
}
