//! Props that are at rest far from anything that moves, filed by where they stand.

use std::collections::BTreeMap;

use crate::math::{Rect, Vec2};

/// The side of a square, in metres.
const SQUARE: f32 = 6.0;

pub type Square = [i32; 2];

pub fn square_of(position: Vec2) -> Square {
    (position / SQUARE).floor().to_array().map(|index| index as i32)
}

pub fn squares_in(area: Rect) -> impl Iterator<Item = Square> {
    let ([left, top], [right, bottom]) = (square_of(area.min), square_of(area.max));
    (left..=right).flat_map(move |x| (top..=bottom).map(move |y| [x, y]))
}

/// The slots of the props in each square that has any.
#[derive(Clone, Default)]
pub struct Dormant(BTreeMap<Square, Vec<usize>>);

impl Dormant {
    pub fn add(&mut self, slot: usize, position: Vec2) {
        self.0.entry(square_of(position)).or_default().push(slot);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The slots of the props in or near `area`.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        squares_in(area).filter_map(|square| self.0.get(&square)).flatten().copied()
    }

    /// Removes and returns the slots of the props in or near `area`.
    pub fn take(&mut self, area: Rect) -> Vec<usize> {
        squares_in(area).filter_map(|square| self.0.remove(&square)).flatten().collect()
    }
}
