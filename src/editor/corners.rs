//! Adding and removing the points of a road, a polygon or a mover's path.

use super::geometry::rounded_point;
use super::{Item, Part};
use crate::math::{Vec2, distance_to_segment, share_along};
use crate::track::file::PathPoint;
use crate::track::limits::{MOVER_POINTS, POLYGON_CORNERS};
use crate::track::moving::Waypoint;
use crate::track::{Geometry, List, TrackFile};

/// Adds a corner halfway between corner `after` and the next, and returns its index. At the end of
/// a line that does not close, it goes before the last point.
pub fn split(file: &mut TrackFile, item: Item, after: usize, per_metre: f32) -> usize {
    let legs = item.geometry(file).map(|geometry| geometry.legs()).unwrap_or_default();
    let after = after.min(legs.len().saturating_sub(1));
    let middle = legs.get(after).map(|&(from, to)| rounded_point(from.midpoint(to), per_metre));
    after + usize::from(middle.is_some_and(|middle| insert(file, item, after + 1, middle)))
}

/// Returns whether there was room for another corner.
pub fn insert(file: &mut TrackFile, item: Item, index: usize, at: Vec2) -> bool {
    if let Some(points) = item.road_mut(file) {
        // It takes whatever its two neighbours agree on.
        let [from, to] = [index + points.len() - 1, index].map(|near| points[near % points.len()]);
        let width = from.width.filter(|_| from.width == to.width);
        let level = from.level.filter(|_| from.level == to.level);
        points.insert(index, PathPoint { width, level, ..PathPoint::at(at) });
    } else if let Item::Feature(List::Movers, mover) = item
        && file.movers[mover].path.len() < *MOVER_POINTS.end()
    {
        file.movers[mover].path.insert(index, Waypoint { x: at.x, y: at.y, wait: None });
    } else if let Some(Geometry::Polygon(mut corners)) = item.geometry(file)
        && corners.len() < *POLYGON_CORNERS.end()
    {
        corners.insert(index, at);
        item.set_geometry(file, &Geometry::Polygon(corners));
    } else {
        return false;
    }
    true
}

/// Inserts a point into whichever leg of the path is nearest. Past an end, it lengthens the path.
pub fn add_to_path(file: &mut TrackFile, at: Vec2) -> Option<Part> {
    let legs = Item::Path.geometry(file)?.legs();
    let gap = |&(from, to): &(Vec2, Vec2)| distance_to_segment(at, from, to);
    let (leg, _) = legs.iter().map(gap).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let corner = match share_along(at, legs[leg].0, legs[leg].1) {
        0.0 if !file.is_loop() && leg == 0 => 0,
        1.0 if !file.is_loop() && leg == legs.len() - 1 => leg + 2,
        _ => leg + 1,
    };
    insert(file, Item::Path, corner, at).then_some(Item::Path.corner(corner))
}

/// Returns false, and removes nothing, if too few corners would be left.
pub fn remove(file: &mut TrackFile, item: Item, corner: usize) -> bool {
    let Some(geometry) = item.geometry(file) else { return false };
    let mut corners = geometry.corners();
    if corners.len() <= 2 + usize::from(geometry.is_closed()) {
        return false;
    }
    if let Some(points) = item.road_mut(file) {
        points.remove(corner);
    } else if let Item::Feature(List::Movers, mover) = item {
        file.movers[mover].path.remove(corner);
    } else {
        corners.remove(corner);
        item.set_geometry(file, &Geometry::Polygon(corners));
    }
    true
}
