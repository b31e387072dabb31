//! The pictures that screens ask for, each fitted to its area.

use std::f32::consts::FRAC_PI_2;

use macroquad::color::Color;
use qrcode::QrCode;

use super::minimap::Minimap;
use super::{confetti, corner, podium, receipt, slider};
use crate::app::Presentation;
use crate::editor::Placeable;
use crate::math::{Pose, Rect, Vec2, sides, vec2};
use crate::scene::{Scene, cart_colour};
use crate::screens::{Page, Picture, Shape};
use crate::sim::Tuning;
use crate::track::moving::MoverKind;
use crate::track::{Floor, IslandKind, PropKind, Track};
use crate::ui::palette::{CREAM, INK, METALS, SLATE, TEAL, VIOLET, WHITE, YELLOW};
use crate::ui::{Content, Display};
use crate::view::art::{Pattern, Sprite, sprites::*};
use crate::view::camera::Shot;
use crate::view::goods::good_sprite;
use crate::view::livery::{face, flag, portrait};
use crate::view::paint::Paint;
use crate::view::themes::Place;
use crate::view::world::districts::place_at_start;
use crate::view::world::{decor, parked_cart};

/// The most layout units to the metre at which a page shows the world's art.
pub const CART_SCALE: f32 = 52.0;
/// The hub of the wheel that stands for the O, in the logo's units.
const WHEEL: Vec2 = vec2(-56.0, -46.0);

/// In the order of the cups.
const DISTRICTS: [Sprite; 6] =
    [TOWN_GROCERY, TOWN_PARKING, TOWN_FREIGHT, TOWN_MALL, TOWN_HOLIDAY, TOWN_LANTERN];

/// Whether a page shows the world's art larger than the scene does.
pub fn shows_close_ups(page: &Page) -> bool {
    let mut contents = page.items.iter().map(|item| &item.content);
    contents.any(|content| {
        matches!(
            content,
            Content::Picture(Picture::Cart(..) | Picture::Flag(_) | Picture::Placeable(_))
        )
    })
}

pub fn draw(
    paint: &mut Paint,
    picture: &Picture,
    area: Rect,
    shown: &Presentation,
    shots: &[Shot],
) {
    let (scene, style) = (&shown.scene, shown.settings.controls.slider);
    match *picture {
        Picture::Shade(darkness) => shade(paint, shown.display, darkness),
        Picture::Confetti { age } => confetti::draw(paint, age, shown.display.bleed()),
        Picture::Shapes(ref shapes) => shapes.iter().for_each(|one| shape(paint, one)),
        Picture::Corner { corner, colour, pressed } => {
            corner::draw(paint, corner, colour, pressed, area)
        }
        Picture::HeldSlider { .. } if scene.is_unseen => {
            slider::held_among_friends(paint, shown.slider, WHITE)
        }
        Picture::HeldSlider { cart } if !scene.controllers.is_empty() => {
            slider::held_among_friends(paint, shown.slider, cart_colour(cart, scene.roster))
        }
        Picture::HeldSlider { cart } => {
            for (pane, shot) in shown.panes.iter().zip(shots).filter(|(pane, _)| pane.cart == cart)
            {
                let share = shot.share(scene.pose(cart).position);
                let reach = 1.2 * pane.area.size().x / shot.size.x;
                let cart_area =
                    Rect::centred(pane.area.at(share.x, share.y), Vec2::splat(2.0 * reach));
                slider::held(paint, scene, cart, shown.slider, style, cart_area);
            }
        }
        Picture::Slider { cart } => slider::resting(paint, scene, cart, style, area),
        Picture::QrCode(ref code) => qr_code(paint, code, area),
        Picture::TextField(_) => {}
        Picture::Logo => {
            logo(paint, area, if shown.settings.reduced_motion { 0.0 } else { scene.time() })
        }
        Picture::Track(ref track) => preview(paint, track, area),
        Picture::Minimap { cart } => {
            let map = Minimap::draw(paint, scene.track, area, CREAM, None);
            map.features(paint, scene.track, Some(scene));
            scene.ghost_pose().inspect(|ghost| map.ghost(paint, ghost.position));
            map.carts(paint, &Scene { followed: cart.unwrap_or(scene.followed), ..*scene }, cart);
        }
        Picture::Cart(model, colour) => {
            let length = 2.0 * model.fit(&Tuning::STANDARD).body.half_length - 0.1;
            let scale = (area.size() / vec2(0.95, length)).min_element().min(CART_SCALE);
            parked_cart(paint, model, Pose::new(area.centre(), -FRAC_PI_2), scale, colour)
        }
        Picture::Portrait(character) => fitted(paint, portrait(character), area, WHITE),
        Picture::Face { character, is_glad } => centred(paint, face(character, is_glad).0, area),
        Picture::Flag(which) => centred(paint, flag(which), area),
        Picture::Star { is_won: true } => fitted(paint, RATING_STAR, area, YELLOW),
        Picture::Star { is_won: false } => fitted(paint, ICON_STAR, area, INK.with_alpha(0.22)),
        // The districts overlap by a hair, so that no seam shows between them.
        Picture::District(cup) => fitted(paint, DISTRICTS[cup as usize], area.grown(0.7), WHITE),
        Picture::Good { good, is_ticked: false } => fitted(paint, good_sprite(good), area, WHITE),
        Picture::Good { good, is_ticked: true } => {
            fitted(paint, good_sprite(good), area, WHITE.with_alpha(0.35));
            fitted(paint, ICON_TICK, Rect { min: area.at(0.2, 0.2), ..area }, TEAL);
        }
        Picture::Print(print) => receipt::draw(paint, print, area),
        Picture::Medal(medal) => {
            fitted(paint, MEDAL, area, [METALS[2], METALS[1], METALS[0], VIOLET][medal as usize])
        }
        Picture::Trophy(colour) => fitted(paint, TROPHY, area, colour),
        Picture::Podium { ref drivers, age } => {
            podium::draw(paint, drivers, Some(age).filter(|_| !shown.settings.reduced_motion), area)
        }
        Picture::Hand { offset, lift } => {
            let home = area.at(0.45, 0.38);
            let tip = home + offset * area.size() * vec2(0.26, 0.24);
            paint.line(&[home, tip], 3.0, WHITE.with_alpha(0.4));
            paint.disc(tip, 6.5 * (1.0 - lift) + 0.1, YELLOW);
            paint.icon(POINTING_HAND, tip + vec2(2.0, 4.0) * lift, 0.34 + 0.08 * lift, WHITE);
        }
        Picture::Placeable(placeable) => likeness(paint, placeable, scene.track, area),
    }
}

