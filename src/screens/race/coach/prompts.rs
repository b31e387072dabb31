//! How each lesson is put, true to the device in hand and to the player's settings.

use std::f32::consts::TAU;

use super::{Coach, Lesson};
use crate::context::Context;
use crate::controls::{Command, InputDevice, InputKind, ThrottleStyle};
use crate::math::{Vec2, ramp, vec2};
use crate::party::Seat;
use crate::screens::pause::{ControlList, Reminder};
use crate::screens::race::Race;
use crate::screens::{Node, Picture};
use crate::sim::World;
use crate::ui::Surface;
use crate::ui::palette::{INK, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::words::{Text, dotted, guest_name, text};

/// Seconds that the hand takes to show its move once.
const LOOP: f32 = 1.4;

impl Coach {
    /// The current lesson, with the keys to press or a hand that shows the move.
    pub fn panel(&self, world: &World, cart: usize, context: &Context) -> Option<Node> {
        let lesson = self.lesson(world, cart, context)?;
        let (caps, words) = prompt(lesson, world.tuning().two_handed, context);
        let keycap = |name: Text| {
            let cap = column([label(name, 15.0, INK).centred().one_line()]).justify_centre();
            cap.padding(8.0, 0.0).min_width(32.0).height(32.0).rigid().on(Surface::Slab(YELLOW))
        };
        let by_finger = context.controls.input_kind.device().is_none();
        let hand = hand(lesson, self.shown_for).filter(|_| by_finger);
        let line = row(caps.into_iter().map(keycap))
            .with(hand.map(|hand| picture(hand).size(vec2(50.0, 46.0))))
            .with([label(words, 16.0, WHITE).max_lines(3)]);
        Some(dark_panel(line.align_centre()))
    }
}

/// The names of the keys or buttons, if any, and the words beside them.
fn prompt(lesson: Lesson, two_handed: bool, context: &Context) -> (Vec<Text>, Text) {
    let (scheme, input_kind) = (&context.settings.controls, context.controls.input_kind);
    let (commands, words): (&[Command], _) = match (lesson, input_kind.device()) {
        (Lesson::CloseShave, _) => (&[], text!("lesson-close-shave")),
        (Lesson::Take, _) => (&[], text!("lesson-take")),
        (Lesson::Bank, _) => (&[], text!("lesson-bank")),
        (Lesson::Use, Some(_)) => (&[Command::Use], text!("lesson-use")),
        (Lesson::Use, None) if input_kind == InputKind::Mouse => (&[], text!("lesson-use-mouse")),
        (Lesson::Use, None) => (&[], text!("lesson-use-touch")),
        (Lesson::Push, Some(InputDevice::Keys)) if two_handed => {
            let hands = scheme.bindings.of(InputDevice::Keys, Command::Push).into_iter().rev();
            let names = hands.flatten().map(|control| context.control_name(control));
            return (names.collect(), text!("lesson-push-hands"));
        }
        (Lesson::Push, _) if context.settings.help.push => (&[], text!("lesson-push-automatic")),
        (Lesson::Push, Some(_)) => (&[Command::Push], text!("lesson-push")),
        (Lesson::Steer, Some(_)) => (&[Command::Left, Command::Right], text!("lesson-steer")),
        (Lesson::Brake, Some(_)) => (&[Command::Brake], text!("lesson-brake")),
        (Lesson::Drift, Some(_)) if scheme.aids.toggles_drift => {
            (&[Command::Drift], text!("lesson-drift-toggle"))
        }
        (Lesson::Drift, Some(_)) => (&[Command::Drift], text!("lesson-drift")),
        (Lesson::Push, None) if two_handed => (&[], text!("lesson-push-thumbs")),
        (Lesson::Push, None) if scheme.slider.throttle == ThrottleStyle::Automatic => {
            (&[], text!("lesson-push-automatic"))
        }
        (Lesson::Push, None) => (&[], text!("lesson-push-touch")),
        (Lesson::Steer, None) if context.controls.slider.held().count() > 1 => {
            (&[], text!("lesson-steer-thumbs"))
        }
        (Lesson::Steer, None) if scheme.slider.pushes_handle => (&[], text!("lesson-steer-handle")),
        (Lesson::Steer, None) => (&[], text!("lesson-steer-touch")),
        (Lesson::Brake, None) => (&[], text!("lesson-brake-touch")),
        (Lesson::Drift, None) if input_kind == InputKind::Mouse => {
            (&[], text!("lesson-drift-mouse"))
        }
        (Lesson::Drift, None) => (&[], text!("lesson-drift-touch")),
    };
    (commands.iter().filter_map(|&command| context.control_for(None, command)).collect(), words)
}

fn hand(lesson: Lesson, age: f32) -> Option<Picture> {
    let beat = age % LOOP / LOOP;
    let (offset, lift) = match lesson {
        Lesson::Push => (vec2(0.0, -ramp(beat, 0.25, 0.6)), ramp(beat, 0.15, 0.0)),
        Lesson::Steer => (vec2(libm::sinf(beat * TAU), -1.0), 0.0),
        Lesson::Brake => (vec2(0.0, 2.0 * ramp(beat, 0.25, 0.6) - 1.0), 0.0),
        Lesson::Drift => {
            (vec2(ramp(beat, 0.0, 0.25), -1.0), ramp(beat, 0.4, 0.48) * ramp(beat, 0.62, 0.54))
        }
        Lesson::Use => (Vec2::ZERO, 1.0 - ramp(beat, 0.3, 0.38) * ramp(beat, 0.52, 0.44)),
        Lesson::Take | Lesson::Bank | Lesson::CloseShave => return None,
    };
    Some(Picture::Hand { offset, lift })
}

impl Race {
    /// The pause screen's reminder. It is worded when shown, since a key may be rebound meanwhile.
    pub(in crate::screens::race) fn control_list(&self) -> ControlList {
        let (world, friends) = (&self.game().world, self.friends.controllers.len());
        let two_handed = world.tuning().two_handed;
        let mut lessons =
            vec![Lesson::Push, Lesson::Steer, Lesson::Brake, Lesson::Drift, Lesson::Use];
        lessons.retain(|lesson| lesson.applies_to(world));
        Box::new(move |context| match friends {
            0 => own_controls(&lessons, two_handed, context),
            _ => party_controls(context),
        })
    }
}

fn own_controls(lessons: &[Lesson], two_handed: bool, context: &Context) -> Vec<Reminder> {
    let lessons = lessons.iter().map(|&lesson| {
        let (caps, words) = prompt(lesson, two_handed, context);
        (words, (!caps.is_empty()).then(|| Text::joined("  ", caps)))
    });
    let others = [Command::Reset, Command::Restart]
        .into_iter()
        .filter_map(|command| Some((command.into(), Some(context.control_for(None, command)?))));
    lessons.chain(others).collect()
}

fn party_controls(context: &Context) -> Vec<Reminder> {
    let line = |Seat { guest, .. }: &Seat| {
        let how = [guest_name(guest), context.controller_name(guest.controller)].into_iter();
        let hints = context.hints(guest.controller).into_iter().take(2);
        (dotted(how.chain(hints)), None)
    };
    context.party.seats.iter().map(line).collect()
}
