//! A figure that floats up from a cart as the till rings it up, or as it spills.

use super::Overlay;
use crate::math::{Rect, ramp, vec2};
use crate::scene::Scene;
use crate::sim::TICK;
use crate::sim::groceries::News;
use crate::ui::palette::{INK, ORANGE, YELLOW};
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::text;

const SECONDS: f32 = 1.3;

pub fn draw(paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
    for (cart, basket) in scene.world.groceries.baskets.iter().enumerate() {
        let Some((tick, news)) = basket.news else { continue };
        let is_own = scene.own_cart() == Some(cart);
        let age = scene.time() - tick as f32 * TICK;
        let (figure, colour) = match news {
            _ if age > SECONDS => continue,
            News::RungUp { worth, .. } if is_own && !basket.is_closed => {
                (paint.words.get(&text!("basket-boost-paid", worth = worth)), YELLOW)
            }
            News::StruckBy { count: count @ 1.., .. }
            | News::Toppled { count }
            | News::Reset { count: count @ 1.. } => (format!("−{count}"), ORANGE),
            _ => continue,
        };
        // It shrinks away, because outlined text that fades turns into a grey smudge.
        let size = if is_own { 24.0 } else { 16.0 }
            * ramp(age, -0.1, 0.1)
            * ramp(age, 1.3 * SECONDS, 0.8 * SECONDS);
        let mut at = overlay.above(scene.pose(cart).position, 2.3 + age.sqrt());
        let words = label(&figure, size, colour).centred().outlined();
        // The longer one needs a plain ground, clear of the HUD's corners.
        if let News::RungUp { .. } = news {
            at.x = overlay.room.centre().x;
            paint.rounded(
                Rect::centred(at, vec2(words.width() + size, 1.4 * size)),
                0.7 * size,
                INK,
            );
        }
        words.draw(paint, at);
    }
}
