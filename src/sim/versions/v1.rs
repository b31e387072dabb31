//! Physics 1. It is released, so no value here may change: its replays must verify for ever.

use crate::math::vec2;
use crate::sim::helper_set::HelperSet;
use crate::sim::tuning::*;
use crate::sim::{Cart, Handling, Model, PhysicsVersion};
use crate::track::Floor;

pub const STANDARD: Tuning = Tuning {
    version: PhysicsVersion::V1,
    helpers: HelperSet::ALL,
    two_handed: false,
    body: Body {
        mass: 30.0,
        inertia: 4.5,
        angular_damping: 3.0,
        push: 260.0,
        reverse_share: 0.25,
        air_drag: 0.8,
        hand_offset: 0.28,
        half_length: Cart::HALF_LENGTH,
    },
    wheels: Wheels {
        front: vec2(0.55, 0.34),
        rear: vec2(-0.35, 0.38),
        front_grip: Some(130.0),
        rear_grip: Some(220.0),
        rolling: 3.0,
        lock: 0.5,
        wonk: 0.0,
        steers_at_rear: false,
        swivels: false,
    },
    basket: BasketBuild { room: 1.0, has_lid: false },
    launch: Launch { from_rest: 1.7, fade_speed: 8.0, reversal: 1.7 },
    steering: Steering {
        radius_at_rest: 1.3,
        radius_per_speed: 0.43,
        max_sideways: f32::INFINITY,
        thumb_linearity: 0.35,
        key_press_time: 0.16,
        key_release_time: 0.08,
        key_throttle_time: 0.06,
    },
    corner_return: 0.5,
    drift: Drift {
        min_speed: 3.5,
        grip: 0.21,
        release_time: 0.08,
        recover_time: 0.15,
        yaw_rate: 2.6,
        slip: 0.62,
        swing: 5.0,
        speed_return: 0.82,
        step_turns: [0.95, 1.7, 2.5],
        step_boosts: [0.4, 0.8, 1.2],
        swerve_memory: 1.5,
        max_swerve_debt: 0.7,
        stamina: f32::INFINITY,
        worn_drag: 0.0,
    },
    boost_push: 190.0,
    walls: Walls {
        bounce: 0.2,
        speed_return: 0.95,
        rough_friction: 0.9,
        scrape_loss: 0.55,
        scrape_time: 0.5,
        scrape_recover_time: 1.0,
    },
    drafting: Drafting { reach: 8.0, half_width: 0.8, min_speed: 5.0, gain: 1.1, build_time: 0.6 },
    wall_guide: WallGuide { reach: 0.7, max_approach: 0.55, torque: 55.0, peel: 0.04 },
    close_shave: CloseShave { gap: 0.35, min_speed: 8.0, time: 0.3, boost: 0.18, wait: 1.2 },
    suspension: Suspension { sag: 0.05, stiffening: 0.3, damping: 1.8, max_grip: 1.3 },
    air: Air { clearance: 0.2, landing_cost: 0.25 },
    max_local_gravity: 14.0,
    outside_forces: OutsideForces {
        knock_range: (1.0, 4.0),
        grip: 0.12,
        spin_damping: 20.0,
        recover_time: 0.35,
    },
    body_language: BodyLanguage { full_lean: 16.0, lag: 0.1 },
    floors: [
        FloorFeel { grip: 1.0, rolling: 1.0, traction: 1.0 }, // tile
        FloorFeel { grip: 1.3, rolling: 2.0, traction: 1.0 }, // carpet
        FloorFeel { grip: 1.5, rolling: 1.1, traction: 1.0 }, // asphalt
        FloorFeel { grip: 0.3, rolling: 0.9, traction: 0.9 }, // wet
        FloorFeel { grip: 0.1, rolling: 0.3, traction: 0.6 }, // ice
        FloorFeel { grip: 1.2, rolling: 7.0, traction: 1.0 }, // spill
        FloorFeel { grip: 1.0, rolling: 1.3, traction: 1.0 }, // bumps
        FloorFeel { grip: 1.0, rolling: 1.0, traction: 1.0 }, // boost
    ],
    strip_boost: 0.8,
    blast: Blast { radius: 4.5, impulse: 230.0, max_speed: 14.0 },
};

pub const CARTS: [Model; 6] =
    [Model::Classic, Model::Basket, Model::Flatbed, Model::Wonky, Model::Kiddie, Model::Garden];

/// Turns the standard cart's tuning into that of one of the [`CARTS`].
pub fn fit_cart(model: Model, tuning: &mut Tuning) {
    match model {
        Model::Basket => {
            tuning.scale_mass(0.62);
            tuning.scale_push(1.35, 0.98);
            tuning.corner_return = 0.7;
            tuning.drift.speed_return = 0.86;
            tuning.steering.radius_per_speed *= 0.85;
            tuning.drift.yaw_rate *= 1.1;
        }
        Model::Flatbed => {
            tuning.scale_mass(1.9);
            tuning.scale_push(0.8, 1.06);
            tuning.corner_return = 0.25;
            tuning.drift.speed_return = 0.72;
            tuning.steering.radius_per_speed *= 1.2;
            tuning.drift.yaw_rate *= 0.88;
            tuning.drift.step_boosts = tuning.drift.step_boosts.map(|boost| boost * 0.7);
        }
        Model::Wonky => {
            tuning.scale_push(1.0, 0.985);
            tuning.wheels.wonk = 0.2;
            tuning.drift.speed_return = 0.9;
            tuning.drift.step_turns = tuning.drift.step_turns.map(|turn| turn * 0.8);
            tuning.drift.step_boosts = tuning.drift.step_boosts.map(|boost| boost * 1.4);
        }
        Model::Kiddie => {
            tuning.scale_mass(1.2);
            tuning.scale_push(1.0, 0.99);
            tuning.scale_grip(1.5);
            tuning.corner_return = 0.65;
            for slippery in [Floor::Wet, Floor::Ice] {
                let feel = &mut tuning.floors[slippery as usize];
                (feel.grip, feel.traction) = (feel.grip + 0.15, 1.0);
            }
            tuning.drift.step_boosts = tuning.drift.step_boosts.map(|boost| boost * 0.6);
        }
        Model::Garden => {
            tuning.scale_mass(1.35);
            tuning.scale_push(1.0, 0.985);
            for rough in [Floor::Carpet, Floor::Spill, Floor::Bumps] {
                let feel = &mut tuning.floors[rough as usize];
                feel.rolling = 1.0 + (feel.rolling - 1.0) * 0.2;
            }
        }
        _ => {}
    }
}

/// Turns the tuning of the setup that follows `handling` into its own, by taking something away.
pub fn step_back_to(handling: Handling, tuning: &mut Tuning) {
    match handling {
        Handling::Steered => {
            tuning.helpers = HelperSet::NONE;
            tuning.two_handed = true;
            // Gentler hands on freer wheels keep the top speed, and slow the spin enough to follow.
            (tuning.body.push, tuning.body.air_drag, tuning.wheels.rolling) = (140.0, 0.65, 1.0);
            tuning.body.reverse_share = 1.0;
        }
        Handling::FixedRear => tuning.wheels.front_grip = None,
        Handling::Damped => tuning.wheels.rear_grip = None,
        Handling::Swivel => tuning.body.angular_damping = 0.0,
        Handling::Standard => {}
    }
}
