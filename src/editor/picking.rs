//! Which items lie at a place, or inside a box.

use super::{Item, Part};
use crate::math::{Rect, Vec2};
use crate::sorting::Arrange;
use crate::track::{Geometry, List, TrackFile};

impl Item {
    /// The items at `point` or near it, nearest and topmost first. The path is picked only by its
    /// points.
    pub fn under(file: &TrackFile, point: Vec2, reach: f32) -> Vec<Item> {
        let gaps = Item::all(file).rev().filter_map(|item| {
            Some((item, item.gap(file, point, reach).filter(|&gap| gap <= reach / 2.0)?))
        });
        let mut gaps = Vec::from_iter(gaps);
        gaps.arrange_by(|a, b| a.1.total_cmp(&b.1));
        gaps.into_iter().map(|(item, _)| item).collect()
    }

    fn gap(self, file: &TrackFile, point: Vec2, reach: f32) -> Option<f32> {
        let (list, index) = match self {
            Item::Path => return None,
            Item::Route(_) => return Some(self.geometry(file)?.distance(point)),
            Item::Feature(list, index) => (list, index),
        };
        let geometry = self.geometry(file)?;
        let slack = match list {
            // A region may cover the whole screen, where it would leave nothing to pan by.
            List::Regions => {
                let edge = Geometry::Trip { points: geometry.outline(), closed: true };
                return Some(edge.distance(point));
            }
            // These are small or thin and stand on other things, so a near miss is a hit.
            List::Props | List::Shelves | List::Tills | List::Doors | List::Movers => reach / 2.0,
            List::Decor => file.decor[index].scale.unwrap_or(1.0),
            List::Areas
            | List::Slopes
            | List::Zones
            | List::Travelators
            | List::Pits
            | List::Ramps
            | List::Magnets
            | List::Islands => 0.0,
        };
        Some(geometry.distance(point) - slack)
    }
}

impl Part {
    /// Each point of the path in `area`, and each other item that is wholly in it.
    pub fn within(file: &TrackFile, area: Rect) -> Vec<Part> {
        let points = file.path.iter().enumerate().filter(|(_, at)| area.contains(at.position()));
        let is_inside = |item: &Item| {
            item.geometry(file).is_some_and(|it| area.encloses(Rect::around(it.outline())))
        };
        let items = Item::all(file).filter(|&item| item != Item::Path).filter(is_inside);
        points.map(|(corner, _)| Item::Path.corner(corner)).chain(items.map(Item::whole)).collect()
    }
}
