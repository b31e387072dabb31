//! Drivers' names beside their carts.

use macroquad::color::Color;

use super::Overlay;
use crate::math::{Vec2, ramp};
use crate::play::Source;
use crate::scene::{Scene, cart_colour};
use crate::ui::palette::WHITE;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::{Text, driver_name, short_name};

/// Names everyone if the player has asked for that. Otherwise it names the people at other
/// machines, unless the rules have a tag of their own in that place.
pub fn draw(paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
    let has_scores = scene.track.file.bout.is_some();
    for cart in (0..scene.roster.len()).filter(|&it| !scene.rules.is_out(it)) {
        if overlay.settings.name_tags {
            // These go under the carts, clear of scores and pointers, and too close to be a neighbour's.
            let at = overlay.above(scene.pose(cart).position, -0.9);
            let is_own = scene.own_cart() == Some(cart);
            if !is_own && overlay.bleed.contains(at) {
                write(paint, &short_name(cart, scene.roster), 1.0, WHITE, at, overlay);
            }
        } else if scene.roster[cart].source == Source::Remote && !has_scores {
            tag(
                paint,
                cart,
                driver_name(cart, scene.roster),
                cart_colour(cart, scene.roster),
                scene,
                overlay,
            );
        }
    }
}

fn write(paint: &mut Paint, words: &Text, scale: f32, colour: Color, at: Vec2, overlay: &Overlay) {
    let (words, size) = (paint.words.get(words), overlay.settings.text_size.smallest().max(11.0));
    label(&words, size * scale, colour).centred().outlined().draw(paint, at);
}

pub fn tag(
    paint: &mut Paint,
    cart: usize,
    words: Text,
    colour: Color,
    scene: &Scene,
    overlay: &Overlay,
) {
    let [own, at] = [scene.followed, cart].map(|cart| scene.pose(cart).position);
    // The tag shrinks away, because outlined text that fades turns into a grey smudge.
    let scale = ramp(own.distance(at), 13.0, 11.0).min(ramp(own.distance(at), 2.0, 3.4));
    if scale > 0.6 {
        write(paint, &words, scale, colour, overlay.above(at, 1.35), overlay);
    }
}
