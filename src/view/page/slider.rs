//! The throttle slider, drawn as a cart's handle on a rail: in its corner, or under the finger.

use macroquad::color::Color;

use crate::controls::{Slider, SliderStyle, ThrottleStyle};
use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::scene::Scene;
use crate::ui::palette::{CREAM, DRIFT_STEPS, GREEN, INK, ORANGE, RED, WHITE, YELLOW};
use crate::view::paint::Paint;

const PADDING: f32 = 18.0;

/// Draws the slider small, in its corner, showing the cart's actual input from any device.
pub fn resting(paint: &mut Paint, scene: &Scene, cart: usize, style: SliderStyle, corner: Rect) {
    let (state, scale) = (&scene.world.carts[cart], corner.size().x / 110.0);
    let deflection = vec2(state.handle * style.steering_sign(), -state.throttle);
    pad(paint, scene, cart, corner, 0.94);
    let place = Pose { position: corner.centre(), forward: Vec2::X * scale };
    handle(paint, place, 34.0, deflection, state.handle);
}

fn pad(paint: &mut Paint, scene: &Scene, cart: usize, area: Rect, darkness: f32) {
    let drift = scene.world.carts[cart].drift;
    let rim = drift.held.then(|| match drift.step(scene.world.tuning_of(cart)) {
        0 => YELLOW,
        step => DRIFT_STEPS[step],
    });
    let radius = (area.size().x / 4.0).min(22.0);
    paint.rounded(area, radius, INK.with_alpha(darkness));
    let edge = paint.rounded_outline(area, radius);
    paint.outline(&edge, if rim.is_some() { 9.0 } else { 4.0 }, INK);
    paint.outline(&edge, if rim.is_some() { 5.0 } else { 1.5 }, rim.unwrap_or(CREAM));
    // A pip for each step of boost says what the rim's colour does.
    let pips = if drift.held { drift.step(scene.world.tuning_of(cart)) } else { 0 };
    for pip in 0..pips {
        let at = area.at(0.5, 0.0) + vec2(13.0 * (pip as f32 - (pips - 1) as f32 / 2.0), 0.0);
        paint.disc(at, 6.5, INK);
        paint.disc(at, 4.2, WHITE);
    }
}

/// Draws a slider under each finger that is holding one. It fades out as it nears `cart_area`, and
/// the one in the corner still shows the input.
pub fn held(
    paint: &mut Paint,
    scene: &Scene,
    cart: usize,
    slider: &Slider,
    style: SliderStyle,
    cart_area: Rect,
) {
    for grip in slider.held() {
        let (sideways, rest) = match (grip.hand, style.throttle) {
            (Some(_), _) => (0.0, 0.0),
            (None, ThrottleStyle::Automatic) => (grip.sideways(), 1.0),
            (None, _) => (grip.sideways(), grip.rest),
        };
        // The centre is offset so that the handle is under the finger where it landed.
        let centre = grip.origin + vec2(0.0, rest * grip.travel);
        let area = Rect::centred(centre, Vec2::splat(2.0 * (grip.travel + PADDING)));
        let apart = (centre - cart_area.centre()).abs() - (area.size() + cart_area.size()) / 2.0;
        paint.opacity = ramp(apart.max_element(), 0.0, 20.0);
        pad(paint, scene, cart, area, 0.4);
        let deflection = vec2(sideways, -grip.throttle(style));
        handle(
            paint,
            Pose::new(centre, 0.0),
            grip.travel,
            deflection,
            sideways * style.steering_sign(),
        );
    }
}

/// A whole slider would cover someone's view, so among friends it is only a line and a knob.
pub fn held_among_friends(paint: &mut Paint, slider: &Slider, colour: Color) {
    for grip in slider.held() {
        let reach = Vec2::splat(grip.travel);
        let knob = grip.position.clamp(grip.origin - reach, grip.origin + reach);
        paint.line(&[grip.origin, knob], 3.0, WHITE.with_alpha(0.7));
        paint.outline(&paint.circle(grip.origin, 5.0), 2.0, WHITE);
        paint.disc(knob, 9.0, INK);
        paint.disc(knob, 7.0, colour);
    }
}

/// The length of `place`'s forward vector scales the whole drawing.
fn handle(paint: &mut Paint, place: Pose, travel: f32, deflection: Vec2, steering: f32) {
    let (centre, scale) = (place.position, place.forward.x);
    let rail = Rect::centred(centre, vec2(10.0, 2.0 * travel + 10.0) * scale);
    paint.rounded(rail, 5.0 * scale, CREAM.with_alpha(0.45));
    let on_rail = centre + vec2(0.0, deflection.y * travel) * scale;
    let fill = if deflection.y < 0.0 { GREEN } else { ORANGE };
    paint.rounded(Rect::around([centre, on_rail]).grown(5.0 * scale), 5.0 * scale, fill);
    for side in [-1.0, 1.0] {
        let tip = vec2(side * (travel + 10.0), 0.0);
        let arrow = [vec2(-6.0 * side, -6.0), Vec2::ZERO, vec2(-6.0 * side, 6.0)];
        paint.line(
            &arrow.map(|point| on_rail + (tip + point) * scale),
            3.0 * scale,
            CREAM.with_alpha(0.8),
        );
    }

    let grip = Pose::new(
        on_rail + Vec2::X * deflection.x * (travel - 10.0) * 0.9 * scale,
        steering * 0.35,
    );
    paint.line(&[on_rail, grip.position], 4.0 * scale, CREAM.with_alpha(0.7));
    for (size, colour) in
        [(vec2(52.0, 18.0), INK), (vec2(48.0, 14.0), RED), (vec2(20.0, 6.0), WHITE)]
    {
        paint.turned_rounded(
            grip,
            Rect::centred(Vec2::ZERO, size * scale),
            size.y * scale / 2.0,
            colour,
        );
    }
}
