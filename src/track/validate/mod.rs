//! The rules that a track must meet before, and between, the steps that build it.

mod features;
mod layout;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub use layout::{built, crowded_inclines, layout, no_floor};

use super::cause::{Breach, Misreading, Unit};
use super::file::{PathPoint, Route, TrackFile, VERSION};
use super::limits::*;
use super::spline::Knot;
use super::{Fault, KeyPath, Level, Medal, Medals};
use crate::math::{Vec2, vec2};

/// More than this many faults in one file are usually one mistake repeated.
const MAX_FAULTS: usize = 20;

#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    fn add(&mut self, key: impl Into<KeyPath>, breach: Breach) {
        self.push(Fault::new(key, breach));
    }

    fn add_at(&mut self, key: impl Into<KeyPath>, at: Vec2, breach: Breach) {
        self.push(Fault::new(key, breach).at(at));
    }

    fn push(&mut self, fault: Fault) {
        match self.0.len().cmp(&MAX_FAULTS) {
            Ordering::Less => self.0.push(fault),
            Ordering::Equal => {
                self.0.push(Fault { cause: Misreading::MoreMistakes(MAX_FAULTS).into(), ..fault })
            }
            Ordering::Greater => {}
        }
    }

    fn within(&mut self, key: KeyPath, value: f32, range: RangeInclusive<f32>, unit: Unit) {
        if !range.contains(&value) {
            let (low, high) = range.into_inner();
            self.add(key, Breach::OutOfRange { value, low, high, unit });
        }
    }

    fn width(&mut self, key: KeyPath, width: f32) {
        if width < *WIDTH_M.start() {
            self.add(key, Breach::TooNarrow(width));
        } else {
            self.within(key, width, WIDTH_M, Unit::Metres);
        }
    }

    fn corner_radius(&mut self, owner: &KeyPath, radius: Option<f32>) {
        if let Some(radius) = radius {
            self.within(owner.key("corner_radius"), radius, CORNER_RADIUS_M, Unit::Metres);
        }
    }

    fn level(&mut self, owner: &KeyPath, level: Option<Level>, file: &TrackFile) {
        match level {
            Some(level) if !LEVELS.contains(&level) => {
                self.add(owner.key("level"), Breach::LevelOutOfRange(level))
            }
            Some(level) if level != 0 && file.is_open_floor() => {
                self.add(owner.key("level"), Breach::OpenFloorWithLevels)
            }
            _ => {}
        }
    }

    fn position(&mut self, key: &KeyPath, x: f32, y: f32) {
        self.within(key.key("x"), x, COORDINATE_M, Unit::Metres);
        self.within(key.key("y"), y, COORDINATE_M, Unit::Metres);
    }

    fn text(&mut self, key: &str, text: &str, breach: Breach) {
        if !(1..=MAX_NAME_CHARS).contains(&text.trim().chars().count()) {
            self.add(key, breach);
        }
    }

    fn medals(&mut self, medals: Medals) {
        let key = |medal: Medal| KeyPath::from("medals").key(medal.name());
        for (medal, time) in medals.listed() {
            self.within(key(medal), time, MEDAL_S, Unit::Seconds);
        }
        for (better, worse) in medals.listed().zip(medals.listed().skip(1)) {
            if better.1 > worse.1 {
                self.add(key(better.0), Breach::MedalOrder { better, worse });
            }
        }
    }

    fn route(&mut self, key: &KeyPath, route: &Route, file: &TrackFile) {
        self.level(key, route.level, file);
        route.width.into_iter().for_each(|width| self.width(key.key("width"), width));
        self.corner_radius(key, route.corner_radius);
        self.path(key.key("path"), &route.path, file);
    }

    fn path(&mut self, list: KeyPath, points: &[PathPoint], file: &TrackFile) {
        if points.len() > *POINTS.end() {
            return self.add(list, Breach::TooManyPoints(points.len()));
        }
        for (index, point) in points.iter().enumerate() {
            let (key, earlier_faults) = (list.index(index), self.0.len());
            self.position(&key, point.x, point.y);
            let placed = self.0.len() == earlier_faults;
            if let Some(width) = point.width {
                self.width(key.key("width"), width);
            }
            self.corner_radius(&key, point.corner_radius);
            self.level(&key, point.level, file);
            let followers =
                if file.is_loop() { points.len() - 1 } else { points.len() - 1 - index };
            let later = points[index + 1..].iter().chain(points).take(followers);
            let mut repeats = later.take_while(|next| next.coincides_with(point));
            // Only the next repeat that gives each value is compared, since it is checked in its
            // turn.
            let differs =
                |value: fn(&PathPoint) -> Option<f32>,
                 repeats: &mut dyn Iterator<Item = &PathPoint>| {
                    value(point).is_some_and(|own| {
                        repeats.filter_map(value).next().is_some_and(|other| other != own)
                    })
                };
            if differs(|p| p.level.map(f32::from), &mut repeats.clone())
                || differs(|p| p.width, &mut repeats.clone())
                || differs(|p| p.corner_radius, &mut repeats)
            {
                self.add(key, Breach::ConflictingRepeat);
            }
            for fault in &mut self.0[earlier_faults..] {
                fault.at = placed.then_some(vec2(point.x, point.y));
            }
        }
    }

    fn into_result(self) -> Result<(), Vec<Fault>> {
        if self.0.is_empty() { Ok(()) } else { Err(self.0) }
    }
}

