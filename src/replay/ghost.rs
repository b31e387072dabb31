//! A finished run to race against. It is only positions, so it collides with nothing and needs no
//! physics.

use crate::math::Pose;
use crate::play::{Path, Recording};
use crate::sim::{Model, PhysicsVersion, seconds};
use crate::track::{Place, Track};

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
}

impl Ghost {
    /// `None` unless the replay is one cart's finished run, with its positions. A link may have
    /// none until it has been through an [`Audit`](super::Audit).
    pub fn of(replay: &Recording, track: &Track) -> Option<Ghost> {
        let (time, run) = (replay.solo_time().filter(|_| replay.has_positions())?, &replay.runs[0]);
        let finish = f64::from(replay.spec.rules.laps()?) * track.course.length();
        let mut place = Place::on_path(track.grid(1).first()?.distance);
        let mut marks = vec![(place.distance, 0.0)];
        for (tick, position) in run.path.points() {
            place = track.follow(place, position).unwrap_or(place);
            let now = seconds(tick) - seconds(replay.spec.start.tick());
            if now > 0.0 && place.distance > marks[marks.len() - 1].0 && place.distance < finish {
                marks.push((place.distance, now));
            }
        }
        marks.push((finish, time));
        Some(Ghost {
            model: replay.spec.roster[0].cart,
            physics: replay.spec.physics,
            start_tick: replay.spec.start.tick(),
            time,
            splits: run.splits().collect(),
            path: run.path.clone(),
            marks,
        })
    }

    /// The ghost's pose `ticks` after the start signal.
    pub fn pose(&self, ticks: f32) -> Pose {
        self.path.pose_at(ticks + self.start_tick as f32)
    }

    /// The ghost's lead, in seconds, over a cart that is at `distance` at race time `time`.
    pub fn lead(&self, distance: f64, time: f64) -> f64 {
        let next =
            self.marks.partition_point(|mark| mark.0 < distance).clamp(1, self.marks.len() - 1);
        let (from, to) = (self.marks[next - 1], self.marks[next]);
        time - (from.1 + (to.1 - from.1) * ((distance - from.0) / (to.0 - from.0)).clamp(0.0, 1.0))
    }
}
