//! Takes each ramp flat out in the real simulation, to see where it lands.

use std::sync::Arc;

use super::{finding, warning};
use crate::math::{Pose, Vec2};
use crate::sim::{CartInput, Device, TICKS_PER_SECOND, Tuning, World};
use crate::track::cause::Flaw;
use crate::track::{Fault, Level, List, Track};

const LONGEST_JUMP: u32 = 4 * TICKS_PER_SECOND;
/// A jump should still be cleared at this share of top speed, as after a bend or a nudge.
const OFF_THE_PACE: f32 = 0.8;

enum Landing {
    Safe,
    InWall(Vec2),
    /// In a pit, or against a barrier.
    Short(Vec2),
}

pub fn bad_jumps(track: &Arc<Track>) -> impl Iterator<Item = Fault> {
    let mut world = None;
    track.file.ramps.iter().enumerate().filter_map(move |(index, ramp)| {
        let foot = Pose {
            position: ramp.from.into(),
            forward: (Vec2::from(ramp.to) - Vec2::from(ramp.from)).normalize(),
        };
        let (key, level) = (Some(List::Ramps.key(index)), track.level_of(ramp));
        let world = world.get_or_insert_with(|| {
            // A door or a mover would make the landing a matter of timing.
            let mut file = track.file.clone();
            let is_still = file.doors.drain(..).count() + file.movers.drain(..).count() == 0;
            let still = if is_still { None } else { Track::rough(&file).ok() };
            World::new(still.map_or_else(|| track.clone(), Arc::new), &[foot], Tuning::STANDARD)
        });
        match track.fits_cart(level, foot.position).then(|| landing(world, foot, level, 1.0))? {
            Landing::InWall(at) => Some(warning(track, key, at, Flaw::BadLanding)),
            Landing::Short(at) => Some(finding(track, key, at, Flaw::JumpTooLong)),
            Landing::Safe if track.on(level).jumps.iter().all(|jump| jump.ramp != index) => None,
            Landing::Safe => match landing(world, foot, level, OFF_THE_PACE) {
                Landing::Short(at) => Some(warning(track, key, at, Flaw::JumpNeedsTopSpeed)),
                Landing::Safe | Landing::InWall(_) => None,
            },
        }
    })
}

/// What becomes of a cart that leaves `foot` at a share of top speed, by the time it is down again.
fn landing(world: &mut World, foot: Pose, level: Level, pace: f32) -> Landing {
    world.rescue_to(0, foot, level);
    world.launch(0, foot.forward * world.tuning().top_speed() * pace, 0.0);
    let mut has_risen = false;
    for _ in 0..LONGEST_JUMP {
        world.step(&[CartInput::new(Device::Stick, 1.0, 0.0)]);
        let (cart, at) = (&world.carts[0], world.carts[0].motion.pose.position);
        let (off_floor, storey) = (cart.suspension.height > 0.02, world.track.on(cart.levels.own));
        if cart.fall.is_some()
            || (cart.wall.touching() && storey.barriers.clearance(at) < storey.walls.clearance(at))
        {
            return Landing::Short(at);
        }
        if cart.wall.touching() && off_floor {
            return Landing::InWall(at);
        }
        if has_risen && !off_floor {
            break;
        }
        has_risen |= off_floor;
    }
    Landing::Safe
}
