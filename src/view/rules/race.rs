//! What a race adds to the scene.

use macroquad::color::Color;

use super::{Overlay, RulesView};
use crate::math::ramp;
use crate::rules::Race;
use crate::scene::Scene;
use crate::ui::palette::{ORANGE, WHITE};
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::{Text, driver_name, short_name, text};

impl RulesView for Race {
    /// Names the cart to beat next, and a cup's nearest rival, while they are close.
    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        let ahead =
            scene.rules.place(scene.followed).checked_sub(2).filter(|_| scene.world.time() > 2.0);
        let ahead = ahead.map(|rank| scene.rules.standings()[rank]);
        // A friend has a pointer there instead.
        let is_unmarked = |cart: &usize| !scene.marked().contains(cart);
        if let Some(cart) = ahead.filter(is_unmarked).filter(|_| ahead != scene.nearest_rival) {
            tag(paint, cart, driver_name(cart, scene.roster), WHITE, scene, overlay);
        }
        if let Some(cart) = scene.nearest_rival {
            let words = text!("rivalry-tag", name = short_name(cart, scene.roster));
            tag(paint, cart, words, ORANGE, scene, overlay);
        }
    }
}

fn tag(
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
