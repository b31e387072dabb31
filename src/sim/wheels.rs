//! The wheel model. A cart is one rigid body, and a wheel is only a place where the floor drags
//! on it: hard against sliding sideways, barely at all against rolling.

use rapier2d::glamx::{Mat3, Vec3};

use super::motion::{Forces, Motion};
use super::{TICK, Tuning, state_fields};
use crate::math::{Vec2, direction, vec2};

/// One wheel during one tick. Vectors are in world axes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wheel {
    /// The wheel's offset from the centre of mass.
    pub arm: Vec2,
    /// The unit vector that it rolls along.
    pub facing: Vec2,
    /// Friction against rolling and against sliding, in N·s/m.
    pub rolling_friction: f32,
    pub sliding_friction: f32,
    /// Its velocity over the ground.
    pub velocity: Vec2,
}

state_fields!(Wheel: arm, facing, rolling_friction, sliding_friction, velocity);

impl Wheel {
    pub fn rolling(&self) -> Vec2 {
        self.facing * self.velocity.dot(self.facing)
    }

    pub fn sliding(&self) -> Vec2 {
        self.velocity - self.rolling()
    }

    /// What the floor does to the cart here: the whole model, in one line.
    pub fn force(&self) -> Vec2 {
        -(self.sliding() * self.sliding_friction + self.rolling() * self.rolling_friction)
    }
}

/// Where the wheels are on the cart: front left, front right, rear left, rear right.
pub fn mounts(tuning: &Tuning) -> [Vec2; 4] {
    let (front, rear, left) = (tuning.wheels.front, tuning.wheels.rear, vec2(1.0, -1.0));
    [front * left, front, rear * left, rear]
}

/// What the floor offers one wheel.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// Multiples of the usual sliding and rolling friction.
    pub grip: f32,
    pub rolling: f32,
    /// The floor's own velocity.
    pub velocity: Vec2,
}

impl Footing {
    pub const PLAIN: Footing = Footing { grip: 1.0, rolling: 1.0, velocity: Vec2::ZERO };
}

/// Sets the four wheels up for a tick, with the front or the rear pair turned by `steer_angle`.
pub fn place(
    motion: &Motion,
    steer_angle: f32,
    steers_at_rear: bool,
    footing: [Footing; 4],
    tuning: &Tuning,
) -> [Wheel; 4] {
    let (forward, mounts) = (motion.pose.forward, mounts(tuning));
    let (front, rear) = match steers_at_rear {
        false => (forward.rotate(direction(steer_angle)), forward),
        true => (forward, forward.rotate(direction(-steer_angle))),
    };
    std::array::from_fn(|index| {
        let (facing, grip) = match index {
            0 | 1 => (front, tuning.wheels.front_grip),
            _ => (rear, tuning.wheels.rear_grip),
        };
        let (arm, floor) = (forward.rotate(mounts[index]), footing[index]);
        let velocity = motion.velocity + arm.perp() * motion.yaw_rate - floor.velocity;
        let rolling_friction = tuning.wheels.rolling * floor.rolling;
        // A caster swings to face the way it is going, so it never slides.
        let (facing, sliding_friction) = match grip {
            Some(grip) => (facing, grip * floor.grip),
            None => (velocity.normalize_or(facing), rolling_friction),
        };
        Wheel { arm, facing, rolling_friction, sliding_friction, velocity }
    })
}

/// The change of velocity and of yaw rate over one tick, under the wheels and `forces`.
///
/// Applying [`Wheel::force`] as it stands overshoots once grip is high, and the cart explodes.
/// So the forces are taken at the *end* of the tick, all wheels together. They are linear in the
/// body's three velocities, which makes that one 3 × 3 system, stable at any grip:
/// `(mass + TICK · friction) · change = TICK · force now`.
/// The wheels are left holding their velocities at the end of the tick.
pub fn solve(wheels: &mut [Wheel; 4], forces: &Forces, tuning: &Tuning) -> (Vec2, f32) {
    let body = &tuning.body;
    let mut resistance = Mat3::from_diagonal(Vec3::new(body.mass, body.mass, body.inertia));
    let mut force = forces.push.extend(forces.torque);
    for wheel in wheels.iter() {
        let on_body = |vector: Vec2| vector.extend(wheel.arm.perp_dot(vector));
        force += on_body(wheel.force());
        for (axis, friction) in [
            (on_body(wheel.facing), wheel.rolling_friction),
            (on_body(wheel.facing.perp()), wheel.sliding_friction),
        ] {
            resistance +=
                Mat3::from_cols(axis * axis.x, axis * axis.y, axis * axis.z) * (friction * TICK);
        }
    }
    let change = resistance.inverse() * (force * TICK);
    for wheel in wheels {
        wheel.velocity += change.truncate() + wheel.arm.perp() * change.z;
    }
    (change.truncate(), change.z)
}
