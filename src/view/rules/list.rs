//! What a Shopping List adds to the scene: its tills, and the way to whatever is wanted next.

use macroquad::color::Color;

use super::scores::arrow;
use super::{Overlay, RulesView, bout};
use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::rules::{List, Referee};
use crate::scene::{Scene, cart_colour};
use crate::sorting::Arrange;
use crate::track::{Good, Till};
use crate::ui::palette::{GREEN, INK, RED, SLATE, WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::goods::good_sprite;
use crate::view::paint::Paint;
use crate::view::text::label;

/// The pointers circle the cart at this many metres, where the driver's eyes already are.
const ORBIT: f32 = 4.6;
/// More pointers than this would hide the floor. The map has the rest.
const MOST_POINTERS: usize = 2;
/// In layout units.
const BADGE: f32 = 15.0;

/// A place that a cart needs to get to: a good on its list, or else a till.
#[derive(Clone, Copy)]
struct Errand {
    position: Vec2,
    good: Option<Good>,
}

/// The nearest first.
fn errands(cart: usize, scene: &Scene) -> Vec<Errand> {
    let (groceries, shelving) = (&scene.world.groceries, &scene.track.shelving);
    let Some(basket) = groceries.baskets.get(cart).filter(|basket| !basket.is_closed) else {
        return Vec::new();
    };
    let stocked =
        shelving.stands.iter().zip(&groceries.shelves).filter(|(_, stock)| stock.is_fixed);
    let stocked = stocked.map(|(stand, stock)| (stand.pose.position, stock.good));
    let goods = stocked.chain(groceries.loose.iter().map(|loose| (loose.position, loose.good)));
    let goods = goods.filter(|(_, good)| basket.wanted().contains(good));
    let tills = shelving.tills.iter().filter(|_| basket.wanted().is_empty());
    let mut errands =
        Vec::from_iter(goods.map(|(position, good)| Errand { position, good: Some(good) }));
    errands.extend(tills.map(|till| Errand { position: till.position, good: None }));
    let own = scene.pose(cart).position;
    errands.arrange_by(|a, b| a.position.distance(own).total_cmp(&b.position.distance(own)));
    errands
}

impl Errand {
    fn draw(self, paint: &mut Paint, at: Vec2, side: f32) {
        let (sprite, tint) =
            self.good.map_or((sprites::ICON_TILL, INK), |good| (good_sprite(good), WHITE));
        paint.icon(sprite, at, side / sprite.extent.size().max_element(), tint);
    }
}

impl RulesView for List {
    fn view_scale(&self) -> f32 {
        bout::VIEW_SCALE
    }

    fn draw_floor(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        let (view, time) = (view.grown(3.0), scene.time());
        let (viewers, mut marked) = (scene.viewers(), Vec::new());
        let colour =
            if viewers.iter().any(|&cart| self.is_last_stretch(cart)) { GREEN } else { SLATE };
        for till in scene.track.shelving.tills.iter().filter(|till| view.contains(till.position)) {
            let lane = Rect::centred(Vec2::ZERO, Vec2::splat(2.0 * Till::REACH));
            paint.turned_rounded(*till, lane, 0.5, colour.with_alpha(0.45));
            paint.icon(sprites::ICON_TILL, till.position, 0.07, WHITE);
            let beam = [-1.0, 1.0]
                .map(|side| till.point(vec2(0.8 * (time * 3.0).sin(), side) * Till::REACH));
            paint.stroke(&beam, false, 0.3, 0.3, RED.with_alpha(0.6));
            paint.line(&beam, 0.06, RED);
        }
        let errands = viewers.iter().flat_map(|&cart| errands(cart, scene));
        for errand in errands.filter(|errand| view.contains(errand.position)) {
            if marked.contains(&errand.position) {
                continue;
            }
            marked.push(errand.position);
            let pulse = (time * 1.2).fract();
            paint.disc(errand.position, 1.5, YELLOW.with_alpha(0.5));
            paint.outline(
                &paint.circle(errand.position, 1.2 + pulse),
                0.16,
                GREEN.with_alpha(1.0 - pulse),
            );
        }
    }

    fn draw_on_map(&self, paint: &mut Paint, scene: &Scene, to_map: &dyn Fn(Vec2) -> Vec2) {
        for errand in errands(scene.followed, scene) {
            let area = Rect::centred(to_map(errand.position), Vec2::splat(6.0));
            paint.rounded(area.grown(1.2), 2.0, INK);
            paint.rounded(area, 1.0, if errand.good.is_some() { YELLOW } else { GREEN });
        }
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        if scene.is_for_everyone() {
            // Each friend gets one small pointer, in their own colour. Their plates have the counts.
            for cart in scene.viewers() {
                draw_pointers(
                    paint,
                    cart,
                    (1, 0.7, cart_colour(cart, scene.roster)),
                    scene,
                    overlay,
                );
            }
            return;
        }
        draw_pointers(paint, scene.followed, (MOST_POINTERS, 1.0, YELLOW), scene, overlay);
        // A rival's count says whom it is worth ramming.
        for rival in (0..scene.world.carts.len())
            .filter(|&cart| cart != scene.followed && self.done_since(cart).is_none())
        {
            let count = format!("{}/{}", self.score(rival).unwrap_or(0), self.goods.len());
            let colour = if self.is_last_stretch(rival) { YELLOW } else { WHITE };
            label(&count, 10.0, colour)
                .centred()
                .outlined()
                .draw(paint, overlay.above(scene.pose(rival).position, 1.5));
        }
    }
}

/// Points a cart to its nearest errands: to at `most` so many, at this `size` and in this `colour`.
fn draw_pointers(
    paint: &mut Paint,
    cart: usize,
    (most, size, colour): (usize, f32, Color),
    scene: &Scene,
    overlay: &Overlay,
) {
    let own = scene.pose(cart).position;
    let mut shown = Vec::<(Option<Good>, Vec2)>::new();
    for errand in errands(cart, scene) {
        let (way, distance) = (errand.position - own).normalize_and_length();
        let at = overlay.place(own + way * ORBIT * size);
        let is_new = shown
            .iter()
            .all(|&(good, other)| good != errand.good && other.distance(at) > 2.0 * BADGE);
        if !is_new || shown.len() == most {
            continue;
        }
        let scale = if shown.is_empty() { 1.0 } else { 0.8 } * ramp(distance, ORBIT, ORBIT + 2.5);
        if scale > 0.4 {
            let (toward, side) =
                ((at - overlay.place(own)).normalize_or(Vec2::X), size * scale * BADGE);
            arrow(
                paint,
                Pose { position: at + toward * 0.6 * side, forward: toward * side / 13.0 },
                colour,
            );
            // It is square, so that it is not taken for a good on the floor.
            let badge = Rect::centred(at, Vec2::splat(2.0 * side));
            paint.rounded(badge.grown(1.5), 7.5, INK);
            paint.rounded(badge, 6.0, colour);
            errand.draw(paint, at, 1.75 * side);
        }
        shown.push((errand.good, at));
    }
}
