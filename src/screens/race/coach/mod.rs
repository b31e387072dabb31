//! Teaches a newcomer one thing at a time, each until it has been done. The career remembers.

mod prompts;

use strum::{IntoStaticStr, VariantArray};

use crate::context::Context;
use crate::controls::InputKind;
use crate::sim::helpers::Helper;
use crate::sim::{Cart, World};

/// The seconds of practice that count as learning a lesson, and the least time that it is shown.
const PRACTICE: f32 = 0.25;
const READING: f32 = 1.2;
/// A race can be won without the later lessons, so they end by themselves after this many seconds.
const TIMEOUT: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Push,
    Steer,
    Brake,
    Drift,
    CloseShave,
}

impl Lesson {
    /// What a save calls it. Each kind of input has its own lessons about the controls.
    fn id(self, input_kind: InputKind) -> String {
        let (name, kind): (&str, &str) = (self.into(), input_kind.into());
        if self == Lesson::CloseShave { name.to_owned() } else { format!("{kind}-{name}") }
    }

    fn applies_to(self, world: &World) -> bool {
        match self {
            Lesson::Drift => world.tuning().has(Helper::Drift),
            Lesson::CloseShave => world.tuning().has(Helper::CloseShave),
            Lesson::Push | Lesson::Steer | Lesson::Brake => true,
        }
    }

    fn is_being_done(self, cart: &Cart) -> bool {
        match self {
            Lesson::Push => cart.throttle > 0.3,
            Lesson::Steer => cart.handle.abs() > 0.1,
            Lesson::Brake => cart.throttle < -0.1,
            Lesson::Drift => cart.drift.held,
            Lesson::CloseShave => cart.shave.has_just_paid(),
        }
    }
}

#[derive(Default)]
pub struct Coach {
    /// The id of the lesson that is showing.
    showing: String,
    shown_for: f32,
    practised_for: f32,
}

impl Coach {
    fn lesson(world: &World, context: &Context) -> Option<Lesson> {
        let is_learnt = |lesson: Lesson| {
            context.career.lessons.contains(&lesson.id(context.controls.input_kind))
        };
        let next =
            Lesson::VARIANTS.iter().find(|&&lesson| lesson.applies_to(world) && !is_learnt(lesson));
        // The countdown is no time to learn to brake.
        next.copied()
            .filter(|&lesson| world.started() || matches!(lesson, Lesson::Push | Lesson::Steer))
    }

    pub fn watch(&mut self, world: &World, cart: usize, seconds: f32, context: &mut Context) {
        let Some(lesson) = Coach::lesson(world, context) else { return };
        let id = lesson.id(context.controls.input_kind);
        if self.showing != id {
            *self = Coach { showing: id.clone(), ..Coach::default() };
        }
        self.shown_for += seconds;
        self.practised_for += if lesson.is_being_done(&world.carts[cart]) { seconds } else { 0.0 };
        let is_optional = !matches!(lesson, Lesson::Push | Lesson::Steer);
        if (self.practised_for >= PRACTICE && self.shown_for >= READING)
            || (is_optional && self.shown_for > TIMEOUT)
        {
            context.career.lessons.insert(id);
            context.save_soon();
        }
    }
}
