//! What can be added to a track, and how large each starts.

use super::edit::{add_corner, change};
use super::fields::word;
use super::form::{rounded, rounded_point};
use super::{Form, Grip, Item, Kind, Selection};
use crate::math::{Vec2, heading_of, share_along, sides};
use crate::track::features::{Area, Island, Magnet, Prop, Ramp, Slope, Travelator, Zone};
use crate::track::{Floor, IslandKind, PropKind, TrackFile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stock {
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
}

impl Stock {
    pub fn all() -> impl Iterator<Item = Stock> {
        [
            Stock::Point,
            Stock::Route,
            Stock::Area,
            Stock::Ramp,
            Stock::Slope,
            Stock::Magnet,
            Stock::Travelator,
        ]
        .into_iter()
        .chain(Floor::ALL.into_iter().rev().map(Stock::Zone))
        .chain(IslandKind::ALL.map(Stock::Island))
        .chain(PropKind::ALL.map(Stock::Prop))
    }

    pub fn name(self) -> String {
        match self {
            Stock::Island(kind) => word(kind),
            Stock::Zone(floor) => word(floor),
            Stock::Prop(kind) => word(kind),
            other => word(other),
        }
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
            Form::Strip { from: rounded_point(from, parts), to: rounded_point(to, parts), width }
        };
        let disc = |radius: f32| Form::Disc {
            at,
            radius: pull.map_or(radius, |pull| rounded(pull.length(), 10.0)),
        };
        let (from, to, width) = (at.into(), at.into(), 0.0);
        let (kind, form) = match self {
            Stock::Point => return add_point(file, end, parts),
            Stock::Route => return None,
            Stock::Area => {
                file.areas.push(Area::default());
                (Kind::Area, strip(18.0, 14.0))
            }
            Stock::Island(kind) => {
                file.islands.push_mut(Island::default()).kind = kind;
                (Kind::Island, if kind == IslandKind::Pillar { disc(0.6) } else { strip(4.0, 1.8) })
            }
            Stock::Zone(floor) => {
                file.zones.push_mut(Zone::default()).floor = floor;
                let form = match floor {
                    Floor::Wet | Floor::Spill => disc(2.0),
                    Floor::Boost => strip(4.0, 2.0),
                    _ => strip(8.0, file.width.round().max(1.0) + 1.0),
                };
                (Kind::Zone, form)
            }
            Stock::Ramp => {
                file.ramps.push(Ramp { from, to, width, height: None });
                (Kind::Ramp, strip(3.0, 3.0))
            }
            Stock::Slope => {
                file.slopes.push(Slope { from, to, width, pull: None });
                (Kind::Slope, strip(12.0, file.width.round().max(1.0) + 1.0))
            }
            Stock::Magnet => {
                file.magnets.push(Magnet { at: from, radius: 0.0, pull: None });
                (Kind::Magnet, disc(5.0))
            }
            Stock::Travelator => {
                file.travelators.push(Travelator { from, to, width, speed: None });
                (Kind::Travelator, strip(10.0, 2.0))
            }
            Stock::Prop(kind) => {
                file.props.push(Prop { kind, at: from, heading: None });
                (
                    Kind::Prop,
                    Form::Spot {
                        at,
                        heading: pull.map_or(0.0, |pull| rounded(heading_of(pull), 100.0)),
                    },
                )
            }
        };
        kind.items(file).next_back().inspect(|item| item.set_form(file, &form)).map(Item::whole)
    }
}

/// Inserts a point into whichever leg of the path is nearest.
fn add_point(file: &mut TrackFile, at: Vec2, parts: f32) -> Option<Selection> {
    let points = Item::PATH.form(file)?.corners();
    let gaps = sides(&points).map(|(a, b)| a.lerp(b, share_along(at, a, b)).distance(at));
    let corner =
        add_corner(file, Item::PATH, gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?.0, parts);
    let from = file.path[corner].position();
    change(file, Item::PATH, |form| form.drag(Grip::Corner(corner), from, at, parts));
    Some(Item::PATH.corner(corner))
}
