//! What a race adds to the scene.

use super::{Overlay, RulesView};
use crate::math::ramp;
use crate::rules::Race;
use crate::scene::Scene;
use crate::ui::palette::WHITE;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::driver_name;

impl RulesView for Race {
    /// Names the rival to beat next, while it is close ahead.
    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        let ahead = scene.rules.place(scene.followed).checked_sub(2);
        let Some(rank) = ahead.filter(|_| scene.world.time() > 2.0) else { return };
        let rival = scene.rules.standings()[rank];
        let [own, at] = [scene.followed, rival].map(|cart| scene.pose(cart).position);
        // The tag shrinks away, because outlined text that fades turns into a grey smudge.
        let scale = ramp(own.distance(at), 13.0, 11.0).min(ramp(own.distance(at), 2.0, 3.4));
        if scale > 0.6 {
            let name = paint.words.get(&driver_name(rival, scene.roster));
            label(&name, 11.0 * scale, WHITE)
                .centred()
                .outlined()
                .draw(paint, overlay.above(at, 1.35));
        }
    }
}
