//! An evening: a playlist of rounds, and a running score.

use std::cmp::Reverse;

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value, json};

use super::{Award, Feats, Guest};
use crate::career::{Cup, SavedId, points_for};
use crate::play::{Entrant, Match, Roster, Team};
use crate::rules::RulesKind::{self, *};
use crate::sim::Model;
use crate::sorting::Arrange;
use crate::track::builtin;

/// Each stretch of a playlist is these in a new order.
const MIX: [RulesKind; 8] = [Dash, Knockout, Bout, List, Race, Dash, Knockout, Bout];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    /// The cup whose tracks it is, if it is not shuffled.
    pub cup: Option<Cup>,
    pub seed: u64,
    pub playlist: Vec<Round>,
    /// How many rounds are over or were skipped.
    pub played: usize,
    /// From first to last.
    pub scores: Vec<Score>,
    /// Each round adds the mean of each team's members, so a change of teams leaves earlier rounds
    /// alone.
    #[serde(default)]
    pub teams: Vec<(Team, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub rules: RulesKind,
    /// A built-in track's stem.
    pub track: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The guest's id; `None` for a bot.
    pub guest: Option<u32>,
    /// Who they were in their latest round.
    #[serde(deserialize_with = "entrant_with_known_cart")]
    pub entrant: Entrant,
    pub points: u32,
    /// The points from the last round, if they played it.
    pub latest: Option<u32>,
    pub feats: Feats,
}

/// A newer game may have saved a cart that this one lacks. A score does not depend on its cart, so
/// the classic stands in, and the evening is not lost.
fn entrant_with_known_cart<'a, D: Deserializer<'a>>(input: D) -> Result<Entrant, D::Error> {
    let mut keys = Map::deserialize(input)?;
    if let Some(cart) = keys.get_mut("cart")
        && let Ok(SavedId::<Model>::Unknown(_)) = SavedId::deserialize(&*cart)
    {
        *cart = json!(Model::default());
    }
    Entrant::deserialize(Value::Object(keys)).map_err(de::Error::custom)
}

impl Evening {
    fn new(cup: Option<Cup>, seed: u64, playlist: Vec<Round>) -> Evening {
        Evening { cup, seed, playlist, played: 0, scores: Vec::new(), teams: Vec::new() }
    }

    /// No rules come twice running, and no track comes again until its kind has run out.
    pub fn shuffled(rounds: usize, seed: u64) -> Evening {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut kinds = Vec::new();
        while kinds.len() < rounds {
            let mut stretch = MIX;
            // The first five are all different, so that a short evening has some of everything.
            random.shuffle(&mut stretch[..5]);
            random.shuffle(&mut stretch[5..]);
            let joined = Vec::from_iter(kinds.last().copied().into_iter().chain(stretch));
            if joined.windows(2).all(|pair| pair[0] != pair[1]) {
                kinds.extend(stretch);
            }
        }
        let mut decks = [&builtin::FILES[..], &builtin::ARENAS, &builtin::SHOPS].map(|files| {
            let mut stems = Vec::from_iter(files.iter().map(|&(stem, _)| stem));
            random.shuffle(&mut stems);
            stems
        });
        let playlist = kinds.into_iter().take(rounds).map(|rules| {
            let deck = &mut decks[usize::from(rules == Bout) + 2 * usize::from(rules == List)];
            deck.rotate_left(1);
            Round { rules, track: deck[0].to_owned() }
        });
        Evening::new(None, seed, playlist.collect())
    }

    pub fn of_cup(cup: Cup, rules: RulesKind, seed: u64) -> Evening {
        let round = |race| Round { rules, track: builtin::FILES[cup.track(race)].0.to_owned() };
        Evening::new(Some(cup), seed, (0..Cup::RACES).map(round).collect())
    }

    /// The next to be played; `None` once it is over.
    pub fn round(&self) -> Option<&Round> {
        self.playlist.get(self.played)
    }

