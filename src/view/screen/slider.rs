//! The throttle slider, drawn as a cart's handle on a rail: in its corner, or under the finger.

use crate::app::{App, Scene};
use crate::controls::ThrottleStyle;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, DRIFT_STEPS, GREEN, INK, ORANGE, RED, WHITE, YELLOW};

const PADDING: f32 = 18.0;

/// Draws the slider in its corner, showing the cart's actual input from any device.
pub fn resting(paint: &mut Paint, app: &App, cart: usize, corner: Rect) {
    let (scene, style) = (app.scene(), app.settings.controls.slider);
    let (state, travel) = (&scene.world.carts[cart], corner.size().x / 2.0 - PADDING);
    pad(paint, &scene, cart, corner, 0.9);
    handle(
        paint,
        corner.centre(),
        travel,
        vec2(state.handle * style.steering_sign(), -state.throttle),
        state.handle,
    );
}

fn pad(paint: &mut Paint, scene: &Scene, cart: usize, area: Rect, darkness: f32) {
    let drift = scene.world.carts[cart].drift;
    let rim = drift.held.then(|| match drift.step(scene.world.tuning_of(cart)) {
        0 => YELLOW,
        step => DRIFT_STEPS[step],
    });
    paint.rounded(area, 22.0, INK.with_alpha(darkness));
    let edge = paint.rounded_outline(area, 22.0);
    paint.outline(&edge, if rim.is_some() { 9.0 } else { 4.0 }, INK);
    paint.outline(&edge, if rim.is_some() { 5.0 } else { 1.5 }, rim.unwrap_or(CREAM));
}

/// Draws a slider under each finger that is holding one.
pub fn held(paint: &mut Paint, app: &App, cart: usize) {
    let style = app.settings.controls.slider;
    for grip in app.controls.slider.held() {
        let (sideways, rest) = match (grip.hand, style.throttle) {
            (Some(_), _) => (0.0, 0.0),
            (None, ThrottleStyle::Automatic) => (grip.sideways(), 1.0),
            (None, _) => (grip.sideways(), grip.rest),
        };
        // The centre is offset so that the handle is under the finger where it landed.
        let centre = grip.origin + vec2(0.0, rest * grip.travel);
        pad(
            paint,
            &app.scene(),
            cart,
            Rect::centred(centre, Vec2::splat(2.0 * (grip.travel + PADDING))),
            0.4,
        );
        handle(
            paint,
            centre,
            grip.travel,
            vec2(sideways, -grip.throttle(style)),
            sideways * style.steering_sign(),
        );
    }
}

fn handle(paint: &mut Paint, centre: Vec2, travel: f32, deflection: Vec2, steering: f32) {
    let rail = Rect::centred(centre, vec2(10.0, 2.0 * travel + 10.0));
    paint.rounded(rail, 5.0, CREAM.with_alpha(0.45));
    let on_rail = centre + vec2(0.0, deflection.y * travel);
    let fill = if deflection.y < 0.0 { GREEN } else { ORANGE };
    paint.rounded(Rect::around([centre, on_rail]).grown(5.0), 5.0, fill);

    for side in [-1.0, 1.0] {
        let tip = on_rail + vec2(side * (travel + 10.0), 0.0);
        let arrow =
            [vec2(-6.0 * side, -6.0), Vec2::ZERO, vec2(-6.0 * side, 6.0)].map(|point| tip + point);
        paint.line(&arrow, 3.0, CREAM.with_alpha(0.8));
    }
    let grip =
        Pose::new(on_rail + vec2(deflection.x * (travel - 10.0) * 0.9, 0.0), steering * 0.35);
    paint.line(&[on_rail, grip.position], 4.0, CREAM.with_alpha(0.7));
    for (size, colour) in
        [(vec2(52.0, 18.0), INK), (vec2(48.0, 14.0), RED), (vec2(20.0, 6.0), WHITE)]
    {
        paint.turned_rounded(grip, Rect::centred(Vec2::ZERO, size), size.y / 2.0, colour);
    }
}
