//! A room's evening. It starts shuffled, and each pick takes the place of a shuffled round.

use crate::net::protocol::{MemberId, Pick, Playlist};
use crate::net::{Refusal, limits};
use crate::party::{Evening, Round};
use crate::play::TrackSource;
use crate::rules::RulesKind;
use crate::sim::Class;
use crate::track::builtin;

pub struct Rounds {
    pub evening: Evening,
    /// One for each round of the evening.
    picks: Vec<Option<(MemberId, Pick)>>,
}

impl Rounds {
    /// Someone who has come by a link may never have played, so a room begins on the easiest track.
    pub fn first(rounds: usize, seed: u64) -> Rounds {
        let opener = Round { rules: RulesKind::Dash, track: builtin::FILES[0].0.to_owned() };
        let mut shuffles = (0..).map(|step| Rounds::shuffled(rounds, seed.wrapping_add(step)));
        shuffles.find(|it| it.evening.round() == Some(&opener)).expect("about one in 120 does")
    }

    fn shuffled(rounds: usize, seed: u64) -> Rounds {
        Rounds { evening: Evening::shuffled(rounds, seed), picks: vec![None; rounds] }
    }

    /// The evening after this one.
    pub fn following(&self, rounds: usize) -> Rounds {
        Rounds::shuffled(rounds, self.evening.seed.wrapping_add(limits::ROUNDS as u64))
    }

    pub fn next(&self) -> Option<Pick> {
        let round = self.evening.round()?;
        if let Some((_, pick)) = &self.picks[self.evening.played] {
            return Some(pick.clone());
        }
        let (_, text) = builtin::everything().find(|(stem, _)| *stem == round.track)?;
        let track = TrackSource::Text(text.to_owned());
        Some(Pick { track, rules: round.rules, class: Class::default() })
    }

    /// Adds a pick whose track goes by `label`. The round that `is_under_way` is left alone.
    pub fn add(
        &mut self,
        (member, is_host): (MemberId, bool),
        pick: Pick,
        label: String,
        is_under_way: bool,
    ) -> Result<(), Refusal> {
        let first = (self.evening.played + usize::from(is_under_way)).min(self.picks.len());
        let own = self.picks[first..].iter().flatten().filter(|it| it.0 == member).count();
        let free = (first..self.picks.len()).find(|&round| self.picks[round].is_none());
        let index = free.unwrap_or(self.picks.len());
        if index >= limits::ROUNDS || (own >= limits::PICKS && !is_host) {
            return Err(Refusal::TooManyPicks);
        }
        self.resize(index + 1..=limits::ROUNDS);
        self.evening.playlist[index] = Round { rules: pick.rules, track: label };
        self.picks[index] = Some((member, pick));
        Ok(())
    }

    /// Makes the evening this long, as far as that drops no pick and leaves a round to play.
    pub fn set_length(&mut self, rounds: usize) {
        let picked = self.picks.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let is_over = self.evening.round().is_none();
        let rounds = rounds.max(picked).max(self.evening.played + usize::from(!is_over));
        self.resize(rounds..=rounds);
    }

    fn resize(&mut self, allowed: std::ops::RangeInclusive<usize>) {
        let rounds = self.picks.len().clamp(*allowed.start(), *allowed.end());
        let more = Evening::shuffled(rounds, self.evening.seed).playlist;
        self.evening.playlist.truncate(rounds);
        self.evening.playlist.extend(more.into_iter().skip(self.picks.len()));
        self.picks.resize(rounds, None);
    }

    pub fn view(&self) -> Playlist {
        let pickers = self.picks.iter().map(|pick| pick.as_ref().map(|pick| pick.0));
        Playlist { evening: self.evening.clone(), pickers: pickers.collect() }
    }
}
