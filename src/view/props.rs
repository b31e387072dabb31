//! Things to hit.

use super::art::sprites;
use super::paint::Paint;
use super::palette::{STEEL, WHITE};
use super::world::SHADOW;
use crate::app::Scene;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::sim::{Prop, Thing, Tuning, wheels};

pub fn draw(paint: &mut Paint, scene: &Scene, view: Rect) {
    let in_view = |prop: &&Prop| view.grown(1.5).contains(prop.motion.pose.position);
    let place = |prop: &Prop| (prop.thing, prop.previous_pose.lerp(prop.motion.pose, scene.blend));
    let visible: Vec<(Thing, Pose)> = scene.world.props.iter().filter(in_view).map(place).collect();
    for &(thing, pose) in &visible {
        let stretch = if thing == Thing::StrayCart { vec2(1.7, 1.0) } else { Vec2::ONE };
        let shadow = Pose { position: pose.position + SHADOW * 1.5 * thing.radius(), ..pose };
        paint.sprite(
            sprites::SHADOW,
            shadow,
            stretch * 3.2 * thing.radius(),
            WHITE.with_alpha(0.3),
        );
    }
    for (thing, pose) in visible {
        let (sprite, scale) = match thing {
            Thing::Can => (sprites::CAN, 1.05),
            Thing::Box => (sprites::BOX, 1.0),
            Thing::Scrap => (sprites::BOX_SCRAP, 1.1),
            Thing::Cone => (sprites::CONE, 1.05),
            // Drawn large, and throbbing: it is the one prop to fear.
            Thing::Soda => (sprites::BOTTLE, 1.3 + 0.08 * (scene.time() * 9.0).sin()),
            Thing::StrayCart => {
                stray_cart(paint, pose);
                continue;
            }
        };
        paint.sprite(sprite, pose, Vec2::splat(scale), WHITE);
    }
}

fn stray_cart(paint: &mut Paint, pose: Pose) {
    // The sprites' pivot allows for a shopper, and this cart has none.
    let pose = Pose { position: pose.point(vec2(-0.15, 0.0)), ..pose };
    for mount in wheels::mounts(&Tuning::STANDARD) {
        paint.sprite(
            sprites::WHEEL,
            Pose { position: pose.point(mount), ..pose },
            Vec2::ONE,
            WHITE,
        );
    }
    for (sprite, tint) in
        [(sprites::CART_FRAME, WHITE), (sprites::CART_BASKET, WHITE), (sprites::CART_TRIM, STEEL)]
    {
        paint.sprite(sprite, pose, Vec2::ONE, tint);
    }
}
