//! Everything in a track's file that has a place, behind one interface.

use super::Geometry;
use crate::math::Vec2;
use crate::track::features::Point;
use crate::track::file::PathPoint;
use crate::track::{KeyPath, ShapeKeys, Shaped, Step, Till, TrackFile};

/// The kinds of item, in drawing order, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Path,
    Area,
    Route,
    Slope,
    Zone,
    Travelator,
    Ramp,
    Magnet,
    Island,
    Till,
    Shelf,
    Prop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    /// The item's index in the file's list of its kind.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub item: Item,
    /// One point of a road or a polygon.
    pub corner: Option<usize>,
}

/// Evaluates `$body` with `$list` as the file's list of that kind, or else `$path`.
macro_rules! with_list {
    ($kind:expr, $list:ident = [$($file:tt)+] => $body:expr, $path:expr) => {
        match $kind {
            Kind::Path => $path,
            Kind::Area => { let $list = $($file)+.areas; $body }
            Kind::Route => { let $list = $($file)+.routes; $body }
            Kind::Slope => { let $list = $($file)+.slopes; $body }
            Kind::Zone => { let $list = $($file)+.zones; $body }
            Kind::Travelator => { let $list = $($file)+.travelators; $body }
            Kind::Ramp => { let $list = $($file)+.ramps; $body }
            Kind::Magnet => { let $list = $($file)+.magnets; $body }
            Kind::Island => { let $list = $($file)+.islands; $body }
            Kind::Till => { let $list = $($file)+.tills; $body }
            Kind::Shelf => { let $list = $($file)+.shelves; $body }
            Kind::Prop => { let $list = $($file)+.props; $body }
        }
    };
}

impl Kind {
    /// Every kind, with its key in the file.
    const ALL: [(Kind, &str); 12] = [
        (Kind::Path, "path"),
        (Kind::Area, "areas"),
        (Kind::Route, "routes"),
        (Kind::Slope, "slopes"),
        (Kind::Zone, "zones"),
        (Kind::Travelator, "travelators"),
        (Kind::Ramp, "ramps"),
        (Kind::Magnet, "magnets"),
        (Kind::Island, "islands"),
        (Kind::Till, "tills"),
        (Kind::Shelf, "shelves"),
        (Kind::Prop, "props"),
    ];

    pub fn count(self, file: &TrackFile) -> usize {
        with_list!(self, list = [&file] => list.len(), 1)
    }

    pub fn items(self, file: &TrackFile) -> impl DoubleEndedIterator<Item = Item> + use<> {
        (0..self.count(file)).map(move |index| Item { kind: self, index })
    }
}

impl Item {
    pub const PATH: Item = Item { kind: Kind::Path, index: 0 };

    pub fn all(file: &TrackFile) -> impl DoubleEndedIterator<Item = Item> {
        Kind::ALL.into_iter().flat_map(|(kind, _)| kind.items(file))
    }

    pub fn whole(self) -> Selection {
        Selection { item: self, corner: None }
    }

    pub fn corner(self, corner: usize) -> Selection {
        Selection { item: self, corner: Some(corner) }
    }

