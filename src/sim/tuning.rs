//! Every number that decides how a cart handles. docs/handling.md explains the model behind them.

use std::str::FromStr;

use super::helpers::{Helper, HelperSet};
use crate::math::{Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub helpers: HelperSet,
    /// Each hand pushes its own end of the handle, in place of one throttle.
    pub two_handed: bool,
    pub body: Body,
    pub wheels: Wheels,
    pub launch: Launch,
    pub steering: Steering,
    /// The share of speed scrubbed off in a corner that comes back.
    pub corner_return: f32,
    pub drift: Drift,
    /// The extra push of any boost, in N.
    pub boost_push: f32,
    pub walls: Walls,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// kg.
    pub mass: f32,
    /// kg·m², about the centre of mass.
    pub inertia: f32,
    /// 1/s.
    pub angular_damping: f32,
    /// At full throttle or with both hands, in N.
    pub push: f32,
    /// The share of the push left for going backwards.
    pub reverse_share: f32,
    /// N per (m/s)².
    pub air_drag: f32,
    /// From the middle of the handle to each hand, in m.
    pub hand_offset: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wheels {
    /// The right front and right rear wheels, as metres ahead and right of the centre of mass.
    pub front: Vec2,
    pub rear: Vec2,
    /// Sideways friction of one wheel, in N·s/m. `None` makes it a free caster.
    pub front_grip: Option<f32>,
    pub rear_grip: Option<f32>,
    /// Rolling friction of one wheel, in N·s/m.
    pub rolling: f32,
    /// The front wheels' angle at full handle when no helper sets it, in rad.
    pub lock: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    /// The push from rest, as a multiple of the usual.
    pub from_rest: f32,
    /// The speed by which that extra is gone, in m/s.
    pub fade_speed: f32,
    /// The push against the motion, as a multiple of the usual.
    pub reversal: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Steering {
    /// The full-lock turning radius from rest, in m, and its growth with speed, in m per m/s.
    pub radius_at_rest: f32,
    pub radius_per_speed: f32,
    /// The share of a thumb's curve that is linear; the rest is cubic.
    pub thumb_linearity: f32,
    /// Seconds for a held key to reach full lock, and for a released one to centre.
    pub key_press_time: f32,
    pub key_release_time: f32,
    /// Seconds for a throttle key to reach full push.
    pub key_throttle_time: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drift {
    /// No drift is slower than this, in m/s.
    pub min_speed: f32,
    /// The share of sideways grip that is left.
    pub grip: f32,
    /// Seconds for grip to let go, and to come back.
    pub release_time: f32,
    pub recover_time: f32,
    /// What full handle asks for: a yaw rate in rad/s and a slip angle in rad.
    pub yaw_rate: f32,
    pub slip: f32,
    /// Extra yaw rate for each radian short of that slip, in 1/s. It swings the tail out.
    pub swing: f32,
    /// The share of scrubbed speed that comes back while drifting.
    pub speed_return: f32,
    /// How far the course must turn for each step of boost, in rad, and that boost, in s.
    pub step_turns: [f32; 3],
    pub step_boosts: [f32; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walls {
    /// The share of the speed into a slick wall that bounces back.
    pub bounce: f32,
    /// The friction coefficient of a wall that is not slick.
    pub rough_friction: f32,
    /// The share of the push lost by leaning on a wall.
    pub scrape_loss: f32,
    /// Seconds of contact until all that is lost, and seconds clear until it is back.
    pub scrape_time: f32,
    pub scrape_recover_time: f32,
}

impl Tuning {
    pub const STANDARD: Tuning = Tuning {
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
        },
        wheels: Wheels {
            front: vec2(0.55, 0.34),
            rear: vec2(-0.35, 0.38),
            front_grip: Some(130.0),
            rear_grip: Some(220.0),
            rolling: 3.0,
            lock: 0.5,
        },
        launch: Launch { from_rest: 1.7, fade_speed: 8.0, reversal: 1.7 },
        steering: Steering {
            radius_at_rest: 0.7,
            radius_per_speed: 0.42,
            thumb_linearity: 0.35,
            key_press_time: 0.16,
            key_release_time: 0.08,
            key_throttle_time: 0.06,
        },
        corner_return: 0.5,
        drift: Drift {
            min_speed: 3.5,
            grip: 0.17,
            release_time: 0.08,
            recover_time: 0.15,
            yaw_rate: 2.6,
            slip: 0.62,
            swing: 5.0,
            speed_return: 0.9,
            step_turns: [0.8, 1.6, 2.5],
            step_boosts: [0.45, 0.8, 1.2],
        },
        boost_push: 190.0,
        walls: Walls {
            bounce: 0.2,
            rough_friction: 0.9,
            scrape_loss: 0.55,
            scrape_time: 0.5,
            scrape_recover_time: 1.0,
        },
    };

    /// The stock tuning of a setup. Each stage is the one after it with something taken away.
    pub fn of(handling: Handling) -> Tuning {
        let Some(&next) = Handling::ALL.get(handling as usize + 1) else { return Tuning::STANDARD };
        let mut tuning = Tuning::of(next);
        match handling {
            Handling::Steered => {
                tuning.helpers = HelperSet::NONE;
                tuning.two_handed = true;
                // Gentler hands on freer wheels: the same top speed, with a spin one can follow.
                (tuning.body.push, tuning.body.air_drag, tuning.wheels.rolling) =
                    (140.0, 0.65, 1.0);
                tuning.body.reverse_share = 1.0;
            }
            Handling::FixedRear => tuning.wheels.front_grip = None,
            Handling::Damped => tuning.wheels.rear_grip = None,
            Handling::Swivel => tuning.body.angular_damping = 0.0,
            Handling::Standard => {}
        }
        tuning
    }

    pub fn has(&self, helper: Helper) -> bool {
        self.helpers.contains(helper)
    }

    pub fn wheelbase(&self) -> f32 {
        self.wheels.front.x - self.wheels.rear.x
    }

    /// The force that holds `speed` on plain floor, in N.
    pub fn drag_at(&self, speed: f32) -> f32 {
        4.0 * self.wheels.rolling * speed + self.body.air_drag * speed * speed
    }

    /// The speed at which drag equals the push, in m/s.
    pub fn top_speed(&self) -> f32 {
        let (linear, square, push) =
            (4.0 * self.wheels.rolling, self.body.air_drag, self.body.push);
        2.0 * push / (linear + (linear * linear + 4.0 * square * push).sqrt())
    }
}

/// The stages by which the cart's design was reached, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handling {
    Swivel,
    Damped,
    FixedRear,
    Steered,
    #[default]
    Standard,
}

impl Handling {
    pub const ALL: [Handling; 5] =
        [Self::Swivel, Self::Damped, Self::FixedRear, Self::Steered, Self::Standard];

    pub fn name(self) -> &'static str {
        ["swivel", "damped", "fixed-rear", "steered", "standard"][self as usize]
    }
}

impl FromStr for Handling {
    type Err = String;

    fn from_str(name: &str) -> Result<Handling, String> {
        let found = Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("use one of: {}", Self::ALL.map(Self::name).join(", ")))
    }
}
