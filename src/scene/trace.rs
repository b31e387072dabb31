//! The lines that `--trace` writes.

use serde::Serialize;

use crate::controls::nexus::NexusOne;
use crate::math::Vec2;
use crate::play::{Match, StateLine};
use crate::sim::TICKS_PER_SECOND;

const TICKS_PER_LINE: f32 = TICKS_PER_SECOND as f32 / 10.0;

/// How far a match has got, as its player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Countdown,
    Racing,
    Paused,
    /// Over the line, with the results about to show.
    Finished,
    Results,
    /// These two are not stages of a race. Only the trace uses them.
    Lab,
    Replay,
}

/// Full-speed ticks until the next line, paused or not; `None` without `--trace`.
pub struct Tracer(Option<f32>);

#[derive(Serialize)]
pub struct TraceLine {
    #[serde(flatten)]
    state: StateLine,
    place: usize,
    stage: Stage,
    /// Whether the replay being watched, or the ghost being raced, is verified.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verified: Option<bool>,
    /// The other people's carts, from the first to join.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<StateLine>,
    #[serde(flatten)]
    touches: Option<Touches>,
}

#[derive(Serialize)]
struct Touches {
    fingers: Vec<[f32; 2]>,
    reported: Vec<[f32; 2]>,
}

impl Tracer {
    pub fn new(is_on: bool) -> Tracer {
        Tracer(is_on.then_some(0.0))
    }

    /// Call once for each tick that is due at `pace`. It returns a line ten times a second.
    pub fn line(
        &mut self,
        game: &Match,
        cart: usize,
        stage: Stage,
        pace: f32,
    ) -> Option<TraceLine> {
        let wait = self.0.as_mut()?;
        let is_due = *wait <= 0.0;
        *wait += TICKS_PER_LINE * f32::from(is_due) - 1.0 / pace;
        is_due.then(|| TraceLine {
            state: game.state_line(cart),
            place: game.rules.place(cart),
            stage,
            verified: None,
            friends: Vec::new(),
            touches: None,
        })
    }
}

impl TraceLine {
    pub fn into_json(self, phone: Option<&NexusOne>) -> Option<String> {
        let listed = |points: &[Vec2]| points.iter().map(|point| point.to_array()).collect();
        let touches = phone.map(|phone| Touches {
            fingers: listed(&phone.fingers()),
            reported: listed(&phone.reported),
        });
        serde_json::to_string(&TraceLine { touches, ..self }).ok()
    }
}
