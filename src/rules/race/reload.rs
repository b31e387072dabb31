//! Moves a race under way onto an edited version of its track.

use super::{Progress, Race, Rescuer};
use crate::math::Rect;
use crate::sim::{Cart, World};
use crate::track::{Place, Track};

impl Race {
    /// Each cart stays where it is if there is still floor there, and is reset if not.
    pub(super) fn find_places(&mut self, before: &Track, world: &mut World) {
        world.set_out_props(|_| true);
        let (track, mut off_floor) = (&world.track, Vec::new());
        for (cart, racer) in self.racers.iter_mut().enumerate() {
            let estimate =
                racer.progress.distance() / before.course.length() * track.course.length();
            let place = place_of(&world.carts[cart], estimate, track);
            racer.progress = Progress::at(place.unwrap_or(Place::on_path(estimate)));
            (racer.farthest, racer.rescuer) = (racer.progress.distance(), Rescuer::default());
            off_floor.extend(place.is_none().then_some(cart));
        }
        off_floor.into_iter().for_each(|cart| self.rescue(cart, world));
        self.last_advance = world.tick;
    }
}

/// The place on the course under the cart; at a crossing, the one nearer to `estimate`.
fn place_of(cart: &Cart, estimate: f64, track: &Track) -> Option<Place> {
    let (position, levels) = (cart.motion.pose.position, cart.levels);
    // Touching a wall is fine; the physics eases a cart out of that.
    if track.on(levels.own).safe_floor().clearance(position) < 0.3 {
        return None;
    }
    let course = &track.course;
    let under = course
        .near(Rect::around([position]))
        .filter(|(_, station)| levels.include(station.level) && station.overhang(position) <= 0.0);
    let distances = under.map(|(distance, _)| course.same_lap(distance, estimate));
    let start = distances.min_by(|a, b| (a - estimate).abs().total_cmp(&(b - estimate).abs()));
    track.follow_on(levels, Place::on_path(start.unwrap_or(estimate)), position)
}
