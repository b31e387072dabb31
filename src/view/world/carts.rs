//! Carts and their shoppers.

use macroquad::color::Color;

use super::groceries::Groceries;
use super::moods::{Mood, Moods};
use super::{Frame, SHADOW, goods};
use crate::math::{Pose, Rect, Vec2, direction, lerp, ramp, vec2};
use crate::sorting::Arrange;
use crate::view::blend::mix;

use crate::sim::{Cart, Model, Tuning, wheels};
use crate::ui::palette::{INK, RED, SKY, TEAL, WHITE};
use crate::view::art::{Sprite, sprites};
use crate::view::bodywork::bodywork;

use crate::view::livery::{Livery, livery};
use crate::view::paint::Paint;

/// At speed the real lock is under 10°, which nobody could see; drawn wheels turn at least this far.
const SHOWN_LOCK: f32 = 0.6;
/// A cart in the air is nearer the eye, and larger by this share for each metre.
pub const GROWTH: f32 = 0.4;
/// How far the basket sways at full lean, in metres. The shopper leans the other way, into the turn.
const SWAY: f32 = 0.07;
/// The shopper runs below the first speed and rides on the cart above the second, in m/s.
const HOP_ON: (f32, f32) = (7.5, 9.0);
/// In the cart's axes: the middle of the handle, the head from there, and a hip.
const HANDLE: Vec2 = vec2(-0.52, 0.0);
const HEAD: Vec2 = vec2(-0.36, 0.0);
const HIP: Vec2 = vec2(-0.4, 0.11);
/// Where a flag's pole stands from the handle, and how far the cloth flutters, in rad.
const FLAG_POLE: Vec2 = vec2(0.05, -0.52);
const FLUTTER: f32 = 0.16;
/// The widths of the black line round the followed cart, and of the white one inside that.
const KEYLINE: [(f32, Color); 2] = [(0.2, Color::from_hex(0x0c0d18)), (0.065, WHITE)];

const COLOUR_LINE: f32 = 0.2;
/// In high contrast, the other carts have this one.
const RIVAL_KEYLINE: [(f32, Color); 1] = [(0.08, KEYLINE[0].1)];

pub fn draw(paint: &mut Paint, frame: &Frame, groceries: &Groceries, moods: &Moods) {
    let (scene, view) = (frame.scene, frame.view.grown(2.0));
    let in_view = |&index: &usize| {
        view.contains(scene.pose(index).position) && scene.cart_level(index) == frame.level
    };
    let is_up = |index: &&usize| scene.world.carts[**index].fall.is_none();
    let height = |index: usize| scene.world.carts[index].suspension.height.max(0.0);
    let mut visible: Vec<usize> = (0..scene.world.carts.len()).filter(in_view).collect();
    let viewers = scene.viewers();
    visible.arrange_by_key(|index| (height(*index) > 0.1, viewers.contains(index)));
    ghost(paint, frame);
    visible.iter().filter(is_up).filter(|cart| viewers.contains(cart)).for_each(|&player| {
        let sway =
            scene.world.groceries.baskets.get(player).map_or(0.0, |basket| basket.sway.lean.abs());
        warn_of_spill(paint, scene.pose(player), ramp(sway, 0.8, 1.05))
    });
    for &index in visible.iter().filter(is_up) {
        let pose = scene.pose(index);
        let position = pose.point(vec2(-0.12, 0.0)) + SHADOW * (0.8 + 7.0 * height(index));
        paint.shadow(
            Pose { position, ..pose },
            vec2(2.0 * scene.world.carts[index].half_length + 0.3, 0.85),
            0.3,
            0.36,
        );
    }
    for &index in visible.iter().filter(|&&index| scene.world.carts[index].boost > 0.0) {
        let pose = scene.pose(index);
        let tail =
            Pose { position: pose.point(set_back(scene.world.carts[index].half_length)), ..pose };
        flames(paint, tail, scene.world.carts[index].boost, scene.time());
    }
    let hole = paint.peephole;
    for &index in &visible {
        // Only rivals on a bridge fade with it. On an incline the followed cart is drawn with it too.
        paint.peephole = hole.filter(|_| index != scene.followed && frame.level > 0);
        let mut figure = Figure {
            pose: scene.pose(index),
            state: &scene.world.carts[index],
            // Each cart's time is offset, so that the shoppers do not run in step.
            time: scene.time() + index as f32 * 0.37,
            mood: moods.of(scene, index),
            keyline: None,
            paint,
        };

        let basket = scene.world.groceries.baskets.get(index);
        let is_faint = figure.state.is_shielded
            || basket.is_some_and(|basket| basket.safe_for > 0 && !basket.is_closed);
        figure.paint.opacity =
            if is_faint { 0.65 + 0.15 * (frame.ambient_time * 14.0).sin() } else { 1.0 };
        figure.paint.opacity *= ramp(sunk(figure.state), 1.0, 0.6);
        // Where several people look at one view, each must find their own colour at a glance.
        let in_colour = [
            (KEYLINE[0].0 + COLOUR_LINE / 2.0, KEYLINE[0].1),
            (COLOUR_LINE, livery(index, scene.roster).colour),
        ];
        let keyline = if scene.is_shared() && viewers.len() > 1 { in_colour } else { KEYLINE };
        let lines = match viewers.contains(&index) {
            true => &keyline[..],
            false if frame.is_high_contrast => &RIVAL_KEYLINE[..],
            false => &[],
        };
        for &line in lines {
            figure.keyline = Some(line);
            figure.cart(livery(index, scene.roster), std::iter::empty());
        }
        figure.keyline = None;
        figure.wheels(scene.world.tuning_of(index));
        let for_show =
            groceries.in_basket(index, scene.rules.score(index)).filter(|_| basket.is_none());
        figure.cart(livery(index, scene.roster), for_show);
        for (good, place, scale) in basket
            .into_iter()
            .flat_map(|_| goods::pile(&scene.world.groceries, index, scene.time()))
        {
            figure.layer(good, place, scale, WHITE);
        }
        moods.honk(index).inspect(|&share| figure.honk(share));
        if figure.mood == Some(Mood::Sulking) {
            let over = figure.pose.point(HANDLE + HEAD + set_back(figure.state.half_length))
                - direction(frame.shot.turn).perp() * 0.8;
            paint.sprite(sprites::RAIN_CLOUD, frame.shot.upright(over), Vec2::ONE, WHITE);
        }
    }
    (paint.opacity, paint.peephole) = (1.0, hole);
}

