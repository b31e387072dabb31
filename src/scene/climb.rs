//! An incline as it is shown: a ramp that is longer than the few metres that two floors share.

use crate::math::Rect;
use crate::track::{Incline, Level, Station, Track};

/// A ramp reaches this many half metres each way from the incline's middle.
const STEPS: i32 = 10;

pub struct Climb {
    pub lower: Level,
    pub upper: Level,
    /// From its foot to its top, facing uphill.
    pub stations: Vec<Station>,
}

impl Climb {
    pub fn all(track: &Track) -> Vec<Climb> {
        track.inclines.all.iter().filter_map(|incline| Climb::of(incline, track)).collect()
    }

    fn of(incline: &Incline, track: &Track) -> Option<Climb> {
        let (middle, [before, after]) = (incline.middle(), incline.levels);
        let (road, distance) = track.roads().find_map(|road| {
            let mut near = road.near(Rect::around([middle.position]));
            let found = near.find(|(_, it)| it.position == middle.position && it.level == after)?;
            Some((road, found.0))
        })?;
        let uphill: i8 = if after > before { 1 } else { -1 };
        let station = |step: i32| {
            let mut station = road.at(distance + f64::from(step * i32::from(uphill)) / 2.0);
            station.forward *= f32::from(uphill);
            station
        };
        Some(Climb {
            lower: before.min(after),
            upper: before.max(after),
            stations: (-STEPS..=STEPS).map(station).collect(),
        })
    }

    pub fn middle(&self) -> Station {
        self.stations[STEPS as usize]
    }
}
