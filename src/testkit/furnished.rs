//! Random tracks with every kind of feature on the road, out to the limits that a file allows.

use std::f32::consts::TAU;
use std::ops::Range;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::math::{Vec2, direction, lerp, vec2};
use crate::track::{Course, Track};

/// The same seed gives the same text. Many have faults, which the checker is there to find.
pub fn track(seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let mut file = bare_loop(random);
    furnish(&mut file, 3..10, random);
    file.to_string()
}

/// Adds so many of version 1's features, and sometimes a route.
pub(super) fn furnish(file: &mut Value, count: Range<u8>, random: &mut Rng) {
    if let Ok(bare) = Track::from_bytes(file.to_string().as_bytes()) {
        let mut lists = Vec::new();
        if random.u8(..3) == 0 {
            let (route, on_it) = route(&bare.course, random);
            lists.push(("routes", route));
            lists.extend((0..random.u8(..3)).flat_map(|_| hazard(on_it, 4.0, random)));
        }
        for _ in 0..random.u8(count) {
            let start = between(random, 6.0, bare.course.length() as f32 - 20.0);
            let length = between(random, 3.0, 25.0);
            let [from, to] = [start, start + length].map(|at| bare.course.at(at.into()));
            let aside = between(random, -1.0, 1.0) * from.half_width * f32::from(random.bool());
            let ends = [from, to].map(|station| station.beside(aside).position);
            lists.extend(feature(ends, 2.0 * from.half_width, random));
        }
        lists.into_iter().for_each(|(list, item)| add(file, list, item));
    }
}

pub(super) fn add(file: &mut Value, list: &str, item: Value) {
    file[list] = [file[list].as_array().cloned().unwrap_or_default(), vec![item]].concat().into();
}

pub(super) fn between(random: &mut Rng, low: f32, high: f32) -> f32 {
    (lerp(low, high, random.f32()) * 10.0).round() / 10.0
}

/// Authors like the strongest setting, and that is where trouble is.
fn strength(random: &mut Rng, limit: f32) -> f32 {
    if random.bool() { limit } else { between(random, 0.2 * limit, limit) }
}

pub(super) fn point(at: Vec2) -> Value {
    json!(at.to_array().map(|metres| (f64::from(metres) * 10.0).round() / 10.0))
}

pub(super) fn bare_loop(random: &mut Rng) -> Value {
    let (points, size, is_crossed) =
        (random.u8(5..13), between(random, 25.0, 50.0), random.u8(..5) == 0);
    let step = TAU / f32::from(points) * if random.bool() { 1.0 } else { -1.0 };
    let path = Vec::from_iter((0..points).map(|index| {
        let round = direction((f32::from(index) + between(random, -0.3, 0.3)) * step);
        let place = if is_crossed { vec2(round.x * 1.4, round.x * round.y * 2.0) } else { round };
        point(place * size * between(random, if is_crossed { 0.8 } else { 0.5 }, 1.0))
    }));
    let corner_radius = (random.u8(..3) == 0).then(|| between(random, 1.0, 8.0));
    let width = between(random, 3.5, 8.0);
    json!({"version": 1, "name": "Furnished", "laps": 1, "width": width, "corner_radius": corner_radius, "path": path})
}

/// A straight route, and the ends of its middle part.
fn route(course: &Course, random: &mut Rng) -> (Value, [Vec2; 2]) {
    let entry = between(random, 0.1, 0.5);
    let [from, to] = [entry, entry + between(random, 0.2, 0.4)]
        .map(|share| course.at(course.length() * f64::from(share)).position);
    let route = json!({"path": [point(from), point(to)], "width": between(random, 2.5, 5.0)});
    (route, [from.lerp(to, 0.2), from.lerp(to, 0.8)])
}

fn feature(ends: [Vec2; 2], road: f32, random: &mut Rng) -> Vec<(&'static str, Value)> {
    let (at, onward) = (point(ends[0]), (ends[1] - ends[0]).normalize_or(Vec2::X));
    let width = between(random, 1.5, road + 1.0);
    vec![match random.u8(..10) {
        0 => (
            "ramps",
            json!({"from": at, "to": point(ends[0] + onward * 3.0), "width": width, "height": strength(random, 1.0)}),
        ),
        1 => ("islands", json!({"kind": "pillar", "at": at, "radius": between(random, 0.3, 1.2)})),
        2 => (
            "islands",
            json!({"kind": "shelf", "from": at, "to": point(ends[0] + onward * 4.0), "width": 0.8}),
        ),
        3 => ("areas", json!({"at": at, "radius": between(random, 4.0, 10.0)})),
        4 | 5 => {
            let kind = random.choice(["cans", "box", "cone", "cart", "soda"]);
            return Vec::from_iter((0..random.u8(1..4)).map(|row| {
                (
                    "props",
                    json!({"kind": kind, "at": point(ends[0] + onward * 1.6 * f32::from(row))}),
                )
            }));
        }
        _ => return hazard(ends, road + 1.0, random),
    }]
}

/// A pull or a belt, a floor, or the one on top of the other.
fn hazard([start, end]: [Vec2; 2], width: f32, random: &mut Rng) -> Vec<(&'static str, Value)> {
    let (from, to) =
        if random.u8(..4) == 0 { (point(start), point(end)) } else { (point(end), point(start)) };
    let floor =
        random.choice(["ice", "ice", "wet", "spill", "carpet", "bumps", "boost", "asphalt"]);
    let zone =
        ("zones", json!({"floor": floor, "from": point(start), "to": point(end), "width": width}));
    let pull = match random.u8(..3) {
        0 => (
            "slopes",
            json!({"from": from, "to": to, "width": width, "pull": strength(random, 8.0)}),
        ),
        1 => (
            "travelators",
            json!({"from": from, "to": to, "width": width, "speed": strength(random, 10.0)}),
        ),
        _ => {
            let pull = strength(random, 12.0) * if random.u8(..4) == 0 { -1.0 } else { 1.0 };
            (
                "magnets",
                json!({"at": point(start.midpoint(end)), "radius": between(random, 3.0, 10.0), "pull": pull}),
            )
        }
    };
    match random.u8(..3) {
        0 => vec![zone],
        1 => vec![pull],
        _ => vec![zone, pull],
    }
}
