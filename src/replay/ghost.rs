//! A finished run to race against. It is only positions, so it collides with nothing and needs no
//! physics.

use crate::math::Pose;
use crate::play::{Path, Recording};
use crate::sim::{Model, PhysicsVersion, seconds};
use crate::track::{Level, Place, Track};

pub struct Ghost {
    pub model: Model,
    pub physics: PhysicsVersion,
    pub time: f64,
    pub splits: Vec<f64>,
    path: Path,
    start_tick: u32,
    /// Pairs of a distance round the course, in metres, and the race time at which the ghost first
    /// reached it.
    marks: Vec<(f64, f64)>,
    /// Each level that it drives on, after the tick from which it does.
    levels: Vec<(u32, Level)>,
}

impl Ghost {
    /// `None` unless the replay is one cart's finished run, with its positions. A link may have
    /// none until it has been through an [`Audit`](super::Audit).
    pub fn of(replay: &Recording, track: &Track) -> Option<Ghost> {
        let (time, run) = (replay.solo_time().filter(|_| replay.has_positions())?, &replay.runs[0]);
        let finish = f64::from(replay.spec.rules.laps()?) * track.course.length();
        let mut place = Place::on_path(track.grid(1).first()?.distance);
        let mut marks = vec![(place.distance, 0.0)];
        let mut levels = vec![(0, track.station(place).level)];
        for (tick, position) in run.path.points() {
            place = track.follow(place, position).unwrap_or(place);
            levels.push((tick, track.station(place).level));
            let now = seconds(tick) - seconds(replay.spec.start.tick());
            if now > 0.0 && place.distance > marks[marks.len() - 1].0 && place.distance < finish {
                marks.push((place.distance, now));
            }
        }
        marks.push((finish, time));
        levels.dedup_by_key(|change| change.1);
        Some(Ghost {
            model: replay.spec.roster[0].cart,
            physics: replay.spec.physics,
            start_tick: replay.spec.start.tick(),
            time,
            splits: run.splits().collect(),
            path: run.path.clone(),
            marks,
            levels,
        })
    }

    /// The ghost's pose `ticks` after the start signal.
    pub fn pose(&self, ticks: f32) -> Pose {
        self.path.pose_at(ticks + self.start_tick as f32)
    }

    /// The level that it is on `ticks` after the start signal.
    pub fn level(&self, ticks: f32) -> Level {
        let tick = (ticks + self.start_tick as f32) as u32;
        self.levels[self.levels.partition_point(|change| change.0 <= tick).saturating_sub(1)].1
    }

    /// The ghost's lead, in seconds, over a cart that is at `distance` at race time `time`.
    pub fn lead(&self, distance: f64, time: f64) -> f64 {
        let next =
            self.marks.partition_point(|mark| mark.0 < distance).clamp(1, self.marks.len() - 1);
        let (from, to) = (self.marks[next - 1], self.marks[next]);
        time - (from.1 + (to.1 - from.1) * ((distance - from.0) / (to.0 - from.0)).clamp(0.0, 1.0))
    }
}
