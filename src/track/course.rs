//! The centre line, measured: what lies at a distance, and what distance a position is at.

use super::spline::Traced;
use crate::math::{Pose, Vec2, lerp, share_along};

/// The gap between stations that the course aims for, in metres.
const SPACING: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub position: Vec2,
    pub forward: Vec2,
    pub half_width: f32,
}

impl Station {
    /// A pose `offset` metres right of the centre line, facing along it.
    pub fn beside(self, offset: f32) -> Pose {
        Pose { position: self.position + self.forward.perp() * offset, forward: self.forward }
    }

    /// How far `point` is beyond this station's floor; negative on it.
    pub fn overhang(self, point: Vec2) -> f32 {
        self.position.distance(point) - self.half_width
    }
}

/// Distances are metres from the start line and do not wrap: they are negative on the grid and
/// keep growing lap after lap, which is why they are 64-bit.
pub struct Course {
    stations: Vec<Station>,
    spacing: f64,
}

impl Course {
    pub(super) fn through(traced: &[Traced]) -> Course {
        let legs = || traced.iter().zip(traced.iter().cycle().skip(1));
        let leg_length = |(a, b): (&Traced, &Traced)| f64::from(a.position.distance(b.position));
        let length: f64 = legs().map(leg_length).sum();
        let count = (length / SPACING).round().max(3.0) as usize;
        let spacing = length / count as f64;

        let mut stations: Vec<Station> = Vec::with_capacity(count);
        let mut leg_start = 0.0;
        for (a, b) in legs() {
            let leg = leg_length((a, b));
            while stations.len() < count && (stations.len() as f64 * spacing) < leg_start + leg {
                let share = ((stations.len() as f64 * spacing - leg_start) / leg) as f32;
                stations.push(Station {
                    position: a.position + (b.position - a.position) * share,
                    forward: Vec2::X,
                    half_width: lerp(a.width, b.width, share) / 2.0,
                });
            }
            leg_start += leg;
        }
        let count = stations.len();
        for i in 0..count {
            let across =
                stations[(i + 1) % count].position - stations[(i + count - 1) % count].position;
            stations[i].forward = across.normalize_or(Vec2::X);
        }
        Course { stations, spacing }
    }

    pub fn length(&self) -> f64 {
        self.spacing * self.stations.len() as f64
    }

    pub fn spacing(&self) -> f32 {
        self.spacing as f32
    }

    pub fn stations(&self) -> &[Station] {
        &self.stations
    }

    fn station(&self, index: i64) -> Station {
        self.stations[index.rem_euclid(self.stations.len() as i64) as usize]
    }

    pub fn at(&self, distance: f64) -> Station {
        let index = (distance / self.spacing).floor();
        let share = (distance / self.spacing - index) as f32;
        let (a, b) = (self.station(index as i64), self.station(index as i64 + 1));
        Station {
            position: a.position + (b.position - a.position) * share,
            forward: a.forward.lerp(b.forward, share).normalize_or(a.forward),
            half_width: lerp(a.half_width, b.half_width, share),
        }
    }

    /// The distance abreast of `point`, looking only within `reach` of `near`. The short
    /// sight is what tells the two roads of a crossing apart.
    pub fn locate(&self, point: Vec2, near: f64, reach: f64) -> f64 {
        let reach = reach.min(self.length() / 4.0);
        let first = ((near - reach) / self.spacing).ceil() as i64;
        let last = ((near + reach) / self.spacing).floor() as i64;

        // By overhang first: the centre of a narrow aisle behind a wall may be nearer than our own.
        let start = first.rem_euclid(self.stations.len() as i64) as usize;
        let window = self.stations[start..].iter().chain(&self.stations);
        let overhangs = (first..=last).zip(window).map(|(index, s)| (index, s.overhang(point)));
        let mut best =
            overhangs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(first, |(index, _)| index);

        let gap = |index: i64| self.station(index).position.distance_squared(point);
        for step in [1, -1] {
            while (first..=last).contains(&(best + step)) && gap(best + step) < gap(best) {
                best += step;
            }
        }
        let share_toward = |step: i64| {
            share_along(point, self.station(best).position, self.station(best + step).position)
        };
        (best as f64 + f64::from(share_toward(1) - share_toward(-1))) * self.spacing
    }
}