    /// The seed of the next round's match.
    pub fn round_seed(&self) -> u64 {
        self.seed.wrapping_add(self.played as u64)
    }

    pub fn points_of(&self, guest: u32) -> Option<u32> {
        self.scores.iter().find(|score| score.guest == Some(guest)).map(|score| score.points)
    }

    /// The index among the scores of a cart in a match that `guests` are seated for.
    fn score_of(&self, entrant: &Entrant, guests: &[Guest]) -> Option<usize> {
        let guest = guest_id(entrant, guests);
        self.scores.iter().position(|score| {
            score.guest == guest
                && (guest.is_some() || score.entrant.character() == entrant.character())
        })
    }

    /// The leader starts last, and anyone new in front.
    pub fn set_grid(&self, roster: &mut Roster, guests: &[Guest]) {
        let mut order = roster.grid_order();
        order.arrange_by_key(|&cart| {
            Reverse(self.score_of(&roster[cart], guests).unwrap_or(usize::MAX))
        });
        roster.set_grid(order);
    }

    /// Scores the round, which `game` has played to its end. `feats` are by seat, as `guests` are.
    pub fn enter(&mut self, game: &Match, guests: &[Guest], feats: &[Feats]) {
        self.scores.iter_mut().for_each(|score| score.latest = None);
        for (cart, entrant) in game.spec.roster.iter().enumerate() {
            let index = self.score_of(entrant, guests).unwrap_or_else(|| {
                let guest = guest_id(entrant, guests);
                let (entrant, feats) = (entrant.clone(), Feats::default());
                self.scores.push(Score { guest, entrant, points: 0, latest: None, feats });
                self.scores.len() - 1
            });
            let (score, points) = (&mut self.scores[index], points_for(game.rules.place(cart)));
            (score.entrant, score.latest) = (entrant.clone(), Some(points));
            score.points = score.points.saturating_add(points);
            entrant.seat().and_then(|seat| feats.get(seat)).inspect(|it| score.feats.add_all(it));
        }
        // A tie goes to whoever did better in this round.
        self.scores.arrange_by_key(|score| Reverse((score.points, score.latest)));
        for (team, points) in team_scores(game) {
            match self.teams.iter_mut().find(|it| it.0 == team) {
                Some((_, total)) => *total += points,
                None => self.teams.push((team, points)),
            }
        }
        self.teams.arrange_by(|a, b| b.1.total_cmp(&a.1));
        self.played += 1;
    }

    /// Everyone who has played, in the order of the scores.
    pub fn roster(&self) -> Roster {
        self.scores.iter().map(|score| score.entrant.clone()).collect()
    }

    /// Each award's winner is an index among the scores. Bots have no feats, and so win none.
    pub fn awards(&self) -> Vec<Award> {
        Award::among(&Vec::from_iter(self.scores.iter().map(|score| &score.feats)))
    }
}

/// The id of the guest who drives a cart; `None` for a bot. `guests` are by seat.
fn guest_id(entrant: &Entrant, guests: &[Guest]) -> Option<u32> {
    Some(guests.get(entrant.seat()?)?.id)
}

/// Each team's points for each of its members, the best first, so that a small team has the same
/// chance as a large one. Empty unless there are two teams or more.
pub fn team_scores(game: &Match) -> Vec<(Team, f64)> {
    let (roster, points) = (&game.spec.roster, |cart: usize| points_for(game.rules.place(cart)));
    let mean = |team: Team| {
        let members = (0..roster.len()).filter(|&cart| roster[cart].team == Some(team));
        let sum = members.clone().map(|cart| f64::from(points(cart))).reduce(|a, b| a + b)?;
        Some((team, sum / members.count() as f64))
    };
    let mut scores = Vec::from_iter(Team::ALL.into_iter().filter_map(mean));
    scores.arrange_by(|a, b| b.1.total_cmp(&a.1));
    if scores.len() > 1 { scores } else { Vec::new() }
}
