//! Zones, pits, ramps, slopes, magnets and travelators.

use std::cell::OnceCell;

use macroquad::color::Color;

use super::floor::triangulate;
use super::pits::Pit;
use super::{Frame, slopes};
use crate::context::Quality;
use crate::math::{Pose, Rect, Vec2, direction, spots_along};
use crate::scene::{Deck, Stencil};
use crate::track::{Effect, Floor, Patch, Shape, Track};
use crate::ui::palette::{INK, RED, WHITE, YELLOW};
use crate::view::art::{Pattern, patterns, sprites};
use crate::view::paint::Paint;

/// How fast a boost strip's arrows stream, in m/s.
const BOOST_FLOW: f32 = 4.0;
/// The gleams on a wet floor repeat every this many metres.
const SHINE_SIZE: f32 = 7.0;

pub struct PatchView {
    /// The floor that patches are cut to, on a storey where the surround cannot trim them.
    floor: Option<Stencil>,
    /// Each patch with its bounds. It is prepared when it first comes into view.
    patches: Vec<(Rect, Patch, OnceCell<Drawn>)>,
}

struct Drawn {
    shape: Shape,
    edges: Vec<Vec<Vec2>>,
    triangles: Vec<Vec2>,
    /// How far a strip pulls with the race, from 1, through 0 for across it, to -1.
    way: f32,
    pit: OnceCell<Pit>,
}

impl PatchView {
    pub fn new(track: &Track, deck: &Deck, is_cut: bool) -> PatchView {
        let patches = track.on(deck.level).terrain.patches.iter();
        PatchView {
            floor: is_cut.then(|| Stencil::of(&deck.floor)),
            patches: patches
                .map(|it| (it.shape.bounds().grown(1.5), it.clone(), OnceCell::new()))
                .collect(),
        }
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame) {
        let (scene, time) = (frame.scene, frame.scene.time());
        for (bounds, patch, drawn) in self.patches.iter().filter(|it| it.0.overlaps(frame.view)) {
            let presence = scene.presence(&patch.laps);
            if presence == 0.0 {
                continue;
            }
            let drawn = drawn.get_or_init(|| self.prepare(patch, frame));
            paint.opacity = presence;
            match patch.effect {
                Effect::Pit => {
                    let place = frame.districts.at(bounds.centre());
                    let pit = || Pit::new(&drawn.edges, place.is_water());
                    drawn.pit.get_or_init(pit).draw(paint, &drawn.edges, frame.view)
                }
                Effect::Floor(Floor::Boost) => {
                    drawn.cover(paint, patterns::BOOST, time * BOOST_FLOW, 0.8)
                }
                Effect::Floor(floor) => {
                    let art = frame.districts.at(bounds.centre());
                    let liquid = art.liquid(floor);
                    liquid.inspect(|&colour| drawn.splashed_edge(paint, *bounds, colour));
                    drawn.cover(paint, art.pattern(floor), 0.0, liquid.map_or(0.3, |_| 0.0));
                    if liquid.is_some() || floor == Floor::Ice {
                        drawn.shine(paint, frame);
                    }
                }
                Effect::Slope { .. } => {
                    if let Shape::Strip(strip) = drawn.shape {
                        slopes::draw_slope(paint, frame, strip, drawn.way < -0.3);
                    }
                }
                Effect::Travelator { speed } => drawn.cover(
                    paint,
                    if drawn.way < 0.3 { patterns::BELT_AGAINST } else { patterns::BELT },
                    time * speed,
                    1.0,
                ),
                Effect::Ramp { rise } => {
                    if let Shape::Strip(strip) = drawn.shape {
                        slopes::draw_kicker(paint, frame, strip, rise * strip.length);
                    }
                }
                Effect::Magnet { pull } => drawn.magnet(paint, time * pull.signum()),
            }
            paint.opacity = 1.0;
            let laps = &scene.world.fixtures.laps;
            if patch.laps.include(laps.next()) && !patch.laps.include(laps.current) {
                drawn.herald(paint, frame.blink());
            }
        }
    }

