//! A cart's card, with bars that come from its real tuning.

use macroquad::color::Color;

use crate::math::ramp;
use crate::screens::{Node, Picture};
use crate::sim::{Model, Tuning};
use crate::ui::palette::{INK, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::words::Text;

type Measure = (&'static str, fn(&Tuning) -> f32);

const MEASURES: [Measure; 5] = [
    ("speed", Tuning::top_speed),
    ("push", |tuning| tuning.launch.from_rest.sqrt() * tuning.body.push / tuning.body.mass),
    ("grip", |tuning| {
        tuning.wheels.rear_grip.unwrap_or(0.0) / tuning.body.mass / tuning.steering.radius_per_speed
    }),
    ("drift", |tuning| tuning.drift.step_boosts[2]),
    ("mass", |tuning| tuning.body.mass),
];

pub fn cart_card(model: Model, colour: Color) -> Node {
    column([
        label(model.into(), 16.0, INK).centred().one_line(),
        label(Text::named("pitch", model.name()), 11.0, SLATE).centred().grow(),
        cart_statistics(model, colour),
    ])
    .gap(2.0)
}

pub fn cart_statistics(model: Model, colour: Color) -> Node {
    let tunings = Model::ALL.map(|model| model.fit(&Tuning::STANDARD));
    let bars = MEASURES.map(|(name, measure)| {
        let [least, most] = [f32::min, f32::max]
            .map(|pick| tunings.iter().map(measure).reduce(pick).unwrap_or(0.0));
        let share = 0.25 + 0.75 * ramp(measure(&tunings[model as usize]), least, most);
        let name = label(Text::named("garage", name), 10.0, INK).one_line().width(38.0);
        row([name, bar(share, TEAL).fill()]).gap(3.0).align_centre()
    });
    row([picture(Picture::Cart(model, colour)).width(44.0), column(bars).gap(2.0).fill()]).gap(4.0)
}
