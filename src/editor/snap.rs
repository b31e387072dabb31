//! The things that a dragged point is drawn to: other points, walls, the middle of the road, and
//! lines level with its own neighbours.

use std::sync::Arc;

use super::geometry::rounded_point;
use super::{Grip, Item, Part, Placeable};
use crate::math::{Vec2, vec2};
use crate::track::{Geometry, Level, Track, TrackFile};

/// Something that stands on the floor stops this far from a wall, in metres.
const STANDING_ROOM: f32 = 0.6;

/// The guides are taken as a drag begins, so that they hold still while the track changes.
pub struct Guides {
    track: Arc<Track>,
    level: Level,
    points: Vec<Vec2>,
    /// Points to line up with, across or down.
    neighbours: Vec<Vec2>,
    /// How far from a wall it stops; `None` if walls do not draw it.
    wall_gap: Option<f32>,
    has_centre_line: bool,
}

impl Guides {
    /// For a drag of `grip`, which carries the `moving` parts with it.
    pub fn for_drag(
        track: Arc<Track>,
        file: &TrackFile,
        item: Item,
        grip: Grip,
        moving: &[Part],
    ) -> Option<Guides> {
        let geometry = item.geometry(file)?;
        let is_small = matches!(geometry, Geometry::Pin(_) | Geometry::Spot { .. });
        let (wall_gap, mut neighbours) = match grip {
            Grip::Body => (is_small.then_some(STANDING_ROOM), Vec::new()),
            Grip::Corner(_) | Grip::Gap(_) => (item.list().map(|_| 0.0), geometry.corners()),
            Grip::Edge(_) | Grip::Lever => return None,
        };
        let mut corners = (0..).map(|corner| (Grip::Corner(corner), item.corner(corner)));
        neighbours.retain(|_| {
            corners
                .next()
                .is_some_and(|(own, part)| own != grip && moving.binary_search(&part).is_err())
        });
        // The path would only knot itself on other points, or on its own middle.
        let is_path = item == Item::Path;
        let is_still = |other: Item| {
            !is_path && other != item && moving.binary_search_by_key(&other, |it| it.item).is_err()
        };
        Some(Guides {
            level: item.feature(file).map_or(0, |feature| track.level_of(feature)),
            points: corners_of(file, is_still),
            has_centre_line: !is_path,
            track,
            neighbours,
            wall_gap,
        })
    }

    pub fn for_placing(track: Arc<Track>, file: &TrackFile, what: Placeable, at: Vec2) -> Guides {
        use Placeable::*;
        let is_small = matches!(what, Prop(_) | Shelf | Till | Decor(_));
        let is_feature = what != Point;
        Guides {
            level: track.level_showing(at),
            points: corners_of(file, |_| is_feature),
            neighbours: Vec::new(),
            wall_gap: is_feature.then_some(if is_small { STANDING_ROOM } else { 0.0 }),
            has_centre_line: is_feature,
            track,
        }
    }

    /// Where a guide within `reach` puts a point. Along a line, it keeps to whole metres.
    pub fn catch(&self, at: Vec2, reach: f32) -> Option<Vec2> {
        let nearest = |places: &mut dyn Iterator<Item = Vec2>| {
            let near = places.filter(|place| place.distance(at) <= reach);
            near.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
        };
        let (on_grid, track) = (rounded_point(at, 1.0), &self.track);
        let at_wall = |from: Vec2| {
            let wall = track.on(self.level).walls.nearest(from);
            Some(from + wall.normal * (self.wall_gap? - wall.distance))
        };
        let in_middle = |from: Vec2| {
            self.has_centre_line.then(|| track.station(track.place_on(self.level, from)).position)
        };
        let on_line = |line: &dyn Fn(Vec2) -> Option<Vec2>| {
            let foot = line(at).filter(|foot| foot.distance(at) <= reach)?;
            line(on_grid).filter(|even| even.distance(foot) < 1.0).or(Some(foot))
        };
        let in_line = || {
            let [x, y] = [Vec2::X, Vec2::Y].map(|axis| {
                nearest(&mut self.neighbours.iter().map(|&other| at + (other - at) * axis))
            });
            x.or(y).map(|_| vec2(x.unwrap_or(on_grid).x, y.unwrap_or(on_grid).y))
        };
        let caught = nearest(&mut self.points.iter().copied())
            .or_else(|| on_line(&at_wall))
            .or_else(|| on_line(&in_middle))
            .or_else(in_line);
        caught.map(|place| rounded_point(place, 100.0))
    }
}

fn corners_of(file: &TrackFile, is_wanted: impl Fn(Item) -> bool) -> Vec<Vec2> {
    let items = Item::all(file).filter(|&item| is_wanted(item));
    items.filter_map(|item| item.geometry(file)).flat_map(|it| it.corners()).collect()
}