    fn prepare(&self, Patch { shape, effect, .. }: &Patch, frame: &Frame) -> Drawn {
        let edges = match &self.floor {
            Some(floor) => Stencil::of_shape(shape).within(floor).loops(),
            None => vec![shape.edge()],
        };
        let way = match (shape, frame.scene.track.road()) {
            (Shape::Strip(strip), Some(road))
                if matches!(effect, Effect::Travelator { .. } | Effect::Slope { .. }) =>
            {
                let middle = strip.start.point(Vec2::X * strip.length / 2.0);
                let station = road.at(road.nearest_on(Some(frame.level), middle));
                station.forward.dot(strip.start.forward)
            }
            _ => 1.0,
        };
        let (shape, triangles) = (shape.clone(), triangulate(&edges));
        Drawn { shape, edges, triangles, way, pit: OnceCell::new() }
    }
}

impl Drawn {
    /// `flow` slides the pattern along a strip, in metres; `rim` is how dark its edge is.
    fn cover(&self, paint: &mut Paint, pattern: Pattern, flow: f32, rim: f32) {
        let anchor = match self.shape {
            Shape::Strip(strip) => {
                // The pattern is scaled so that whole lanes of it fit across the strip.
                let lane = strip.width / (strip.width / Pattern::SIZE).round().max(1.0);
                let position = strip.start.point(Vec2::new(flow % lane, -strip.width / 2.0));
                Pose { position, forward: strip.start.forward * Pattern::SIZE / lane }
            }
            _ => Pose::ORIGIN,
        };
        paint.pattern(&self.triangles, pattern, anchor, WHITE);
        self.edges.iter().for_each(|edge| paint.outline(edge, 0.09, INK.with_alpha(rim)));
    }

    /// A flashing edge round a zone that is about to act.
    fn herald(&self, paint: &mut Paint, brightness: f32) {
        for (width, colour) in [(0.28, INK), (0.17, YELLOW)] {
            let colour = colour.with_alpha(0.4 + 0.6 * brightness);
            self.edges.iter().for_each(|edge| paint.outline(edge, width, colour));
        }
    }

    /// Blobs and drops along the edge, so that a puddle is not a perfect shape.
    fn splashed_edge(&self, paint: &mut Paint, bounds: Rect, colour: Color) {
        let mut random = fastrand::Rng::with_seed(self.edges.iter().flatten().count() as u64);
        // The gap grows with the puddle, so that a huge one has no more blobs than a large one.
        let gap = (bounds.size().element_sum() / 60.0).max(0.55);
        for spot in self.edges.iter().flat_map(|edge| spots_along(edge, gap)) {
            let stray = direction(random.f32() * 6.3) * 0.45;
            paint.disc(spot, 0.12 + 0.22 * random.f32(), colour);
            paint.disc(spot + stray, 0.03 + 0.08 * random.f32(), colour);
        }
    }

    /// The lights overhead, mirrored in the floor. They slide over it as the camera moves.
    fn shine(&self, paint: &mut Paint, frame: &Frame) {
        if frame.quality == Quality::Full {
            let position = frame.lean.raised(Vec2::ZERO, -12.0);
            let anchor = Pose { position, forward: Vec2::X * Pattern::SIZE / SHINE_SIZE };
            paint.pattern(&self.triangles, patterns::SHINE, anchor, WHITE.with_alpha(0.8));
        }
    }

    /// Rings that close in on the magnet, or spread from one that repels.
    fn magnet(&self, paint: &mut Paint, time: f32) {
        let Shape::Disc { centre, radius } = self.shape else { return };
        paint.disc(centre, radius, RED.with_alpha(0.14));
        for ring in 0..3 {
            let share = (ring as f32 / 3.0 - time * 0.4).rem_euclid(1.0);
            let circle = paint.circle(centre, radius * share.max(0.05));
            paint.outline(&circle, 0.16, RED.with_alpha(0.9 - 0.7 * share));
        }
        paint.sprite(
            sprites::MAGNET,
            Pose { position: centre, forward: Vec2::NEG_Y },
            Vec2::ONE,
            WHITE,
        );
    }
}
