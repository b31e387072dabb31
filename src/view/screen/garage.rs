//! A cart's card in the garage: its picture, and bars that come from its real tuning.

use crate::math::{Pose, Rect, ramp, vec2};
use crate::sim::{Model, Tuning};
use crate::view::bodywork::bodywork;
use crate::view::paint::Paint;
use crate::view::palette::{INK, RED, SLATE, TEAL};
use crate::view::text::label;
use crate::view::world::parked_cart;

/// Layout units to the metre.
pub const CART_SCALE: f32 = 46.0;

type Measure = (&'static str, fn(&Tuning) -> f32);
const MEASURES: [Measure; 5] = [
    ("Speed", Tuning::top_speed),
    ("Push", |tuning| tuning.body.push / tuning.body.mass),
    ("Grip", |tuning| {
        tuning.wheels.rear_grip.unwrap_or(0.0) / tuning.body.mass / tuning.steering.radius_per_speed
    }),
    ("Drift", |tuning| tuning.drift.step_boosts[2]),
    ("Mass", |tuning| tuning.body.mass),
];

pub fn card(paint: &mut Paint, model: Model, card: Rect) {
    let (inner, bodywork) = (card.grown(-9.0), bodywork(model));
    let width = inner.size().x;
    label(bodywork.title, 17.0, INK)
        .centred()
        .within(width)
        .draw(paint, inner.at(0.5, 0.0) + vec2(0.0, 9.0));
    label(bodywork.pitch, 11.0, SLATE)
        .centred()
        .within(width)
        .draw(paint, inner.at(0.5, 0.0) + vec2(0.0, 27.0));
    let body = Rect { min: inner.min + vec2(0.0, 38.0), ..inner };
    let upright = Pose::new(body.at(0.0, 0.5) + vec2(25.0, 0.0), -std::f32::consts::FRAC_PI_2);
    parked_cart(paint, model, upright, (body.size().y / 1.6).min(CART_SCALE), RED);

    let all = Model::ALL.map(|model| model.fit(&Tuning::STANDARD));
    for (row, (name, measure)) in MEASURES.into_iter().enumerate() {
        let values = all.each_ref().map(measure);
        let [least, most] =
            [f32::min, f32::max].map(|pick| values.into_iter().reduce(pick).unwrap_or(0.0));
        let left =
            body.at(0.0, 0.5) + vec2(56.0, (row as f32 - 2.0) * (body.size().y / 5.0).min(17.0));
        label(name, 10.0, INK).draw(paint, left);
        let bar = Rect { min: left + vec2(35.0, -3.5), max: vec2(body.max.x, left.y + 3.5) };
        paint.rounded(bar, 3.5, INK.with_alpha(0.15));
        let share = 0.25 + 0.75 * ramp(values[model as usize], least, most);
        paint.rounded(Rect { max: bar.at(share, 1.0), ..bar }, 3.5, TEAL);
    }
}