    /// The topmost thing at `point`, or failing that within `reach` of it. The path is picked only
    /// by its points.
    pub fn at(file: &TrackFile, point: Vec2, reach: f32) -> Option<Item> {
        let gaps = Item::all(file).rev().filter(|&item| item != Item::PATH).filter_map(|item| {
            // A prop is small and stands on other things, so a near miss is a hit.
            let slack = if matches!(item.kind, Kind::Prop | Kind::Shelf | Kind::Till) {
                reach / 2.0
            } else {
                0.0
            };
            Some((item, item.geometry(file)?.distance(point) - slack))
        });
        gaps.filter(|(_, gap)| *gap <= reach / 2.0)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(item, _)| item)
    }

    /// The item's geometry; `None` if it was written without a complete shape.
    pub fn geometry(self, file: &TrackFile) -> Option<Geometry> {
        let (index, strip) = (self.index, |from: Point, to: Point, width| Geometry::Strip {
            from: from.into(),
            to: to.into(),
            width,
        });
        let shaped = |keys: Option<ShapeKeys>| {
            keys.map(|keys| match keys {
                ShapeKeys::Strip(from, to, width) => strip(from, to, width),
                ShapeKeys::Disc(at, radius) => Geometry::Disc { at: at.into(), radius },
                ShapeKeys::Polygon(corners) => {
                    Geometry::Polygon(corners.iter().map(|&corner| corner.into()).collect())
                }
            })
        };
        match self.kind {
            Kind::Path | Kind::Route => {
                let (path, width) = self.road(file)?;
                let (points, widths) =
                    path.iter().map(|p| (p.position(), p.width.unwrap_or(width))).unzip();
                (!path.is_empty()).then_some(Geometry::Road {
                    points,
                    widths,
                    closed: self.kind == Kind::Path,
                })
            }
            Kind::Area => shaped(file.areas.get(index)?.keys()),
            Kind::Zone => shaped(file.zones.get(index)?.keys()),
            Kind::Island => shaped(file.islands.get(index)?.keys()),
            Kind::Slope => file.slopes.get(index).map(|it| strip(it.from, it.to, it.width)),
            Kind::Travelator => {
                file.travelators.get(index).map(|it| strip(it.from, it.to, it.width))
            }
            Kind::Ramp => file.ramps.get(index).map(|it| strip(it.from, it.to, it.width)),
            Kind::Magnet => file
                .magnets
                .get(index)
                .map(|it| Geometry::Disc { at: it.at.into(), radius: it.radius }),
            Kind::Till => file
                .tills
                .get(index)
                .map(|it| Geometry::Spot { at: it.at.into(), heading: it.heading.unwrap_or(0.0) }),
            Kind::Shelf => file.shelves.get(index).map(|it| Geometry::Pin(it.at.into())),
            Kind::Prop => file
                .props
                .get(index)
                .map(|it| Geometry::Spot { at: it.at.into(), heading: it.heading.unwrap_or(0.0) }),
        }
    }

    /// Writes the geometry back to the file. A road must keep its number of points.
    pub(super) fn set_geometry(self, file: &mut TrackFile, geometry: &Geometry) {
        let index = self.index;
        match (self.kind, geometry) {
            (Kind::Area, _) => reshape(&mut file.areas[index], geometry),
            (Kind::Zone, _) => reshape(&mut file.zones[index], geometry),
            (Kind::Island, _) => reshape(&mut file.islands[index], geometry),
            (_, Geometry::Road { points, widths, .. }) => {
                let usual = self.road(file).map(|(_, width)| width);
                for ((point, at), &width) in
                    self.road_mut(file).into_iter().flatten().zip(points).zip(widths)
                {
                    let kept = point.width == Some(width) || Some(width) != usual;
                    (point.x, point.y, point.width) = (at.x, at.y, kept.then_some(width));
                }
            }
            (kind, &Geometry::Strip { from, to, width }) => {
                let (own_from, own_to, own_width) = match kind {
                    Kind::Slope => file
                        .slopes
                        .get_mut(index)
                        .map(|it| (&mut it.from, &mut it.to, &mut it.width)),
                    Kind::Ramp => file
                        .ramps
                        .get_mut(index)
                        .map(|it| (&mut it.from, &mut it.to, &mut it.width)),
                    _ => file
                        .travelators
                        .get_mut(index)
                        .map(|it| (&mut it.from, &mut it.to, &mut it.width)),
                }
                .expect("it gave this form");
                (*own_from, *own_to, *own_width) = (from.into(), to.into(), width);
            }
            (_, &Geometry::Disc { at, radius }) => {
                (file.magnets[index].at, file.magnets[index].radius) = (at.into(), radius)
            }
            (_, &Geometry::Pin(at)) => file.shelves[index].at = at.into(),
            (Kind::Till, &Geometry::Spot { at, heading }) => {
                file.tills[index] =
                    Till { at: at.into(), heading: Some(heading).filter(|&heading| heading != 0.0) }
            }
            (_, &Geometry::Spot { at, heading }) => {
                (file.props[index].at, file.props[index].heading) =
                    (at.into(), Some(heading).filter(|&heading| heading != 0.0));
            }
            (_, Geometry::Polygon(_) | Geometry::Line { .. } | Geometry::Trip { .. }) => {
                unreachable!("only areas, zones and islands give a polygon")
            }
        }
    }

    /// A road's points, and its width where they give none.
    pub(super) fn road(self, file: &TrackFile) -> Option<(&[PathPoint], f32)> {
        match self.kind {
            Kind::Path => Some((&file.path, file.width)),
            Kind::Route => file
                .routes
                .get(self.index)
                .map(|route| (&route.path[..], route.width.unwrap_or(file.width))),
            _ => None,
        }
    }

    pub(super) fn road_mut(self, file: &mut TrackFile) -> Option<&mut Vec<PathPoint>> {
        match self.kind {
            Kind::Path => Some(&mut file.path),
            Kind::Route => Some(&mut file.routes[self.index].path),
            _ => None,
        }
    }

    pub(super) fn remove(self, file: &mut TrackFile) {
        with_list!(self.kind, list = [&mut file] => _ = list.remove(self.index), ());
    }

    /// Copies the item and returns the copy; `None` for the path, of which there is only one.
    pub(super) fn duplicate(self, file: &mut TrackFile) -> Option<Item> {
        with_list!(self.kind, list = [&mut file] => list.extend_from_within(self.index..=self.index), return None);
        self.kind.items(file).next_back()
    }
}

fn reshape(item: &mut impl Shaped, geometry: &Geometry) {
    match *geometry {
        Geometry::Strip { from, to, width } => {
            item.set_keys(ShapeKeys::Strip(from.into(), to.into(), width))
        }
        Geometry::Disc { at, radius } => item.set_keys(ShapeKeys::Disc(at.into(), radius)),
        _ => item.set_keys(ShapeKeys::Polygon(&Vec::from_iter(
            geometry.corners().into_iter().map(Point::from),
        ))),
    }
}

impl Selection {
    /// The item or point that a problem's key refers to.
    pub fn of_key(key: &KeyPath, file: &TrackFile) -> Option<Selection> {
        let [Step::Key(list), Step::Index(index), ..] = &key.0[..] else { return None };
        match Kind::ALL.into_iter().find(|(_, name)| name == list)?.0 {
            Kind::Path => (*index < file.path.len()).then_some(Item::PATH.corner(*index)),
            kind => kind.items(file).nth(*index).map(Item::whole),
        }
    }

    pub fn position(self, file: &TrackFile) -> Option<Vec2> {
        let geometry = self.item.geometry(file)?;
        self.corner
            .map_or(Some(geometry.centre()), |corner| geometry.corners().get(corner).copied())
    }
}
