//! The landmarks, furniture and words that an author has placed.

use std::f32::consts::PI;

use super::scenery::{Plot, hanging_sign};
use super::{Frame, SHADOW, markings};
use crate::math::{Pose, Rect, Vec2, direction, lerp, ramp, vec2};
use crate::track::looks::{Decor, DecorKind};
use crate::track::{Index, Level, Track, printable};
use crate::ui::font;
use crate::ui::palette::{TEAL, WHITE};
use crate::view::art::{Sprite, sprites};
use crate::view::paint::Paint;
use crate::view::text::label;

/// The size of the letters on a sign, on the floor, and under anything else, in metres.
const SIGN: f32 = 0.56;
const LETTERING: f32 = 1.3;
const CAPTION: f32 = 0.42;
/// What hangs over a cart fades to this.
const FADED: f32 = 0.22;

pub struct DecorView {
    items: Vec<Item>,
    index: Index,
}

pub struct Item {
    pub kind: DecorKind,
    pub plot: Plot,
    level: Level,
    scale: f32,
    words: String,
    /// A sign that was given no heading stays upright on the screen.
    has_heading: bool,
}

/// Where in the picture something is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Tier {
    Painted,
    /// Under the carts.
    Standing,
    /// Over the carts, and faint near one.
    Overhead,
}

/// A kind's drawing and its usual scale; `None` for those that are only words.
pub fn sprite(kind: DecorKind) -> Option<(Sprite, f32)> {
    Some(match kind {
        DecorKind::Sign | DecorKind::Lettering => return None,
        DecorKind::Fountain => (sprites::FOUNTAIN, 1.0),
        DecorKind::Carousel => (sprites::CAROUSEL, 1.0),
        DecorKind::GiantDoughnut => (sprites::GIANT_DOUGHNUT, 1.0),
        DecorKind::TinTower => (sprites::TIN_TOWER, 1.4),
        DecorKind::Balloons => (sprites::BALLOONS, 1.4),
        DecorKind::FlowerStand => (sprites::FLOWER_STAND, 1.3),
        DecorKind::MelonBin => (sprites::MELON_BIN, 1.3),
        DecorKind::Tree => (sprites::TREE, 1.6),
        DecorKind::Parasol => (sprites::PARASOL, 1.6),
        DecorKind::LampPost => (sprites::LAMP_POST, 1.2),
        DecorKind::IceCreamVan => (sprites::ICE_CREAM_VAN, 1.0),
        DecorKind::Container => (sprites::CONTAINER, 1.2),
        DecorKind::Pallets => (sprites::PALLETS, 1.0),
        DecorKind::Drums => (sprites::DRUM_GROUP, 1.3),
    })
}

fn tier(kind: DecorKind) -> Tier {
    use DecorKind::*;
    match kind {
        Lettering => Tier::Painted,
        Sign | Balloons | Tree | Parasol | LampPost => Tier::Overhead,
        Fountain | Carousel | GiantDoughnut | TinTower | FlowerStand | MelonBin | IceCreamVan
        | Container | Pallets | Drums => Tier::Standing,
    }
}

impl DecorView {
    pub fn new(track: &Track) -> DecorView {
        let items = Vec::from_iter(track.file.decor.iter().map(|decor| Item::of(decor, track)));
        DecorView { index: Index::of(items.iter().map(Item::bounds)), items }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn within(&self, view: Rect) -> impl Iterator<Item = &Item> {
        self.index.within(view).into_iter().map(|index| &self.items[index])
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame, wanted: Tier) {
        for item in self.within(frame.view) {
            if tier(item.kind) == wanted && frame.shows(item.level, item.plot.pose.position) {
                let carts = (0..frame.scene.world.carts.len())
                    .filter(|_| wanted == Tier::Overhead)
                    .map(|cart| item.opacity_over(frame.scene.pose(cart).position));
                paint.opacity = carts.fold(1.0, f32::min);
                item.draw(paint, frame);
            }
        }
        paint.opacity = 1.0;
    }
}

impl Item {
    fn of(decor: &Decor, track: &Track) -> Item {
        let words = printable(decor.text.as_deref().unwrap_or_default().trim());
        let size = match sprite(decor.kind) {
            Some((sprite, usual)) => sprite.extent.size() * usual,
            None if decor.kind == DecorKind::Sign => vec2(font::width(&words) + 1.7, 2.2) * SIGN,
            None => vec2(font::width(&words), 1.0) * LETTERING,
        };
        let scale = decor.scale.unwrap_or(1.0);
        let pose = Pose::new(decor.at.into(), decor.heading.unwrap_or(0.0));
        Item {
            kind: decor.kind,
            plot: Plot { pose, size: size * scale },
            level: track.level_of(decor),
            has_heading: decor.heading.is_some(),
            scale,
            words,
        }
    }

