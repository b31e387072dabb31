//! The geometry of anything on a track, so that moving, turning and resizing are each written once.

use std::f32::consts::{PI, TAU};

use crate::math::{Rect, Vec2, direction, heading_of, share_along, vec2};
use crate::track::limits::{PATCH_SIZE_M, WIDTH_M};
use crate::track::{Geometry, Shape, ShapeKeys};

/// The shortest that a drag makes a strip, in metres.
const SHORTEST_STRIP: f32 = 0.5;

/// A handle by which an item is dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Body,
    /// A point of a road or a polygon, or an end of a strip.
    Corner(usize),
    /// Halfway from this corner to the next, where a new one would go.
    Gap(usize),
    /// A strip's side or a disc's rim; for a road, its side at this corner.
    Edge(usize),
    /// Turns the item about its middle, and scales a polygon too.
    Lever,
}

/// Rounds to the nearest multiple of `1 / parts`, so that the number is short in the file.
pub fn rounded(value: f32, parts: f32) -> f32 {
    (value * parts).round() / parts + 0.0
}

pub fn rounded_point(point: Vec2, parts: f32) -> Vec2 {
    vec2(rounded(point.x, parts), rounded(point.y, parts))
}

impl Geometry {
    /// The shape's edge, or a road's centre line.
    pub fn outline(&self) -> Vec<Vec2> {
        self.shape().map_or_else(|| self.corners(), |shape| shape.edge())
    }

