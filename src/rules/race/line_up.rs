//! Setting the carts out on a new grid, in the middle of a race.

use super::Race;
use super::progress::Progress;
use super::rescue::{Rescuer, is_short_of_run_up};
use crate::rules::rescue::is_unobstructed;
use crate::sim::{World, estimate};
use crate::track::{Place, Slot};

/// A grid is tried at each of so many spots, this many metres apart.
const SPOTS: u32 = 40;
const SPACING: f64 = 3.0;
/// The road must be this straight, as a cosine, from the last slot to so many metres past pole.
const STRAIGHT: f32 = 0.6;
const RUN_OFF: f64 = 5.0;
/// A race from end to end goes back to its start with less than this many metres left.
const WORTH_RACING: f64 = 60.0;

impl Race {
    /// Stands the carts on the first good grid past the distance `near`, or else on the track's
    /// own. `order` has every cart, from pole backwards.
    pub fn line_up(&mut self, order: &[usize], near: f64, world: &mut World) {
        let track = world.track.clone();
        let (course, carts) = (&track.course, order.len());
        let spots = (0..SPOTS).map(|spot| near + f64::from(spot) * SPACING);
        let spots = spots.filter(|&at| course.is_loop() || at < course.length() - WORTH_RACING);
        let mut grids = spots.map(|at| Vec::from_iter(track.planned_grid_at(at).take(carts)));
        let found = grids.find(|grid| is_good_grid(grid, order, world));
        let line = if course.is_loop() { course.same_lap(0.0, near) } else { 0.0 };
        let own =
            || track.grid(carts).into_iter().map(|it| Slot { distance: line + it.distance, ..it });
        for (&cart, slot) in order.iter().zip(found.unwrap_or_else(|| own().collect())) {
            let racer = &mut self.racers[cart];
            racer.progress = Progress::at(Place::on_path(slot.distance));
            racer.rescuer = Rescuer::default();
            world.rescue_to(cart, slot.pose, slot.level);
            world.carts[cart].rescues -= 1;
        }
    }
}

fn is_good_grid(grid: &[Slot], order: &[usize], world: &World) -> bool {
    let track = &world.track;
    let is_good = |(slot, &cart): (&Slot, &usize)| {
        let (place, tuning) = (Place::on_path(slot.distance), world.tuning_of(cart));
        let onward = track.course.at(grid[0].distance + RUN_OFF).forward;
        slot.pose.forward.dot(onward) > STRAIGHT
            && slot.level == grid[0].level
            && is_unobstructed(slot.level, slot.pose.position, world.carts[cart].half_length, world)
            && estimate::stands_steady(slot.pose, world.surface(slot.level), tuning)
            && estimate::gets_through(place, 0.0, 3.0 * RUN_OFF, 0.75, world, tuning)
            && !is_short_of_run_up(place, world)
    };
    grid.len() == order.len() && grid.iter().zip(order).all(is_good)
}
