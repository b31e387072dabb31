//! How well a bot drives. Difficulty changes only what it does with the controls.

use std::str::FromStr;

use crate::math::lerp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(name: &str) -> Result<Difficulty, String> {
        match name.to_ascii_lowercase().as_str() {
            "easy" => Ok(Difficulty::Easy),
            "normal" => Ok(Difficulty::Normal),
            "hard" => Ok(Difficulty::Hard),
            "expert" => Ok(Difficulty::Expert),
            _ => Err("use one of: easy, normal, hard, expert".to_owned()),
        }
    }
}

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
    /// It drifts through bends that turn farther than this, in rad.
    pub drifts_from: f32,
}

impl Skill {
    pub fn draw(difficulty: Difficulty, random: &mut fastrand::Rng) -> Skill {
        const NEVER: f32 = f32::INFINITY;
        let (throttle, nerve, untidiness, drifts_from) = match difficulty {
            Difficulty::Easy => ((0.58, 0.7), (0.55, 0.65), 1.0, NEVER),
            Difficulty::Normal => ((0.72, 0.9), (0.65, 0.78), 0.7, NEVER),
            Difficulty::Hard => ((0.95, 1.0), (0.8, 0.9), 0.35, 1.9),
            Difficulty::Expert => ((1.0, 1.0), (0.9, 0.95), 0.1, 0.9),
        };
        let mut between = |(low, high): (f32, f32)| lerp(low, high, random.f32());
        Skill {
            throttle: between(throttle),
            nerve: between(nerve),
            lane: between((-0.8, 0.8)) * untidiness,
            reaction: between((0.1, 0.5)) * untidiness,
            drifts_from,
        }
    }
}
