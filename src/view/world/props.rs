//! Things to hit.

use super::{Frame, carts};
use crate::math::{Pose, Vec2, vec2};
use crate::sim::{Model, Prop, Thing};
use crate::ui::palette::{WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;

pub fn draw(paint: &mut Paint, frame: &Frame) {
    let (scene, view) = (frame.scene, frame.view.grown(1.5));
    let in_view = |prop: &&Prop| {
        view.contains(prop.motion.pose.position)
            && frame.shows(prop.level, prop.motion.pose.position)
    };
    let place = |prop: &Prop| (prop.thing, prop.previous_pose.lerp(prop.motion.pose, scene.blend));
    let visible: Vec<(Thing, Pose)> = scene.world.props.iter().filter(in_view).map(place).collect();
    for &(thing, pose) in &visible {
        let stretch = if thing == Thing::StrayCart { vec2(1.8, 1.0) } else { Vec2::ONE };
        let shadow = Pose { position: pose.position + SHADOW * 1.8 * thing.radius(), ..pose };
        let corner = if thing == Thing::Box { 0.15 } else { thing.radius() };
        paint.shadow(shadow, stretch * 2.2 * thing.radius(), corner, 0.26);
    }
    for (thing, pose) in visible {
        // Small things are drawn a little large, to be seen at speed.
        let (sprite, scale) = match thing {
            Thing::Can => (sprites::CAN, 1.15),
            Thing::Box => (sprites::BOX, 1.05),
            Thing::Scrap => (sprites::BOX_SCRAP, 1.2),
            Thing::Cone => (sprites::CONE, 1.35),
            // The bottle throbs as a warning, since it is the one dangerous prop.
            Thing::Soda => (sprites::BOTTLE, 1.5 + 0.1 * (scene.time() * 9.0).sin()),
            Thing::StrayCart => {
                carts::parked(paint, Model::Classic, pose, 1.0, YELLOW);
                continue;
            }
        };
        paint.sprite(sprite, pose, Vec2::splat(scale), WHITE);
    }
}
