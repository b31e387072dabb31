//! What a replay of a bout in physics 1 adds to the scene: its plain groceries and its bottles.

use super::{Overlay, RulesView, bout, scores};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::rules::BoutV1;
use crate::scene::Scene;
use crate::ui::palette::{ORANGE, WHITE};
use crate::view::art::sprites;
use crate::view::goods::{GROCERY_SPRITES, Lying, target_ring};
use crate::view::paint::Paint;

const SCALE: f32 = 2.0;

impl RulesView for BoutV1 {
    fn view_scale(&self) -> f32 {
        bout::VIEW_SCALE
    }

    fn draw_floor(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        draw_floor(paint, scene, self, view);
    }

    fn draw_air(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        draw_air(paint, scene, self, view);
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        scores::draw(paint, scene, overlay);
    }
}

fn draw_floor(paint: &mut Paint, scene: &Scene, bout: &BoutV1, view: Rect) {
    let (view, time) = (view.grown(1.5), scene.time());
    for stand in bout.stands.iter().filter(|stand| view.contains(stand.at)) {
        let is_full = stand.empty_for == 0;
        paint.disc(stand.at, 0.85, ORANGE.with_alpha(if is_full { 0.45 } else { 0.12 }));
        paint.outline(
            &paint.circle(stand.at, 0.85),
            0.1,
            ORANGE.with_alpha(if is_full { 1.0 } else { 0.4 }),
        );
        if is_full {
            paint.sprite(sprites::BOTTLE, Pose::new(stand.at, time * 2.0), Vec2::splat(2.1), WHITE);
        }
    }
    groceries(bout, view)
        .filter(|lying| lying.flown == 1.0)
        .for_each(|lying| lying.draw(paint, time));
}

fn groceries(bout: &BoutV1, view: Rect) -> impl Iterator<Item = Lying> {
    let in_view = bout.stock.loose.iter().filter(move |grocery| view.contains(grocery.position));
    in_view.map(|grocery| Lying {
        sprite: GROCERY_SPRITES[grocery.number as usize % GROCERY_SPRITES.len()],
        scale: SCALE,
        number: grocery.number,
        position: grocery.position,
        flown: grocery.flown(),
    })
}

fn draw_air(paint: &mut Paint, scene: &Scene, bout: &BoutV1, view: Rect) {
    groceries(bout, view.grown(2.0))
        .filter(|lying| lying.flown < 1.0)
        .for_each(|lying| lying.draw(paint, scene.time()));
    for cart in (0..bout.shoppers.len()).filter(|&cart| bout.shoppers[cart].has_bottle) {
        let pose = scene.pose(cart);
        paint.sprite(
            sprites::BOTTLE,
            Pose { position: pose.point(vec2(-0.45, 0.58)), ..pose },
            Vec2::splat(1.7),
            WHITE,
        );
    }

    let is_armed = scene.is_player && bout.shoppers[scene.followed].has_bottle;
    if let Some(target) = is_armed.then(|| bout.target_of(scene.followed, scene.world)).flatten() {
        target_ring(paint, scene, target);
    }
}
