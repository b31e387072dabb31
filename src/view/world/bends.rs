//! Finds the bends that are sharp enough to need a warning.

use crate::math::turn_between;
use crate::track::Course;

/// A bend turns at least this far, in radians, within this many metres.
const SHARP: f32 = 0.85;
const LENGTH: f64 = 12.0;

#[derive(Debug)]
pub struct Bend {
    /// The distance along the course at which its sharpest stretch begins.
    pub start: f64,
    /// -1 for a left turn and 1 for a right.
    pub side: f32,
}

pub fn find(course: &Course) -> Vec<Bend> {
    let turn_from =
        |start: f64| turn_between(course.at(start).forward, course.at(start + LENGTH).forward);
    let turns = Vec::from_iter(
        (0..course.length() as u32).map(|metre| (f64::from(metre), turn_from(metre.into()))),
    );
    let side = |turn: f32| if turn.abs() > SHARP { turn.signum() } else { 0.0 };
    let runs = turns.chunk_by(|a, b| side(a.1) == side(b.1)).filter(|run| side(run[0].1) != 0.0);
    let bends = runs.filter_map(|run| {
        let sharpest = run.iter().map(|(_, turn)| turn.abs()).fold(0.0, f32::max);
        let &(start, turn) = run.iter().find(|(_, turn)| turn.abs() > 0.9 * sharpest)?;
        Some(Bend { start, side: turn.signum() })
    });
    bends.collect()
}
