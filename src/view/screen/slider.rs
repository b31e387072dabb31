//! The throttle slider, drawn as a cart's handle on a rail: in its corner, or under the finger.

use crate::app::App;
use crate::controls::ThrottleStyle;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, DRIFT_STEPS, GREEN, INK, ORANGE, RED, WHITE, YELLOW};

const PADDING: f32 = 18.0;

pub fn draw(paint: &mut Paint, app: &App) {
    let (scene, style) = (app.scene(), app.settings.controls.slider);
    let cart = &scene.world.carts[scene.followed];
    let mut grips = app.controls.slider.held().peekable();
    let rim =
        cart.drift.held.then(|| match cart.drift.step(scene.world.tuning_of(scene.followed)) {
            0 => YELLOW,
            step => DRIFT_STEPS[step],
        });
    let mut show = |centre: Vec2, travel: f32, darkness: f32, throttle: f32, sideways: f32| {
        let pad = Rect::centred(centre, Vec2::splat(2.0 * (travel + PADDING)));
        paint.rounded(pad, 22.0, INK.with_alpha(darkness));
        let edge = paint.rounded_outline(pad, 22.0);
        paint.outline(&edge, if rim.is_some() { 9.0 } else { 4.0 }, INK);
        paint.outline(&edge, if rim.is_some() { 5.0 } else { 1.5 }, rim.unwrap_or(CREAM));
        handle(paint, centre, travel, vec2(sideways, -throttle), sideways * style.steering_sign());
    };
    if grips.peek().is_none() {
        // It shows what the cart is really being told, whatever the device.
        let corner = app.page().hud().slider;
        let travel = corner.size().x / 2.0 - PADDING;
        show(corner.centre(), travel, 0.9, cart.throttle, cart.handle * style.steering_sign());
    }
    for grip in grips {
        let (sideways, rest) = match (grip.hand, style.throttle) {
            (Some(_), _) => (0.0, 0.0),
            (None, ThrottleStyle::Automatic) => (grip.sideways(), 1.0),
            (None, _) => (grip.sideways(), grip.rest),
        };
        // Set so that the handle is under the finger where it landed.
        let centre = grip.origin + vec2(0.0, rest * grip.travel);
        show(centre, grip.travel, 0.4, grip.throttle(style), sideways);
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
