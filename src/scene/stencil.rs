//! Flat regions that can be cut out of each other, for drawing only.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::Overlay;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::simplify::Simplify;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::i_shape::int::shape::IntShapes;

use crate::math::{Vec2, vec2};
use crate::track::Shape;

const UNITS_PER_METRE: f32 = 1000.0;

#[derive(Clone, Default)]
pub struct Stencil(IntShapes<i32>);

impl Stencil {
    /// What lies inside an odd number of `loops`.
    pub fn of(loops: &[Vec<Vec2>]) -> Stencil {
        let point = |point: &Vec2| {
            let units = (*point * UNITS_PER_METRE).round();
            IntPoint::new(units.x as i32, units.y as i32)
        };
        let contours = Vec::from_iter(loops.iter().map(|it| Vec::from_iter(it.iter().map(point))));
        Stencil(contours.simplify(FillRule::EvenOdd, Default::default()))
    }

    pub fn of_shape(shape: &Shape) -> Stencil {
        Stencil::of(&[shape.edge()])
    }

    pub fn union(parts: impl Iterator<Item = Stencil>) -> Stencil {
        let shapes: IntShapes<i32> = parts.flat_map(|part| part.0).collect();
        Stencil(shapes.simplify(FillRule::NonZero, Default::default()))
    }

    pub fn within(&self, other: &Stencil) -> Stencil {
        self.combine(OverlayRule::Intersect, other)
    }

    pub fn without(&self, other: &Stencil) -> Stencil {
        self.combine(OverlayRule::Difference, other)
    }

    /// Its edges, which run the same way round as a track's outline does.
    pub fn loops(&self) -> Vec<Vec<Vec2>> {
        self.pieces().flatten().collect()
    }

    /// The loops of each separate piece, the outer one first.
    pub fn pieces(&self) -> impl Iterator<Item = Vec<Vec<Vec2>>> {
        let metres = |point: &IntPoint| vec2(point.x as f32, point.y as f32) / UNITS_PER_METRE;
        let points = move |contour: &Vec<IntPoint>| contour.iter().rev().map(metres).collect();
        self.0.iter().map(move |shape| shape.iter().map(points).collect())
    }

    fn combine(&self, rule: OverlayRule, other: &Stencil) -> Stencil {
        Stencil(Overlay::from_subj_and_clip(&self.0, &other.0).overlay(rule, FillRule::NonZero))
    }
}
