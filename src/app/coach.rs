//! Teaches the first race's controls, one at a time, each until it has been used.

use super::prompts::Lesson;
use crate::controls::InputKind;
use crate::sim::Cart;

const LESSONS: [Lesson; 3] = [Lesson::Push, Lesson::Steer, Lesson::Drift];
/// Seconds of doing a thing that show it is learnt, and the fewest in which it can be read.
const PRACTICE: f32 = 0.25;
const READING: f32 = 1.2;
/// Drifting can wait for another day, so its lesson gives up after this many seconds.
const DRIFT_PATIENCE: f32 = 7.0;

#[derive(Default)]
pub struct Coach {
    /// For each of the [`InputKind`].
    pupils: [Pupil; 4],
}

#[derive(Clone, Copy, Default)]
struct Pupil {
    learnt: usize,
    shown_for: f32,
    practised_for: f32,
}

impl Coach {
    /// The lesson in hand, and the seconds for which it has been.
    pub fn lesson(&self, input_kind: InputKind) -> Option<(Lesson, f32)> {
        let pupil = self.pupils[input_kind as usize];
        Some((*LESSONS.get(pupil.learnt)?, pupil.shown_for))
    }

    pub(super) fn watch(&mut self, input_kind: InputKind, cart: &Cart, seconds: f32) {
        let Some((lesson, _)) = self.lesson(input_kind) else { return };
        let pupil = &mut self.pupils[input_kind as usize];
        let practising = match lesson {
            Lesson::Push => cart.throttle > 0.3,
            Lesson::Steer => cart.handle.abs() > 0.1,
            Lesson::Drift => cart.drift.held || pupil.shown_for > DRIFT_PATIENCE,
        };
        pupil.shown_for += seconds;
        pupil.practised_for += if practising { seconds } else { 0.0 };
        if pupil.practised_for >= PRACTICE && pupil.shown_for >= READING {
            *pupil = Pupil { learnt: pupil.learnt + 1, ..Pupil::default() };
        }
    }
}
