//! One cart and its shopper, built up from sprites that sway, run and hop.

use macroquad::color::Color;

use crate::math::{Pose, Vec2, direction, lerp, ramp, vec2};
use crate::sim::{Cart, Tuning, wheels};
use crate::ui::palette::{INK, WHITE};
use crate::view::art::{Sprite, sprites};
use crate::view::blend::mix;
use crate::view::bodywork::bodywork;
use crate::view::livery::Livery;
use crate::view::paint::Paint;
use crate::view::world::lean::GROWTH_IN_AIR;
use crate::view::world::moods::Mood;

/// At speed the real lock is under 10°, which nobody could see; drawn wheels turn at least this far.
const SHOWN_LOCK: f32 = 0.6;
/// How far the basket sways at full lean, in metres. The shopper leans the other way, into the turn.
const SWAY: f32 = 0.07;
/// The shopper runs below the first speed and rides on the cart above the second, in m/s.
const HOP_ON: (f32, f32) = (7.5, 9.0);
/// In the cart's axes: the middle of the handle, the head from there, and a hip.
pub const HANDLE: Vec2 = vec2(-0.52, 0.0);
pub const HEAD: Vec2 = vec2(-0.36, 0.0);
const HIP: Vec2 = vec2(-0.4, 0.11);
/// Where a flag's pole stands from the handle, and how far the cloth flutters, in rad.
const FLAG_POLE: Vec2 = vec2(0.05, -0.52);
const FLUTTER: f32 = 0.16;

/// One cart, being drawn.
pub struct Figure<'a> {
    pub paint: &'a mut Paint,
    pub pose: Pose,
    pub state: &'a Cart,
    pub time: f32,
    pub mood: Option<Mood>,
    /// While this is set, each layer is drawn as a silhouette of this colour, wider by this much.
    pub keyline: Option<(f32, Color)>,
}

