//! The throttle slider, drawn as a cart's handle on a rail. It shows what the cart is really
//! being told, whatever the device.

use super::paint::Paint;
use super::palette::{CREAM, GREEN, INK, ORANGE, RED, WHITE};
use crate::app::layout::MARGIN;
use crate::controls::Slider;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::sim::Cart;

/// From the middle to full travel, while it rests in its corner.
const RESTING_TRAVEL: f32 = 34.0;
const PADDING: f32 = 18.0;

pub fn draw(paint: &mut Paint, slider: &Slider, cart: &Cart, screen: Vec2) {
    let (centre, travel, opacity) = match slider.origin() {
        Some(origin) => (origin, Slider::travel(screen), 0.22),
        None => (screen - MARGIN - PADDING - RESTING_TRAVEL, RESTING_TRAVEL, 0.9),
    };
    let deflection = slider.deflection().unwrap_or(vec2(cart.handle, -cart.throttle));
    let pad = Rect::centred(centre, Vec2::splat(2.0 * (travel + PADDING)));
    paint.rounded(pad, 16.0, INK.with_alpha(opacity));
    paint.rounded(
        Rect::centred(centre, vec2(10.0, 2.0 * travel + 10.0)),
        5.0,
        CREAM.with_alpha(0.45),
    );

    let on_rail = centre + vec2(0.0, deflection.y * travel);
    let fill = if deflection.y < 0.0 { GREEN } else { ORANGE };
    paint.rounded(Rect::around([centre, on_rail]).grown(5.0), 5.0, fill);

    let grip =
        Pose::new(on_rail + vec2(deflection.x * (travel - 10.0) * 0.9, 0.0), deflection.x * 0.35);
    paint.line(&[on_rail, grip.position], 4.0, CREAM.with_alpha(0.7));
    for (size, colour) in
        [(vec2(52.0, 18.0), INK), (vec2(48.0, 14.0), RED), (vec2(20.0, 6.0), WHITE)]
    {
        let outline = paint.rounded_outline(Rect::centred(Vec2::ZERO, size), size.y / 2.0);
        paint.polygon(
            &outline.into_iter().map(|point| grip.point(point)).collect::<Vec<_>>(),
            colour,
        );
    }
}
