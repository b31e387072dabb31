//! How a body is moving, and the forces that are about to change that.

use super::state_fields;
use crate::math::{Pose, Vec2, turn_between};

/// A body's place and speed, as Rapier last left them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub pose: Pose,
    pub velocity: Vec2,
    pub yaw_rate: f32,
}

state_fields!(Motion: pose, velocity, yaw_rate);

impl Motion {
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// The speed along the heading; negative in reverse.
    pub fn forward_speed(&self) -> f32 {
        self.velocity.dot(self.pose.forward)
    }

    /// How far the nose points right of the course.
    pub fn slip(&self) -> f32 {
        turn_between(self.velocity, self.pose.forward)
    }
}

/// The forces that the rules add up during one tick, before the wheels are solved.
#[derive(Clone, Copy, Debug)]
pub struct Forces {
    /// The driving force along the heading, in N. It needs the floor to push against.
    pub drive: f32,
    /// The force at the centre of mass, in world axes.
    pub push: Vec2,
    pub torque: f32,
    /// The share of sideways grip that the wheels keep.
    pub grip: f32,
}
