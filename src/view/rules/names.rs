//! A name over a cart that is near.

use macroquad::color::Color;

use super::Overlay;
use crate::math::ramp;
use crate::play::Source;
use crate::scene::{Scene, cart_colour};
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::{Text, driver_name};

/// Names the people at other machines, unless the rules have a tag of their own in that place.
pub fn draw(paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
    let is_remote = |&cart: &usize| scene.roster[cart].source == Source::Remote;
    let carts = (0..scene.roster.len()).filter(is_remote).filter(|&it| !scene.rules.is_out(it));
    for cart in carts.filter(|_| scene.track.file.bout.is_none()) {
        let (name, colour) = (driver_name(cart, scene.roster), cart_colour(cart, scene.roster));
        tag(paint, cart, name, colour, scene, overlay);
    }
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
        let words = paint.words.get(&words);
        label(&words, 11.0 * scale, colour)
            .centred()
            .outlined()
            .draw(paint, overlay.above(at, 1.35));
    }
}