pub fn file(file: &TrackFile) -> Result<(), Vec<Fault>> {
    let mut faults = Faults::default();
    if !(1..=VERSION).contains(&file.version) {
        faults.add("version", Breach::UnknownVersion(file.version));
    }
    if let Some(key) = (file.version == 1).then(|| file.key_of_version_2()).flatten() {
        faults.add(key, Breach::NeedsVersion(2));
    }
    if !file.is_loop() && file.is_open_floor() {
        faults.add("open", Breach::OpenFloorWithEnds);
    }
    if !file.is_loop() && file.laps.is_some_and(|laps| laps > 1) {
        faults.add("laps", Breach::LapsWithoutLoop);
    }
    faults.text("name", &file.name, Breach::NameLength);
    file.author.iter().for_each(|author| faults.text("author", author, Breach::AuthorLength));
    file.medals.into_iter().for_each(|medals| faults.medals(medals));
    if let Some(laps) = file.laps.filter(|laps| !(1..=MAX_LAPS).contains(laps)) {
        faults.add("laps", Breach::Laps(laps));
    }
    if let Some(seconds) = file.bout.filter(|seconds| !BOUT_S.contains(seconds)) {
        faults.add("bout", Breach::BoutLength(seconds));
    }
    if let Some(goods) = file.list.filter(|goods| !LIST_GOODS.contains(goods)) {
        faults.add("list", Breach::ListLength(goods));
    }
    if file.bout.is_some() && file.list.is_some() {
        faults.add("list", Breach::ArenaAndShop);
    }
    faults.width("width".into(), file.width);
    faults.corner_radius(&KeyPath::default(), file.corner_radius);
    faults.path("path".into(), &file.path, file);
    match file.routes.len() {
        count if count > MAX_ROUTES => {
            faults.add("routes", Breach::TooManyItems { list: "routes", count, most: MAX_ROUTES })
        }
        _ => file.routes.iter().enumerate().for_each(|(index, route)| {
            faults.route(&KeyPath::from("routes").index(index), route, file)
        }),
    }
    if faults.0.is_empty() {
        paths_as_a_whole(file, &mut faults);
    }
    features::check(file, &mut faults);
    faults.into_result()
}

/// Checks the paths' lengths from their points alone, so that an enormous path is refused before it
/// is traced.
fn paths_as_a_whole(file: &TrackFile, faults: &mut Faults) {
    let length = |knots: &[Knot]| {
        knots.windows(2).map(|pair| pair[0].position.distance(pair[1].position)).sum::<f32>()
    };
    let knots = file.knots();
    if knots.len() + usize::from(!file.is_loop()) < *POINTS.start() {
        return faults.add("path", Breach::TooFewPoints(knots.len()));
    }
    let lap = length(&[&knots[..], &knots[..usize::from(file.is_loop())]].concat());
    if !LAP_M.contains(&lap) {
        faults.add("path", Breach::LapLength(lap));
    }
    let routes: Vec<f32> =
        file.routes.iter().map(|route| length(&file.route_knots(route))).collect();
    for index in (0..routes.len()).filter(|&index| routes[index] < 1.0) {
        faults.add(KeyPath::from("routes").index(index).key("path"), Breach::ShortRoute);
    }
    if routes.iter().sum::<f32>() > *LAP_M.end() {
        faults.add("routes", Breach::LongRoutes);
    }
}
