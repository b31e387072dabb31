//! The ghost of an earlier run.

use super::figure::{HANDLE, HEAD, set_back};
use crate::math::{Pose, Rect, Vec2, lerp, ramp, vec2};
use crate::sim::Tuning;
use crate::ui::palette::{SKY, TEAL, WHITE};
use crate::view::art::sprites;
use crate::view::bodywork::bodywork;
use crate::view::paint::Paint;
use crate::view::world::Frame;

/// The ghost is faint near the player's cart, and fades out soon after its finish.
pub fn draw(paint: &mut Paint, frame: &Frame) {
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
