//! A request to the stepped clock.

use std::str::FromStr;

/// A step is cut into frames of at most this many seconds, so that it plays as it would in real time.
const LONGEST_FRAME: f32 = 0.05;
const MOST_SECONDS: f32 = 3600.0;

#[derive(Debug, PartialEq)]
pub struct Step {
    pub seconds: f32,
    pub drawing: Drawing,
}

/// What is drawn at the end of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawing {
    All,
    /// The scene, with no HUD or menu over it.
    Scene,
    Nothing,
}

impl Step {
    /// The length of each frame. Even a step of no time has one, which takes the input.
    pub fn frames(&self) -> impl Iterator<Item = f32> + use<> {
        let count = (self.seconds / LONGEST_FRAME).ceil().max(1.0);
        std::iter::repeat_n(self.seconds / count, count as usize)
    }
}

impl FromStr for Step {
    type Err = String;

    fn from_str(line: &str) -> Result<Step, String> {
        let usage =
            || format!("write SECONDS [undrawn|bare], with SECONDS from 0 to {MOST_SECONDS}");
        let (seconds, drawing) = match Vec::from_iter(line.split_whitespace())[..] {
            [] => ("0", Drawing::All),
            [seconds] => (seconds, Drawing::All),
            [seconds, "bare"] => (seconds, Drawing::Scene),
            [seconds, "undrawn"] => (seconds, Drawing::Nothing),
            _ => return Err(usage()),
        };
        let seconds = seconds.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
        Ok(Step { seconds: seconds.ok_or_else(usage)?, drawing })
    }
}
