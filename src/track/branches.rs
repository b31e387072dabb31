//! The intended ways off the main path: alternative routes and open areas.

use std::ops::RangeInclusive;

use super::limits::MAX_REPLACED_SHARE;
use super::{Course, Level, Shape, saving};
use crate::math::Vec2;

/// A road that leaves the main path and joins it again. Progress along it counts as an even share
/// of the stretch that it replaces.
pub struct Route {
    pub course: Course,
    /// Where it leaves the main path, and how much of that it replaces, in metres.
    pub entry: f64,
    pub span: f64,
}

impl Route {
    pub(super) fn off(main: &Course, course: Course) -> Route {
        let [entry, exit] = [0.0, course.length()]
            .map(|end| main.nearest_on(Some(course.at(end).level), course.at(end).position));
        Route { course, entry, span: main.in_lap(exit - entry) }
    }

    /// The distance at which the route leaves the main path, in the lap that `distance` is in.
    pub fn entry_near(&self, distance: f64, main: &Course) -> f64 {
        main.same_lap(self.entry, distance - self.span / 2.0)
    }

    /// Whether a distance on the main path is in the stretch that the route replaces.
    pub fn passes_by(&self, distance: f64, main: &Course) -> bool {
        main.to_go(self.entry, distance) < self.span
    }

    /// Converts a distance on the main path to a distance along this route.
    pub(super) fn along(&self, distance: f64, main: &Course) -> f64 {
        (distance - self.entry_near(distance, main)) / self.span * self.course.length()
    }
}

/// Open floor, in which a cart may take any line.
pub struct Area {
    pub shape: Shape,
    pub level: Level,
    /// Each stretch of the main path that opens onto it, as a range of distances.
    pub passages: Vec<RangeInclusive<f64>>,
    /// Whether one passage is most of the lap. Free lines would then let a cart lap by circling,
    /// or leave out half of a race from end to end, so in a hall it must stay near the path.
    pub is_hall: bool,
}

impl Area {
    pub(super) fn beside(main: &Course, edge: Vec<Vec2>, level: Level) -> Area {
        let shape = Shape::Polygon(edge);
        let touching = main.near(shape.bounds()).filter(|(_, station)| {
            station.level == level && shape.distance(station.position) < station.half_width
        });
        let distances: Vec<f64> = touching.map(|(distance, _)| distance).collect();
        let joined = |a: f64, b: f64| b - a < 1.5 * f64::from(main.spacing());
        let mut passages: Vec<_> = distances
            .chunk_by(|&a, &b| joined(a, b))
            .map(|run| run[0]..=run[run.len() - 1])
            .collect();
        // A passage over the start line comes out in two pieces.
        if main.is_loop()
            && let [first, .., last] = passages.as_mut_slice()
            && joined(*last.end(), first.start() + main.length())
        {
            *first = last.start() - main.length()..=*first.end();
            passages.pop();
        }
        let is_hall = passages.iter().any(|passage| {
            let [from, to] = [*passage.start(), *passage.end()].map(|end| (end, main.at(end)));
            to.0 - from.0 > main.length() * MAX_REPLACED_SHARE
                && (main.is_loop() || saving(from, to) > main.length() / 2.0)
        });
        Area { shape, level, passages, is_hall }
    }
}
