//! The landmarks, furniture and words that an author has placed.

mod kinds;

use std::f32::consts::PI;

use super::hanging_sign::hanging_sign;
use super::light::Pool;
use super::plot::Plot;
use super::standing::{Standing, draw_shadows};
use super::{Frame, markings};
use crate::math::{Pose, Rect, Vec2, direction, lerp, ramp, vec2};
use crate::track::looks::{Decor, DecorKind};
use crate::track::{Index, Level, Track, printable};
use crate::ui::font;
use crate::ui::palette::TEAL;
use crate::view::art::Sprite;
use crate::view::paint::{Paint, Peephole};
use crate::view::text::label;
pub use kinds::tiers;

/// The size of the letters on a sign, on the floor, and under anything else, in metres.
const SIGN: f32 = 0.56;
const LETTERING: f32 = 1.3;
const CAPTION: f32 = 0.42;
/// What hangs over any cart fades to this. Over the followed one, a hole of this many metres opens too.
const FADED: f32 = 0.78;
const HOLE: f32 = 4.6;
/// The height at which a sign hangs, in metres.
const SIGN_HEIGHT: f32 = 2.6;

pub struct DecorView {
    items: Vec<Item>,
    index: Index,
}

pub struct Item {
    pub kind: DecorKind,
    pose: Pose,
    /// The ground that it covers.
    pub plot: Plot,
    level: Level,
    scale: f32,
    words: String,
    /// A sign that was given no heading stays upright on the screen.
    has_heading: bool,
    /// Whether carts drive under it. A roof that only sits on its own walls need never fade.
    spans_road: bool,
}

/// Where in the picture something is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Painted,
    /// Under the carts.
    Standing,
    /// Over the carts, and faint near one.
    Overhead,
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

    /// The largest thing that stands up, if any does.
    pub fn landmark(&self) -> Option<&Item> {
        let stands = |item: &&Item| item.parts(0.0).any(|part| part.height() > 0.5);
        let area = |item: &Item| item.plot.size.element_product();
        self.items.iter().filter(stands).max_by(|a, b| area(a).total_cmp(&area(b)))
    }

    pub fn glows(&self, frame: &Frame) -> impl Iterator<Item = Pool> {
        let items = self.within(frame.view.grown(6.0));
        let parts = items.flat_map(|item| item.parts(frame.ambient_time));
        parts.filter_map(|part| part.glow(frame.lean))
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame, layer: Layer) {
        let (scene, deck_hole) = (frame.scene, paint.peephole);
        let is_shown = |item: &&Item| frame.shows(item.level, item.pose.position);
        for item in self.within(frame.view).filter(is_shown) {
            if layer == Layer::Overhead {
                let covers = |cart: usize| item.covers(scene.pose(cart).position);
                let most = (0..scene.world.carts.len()).map(covers).fold(0.0, f32::max);
                let centre = scene.pose(scene.followed).point(Vec2::X);
                let hole =
                    Peephole { centre, radius: HOLE, strength: 0.9 * covers(scene.followed) };
                paint.opacity = lerp(1.0, FADED, most);
                paint.peephole = deck_hole.or((hole.strength > 0.0).then_some(hole));
            }
            item.draw(paint, frame, layer);
        }
        (paint.opacity, paint.peephole) = (1.0, deck_hole);
    }
}

impl Item {
    fn of(decor: &Decor, track: &Track) -> Item {
        let words = printable(decor.text.as_deref().unwrap_or_default().trim());
        let (tiers, usual) = tiers(decor.kind);
        let of_words = |size: Vec2| Rect::centred(Vec2::ZERO, size);
        let extent = match decor.kind {
            DecorKind::Sign => of_words(vec2(font::width(&words) + 1.7, 2.2) * SIGN),
            DecorKind::Lettering => of_words(vec2(font::width(&words), 1.0) * LETTERING),
            _ => Rect::around(tiers.iter().flat_map(|tier| tier.extent.corners())),
        };
        let scale = usual * decor.scale.unwrap_or(1.0);
        let pose = Pose::new(decor.at.into(), decor.heading.unwrap_or(0.0));
        let middle = Pose { position: pose.point(extent.centre() * scale), ..pose };
        let level = track.level_of(decor);
        let is_over_road = |tier: &Sprite| {
            let probes = (0..25_u8).map(|it| [it % 5, it / 5].map(|it| 0.1 + 0.2 * f32::from(it)));
            let mut probes = probes.map(|[x, y]| pose.point(tier.extent.at(x, y) * scale));
            tier.solid.is_overhead() && probes.any(|at| track.on(level).walls.clearance(at) > 0.0)
        };
        Item {
            kind: decor.kind,
            spans_road: tiers.iter().any(is_over_road),
            pose,
            plot: Plot { pose: middle, size: extent.size() * scale },
            level,
            has_heading: decor.heading.is_some(),
            scale,
            words,
        }
    }

