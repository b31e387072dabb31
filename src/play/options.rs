//! The choices that the menus, the command line and the page's address offer, and the match that
//! follows from them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Driver, MatchSpec, Roster, Source, SpecError};
use crate::ai::{Difficulty, Rival};
use crate::rules::{Rules, RulesKind};
use crate::sim::{Class, Handling, MAX_CARTS, Model, Setup};
use crate::track::{MAX_LAPS, Track};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchOptions {
    pub carts: usize,
    /// For the rules and the laps, `None` means the track's own.
    pub rules: Option<RulesKind>,
    pub laps: Option<u32>,
    /// With no `rules` named, whether a race track is played as a Trolley Dash.
    pub prefers_dash: bool,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// The level of a bot in the player's cart, if it differs from the rivals'.
    pub player: Option<Difficulty>,
    pub class: Class,
    pub handling: Handling,
    /// The cart of a lone player.
    pub cart: Model,
}

impl Default for MatchOptions {
    fn default() -> MatchOptions {
        let (difficulty, class, handling, cart) = Default::default();
        MatchOptions {
            carts: MatchOptions::FULL_GRID,
            rules: None,
            laps: None,
            prefers_dash: false,
            player: None,
            seed: 1,
            difficulty,
            class,
            handling,
            cart,
        }
    }
}

impl MatchOptions {
    pub const FULL_GRID: usize = 8;

    /// As many bots of one difficulty as a usual grid has and `track` has room for.
    pub fn filling(track: &Track, difficulty: Difficulty) -> MatchOptions {
        let carts = track.grid(MatchOptions::FULL_GRID).len();
        MatchOptions { carts, difficulty, ..MatchOptions::default() }
    }

    /// A match in which a bot drives the player's cart too.
    pub fn for_bots(&self, track: &Arc<Track>) -> Result<MatchSpec, SpecError> {
        self.for_players(track, &[self.cart], Source::Bot(self.player.unwrap_or(self.difficulty)))
    }

    /// A match with a player in each of `carts`. They start behind the rivals, with everyone to pass.
    pub fn for_players(
        &self,
        track: &Arc<Track>,
        carts: &[Model],
        source: Source,
    ) -> Result<MatchSpec, SpecError> {
        let rules = match self.rules {
            Some(kind) => kind.on(track).ok_or_else(|| SpecError::not_offered(kind, track))?,
            None => RulesKind::Dash
                .on(track)
                .filter(|_| self.prefers_dash)
                .unwrap_or(Rules::usual_on(track)),
        };
        // Under rules with no pole position, the rivals' carts rotate with the seed, so that no
        // slot always has the best one.
        let turn = if rules.has_pole_position() { 0 } else { self.seed as u16 as usize };
        let rivals = (0..self.carts.saturating_sub(carts.len())).map(|slot| {
            let cart = Rival::nth(slot + turn).profile().model;
            (Driver::Rival(Rival::nth(slot)), cart, Source::Bot(self.difficulty))
        });
        let players =
            carts.iter().enumerate().map(|(seat, &cart)| (Driver::Player(seat), cart, source));
        // The other setups exist to teach the classic cart's design, so all carts are classics.
        let entrants = rivals.chain(players).map(|(driver, cart, source)| {
            (
                driver,
                if self.handling == Handling::Standard { cart } else { Model::Classic },
                source,
            )
        });
        let mut roster = Roster::in_grid_order(entrants);
        // In a Dash the rivals take turns on pole, so that a favourite often has traffic to get through.
        if let Rules::Dash { .. } = rules {
            roster.rotate_front_of_grid(
                self.carts.saturating_sub(carts.len()),
                self.seed as u16 as usize,
            );
        }
        Ok(MatchSpec {
            rules: rules.with_laps(self.laps).fitted_to(track),
            class: self.class,
            setup: Setup::stock(self.handling),
            seed: self.seed,
            ..MatchSpec::usual(track.clone(), roster)
        })
    }

    pub fn parse_carts(text: &str) -> Result<usize, String> {
        parse_count(text, 1..=MAX_CARTS as u32).map(|count| count as usize)
    }

    pub fn parse_laps(text: &str) -> Result<u32, String> {
        parse_count(text, 1..=MAX_LAPS)
    }
}

pub fn parse_count(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let count = text.parse().ok().filter(|count| range.contains(count));
    count.ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
}
