//! Takes each ramp flat out in the real simulation, to see where it lands.

use std::sync::Arc;

use super::{item, warning};
use crate::math::{Pose, Vec2};
use crate::sim::{CartInput, Device, TICKS_PER_SECOND, Tuning, World};
use crate::track::cause::Flaw;
use crate::track::{Fault, Track};

const LONGEST_JUMP: u32 = 4 * TICKS_PER_SECOND;

pub fn bad_landings(track: &Arc<Track>) -> impl Iterator<Item = Fault> {
    let mut world = None;
    track.file.ramps.iter().enumerate().filter_map(move |(index, ramp)| {
        let foot = Pose {
            position: ramp.from.into(),
            forward: (Vec2::from(ramp.to) - Vec2::from(ramp.from)).normalize(),
        };
        let world =
            world.get_or_insert_with(|| World::new(track.clone(), &[foot], Tuning::STANDARD));
        let at = track.fits_cart(foot.position).then(|| crash_site(world, foot))??;
        Some(warning(track, item("ramps", index), at, Flaw::BadLanding))
    })
}

/// Where a cart that jumps from `foot` hits a wall before it is back on the floor.
fn crash_site(world: &mut World, foot: Pose) -> Option<Vec2> {
    world.rescue(0, foot);
    world.launch(0, foot.forward * world.tuning().top_speed(), 0.0);
    let mut has_risen = false;
    for _ in 0..LONGEST_JUMP {
        world.step(&[CartInput::new(Device::Stick, 1.0, 0.0)]);
        let cart = &world.carts[0];
        let off_floor = cart.suspension.height > 0.02;
        if cart.wall.touching() && off_floor {
            return Some(cart.motion.pose.position);
        }
        if has_risen && !off_floor {
            break;
        }
        has_risen |= off_floor;
    }
    None
}
