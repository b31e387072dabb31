//! Levels: which one each thing is on, and the inclines where a road goes from one to another.
//!
//! Each level has a floor and walls of its own. At an incline the two floors overlap for a few
//! metres, and whatever crosses the middle of that overlap changes level.

use std::f64::consts::FRAC_PI_2;

use super::course::slot;
use super::index::PointIndex;
use super::outline::THINNEST_WALL;
use super::{Course, Feature, Geometry, Level, Shape, Shaped, Station, Track, TrackFile};
use crate::math::{Rect, Vec2};
use crate::sorting::Arrange;

/// Each of an incline's floors runs on past its middle for this many stations.
pub(super) const OVERLAP: i64 = 5;
/// Within this many metres of an incline's middle, a cart can touch things on both levels.
const ON_BOTH: f32 = 2.0;

pub struct Incline {
    /// The levels before and after it, in driving order.
    pub levels: [Level; 2],
    /// The stations that both floors share.
    pub stations: Vec<Station>,
}

#[derive(Default)]
pub struct Inclines {
    pub all: Vec<Incline>,
    index: PointIndex,
}

/// The level that something is on, and the other that it can touch while on an incline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub own: Level,
    pub other: Level,
}

impl Levels {
    pub fn only(level: Level) -> Levels {
        Levels { own: level, other: level }
    }

    pub fn include(self, level: Level) -> bool {
        self.own == level || self.other == level
    }
}

impl Incline {
    /// The first station of the second level.
    pub fn middle(&self) -> Station {
        self.stations[OVERLAP as usize]
    }

    /// How far `point` is past the middle; `None` if it is not on the incline.
    pub fn along(&self, point: Vec2) -> Option<f32> {
        let gap = |station: &&Station| station.position.distance_squared(point);
        let nearest = self.stations.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let from_middle = nearest.position - self.middle().position;
        let along = from_middle.length().copysign(from_middle.dot(self.middle().forward));
        (nearest.overhang(point) < 0.0).then(|| along + nearest.beside(0.0).local(point).x)
    }

    fn bounds(&self) -> Rect {
        let widest = self.stations.iter().map(|station| station.half_width).fold(0.0, f32::max);
        Rect::around(self.stations.iter().map(|station| station.position))
            .grown(widest + THINNEST_WALL)
    }
}

impl Inclines {
    /// Finds each change of level, and moves it between its two points until it is clear of all
    /// other floor. The error has the road and the first station of each that could not be.
    pub(super) fn settle(
        roads: &mut [Course],
        file: &TrackFile,
    ) -> Result<Inclines, Vec<(usize, Station)>> {
        let steps = changes_of_level(roads);
        if steps.is_empty() {
            return Ok(Inclines::default());
        }
        let areas = areas_with_levels(roads, file);
        steps.into_iter().for_each(|(road, step)| move_clear(roads, road, step, &areas));
        let (areas, steps) = (areas_with_levels(roads, file), changes_of_level(roads));
        let levels = |&(road, step): &(usize, i64)| {
            [step - 1, step].map(|index| roads[road].station(index).level)
        };
        let crowded = steps
            .iter()
            .filter(|found| !is_clear(roads, found.0, found.1, found.1, levels(found), &areas));
        let crowded =
            Vec::from_iter(crowded.map(|&(road, step)| (road, roads[road].station(step))));
        if !crowded.is_empty() {
            return Err(crowded);
        }
        let all = Vec::from_iter(steps.iter().map(|found @ &(road, step)| Incline {
            levels: levels(found),
            stations:
                (step - OVERLAP..step + OVERLAP).map(|index| roads[road].station(index)).collect(),
        }));
        Ok(Inclines {
            index: PointIndex::of(&Vec::from_iter(all.iter().map(Incline::bounds))),
            all,
        })
    }