    /// Everything that it draws, whichever way the camera is turned.
    fn bounds(&self) -> Rect {
        let caption = font::width(&self.words) * CAPTION / 2.0;
        Rect::around([self.plot.pose.position]).grown(self.plot.size.length() / 2.0 + caption + 2.0)
    }

    /// How solid it is drawn when it hangs over the road with a cart at `cart`.
    pub fn opacity_over(&self, cart: Vec2) -> f32 {
        let gap = cart.distance(self.plot.pose.position) - self.plot.size.max_element() / 2.0;
        lerp(FADED, 1.0, ramp(gap, 0.3, 1.8))
    }

    fn draw(&self, paint: &mut Paint, frame: &Frame) {
        let Plot { pose, size } = self.plot;
        match sprite(self.kind) {
            Some((sprite, usual)) => self.draw_sprite(paint, frame, sprite, usual),
            None if self.kind == DecorKind::Sign => {
                let is_upside_down = pose.forward.dot(direction(frame.shot.turn)) < -0.2;
                let turn = match self.has_heading {
                    true => pose.heading() + PI * f32::from(is_upside_down),
                    false => frame.shot.turn,
                };
                let pose = Pose::new(pose.position, turn);
                hanging_sign(paint, &self.words, pose, SIGN * self.scale, TEAL);
            }
            None => {
                let colour = markings::quiet_paint(frame.scene.track);
                label(&self.words, size.y, colour.with_alpha(0.75))
                    .centred()
                    .turned(pose.heading())
                    .draw(paint, pose.position);
            }
        }
    }

    fn draw_sprite(&self, paint: &mut Paint, frame: &Frame, sprite: Sprite, usual: f32) {
        let (Plot { mut pose, size }, time) = (self.plot, frame.ambient_time);
        let throw = if tier(self.kind) == Tier::Overhead { 3.0 } else { 1.8 };
        let fallen = Pose { position: pose.position + SHADOW * throw * self.scale, ..pose };
        if size.x == size.y {
            paint.round_shadow(fallen.position, 0.46 * size.x, 0.3);
        } else {
            paint.shadow(fallen, size * 0.95, 0.3, 0.3);
        }
        if self.kind == DecorKind::Carousel {
            pose.forward = pose.forward.rotate(direction(0.5 * time));
        }
        paint.sprite(sprite, pose, Vec2::splat(usual * self.scale), WHITE);
        for ripple in (0..3_u8).filter(|_| self.kind == DecorKind::Fountain) {
            let spread = (f32::from(ripple) / 3.0 + 0.3 * time).fract();
            let ring = paint.circle(pose.position, size.x * lerp(0.18, 0.39, spread));
            paint.outline(&ring, 0.08 * self.scale, WHITE.with_alpha(0.8 * (1.0 - spread)));
        }
        if !self.words.is_empty() {
            let down = direction(frame.shot.turn).perp();
            let reach = (vec2(pose.forward.dot(down), pose.right().dot(down)) * size).length();
            let under = frame.shot.upright(pose.position + down * (reach / 2.0 + 0.4));
            hanging_sign(paint, &self.words, under, CAPTION, TEAL);
        }
    }
}
