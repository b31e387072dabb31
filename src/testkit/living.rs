//! Random tracks with all that format 2 adds, on top of the furnished ones' features.

use fastrand::Rng;
use serde_json::{Value, json};

use super::furnished::{add, bare_loop, between, furnish, point};
use crate::math::vec2;
use crate::track::{Course, Station, Track};

pub const LIVING: &str = include_str!("../../tests/tracks/living.json");
pub const SPRINT: &str = include_str!("../../tests/tracks/sprint.json");

/// The same seed gives the same text. Many have faults, which the checker is there to find.
pub fn track(seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let mut file = bare_loop(random);
    file["version"] = json!(2);
    let mut path = file["path"].as_array().unwrap().clone();
    if random.u8(..4) == 0 {
        file["open"] = json!(true);
        path.pop();
    } else if random.bool() {
        file["laps"] = json!(2);
    }
    for _ in 0..random.u8(..3) {
        let (first, level) = (random.usize(..path.len()), random.choice([1, 1, 1, -1, 2]));
        for at in path.iter_mut().skip(first).take(random.usize(1..4)).filter(|at| at.is_array()) {
            *at = json!({"x": at[0], "y": at[1], "level": level});
        }
    }
    file["path"] = path.into();
    furnish(&mut file, 0..4, random);
    if let Ok(built) = Track::from_bytes(file.to_string().as_bytes()) {
        for _ in 0..random.u8(3..8) {
            let road =
                if random.u8(..4) == 0 { built.roads().last().unwrap() } else { &built.course };
            for (list, item) in feature(road, built.laps, random) {
                add(&mut file, list, item);
            }
        }
    }
    file.to_string()
}

fn feature(road: &Course, laps: u32, random: &mut Rng) -> Vec<(&'static str, Value)> {
    let start = f64::from(between(random, 0.08, 0.85)) * road.length();
    let (station, level) = (road.at(start), road.at(start).level);
    let aside = |share: f32| point(station.beside(share * station.half_width).position);
    let ahead = |metres: f32| point(station.beside(0.0).point(vec2(metres, 0.0)));
    let laps =
        if laps > 1 && random.bool() { json!([random.choice([1, 2, -1])]) } else { json!([]) };
    let ramp = json!({"from": ahead(0.0), "to": ahead(3.0), "width": between(random, 2.5, 8.0), "height": between(random, 0.5, 1.0), "level": level});
    let (full, posts) = (2.0 * station.half_width + 2.0, (aside(-1.02), aside(1.02)));
    match random.u8(..12) {
        0 => vec![(
            "doors",
            json!({"opens": "near", "from": posts.0, "to": posts.1, "reach": between(random, 2.0, 10.0), "level": level}),
        )],
        1 => {
            let (open, shut) = (between(random, 1.5, 5.0), between(random, 0.5, 6.0));
            vec![(
                "doors",
                json!({"opens": "timer", "from": posts.0, "to": posts.1, "open_for": open, "shut_for": shut, "level": level}),
            )]
        }
        2 if laps != json!([]) => vec![(
            "doors",
            json!({"opens": "lap", "from": posts.0, "to": posts.1, "laps": laps, "level": level}),
        )],
        3 => vec![(
            "pits",
            json!({"at": aside(between(random, -1.0, 1.0)), "radius": between(random, 0.5, 2.0), "level": level}),
        )],
        4 => vec![
            ("ramps", ramp),
            (
                "pits",
                json!({"from": ahead(3.2), "to": ahead(between(random, 4.5, 8.0)), "width": full, "level": level}),
            ),
        ],
        5 => vec![
            ("ramps", ramp),
            (
                "islands",
                json!({"kind": "barrier", "from": ahead(4.0), "to": ahead(4.4), "width": full, "level": level}),
            ),
        ],
        6 => vec![
            (
                "zones",
                json!({"floor": random.choice(["ice", "spill", "wet"]), "at": aside(0.0), "radius": 3, "laps": laps, "level": level}),
            ),
            (
                "regions",
                json!({"light": "night", "theme": "warehouse", "at": aside(0.0), "radius": 15, "laps": laps}),
            ),
            ("decor", json!({"kind": "sign", "text": "<b>&", "at": aside(1.5)})),
        ],
        _ => vec![("movers", mover(road, start, station, laps, random))],
    }
}

/// One that crosses the road from wall to wall, one that stops at a wall, or one that drives along it.
fn mover(road: &Course, start: f64, station: Station, laps: Value, random: &mut Rng) -> Value {
    let stop = |offset: f32, random: &mut Rng| {
        let at = station.beside(offset).position;
        json!({"x": at.x, "y": at.y, "wait": between(random, 0.0, 3.0)})
    };
    let path = match random.u8(..3) {
        0 => vec![stop(-station.half_width - 4.0, random), stop(station.half_width + 4.0, random)],
        1 => vec![stop(-station.half_width - 4.0, random), stop(station.half_width - 1.0, random)],
        _ => {
            let lane = between(random, -0.7, 0.7);
            (0..random.u8(3..7))
                .map(|step| road.at(start + 5.0 * f64::from(step)))
                .map(|at| point(at.beside(lane * at.half_width).position))
                .collect()
        }
    };
    json!({
        "kind": random.choice(["shopper", "polisher", "forklift", "car"]),
        "speed": (random.u8(..3) == 0).then(|| between(random, 1.0, 12.0)),
        "trail": (random.u8(..3) == 0).then(|| random.choice(["wet", "ice", "spill"])),
        "loop": path.len() > 2 && random.bool(),
        "start": between(random, 0.0, 10.0),
        "laps": laps,
        "level": station.level,
        "path": path,
    })
}
