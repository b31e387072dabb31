//! The career's events, which are data: `assets/events/` has a file for each district of the town.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{Condition, Cup, Edition, Reward, STARS};
use crate::ai::{Difficulty, Rival};
use crate::play::{Driver, Match, MatchSpec, Roster, Source};
use crate::rules::Rules;
use crate::sim::{Class, Model};
use crate::track::Track;

/// A district has the name of its cup, and they are in the same order.
const FILES: [&str; Cup::ALL.len()] = [
    include_str!("../../assets/events/grocery.json"),
    include_str!("../../assets/events/parking.json"),
    include_str!("../../assets/events/freight.json"),
    include_str!("../../assets/events/mall.json"),
    include_str!("../../assets/events/holiday.json"),
    include_str!("../../assets/events/lantern.json"),
];
/// Each of the first so many events opens with one more star. Later ones want half a star more.
const LESSONS: usize = 10;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// What saves and the Fluent files call it, so it never changes.
    pub id: String,
    /// The rival who sets it, and has something to say of the result.
    pub host: Rival,
    pub play: Play,
    /// What its first star wins.
    pub prize: Option<Reward>,
    /// Its place among all the events, from 0.
    #[serde(skip)]
    pub number: usize,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// A match of its own.
    Match(Challenge),
    /// A time trial on the track with this stem. Its stars are bronze, silver and gold.
    Trial(String),
    /// Its stars are the trophies in [`Cup::STARS`].
    Cup(Cup),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// A built-in track's stem.
    pub track: String,
    pub rules: Rules,
    #[serde(default)]
    class: Class,
    #[serde(default)]
    mirror: bool,
    /// The cart that it lends. Without one, the player brings their own.
    pub cart: Option<Model>,
    /// From pole backwards. The player starts last.
    #[serde(default)]
    pub rivals: Vec<Rival>,
    #[serde(default)]
    pub difficulty: Difficulty,
    /// The ids of the coach's lessons to give.
    #[serde(default)]
    pub lessons: Vec<String>,
    /// Each star is won by finishing, with all of its conditions met.
    pub stars: [Vec<Condition>; STARS],
}

impl Event {
    /// The stops on each district's road.
    pub const IN_DISTRICT: usize = 8;

    /// Every event, in the order of the road through the town.
    pub fn all() -> &'static [Event] {
        static ALL: LazyLock<Vec<Event>> = LazyLock::new(|| {
            let read = |file| serde_json::from_str::<Vec<Event>>(file).expect("the tests read it");
            let events = FILES.into_iter().flat_map(read).enumerate();
            events.map(|(number, event)| Event { number, ..event }).collect()
        });
        &ALL
    }

    pub fn district(&self) -> Cup {
        Cup::ALL[self.number / Event::IN_DISTRICT]
    }

    /// The stars, from any events, that open it. So no one event can bar the way.
    pub fn stars_to_open(&self) -> usize {
        self.number + self.number.saturating_sub(LESSONS) / 2
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Play::Match(challenge) = &self.play { Some(challenge) } else { None }
    }

    pub fn is_duel(&self) -> bool {
        self.challenge().is_some_and(|challenge| challenge.rivals == [self.host])
    }
}

impl Challenge {
    pub fn edition(&self) -> Edition {
        Edition { class: self.class, is_mirrored: self.mirror }
    }

    /// The match, on the track as its edition has it. Every attempt meets the same bots.
    pub fn spec(&self, track: Arc<Track>, own_cart: Model, source: Source) -> MatchSpec {
        let bot = Source::Bot(self.difficulty);
        let rivals = self.rivals.iter().map(|&it| (Driver::Rival(it), it.profile().model, bot));
        let player = (Driver::Player(0), self.cart.unwrap_or(own_cart), source);
        let roster = Roster::in_grid_order(rivals.chain([player]));
        MatchSpec { rules: self.rules, class: self.class, ..MatchSpec::usual(track, roster) }
    }

    /// The stars that the player has won. `finish` is the match as they crossed the line, since a
    /// bot drives their cart on from there, and `end` is the match when everyone has.
    pub fn stars_won(&self, finish: &Match, end: &Match) -> [bool; STARS] {
        let cart = self.rivals.len();
        self.stars.each_ref().map(|conditions| {
            let all_met = |time| conditions.iter().all(|it| it.is_met(finish, end, cart, time));
            finish.rules.finish_time(cart).is_some_and(all_met)
        })
    }
}
