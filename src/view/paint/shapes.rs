//! Polygons, lines and shadows.
//!
//! Every shape fades out over its last pixel, which gives smooth edges without multisampling. The
//! shader does the fading, because both multisampling and thin edge triangles are slow in software
//! renderers.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::color::Color;

use super::{MAX_VERTICES, Paint};
use crate::math::{Pose, Rect, Vec2, direction, sides, vec2};
use crate::ui::palette::INK;
use crate::view::gpu::Brush;

/// A long line is drawn in pieces, each of which fits in one mesh.
const MAX_STROKE_POINTS: usize = 750;

impl Paint {
    /// Draws triangles, three points each, with hard edges.
    pub fn triangles(&mut self, points: &[Vec2], colour: Color) {
        let is_opaque = colour.a * self.opacity == 1.0 && self.peephole.is_none();
        for piece in points.chunks(MAX_VERTICES) {
            piece.iter().for_each(|&point| self.plain_vertex(point, colour));
            self.mesh.indices.extend(0..piece.len() as u16);
            self.submit(if is_opaque { Brush::Flat } else { Brush::Plain }, None);
        }
    }

    /// As [`Paint::triangles`], blending between a colour at each corner.
    pub fn shaded(&mut self, corners: &[(Vec2, Color)]) {
        self.blended(corners, Brush::Plain);
    }

    /// As [`Paint::shaded`], but the colours multiply what is under them.
    pub fn light(&mut self, corners: &[(Vec2, Color)]) {
        self.blended(corners, Brush::Light);
    }

    fn blended(&mut self, corners: &[(Vec2, Color)], brush: Brush) {
        for piece in corners.chunks(MAX_VERTICES) {
            piece.iter().for_each(|&(point, colour)| self.plain_vertex(point, colour));
            self.mesh.indices.extend(0..piece.len() as u16);
            self.submit(brush, None);
        }
    }

    /// The soft shadow of a box of `size`, with corners of `radius`.
    pub fn shadow(&mut self, pose: Pose, size: Vec2, radius: f32, darkness: f32) {
        let (blur, radius) =
            (size.min_element().min(0.7) * 0.45, radius.min(size.min_element() * 0.36) * 0.7);
        let outline =
            arcs(Rect::centred(Vec2::ZERO, size), radius, 1).map(|point| pose.point(point));
        self.soft_polygon(&Vec::from_iter(outline), blur, INK.with_alpha(darkness));
    }

    /// Four corners in turn, whose colour blends from the first two to the last two.
    pub fn ramp(&mut self, [a, b, c, d]: [Vec2; 4], near: Color, far: Color) {
        for (corner, colour) in [(a, near), (b, near), (c, far), (d, far)] {
            self.plain_vertex(corner, colour);
        }
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.submit(Brush::Plain, None);
    }

    /// The shadow that an edge casts as far as `throw`, with a soft end.
    pub fn cast_shadow(&mut self, [from, to]: [Vec2; 2], throw: Vec2, darkness: f32) {
        for (corner, depth) in [(from, 4.0), (to, 4.0), (to + throw, 0.0), (from + throw, 0.0)] {
            self.vertex(corner, vec2(0.0, depth), INK.with_alpha(darkness));
        }
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.submit(Brush::Plain, None);
    }

