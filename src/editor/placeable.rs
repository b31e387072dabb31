//! What can be added to a track, and how large each starts.

use super::edit::{add_corner, change};
use super::geometry::{rounded, rounded_point};
use super::{Geometry, Grip, Item, Kind, Selection};
use crate::math::{Vec2, heading_of, share_along, sides};
use crate::track::features::{Area, Island, Magnet, Prop, Ramp, Slope, Travelator, Zone};
use crate::track::limits::{MAX_PATCHES, MAX_SHOP_SHELVES};
use crate::track::{Floor, IslandKind, PropKind, Shelf, Till, Track, TrackFile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placeable {
    Point,
    /// A route is sketched, not placed.
    Route,
    Area,
    Island(IslandKind),
    Zone(Floor),
    Ramp,
    Slope,
    Magnet,
    Travelator,
    Prop(PropKind),
    Shelf,
    Till,
}

impl Placeable {
    pub fn all() -> impl Iterator<Item = Placeable> {
        [
            Placeable::Point,
            Placeable::Route,
            Placeable::Area,
            Placeable::Ramp,
            Placeable::Slope,
            Placeable::Magnet,
            Placeable::Travelator,
            Placeable::Shelf,
            Placeable::Till,
        ]
        .into_iter()
        .chain(Floor::ALL.into_iter().rev().map(Placeable::Zone))
        .chain(IslandKind::ALL.map(Placeable::Island))
        .chain(PropKind::ALL.map(Placeable::Prop))
    }

    pub(super) fn place(
        self,
        file: &mut TrackFile,
        start: Vec2,
        end: Vec2,
        along: Vec2,
        parts: f32,
    ) -> Option<Selection> {
        let (at, end) = (rounded_point(start, parts), rounded_point(end, parts));
        let pull = Some(end - at).filter(|pull| pull.length() >= 0.5);
        let strip = |length: f32, width: f32| {
            let half = rounded_point(along * length / 2.0, parts);
            let (from, to) = pull.map_or((at - half, at + half), |_| (at, end));
            Geometry::Strip {
                from: rounded_point(from, parts),
                to: rounded_point(to, parts),
                width,
            }
        };
        let disc = |radius: f32| Geometry::Disc {
            at,
            radius: pull.map_or(radius, |pull| rounded(pull.length(), 10.0)),
        };
        let (from, to, width) = (at.into(), at.into(), 0.0);
        let (kind, geometry) = match self {
            Placeable::Point => return add_point(file, end, parts),
            Placeable::Route => return None,
            Placeable::Area => {
                file.areas.push(Area::default());
                (Kind::Area, strip(18.0, 14.0))
            }
            Placeable::Island(kind) => {
                file.islands.push_mut(Island::default()).kind = kind;
                (Kind::Island, if kind == IslandKind::Pillar { disc(0.6) } else { strip(4.0, 1.8) })
            }
            Placeable::Zone(floor) => {
                file.zones.push_mut(Zone::default()).floor = floor;
                let geometry = match floor {
                    Floor::Wet | Floor::Spill => disc(2.0),
                    Floor::Boost => strip(4.0, 2.0),
                    _ => strip(8.0, file.width.round().max(1.0) + 1.0),
                };
                (Kind::Zone, geometry)
            }
            Placeable::Ramp => {
                file.ramps.push(Ramp { from, to, width, height: None, level: None });
                (Kind::Ramp, strip(3.0, 3.0))
            }
            Placeable::Slope => {
                file.slopes.push(Slope { from, to, width, pull: None, level: None });
                (Kind::Slope, strip(12.0, file.width.round().max(1.0) + 1.0))
            }
            Placeable::Magnet => {
                file.magnets.push(Magnet { at: from, radius: 0.0, pull: None, level: None });
                (Kind::Magnet, disc(5.0))
            }
            Placeable::Travelator => {
                file.travelators.push(Travelator { from, to, width, speed: None, level: None });
                (Kind::Travelator, strip(10.0, 2.0))
            }
            Placeable::Shelf => {
                keep_derived_shelves(file);
                file.shelves.push(Shelf { at: from, good: None, level: None });
                (Kind::Shelf, Geometry::Pin(at))
            }
            Placeable::Till => {
                file.tills.push(Till { at: from, heading: None });
                (
                    Kind::Till,
                    Geometry::Spot {
                        at,
                        heading: rounded(heading_of(pull.unwrap_or(along)), 100.0),
                    },
                )
            }
            Placeable::Prop(kind) => {
                file.props.push(Prop { kind, at: from, heading: None, level: None });
                (
                    Kind::Prop,
                    Geometry::Spot {
                        at,
                        heading: pull.map_or(0.0, |pull| rounded(heading_of(pull), 100.0)),
                    },
                )
            }
        };
        kind.items(file)
            .next_back()
            .inspect(|item| item.set_geometry(file, &geometry))
            .map(Item::whole)
    }
}

/// A track's first shelf would take the place of all those that the game gives it, so they are
/// written into the file.
fn keep_derived_shelves(file: &mut TrackFile) {
    let Some(track) = file.shelves.is_empty().then(|| Track::build(file).ok()).flatten() else {
        return;
    };
    let room = if file.list.is_some() { MAX_SHOP_SHELVES } else { MAX_PATCHES } - 1;
    let derived = track.shelving.stands.iter().filter(|stand| stand.good.is_none()).take(room);
    file.shelves.extend(derived.map(|stand| Shelf {
        at: rounded_point(stand.pose.position, 10.0).into(),
        good: None,
        level: None,
    }));
}

/// Inserts a point into whichever leg of the path is nearest.
fn add_point(file: &mut TrackFile, at: Vec2, parts: f32) -> Option<Selection> {
    let points = Item::PATH.geometry(file)?.corners();
    let gaps = sides(&points).map(|(a, b)| a.lerp(b, share_along(at, a, b)).distance(at));
    let corner =
        add_corner(file, Item::PATH, gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?.0, parts);
    let from = file.path[corner].position();
    change(file, Item::PATH, |geometry| geometry.drag(Grip::Corner(corner), from, at, parts));
    Some(Item::PATH.corner(corner))
}
