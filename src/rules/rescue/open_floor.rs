//! Where a reset puts a cart in an arena or a shop: on the nearest free spot that it can leave.

use std::f32::consts::TAU;

use crate::math::{Pose, Vec2, direction};
use crate::rules::rescue::{Attempts, is_free};
use crate::sim::{Cart, CartInput, PhysicsVersion, World, estimate, state_fields};
use crate::sorting::Arrange;

/// A spot has room to turn round in if it is this far from every wall, in metres.
const TURNING_ROOM: f32 = 2.0 * Cart::HALF_LENGTH;
/// A cart that gets this far from where it was put is out of its trouble, in metres.
const CLEAR_OF_TROUBLE: f32 = 6.0;
/// How far away a cart goes, after none, one or more spots have failed, in metres.
const DISTANCES: [f32; 4] = [0.0, 5.0, 9.0, 14.0];
/// The floor must be open and easy to push over for this many metres ahead.
const WAY_OUT: u8 = 5;
const HEADINGS: u8 = 12;

#[derive(Clone, Debug, Default)]
pub struct Rescuer {
    /// Where the cart was last put, until it has got away from there.
    put_at: Option<Vec2>,
    attempts: Attempts,
}

state_fields!(Rescuer: put_at, attempts);

impl Rescuer {
    pub fn note(&mut self, input: CartInput, position: Vec2) {
        self.attempts.note(input);
        self.put_at.take_if(|at| at.distance(position) > CLEAR_OF_TROUBLE);
    }

    pub fn spot(&mut self, cart: usize, world: &World) -> Option<Pose> {
        let (track, from) = (&world.track, world.carts[cart].motion.pose.position);
        let (ground, mut spots) = (track.ground(), track.floorplan.spots.clone());
        spots.arrange_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
        let free = |room: f32| {
            let has_room = move |&spot: &Vec2| {
                ground.safe_floor().clearance(spot) > room
                    && is_free(ground.level, spot, cart, world)
            };
            spots.iter().copied().filter(has_room).map(|position| Pose {
                position,
                forward: (track.bounds.centre() - position).normalize_or(Vec2::X),
            })
        };
        let nearest_free = || free(TURNING_ROOM).chain(free(0.0));
        if world.version() == PhysicsVersion::V1 {
            return nearest_free().next();
        }
        self.attempts.count_reset(self.put_at.is_some());
        let distance = self.attempts.escalate(DISTANCES);
        let far_enough = nearest_free().filter(|pose| pose.position.distance(from) >= distance);
        let pose = (far_enough
            .chain(nearest_free())
            .find_map(|pose| facing_a_way_out(pose, cart, world)))
        .or_else(|| {
            nearest_free().find(|&pose| {
                estimate::is_off_ramps(pose, world.surface(ground.level), world.tuning_of(cart))
            })
        })?;
        self.put_at = Some(pose.position);
        Some(pose)
    }
}

/// Moves the first cart as near to `position` as it can be.
pub fn drop_in(world: &mut World, position: Vec2) {
    let forward = world.track.station(world.track.place_near(position)).forward;
    world.rescue(0, Pose { position, forward });
    if !world.track.fits_cart(world.track.ground().level, position) {
        let spot = Rescuer::default().spot(0, world);
        spot.into_iter().for_each(|pose| world.rescue(0, pose));
    }
}

/// `pose`, turned as little as gives it a clear run, if any heading does.
fn facing_a_way_out(pose: Pose, cart: usize, world: &World) -> Option<Pose> {
    let (track, tuning) = (&world.track, world.tuning_of(cart));
    let level = track.ground().level;
    let surface = world.surface(level);
    let turns = (0..=HEADINGS / 2).map(|step| TAU * f32::from(step) / f32::from(HEADINGS));
    let mut poses = turns
        .flat_map(|turn| [turn, -turn])
        .map(|turn| Pose { forward: pose.forward.rotate(direction(turn)), ..pose });
    poses.find(|&pose| {
        let mut run = (0..=WAY_OUT)
            .map(|metres| Pose { position: pose.point(Vec2::X * f32::from(metres)), ..pose });
        estimate::stands_steady(pose, surface, tuning)
            && run.all(|pose| {
                track.fits_cart(level, pose.position)
                    && estimate::starts_easily(pose, surface, tuning)
            })
    })
}
