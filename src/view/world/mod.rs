//! The scene, layer by layer from the floor up.

pub(super) mod bends;
mod carts;
mod effects;
mod floor;
mod goods;
mod groceries;
mod islands;
mod lab;
mod markings;
mod marks;
mod particles;
mod patches;
mod props;
pub(super) mod scenery;
mod walls;

use std::sync::Arc;

use crate::app::Presentation;
use crate::math::{Pose, Rect, Vec2, lerp, ramp, vec2};
use crate::scene::{Pane, Role, Scene};
use crate::sim::helpers::spin_out;
use crate::track::Track;
use crate::ui::is_portrait;
use crate::view::art::sprites;
use crate::view::camera::{Camera, Framing, Shot};
use crate::view::paint::Paint;
use crate::view::rules;
use crate::view::theme_art::theme_art;
use bends::Bend;
pub use carts::parked as parked_cart;
use effects::Effects;
use floor::Surface;
pub use floor::triangulate;
pub use goods::{Lying, sprite as good_sprite, target_ring};
pub use groceries::GOODS;
use islands::IslandView;
use patches::PatchView;
use scenery::Scenery;
use walls::WallView;

/// Where the one light throws the shadow of something cart-high, in metres.
pub const SHADOW: Vec2 = vec2(0.12, 0.18);
/// The side of a square with the same area as the view, in metres, on a phone and on a monitor.
/// Going by area shows as much floor whichever way a screen is held.
const VIEW_SIDE: (f32, f32) = (21.5, 24.5);

#[derive(Default)]
pub struct WorldView {
    static_view: Option<StaticView>,
    dynamic_view: Option<DynamicView>,
}

/// The drawing data that is built once for each track.
struct StaticView {
    track: Arc<Track>,
    floor: Surface,
    bends: Vec<Bend>,
    patches: PatchView,
    surround: Surface,
    walls: WallView,
    islands: IslandView,
    scenery: Scenery,
}

/// The cameras and effects, which are reset at each cut.
struct DynamicView {
    /// The scene's id and its count of leaps when this was made.
    cut: (u32, u32),
    /// One camera for each pane.
    cameras: Vec<Camera>,
    effects: Effects,
}

impl WorldView {
    /// Starts the cameras and the effects afresh at the next frame.
    pub fn cut(&mut self) {
        self.dynamic_view = None;
    }

    /// Draws the scene, and returns the part of the floor that each pane showed.
    pub fn draw(&mut self, paint: &mut Paint, shown: &Presentation, seconds: f32) -> Vec<Shot> {
        let (mut scene, panes) = (shown.scene, &shown.panes);
        let stale =
            self.static_view.take_if(|static_view| !Arc::ptr_eq(&static_view.track, scene.track));
        let reloaded = stale.is_some();
        // The old scenery is kept during a drag in the editor, as rebuilding it would be slow and
        // would flicker.
        let scenery = stale.filter(|_| scene.is_rough).map(|static_view| static_view.scenery);
        let static_view =
            self.static_view.get_or_insert_with(|| StaticView::new(scene.track, scenery));
        let cut = (shown.scene_id, scene.leaps);
        self.dynamic_view.take_if(|dynamic_view| dynamic_view.cut != cut || reloaded);
        let dynamic_view = self.dynamic_view.get_or_insert_with(|| DynamicView {
            cut,
            cameras: panes
                .iter()
                .map(|pane| Camera::on(steady_pose(&scene, pane.cart), framing(shown, pane)))
                .collect(),
            effects: Effects::new(),
        });

        // These sheets are rasterised early, or the first spark and the first can would each stall
        // a frame.
        [sprites::SPARK, sprites::CAN].iter().for_each(|sprite| _ = paint.art.raster(sprite.sheet));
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
            if let Role::Plan(floor) = scene.role { Shot::of(floor) } else { followed }
        };
        let mut shots = Vec::from_iter(dynamic_view.cameras.iter_mut().zip(panes).map(follow));
        dynamic_view.effects.advance(&scene, &shots, seconds * scene.pace);
        if let ([shot], false) = (&mut shots[..], shown.settings.reduced_motion) {
            shot.centre += dynamic_view.effects.shake(scene.time());
        }
        for (pane, &shot) in panes.iter().zip(&shots) {
            scene.followed = pane.cart;
            paint.look_at(shown.display.to_window(pane.area), shot);
            let ambient_time = if shown.settings.reduced_motion { 0.0 } else { scene.time() };
            static_view.draw(paint, &scene, &dynamic_view.effects, shot, ambient_time);
        }
        shots
    }
}

impl StaticView {
    fn new(track: &Arc<Track>, scenery: Option<Scenery>) -> StaticView {
        let bends = track.road().map(bends::find).unwrap_or_default();
        let (floor, surround) = Surface::floor_and_surround(track);
        StaticView {
            track: track.clone(),
            floor,
            patches: PatchView::new(track),
            surround,
            walls: WallView::new(&track.ground().outline),
            islands: IslandView::new(track),
            scenery: scenery.map_or_else(|| Scenery::new(track, &bends), Scenery::borrowed),
            bends,
        }
    }

    fn draw(
        &mut self,
        paint: &mut Paint,
        scene: &Scene,
        effects: &Effects,
        shot: Shot,
        ambient_time: f32,
    ) {
        let (track, view) = (&self.track, shot.bounds());
        if !self.track.bounds.grown(floor::SURROUND).encloses(view) {
            let tone = paint.art.tone(theme_art(track).backdrop);
            paint.polygon(&view.grown(paint.pixel).corners(), tone);
        }
        self.floor.draw(paint, view);
        match track.road() {
            None if track.file.list.is_some() => {}
            None => markings::centre_circle(paint, track),
            Some(_) => markings::arrows(paint, track, &self.bends, view),
        }
        self.patches.draw(paint, track, view, scene.time());
        lab::signs(paint, scene, shot);
        markings::dividers(paint, track, view);
        if track.road().is_some() {
            markings::finish_line(paint, track, shot, ambient_time);
        }
        effects.marks.draw(paint, view);
        self.surround.draw(paint, view);
        self.walls.draw(paint, view, theme_art(track).rail);
        self.islands.draw(paint, view);
        // Scenery fades when seen from afar, as in the editor, so that the road stands out.
        paint.opacity = lerp(1.0, 0.4, ramp(shot.size.element_product().sqrt(), 36.0, 70.0));
        self.scenery.draw(paint, track, view, ambient_time);
        paint.opacity = 1.0;
        props::draw(paint, scene, view);
        effects.groceries.draw_spilt(paint, view, false);
        rules::of(scene.rules).draw_floor(paint, scene, view);
        goods::draw_floor(paint, scene, shot);
        effects.trails.draw(paint);
        carts::draw(paint, scene, &effects.groceries, shot);
        effects.groceries.draw_spilt(paint, view, true);
        rules::of(scene.rules).draw_air(paint, scene, view);
        goods::draw_air(paint, scene, view);
        effects.snatches.draw(paint, scene);
        effects.bursts.draw(paint);
        self.scenery.draw_signs(paint, shot);
        if scene.role == Role::Lab {
            lab::arrows(paint, scene);
        }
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
    let side = side * share_of_screen.powf(0.1) * rules::of(shown.scene.rules).view_scale();
    let clear = match shown.page.stage {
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