    /// A convex polygon whose points run clockwise on screen.
    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.soft_polygon(points, self.pixel, colour);
    }

    fn soft_polygon(&mut self, points: &[Vec2], blur: f32, colour: Color) {
        let middle = points.iter().sum::<Vec2>() / points.len() as f32;
        let rim = Vec::from_iter(
            (0..points.len())
                .map(|index| points[index] - mitre(points, index, true) * (blur / 2.0)),
        );
        for (from, to) in sides(&rim) {
            let depth = (to - from).normalize_or_zero().perp_dot(middle - from).abs();
            for (corner, inside) in [(middle, depth / blur), (from, 0.0), (to, 0.0)] {
                self.vertex(corner, vec2(0.0, inside), colour);
            }
        }
        self.mesh.indices.extend(0..self.mesh.vertices.len() as u16);
        self.submit(Brush::Plain, None);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Color) {
        if radius < self.pixel || area.size().min_element() < 2.0 * radius + self.pixel {
            return self.polygon(&self.rounded_outline(area, radius), colour);
        }
        // Each corner is a fan of its own. One fan from the middle would be all long slivers, which
        // a software renderer is slow to fill.
        let (reach, steps) = (radius + self.pixel / 2.0, self.segments(radius) / 4);
        let inside = vec2(0.0, reach / self.pixel);
        area.grown(-radius).corners().into_iter().for_each(|hub| self.vertex(hub, inside, colour));
        arcs(area.grown(self.pixel / 2.0), reach, steps)
            .for_each(|at| self.vertex(at, Vec2::ZERO, colour));
        let (each, rim) = (steps as u16 + 1, 4 * (steps as u16 + 1));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        for point in 0..rim {
            let next = (point + 1) % rim;
            self.mesh.indices.extend([point / each, 4 + point, 4 + next]);
            if next % each == 0 {
                self.mesh.indices.extend([point / each, 4 + next, next / each]);
            }
        }
        self.submit(Brush::Plain, None);
    }

    /// As [`Paint::rounded`], with `area` given in the axes of `pose`.
    pub fn turned_rounded(&mut self, pose: Pose, area: Rect, radius: f32, colour: Color) {
        let outline = self.rounded_outline(area, radius).into_iter().map(|point| pose.point(point));
        self.polygon(&Vec::from_iter(outline), colour);
    }

    pub fn rounded_outline(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        // The radius stays a pixel short of a half circle, or points would cross when feathered.
        let side = area.size().min_element();
        let radius = radius.min((side - self.pixel).max(side / 2.0) / 2.0);
        arcs(area, radius, self.segments(radius) / 4).collect()
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.polygon(&self.circle(centre, radius), colour);
    }

    pub fn circle(&self, centre: Vec2, radius: f32) -> Vec<Vec2> {
        let count = self.segments(radius);
        (0..count)
            .map(|step| centre + direction(TAU * step as f32 / count as f32) * radius)
            .collect()
    }

    fn segments(&self, radius: f32) -> usize {
        (((radius / self.pixel).sqrt() * 5.0) as usize).clamp(8, 96)
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, false, width, self.pixel, colour);
    }

    pub fn outline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, true, width, self.pixel, colour);
    }

    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, blur: f32, colour: Color) {
        let edge = (width + blur) / 2.0;
        let fades = edge / blur.min(edge);
        let last = (points.len() + usize::from(closed)).saturating_sub(1);
        for first in (0..last).step_by(MAX_STROKE_POINTS) {
            for step in first..=last.min(first + MAX_STROKE_POINTS) {
                let index = step % points.len();
                let across = mitre(points, index, closed);
                for side in [-1.0, 1.0] {
                    self.vertex(
                        points[index] + across * side * edge,
                        vec2(side * fades, fades),
                        colour,
                    );
                }
                if step > first {
                    let row = self.mesh.vertices.len() as u16 - 4;
                    self.mesh.indices.extend([0, 1, 3, 0, 3, 2].map(|corner| row + corner));
                }
            }
            self.submit(Brush::Plain, None);
        }
    }
}

/// The outline of `area` with round corners of `steps` pieces each, clockwise.
fn arcs(area: Rect, radius: f32, steps: usize) -> impl Iterator<Item = Vec2> {
    let corners = area.grown(-radius).corners().into_iter().zip([2.0, 3.0, 0.0, 1.0]);
    corners.flat_map(move |(centre, quarter)| {
        (0..=steps).map(move |step| {
            centre + direction((quarter + step as f32 / steps as f32) * FRAC_PI_2) * radius
        })
    })
}

/// The step from a corner that keeps a parallel line one unit to the right of both its edges.
pub fn mitre(points: &[Vec2], index: usize, closed: bool) -> Vec2 {
    let last = points.len() - 1;
    let before = if index > 0 { index - 1 } else { usize::from(closed) * last };
    let after = if index < last { index + 1 } else { usize::from(!closed) * last };
    let arriving = (points[index] - points[before]).normalize_or_zero();
    let leaving = (points[after] - points[index]).normalize_or(arriving);
    let bisector = (arriving + leaving).normalize_or(vec2(1.0, 0.0));
    bisector.perp() / bisector.dot(leaving).max(0.5)
}
