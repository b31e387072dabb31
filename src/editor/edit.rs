//! Every way in which a track can be changed.

use super::geometry::rounded_point;
use super::{Field, Geometry, Grip, Item, Kind, Label, Placeable, Selection, sketch};
use crate::math::{Vec2, vec2};
use crate::track::file::PathPoint;
use crate::track::limits::POLYGON_CORNERS;
use crate::track::{Floor, TrackFile};

/// The offset of a copy from its original.
const COPY_OFFSET: Vec2 = vec2(2.0, 2.0);

/// One change to a track. An edit that names no item applies to the selection. `parts` is the
/// number of snapping steps in a metre.
#[derive(Clone, Debug)]
pub enum Edit {
    Drag {
        item: Item,
        grip: Grip,
        start: Vec2,
        end: Vec2,
        parts: f32,
    },
    /// Adds an item. If `start` and `end` are the same, it was a click, and the item lies `along`
    /// the road.
    Place {
        placeable: Placeable,
        start: Vec2,
        end: Vec2,
        along: Vec2,
        parts: f32,
    },
    /// A freehand line becomes the path, or a new route.
    Sketch {
        stroke: Vec<Vec2>,
        is_route: bool,
        parts: f32,
    },
    Nudge(Vec2),
    Transform {
        turn: f32,
        scale: f32,
    },
    Duplicate,
    Delete,
    StartHere,
    Reverse,
    Step(Field, i32),
    Write(Label, String),
    Replace(Box<TrackFile>),
}

impl Edit {
    pub(super) fn apply(&self, file: &mut TrackFile, selection: &mut Option<Selection>) {
        match (self, *selection) {
            (&Edit::Drag { item, grip, start, end, parts }, _) => {
                let grip = match grip {
                    Grip::Gap(after) => Grip::Corner(add_corner(file, item, after, parts)),
                    grip => grip,
                };
                change(file, item, |geometry| geometry.drag(grip, start, end, parts));
                *selection = Some(grip.selects(item, file));
            }
            (&Edit::Place { placeable, start, end, along, parts }, _) => {
                *selection = placeable.place(file, start, end, along, parts)
            }
            (Edit::Sketch { stroke, is_route, parts }, _) => {
                *selection = sketch::lay(file, stroke, *is_route, *parts)
            }
            (&Edit::Nudge(offset), Some(Selection { item, corner })) => {
                change(file, item, |geometry| {
                    geometry.drag(
                        corner.map_or(Grip::Body, Grip::Corner),
                        Vec2::ZERO,
                        offset,
                        100.0,
                    )
                });
            }
            (&Edit::Transform { turn, scale }, Some(Selection { item, .. }))
                if item != Item::PATH =>
            {
                change(file, item, |geometry| geometry.transform(turn, scale));
            }
            (Edit::Duplicate, Some(Selection { item, corner: Some(corner) })) => {
                *selection = Some(item.corner(add_corner(file, item, corner, 10.0)));
            }
            (Edit::Duplicate, Some(Selection { item, corner: None })) => {
                *selection = item
                    .duplicate(file)
                    .inspect(|&copy| change(file, copy, |geometry| geometry.shift(COPY_OFFSET)))
                    .map(Item::whole);
            }
            (Edit::Delete, Some(chosen)) => *selection = delete(file, chosen),
            (Edit::StartHere, Some(Selection { item: Item::PATH, corner: Some(corner) })) => {
                file.path.rotate_left(corner);
                *selection = Some(Item::PATH.corner(0));
            }
            (Edit::Reverse, _) => {
                reverse(file);
                *selection = None;
            }
            (&Edit::Step(field, by), chosen) => {
                field.step(file, chosen, by);
                selection
                    .iter_mut()
                    .filter(|_| field == Field::Shape)
                    .for_each(|chosen| chosen.corner = None);
            }
            (Edit::Write(label, text), _) => label.write(file, text),
            (Edit::Replace(other), _) => (*file, *selection) = (TrackFile::clone(other), None),
            (
                Edit::Nudge(_)
                | Edit::Transform { .. }
                | Edit::Duplicate
                | Edit::Delete
                | Edit::StartHere,
                _,
            ) => {}
        }
    }
}

impl Grip {
    /// What taking hold of `item` here selects.
    pub fn selects(self, item: Item, file: &TrackFile) -> Selection {
        match (self, item.geometry(file)) {
            (Grip::Corner(corner), Some(Geometry::Polygon(_) | Geometry::Road { .. }))
            | (Grip::Edge(corner), Some(Geometry::Road { .. })) => item.corner(corner),
            _ => item.whole(),
        }
    }
}

pub(super) fn change(file: &mut TrackFile, item: Item, how: impl FnOnce(&mut Geometry)) {
    if let Some(mut geometry) = item.geometry(file) {
        how(&mut geometry);
        item.set_geometry(file, &geometry);
    }
}

/// Adds a corner halfway between corner `after` and the next, and returns its index. At a route's
/// end, it goes before the last point.
pub(super) fn add_corner(file: &mut TrackFile, item: Item, after: usize, parts: f32) -> usize {
    let Some(corners) =
        item.geometry(file).map(|geometry| geometry.corners()).filter(|corners| corners.len() > 1)
    else {
        return after;
    };
    let after = after.min(corners.len() - 1 - usize::from(item.kind == Kind::Route));
    let middle =
        rounded_point(corners[after].midpoint(corners[(after + 1) % corners.len()]), parts);
    match item.road_mut(file) {
        Some(points) => {
            let (from, to) = (points[after], points[(after + 1) % points.len()]);
            points.insert(
                after + 1,
                PathPoint {
                    width: from.width.filter(|_| from.width == to.width),
                    ..PathPoint::at(middle)
                },
            );
        }
        None if corners.len() >= *POLYGON_CORNERS.end() => return after,
        None => item.set_geometry(
            file,
            &Geometry::Polygon([&corners[..=after], &[middle], &corners[after + 1..]].concat()),
        ),
    }
    after + 1
}

/// Deletes the selected corner, or the whole item if too few corners would be left. The main path
/// itself is never deleted.
fn delete(
    file: &mut TrackFile,
    chosen @ Selection { item, corner }: Selection,
) -> Option<Selection> {
    let mut corners = item.geometry(file).map(|geometry| geometry.corners()).unwrap_or_default();
    let fewest = if item.kind == Kind::Route { 2 } else { 3 };
    match (corner.filter(|_| corners.len() > fewest), item.road_mut(file)) {
        (Some(corner), Some(points)) => _ = points.remove(corner),
        (Some(corner), None) => {
            corners.remove(corner);
            item.set_geometry(file, &Geometry::Polygon(corners));
        }
        (None, _) if item == Item::PATH => return Some(chosen),
        (None, _) => item.remove(file),
    }
    None
}

/// Reverses the direction of the lap, keeping the start line. Boosts, ramps and travelators turn
/// round with it; slopes are part of the landscape, and do not.
fn reverse(file: &mut TrackFile) {
    file.path.get_mut(1..).unwrap_or_default().reverse();
    file.routes.iter_mut().for_each(|route| route.path.reverse());
    let boosts = Vec::from_iter(
        Kind::Zone.items(file).filter(|zone| file.zones[zone.index].floor == Floor::Boost),
    );
    for item in boosts.into_iter().chain(Kind::Ramp.items(file)).chain(Kind::Travelator.items(file))
    {
        change(file, item, |geometry| {
            if let Geometry::Strip { from, to, .. } = geometry {
                std::mem::swap(from, to);
            }
        });
    }
}