    /// Everything that it draws, whichever way the camera is turned.
    fn bounds(&self) -> Rect {
        let caption = font::width(&self.words) * CAPTION / 2.0;
        Rect::around([self.plot.pose.position]).grown(self.plot.size.length() / 2.0 + caption + 3.0)
    }

    /// From 0 to 1, as a cart at `cart` comes under it.
    pub fn covers(&self, cart: Vec2) -> f32 {
        let outside = self.plot.pose.local(cart).abs() - self.plot.size / 2.0;
        ramp(outside.max(Vec2::ZERO).length(), 2.4, 0.6)
    }

    /// Its tiers from the bottom up, as they stand at `time`.
    fn parts(&self, time: f32) -> impl Iterator<Item = Standing> {
        let stand = move |&tier| Standing::new(tier, self.pose).scaled(self.scale).animated(time);
        tiers(self.kind).0.iter().map(stand)
    }

    fn draw(&self, paint: &mut Paint, frame: &Frame, layer: Layer) {
        let parts = Vec::from_iter(self.parts(frame.ambient_time));
        if layer == Layer::Standing {
            // A small tier's shadow would fall on the one under it, and never be seen.
            let area = |part: &Standing| part.sprite.extent.size().element_product();
            let widest = parts
                .iter()
                .filter(|it| it.height() > 0.0)
                .max_by(|a, b| area(a).total_cmp(&area(b)));
            let casts = |part: &&Standing| {
                self.spans_road || widest.is_some_and(|it| std::ptr::eq(it, *part))
            };
            draw_shadows(paint, frame, &Vec::from_iter(parts.iter().filter(casts).copied()));
        }
        // A tier is never drawn before one that is under it.
        let mut reached = Layer::Painted;
        for part in parts {
            reached = reached.max(match part.sprite.solid {
                solid if solid.is_overhead() && self.spans_road => Layer::Overhead,
                solid if solid.height > 0.0 => Layer::Standing,
                _ => Layer::Painted,
            });
            if reached == layer {
                part.draw_sides(paint, frame);
                part.draw_top(paint, frame.lean);
            }
        }
        match (self.kind, layer) {
            (DecorKind::Sign, Layer::Overhead) => self.draw_sign(paint, frame),
            (DecorKind::Lettering, Layer::Painted) => {
                let colour = markings::quiet_paint(frame, self.pose.position).with_alpha(0.55);
                let words = paint.words.sign(&self.words);
                let words = label(&words, self.plot.size.y, colour)
                    .centred()
                    .within(1.2 * self.plot.size.x);
                words.turned(self.pose.heading()).draw(paint, self.pose.position);
            }
            (DecorKind::Sign | DecorKind::Lettering, _) => {}
            (_, Layer::Standing) => self.draw_caption(paint, frame),
            _ => {}
        }
    }

    fn draw_sign(&self, paint: &mut Paint, frame: &Frame) {
        let is_upside_down = self.pose.forward.dot(direction(frame.shot.turn)) < -0.2;
        let turn = match self.has_heading {
            true => self.pose.heading() + PI * f32::from(is_upside_down),
            false => frame.shot.turn,
        };
        let pose = Pose::new(frame.lean.raised(self.pose.position, SIGN_HEIGHT), turn);
        hanging_sign(paint, &paint.words.sign(&self.words), pose, SIGN * self.scale, TEAL);
    }

    fn draw_caption(&self, paint: &mut Paint, frame: &Frame) {
        let Plot { pose, size } = self.plot;
        if !self.words.is_empty() {
            let down = direction(frame.shot.turn).perp();
            let reach = (vec2(pose.forward.dot(down), pose.right().dot(down)) * size).length();
            let under = frame.shot.upright(pose.position + down * (reach / 2.0 + 0.4));
            hanging_sign(paint, &paint.words.sign(&self.words), under, CAPTION, TEAL);
        }
    }
}
