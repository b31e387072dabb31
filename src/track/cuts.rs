//! The straight ways across open areas that are shorter than the road through them.

use super::course::Ends;
use super::spline::Traced;
use super::{Area, Course, Levels, Place, Route, Station, Track, saving};
use crate::sorting::Arrange;

/// A cut must save this many metres to be worth a thought.
const WORTHWHILE: f64 = 2.5;
/// It keeps this far from every wall and pit, in metres.
const CLEARANCE: f32 = 1.3;
/// The ends of a cut are tried at no more than this many spots of a passage, and only so many of
/// the cuts between them that have no wall in the way are tried in full.
const SPOTS: usize = 32;
const TRIES: usize = 60;

impl Track {
    /// The best cut through each stretch that runs through free ground, as a route.
    pub fn cuts_across_areas(&self) -> impl Iterator<Item = Route> {
        let free = self.areas.iter().filter(|area| !area.is_hall);
        free.flat_map(|area| {
            area.passages
                .iter()
                .filter_map(|passage| self.best_cut(area, *passage.start(), *passage.end()))
        })
    }

    fn best_cut(&self, area: &Area, start: f64, end: f64) -> Option<Route> {
        let count = (((end - start) / 2.0) as usize).min(SPOTS);
        let distances =
            (0..=count).map(|step| start + (end - start) * step as f64 / count.max(1) as f64);
        let spots = Vec::from_iter(distances.map(|distance| (distance, self.course.at(distance))));
        let pairs = spots
            .iter()
            .enumerate()
            .flat_map(|(index, &from)| spots[index + 1..].iter().map(move |&to| (from, to)));
        let mut pairs = Vec::from_iter(pairs.filter(|&(from, to)| saving(from, to) > WORTHWHILE));
        pairs.arrange_by(|a, b| saving(b.0, b.1).total_cmp(&saving(a.0, a.1)));
        let floor = self.on(area.level).safe_floor();
        let in_sight = pairs
            .into_iter()
            .filter(|(from, to)| !floor.stand_between(from.1.position, to.1.position));
        in_sight.take(TRIES).find_map(|(from, to)| self.cut(area, from, to))
    }

    /// `None` unless a cart has room all the way, and is credited with all of it.
    fn cut(
        &self,
        area: &Area,
        (entry, from): (f64, Station),
        (exit, to): (f64, Station),
    ) -> Option<Route> {
        let end = |station: Station| Traced {
            position: station.position,
            width: 2.0 * station.half_width,
            level: area.level,
            is_climbing: false,
        };
        let (mut course, mut place) =
            (Course::through(&[end(from), end(to)], Ends::Cut), Place::on_path(entry));
        for station in &mut course.stations {
            station.room = self
                .on(area.level)
                .safe_floor()
                .clearance(station.position)
                .min(station.half_width);
            place = self.follow_on(Levels::only(area.level), place, station.position)?;
            let is_fair = area.shape.distance(station.position) < 1.0 && place.route.is_none();
            (station.room >= CLEARANCE && is_fair).then_some(())?;
        }
        ((place.distance - exit).abs() < 1.0).then(|| Route {
            course,
            entry: self.course.in_lap(entry),
            span: exit - entry,
        })
    }
}
