//! A race together with the bots that drive in it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Difficulty;
use super::brawler::Brawler;
use super::driver::Driver;
use super::line::RacingLine;
use super::rivals::{RIVALS, rival_in};
use super::routes;
use super::skill::Skill;
use crate::replay::{Recorder, Replay, TrackSource};
use crate::sim::{CartInput, Handling, MAX_CARTS, Model, Race, Tuning};
use crate::track::{MAX_LAPS, Track};

#[derive(Clone, Debug, PartialEq)]
pub struct RaceOptions {
    pub carts: usize,
    /// `None` takes the track's own.
    pub laps: Option<u32>,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub handling: Handling,
    /// The last on the grid, which is the player's.
    pub cart: Model,
    /// Those just ahead of it, which other people drive.
    pub friends: Vec<Model>,
}

impl Default for RaceOptions {
    fn default() -> RaceOptions {
        let (difficulty, handling, cart) = Default::default();
        RaceOptions {
            carts: 8,
            laps: None,
            seed: 1,
            difficulty,
            handling,
            cart,
            friends: Vec::new(),
        }
    }
}

impl RaceOptions {
    pub fn parse_carts(text: &str) -> Result<usize, String> {
        parse_count(text, 1..=MAX_CARTS as u32).map(|count| count as usize)
    }

    pub fn parse_laps(text: &str) -> Result<u32, String> {
        parse_count(text, 1..=MAX_LAPS)
    }
}

fn parse_count(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let count = text.parse().ok().filter(|count| range.contains(count));
    count.ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
}

#[derive(Clone)]
pub struct Contest {
    pub race: Race,
    bots: Bots,
    inputs: Vec<CartInput>,
    recorder: Option<Recorder>,
}

/// One for every cart, so that a bot can take over from a player at any moment.
#[derive(Clone)]
enum Bots {
    Racing(Arc<[RacingLine]>, Vec<Driver>),
    Brawling(Vec<Brawler>),
}

impl Contest {
    pub fn new(track: Arc<Track>, options: &RaceOptions) -> Result<Contest, String> {
        Ok(Contest::over(Contest::grid(track, options)?, options))
    }

    /// The carts on the grid, with nobody to drive them.
    pub fn grid(track: Arc<Track>, options: &RaceOptions) -> Result<Race, String> {
        let laps = options.laps.unwrap_or(track.laps);
        let mut race = Race::new(track, options.carts, laps, Tuning::of(options.handling))?;
        // The other setups are lessons in one cart's design.
        if options.handling == Handling::Standard {
            // In an arena the carts go round with the seed, so that none belongs to a starting spot.
            let turn =
                if race.bout.is_some() { (options.seed % RIVALS.len() as u64) as usize } else { 0 };
            let bots = (0..options.carts.saturating_sub(options.friends.len() + 1))
                .map(|cart| RIVALS[(cart + turn) % RIVALS.len()].model);
            race.world.equip(bots.chain(options.friends.iter().copied()).chain([options.cart]));
        }
        Ok(race)
    }

    /// As [`Contest::new`], and written down. `people` will drive the last carts.
    pub fn recorded(
        track: Arc<Track>,
        source: TrackSource,
        options: &RaceOptions,
        people: usize,
    ) -> Result<Contest, String> {
        let contest = Contest::new(track, options)?;
        let recorder = Recorder::new(&contest.race, source, options.handling, options.seed, people);
        Ok(Contest { recorder: Some(recorder), ..contest })
    }

    /// A copy that carries on the recording, which this one gives up.
    pub fn hand_over(&mut self) -> Contest {
        Contest { recorder: self.recorder.take(), ..self.clone() }
    }

    /// Ends the recording.
    pub fn take_replay(&mut self) -> Result<Replay, String> {
        self.recorder.take().ok_or("the track changed during the race")?.finish(&self.race)
    }

    /// Takes only the bots' seed and difficulty from `options`.
    pub fn over(race: Race, options: &RaceOptions) -> Contest {
        let (mut random, carts) = (fastrand::Rng::with_seed(options.seed), race.racers.len());
        let has_favourites = race.bout.is_none();
        Contest::between(race, |cart| {
            Skill::draw(
                options.difficulty,
                rival_in(cart, carts).filter(|_| has_favourites),
                &mut random,
            )
        })
    }

    pub(super) fn between(race: Race, mut skill: impl FnMut(usize) -> Skill) -> Contest {
        let carts = 0..race.racers.len();
        let bots = if race.bout.is_some() {
            Bots::Brawling(carts.map(|cart| Brawler::new(cart, skill(cart), &race)).collect())
        } else {
            let lines: Arc<[RacingLine]> = routes::lines(&race.track).into();
            Bots::Racing(
                lines.clone(),
                carts.map(|cart| Driver::new(cart, skill(cart), &lines, &race)).collect(),
            )
        };
        Contest { race, bots, inputs: Vec::new(), recorder: None }
    }

    /// One tick. `players` are the carts that people drive, with their inputs; bots drive the rest.
    pub fn tick(&mut self, players: &[(usize, CartInput)]) {
        self.inputs.clear();
        for cart in 0..self.race.racers.len() {
            self.inputs.push(
                match (players.iter().find(|(driven, _)| *driven == cart), &mut self.bots) {
                    (Some(&(_, input)), _) => input,
                    (None, Bots::Racing(lines, drivers)) => drivers[cart].drive(&self.race, lines),
                    (None, Bots::Brawling(brawlers)) => brawlers[cart].drive(&self.race),
                },
            );
        }
        self.race.tick(&self.inputs);
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&self.race, &self.inputs);
        }
    }

    /// The same bots in the same race, on an edited track.
    pub fn moved_to(&self, track: Arc<Track>, laps: u32) -> Result<Contest, String> {
        Ok(Contest::between(self.race.moved_to(track, laps)?, |cart| self.skill(cart)))
    }

    fn skill(&self, cart: usize) -> Skill {
        match &self.bots {
            Bots::Racing(_, drivers) => drivers[cart].skill.clone(),
            Bots::Brawling(brawlers) => brawlers[cart].skill.clone(),
        }
    }

    /// Changes how every cart handles, and lets the bots plan afresh.
    pub fn retune(&mut self, tuning: Tuning) {
        self.race.retune(tuning);
        if let Bots::Racing(lines, drivers) = &mut self.bots {
            for (cart, driver) in drivers.iter_mut().enumerate() {
                *driver = Driver::new(cart, driver.skill.clone(), lines, &self.race);
            }
        }
    }

    /// Lets the bots race until it is over.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn run(mut self) -> Race {
        self.run_for(usize::MAX);
        self.race
    }

    /// Lets them race for about `cart_ticks`, and returns whether it is over.
    pub fn run_for(&mut self, cart_ticks: usize) -> bool {
        for _ in 0..cart_ticks.div_ceil(self.race.racers.len()) {
            if self.race.is_over() {
                break;
            }
            self.tick(&[]);
        }
        self.race.is_over()
    }
}
