//! The JSON that other programs read. Fields may be added here, never renamed or removed.

use serde::Serialize;

use super::Match;
use crate::sim::{PhysicsVersion, seconds};

/// One cart at one tick, as `drive` and `--trace` print it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct StateLine {
    tick: u32,
    time_s: f64,
    x: f32,
    y: f32,
    heading: f32,
    vx: f32,
    vy: f32,
    yaw_rate: f32,
    laps: usize,
    wall_hits: u32,
    rescues: u32,
    /// The cart's score, which is present only under rules that count groceries.
    #[serde(skip_serializing_if = "Option::is_none")]
    groceries: Option<u8>,
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub track: TrackReport,
    pub ticks: u32,
    pub hash: String,
    pub physics: PhysicsVersion,
    /// In grid order.
    pub carts: Vec<CartReport>,
}

#[derive(Debug, Serialize)]
pub struct TrackReport {
    pub name: String,
    pub length_m: f64,
}

#[derive(Debug, Serialize)]
pub struct CartReport {
    pub name: String,
    pub place: usize,
    pub finished: bool,
    pub time_s: Option<f64>,
    pub laps_s: Vec<f64>,
    pub wall_hits: u32,
    pub rescues: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groceries: Option<u8>,
}

impl Match {
    pub fn state_line(&self, index: usize) -> StateLine {
        let (cart, tick) = (&self.world.carts[index], self.world.tick);
        let (pose, velocity) = (cart.motion.pose, cart.motion.velocity);
        StateLine {
            tick,
            time_s: seconds(tick),
            x: pose.position.x,
            y: pose.position.y,
            heading: pose.heading(),
            vx: velocity.x,
            vy: velocity.y,
            yaw_rate: cart.motion.yaw_rate,
            laps: self.rules.splits(index).len(),
            wall_hits: cart.wall_hits,
            rescues: cart.rescues,
            groceries: self.rules.score(index),
        }
    }

    pub fn report(&self) -> Report {
        let Match { spec, world, rules } = self;
        let rounded = |value: f64| (value * 1e4).round() / 1e4;
        let carts = spec.roster.grid_order().into_iter().map(|cart| CartReport {
            name: spec.roster[cart].name(),
            place: rules.place(cart),
            finished: rules.finish_time(cart).is_some(),
            time_s: rules.finish_time(cart).map(rounded),
            laps_s: rules.lap_times(cart).map(rounded).collect(),
            wall_hits: world.carts[cart].wall_hits,
            rescues: world.carts[cart].rescues,
            groceries: rules.score(cart),
        });
        Report {
            track: TrackReport {
                name: spec.track.name.clone(),
                length_m: rounded(spec.track.course.length()),
            },
            ticks: world.tick,
            hash: format!("{:016x}", self.checksum()),
            physics: spec.physics,
            carts: carts.collect(),
        }
    }
}