pub fn shade(paint: &mut Paint, display: Display, darkness: f32) {
    paint.polygon(&display.bleed().grown(2.0).corners(), INK.with_alpha(darkness));
}

fn fitted(paint: &mut Paint, sprite: Sprite, area: Rect, tint: Color) {
    paint.icon(sprite, area.centre(), (area.size() / sprite.extent.size()).min_element(), tint);
}

/// As [`fitted`], for a drawing whose pivot is not its middle, such as a flag's pole or a neck.
fn centred(paint: &mut Paint, sprite: Sprite, area: Rect) {
    let scale = (area.size() / sprite.extent.size()).min_element();
    paint.icon(sprite, area.centre() - sprite.extent.centre() * scale, scale, WHITE);
}

/// A landmark's tiers, from straight above.
fn stacked(paint: &mut Paint, tiers: &[Sprite], area: Rect) {
    let extent = Rect::around(tiers.iter().flat_map(|tier| tier.extent.corners()));
    let scale = (area.size() / extent.size()).min_element();
    // Paint for the floor is white, and needs a floor to show on.
    if tiers.iter().all(|tier| tier.solid.height == 0.0) {
        paint.rounded(area, 4.0, SLATE);
    }
    let pivot = area.centre() - extent.centre() * scale;
    tiers.iter().for_each(|&tier| paint.icon(tier, pivot, scale, WHITE));
}

fn shape(paint: &mut Paint, shape: &Shape) {
    match *shape {
        Shape::Line { ref points, is_closed, width, colour } => {
            paint.stroke(points, is_closed, width, paint.pixel, colour)
        }
        Shape::Disc { at, radius, colour } => paint.disc(at, radius, colour),
        Shape::Box { area, radius, colour } => paint.rounded(area, radius, colour),
        Shape::Icon { icon, at, scale, colour } => {
            paint.icon(ICONS[icon as usize], at, scale, colour)
        }
    }
}

fn logo(paint: &mut Paint, room: Rect, time: f32) {
    let scale =
        Vec2::splat((room.grown(-3.0).size() / LOGO.extent.size()).min_element().clamp(0.0, 0.8));
    let tag = Pose::new(room.centre(), 0.02 * (time * 1.7).sin());
    let shadow = Pose { position: tag.position + vec2(8.0, 12.0) * scale, ..tag };
    paint.sprite(LOGO, shadow, scale, INK.with_alpha(0.3));
    paint.sprite(LOGO, tag, scale, WHITE);
    let wobble = vec2((time * 9.0).cos(), (time * 9.0).sin()) * 2.0;
    paint.sprite(
        LOGO_WHEEL,
        Pose::new(tag.point((WHEEL + wobble) * scale), time * 4.0),
        scale,
        WHITE,
    );
}

