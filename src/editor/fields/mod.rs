//! The properties of a track and its items, other than where they are.
//!
//! Each item lists its fields once, on a set of [`Dials`]. The same pass reads them all and turns
//! one, so what is shown and what is changed cannot disagree.

mod features;
mod roads;
mod track;

use std::ops::RangeInclusive;

use super::items::road_levels;
use super::{Item, Part, rounded};
use crate::track::looks::{DecorKind, Department, Light};
use crate::track::moving::{MoverKind, Opens};
use crate::track::{Floor, Good, IslandKind, Laps, Level, Medal, PropKind, Theme, TrackFile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Theme,
    /// A race, a shop and the length of its list, or a bout and its length.
    Rules,
    /// Whether the race is in laps, or from end to end.
    Course,
    Laps,
    Medal(Medal),
    Width,
    Corners,
    Level,
    Floor,
    Kind,
    Good,
    Shape,
    Height,
    Pull,
    Speed,
    Wait,
    /// Whether a mover goes round, or there and back.
    Trip,
    Delay,
    Trail,
    Opens,
    OpenFor,
    ShutFor,
    Reach,
    Department,
    Light,
    Size,
    /// These two are not stepped: laps are picked from a list, and words are typed.
    OnLaps,
    Words,
}

/// A field's value. `None` leaves the choice to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Count(u32),
    Metres(f32),
    Seconds(f32),
    Speed(f32),
    Pull(f32),
    Multiple(f32),
    Rules { bout: Option<u32>, list: Option<u32> },
    Course { is_loop: bool },
    Trip { is_loop: bool },
    MedalTime(Option<f32>),
    Corners(Option<f32>),
    Level(Option<Level>),
    Shape(Form),
    Floor(Floor),
    Trail(Option<Floor>),
    Island(IslandKind),
    Prop(PropKind),
    Mover(MoverKind),
    Decor(DecorKind),
    Opens(Opens),
    Good(Option<Good>),
    Theme(Option<Theme>),
    Department(Option<Department>),
    Light(Option<Light>),
    Laps(Laps),
    Words(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Strip,
    Disc,
    Polygon,
}

/// The fields of a part, or of the whole track, with their values.
pub fn readings(file: &TrackFile, of: Option<Part>) -> Vec<(Field, Reading)> {
    let mut dials = Dials::new(file, None);
    dials.visit(&mut file.clone(), of);
    dials.readings
}

/// Steps a field of each part that has it, or of the whole track if there are no parts.
pub(super) fn step(file: &mut TrackFile, parts: &[Part], field: Field, by: i32) {
    let mut dials = Dials::new(file, Some((field, by)));
    if parts.is_empty() {
        dials.visit(file, None);
    }
    // Only a wait belongs to one corner of a feature. Its other fields are stepped once.
    let is_shared =
        |a: &Part, b: &Part| a.item == b.item && a.item.list().is_some() && field != Field::Wait;
    parts.chunk_by(is_shared).for_each(|own| dials.visit(file, Some(own[0])));
}

pub(super) fn toggle_lap(file: &mut TrackFile, part: Part, lap: Option<i32>) {
    step(file, &[part], Field::OnLaps, lap.unwrap_or(features::EVERY_LAP));
}

struct Dials {
    /// The field to turn, and by how many steps.
    turn: Option<(Field, i32)>,
    readings: Vec<(Field, Reading)>,
    /// The levels that have a road.
    levels: Vec<Level>,
    has_laps: bool,
}

/// The steps in one unit of a number, its range, and how it reads.
struct Scale(f32, RangeInclusive<f32>, fn(f32) -> Reading);

impl Dials {
    fn new(file: &TrackFile, turn: Option<(Field, i32)>) -> Dials {
        let has_laps = file.is_loop() && !file.is_open_floor();
        Dials { turn, readings: Vec::new(), levels: road_levels(file), has_laps }
    }

    fn visit(&mut self, file: &mut TrackFile, of: Option<Part>) {
        match of {
            None => self.track(file),
            Some(part @ Part { item: Item::Path | Item::Route(_), .. }) => self.road(file, part),
            Some(Part { item: Item::Feature(list, index), corner }) => {
                self.feature(file, list, index, corner)
            }
        }
    }

    /// Lists a field, and returns the steps by which it is to be turned, if it is.
    fn dial(&mut self, field: Field, reading: Reading) -> Option<i32> {
        self.readings.push((field, reading));
        self.turn.filter(|&(turned, _)| turned == field).map(|(_, by)| by)
    }

    /// Lists a number, and returns its new value if it is turned.
    fn number(
        &mut self,
        field: Field,
        now: f32,
        Scale(per_unit, range, read): Scale,
    ) -> Option<f32> {
        self.dial(field, read(now)).map(|by| step_value(now, by, per_unit, range))
    }

    /// Lists one of several choices, and returns whether it was turned.
    fn choice<T>(&mut self, field: Field, value: &mut T, all: &[T], read: fn(T) -> Reading) -> bool
    where
        T: Copy + PartialEq,
    {
        let Some(by) = self.dial(field, read(*value)) else { return false };
        let index = all.iter().position(|known| known == value).unwrap_or(0) as i32;
        *value = all[(index + by).rem_euclid(all.len() as i32) as usize];
        true
    }
}

/// The choices for a value that may be left out.
fn or_none<T: Copy>(all: &[T]) -> Vec<Option<T>> {
    [None].into_iter().chain(all.iter().copied().map(Some)).collect()
}

/// Moves a value `by` steps of `1 / per_unit`, within `range`.
fn step_value(now: f32, by: i32, per_unit: f32, range: RangeInclusive<f32>) -> f32 {
    rounded(now + by as f32 / per_unit, per_unit).clamp(*range.start(), *range.end())
}
