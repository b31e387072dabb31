//! The scene, layer by layer from the floor up.

pub(super) mod bends;
mod carts;
pub(super) mod cover;
pub(super) mod decor;
pub(super) mod districts;
pub(super) mod doors;
mod effects;
mod floor;
mod frame;
mod goods;
mod groceries;
mod hanging_sign;
mod height;
mod islands;
mod lab;
pub(super) mod lean;
pub(super) mod light;
mod markers;
mod markings;
mod marks;
pub(super) mod mess;
pub(super) mod moods;
pub(super) mod movers;
mod particles;
mod patches;
mod pits;
mod plot;
mod props;
pub(super) mod scenery;
mod setting;
mod slopes;
mod standing;
mod tumble;
pub(super) mod walls;

use std::sync::Arc;

use crate::app::Presentation;
use crate::context::Quality;
use crate::math::{Pose, Rect, Vec2, lerp, ramp};
use crate::scene::{Pane, Role, Scene};
use crate::sim::helpers::spin_out;
use crate::ui::is_portrait;
use crate::view::camera::{Camera, Framing, Shot};
use crate::view::group_camera::GroupCamera;
use crate::view::paint::{Paint, Peephole};
use crate::view::{flyover, rules};
pub use carts::parked as parked_cart;
use effects::Effects;
pub use floor::triangulate;
use frame::Frame;
use setting::{Manner, Setting};

/// The side of a square with the same area as the view, in metres, on a phone and on a monitor.
/// Going by area shows as much floor whichever way a screen is held.
const VIEW_SIDE: (f32, f32) = (21.5, 24.5);

/// How many times closer the camera comes in a photo finish.
const PHOTO_ZOOM: f32 = 1.6;

#[derive(Default)]
pub struct WorldView {
    setting: Option<Setting>,
    dynamic_view: Option<DynamicView>,
}

/// The cameras and effects, which are reset at each cut.
struct DynamicView {
    /// The scene's id, its count of leaps and the number of panes when this was made.
    cut: (u32, u32, usize),
    group_camera: Option<GroupCamera>,
    /// One camera for each pane.
    cameras: Vec<Camera>,
    /// For each pane, the hole in each storey.
    peepholes: Vec<Vec<Peephole>>,
    effects: Effects,
}

impl WorldView {
    /// Starts the cameras and the effects afresh at the next frame.
    pub fn cut(&mut self) {
        self.dynamic_view = None;
    }

