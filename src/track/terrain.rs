//! What is under a wheel: the floor, its height, its motion and its pull.

use std::f32::consts::TAU;

use super::features::{Floor, Ramp};
use super::file::TrackFile;
use super::index::{Index, PointIndex};
use super::levels::LevelFilter;
use super::shape::Shape;
use super::{Feature, KeyPath, Lap, Laps, List};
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
    pub laps: Laps,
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
    Pit,
}

impl Effect {
    /// The file's list that holds patches with this effect.
    pub fn list(self) -> List {
        match self {
            Effect::Floor(_) => List::Zones,
            Effect::Ramp { .. } => List::Ramps,
            Effect::Slope { .. } => List::Slopes,
            Effect::Magnet { .. } => List::Magnets,
            Effect::Travelator { .. } => List::Travelators,
            Effect::Pit => List::Pits,
        }
    }
}

/// A terrain as it is during one lap.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    pub terrain: &'a Terrain,
    pub lap: Lap,
}

impl Surface<'_> {
    pub fn at(self, point: Vec2) -> Ground {
        self.terrain.ground(point, |laps| laps.include(self.lap))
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
    pub is_pit: bool,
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

    pub(super) fn of(file: &TrackFile, filter: &LevelFilter) -> Terrain {
        let rise = |r: &Ramp| r.height() / Vec2::from(r.from).distance(r.to.into());
        let mut zones = patches(&file.zones, filter, |zone| Effect::Floor(zone.floor));
        zones.iter_mut().for_each(|zone| zone.laps = file.zones[zone.number].laps.clone());
        let patches = [
            patches(&file.slopes, filter, |slope| Effect::Slope { pull: slope.pull() }),
            zones,
            patches(&file.travelators, filter, |belt| Effect::Travelator { speed: belt.speed() }),
            patches(&file.pits, filter, |_| Effect::Pit),
            patches(&file.ramps, filter, |ramp| Effect::Ramp { rise: rise(ramp) }),
            patches(&file.magnets, filter, |magnet| Effect::Magnet { pull: magnet.pull() }),
        ]
        .concat();
        let bounds = Vec::from_iter(patches.iter().map(|patch| patch.shape.bounds()));
        Terrain {
            base: file.base_floor(),
            patches,
            under: PointIndex::of(&bounds),
            index: Index::of(bounds.into_iter()),
        }
    }

    /// The ground as it is on every lap, without the zones that come and go.
    pub fn at(&self, point: Vec2) -> Ground {
        self.ground(point, |laps| laps.0.is_empty())
    }

    /// The patches over `point`, lowest first, whichever laps they belong to.
    pub fn patches_at(&self, point: Vec2) -> impl Iterator<Item = &Patch> {
        let near = self.under.at(point).iter().map(|&index| &self.patches[index as usize]);
        near.filter(move |patch| patch.shape.contains(point))
    }

    fn ground(&self, point: Vec2, is_there: impl Fn(&Laps) -> bool) -> Ground {
        let mut ground = Ground { floor: self.base, ..Ground::default() };
        self.patches_at(point)
            .filter(|patch| is_there(&patch.laps))
            .for_each(|patch| patch.lay(point, &mut ground));
        if ground.floor == Floor::Bumps {
            add_bumps(point, &mut ground);
        }
        ground
    }
}

fn patches<T: Feature>(
    features: &[T],
    filter: &LevelFilter,
    effect: impl Fn(&T) -> Effect,
) -> Vec<Patch> {
    let patch = |(number, feature, shape)| Patch {
        shape,
        effect: effect(feature),
        number,
        laps: Laps::default(),
    };
    filter.pick(features).map(patch).collect()
}

impl Patch {
    /// Its key in the file.
    pub fn key(&self) -> KeyPath {
        self.effect.list().key(self.number)
    }

    fn lay(&self, point: Vec2, ground: &mut Ground) {
        match (self.effect, &self.shape) {
            (Effect::Floor(floor), _) => ground.floor = floor,
            (Effect::Ramp { rise }, Shape::Strip(strip)) => {
                let height = strip.start.local(point).x * rise;
                if height >= ground.height {
                    (ground.height, ground.gradient) = (height, strip.start.forward * rise);
                }
                (ground.floor, ground.velocity, ground.is_pit) = (Floor::Tile, Vec2::ZERO, false);
            }
            (Effect::Pit, _) => {
                (ground.floor, ground.velocity, ground.is_pit) = (Floor::Tile, Vec2::ZERO, true)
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
            (
                Effect::Ramp { .. }
                | Effect::Travelator { .. }
                | Effect::Slope { .. }
                | Effect::Magnet { .. },
                _,
            ) => unreachable!("`Terrain::of` gives each effect its own kind of shape"),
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
