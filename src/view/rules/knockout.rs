//! What Left Behind adds to the scene: the ring of light, and the sights of those who are out.

use std::f32::consts::TAU;

use super::{Overlay, RulesView};
use crate::math::{Vec2, direction, ramp, sides};
use crate::rules::Knockout;
use crate::scene::{Scene, cart_colour};
use crate::sorting::Arrange;
use crate::ui::palette::{INK, RED, WHITE, YELLOW};
use crate::view::camera::Shot;
use crate::view::goods::good_sprite;
use crate::view::paint::Paint;
use crate::view::text::label;

const DARKNESS: f32 = 0.45;
/// A cart is warned from this many metres inside the ring.
const WARNING: f32 = 2.0;

impl RulesView for Knockout {
    fn draw_top(&self, paint: &mut Paint, scene: &Scene, shot: Shot) {
        let (centre, radius) = (scene.ring_centre(self), self.ring.radius);
        let ring = paint.circle(centre, radius);
        let far = |point: Vec2| centre + (point - centre) * (shot.size.length() / radius + 1.0);
        let dark = sides(&ring).flat_map(|(a, b)| [a, b, far(b), a, far(b), far(a)]);
        paint.triangles(&Vec::from_iter(dark), INK.with_alpha(DARKNESS));
        paint.outline(&ring, 0.34, INK);
        paint.outline(&ring, 0.18, YELLOW);

        let leader = self.leader();
        for cart in self.survivors().filter(|&cart| cart != leader) {
            let offset = scene.pose(cart).position - centre;
            let (danger, toward) =
                (ramp(offset.length(), radius - WARNING, radius), offset.to_angle());
            let arc = (-6..=6_i8)
                .map(|step| centre + direction(toward + f32::from(step) * 0.3 / radius) * radius);
            paint.line(&Vec::from_iter(arc), 0.55 * danger, RED.with_alpha(danger));
        }

        // People's sights are drawn over the bots'.
        let mut carts = Vec::from_iter(self.contenders.iter().enumerate());
        carts.arrange_by_key(|&(cart, _)| scene.roster[cart].seat().is_some());
        for (cart, contender) in carts.into_iter().filter(|_| self.winner(scene.world).is_none()) {
            let Some((dropper, (at, _))) = contender.dropper.and_then(|it| Some((it, it.sight?)))
            else {
                continue;
            };
            let (colour, good) = (cart_colour(cart, scene.roster), dropper.good(scene.world));
            // A bot's sight shows only when it is a threat; a person needs theirs to aim.
            if good.is_none() && scene.roster[cart].seat().is_none() {
                continue;
            }
            paint.opacity = if good.is_some() { 1.0 } else { 0.45 };
            for quarter in 0..4_u8 {
                let way = direction(TAU * (f32::from(quarter) + 0.5) / 4.0);
                let tick = [at + way * 0.6, at + way * 1.05];
                paint.line(&tick, 0.3, INK);
                paint.line(&tick, 0.18, colour);
            }
            let outline = paint.circle(at, 0.62);
            paint.outline(&outline, 0.26, INK);
            paint.outline(&outline, 0.14, colour);
            good.inspect(|&good| paint.icon(good_sprite(good), at, 0.8, WHITE));
            paint.opacity = 1.0;
        }
    }

    /// What each cart has scored in this round.
    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        for (cart, contender) in self.contenders.iter().enumerate().filter(|it| it.1.gained > 0) {
            let at = overlay.above(scene.pose(cart).position, 2.6);
            label(&format!("+{}", contender.gained), 20.0, YELLOW)
                .centred()
                .outlined()
                .draw(paint, at);
        }
    }
}