    /// The distance from `point` to the shape; zero inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        let Geometry::Road { points, widths, .. } = self else {
            return self.shape().map_or(f32::MAX, |shape| shape.distance(point));
        };
        let gaps = points.windows(2).zip(widths).map(|(leg, width)| {
            leg[0].lerp(leg[1], share_along(point, leg[0], leg[1])).distance(point) - width / 2.0
        });
        gaps.fold(f32::MAX, f32::min).max(0.0)
    }

    fn shape(&self) -> Option<Shape> {
        Some(match *self {
            Geometry::Pin(at) | Geometry::Spot { at, .. } => {
                Shape::Disc { centre: at, radius: 0.6 }
            }
            Geometry::Disc { at, radius } => Shape::Disc { centre: at, radius: patch_size(radius) },
            Geometry::Strip { from, to, width } => {
                ShapeKeys::Strip(from.into(), to.into(), width).shape()
            }
            Geometry::Polygon(ref corners) if corners.len() >= 3 => Shape::Polygon(corners.clone()),
            Geometry::Line { .. }
            | Geometry::Trip { .. }
            | Geometry::Polygon(_)
            | Geometry::Road { .. } => return None,
        })
    }

    /// Each handle and its position. `reach` is the spacing, in metres, that keeps two handles
    /// apart on the screen. A road has an edge handle only at its `chosen` corner.
    pub fn grips(&self, chosen: Option<usize>, reach: f32) -> Vec<(Grip, Vec2)> {
        let corners = self.corners();
        let mut grips = Vec::from_iter(
            corners.iter().enumerate().map(|(index, &at)| (Grip::Corner(index), at)),
        );
        let gaps = |closed: bool| {
            let legs = 0..corners.len().saturating_sub(usize::from(!closed));
            let roomy = legs.filter(|&leg| {
                corners[leg].distance(corners[(leg + 1) % corners.len()]) > 2.5 * reach
            });
            Vec::from_iter(roomy.map(|leg| {
                (Grip::Gap(leg), corners[leg].midpoint(corners[(leg + 1) % corners.len()]))
            }))
        };
        match *self {
            Geometry::Pin(_) => return Vec::new(),
            Geometry::Line { .. } => {}
            Geometry::Trip { closed, .. } => grips.extend(gaps(closed)),
            Geometry::Spot { at, heading } => {
                return vec![(Grip::Lever, at + direction(heading) * (0.6 + 1.5 * reach))];
            }
            Geometry::Disc { at, radius } => {
                return vec![(Grip::Edge(0), at + Vec2::X * radius.max(1.5 * reach))];
            }
            Geometry::Strip { from, to, width } => {
                let across = (to - from).normalize_or(Vec2::X).perp();
                grips.push((
                    Grip::Edge(0),
                    from.midpoint(to) + across * (width / 2.0).max(1.5 * reach),
                ));
            }
            Geometry::Polygon(_) => {
                grips.extend(gaps(true));
                grips.push((
                    Grip::Lever,
                    Rect::around(corners.iter().copied()).at(0.5, 0.0) - Vec2::Y * 2.0 * reach,
                ));
            }
            Geometry::Road { ref widths, closed, .. } => {
                grips.extend(gaps(closed));
                grips.extend(chosen.filter(|&corner| corner < corners.len()).map(|corner| {
                    (
                        Grip::Edge(corner),
                        corners[corner]
                            + self.across(corner) * (widths[corner] / 2.0).max(1.5 * reach),
                    )
                }));
            }
        }
        grips
    }

    /// The unit vector to the right of a road, at one of its corners.
    fn across(&self, corner: usize) -> Vec2 {
        let Geometry::Road { points, closed, .. } = self else { return Vec2::Y };
        let neighbour = |step: isize| match closed {
            true => points[(corner as isize + step).rem_euclid(points.len() as isize) as usize],
            false => points[corner.saturating_add_signed(step).min(points.len() - 1)],
        };
        let [arriving, leaving] = [points[corner] - neighbour(-1), neighbour(1) - points[corner]];
        (arriving.normalize_or_zero() + leaving.normalize_or_zero()).normalize_or(Vec2::X).perp()
    }

    /// Pulls `grip` from one place to another. What moves lands on multiples of `1 / parts`.
    pub fn drag(&mut self, grip: Grip, start: Vec2, end: Vec2, parts: f32) {
        let (pull, centre) = (end - start, self.centre());
        let follow = |point: Vec2| rounded_point(point + pull, parts);
        let across = if let Grip::Edge(corner) = grip { self.across(corner) } else { Vec2::ZERO };
        match (grip, &mut *self) {
            (Grip::Corner(index), Geometry::Polygon(points) | Geometry::Road { points, .. }) => {
                points[index] = follow(points[index])
            }
            (Grip::Corner(index), Geometry::Strip { from, to, .. }) => {
                let (moved, other) = if index == 0 { (from, *to) } else { (to, *from) };
                *moved = Some(follow(*moved))
                    .filter(|end| end.distance(other) >= SHORTEST_STRIP)
                    .unwrap_or(*moved);
            }
            (Grip::Edge(_), Geometry::Strip { from, to, width }) => {
                *width = patch_size(rounded(
                    *width + 2.0 * (*to - *from).normalize_or_zero().perp_dot(pull),
                    parts,
                ));
            }
            (Grip::Edge(_), Geometry::Disc { at, radius }) => {
                *radius = patch_size(rounded(
                    *radius + at.distance(end) - at.distance(start),
                    2.0 * parts.min(5.0),
                ));
            }
            (Grip::Edge(corner), Geometry::Road { widths, .. }) => {
                widths[corner] = rounded(widths[corner] + 2.0 * pull.dot(across), parts)
                    .clamp(*WIDTH_M.start(), *WIDTH_M.end());
            }
            (Grip::Lever, geometry) => {
                let (before, after) = (start - centre, end - centre);
                let scale = (after.length() / before.length().max(0.01)).max(0.05);
                geometry.transform(heading_of(after) - heading_of(before), scale);
            }
            (_, geometry) => {
                let anchor = geometry.corners().first().copied().unwrap_or_default();
                geometry.shift(follow(anchor) - anchor);
            }
        }
    }

    pub fn shift(&mut self, offset: Vec2) {
        self.move_corners(|corner| corner + offset);
    }

    /// Turns and scales it about its middle. A road keeps its width.
    pub fn transform(&mut self, turn: f32, scale: f32) {
        let centre = self.centre();
        self.move_corners(|corner| centre + direction(turn).rotate(corner - centre) * scale);
        match self {
            Geometry::Spot { heading, .. } => {
                *heading = rounded((*heading + turn + PI).rem_euclid(TAU) - PI, 100.0)
            }
            Geometry::Strip { width: size, .. } | Geometry::Disc { radius: size, .. } => {
                *size = patch_size(rounded(*size * scale, 100.0))
            }
            Geometry::Pin(_)
            | Geometry::Polygon(_)
            | Geometry::Line { .. }
            | Geometry::Trip { .. }
            | Geometry::Road { .. } => {}
        }
    }

    fn move_corners(&mut self, map: impl Fn(Vec2) -> Vec2) {
        self.map_corners(|corner| rounded_point(map(corner), 100.0));
    }
}

fn patch_size(size: f32) -> f32 {
    size.clamp(*PATCH_SIZE_M.start(), *PATCH_SIZE_M.end())
}
