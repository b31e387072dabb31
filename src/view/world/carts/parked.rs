//! A cart that stands still, as a prop or on a page.

use macroquad::color::Color;

use crate::math::{Pose, Vec2, vec2};
use crate::sim::{Model, Tuning, wheels};
use crate::ui::palette::WHITE;
use crate::view::bodywork::bodywork;
use crate::view::paint::Paint;

/// An empty cart with nobody at the handle, at `scale` units to the metre.
pub fn parked(paint: &mut Paint, model: Model, pose: Pose, scale: f32, colour: Color) {
    let (bodywork, size) = (bodywork(model), Vec2::splat(scale));
    // The sprites' pivot allows for a shopper.
    let pose = Pose { position: pose.point(vec2(-0.15, 0.0) * scale), ..pose };
    for (which, mount) in wheels::mounts(&model.fit(&Tuning::STANDARD)).into_iter().enumerate() {
        let wheel = if which == 1 { bodywork.loose_wheel } else { bodywork.wheel };
        paint.sprite(
            wheel,
            Pose { position: pose.point(mount * vec2(1.0, 1.1) * scale), ..pose },
            size,
            WHITE,
        );
    }
    bodywork
        .frame
        .into_iter()
        .chain([bodywork.base, bodywork.rim])
        .for_each(|layer| paint.sprite(layer, pose, size, WHITE));
    paint.sprite(bodywork.trim, pose, size, colour);
}
