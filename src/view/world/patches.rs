//! Zones, ramps, slopes, magnets and travelators.

use macroquad::color::Color;

use super::SHADOW;
use super::floor::triangulate;
use crate::math::{Pose, Rect, Vec2, direction, spots_along};
use crate::track::{Effect, Floor, Patch, Shape, Track};
use crate::ui::palette::{GREEN, INK, ORANGE, RED, WHITE, YELLOW};
use crate::view::art::{Pattern, patterns, sprites};
use crate::view::paint::Paint;
use crate::view::theme_art::{liquid, pattern};

/// How fast a boost strip's arrows stream, in m/s.
const BOOST_FLOW: f32 = 4.0;

pub struct PatchView {
    drawn: Vec<Drawn>,
}

struct Drawn {
    patch: Patch,
    bounds: Rect,
    edge: Vec<Vec2>,
    triangles: Vec<Vec2>,
    /// Whether it is a strip that pulls across or against the race.
    opposes: bool,
}

impl PatchView {
    pub fn new(track: &Track) -> PatchView {
        let prepare = |patch: &Patch| {
            let edge = patch.shape.edge();
            let triangles = triangulate(std::slice::from_ref(&edge));
            let opposes = track.road().is_some()
                && matches!((&patch.shape, patch.effect), (Shape::Strip(strip), Effect::Travelator { .. } | Effect::Slope { .. }) if {
                    let middle = strip.start.point(Vec2::X * strip.length / 2.0);
                    track.course.at(track.course.nearest(middle)).forward.dot(strip.start.forward) < 0.3
                });
            Drawn {
                patch: patch.clone(),
                bounds: patch.shape.bounds().grown(1.5),
                edge,
                triangles,
                opposes,
            }
        };
        PatchView { drawn: track.ground().terrain.patches.iter().map(prepare).collect() }
    }

    pub fn draw(&self, paint: &mut Paint, track: &Track, view: Rect, time: f32) {
        for drawn in self.drawn.iter().filter(|drawn| drawn.bounds.overlaps(view)) {
            match drawn.patch.effect {
                Effect::Pit => drawn.cover(paint, patterns::ASPHALT, 0.0, 1.0),
                Effect::Floor(Floor::Boost) => {
                    drawn.cover(paint, patterns::BOOST, time * BOOST_FLOW, 0.8)
                }
                Effect::Floor(floor) => {
                    liquid(floor, track).inspect(|&colour| drawn.splashed_edge(paint, colour));
                    drawn.cover(
                        paint,
                        pattern(floor, track),
                        0.0,
                        if liquid(floor, track).is_some() { 0.0 } else { 0.3 },
                    )
                }
                Effect::Slope { .. } => {
                    // The floor shows through, warm going up and cool going down.
                    paint.opacity = 0.45;
                    drawn.tinted(
                        paint,
                        patterns::SLOPE,
                        time * 0.6,
                        0.6,
                        if drawn.opposes { ORANGE } else { GREEN },
                    );
                    paint.opacity = 1.0;
                }
                Effect::Travelator { speed } => drawn.cover(
                    paint,
                    if drawn.opposes { patterns::BELT_AGAINST } else { patterns::BELT },
                    time * speed,
                    1.0,
                ),
                Effect::Ramp { rise } => drawn.ramp(paint, rise),
                Effect::Magnet { pull } => drawn.magnet(paint, time * pull.signum()),
            }
        }
    }
}

impl Drawn {
    /// `flow` slides the pattern along a strip, in metres; `rim` is how dark its edge is.
    fn cover(&self, paint: &mut Paint, pattern: Pattern, flow: f32, rim: f32) {
        self.tinted(paint, pattern, flow, rim, WHITE);
    }

    fn tinted(&self, paint: &mut Paint, pattern: Pattern, flow: f32, rim: f32, tint: Color) {
        let anchor = match self.patch.shape {
            Shape::Strip(strip) => {
                // Whole lanes of the pattern, centred across the strip.
                let along = Vec2::new(flow % Pattern::SIZE, -strip.width.round() / 2.0);
                Pose { position: strip.start.point(along), ..strip.start }
            }
            _ => Pose::ORIGIN,
        };
        paint.pattern(&self.triangles, pattern, anchor, tint);
        paint.outline(&self.edge, 0.09, INK.with_alpha(rim));
    }

    /// Blobs and drops along the edge, so that a puddle is not a perfect shape.
    fn splashed_edge(&self, paint: &mut Paint, colour: Color) {
        let mut random = fastrand::Rng::with_seed(self.edge.len() as u64);
        // The gap grows with the puddle, so that a huge one has no more blobs than a large one.
        let gap = (self.bounds.size().element_sum() / 60.0).max(0.55);
        for spot in spots_along(&self.edge, gap) {
            let stray = direction(random.f32() * 6.3) * 0.45;
            paint.disc(spot, 0.12 + 0.22 * random.f32(), colour);
            paint.disc(spot + stray, 0.03 + 0.08 * random.f32(), colour);
        }
    }

    fn ramp(&self, paint: &mut Paint, rise: f32) {
        let (Shape::Strip(strip), &[foot_left, lip_left, lip_right, foot_right]) =
            (&self.patch.shape, &self.edge[..])
        else {
            return;
        };
        // The shadow is the ramp's only sign of height, so some always falls past the lip.
        let cast = (SHADOW * 2.0 + strip.start.forward) * (rise * strip.length);
        paint.polygon(
            &[foot_left, lip_left + cast, lip_right + cast, foot_right],
            INK.with_alpha(0.3),
        );
        self.cover(paint, patterns::RAMP, 0.0, 1.0);
        paint.line(&[lip_left, lip_right], 0.3, INK);
        paint.line(&[lip_left, lip_right], 0.18, YELLOW);
    }

    /// Rings that close in on the magnet, or spread from one that repels.
    fn magnet(&self, paint: &mut Paint, time: f32) {
        let Shape::Disc { centre, radius } = self.patch.shape else { return };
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
