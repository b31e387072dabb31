//! The mark on the cart that a good is aimed at.

use std::f32::consts::TAU;

use crate::math::direction;
use crate::scene::Scene;
use crate::ui::palette::RED;
use crate::view::paint::Paint;

/// A spinning ring on the cart that a throw would go at.
pub fn target_ring(paint: &mut Paint, scene: &Scene, target: usize) {
    let centre = scene.pose(target).position;
    for quarter in 0..4_u8 {
        let angle = |step: u8| {
            3.0 * scene.time() + TAU * (f32::from(quarter) / 4.0 + f32::from(step) / 30.0)
        };
        paint.line(&[0, 1, 2, 3, 4].map(|step| centre + direction(angle(step)) * 1.45), 0.16, RED);
    }
}
