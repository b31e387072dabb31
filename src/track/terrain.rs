//! What is under a wheel: the floor, its height, its motion and its pull.

use std::f32::consts::TAU;

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use super::features::Floor;
use super::file::TrackFile;
use super::shape::{Shape, Strip};
use crate::math::{Vec2, direction, ramp};

/// From crest to crest, and from trough to crest, in metres.
const BUMP_SPACING: f32 = 1.3;
const BUMP_HEIGHT: f32 = 0.04;
/// A magnet's pull fades to nothing over this radius round its centre, or carts would buzz there.
const MAGNET_CORE: f32 = 0.7;

pub struct Terrain {
    pub base: Floor,
    /// From the bottom up.
    pub patches: Vec<Patch>,
    index: Bvh,
}

#[derive(Clone, Debug)]
pub struct Patch {
    pub shape: Shape,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Floor(Floor),
    /// Metres up for each metre along.
    Ramp {
        rise: f32,
    },
    Slope {
        pull: f32,
    },
    Magnet {
        pull: f32,
    },
    Travelator {
        speed: f32,
    },
}

/// The ground at one point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ground {
    pub floor: Floor,
    pub height: f32,
    /// Points uphill, in metres up for each metre along.
    pub gradient: Vec2,
    pub velocity: Vec2,
    /// The sum of every pull, in m/s².
    pub gravity: Vec2,
}

impl Terrain {
    pub(super) fn of(file: &TrackFile) -> Terrain {
        let strip = |from, to, width, effect| Patch {
            shape: Shape::Strip(Strip::between(from, to, width)),
            effect,
        };
        let slopes = file
            .slopes
            .iter()
            .map(|s| strip(s.from, s.to, s.width, Effect::Slope { pull: s.pull() }));
        let zones = file.zones.iter().filter_map(|zone| {
            Some(Patch { shape: Shape::of(zone)?, effect: Effect::Floor(zone.floor) })
        });
        let travelators = file
            .travelators
            .iter()
            .map(|t| strip(t.from, t.to, t.width, Effect::Travelator { speed: t.speed() }));
        let ramps = file.ramps.iter().map(|r| {
            let rise = r.height() / Vec2::from(r.from).distance(r.to.into());
            strip(r.from, r.to, r.width, Effect::Ramp { rise })
        });
        let magnets = file.magnets.iter().map(|m| Patch {
            shape: Shape::Disc { centre: m.at.into(), radius: m.radius },
            effect: Effect::Magnet { pull: m.pull() },
        });
        let patches: Vec<Patch> =
            slopes.chain(zones).chain(travelators).chain(ramps).chain(magnets).collect();
        let boxes = patches
            .iter()
            .map(|patch| patch.shape.bounds())
            .map(|area| Aabb::new(area.min, area.max));
        let index = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate());
        Terrain { base: file.floor.unwrap_or_default(), patches, index }
    }

    pub fn at(&self, point: Vec2) -> Ground {
        let probe = Aabb::new(point, point);
        let under = self
            .index
            .intersect_aabb(&probe)
            .filter(|&i| self.patches[i as usize].shape.contains(point));
        let mut under: Vec<u32> = under.collect();
        under.sort_unstable();

        let mut ground = Ground { floor: self.base, ..Ground::default() };
        under.into_iter().for_each(|index| self.patches[index as usize].lay(point, &mut ground));
        if ground.floor == Floor::Bumps {
            add_bumps(point, &mut ground);
        }
        ground
    }
}

impl Patch {
    fn lay(&self, point: Vec2, ground: &mut Ground) {
        match (self.effect, &self.shape) {
            (Effect::Floor(floor), _) => ground.floor = floor,
            (Effect::Ramp { rise }, Shape::Strip(strip)) => {
                let height = strip.start.local(point).x * rise;
                if height >= ground.height {
                    (ground.height, ground.gradient) = (height, strip.start.forward * rise);
                }
                (ground.floor, ground.velocity) = (Floor::Tile, Vec2::ZERO);
            }
            (Effect::Travelator { speed }, Shape::Strip(strip)) => {
                (ground.floor, ground.velocity) = (Floor::Tile, strip.start.forward * speed);
            }
            (Effect::Slope { pull }, Shape::Strip(strip)) => {
                ground.gravity += strip.start.forward * pull
            }
            (Effect::Magnet { pull }, &Shape::Disc { centre, radius }) => {
                let (toward, distance) = (centre - point).normalize_and_length();
                let strength =
                    ramp(distance, 0.0, MAGNET_CORE) * ramp(distance, radius, radius / 2.0);
                ground.gravity += toward * pull * strength;
            }
            _ => unreachable!("`Terrain::of` gives each effect its own kind of shape"),
        }
    }
}

/// Two sets of ripples at right angles, so that no heading misses them.
fn add_bumps(point: Vec2, ground: &mut Ground) {
    let (wave_number, amplitude) = (TAU / BUMP_SPACING, BUMP_HEIGHT / 4.0);
    for axis in [Vec2::X, Vec2::Y] {
        let phase = direction(point.dot(axis) * wave_number);
        ground.height += amplitude * (1.0 + phase.y);
        ground.gradient += axis * (amplitude * wave_number * phase.x);
    }
}
