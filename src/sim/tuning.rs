//! The numbers that decide how a cart handles. `versions/` has their values, and docs/architecture.md
//! explains the model behind them.

use super::PhysicsVersion;
use super::helper_set::{Helper, HelperSet};
use crate::math::Vec2;
use crate::track::Floor;

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    /// Rules that differ between versions branch on this.
    pub version: PhysicsVersion,
    pub helpers: HelperSet,
    /// Each hand pushes its own end of the handle, in place of one throttle.
    pub two_handed: bool,
    pub body: Body,
    pub wheels: Wheels,
    pub basket: BasketBuild,
    pub launch: Launch,
    pub steering: Steering,
    /// The share of speed scrubbed off in a corner that comes back.
    pub corner_return: f32,
    pub drift: Drift,
    /// The extra push of any boost, in N.
    pub boost_push: f32,
    pub drafting: Drafting,
    pub walls: Walls,
    pub wall_guide: WallGuide,
    pub close_shave: CloseShave,
    pub suspension: Suspension,
    pub air: Air,
    /// However many slopes and magnets overlap, they pull no harder than this, in m/s².
    pub max_local_gravity: f32,
    pub outside_forces: OutsideForces,
    pub body_language: BodyLanguage,
    /// In the order of [`Floor`].
    pub floors: [FloorFeel; 8],
    /// The boost left on leaving a boost strip, in s.
    pub strip_boost: f32,
    pub blast: Blast,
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
    /// From the middle to the nose, and to the tail, in m.
    pub half_length: f32,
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
    /// How far a bent wheel steers by itself, one way and then the other, as a share of full handle.
    pub wonk: f32,
    /// The handle steers the rear pair, the other way, and the front pair is fixed.
    pub steers_at_rear: bool,
    /// All four swivel, so the handle twists the body itself, even on the spot.
    pub swivels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BasketBuild {
    /// How much it holds, as a multiple of what the rules allow.
    pub room: f32,
    /// With a lid, the load never topples and is twice as hard to knock out.
    pub has_lid: bool,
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
    /// Full lock aims at a radius of this many metres from rest, and at speed this many per m/s.
    pub radius_at_rest: f32,
    pub radius_per_speed: f32,
    /// Nor does it aim at a turn that needs more sideways acceleration than this, in m/s².
    pub max_sideways: f32,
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
    /// A drift must first undo a turn the other way made in about this many seconds, up to this
    /// many radians of it.
    pub swerve_memory: f32,
    pub max_swerve_debt: f32,
    /// The wear at which a drift is worn out, in s, and the drag on it from then on, in 1/s.
    pub stamina: f32,
    pub worn_drag: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walls {
    /// The share of the speed into a slick wall that bounces back.
    pub bounce: f32,
    /// The share of scrubbed speed that comes back while a wall is turning the cart.
    pub speed_return: f32,
    /// The friction coefficient of a wall that is not slick.
    pub rough_friction: f32,
    /// The share of the push lost by leaning on a wall.
    pub scrape_loss: f32,
    /// Seconds of contact until all that is lost, and seconds clear until it is back.
    pub scrape_time: f32,
    pub scrape_recover_time: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drafting {
    /// The probe's length and half its width, in m.
    pub reach: f32,
    pub half_width: f32,
    /// A slower cart leaves no slipstream, in m/s.
    pub min_speed: f32,
    /// Top speed in a slipstream, as a multiple of the usual.
    pub gain: f32,
    /// Seconds for the effect to build up, and to fade.
    pub build_time: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WallGuide {
    /// The gap at which it starts, in m.
    pub reach: f32,
    /// The sine of the steepest approach that it helps with.
    pub max_approach: f32,
    /// N·m.
    pub torque: f32,
    /// The sine of the angle at which it peels a cart off a wall that it is touching.
    pub peel: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CloseShave {
    /// Nearer than `gap` m and faster than `min_speed` m/s for `time` s earns `boost` s.
    pub gap: f32,
    pub min_speed: f32,
    pub time: f32,
    pub boost: f32,
    /// Seconds after a shave, or a touch, before the next can begin.
    pub wait: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suspension {
    /// A spring's compression at rest, in m.
    pub sag: f32,
    /// The share of the compression curve that is cubic.
    pub stiffening: f32,
    /// The damping force, in resting loads for each m/s of compression.
    pub damping: f32,
    /// The most grip that load can give, as a multiple of the usual.
    pub max_grip: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Air {
    /// The height above which low props pass beneath, in m.
    pub clearance: f32,
    /// Speed lost for each m/s of fall, in a landing without its helper.
    pub landing_cost: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutsideForces {
    /// The knock below which the wheels do not loosen, and that at which they loosen fully, in m/s.
    pub knock_range: (f32, f32),
    /// The share of sideways grip left after a hard knock.
    pub grip: f32,
    /// 1/s.
    pub spin_damping: f32,
    /// Seconds until full grip is back.
    pub recover_time: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BodyLanguage {
    /// The acceleration that shows as a full lean, in m/s², and the lean's lag, in s.
    pub full_lean: f32,
    pub lag: f32,
}

/// Multiples of tile's sideways friction, rolling friction and purchase for the push.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloorFeel {
    pub grip: f32,
    pub rolling: f32,
    pub traction: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blast {
    /// In metres.
    pub radius: f32,
    /// At the centre, in N·s; it fades to nothing at the radius.
    pub impulse: f32,
    /// However light a thing is, it flies no faster than this, in m/s.
    pub max_speed: f32,
}

impl Tuning {
    pub fn has(&self, helper: Helper) -> bool {
        self.helpers.contains(helper)
    }

    pub fn floor(&self, floor: Floor) -> FloorFeel {
        self.floors[floor as usize]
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
