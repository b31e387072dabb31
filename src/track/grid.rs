//! Starting places: behind the line, or evenly round an arena or a shop.

use super::limits::WALL_CLEARANCE;
use super::{Layout, Level, Track};
use crate::math::{Pose, Vec2};

pub const ARENA_CARTS: usize = 8;
/// The room that a cart needs from its centre to another cart's, in metres.
const CART_CLEARANCE: f32 = 1.75;
const POLE_BEHIND_LINE: f64 = 1.6;
/// The metres between rows of the usual staggered grid, and between the spots tried for a packed
/// one.
const ROW_GAP: f64 = 1.3;
const PACKING_STEP: f32 = 0.3;
const MOST_OVER_LINE: f64 = 200.0;

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub pose: Pose,
    /// The distance along the course, which is negative behind the line.
    pub distance: f64,
    pub level: Level,
}

impl Track {
    /// Up to `carts` free slots, pole first; fewer if the road behind the line has no room for more.
    pub fn grid(&self, carts: usize) -> Vec<Slot> {
        match self.layout {
            Layout::Circuit => self.grid_behind_line(carts),
            Layout::Open => self.grid_round_edge(carts),
            Layout::Endless => {
                vec![Slot { pose: Pose::ORIGIN, distance: 0.0, level: 0 }; carts.min(1)]
            }
        }
    }

    fn grid_round_edge(&self, carts: usize) -> Vec<Slot> {
        let even = self.ring(carts.min(ARENA_CARTS));
        if even.len() == carts {
            return even;
        }
        // If eight carts fit, fewer must fit too, even where their own even spacing does not.
        self.ring(ARENA_CARTS).into_iter().take(carts).collect()
    }

    fn grid_behind_line(&self, carts: usize) -> Vec<Slot> {
        let staggered = self.free_slots(self.planned_grid(), carts);
        if staggered.len() == carts {
            return staggered;
        }
        // The road behind an open track's start is short, so a large field spills over the line.
        let spills = !self.course.is_loop() && carts > ARENA_CARTS;
        let most = if spills { MOST_OVER_LINE.min(self.course.length() / 2.0) } else { 0.0 };
        let mut slots = Vec::new();
        for ahead in (0..=most as u32).step_by(5) {
            slots = self.packed_grid(ahead.into(), carts);
            if slots.len() == carts {
                break;
            }
        }
        slots
    }

    fn packed_grid(&self, ahead: f64, carts: usize) -> Vec<Slot> {
        let packed = self.rows(ahead, PACKING_STEP.into()).flat_map(|distance| {
            let station = self.course.at(distance);
            let outermost = station.half_width - WALL_CLEARANCE - 0.05;
            let lanes = (0..).map(move |lane| lane as f32 * PACKING_STEP - outermost);
            lanes.take_while(move |&lane| lane <= outermost).map(move |lane| Slot {
                pose: station.beside(lane),
                distance,
                level: station.level,
            })
        });
        self.free_slots(packed, carts)
    }

    /// Slots spaced evenly round an open floor. They face an arena's middle, but go along a shop's
    /// path, since its middle is full of shelves. A blocked one moves along the path.
    fn ring(&self, carts: usize) -> Vec<Slot> {
        let (share, middle) = (self.course.length() / carts as f64, self.bounds.centre());
        let slot = |distance: f64| {
            let station = self.course.at(distance);
            let inward = (middle - station.position).normalize_or(station.forward);
            let forward = if self.file.list.is_some() { station.forward } else { inward };
            Slot {
                pose: Pose { position: station.position, forward },
                distance,
                level: station.level,
            }
        };
        let mut slots: Vec<Slot> = Vec::new();
        for cart in 0..carts {
            let onward = (0..self.course.length() as u32)
                .map(|metres| slot(cart as f64 * share + f64::from(metres)));
            slots = self.free_slots(slots.iter().copied().chain(onward), slots.len() + 1);
        }
        slots
    }

    /// The usual grid of two staggered columns, ignoring any obstacles.
    pub fn planned_grid(&self) -> impl Iterator<Item = Slot> {
        self.planned_grid_at(0.0)
    }

    /// The same grid, `ahead` metres along the course.
    pub fn planned_grid_at(&self, ahead: f64) -> impl Iterator<Item = Slot> {
        self.rows(ahead, ROW_GAP).zip([-1.0, 1.0].into_iter().cycle()).map(|(distance, side)| {
            let station = self.course.at(distance);
            Slot {
                pose: station.beside(side * (station.half_width * 0.4).min(1.6)),
                distance,
                level: station.level,
            }
        })
    }

    pub fn fits_cart(&self, level: Level, position: Vec2) -> bool {
        self.on(level).safe_floor().clearance(position) >= WALL_CLEARANCE
    }

    /// The index of a prop that a cart at `position` would start inside.
    pub fn prop_on(&self, level: Level, position: Vec2) -> Option<usize> {
        self.file.props.iter().position(|prop| {
            position.distance(prop.at.into()) < WALL_CLEARANCE + prop.kind.footprint()
                && self.level_of(prop) == level
        })
    }

    /// The distance of each row, from `ahead` metres farther on than the usual pole.
    fn rows(&self, ahead: f64, gap: f64) -> impl Iterator<Item = f64> {
        let room = if self.course.is_loop() {
            self.course.length()
        } else {
            ahead + POLE_BEHIND_LINE - self.course.extent().0
        };
        let rows = ((room - 2.0 * POLE_BEHIND_LINE) / gap) as u32;
        (0..rows).map(move |row| ahead - POLE_BEHIND_LINE - f64::from(row) * gap)
    }

    fn free_slots(&self, candidates: impl Iterator<Item = Slot>, carts: usize) -> Vec<Slot> {
        let mut slots: Vec<Slot> = Vec::new();
        for candidate in candidates {
            let position = candidate.pose.position;
            let apart =
                slots.iter().all(|slot| slot.pose.position.distance(position) >= CART_CLEARANCE);
            if apart
                && self.fits_cart(candidate.level, position)
                && self.prop_on(candidate.level, position).is_none()
            {
                slots.push(candidate);
            }
            if slots.len() == carts {
                break;
            }
        }
        slots
    }
}