/// A floor or a prop as it looks on the track, or else an icon.
fn likeness(paint: &mut Paint, placeable: Placeable, track: &Track, area: Rect) {
    let (sprite, tint) = match placeable {
        Placeable::Zone(floor) => {
            let [a, b, c, d] = area.grown(-2.0).corners();
            let metres = if floor == Floor::Boost { 11.0 } else { 16.0 };
            let tiles = Pose { position: a, forward: Vec2::X / metres };
            paint.pattern(&[a, b, c, a, c, d], Place::usual_on(track).pattern(floor), tiles, WHITE);
            return paint.outline(&[a, b, c, d], 2.0, INK);
        }
        Placeable::Prop(PropKind::Cans) => (CAN, WHITE),
        Placeable::Prop(PropKind::Box) => (BOX, WHITE),
        Placeable::Prop(PropKind::Cone) => (CONE, WHITE),
        Placeable::Prop(PropKind::Soda) => (BOTTLE, WHITE),
        Placeable::Prop(PropKind::Cart) => (ICON_CART, INK),
        Placeable::Island(IslandKind::Shelf) => (SHELF_A, WHITE),
        Placeable::Island(IslandKind::Freezer) => (FREEZER_A, WHITE),
        Placeable::Island(IslandKind::Pillar) => (PILLAR, WHITE),
        Placeable::Island(IslandKind::Till) => (TILL, WHITE),
        Placeable::Island(IslandKind::Barrier) => (ICON_BARRIER, INK),
        Placeable::Door(_) => (ICON_DOOR, INK),
        Placeable::Mover(MoverKind::Shopper) => {
            let scale = area.size().y / WALKER.extent.size().y;
            paint.icon(WALKER, area.centre(), scale, VIOLET);
            return paint.icon(HEAD_BUN, area.centre(), scale, WHITE);
        }
        Placeable::Mover(MoverKind::Polisher) => (POLISHER, WHITE),
        Placeable::Mover(MoverKind::Forklift) => (FORKLIFT, WHITE),
        Placeable::Mover(MoverKind::Car) => (CAR_A, WHITE),
        Placeable::Decor(kind) => match decor::tiers(kind).0 {
            [] => (ICON_PENCIL, INK),
            tiers => return stacked(paint, tiers, area),
        },
        Placeable::Bridge => (ICON_BRIDGE, INK),
        Placeable::Underpass => (ICON_UNDERPASS, INK),
        Placeable::Pit => (ICON_PIT, INK),
        Placeable::Region => (ICON_REGION, INK),
        Placeable::Shelf => (GOOD_WATERMELON, WHITE),
        Placeable::Till => (ICON_TILL, INK),
        Placeable::Point => (ICON_POINT, INK),
        Placeable::Route => (ICON_ROUTE, INK),
        Placeable::Area => (ICON_AREA, INK),
        Placeable::Ramp => (ICON_RAMP, INK),
        Placeable::Slope => (ICON_SLOPE, INK),
        Placeable::Magnet => (ICON_MAGNET, INK),
        Placeable::Travelator => (ICON_BELT, INK),
    };
    fitted(paint, sprite, area, tint);
}

fn preview(paint: &mut Paint, track: &Track, area: Rect) {
    let frame = paint.rounded_outline(area, 8.0);
    let fan = Vec::from_iter(sides(&frame).flat_map(|(from, to)| [area.centre(), from, to]));
    // A forward vector shorter than one stretches the pattern: here to a tile every 16 units.
    let tiles = Pose { position: area.min, forward: Vec2::X * Pattern::SIZE / 32.0 };
    let place = place_at_start(track);
    paint.pattern(&fan, place.ground(), tiles, WHITE);
    paint.outline(&frame, 2.0, INK);
    let road = paint.art.tone(place.road(track.file.base_floor()));
    Minimap::draw(paint, track, area.grown(-6.0), road, Some(place.art().trim))
        .features(paint, track, None);
}

fn qr_code(paint: &mut Paint, code: &QrCode, area: Rect) {
    // A scanner needs four blank modules all round.
    let side = area.size().min_element();
    let module = side / (code.width() + 8) as f32;
    let paper = Rect::centred(area.centre(), Vec2::splat(side));
    paint.rounded(paper, module, WHITE);
    let cells = (0..code.width().pow(2)).map(|index| (index % code.width(), index / code.width()));
    let dark = cells.filter(|&cell| code[cell] == qrcode::Color::Dark).flat_map(|(x, y)| {
        let corner = paper.min + (vec2(x as f32, y as f32) + 4.0) * module;
        let [a, b, c, d] = Rect::new(corner, Vec2::splat(module)).corners();
        [a, b, c, a, c, d]
    });
    paint.triangles(&Vec::from_iter(dark), INK);
}
