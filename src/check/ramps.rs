//! Takes each ramp flat out in the real simulation, to see where it lands.

use std::sync::Arc;

use super::findings::{finding, warning};
use crate::math::{Pose, Vec2, vec2};
use crate::sim::{Cart, CartInput, Device, TICKS_PER_SECOND, Tuning, World};
use crate::track::cause::Flaw;
use crate::track::moving::Opens;
use crate::track::{Fault, Level, List, Track};

const LONGEST_JUMP: u32 = 4 * TICKS_PER_SECOND;
/// A jump should still be cleared at this share of its usual speed, as after a bend or a nudge.
const OFF_THE_PACE: f32 = 0.8;
/// The metres before a jump whose floors and doors count, if it is that far from any wall.
const RUN_UP: u8 = 20;

enum Landing {
    Safe,
    InWall(Vec2),
    /// In a pit, or against a barrier.
    Short(Vec2),
}

/// A ramp, and a world in which to try it.
struct Attempt<'a> {
    world: &'a mut World,
    foot: Pose,
    level: Level,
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
        let mut attempt =
            track.fits_cart(level, foot.position).then_some(Attempt { world, foot, level })?;
        let is_jump = track.on(level).jumps.iter().any(|jump| jump.ramp == index);
        let run_up = if is_jump { clear_run_up(track, foot, level) } else { 0.0 };
        let speed = attempt.speed_after(run_up, Tuning::STANDARD.top_speed());
        match attempt.landing(speed) {
            Landing::InWall(at) => Some(warning(track, key, at, Flaw::BadLanding)),
            Landing::Short(at) => Some(finding(track, key, at, Flaw::JumpTooLong)),
            Landing::Safe if !is_jump => None,
            Landing::Safe => match attempt.landing(speed * OFF_THE_PACE) {
                Landing::Short(at) => Some(warning(track, key, at, Flaw::JumpNeedsTopSpeed)),
                Landing::Safe | Landing::InWall(_) => door_too_near(track, run_up, &mut attempt),
            },
        }
    })
}

/// The metres straight back from a ramp's foot that a cart can drive along.
fn clear_run_up(track: &Track, foot: Pose, level: Level) -> f32 {
    let spots = (1..=RUN_UP).map(|metres| foot.point(vec2(-f32::from(metres), 0.0)));
    let is_clear =
        |&spot: &Vec2| track.fits_cart(level, spot) && !track.on(level).terrain.at(spot).is_ramp();
    spots.take_while(is_clear).count() as f32
}

/// A timed door on the run-up, from which a cart that has had to wait falls short.
fn door_too_near(track: &Track, run_up: f32, attempt: &mut Attempt) -> Option<Fault> {
    let Attempt { foot, level, .. } = *attempt;
    let across = track.doors.iter().enumerate().filter(|(_, door)| {
        door.levels.include(level)
            && door.door.opens == Opens::Timer
            && door.is_crossed_by(foot.point(vec2(-run_up, 0.0)), foot.position)
    });
    let gaps = across.map(|(index, door)| (index, door, door.distance(foot.position)));
    let (index, door, gap) = gaps.min_by(|a, b| a.2.total_cmp(&b.2))?;
    let speed = attempt.speed_after(gap + Cart::HALF_LENGTH, 0.0);
    matches!(attempt.landing(speed), Landing::Short(_)).then(|| {
        let at = door.from.midpoint(door.to);
        warning(track, Some(List::Doors.key(index)), at, Flaw::DoorSpoilsJump)
    })
}

impl Attempt<'_> {
    fn start(&mut self, metres_back: f32, speed: f32) {
        let position = self.foot.point(vec2(-metres_back, 0.0));
        self.world.rescue_to(0, Pose { position, ..self.foot }, self.level);
        self.world.launch(0, self.foot.forward * speed, 0.0);
    }

    fn drive(&mut self) -> &Cart {
        self.world.step(&[CartInput::new(Device::Stick, 1.0, 0.0)]);
        &self.world.carts[0]
    }

    /// The speed at the ramp's foot of a cart that drives flat out from `metres` before it.
    fn speed_after(&mut self, metres: f32, mut speed: f32) -> f32 {
        self.start(metres, speed);
        let foot = self.foot;
        for _ in (0..LONGEST_JUMP).take_while(|_| metres > 0.0) {
            let cart = self.drive();
            // It does not steer, so a pull to one side may end the run early.
            if cart.wall.touching() || foot.local(cart.motion.pose.position).x >= 0.0 {
                break;
            }
            speed = cart.motion.forward_speed();
        }
        speed
    }

    /// What becomes of a cart that leaves the foot at `speed`, by the time it is down again.
    fn landing(&mut self, speed: f32) -> Landing {
        self.start(0.0, speed);
        let (track, mut has_risen) = (self.world.track.clone(), false);
        for _ in 0..LONGEST_JUMP {
            let cart = self.drive();
            let (at, storey) = (cart.motion.pose.position, track.on(cart.levels.own));
            let off_floor = cart.suspension.height > 0.02;
            if cart.fall.is_some()
                || (cart.wall.touching()
                    && storey.barriers.clearance(at) < storey.walls.clearance(at))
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
}
