//! The JSON that other programs read. Fields may be added here, never renamed or removed.

use serde::Serialize;

use super::{Race, World, seconds};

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
    /// Only in a bout.
    #[serde(skip_serializing_if = "Option::is_none")]
    groceries: Option<u8>,
}

#[derive(Debug, Serialize)]
pub struct RaceReport {
    pub track: TrackReport,
    pub ticks: u32,
    pub hash: String,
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
    pub place: usize,
    pub finished: bool,
    pub time_s: Option<f64>,
    pub laps_s: Vec<f64>,
    pub wall_hits: u32,
    pub rescues: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groceries: Option<u8>,
}

impl World {
    pub fn state_line(&self, cart: usize) -> StateLine {
        let cart = &self.carts[cart];
        let (pose, velocity) = (cart.motion.pose, cart.motion.velocity);
        StateLine {
            tick: self.tick,
            time_s: seconds(self.tick),
            x: pose.position.x,
            y: pose.position.y,
            heading: pose.heading(),
            vx: velocity.x,
            vy: velocity.y,
            yaw_rate: cart.motion.yaw_rate,
            laps: 0,
            wall_hits: cart.wall_hits,
            rescues: cart.rescues,
            groceries: None,
        }
    }
}

impl Race {
    pub fn state_line(&self, cart: usize) -> StateLine {
        StateLine {
            laps: self.racers[cart].splits.len(),
            groceries: self.cargo(cart),
            ..self.world.state_line(cart)
        }
    }

    /// `None` in a race.
    pub fn cargo(&self, cart: usize) -> Option<u8> {
        Some(self.bout.as_ref()?.shoppers[cart].cargo)
    }

    pub fn report(&self) -> RaceReport {
        let rounded = |value: f64| (value * 1e4).round() / 1e4;
        let carts = self.racers.iter().zip(&self.world.carts).enumerate();
        let carts = carts.map(|(index, (racer, cart))| CartReport {
            place: self.place(index),
            finished: racer.finish_time.is_some(),
            time_s: racer.finish_time.map(rounded),
            laps_s: racer.lap_times().map(rounded).collect(),
            wall_hits: cart.wall_hits,
            rescues: cart.rescues,
            groceries: self.cargo(index),
        });
        RaceReport {
            track: TrackReport {
                name: self.track.name.clone(),
                length_m: rounded(self.track.course.length()),
            },
            ticks: self.world.tick,
            hash: format!("{:016x}", self.world.hash()),
            carts: carts.collect(),
        }
    }
}