/// How much farther back than usual the handle is, on a cart of this half length.
fn set_back(half_length: f32) -> Vec2 {
    vec2(1.15 * (Cart::HALF_LENGTH - half_length), 0.0)
}

/// How far down a pit a cart is, from 0 to 1.
fn sunk(cart: &Cart) -> f32 {
    cart.fall.map_or(0.0, |seconds| ramp(seconds, 0.0, Cart::FALL_SECONDS))
}

/// Draws the ghost. It is faint near the player's cart, and fades out soon after its finish.
fn ghost(paint: &mut Paint, frame: &Frame) {
    let scene = frame.scene;
    let Some((ghost, pose)) = scene.ghost.zip(scene.ghost_pose()) else { return };
    if !scene.ghost_level().is_some_and(|level| frame.shows(level, pose.position)) {
        return;
    }
    let since_finish = (scene.world.time() - ghost.time) as f32;
    let gap = pose.position.distance(scene.pose(scene.followed).position);
    paint.opacity = lerp(0.35, 0.8, ramp(gap, 0.5, 3.0)) * ramp(since_finish, 0.4, 0.0);
    let back = set_back(ghost.model.fit(&Tuning::STANDARD).body.half_length);
    let glow = Rect { min: vec2(-1.25, -0.62) + back, max: vec2(1.05, 0.62) - back };
    let glow = paint.rounded_outline(glow, 0.5);
    let glow = Vec::from_iter(glow.into_iter().map(|point| pose.point(point)));
    paint.polygon(&glow, SKY.with_alpha(0.45));
    paint.outline(&glow, 0.08, TEAL);
    let bodywork = bodywork(ghost.model);
    for layer in [bodywork.rim, bodywork.trim] {
        paint.sprite(layer, pose, Vec2::ONE, WHITE);
    }
    let pose = Pose { position: pose.point(back), ..pose };
    paint.sprite(sprites::SHOPPER_BODY, pose, Vec2::ONE, WHITE);
    paint.disc(pose.point(HANDLE + HEAD), 0.2, TEAL);
    paint.disc(pose.point(HANDLE + HEAD), 0.16, WHITE);
    paint.opacity = 1.0;
}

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

/// One cart, being drawn.
struct Figure<'a> {
    paint: &'a mut Paint,
    pose: Pose,
    state: &'a Cart,
    time: f32,
    mood: Option<Mood>,
    /// While this is set, each layer is drawn as a silhouette of this colour, wider by this much.
    keyline: Option<(f32, Color)>,
}

impl Figure<'_> {
    fn wheels(&mut self, tuning: &Tuning) {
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

    fn cart(&mut self, livery: Livery, load: impl Iterator<Item = (Sprite, Pose, f32)>) {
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
    fn honk(&mut self, share: f32) {
        let nose = vec2(self.state.half_length + 0.6 * share, 0.0);
        let tint = WHITE.with_alpha(ramp(share, 1.0, 0.6));
        self.layer(sprites::HONK, Pose::new(nose, 0.0), 0.9 + 0.8 * share, tint);
    }

    /// Draws one of the cart's sprites at `place`, which is in the cart's own axes.
    fn layer(&mut self, sprite: Sprite, place: Pose, scale: f32, tint: Color) {
        // A falling cart shrinks, turns and goes dark.
        let sunk = sunk(self.state);
        let nearness =
            (1.0 + self.state.suspension.height.clamp(-0.1, 2.0) * GROWTH) / (1.0 + 2.2 * sunk);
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

fn flames(paint: &mut Paint, cart: Pose, boost_left: f32, time: f32) {
    for side in [-1.0, 1.0] {
        let length = ramp(boost_left, 0.0, 0.2) * (1.35 + 0.25 * (time * 47.0 + side).sin());
        let forward = cart.forward.rotate(direction(-0.12 * side));
        let pose = Pose { position: cart.point(vec2(-0.42, 0.44 * side)), forward };
        paint.sprite(sprites::FLAME, pose, vec2(length, 0.9), WHITE);
    }
}

/// A red ring closes on the player's cart as `danger`, from 0 to 1, threatens the pile.
fn warn_of_spill(paint: &mut Paint, cart: Pose, danger: f32) {
    if danger > 0.0 {
        let ring = paint.circle(cart.point(vec2(-0.15, 0.0)), lerp(1.9, 1.45, danger));
        paint.polygon(&ring, RED.with_alpha(0.5 * danger));
        paint.outline(&ring, 0.08, RED.with_alpha(danger));
    }
}
