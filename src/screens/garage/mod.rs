//! The carts, each with bars that come from its real tuning.

use super::parts::sheet;
use super::{Change, Node, Picture, Screen};
use crate::context::Context;
use crate::math::ramp;
use crate::sim::{Model, Tuning};
use crate::ui::Action;
use crate::ui::palette::{INK, RED, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::words::{Text, text};

type Measure = (&'static str, fn(&Tuning) -> f32);

const MEASURES: [Measure; 5] = [
    ("speed", Tuning::top_speed),
    ("push", |tuning| tuning.body.push / tuning.body.mass),
    ("grip", |tuning| {
        tuning.wheels.rear_grip.unwrap_or(0.0) / tuning.body.mass / tuning.steering.radius_per_speed
    }),
    ("drift", |tuning| tuning.drift.step_boosts[2]),
    ("mass", |tuning| tuning.body.mass),
];

pub struct Garage;

impl Screen for Garage {
    fn name(&self) -> &'static str {
        "garage"
    }

    fn layout(&self, context: &Context) -> Node {
        let tunings = Model::ALL.map(|model| model.fit(&Tuning::STANDARD));
        let cards = Model::ALL.map(|model| {
            let is_chosen = model == context.options().cart;
            cart_card(model, &tunings).default_if(is_chosen)
        });
        let columns = if context.is_portrait() { 2 } else { 3 };
        sheet(text!("garage-title"), grid(columns, 6.0, cards), context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let model: Model = action.get()?;
        (context.settings.cart, context.launch.race.cart) = (model, model);
        Some(Change::Pop)
    }
}

fn cart_card(model: Model, tunings: &[Tuning]) -> Node {
    let bars = MEASURES.map(|(name, measure)| {
        let [least, most] = [f32::min, f32::max]
            .map(|pick| tunings.iter().map(measure).reduce(pick).unwrap_or(0.0));
        let share = 0.25 + 0.75 * ramp(measure(&tunings[model as usize]), least, most);
        let name = label(Text::named("garage", name), 10.0, INK).one_line().width(38.0);
        row([name, bar(share, TEAL).fill()]).gap(3.0).align_centre()
    });
    let content = column([
        label(model.into(), 16.0, INK).centred().one_line(),
        label(Text::named("pitch", model.name()), 11.0, SLATE).centred().grow(),
        row([picture(Picture::Cart(model, RED)).width(44.0), column(bars).gap(2.0).fill()])
            .gap(4.0),
    ]);
    button_of(model, model.into(), content.gap(2.0)).padding(8.0, 7.0)
}
