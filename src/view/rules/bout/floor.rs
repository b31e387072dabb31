//! What a bout adds to the scene: groceries to scoop up, and bottles.

use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::rules::bout::{Bout, Grocery};
use crate::scene::Scene;
use crate::ui::palette::{GREEN, INK, ORANGE, RED, WHITE};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::world::{GOODS, SHADOW};

const SCALE: f32 = 2.0;

pub fn draw_floor(paint: &mut Paint, scene: &Scene, bout: &Bout, view: Rect) {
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
    // A ring sets loose groceries apart from the litter of smashed boxes.
    for grocery in bout
        .stock
        .loose
        .iter()
        .filter(|grocery| view.contains(grocery.position) && grocery.flown() == 1.0)
    {
        let radius = 0.62 + 0.05 * (time * 6.0 + grocery.number as f32).sin();
        paint.disc(grocery.position, radius, WHITE.with_alpha(0.75));
        paint.outline(&paint.circle(grocery.position, radius), 0.1, GREEN);
        draw(paint, grocery, 0.0);
    }
}

pub fn draw_air(paint: &mut Paint, scene: &Scene, bout: &Bout, view: Rect) {
    for grocery in bout
        .stock
        .loose
        .iter()
        .filter(|grocery| view.grown(2.0).contains(grocery.position) && grocery.flown() < 1.0)
    {
        let height = 4.0 * grocery.flown() * (1.0 - grocery.flown());
        paint.disc(grocery.position + SHADOW * 4.0 * height, 0.3, INK.with_alpha(0.2));
        draw(paint, grocery, height);
    }
    for cart in (0..bout.shoppers.len()).filter(|&cart| bout.shoppers[cart].has_bottle) {
        let pose = scene.pose(cart);
        paint.sprite(
            sprites::BOTTLE,
            Pose { position: pose.point(vec2(-0.45, 0.58)), ..pose },
            Vec2::splat(1.7),
            WHITE,
        );
    }
    // A spinning ring marks the cart that a throw would aim at.
    let is_armed = scene.is_player && bout.shoppers[scene.followed].has_bottle;
    if let Some(target) = is_armed.then(|| bout.target_of(scene.followed, scene.world)).flatten() {
        let ring = paint.circle(scene.pose(target).position, 1.45);
        let turn = (scene.time() * 14.0) as usize;
        for quarter in 0..4 {
            let arc = (0..ring.len() / 6)
                .map(|step| ring[(turn + quarter * ring.len() / 4 + step) % ring.len()]);
            paint.line(&Vec::from_iter(arc), 0.16, RED);
        }
    }
}

fn draw(paint: &mut Paint, grocery: &Grocery, height: f32) {
    let pose = Pose::new(grocery.position, grocery.number as f32 + 7.0 * grocery.flown());
    let scale = (SCALE + 1.2 * height) * ramp(grocery.flown(), -0.15, 0.2);
    paint.sprite(GOODS[grocery.number as usize % GOODS.len()], pose, Vec2::splat(scale), WHITE);
}
