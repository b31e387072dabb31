//! The Handling Lab and the Nexus One, each with what a newcomer needs to know of it, and the credits.

use super::credits::Credits;
use super::lab::Lab;
use super::parts::sheet;
use super::{Change, Node, Screen, push};
use crate::context::{Context, Setting};
use crate::ui::palette::{INK, ORANGE, SLATE, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon, Surface};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Lab,
    StepPhone(isize),
    Credits,
}

pub struct Extras;

impl Screen for Extras {
    fn name(&self) -> &'static str {
        "extras"
    }

    fn layout(&self, context: &Context) -> Node {
        let enter = button(Choice::Lab, text!("extras-enter-lab")).default_if(true);
        let switch = match context.can_simulate_phone() {
            true => {
                let reading = context.settings.reading(Setting::NexusOne);
                stepper(Setting::NexusOne.name(), reading, false, Choice::StepPhone)
            }
            false => label(text!("extras-phone-needs"), 12.5, ORANGE),
        };
        let exhibits = [
            exhibit(Icon::Flask, text!("extras-lab"), text!("extras-lab-about"), enter),
            exhibit(Icon::Mouse, Setting::NexusOne.name(), text!("extras-phone-about"), switch),
        ];
        let columns = if context.is_portrait() { 1 } else { 2 };
        let credits = button(Choice::Credits, text!("credits"));
        sheet(text!("extras"), column([grid(columns, 8.0, exhibits), credits]), context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Lab => push(Lab::new(context)),
            Choice::Credits => push(Credits::new(context)),
            Choice::StepPhone(by) => {
                context.settings.step(Setting::NexusOne, by);
                None
            }
        }
    }
}

fn exhibit(picture: Icon, name: Text, about: Text, control: Node) -> Node {
    let heading = row([icon(picture, 26.0, INK), label(name, 18.0, INK).fill()]).align_centre();
    column([heading, label(about, 12.5, SLATE).grow(), control])
        .padding(9.0, 9.0)
        .on(Surface::Plate(WHITE.with_alpha(0.6)))
}
