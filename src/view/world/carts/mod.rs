//! The carts in view: their order, shadows and outlines, and the signs that go round them.

mod figure;
mod ghost;
mod parked;

use macroquad::color::Color;

use super::groceries::Groceries;
use super::moods::{Mood, Moods};
use super::{Frame, goods};
use crate::math::{Pose, Vec2, direction, lerp, ramp, vec2};
use crate::sorting::Arrange;
use crate::ui::palette::{RED, WHITE};
use crate::view::art::sprites;
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;
use figure::{Figure, HANDLE, HEAD, set_back, sunk};
pub use parked::parked;

/// The widths of the black line round the followed cart, and of the white one inside that.
const KEYLINE: [(f32, Color); 2] = [(0.2, Color::from_hex(0x0c0d18)), (0.065, WHITE)];
/// In a shared view, a line of the player's colour, this wide, takes the white one's place.
const COLOUR_LINE: f32 = 0.2;
/// In high contrast, the other carts have a thin black line.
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
    ghost::draw(paint, frame);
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
