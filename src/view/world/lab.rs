//! The Handling Lab's part of the scene: signs on the floor, and arrows on the wheels.

use macroquad::color::Color;

use crate::app::LabScreen;
use crate::math::{Pose, Vec2, vec2};
use crate::sim::wheels::{self, Wheel};
use crate::track::{Patch, PropKind};
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, ORANGE, RED, SLATE, VIOLET};
use crate::view::text::label;

/// The velocity and its two parts share a scale, so that the parts visibly add up.
const METRES_PER_SPEED: f32 = 0.28;
const METRES_PER_NEWTON: f32 = 0.008;

type Arrow = (&'static str, Color, fn(&Wheel) -> Vec2);
pub const ARROWS: [Arrow; 4] = [
    ("rolling", GREEN, |wheel| wheel.rolling() * METRES_PER_SPEED),
    ("velocity", ORANGE, |wheel| wheel.velocity * METRES_PER_SPEED),
    ("force", VIOLET, |wheel| (wheel.force() * METRES_PER_NEWTON).clamp_length_max(5.0)),
    ("sliding", RED, |wheel| wheel.sliding() * METRES_PER_SPEED),
];

/// What each sample is, painted on the floor beside it.
pub fn signs(paint: &mut Paint, lab: &LabScreen, shot: Shot) {
    let track = &lab.game().world.track;
    let under = |patch: &Patch| patch.shape.bounds().at(0.5, 1.0) + vec2(0.0, 0.8);
    let patches = track.terrain.patches.iter().map(|patch| (patch.effect.name(), under(patch)));
    let kinds = [
        (PropKind::Cone, "Slalom"),
        (PropKind::Cans, "Cans"),
        (PropKind::Box, "Boxes"),
        (PropKind::Cart, "Stray cart"),
        (PropKind::Soda, "Soda"),
    ];
    let props = kinds.into_iter().filter_map(|(kind, name)| {
        let first = track.file.props.iter().find(|prop| prop.kind == kind)?;
        Some((name.to_owned(), Vec2::from(first.at) - vec2(0.0, 1.6)))
    });
    for (name, at) in patches.chain(props).filter(|(_, at)| shot.bounds().grown(4.0).contains(*at))
    {
        label(&name.to_uppercase(), 0.7, SLATE.with_alpha(0.8))
            .centred()
            .turned(shot.turn)
            .draw(paint, at);
    }
}

pub fn arrows(paint: &mut Paint, lab: &LabScreen, pose: Pose) {
    let cart = &lab.game().world.carts[LabScreen::PLAYER];
    for (layer, (_, colour, vector)) in ARROWS.into_iter().enumerate() {
        // The rolling part is the widest, since the velocity often lies right on it.
        let width = if layer == 0 { 0.15 } else { 0.07 };
        for (mount, wheel) in wheels::mounts(lab.tuning()).into_iter().zip(&cart.wheels) {
            let (forward, length) = vector(wheel).normalize_and_length();
            let from = Pose { position: pose.point(mount), forward };
            if length > 0.05 {
                let head = (width + 0.16_f32).min(length);
                let side = |across: f32| from.point(vec2(length - head, across * head));
                paint.line(&[from.position, side(0.0)], width, colour);
                paint.polygon(&[from.point(vec2(length, 0.0)), side(0.55), side(-0.55)], colour);
            }
        }
    }
}