    /// The levels of something that was on `level` a moment ago, and is now at `position`.
    pub fn follow(&self, level: Level, position: Vec2) -> Levels {
        let near = self.index.at(position).iter().map(|&index| &self.all[index as usize]);
        let mut usable = near.filter(|incline| incline.levels.contains(&level));
        let found = usable.find_map(|incline| {
            let along = incline.along(position).filter(|along| along.abs() < ON_BOTH)?;
            let [before, after] = incline.levels;
            Some(if along < 0.0 {
                Levels { own: before, other: after }
            } else {
                Levels { own: after, other: before }
            })
        });
        found.unwrap_or(Levels::only(level))
    }

    /// Whether a shape that is on `own` is on `level` too, because it reaches over an incline.
    pub(super) fn carry(&self, shape: &Shape, own: Level, level: Level) -> bool {
        let joining = self
            .all
            .iter()
            .filter(|incline| incline.levels == [own, level] || incline.levels == [level, own]);
        // A shape that is only near the incline may lie over another road of that level.
        let reaches = |middle: Station| {
            let steps = middle.half_width.ceil() as i32;
            let across = |step: i32| middle.beside(middle.half_width * step as f32 / steps as f32);
            (-steps..=steps).any(|step| shape.distance(across(step).position) < ON_BOTH + 0.5)
        };
        joining.map(Incline::middle).any(reaches)
    }
}

/// Picks out the features that are on one level.
pub(super) struct LevelFilter<'a> {
    pub level: Level,
    pub inclines: &'a Inclines,
    pub level_of: &'a dyn Fn(&dyn Feature) -> Level,
}

impl LevelFilter<'_> {
    /// The shape of each of `features` that is on the level, with its index.
    pub fn pick<'a, T: Feature>(
        &self,
        features: &'a [T],
    ) -> impl Iterator<Item = (usize, &'a T, Shape)> {
        features.iter().enumerate().filter_map(|(index, feature)| {
            let (shape, own) = (feature.geometry()?.area()?, (self.level_of)(feature));
            (own == self.level || self.inclines.carry(&shape, own, self.level))
                .then_some((index, feature, shape))
        })
    }
}

/// Each road's index, with each station of it whose level differs from the one before.
pub(super) fn changes_of_level(roads: &[Course]) -> Vec<(usize, i64)> {
    let stations = roads
        .iter()
        .enumerate()
        .flat_map(|(index, road)| (0..road.stations.len() as i64).map(move |step| (index, step)));
    stations
        .filter(|&(road, step)| {
            roads[road].station(step - 1).level != roads[road].station(step).level
        })
        .collect()
}

fn areas_with_levels(roads: &[Course], file: &TrackFile) -> Vec<(Shape, Level)> {
    file.areas
        .iter()
        .filter_map(|area| Some((area.shape()?, level_of(roads.iter(), area))))
        .collect()
}

fn move_clear(roads: &mut [Course], road: usize, step: i64, areas: &[(Shape, Level)]) {
    /// The farthest that an incline is moved, in stations.
    const MOST: i64 = 80;
    let course = &roads[road];
    let levels = [step - 1, step].map(|index| course.station(index).level);
    let is_movable = |index: i64, level: Level| {
        course.station(index).is_climbing && course.station(index).level == level
    };
    let earlier = (step - MOST..step).rev().take_while(|&index| is_movable(index, levels[0]));
    let later = (step..step + MOST)
        .take_while(|&index| is_movable(index, levels[1]))
        .map(|index| index + 1);
    let mut candidates = Vec::from_iter([step].into_iter().chain(earlier).chain(later));
    candidates.arrange_by_key(|candidate| candidate.abs_diff(step));
    // Inside a bend that is tighter than the road, a cart could skip the incline's middle.
    let is_gentle = |&&middle: &&i64| {
        (middle - OVERLAP..middle + OVERLAP).all(|index| {
            let [here, next] = [index, index + 1].map(|index| course.station(index));
            here.forward.distance(next.forward) * here.half_width < course.spacing()
        })
    };
    let mut gentle_first = candidates.iter().filter(is_gentle).chain(&candidates).copied();
    let Some(moved) = gentle_first.find(|&to| is_clear(roads, road, step, to, levels, areas))
    else {
        return;
    };
    let course = &mut roads[road];
    for index in moved.min(step)..moved.max(step) {
        let index = slot(index, course.stations.len(), course.is_loop());
        course.stations[index].level = levels[usize::from(moved < step)];
    }
}

