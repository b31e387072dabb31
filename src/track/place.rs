//! Which part of the course a position counts as, given where the cart last was.

use super::{Area, Level, Levels, Station, Track, saving};
use crate::math::{Rect, Vec2};

/// The most that a cart may save by a way that the author did not intend, in metres.
pub const MAX_SKIP: f64 = 15.0;
/// How far a cart may stray from its own stretch onto one that touches it, in metres.
const MAX_STRAY: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Metres from the start line along the main path, over all laps.
    pub distance: f64,
    /// The alternative route being taken, if any.
    pub route: Option<usize>,
}

impl Place {
    pub fn on_path(distance: f64) -> Place {
        Place { distance, route: None }
    }
}

impl Track {
    pub fn station(&self, place: Place) -> Station {
        let on_route = place.route.map(|index| &self.routes[index]).and_then(|route| {
            let along = route.along(place.distance, &self.course);
            (along >= 0.0).then(|| route.course.at(along))
        });
        on_route.unwrap_or_else(|| self.course.at(place.distance))
    }

    /// The place `metres` along the road from `place`; behind it if they are negative. Past either
    /// end of a route, that is on the main path.
    pub fn place_ahead(&self, place: Place, metres: f64) -> Place {
        let Some(route) = place.route.map(|index| &self.routes[index]) else {
            return Place::on_path(place.distance + metres);
        };
        let (entry, length) =
            (route.entry_near(place.distance, &self.course), route.course.length());
        match route.along(place.distance, &self.course) + metres {
            along if along < 0.0 => Place::on_path(entry + along),
            along if along > length => Place::on_path(entry + route.span + along - length),
            along => Place { distance: entry + along / length * route.span, ..place },
        }
    }

    /// The main path where the route that `place` is on forks from it.
    pub fn fork_behind(&self, place: Place) -> Place {
        let entry =
            place.route.map(|index| self.routes[index].entry_near(place.distance, &self.course));
        Place::on_path(entry.map_or(place.distance, |entry| entry.min(place.distance)))
    }

    /// The place on the nearest road, for something with no previous place to search from.
    pub fn place_near(&self, position: Vec2) -> Place {
        self.place_on(self.level_near(position), position)
    }

    /// The place on the nearest road of one level.
    pub fn place_on(&self, level: Level, position: Vec2) -> Place {
        let on_routes = self.routes.iter().enumerate().map(|(index, route)| Place {
            distance: route.entry
                + route.course.nearest_on(Some(level), position) / route.course.length()
                    * route.span,
            route: Some(index),
        });
        let gap = |place: &Place| match self.station(*place) {
            station if station.level == level => station.overhang(position).max(0.0),
            _ => f32::MAX,
        };
        on_routes.fold(
            Place::on_path(self.course.nearest_on(Some(level), position)),
            |best, other| {
                if gap(&other) < gap(&best) { other } else { best }
            },
        )
    }

    /// Like `follow_on`, for a cart whose level is not known, such as a ghost.
    pub fn follow(&self, from: Place, position: Vec2) -> Option<Place> {
        let levels = self.inclines.follow(self.station(from).level, position);
        let abreast = || {
            Some(self.abreast(from, position))
                .filter(|&place| self.station(place).overhang(position) <= 0.0)
        };
        // Its positions may be so far apart that it is never seen on the incline.
        let on_own_route = || {
            self.along_route(from.route?, from, position)
                .filter(|&place| self.station(place).overhang(position) <= 0.0)
        };
        self.follow_on(levels, from, position)
            .filter(|&place| levels.include(self.station(place).level))
            .or_else(on_own_route)
            .or_else(abreast)
    }

    /// Where a cart that was at `from` is now; `None` if it has left the course.
    pub fn follow_on(&self, levels: Levels, from: Place, position: Vec2) -> Option<Place> {
        let is_under = |place: &Place| {
            let station = self.station(*place);
            station.overhang(position) <= 0.0 && levels.include(station.level)
        };
        let abreast = self.abreast(from, position);
        if is_under(&abreast) {
            return Some(abreast);
        }
        let straying = |place: &Place| {
            let station = self.station(*place);
            levels.include(station.level)
                && station.overhang(position) <= MAX_STRAY
                && !self.on(levels.own).walls.stand_between(position, station.position)
        };
        let by_route = |index: usize| self.along_route(index, from, position);
        let own_route = from.route.and_then(by_route);
        let area = || self.area_at(levels.own, position);
        ((0..self.routes.len()).filter_map(by_route))
            .find(is_under)
            .or_else(|| self.rejoined(from, position)?.into_iter().find(is_under))
            .or_else(|| own_route.filter(|place| straying(place) || area().is_some()))
            .or_else(|| self.across_area(area()?, from, position))
            .or_else(|| Some(abreast).filter(straying))
    }

    fn area_at(&self, level: Level, position: Vec2) -> Option<&Area> {
        self.areas.iter().find(|area| area.level == level && area.shape.contains(position))
    }