    /// Draws the scene, and returns the part of the floor that each pane showed.
    pub fn draw(
        &mut self,
        paint: &mut Paint,
        shown: &Presentation,
        quality: Quality,
        seconds: f32,
    ) -> Vec<Shot> {
        let reduced_motion = shown.settings.reduced_motion;
        let (mut scene, panes) = (shown.scene, &shown.panes);
        let stale = self.setting.take_if(|setting| !Arc::ptr_eq(&setting.track, scene.track));
        let reloaded = stale.is_some();
        // The old scenery is kept during a drag in the editor, as rebuilding it would be slow and
        // would flicker.
        let scenery = stale.filter(|_| scene.is_rough).map(|setting| setting.scenery);
        let setting = self.setting.get_or_insert_with(|| Setting::new(scene.track, scenery));
        let cut = (shown.scene_id, scene.leaps, panes.len());
        // In Left Behind the pane's own cart may be far out of sight.
        let leader = scene.knockout().map(|knockout| knockout.leader());
        self.dynamic_view.take_if(|dynamic_view| dynamic_view.cut != cut || reloaded);
        let dynamic_view = self.dynamic_view.get_or_insert_with(|| DynamicView {
            cut,
            group_camera: scene
                .is_shared()
                .then(|| GroupCamera::on(&scene, framing(shown, &panes[0]))),
            cameras: panes
                .iter()
                .map(|pane| Camera::on(steady_pose(&scene, pane.cart), framing(shown, pane)))
                .collect(),
            peepholes: panes
                .iter()
                .map(|pane| setting.peepholes(&scene, leader.unwrap_or(pane.cart)).collect())
                .collect(),
            effects: Effects::new(),
        });

        let group = dynamic_view.group_camera.as_mut();
        let shared = group.map(|camera| camera.follow(&scene, framing(shown, &panes[0]), seconds));
        let follow = |(camera, pane): (&mut Camera, &Pane)| {
            // In a pause the camera settles on the cart, clear of any notice.
            let velocity =
                scene.world.carts[pane.cart].motion.velocity * f32::from(scene.pace > 0.0);
            let followed = camera.follow(
                steady_pose(&scene, pane.cart),
                velocity,
                framing(shown, pane),
                seconds,
            );
            let followed = shared.unwrap_or(followed);
            match (scene.role, scene.flyover) {
                (Role::Plan(floor), _) => Shot::of(floor),
                (_, Some(share)) => flyover::shot(scene.track, setting.landmark(), followed, share),
                _ if reduced_motion => followed,
                _ => Shot {
                    centre: followed
                        .centre
                        .lerp(scene.pose(pane.cart).position, scene.photo_finish),
                    size: followed.size / lerp(1.0, PHOTO_ZOOM, scene.photo_finish),
                    ..followed
                },
            }
        };
        let mut shots = Vec::from_iter(dynamic_view.cameras.iter_mut().zip(panes).map(follow));
        dynamic_view.effects.advance(&scene, &setting.districts, &shots, seconds * scene.pace);
        if let ([shot], false) = (&mut shots[..], reduced_motion || scene.is_for_everyone()) {
            shot.centre += dynamic_view.effects.shake(scene.time());
        }
        for ((pane, &shot), holes) in panes.iter().zip(&shots).zip(&mut dynamic_view.peepholes) {
            scene.followed = pane.cart;
            for (hole, wanted) in
                holes.iter_mut().zip(setting.peepholes(&scene, leader.unwrap_or(pane.cart)))
            {
                cover::glide(hole, wanted, seconds);
            }
            paint.look_at(shown.display.to_window(pane.area), shot);
            let manner = Manner {
                shot,
                quality,
                reduced_motion,
                is_high_contrast: shown.settings.high_contrast,
            };
            setting.draw(paint, &scene, &dynamic_view.effects, holes, manner);
        }
        shots
    }
}

/// A turning camera must not spin with a cart that has been struck.
fn steady_pose(scene: &Scene, cart: usize) -> Pose {
    spin_out::steadied(&scene.world.carts[cart], scene.pose(cart))
}

/// How the camera should frame the scene in a pane.
pub fn framing(shown: &Presentation, pane: &Pane) -> Framing {
    let display = shown.display;
    let (bleed, shorter_side) = (pane.area, display.screen.size().min_element());
    let side =
        lerp(VIEW_SIDE.0, VIEW_SIDE.1, ramp(shorter_side, 360.0, 720.0)) / shown.settings.zoom;
    // A smaller pane shows less floor, but far less than in proportion.
    let share_of_screen = bleed.size().element_product() / display.bleed().size().element_product();
    let side = side * share_of_screen.powf(0.15) * rules::of(shown.scene.rules).view_scale();
    // A faster class sees farther, though not in full proportion, or it would not look faster.
    let side = side * shown.scene.spec.class.speed().powf(0.6);
    let clear = match shown.page.stage {
        // A small view has a plate at its top or its bottom, which must not hide the cart.
        _ if shown.panes.len() > 2 => Rect { min: bleed.at(0.0, 0.11), max: bleed.at(1.0, 0.89) },
        _ if pane.controller.is_some() => bleed,
        Some(stage) => stage,
        // The bottom of an upright phone is under the thumb.
        None if is_portrait(bleed.size()) => Rect { max: bleed.at(1.0, 0.86), ..bleed },
        None => bleed,
    };
    let share = |point: Vec2| (point - bleed.min) / bleed.size();
    Framing {
        size: match shown.scene.role {
            Role::Plan(floor) => floor.size(),
            _ => bleed.size() * side / bleed.size().element_product().sqrt(),
        },
        clear: Rect { min: share(clear.min), max: share(clear.max) },
        rotates: pane.rotates,
    }
}
