//! Physics 2, as its differences from physics 1.

use super::v1;
use crate::sim::tuning::{BasketBuild, CloseShave, Drift, Tuning};
use crate::sim::{Model, PhysicsVersion};

pub const STANDARD: Tuning = Tuning {
    version: PhysicsVersion::V2,
    drift: Drift { stamina: 3.0, worn_drag: 0.35, ..v1::STANDARD.drift },
    ..v1::STANDARD
};

/// A cart with little push gets this multiple of it from rest, so that no slope holds it.
const HEAVY_LAUNCH: f32 = 2.15;

/// Turns the standard cart's tuning into the model's.
/// Each arm ends with the top speed that evens the cart out, as docs/measurements.md measures.
pub fn fit_cart(model: Model, tuning: &mut Tuning) {
    // The first six begin as they were in physics 1.
    v1::fit_cart(model, tuning);
    let top_speed = match model {
        Model::Classic => return,
        Model::Basket => 1.008,
        Model::Flatbed => {
            tuning.scale_push(0.85, 1.0);
            tuning.launch.from_rest = HEAVY_LAUNCH;
            tuning.boost_push *= 0.7;
            tuning.corner_return = 0.1;
            tuning.drift.speed_return = 0.66;
            0.988
        }
        Model::Wonky => 0.98,
        Model::Kiddie => 0.998,
        Model::Garden => 1.0,
        Model::Swivel => {
            tuning.wheels.swivels = true;
            tuning.scale_grip(0.27);
            tuning.corner_return = 0.9;
            (tuning.drift.yaw_rate, tuning.drift.slip) = (2.9, 0.6);
            // Casters never gripped much, so a slippery floor takes little from them.
            tuning.floors.iter_mut().for_each(|floor| floor.grip = floor.grip.max(0.55));
            0.972
        }
        Model::Stacker => {
            tuning.scale_mass(1.5);
            tuning.wheels.steers_at_rear = true;
            tuning.scale_grip(1.3);
            tuning.corner_return = 0.8;
            tuning.steering.radius_at_rest *= 0.6;
            tuning.steering.radius_per_speed *= 0.65;
            tuning.steering.max_sideways *= 1.5;
            tuning.drift.yaw_rate *= 1.15;
            tuning.body.reverse_share = 0.6;
            0.999
        }
        Model::Nested => {
            tuning.scale_mass(2.6);
            // With so little drag for its mass, it is slow to get going and keeps any boost.
            tuning.scale_push(0.65, 1.0);
            tuning.launch.from_rest = HEAVY_LAUNCH;
            tuning.body.half_length = 1.28;
            tuning.body.inertia *= 2.2;
            (tuning.wheels.front.x, tuning.wheels.rear.x) = (1.0, -0.8);
            tuning.steering.radius_at_rest *= 1.5;
            tuning.steering.radius_per_speed *= 1.1;
            tuning.basket.room = 1.5;
            0.981
        }
        Model::Scooter => {
            tuning.scale_mass(1.7);
            // The motor pulls harder the more that it is held back, and resists being hurried.
            (tuning.launch.from_rest, tuning.launch.reversal) = (3.6, 2.2);
            tuning.launch.fade_speed = tuning.top_speed();
            tuning.body.reverse_share = 0.35;
            tuning.boost_push *= 0.7;
            0.963
        }
        Model::Tartan => {
            tuning.scale_mass(0.75);
            tuning.corner_return = 1.0;
            tuning.drift.speed_return = 0.95;
            tuning.basket = BasketBuild { room: 0.7, has_lid: true };
            0.984
        }
        Model::Bellhop => {
            tuning.scale_mass(1.4);
            tuning.walls.scrape_loss *= 0.3;
            tuning.wall_guide.torque *= 1.6;
            tuning.close_shave =
                CloseShave { gap: 0.7, time: 0.25, boost: 0.35, wait: 1.0, ..tuning.close_shave };
            0.95
        }
    };
    tuning.scale_push(1.0, top_speed);
    if model == Model::Scooter {
        tuning.launch.fade_speed *= top_speed;
    }
}
