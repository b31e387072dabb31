//! Moves a race under way onto an edited version of its track.

use std::sync::Arc;

use super::progress::Progress;
use super::{Cart, Race, World};
use crate::math::{Rect, Vec2};
use crate::track::{Place, Track};

impl Race {
    /// The same race, at the same moment, on `track` and over `laps`. Each cart stays where it is
    /// if there is still floor there, and is reset if not. Once started, the run sets no record.
    pub fn moved_to(&self, track: Arc<Track>, laps: u32) -> Result<Race, String> {
        let tuning = self.world.tuning().clone();
        let mut race = Race::new(track.clone(), self.racers.len(), laps, tuning.clone())?;
        if self.started() {
            let poses: Vec<_> = self.world.carts.iter().map(|cart| cart.motion.pose).collect();
            race.world = World::new(Some(track.clone()), &poses, tuning);
            race.world.carts = self
                .world
                .carts
                .iter()
                .map(|cart| Cart { clearing: Default::default(), ..cart.clone() })
                .collect();
            (race.racers, race.stock_since) = (self.racers.clone(), None);
            let mut homeless = Vec::new();
            for (index, racer) in race.racers.iter_mut().enumerate() {
                let motion = self.world.carts[index].motion;
                race.world.launch(index, motion.velocity, motion.yaw_rate);
                let estimate =
                    racer.progress.distance() / self.track.course.length() * track.course.length();
                let place = place_of(motion.pose.position, estimate, &track);
                racer.progress = Progress::at(place.unwrap_or(Place::on_path(estimate)));
                (racer.farthest, racer.record_lap) = (racer.progress.distance(), None);
                homeless.extend(place.is_none().then_some(index));
            }
            homeless.into_iter().for_each(|index| race.rescue(index));
        }
        race.world.equip(self.world.carts.iter().map(|cart| cart.model));
        (race.world.tick, race.last_advance) = (self.world.tick, self.world.tick);
        Ok(race)
    }
}

/// The place on the course under `position`; at a crossing, the one nearer to `estimate`.
fn place_of(position: Vec2, estimate: f64, track: &Track) -> Option<Place> {
    // Touching a wall is fine; the physics eases a cart out of that.
    if track.walls.clearance(position) < 0.3 {
        return None;
    }
    let course = &track.course;
    let under = course
        .near(Rect::around([position]))
        .filter(|(_, station)| station.overhang(position) <= 0.0);
    let distances = under.map(|(distance, _)| course.same_lap(distance, estimate));
    let start = distances.min_by(|a, b| (a - estimate).abs().total_cmp(&(b - estimate).abs()));
    track.follow(Place::on_path(start.unwrap_or(estimate)), position)
}