impl Figure<'_> {
    pub fn wheels(&mut self, tuning: &Tuning) {
        let state = self.state;
        let wobble = (self.time * 38.0).sin()
            * (0.4 + 2.0 * tuning.wheels.wonk)
            * ramp(state.motion.speed(), 0.5, 6.0);
        for (which, (mount, wheel)) in
            wheels::mounts(tuning).into_iter().zip(&state.wheels).enumerate()
        {
            let turn = match which {
                _ if tuning.wheels.swivels && state.motion.speed() > 0.5 => -state.motion.slip(),
                2 | 3 if tuning.wheels.steers_at_rear => -state.handle * SHOWN_LOCK,
                0 | 1 if tuning.wheels.steers_at_rear => 0.0,
                0 | 1 if tuning.wheels.front_grip.is_some() => state.handle * SHOWN_LOCK,
                _ => state.motion.pose.forward.angle_to(wheel.facing),
            };
            let bodywork = bodywork(state.model);
            let (sprite, wonky) =
                if which == 1 { (bodywork.loose_wheel, wobble) } else { (bodywork.wheel, 0.0) };
            self.layer(sprite, Pose::new(mount * vec2(1.0, 1.1), turn + wonky), 1.0, WHITE);
        }
    }

    pub fn cart(&mut self, livery: Livery, load: impl Iterator<Item = (Sprite, Pose, f32)>) {
        let (lean, speed) = (self.state.lean, self.state.motion.speed());
        // From above, a lean or a tilt shows as the higher layers shifting over the lower.
        let basket = Pose::new(-lean * SWAY - self.state.suspension.tilt * 0.5, 0.0);
        // Whoever sulks gets off and trudges.
        let riding = ramp(speed, HOP_ON.0, HOP_ON.1) * f32::from(self.mood != Some(Mood::Sulking));
        let stride = (self.time * 19.0).sin() * ramp(speed, 0.1, 1.5) * (1.0 - riding);
        // Whoever cheers bounces, and swings from side to side.
        let cheer = (self.time * 9.0).sin() * f32::from(self.mood == Some(Mood::Cheering));
        let shopper = Pose::new(
            basket.point(HANDLE + set_back(self.state.half_length)),
            -0.42 * lean.y + 0.05 * stride + 0.16 * cheer,
        );
        // The hop on and off brings the shopper nearer the eye for a moment.
        let hop = 1.0 + 0.5 * riding * (1.0 - riding) + 0.2 * cheer.abs();

        // The keyline is costly, so it follows only the parts that make the outline.
        let is_whole = self.keyline.is_none();
        for side in [-1.0, 1.0].into_iter().filter(|_| is_whole) {
            let hip =
                HIP * vec2(1.0, side) + vec2(lerp(0.1 + 0.2 * stride * side, 0.2, riding), 0.0);
            self.layer(
                sprites::SHOPPER_LEG,
                Pose { position: shopper.point(hip), ..shopper },
                1.0,
                WHITE,
            );
        }
        let bodywork = bodywork(self.state.model);
        if let Some(frame) = bodywork.frame.filter(|_| is_whole) {
            self.layer(frame, Pose::ORIGIN, 1.0, WHITE);
        }
        self.layer(bodywork.base, basket, 1.0, WHITE);
        for (item, place, scale) in load {
            self.layer(
                item,
                Pose { position: basket.point(place.position), ..place },
                scale,
                WHITE,
            );
        }
        self.layer(bodywork.rim, basket, 1.0, WHITE);
        if is_whole {
            self.layer(bodywork.trim, basket, 1.0, livery.colour);
        }
        let body = Pose { position: shopper.point(-HANDLE * hop), ..shopper };
        let (torso, hands, droop) = match self.mood {
            None => (sprites::SHOPPER_BODY, livery.skin.hands, 0.0),
            Some(Mood::Cheering) => (sprites::SHOPPER_CHEERING, livery.skin.fists, -0.08),
            Some(Mood::Sulking) => (sprites::SHOPPER_SULKING, livery.skin.hands, 0.13),
        };
        self.layer(hands, body, hop, WHITE);
        self.layer(torso, body, hop, livery.colour);
        // The head looks into the bend, tucks down for the ride, and shakes in a sulk.
        let neck = shopper.point(HEAD * hop + vec2(0.06 * riding + droop, 0.06 * lean.y));
        let look =
            if droop > 0.0 { 0.5 * (self.time * 6.0).sin() } else { 0.6 * self.state.handle };
        if is_whole {
            self.layer(livery.head, Pose::new(neck, look), hop, WHITE);
        }
        if let Some(flag) = livery.flag.filter(|_| is_whole) {
            // It streams out at speed, and swings wide in a bend.
            let flutter = FLUTTER * (self.time * 17.0).sin() * ramp(speed, 0.5, 8.0);
            let pole = shopper.position + FLAG_POLE;
            self.layer(flag, Pose::new(pole, 0.35 + 0.4 * lean.y + flutter), 1.0, WHITE);
        }
    }

    /// The horn's sound, which spreads and fades as `share` goes from 0 to 1.
    pub fn honk(&mut self, share: f32) {
        let nose = vec2(self.state.half_length + 0.6 * share, 0.0);
        let tint = WHITE.with_alpha(ramp(share, 1.0, 0.6));
        self.layer(sprites::HONK, Pose::new(nose, 0.0), 0.9 + 0.8 * share, tint);
    }

    /// Draws one of the cart's sprites at `place`, which is in the cart's own axes.
    pub fn layer(&mut self, sprite: Sprite, place: Pose, scale: f32, tint: Color) {
        // A falling cart shrinks, turns and goes dark.
        let sunk = sunk(self.state);
        let nearness = (1.0 + self.state.suspension.height.clamp(-0.1, 2.0) * GROWTH_IN_AIR)
            / (1.0 + 2.2 * sunk);
        let cart =
            Pose { forward: self.pose.forward.rotate(direction(2.5 * sunk * sunk)), ..self.pose };
        let tint = mix(tint, INK, 0.7 * sunk);
        let pose = Pose {
            position: cart.point(place.position * nearness),
            forward: cart.forward.rotate(place.forward),
        };
        let scale = Vec2::splat(scale * nearness);
        match self.keyline {
            Some((width, colour)) => self.paint.silhouette(sprite, pose, scale, width, colour),
            None => self.paint.sprite(sprite, pose, scale, tint),
        }
    }
}

/// How much farther back than usual the handle is, on a cart of this half length.
pub fn set_back(half_length: f32) -> Vec2 {
    vec2(1.15 * (Cart::HALF_LENGTH - half_length), 0.0)
}

/// How far down a pit a cart is, from 0 to 1.
pub fn sunk(cart: &Cart) -> f32 {
    cart.fall.map_or(0.0, |seconds| ramp(seconds, 0.0, Cart::FALL_SECONDS))
}
