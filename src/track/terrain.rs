//! What is under a wheel: the floor, its height, its motion and its pull.

use std::f32::consts::TAU;

use super::features::{Floor, Ramp};
use super::file::TrackFile;
use super::index::{Index, PointIndex};
use super::shape::{Shape, Shaped, Strip};
use crate::math::{Rect, Vec2, direction, ramp};

/// The bumps' spacing from crest to crest, and their height from trough to crest, in metres.
const BUMP_SPACING: f32 = 1.3;
const BUMP_HEIGHT: f32 = 0.04;
/// A magnet's pull fades to nothing over this radius round its centre, or carts would buzz there.
const MAGNET_CORE: f32 = 0.7;

pub struct Terrain {
    pub base: Floor,
    /// The patches in layer order, lowest first.
    pub patches: Vec<Patch>,
    index: Index,
    under: PointIndex,
}

#[derive(Clone, Debug)]
pub struct Patch {
    pub shape: Shape,
    pub effect: Effect,
    /// Its index in its own list in the file.
    pub number: usize,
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

impl Effect {
    /// The key of the file's list that holds patches with this effect.
    pub fn list(self) -> &'static str {
        match self {
            Effect::Floor(_) => "zones",
            Effect::Ramp { .. } => "ramps",
            Effect::Slope { .. } => "slopes",
            Effect::Magnet { .. } => "magnets",
            Effect::Travelator { .. } => "travelators",
        }
    }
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

impl Ground {
    pub fn is_ramp(self) -> bool {
        self.floor != Floor::Bumps && self.gradient != Vec2::ZERO
    }
}

impl Terrain {
    /// Whether `area` has nothing but the base floor.
    pub fn is_plain(&self, area: Rect) -> bool {
        !self.index.has_any(area)
    }

    pub(super) fn of(file: &TrackFile) -> Terrain {
        let strip = |from, to, width| Shape::Strip(Strip::between(from, to, width));
        let rise = |r: &Ramp| r.height() / Vec2::from(r.from).distance(r.to.into());
        let disc = |centre: Vec2, radius| Shape::Disc { centre, radius };
        let lists: [Vec<(Shape, Effect)>; 5] =
            [
                Vec::from_iter(
                    file.slopes
                        .iter()
                        .map(|s| (strip(s.from, s.to, s.width), Effect::Slope { pull: s.pull() })),
                ),
                Vec::from_iter(
                    file.zones.iter().filter_map(|z| Some((z.shape()?, Effect::Floor(z.floor)))),
                ),
                Vec::from_iter(file.travelators.iter().map(|t| {
                    (strip(t.from, t.to, t.width), Effect::Travelator { speed: t.speed() })
                })),
                Vec::from_iter(
                    file.ramps
                        .iter()
                        .map(|r| (strip(r.from, r.to, r.width), Effect::Ramp { rise: rise(r) })),
                ),
                Vec::from_iter(
                    file.magnets
                        .iter()
                        .map(|m| (disc(m.at.into(), m.radius), Effect::Magnet { pull: m.pull() })),
                ),
            ];
        let numbered = lists.into_iter().flat_map(|list| list.into_iter().enumerate());
        let patches: Vec<Patch> =
            numbered.map(|(number, (shape, effect))| Patch { shape, effect, number }).collect();
        let bounds = Vec::from_iter(patches.iter().map(|patch| patch.shape.bounds()));
        Terrain {
            base: file.base_floor(),
            patches,
            under: PointIndex::of(&bounds),
            index: Index::of(bounds.into_iter()),
        }
    }

    pub fn at(&self, point: Vec2) -> Ground {
        let mut ground = Ground { floor: self.base, ..Ground::default() };
        let near = self.under.at(point).iter().map(|&index| &self.patches[index as usize]);
        near.filter(|patch| patch.shape.contains(point))
            .for_each(|patch| patch.lay(point, &mut ground));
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
