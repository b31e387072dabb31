//! How well a bot drives. Difficulty changes only what it does with the controls.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::line::LineStyle;
use super::rivals::{Rival, Temperament};
use crate::math::lerp;
use crate::names::named;
use crate::rules::Rules;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

named!(Difficulty);

/// The share of the usual spread of form that bots have in a Trolley Dash.
const DASH_SPREAD: f32 = 0.2;
/// A show-off drifts at levels where nobody else does, and pushes only this hard to make up for it.
const SHOWING_OFF: f32 = 0.92;

#[derive(Clone, Debug)]
pub struct Skill {
    /// The share of full throttle that it dares to use.
    pub throttle: f32,
    /// The share of the cart's real cornering and braking that it counts on.
    pub nerve: f32,
    /// Where it likes to run, in metres right of the racing line.
    pub lane: f32,
    /// Seconds from the start signal to its first push.
    pub reaction: f32,
    /// How tight a line it takes.
    pub line: LineStyle,
    /// It drifts through bends that turn farther than this, in rad.
    pub drifts_from: f32,
    /// The chance that it notices a peel, a slick or a missile in time.
    pub attention: f32,
    pub temperament: Temperament,
    /// The seed of its own random choices during the match.
    pub seed: u64,
}

impl Skill {
    /// Without a `rival`, the bot is middling and even-tempered.
    pub fn draw(
        difficulty: Difficulty,
        rival: Option<Rival>,
        rules: Rules,
        random: &mut fastrand::Rng,
    ) -> Skill {
        // Only a spiral turns this far, so at these levels hardly anyone but a show-off drifts.
        const HARDLY: f32 = 7.0;
        let (throttle, nerve, untidiness, drifts_from) = match difficulty {
            Difficulty::Easy => ((0.5, 0.68), (0.55, 0.65), 1.0, HARDLY),
            Difficulty::Normal => ((0.68, 0.9), (0.65, 0.78), 0.7, 0.7 * HARDLY),
            Difficulty::Hard => ((0.9, 1.0), (0.8, 0.9), 0.35, 1.9),
            Difficulty::Expert => ((1.0, 1.0), (0.98, 1.05), 0.1, 0.6),
        };
        let temperament = rival.map_or(Temperament::EVEN, |rival| rival.profile().temperament);
        // Half class and half luck, so that a cup has favourites and a race has surprises.
        let class = rival.map_or(0.5, Rival::class);
        let form = class.midpoint(random.f32());
        // An odd job is done on the main road, and wants nothing from the shelves.
        let temperament = match rules.is_job() {
            true => {
                Temperament { daring: -5.0, greed: 0.0, flair: 0.0, wander: 0.0, ..temperament }
            }
            false => temperament,
        };
        // Goods make the surprises in a Dash, and they need a close pack to do it.
        let form = if let Rules::Dash { .. } | Rules::Knockout { .. } = rules {
            lerp(0.5, form, DASH_SPREAD)
        } else {
            form
        };
        let shows_off = temperament.flair > 1.0 && difficulty < Difficulty::Hard;
        Skill {
            throttle: lerp(throttle.0, throttle.1, form)
                * if shows_off { SHOWING_OFF } else { 1.0 },
            nerve: lerp(nerve.0, nerve.1, form),
            lane: lerp(-0.8, 0.8, random.f32()) * untidiness,
            reaction: lerp(0.1, 0.5, random.f32()) * untidiness,
            line: match difficulty == Difficulty::Expert
                && rules.laps().is_some()
                && !rules.is_job()
            {
                true => LineStyle::TIGHT,
                false => LineStyle::SAFE,
            },
            drifts_from: match difficulty == Difficulty::Easy && !shows_off {
                true => f32::INFINITY,
                false => (drifts_from / temperament.flair).max(0.6),
            },
            attention: lerp(0.98, 0.7, untidiness),
            temperament,
            seed: random.u64(..),
        }
    }
}
