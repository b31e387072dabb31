//! What a race adds to the scene.

use super::names::tag;
use super::{Overlay, RulesView};
use crate::play::Source;
use crate::rules::Race;
use crate::scene::Scene;
use crate::ui::palette::{ORANGE, WHITE};
use crate::view::paint::Paint;
use crate::words::{driver_name, short_name, text};

impl RulesView for Race {
    /// Names the cart to beat next, and a cup's nearest rival, while they are close.
    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        let ahead =
            scene.rules.place(scene.followed).checked_sub(2).filter(|_| scene.world.time() > 2.0);
        let ahead = ahead.map(|rank| scene.rules.standings()[rank]);
        // A friend has a pointer or a name there already.
        let is_unmarked = |cart: &usize| {
            let is_named =
                overlay.settings.name_tags || scene.roster[*cart].source == Source::Remote;
            !scene.marked().contains(cart) && !is_named
        };
        if let Some(cart) = ahead.filter(is_unmarked).filter(|_| ahead != scene.nearest_rival) {
            tag(paint, cart, driver_name(cart, scene.roster), WHITE, scene, overlay);
        }
        if let Some(cart) = scene.nearest_rival {
            let words = text!("rivalry-tag", name = short_name(cart, scene.roster));
            tag(paint, cart, words, ORANGE, scene, overlay);
        }
    }
}
