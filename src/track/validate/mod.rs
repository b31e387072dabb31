//! The rules that a track must meet before, and between, the steps that build it.

mod features;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::file::{PathPoint, TrackFile, VERSION};
use super::limits::*;
use super::problem::{Fault, KeyPath};
use super::{Course, Outline};
use crate::math::vec2;

/// More than this many faults in one file are usually one mistake repeated.
const MAX_FAULTS: usize = 20;

#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    fn add(&mut self, key: impl Into<KeyPath>, message: impl Into<String>) {
        if self.0.len() < MAX_FAULTS {
            self.0.push(Fault::new(key, message));
        }
    }

    fn within(&mut self, key: KeyPath, value: f32, range: RangeInclusive<f32>, unit: &str) {
        if !range.contains(&value) {
            let (low, high) = range.into_inner();
            self.add(key, format!("{value:?} is past the limit; use {low} to {high} {unit}"));
        }
    }

    fn width(&mut self, key: KeyPath, width: f32) {
        let narrowest = WIDTH_M.start();
        if width < *narrowest {
            self.add(
                key,
                format!("a width of {width} m is too narrow for a cart; use {narrowest} m or more"),
            );
        } else {
            self.within(key, width, WIDTH_M, "m");
        }
    }

    fn corner_radius(&mut self, owner: &KeyPath, radius: Option<f32>) {
        if let Some(radius) = radius {
            self.within(owner.key("corner_radius"), radius, CORNER_RADIUS_M, "m");
        }
    }

    fn position(&mut self, key: &KeyPath, x: f32, y: f32) {
        self.within(key.key("x"), x, COORDINATE_M, "m");
        self.within(key.key("y"), y, COORDINATE_M, "m");
    }

    fn path(&mut self, list: KeyPath, points: &[PathPoint]) {
        for (index, point) in points.iter().enumerate() {
            let (key, earlier_faults) = (list.index(index), self.0.len());
            self.position(&key, point.x, point.y);
            let placed = self.0.len() == earlier_faults;
            if let Some(width) = point.width {
                self.width(key.key("width"), width);
            }
            self.corner_radius(&key, point.corner_radius);
            if contradicts(point, &points[(index + 1) % points.len()]) {
                self.add(key, "the next point is in the same place but says something else; keep one of the two");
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

fn contradicts(a: &PathPoint, b: &PathPoint) -> bool {
    let differ = |a: Option<f32>, b: Option<f32>| a.zip(b).is_some_and(|(a, b)| a != b);
    a.coincides_with(b) && (differ(a.width, b.width) || differ(a.corner_radius, b.corner_radius))
}

pub fn file(file: &TrackFile) -> Result<(), Vec<Fault>> {
    let mut faults = Faults::default();
    if file.version != VERSION {
        faults.add("version", format!("there is no version {}; write {VERSION}", file.version));
    }
    if !(1..=MAX_NAME_CHARS).contains(&file.name.trim().chars().count()) {
        faults.add(
            "name",
            format!("the name is empty or past the limit; use 1 to {MAX_NAME_CHARS} characters"),
        );
    }
    if let Some(laps) = file.laps.filter(|laps| !(1..=MAX_LAPS).contains(laps)) {
        faults.add("laps", format!("{laps} is past the limit; use 1 to {MAX_LAPS} laps"));
    }
    faults.width("width".into(), file.width);
    faults.corner_radius(&KeyPath::default(), file.corner_radius);
    if file.path.len() > *POINTS.end() {
        let (count, most) = (file.path.len(), POINTS.end());
        faults.add("path", format!("{count} points are past the limit; use {most} at most"));
    } else {
        faults.path("path".into(), &file.path);
    }
    if faults.0.is_empty() {
        path_as_a_whole(file, &mut faults);
    }
    features::check(file, &mut faults);
    faults.into_result()
}

fn path_as_a_whole(file: &TrackFile, faults: &mut Faults) {
    let knots = file.knots();
    if knots.len() < *POINTS.start() {
        let (count, fewest) = (knots.len(), POINTS.start());
        faults.add(
            "path",
            format!("too few points: {count} different ones; a loop needs at least {fewest}"),
        );
        return;
    }
    // Measured on the bare points, so that an enormous path is refused before it is traced.
    let next = knots.iter().cycle().skip(1);
    let length: f32 = knots.iter().zip(next).map(|(a, b)| a.position.distance(b.position)).sum();
    if !LAP_M.contains(&length) {
        let (shortest, longest) = LAP_M.into_inner();
        faults.add("path", format!(
            "a lap of {length:.1} m is past the limit; points are in metres, and a lap is {shortest} to {longest} m"
        ));
    }
}

pub fn course(course: &Course) -> Result<(), Vec<Fault>> {
    let mut metres_in_square = BTreeMap::new();
    for station in course.stations() {
        let square = (station.position / TANGLE_SQUARE_M).floor();
        let metres = metres_in_square.entry((square.x as i32, square.y as i32)).or_insert(0.0);
        *metres += course.spacing();
        if *metres > MAX_PATH_IN_SQUARE_M {
            let message = format!(
                "the path is tangled past the limit of {MAX_PATH_IN_SQUARE_M} m in one {TANGLE_SQUARE_M} m square; \
                 list one lap's points, in driving order"
            );
            return Err(vec![Fault::new("path", message).at(station.position)]);
        }
    }
    Ok(())
}

pub fn outline(outline: &Outline) -> Result<(), Vec<Fault>> {
    if outline.loops.len() > 1 {
        return Ok(());
    }
    let message = "the floor covers the middle of the loop, so there is nothing to race round; \
                   spread the points out or use a smaller width";
    Err(vec![Fault::new("path", message).at(outline.bounds.centre())])
}
