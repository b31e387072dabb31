//! Where a reset puts a cart: on a free spot, at or behind where it was, facing the right way.

use super::progress::Progress;
use super::{Cart, World};
use crate::math::Vec2;
use crate::track::{Slot, Track};

/// Shares of the usable half width to try, the middle first.
const LANES: [f32; 5] = [0.0, -0.5, 0.5, -1.0, 1.0];
const STEP_BACK: f64 = 0.5;

/// `None` only if a whole lap has no room.
pub fn spot(cart: usize, progress: &Progress, world: &World, track: &Track) -> Option<Slot> {
    let steps = (track.course.length() / STEP_BACK) as u32;
    let slots = (0..steps).flat_map(|step| {
        let distance = progress.distance - f64::from(step) * STEP_BACK;
        let station = track.course.at(distance);
        let usable = station.half_width - Cart::HALF_LENGTH;
        LANES.map(|lane| Slot { pose: station.beside(lane * usable), distance })
    });
    let mut free = slots.filter(|slot| is_free(slot.pose.position, cart, world, track));
    // Where a hairpin's two sides overlap, a spot on one may count as the other.
    free.find(|slot| {
        let credit = Progress::at(slot.distance).credit(slot.pose.position, track);
        credit.is_some_and(|distance| {
            (distance - slot.distance).abs() < 0.2 && distance <= progress.distance + 0.001
        })
    })
}

fn is_free(position: Vec2, cart: usize, world: &World, track: &Track) -> bool {
    let mut rivals = world.carts.iter().enumerate().filter(|(index, _)| *index != cart);
    rivals.all(|(_, rival)| rival.motion.pose.position.distance(position) > 2.0 * Cart::HALF_LENGTH)
        && track.walls.clearance(position) >= Cart::HALF_LENGTH
        && world.props.iter().all(|prop| {
            prop.motion.pose.position.distance(position)
                > Cart::HALF_LENGTH + 2.0 * prop.thing.radius()
        })
}
