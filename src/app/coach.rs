//! Teaches the first race's controls, one at a time, each until it has been used.

use super::prompts::Lesson;
use crate::controls::InputKind;
use crate::sim::Cart;

const LESSONS: [Lesson; 3] = [Lesson::Push, Lesson::Steer, Lesson::Drift];
/// The seconds of practice that count as learning a lesson, and the least time that it is shown.
const PRACTICE: f32 = 0.25;
const READING: f32 = 1.2;
/// Drifting is optional, so its lesson ends by itself after this many seconds.
const DRIFT_TIMEOUT: f32 = 7.0;

#[derive(Default)]
pub struct Coach {
    /// The progress through the lessons for each [`InputKind`].
    progress: [LessonProgress; 4],
}

#[derive(Clone, Copy, Default)]
struct LessonProgress {
    learnt: usize,
    shown_for: f32,
    practised_for: f32,
}

impl Coach {
    /// The current lesson, and the seconds for which it has been shown.
    pub fn lesson(&self, input_kind: InputKind) -> Option<(Lesson, f32)> {
        let progress = self.progress[input_kind as usize];
        Some((*LESSONS.get(progress.learnt)?, progress.shown_for))
    }

    pub(super) fn watch(&mut self, input_kind: InputKind, cart: &Cart, seconds: f32) {
        let Some((lesson, _)) = self.lesson(input_kind) else { return };
        let progress = &mut self.progress[input_kind as usize];
        let practising = match lesson {
            Lesson::Push => cart.throttle > 0.3,
            Lesson::Steer => cart.handle.abs() > 0.1,
            Lesson::Drift => cart.drift.held || progress.shown_for > DRIFT_TIMEOUT,
        };
        progress.shown_for += seconds;
        progress.practised_for += if practising { seconds } else { 0.0 };
        if progress.practised_for >= PRACTICE && progress.shown_for >= READING {
            *progress = LessonProgress { learnt: progress.learnt + 1, ..LessonProgress::default() };
        }
    }
}
