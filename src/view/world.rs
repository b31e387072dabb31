//! The scene, layer by layer from the floor up.

use std::sync::Arc;

use super::camera::Camera;
use super::effects::Effects;
use super::floor::Surface;
use super::islands::IslandView;
use super::paint::Paint;
use super::patches::PatchView;
use super::scenery::Scenery;
use super::walls::WallView;
use super::{carts, floor, lab, props};
use crate::app::{App, Scene, Screen};
use crate::math::{Pose, Vec2, vec2};
use crate::track::Track;

/// Where the one light throws the shadow of something cart-high, in metres.
pub const SHADOW: Vec2 = vec2(0.12, 0.18);
/// Longer frames than this, in seconds, move the camera and the sparks no farther.
const MAX_FRAME: f32 = 0.25;

#[derive(Default)]
pub struct WorldView {
    set: Option<Set>,
    take: Option<Take>,
}

/// What is built once for a track.
struct Set {
    track: Arc<Track>,
    floor: Surface,
    patches: PatchView,
    surround: Surface,
    walls: WallView,
    islands: IslandView,
    scenery: Scenery,
}

/// What starts afresh at each cut.
struct Take {
    cut: u32,
    camera: Camera,
    effects: Effects,
}

impl WorldView {
    pub fn draw(&mut self, paint: &mut Paint, app: &App, seconds: f32) {
        let scene = app.scene();
        let seconds = seconds.min(MAX_FRAME);
        let position = scene.pose(scene.followed).position;

        let reloaded = self.set.take_if(|set| !Arc::ptr_eq(&set.track, scene.track)).is_some();
        let set = self.set.get_or_insert_with(|| Set {
            track: scene.track.clone(),
            floor: Surface::floor(scene.track),
            patches: PatchView::new(&scene.track.terrain),
            surround: Surface::surround(scene.track),
            walls: WallView::new(&scene.track.outline),
            islands: IslandView::new(scene.track),
            scenery: Scenery::default(),
        });
        self.take.take_if(|take| take.cut != app.cuts || reloaded);
        let take = self.take.get_or_insert_with(|| Take {
            cut: app.cuts,
            camera: Camera::on(position),
            effects: Effects::new(),
        });

        // In a pause the camera settles on the cart, clear of any notice.
        let running = f32::from(scene.running);
        let velocity = scene.world.carts[scene.followed].motion.velocity * running;
        let view = take.camera.follow(position, velocity, app.size, seconds);
        take.effects.advance(&scene, view, seconds * running);

        paint.look_at(view);
        let lab = if let Screen::Lab(lab) = &app.screen { Some(lab) } else { None };
        set.floor.draw(paint, view);
        floor::arrows(paint, scene.track, view);
        if let Some(lab) = lab {
            lab::signs(paint, lab, view);
        }
        set.patches.draw(paint, view, scene.time());
        floor::dividers(paint, scene.track, view);
        floor::start_line(paint, scene.track, view);
        take.effects.draw_marks(paint, view);
        set.surround.draw(paint, view);
        set.scenery.draw(paint, scene.track, view);
        set.walls.draw(paint, view);
        set.islands.draw(paint, view);
        props::draw(paint, &scene, view);
        take.effects.draw_sparks(paint);
        carts::draw(paint, &scene, view);
        if let Some(lab) = lab {
            lab::arrows(paint, lab, scene.pose(scene.followed));
        }
    }
}

impl Scene<'_> {
    /// Where to draw a cart: between its last two ticks.
    pub fn pose(&self, cart: usize) -> Pose {
        let cart = &self.world.carts[cart];
        cart.previous_pose.lerp(cart.motion.pose, self.blend)
    }

    /// The scene's own time, in seconds, for animation that stops when the game does.
    pub fn time(&self) -> f32 {
        (self.world.tick as f32 + self.blend) * crate::sim::TICK
    }

    pub fn player(&self) -> Option<usize> {
        self.is_player.then_some(self.followed)
    }
}
