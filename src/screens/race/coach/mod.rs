//! Teaches a newcomer one thing at a time, each until it has been done. The career remembers.

mod prompts;

use strum::{IntoStaticStr, VariantArray};

use crate::context::Context;
use crate::controls::InputKind;
use crate::screens::session::Mode;
use crate::sim::World;
use crate::sim::helpers::Helper;

/// The seconds of practice that count as learning a lesson, and the least time that it is shown.
const PRACTICE: f32 = 0.25;
const READING: f32 = 1.2;
/// A race can be won without the later lessons, so they end by themselves after this many seconds.
const TIMEOUT: f32 = 7.0;
/// The lessons about goods are sentences, and wait for a chance to be tried, so they have this
/// many times as long.
const FOR_GOODS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Push,
    Steer,
    Take,
    Use,
    Bank,
    Brake,
    Drift,
    CloseShave,
}

impl Lesson {
    /// What a save calls it. Each kind of input has its own lessons about the controls.
    fn id(self, input_kind: InputKind) -> String {
        let (name, kind): (&str, &str) = (self.into(), input_kind.into());
        if matches!(self, Lesson::Take | Lesson::Bank | Lesson::CloseShave) {
            name.to_owned()
        } else {
            format!("{kind}-{name}")
        }
    }

    fn applies_to(self, world: &World) -> bool {
        let has_goods = world.groceries.terms.capacity > 0;
        match self {
            Lesson::Drift => world.tuning().has(Helper::Drift),
            Lesson::CloseShave => world.tuning().has(Helper::CloseShave),
            Lesson::Take | Lesson::Use => has_goods,
            Lesson::Bank => has_goods && world.track.road().is_some(),
            Lesson::Push | Lesson::Steer | Lesson::Brake => true,
        }
    }

    /// Whether now is a time at which it could be tried, or has just been.
    fn is_timely(self, cart: usize, world: &World) -> bool {
        match self {
            Lesson::Push | Lesson::Steer => true,
            _ if !world.started() => false,
            Lesson::Use => {
                world.groceries.baskets[cart].top().is_some() || self.is_being_done(cart, world)
            }
            _ => true,
        }
    }

    fn is_being_done(self, index: usize, world: &World) -> bool {
        let (cart, tally) = (&world.carts[index], || &world.groceries.baskets[index].tally);
        match self {
            Lesson::Take => tally().taken > 0,
            Lesson::Use => tally().used > 0,
            Lesson::Bank => tally().banked() > 0,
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
    /// In an event, the lessons that are still to be given, whether or not they were ever learnt.
    /// It has no others but the first two, so that it teaches one idea.
    syllabus: Option<Vec<Lesson>>,
}

impl Coach {
    pub fn for_mode(mode: &Mode) -> Coach {
        let Mode::Event(_, challenge) = mode else { return Coach::default() };
        let is_named =
            |lesson: &Lesson| challenge.lessons.iter().any(|it| it == <&str>::from(lesson));
        let syllabus = Lesson::VARIANTS.iter().copied().filter(is_named).collect();
        Coach { syllabus: Some(syllabus), ..Coach::default() }
    }

    fn lesson(&self, world: &World, cart: usize, context: &Context) -> Option<Lesson> {
        let is_learnt = |lesson: Lesson| {
            context.career.lessons.contains(&lesson.id(context.controls.input_kind))
        };
        let is_due = |lesson: Lesson| match &self.syllabus {
            Some(syllabus) if !matches!(lesson, Lesson::Push | Lesson::Steer) => {
                syllabus.contains(&lesson)
            }
            _ => !is_learnt(lesson),
        };
        let mut lessons = Lesson::VARIANTS.iter().copied();
        lessons.find(|&lesson| {
            lesson.applies_to(world) && is_due(lesson) && lesson.is_timely(cart, world)
        })
    }

    pub fn watch(&mut self, world: &World, cart: usize, seconds: f32, context: &mut Context) {
        let Some(lesson) = self.lesson(world, cart, context) else { return };
        let id = lesson.id(context.controls.input_kind);
        if self.showing != id {
            (self.showing, self.shown_for, self.practised_for) = (id.clone(), 0.0, 0.0);
        }
        self.shown_for += seconds;
        self.practised_for += if lesson.is_being_done(cart, world) { seconds } else { 0.0 };
        let is_optional = !matches!(lesson, Lesson::Push | Lesson::Steer | Lesson::Take);
        let is_of_goods = matches!(lesson, Lesson::Take | Lesson::Use | Lesson::Bank);
        let shown = self.shown_for / if is_of_goods { FOR_GOODS } else { 1.0 };
        if (self.practised_for >= PRACTICE && shown >= READING)
            || (is_optional && shown > TIMEOUT && !context.settings.messages_wait)
        {
            self.syllabus.iter_mut().for_each(|syllabus| syllabus.retain(|&it| it != lesson));
            context.career.lessons.insert(id);
            context.save_soon();
        }
    }
}
