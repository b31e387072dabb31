//! Everything in a track's file that has a place: its roads, and each of its features.

use crate::math::Vec2;
use crate::sorting::gathered;
use crate::track::file::PathPoint;
use crate::track::{
    Feature, Geometry, KeyPath, Laps, Level, List, Step, Track, TrackFile, with_list,
};

/// A number is an index into one of the file's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Path,
    Route(usize),
    Feature(List, usize),
}

/// What can be selected: an item, or one of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    pub item: Item,
    /// One point of a road, a polygon or a mover's path.
    pub corner: Option<usize>,
}

impl Item {
    /// Every item, lowest first.
    pub fn all(file: &TrackFile) -> impl DoubleEndedIterator<Item = Item> {
        let layers = List::ALL.into_iter().flat_map(|list| {
            // A route is floor, as an area is, so the two lie together.
            let routes = (0..file.routes.len()).filter(move |_| list == List::Areas);
            Item::all_in(list, file).chain(routes.map(Item::Route))
        });
        [Item::Path].into_iter().chain(layers)
    }

    pub fn all_in(list: List, file: &TrackFile) -> impl DoubleEndedIterator<Item = Item> + use<> {
        (0..file.count(list)).map(move |index| Item::Feature(list, index))
    }

    /// The path, then each route.
    pub fn roads(file: &TrackFile) -> impl Iterator<Item = Item> + use<> {
        [Item::Path].into_iter().chain((0..file.routes.len()).map(Item::Route))
    }

    pub fn whole(self) -> Part {
        Part { item: self, corner: None }
    }

    pub fn corner(self, corner: usize) -> Part {
        Part { item: self, corner: Some(corner) }
    }

    /// `None` for a road.
    pub fn list(self) -> Option<List> {
        match self {
            Item::Path | Item::Route(_) => None,
            Item::Feature(list, _) => Some(list),
        }
    }

    pub fn feature(self, file: &TrackFile) -> Option<&dyn Feature> {
        let Item::Feature(list, index) = self else { return None };
        file.feature(list, index)
    }

    pub(super) fn level_mut(self, file: &mut TrackFile) -> Option<&mut Option<Level>> {
        let Item::Feature(list, index) = self else { return None };
        file.feature_mut(list, index)?.level_mut()
    }

    /// The laps that it is there on, if it is of a kind that comes and goes.
    pub fn laps(self, file: &TrackFile) -> Option<&Laps> {
        let mut all = file.lists_of_laps();
        all.find(|&(list, index, _)| self == Item::Feature(list, index)).map(|(.., laps)| laps)
    }

    /// The item's geometry; `None` if it was written without a complete shape.
    pub fn geometry(self, file: &TrackFile) -> Option<Geometry> {
        let Some((path, width)) = self.road(file) else { return self.feature(file)?.geometry() };
        let (points, widths) =
            path.iter().map(|point| (point.position(), point.width.unwrap_or(width))).unzip();
        let closed = self == Item::Path && file.is_loop();
        (!path.is_empty()).then_some(Geometry::Road { points, widths, closed })
    }

    /// Moves or reshapes it. A road or a mover's path must keep its number of points.
    pub(super) fn change(self, file: &mut TrackFile, how: impl FnOnce(&mut Geometry)) {
        if let Some(mut geometry) = self.geometry(file) {
            how(&mut geometry);
            self.set_geometry(file, &geometry);
        }
    }

    pub(super) fn set_geometry(self, file: &mut TrackFile, geometry: &Geometry) {
        if let Item::Feature(list, index) = self {
            file.feature_mut(list, index).into_iter().for_each(|it| it.set_geometry(geometry));
        } else if let Geometry::Road { points, widths, .. } = geometry {
            let usual = self.road(file).map(|(_, width)| width);
            let own = self.road_mut(file).into_iter().flatten();
            for ((point, at), &width) in own.zip(points).zip(widths) {
                let kept = point.width == Some(width) || Some(width) != usual;
                (point.x, point.y, point.width) = (at.x, at.y, kept.then_some(width));
            }
        }
    }

    /// A road's points, and its width where they give none.
    pub(super) fn road(self, file: &TrackFile) -> Option<(&[PathPoint], f32)> {
        match self {
            Item::Path => Some((&file.path, file.width)),
            Item::Route(index) => {
                let route = file.routes.get(index)?;
                Some((&route.path, route.width.unwrap_or(file.width)))
            }
            Item::Feature(..) => None,
        }
    }

    pub(super) fn road_mut(self, file: &mut TrackFile) -> Option<&mut Vec<PathPoint>> {
        match self {
            Item::Path => Some(&mut file.path),
            Item::Route(index) => Some(&mut file.routes.get_mut(index)?.path),
            Item::Feature(..) => None,
        }
    }

    /// The level of a road at one of its points.
    pub fn level_at(self, corner: usize, file: &TrackFile) -> Option<Level> {
        let own = self.road(file)?.0.get(corner)?.level;
        Some(own.unwrap_or(self.usual_level(file)))
    }

    /// The level of a road's points where they give none.
    pub(super) fn usual_level(self, file: &TrackFile) -> Level {
        let Item::Route(index) = self else { return 0 };
        file.routes[index].level.unwrap_or(0)
    }

    /// The path itself is never removed.
    pub(super) fn remove(self, file: &mut TrackFile) {
        match self {
            Item::Path => {}
            Item::Route(index) => _ = file.routes.remove(index),
            Item::Feature(list, index) => {
                with_list!(list, items = [&mut file] => _ = items.remove(index))
            }
        }
    }

    /// Makes a route or a strip run the other way.
    pub(super) fn turn_round(self, file: &mut TrackFile) {
        match self.road_mut(file) {
            Some(points) => points.reverse(),
            None => self.change(file, |geometry| {
                if let Geometry::Strip { from, to, .. } = geometry {
                    std::mem::swap(from, to);
                }
            }),
        }
    }
}

impl Part {
    /// The item or point that a problem's key refers to.
    pub fn of_key(key: &KeyPath, file: &TrackFile) -> Option<Part> {
        let [Step::Key(name), Step::Index(index), rest @ ..] = &key.0[..] else { return None };
        let corner = match rest {
            [Step::Key(points), Step::Index(corner), ..] if points != "laps" => Some(*corner),
            _ => None,
        };
        let item = match name.as_str() {
            "path" => return (*index < file.path.len()).then_some(Item::Path.corner(*index)),
            "routes" => Item::roads(file).nth(index + 1)?,
            list => Item::all_in(list.parse().ok()?, file).nth(*index)?,
        };
        Some(Part { item, corner })
    }

    /// `None` for a whole road, which may be on several.
    pub fn level(self, file: &TrackFile, track: &Track) -> Option<Level> {
        let of_feature = self.item.feature(file).map(|feature| track.level_of(feature));
        of_feature.or_else(|| self.item.level_at(self.corner?, file))
    }

    pub fn position(self, file: &TrackFile) -> Option<Vec2> {
        let geometry = self.item.geometry(file)?;
        // A list of no points has no middle.
        let middle = Some(geometry.centre()).filter(|middle| middle.is_finite());
        self.corner.map_or(middle, |corner| geometry.corners().get(corner).copied())
    }
}

/// Each level that a road is on, lowest first.
pub(super) fn road_levels(file: &TrackFile) -> Vec<Level> {
    let levels = Item::roads(file)
        .flat_map(|road| (0..).map_while(move |corner| road.level_at(corner, file)));
    Vec::from_iter(gathered::<std::collections::BTreeSet<_>, _>(levels))
}