/// Whether the incline at `step`, if it were at `moved`, could be reached only along its own road.
fn is_clear(
    roads: &[Course],
    road: usize,
    step: i64,
    moved: i64,
    levels: [Level; 2],
    areas: &[(Shape, Level)],
) -> bool {
    let course = &roads[road];
    let is_alone = (moved - 2 * OVERLAP..moved + 2 * OVERLAP)
        .all(|index| course.station(index).level == levels[usize::from(index >= step)]);
    let is_untouched = |index: i64| {
        let own = course.station(index);
        let (distance, reach) = (
            course.distance_of(slot(index, course.stations.len(), course.is_loop())),
            own.half_width + 2.0 * THINNEST_WALL,
        );
        let meets_road = roads.iter().enumerate().any(|(number, other)| {
            other.near(Rect::around([own.position]).grown(reach)).any(|(at, station)| {
                // Even round a bend, its neighbours are no farther along the road than this.
                let neighbourhood = f64::from(reach + station.half_width) * FRAC_PI_2;
                let is_neighbour = number == road
                    && (course.same_lap(at, distance) - distance).abs() < neighbourhood;
                levels.contains(&station.level)
                    && !is_neighbour
                    && station.overhang(own.position) < reach
            })
        });
        !meets_road
            && !areas
                .iter()
                .any(|(area, level)| levels.contains(level) && area.distance(own.position) < reach)
    };
    is_alone && (moved - OVERLAP..moved + OVERLAP).all(is_untouched)
}

/// The level that a feature gives, or else that of the road under it or nearest to it.
pub(super) fn level_of<'a>(
    roads: impl Iterator<Item = &'a Course> + Clone,
    feature: &dyn Feature,
) -> Level {
    feature.level().unwrap_or_else(|| match feature.geometry() {
        Some(Geometry::Trip { points, .. }) => {
            let middles = points.windows(2).map(|leg| leg[0].midpoint(leg[1]));
            let on_road = points
                .iter()
                .copied()
                .chain(middles)
                .find_map(|point| level_under(roads.clone(), point, 0.0));
            on_road.unwrap_or_else(|| level_near(roads, Rect::around(points).centre()))
        }
        geometry => level_near(roads, geometry.map_or(Vec2::ZERO, |geometry| geometry.centre())),
    })
}

fn level_near<'a>(roads: impl Iterator<Item = &'a Course> + Clone, point: Vec2) -> Level {
    let mut margins = [0.0].into_iter().chain((0..17).map(|doublings| (1 << doublings) as f32));
    margins.find_map(|margin| level_under(roads.clone(), point, margin)).unwrap_or(0)
}

/// Of the roads that come within `margin` of `point`, the level nearest to the ground.
fn level_under<'a>(
    roads: impl Iterator<Item = &'a Course>,
    point: Vec2,
    margin: f32,
) -> Option<Level> {
    let near = roads.flat_map(|road| road.near(Rect::around([point]).grown(margin)));
    near.filter(|(_, station)| station.overhang(point) <= margin)
        .map(|(_, station)| station.level)
        .min_by_key(|&level| (level.abs(), level))
}

impl Track {
    pub fn level_of(&self, feature: &dyn Feature) -> Level {
        match &self.storeys[..] {
            [only] => only.level,
            _ => level_of(self.roads(), feature),
        }
    }

    /// The level of the road under `point`, or nearest to it. Of several, it is the one nearest to
    /// the ground.
    pub fn level_near(&self, point: Vec2) -> Level {
        match &self.storeys[..] {
            [only] => only.level,
            _ => level_near(self.roads(), point),
        }
    }
}
