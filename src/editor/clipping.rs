//! Items that have been copied, ready to paste into the same track or another.

use std::any::Any;
use std::rc::Rc;

use super::geometry::rounded_point;
use super::items::road_levels;
use super::placing::keep_derived_shelves;
use super::{Item, Part, selection};
use crate::math::Vec2;
use crate::track::file::Route;
use crate::track::{List, TrackFile, with_list};

#[derive(Clone, Debug)]
pub struct Clipping {
    routes: Vec<Route>,
    /// Each is of the type that its list holds.
    features: Vec<(List, Rc<dyn Any>)>,
    /// The middle of the items, where they were copied.
    pub centre: Vec2,
}

impl Clipping {
    /// The items that the parts belong to, but for the path, of which a track has only one.
    pub fn of(file: &TrackFile, parts: &[Part]) -> Option<Clipping> {
        let mut wholes = Vec::from_iter(parts.iter().map(|part| part.item.whole()));
        wholes.dedup();
        wholes.retain(|part| part.item != Item::Path);
        let centre = selection::centre(file, &wholes)?;
        let mut clipping = Clipping { routes: Vec::new(), features: Vec::new(), centre };
        for part in wholes {
            match part.item {
                Item::Path => {}
                Item::Route(index) => clipping.routes.push(file.routes[index].clone()),
                Item::Feature(list, index) => {
                    let copy = with_list!(list, items = [&file] => copy(&items[index]));
                    clipping.features.push((list, copy));
                }
            }
        }
        Some(clipping)
    }

    /// Adds the items with their middle near `at`, and returns them.
    pub(super) fn paste(&self, file: &mut TrackFile, at: Vec2, per_metre: f32) -> Vec<Part> {
        if self.features.iter().any(|(list, _)| *list == List::Shelves) {
            keep_derived_shelves(file);
        }
        let mut pasted = Vec::new();
        for route in &self.routes {
            pasted.push(Item::Route(file.routes.len()).whole());
            file.routes.push(route.clone());
        }
        let levels = road_levels(file);
        for (list, feature) in &self.features {
            let item = Item::Feature(*list, file.count(*list));
            with_list!(*list, items = [&mut file] => append(items, &**feature));
            // The track that it came from may have had levels that this one lacks.
            item.level_mut(file).map(|level| level.take_if(|level| !levels.contains(level)));
            pasted.push(item.whole());
        }
        selection::shift(file, &pasted, rounded_point(at - self.centre, per_metre));
        pasted
    }
}

fn copy<T: Any + Clone>(feature: &T) -> Rc<dyn Any> {
    Rc::new(feature.clone())
}

fn append<T: Any + Clone>(items: &mut Vec<T>, feature: &dyn Any) {
    items.extend(feature.downcast_ref().cloned());
}
