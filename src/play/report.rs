//! The JSON that other programs read. Fields may be added here, never renamed or removed.

use serde::Serialize;

use super::Match;
use crate::rules::RulesKind;
use crate::sim::{PhysicsVersion, seconds};
use crate::track::Good;

/// One cart at one tick, as `drive` and `--trace` print it.
#[derive(Clone, Debug, Serialize)]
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
    /// Its score in Left Behind.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
    /// The goods in its basket from the bottom up, under rules that have goods.
    #[serde(skip_serializing_if = "Option::is_none")]
    basket: Option<Vec<Good>>,
    /// What its shopping list still lacks, in a shop.
    #[serde(skip_serializing_if = "Option::is_none")]
    wanted: Option<Vec<Good>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u8>,
    #[serde(flatten)]
    pub goods: Option<GoodsReport>,
}

/// How many goods a cart took, and what became of them.
#[derive(Debug, Serialize)]
pub struct GoodsReport {
    pub taken: u32,
    pub used: u32,
    pub banked: u32,
    pub spilled: u32,
}

impl Match {
    /// Whether a score is in points, and not a count of groceries.
    pub fn scores_points(&self) -> bool {
        self.spec.rules.kind() == RulesKind::Knockout
    }

    pub fn state_line(&self, index: usize) -> StateLine {
        let (cart, tick) = (&self.world.carts[index], self.world.tick);
        let (pose, velocity) = (cart.motion.pose, cart.motion.velocity);
        let basket = self.world.groceries.baskets.get(index);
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
            groceries: self.rules.score(index).filter(|_| !self.scores_points()),
            points: self.rules.score(index).filter(|_| self.scores_points()),
            basket: basket.map(|basket| basket.goods().to_vec()),
            wanted: basket
                .filter(|_| self.world.track.file.list.is_some())
                .map(|basket| basket.wanted().to_vec()),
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
            groceries: rules.score(cart).filter(|_| !self.scores_points()),
            points: rules.score(cart).filter(|_| self.scores_points()),
            goods: world.groceries.baskets.get(cart).map(|basket| {
                let tally = &basket.tally;
                GoodsReport {
                    taken: tally.taken,
                    used: tally.used,
                    banked: tally.banked(),
                    spilled: tally.spilled,
                }
            }),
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