    /// The nearest place on the main path that can be reached from `from` without a large shortcut.
    fn abreast(&self, from: Place, position: Vec2) -> Place {
        let far = self.course.locate(position, from.distance, self.reach(from));
        let fair = (far - from.distance).abs() <= MAX_SKIP
            || saving((from.distance, self.station(from)), (far, self.course.at(far))) <= MAX_SKIP;
        Place::on_path(if fair {
            far
        } else {
            self.course.locate(position, from.distance, MAX_SKIP / 2.0)
        })
    }

    fn along_route(&self, index: usize, from: Place, position: Vec2) -> Option<Place> {
        let route = &self.routes[index];
        let entry = route.entry_near(from.distance, &self.course);
        let reach = self.reach(from);
        if !(entry - reach..=entry + route.span + reach).contains(&from.distance) {
            return None;
        }
        let near = route.along(from.distance, &self.course).clamp(0.0, route.course.length());
        // The route's ends are searched too, because a cart may turn in a little past the fork.
        let ends = [(entry, 0.0), (entry + route.span, route.course.length())];
        let fork = ends
            .into_iter()
            .find(|(at, _)| from.route != Some(index) && (at - from.distance).abs() < reach);
        let sightings = [near]
            .into_iter()
            .chain(fork.map(|(_, end)| end))
            .map(|near| route.course.locate(position, near, reach));
        let overhang = |along: &f64| route.course.at(*along).overhang(position);
        let along = sightings.min_by(|a, b| overhang(a).total_cmp(&overhang(b)))?;
        Some(Place {
            distance: entry + along / route.course.length() * route.span,
            route: Some(index),
        })
    }

    /// The main path at either end of the cart's route. On a short route a few metres count as
    /// many, so a cart that turns off it early is too far from there for `abreast` to see.
    fn rejoined(&self, from: Place, position: Vec2) -> Option<[Place; 2]> {
        let route = &self.routes[from.route?];
        let entry = route.entry_near(from.distance, &self.course);
        Some([entry + route.span, entry].map(|end| {
            Place::on_path(self.course.locate(position, end, self.reach(Place::on_path(end))))
        }))
    }

    /// The place of a cart in an open area, where it may go anywhere. It counts as at the nearest
    /// road in sight: the stretch by which it came in, or another that is no shortcut.
    fn across_area(&self, area: &Area, from: Place, position: Vec2) -> Option<Place> {
        let nearby = self.course.locate(position, from.distance, MAX_SKIP / 2.0);
        if area.is_hall {
            return (self.course.at(nearby).overhang(position) <= MAX_STRAY)
                .then_some(Place::on_path(nearby));
        }
        let before = (from.distance, self.station(from));
        let (mut came_in_here, mut seen) = (None, Vec::new());
        for passage in &area.passages {
            let middle = passage.start().midpoint(*passage.end());
            let laps = self.course.same_lap(middle, from.distance) - middle;
            let (start, end) = (passage.start() + laps, passage.end() + laps);
            let is_own = (start - MAX_SKIP / 2.0..=end + MAX_SKIP / 2.0).contains(&from.distance);
            came_in_here = came_in_here.or(is_own.then_some(nearby.clamp(start, end)));
            let distance = self.course.locate_within(position, start..=end);
            let station = self.course.at(distance);
            let allowed = is_own || saving(before, (distance, station)) <= MAX_SKIP;
            seen.extend(
                (allowed
                    && !self.on(area.level).walls.stand_between(position, station.way_through()))
                .then_some(distance),
            );
        }
        let gap = |distance: &f64| self.course.at(*distance).position.distance(position);
        seen.into_iter()
            .chain([came_in_here?])
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .map(Place::on_path)
    }

    /// Whether `position` is in an area across which any line is fair.
    pub fn is_free_ground(&self, level: Level, position: Vec2) -> bool {
        self.areas
            .iter()
            .any(|area| area.level == level && !area.is_hall && area.shape.contains(position))
    }

    /// How far along the course to look from `place`. The inside of a wide corner is shorter than
    /// its centre line, so a wider road needs a longer search.
    pub fn reach(&self, place: Place) -> f64 {
        MAX_SKIP + f64::from(2.0 * self.station(place).half_width)
    }

    /// A distant stretch whose floor `position` is on, and nearer to than to `place`'s own.
    pub fn other_stretch(&self, place: Place, position: Vec2) -> Option<Station> {
        let own = (place.distance, self.station(place));
        let gap = |station: &Station| station.position.distance(position);
        let others =
            self.course.near(Rect::around([position])).filter_map(|(distance, station)| {
                let distant =
                    saving(own, (self.course.same_lap(distance, own.0), station)) > MAX_SKIP;
                (distant
                    && station.level == own.1.level
                    && gap(&station) < station.half_width.min(gap(&own.1)))
                .then_some(station)
            });
        others.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }
}
