//! The handles on each form of geometry, and what dragging them does.

use super::geometry::{patch_size, rounded, rounded_point};
use super::{Item, Part};
use crate::math::{Rect, Vec2, direction, heading_of};
use crate::track::limits::WIDTH_M;
use crate::track::{Geometry, TrackFile};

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

impl Grip {
    /// What taking hold of `item` here selects.
    pub fn selects(self, item: Item, file: &TrackFile) -> Part {
        let Some(mut geometry) = item.geometry(file) else { return item.whole() };
        match self {
            Grip::Corner(corner) if geometry.points_mut().is_some() => item.corner(corner),
            Grip::Edge(corner) if matches!(geometry, Geometry::Road { .. }) => item.corner(corner),
            Grip::Body | Grip::Corner(_) | Grip::Gap(_) | Grip::Edge(_) | Grip::Lever => {
                item.whole()
            }
        }
    }
}

impl Geometry {
    /// Each handle and its position. `reach` is the spacing, in metres, that keeps two handles
    /// apart on the screen. A road has an edge handle only at its `chosen` corner.
    pub fn grips(&self, chosen: Option<usize>, reach: f32) -> Vec<(Grip, Vec2)> {
        let corners = self.corners();
        let mut grips = Vec::from_iter(
            corners.iter().enumerate().map(|(index, &at)| (Grip::Corner(index), at)),
        );
        let legs = self.legs().into_iter().enumerate();
        let roomy = legs.filter(|(_, (from, to))| from.distance(*to) > 2.5 * reach);
        let gaps = roomy.map(|(leg, (from, to))| (Grip::Gap(leg), from.midpoint(to)));
        match *self {
            Geometry::Pin(_) => return Vec::new(),
            Geometry::Line { .. } => {}
            Geometry::Trip { .. } => grips.extend(gaps),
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
                grips.extend(gaps);
                grips.push((
                    Grip::Lever,
                    Rect::around(corners.iter().copied()).at(0.5, 0.0) - Vec2::Y * 2.0 * reach,
                ));
            }
            Geometry::Road { ref widths, .. } => {
                grips.extend(gaps);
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

    /// Pulls `grip` from one place to another. What moves lands on multiples of `1 / per_metre`.
    pub fn drag(&mut self, grip: Grip, start: Vec2, end: Vec2, per_metre: f32) {
        let (pull, centre) = (end - start, self.centre());
        let follow = |point: Vec2| rounded_point(point + pull, per_metre);
        let across = if let Grip::Edge(corner) = grip { self.across(corner) } else { Vec2::ZERO };
        match (grip, &mut *self) {
            (
                Grip::Corner(index),
                Geometry::Polygon(points)
                | Geometry::Road { points, .. }
                | Geometry::Trip { points, .. },
            ) => points[index] = follow(points[index]),
            (
                Grip::Corner(index),
                Geometry::Strip { from, to, .. } | Geometry::Line { from, to },
            ) => {
                let (moved, other) = if index == 0 { (from, *to) } else { (to, *from) };
                *moved = Some(follow(*moved))
                    .filter(|end| end.distance(other) >= SHORTEST_STRIP)
                    .unwrap_or(*moved);
            }
            (Grip::Edge(_), Geometry::Strip { from, to, width }) => {
                *width = patch_size(rounded(
                    *width + 2.0 * (*to - *from).normalize_or_zero().perp_dot(pull),
                    per_metre,
                ));
            }
            (Grip::Edge(_), Geometry::Disc { at, radius }) => {
                *radius = patch_size(rounded(
                    *radius + at.distance(end) - at.distance(start),
                    2.0 * per_metre.min(5.0),
                ));
            }
            (Grip::Edge(corner), Geometry::Road { widths, .. }) => {
                widths[corner] = rounded(widths[corner] + 2.0 * pull.dot(across), per_metre)
                    .clamp(*WIDTH_M.start(), *WIDTH_M.end());
            }
            (Grip::Lever, geometry) => {
                let (before, after) = (start - centre, end - centre);
                let scale = (after.length() / before.length().max(0.01)).max(0.05);
                let turn = heading_of(after) - heading_of(before);
                geometry.move_corners(|corner| {
                    centre + direction(turn).rotate(corner - centre) * scale
                });
                geometry.turn_and_swell(turn, scale);
            }
            (Grip::Body | Grip::Corner(_) | Grip::Gap(_) | Grip::Edge(_), geometry) => {
                let anchor = geometry.corners().first().copied().unwrap_or_default();
                geometry.move_corners(|corner| corner + follow(anchor) - anchor);
            }
        }
    }
}
