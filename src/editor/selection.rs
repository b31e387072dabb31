//! Moving, turning and deleting a whole selection at once. Its parts are in order.

use super::geometry::rounded_point;
use super::{Item, Part, corners};
use crate::math::{Rect, Vec2, direction};
use crate::track::TrackFile;

fn by_item(parts: &[Part]) -> impl DoubleEndedIterator<Item = &[Part]> {
    parts.chunk_by(|a, b| a.item == b.item)
}

/// The middle of the parts; `None` if none has a place.
pub fn centre(file: &TrackFile, parts: &[Part]) -> Option<Vec2> {
    let places = by_item(parts).filter_map(|own| {
        let geometry = own[0].item.geometry(file)?;
        let corners = geometry.corners();
        let place = |part: &Part| part.corner.map_or(geometry.centre(), |corner| corners[corner]);
        Some(Vec::from_iter(own.iter().map(place)))
    });
    Some(Rect::around(places.flatten()).centre()).filter(|centre| centre.is_finite())
}

pub fn shift(file: &mut TrackFile, parts: &[Part], offset: Vec2) {
    carry(file, parts, |point| point + offset);
}

/// Turns and scales the parts about their middle. One corner alone stands for its item.
pub fn transform(file: &mut TrackFile, parts: &[Part], turn: f32, scale: f32) {
    let parts = match parts {
        [only] if only.item != Item::Path => &[only.item.whole()],
        parts => parts,
    };
    let Some(centre) = centre(file, parts) else { return };
    carry(file, parts, |point| centre + direction(turn).rotate(point - centre) * scale);
    for part in parts.iter().filter(|part| part.corner.is_none()) {
        part.item.change(file, |geometry| geometry.turn_and_swell(turn, scale));
    }
}

fn carry(file: &mut TrackFile, parts: &[Part], moved: impl Fn(Vec2) -> Vec2) {
    let moved = |point| rounded_point(moved(point), 100.0);
    for own in by_item(parts) {
        own[0].item.change(file, |geometry| match (own[0].corner, geometry.points_mut()) {
            (Some(_), Some(points)) => {
                let corners = own.iter().filter_map(|part| part.corner);
                corners.for_each(|corner| points[corner] = moved(points[corner]))
            }
            (None, _) | (_, None) => geometry.map_corners(moved),
        });
    }
}

/// Deletes each part. An item goes whole if too few of its corners would be left.
pub fn delete(file: &mut TrackFile, parts: &[Part]) {
    // The last goes first, so that the indices of the others still hold.
    for own in by_item(parts).rev() {
        let item = own[0].item;
        let mut each = own.iter().rev();
        if !each.all(|part| part.corner.is_some_and(|at| corners::remove(file, item, at))) {
            item.remove(file);
        }
    }
}
