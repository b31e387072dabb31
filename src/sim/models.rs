//! The six carts. Each is the standard cart with some of its numbers changed.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Tuning, by_name};
use crate::track::Floor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    #[default]
    Classic,
    Basket,
    Flatbed,
    Wonky,
    Kiddie,
    Garden,
}

impl Model {
    pub const ALL: [Model; 6] =
        [Self::Classic, Self::Basket, Self::Flatbed, Self::Wonky, Self::Kiddie, Self::Garden];

    pub fn name(self) -> &'static str {
        ["classic", "basket", "flatbed", "wonky", "kiddie", "garden"][self as usize]
    }

    pub fn fit(self, standard: &Tuning) -> Tuning {
        let mut tuning = standard.clone();
        match self {
            Model::Classic => {}
            Model::Basket => {
                tuning.weigh(0.62);
                tuning.gear(1.35, 0.98);
                tuning.corner_return = 0.7;
                tuning.drift.speed_return = 0.86;
                tuning.steering.radius_per_speed *= 0.85;
                tuning.drift.yaw_rate *= 1.1;
            }
            Model::Flatbed => {
                tuning.weigh(1.9);
                tuning.gear(0.8, 1.06);
                tuning.corner_return = 0.25;
                tuning.drift.speed_return = 0.72;
                tuning.steering.radius_per_speed *= 1.2;
                tuning.drift.yaw_rate *= 0.88;
                tuning.drift.step_boosts = tuning.drift.step_boosts.map(|boost| boost * 0.7);
            }
            Model::Wonky => {
                tuning.gear(1.0, 0.985);
                tuning.wheels.wonk = 0.2;
                tuning.drift.speed_return = 0.9;
                tuning.drift.step_turns = tuning.drift.step_turns.map(|turn| turn * 0.8);
                tuning.drift.step_boosts = tuning.drift.step_boosts.map(|boost| boost * 1.4);
            }
            Model::Kiddie => {
                tuning.weigh(1.2);
                tuning.gear(1.0, 0.99);
                tuning.shoe(1.5);
                tuning.corner_return = 0.65;
                for slippery in [Floor::Wet, Floor::Ice] {
                    let feel = &mut tuning.floors[slippery as usize];
                    (feel.grip, feel.traction) = (feel.grip + 0.15, 1.0);
                }
                tuning.drift.step_boosts = tuning.drift.step_boosts.map(|boost| boost * 0.6);
            }
            Model::Garden => {
                tuning.weigh(1.35);
                tuning.gear(1.0, 0.985);
                for rough in [Floor::Carpet, Floor::Spill, Floor::Bumps] {
                    let feel = &mut tuning.floors[rough as usize];
                    feel.rolling = 1.0 + (feel.rolling - 1.0) * 0.2;
                }
            }
        }
        tuning
    }
}

impl Tuning {
    /// Nothing pushes or grips any harder for it, and the wheels drag by the weight on them.
    pub(super) fn laden(mut self, kg: f32) -> Tuning {
        let by = (self.body.mass + kg) / self.body.mass;
        [&mut self.body.mass, &mut self.body.inertia, &mut self.wheels.rolling]
            .into_iter()
            .for_each(|value| *value *= by);
        self
    }

    /// Scales the mass and every force with it, so that only a collision or a blast can tell.
    fn weigh(&mut self, by: f32) {
        let body = &mut self.body;
        let forces =
            [&mut body.push, &mut body.air_drag, &mut self.wheels.rolling, &mut self.boost_push];
        let masses = [&mut body.mass, &mut body.inertia, &mut self.wall_guide.torque];
        forces.into_iter().chain(masses).for_each(|value| *value *= by);
        self.shoe(by);
        self.drift.grip *= by;
    }

    /// Scales the push, and then the drag so that top speed is scaled by `top_speed`.
    fn gear(&mut self, push: f32, top_speed: f32) {
        let wanted = self.top_speed() * top_speed;
        self.body.push *= push;
        let drag = self.body.push / self.drag_at(wanted);
        self.body.air_drag *= drag;
        self.wheels.rolling *= drag;
    }

    /// Scales the sideways grip, leaving a drift as loose as it was.
    fn shoe(&mut self, by: f32) {
        let wheels = &mut self.wheels;
        wheels.front_grip.iter_mut().chain(&mut wheels.rear_grip).for_each(|grip| *grip *= by);
        self.drift.grip /= by;
    }
}

impl FromStr for Model {
    type Err = String;

    fn from_str(name: &str) -> Result<Model, String> {
        by_name(&Self::ALL, Self::name, name)
    }
}
