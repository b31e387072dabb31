//! The fields of each kind of feature, the most used first.

use std::ops::RangeInclusive;

use super::track::plain_floors;
use super::{Dials, Field, Form, Reading, Scale, or_none};
use crate::editor::geometry::{rounded, rounded_point};
use crate::editor::labels::first_words;
use crate::editor::{Item, corners};
use crate::math::{Rect, Vec2};
use crate::track::limits::*;
use crate::track::looks::{Decor, DecorKind, Department, Light, Region};
use crate::track::moving::{Door, Mover, MoverKind, Opens};
use crate::track::{Floor, Geometry, Good, IslandKind, Laps, List, PropKind, Theme, TrackFile};

/// [`Field::OnLaps`] is turned by the number of a lap, or by this, which no lap has.
pub const EVERY_LAP: i32 = 0;

impl Dials {
    pub(super) fn feature(
        &mut self,
        file: &mut TrackFile,
        list: List,
        index: usize,
        corner: Option<usize>,
    ) {
        let item = Item::Feature(list, index);
        match list {
            List::Regions => {
                self.region(&mut file.regions[index]);
                self.shape(file, item);
            }
            List::Areas | List::Pits => self.shape(file, item),
            List::Slopes => {
                let (it, scale) = (&mut file.slopes[index], Scale(2.0, SLOPE_PULL, Reading::Pull));
                it.pull = self.number(Field::Pull, it.pull(), scale).or(it.pull);
            }
            List::Zones => {
                let floor = &mut file.zones[index].floor;
                self.choice(Field::Floor, floor, &Floor::ALL, Reading::Floor);
                self.shape(file, item);
                self.laps(&mut file.zones[index].laps);
            }
            List::Travelators => {
                let (it, range) = (&mut file.travelators[index], TRAVELATOR_SPEED);
                let scale = Scale(2.0, range, Reading::Speed);
                it.speed = self.number(Field::Speed, it.speed(), scale).or(it.speed);
            }
            List::Ramps => {
                let (it, range) = (&mut file.ramps[index], 0.1..=MAX_RAMP_HEIGHT_M);
                let scale = Scale(10.0, range, Reading::Metres);
                it.height = self.number(Field::Height, it.height(), scale).or(it.height);
            }
            List::Magnets => {
                let (it, scale) =
                    (&mut file.magnets[index], Scale(1.0, MAGNET_PULL, Reading::Pull));
                it.pull = self.number(Field::Pull, it.pull(), scale).or(it.pull);
            }
            List::Islands => {
                let kind = &mut file.islands[index].kind;
                self.choice(Field::Kind, kind, &IslandKind::ALL, Reading::Island);
                self.shape(file, item);
            }
            List::Doors => self.door(&mut file.doors[index]),
            List::Tills => {}
            List::Shelves => {
                let good = &mut file.shelves[index].good;
                self.choice(Field::Good, good, &or_none(&Good::ALL), Reading::Good);
            }
            List::Props => {
                let kind = &mut file.props[index].kind;
                self.choice(Field::Kind, kind, &PropKind::ALL, Reading::Prop);
            }
            List::Movers => {
                let was_loop = file.movers[index].is_loop();
                self.mover(&mut file.movers[index], corner);
                if !was_loop && file.movers[index].is_loop() {
                    open_out(file, index);
                }
            }
            List::Decor => self.decor(&mut file.decor[index], &file.name),
        }
        if let Some(level) = item.level_mut(file).filter(|it| self.levels.len() > 1 || it.is_some())
        {
            self.choice(Field::Level, level, &or_none(&self.levels), Reading::Level);
        }
    }

    fn region(&mut self, it: &mut Region) {
        let departments = or_none(&Department::ALL);
        self.choice(Field::Theme, &mut it.theme, &or_none(&Theme::ALL), Reading::Theme);
        self.choice(Field::Department, &mut it.department, &departments, Reading::Department);
        self.choice(Field::Light, &mut it.light, &or_none(&Light::ALL), Reading::Light);
        self.laps(&mut it.laps);
    }

    fn door(&mut self, it: &mut Door) {
        if self.choice(Field::Opens, &mut it.opens, &Opens::ALL, Reading::Opens) {
            (it.open_for, it.shut_for, it.start, it.reach) = (None, None, None, None);
            // The last lap is only there to start a door that opens by lap, and goes with it.
            match (it.opens, &it.laps.0[..]) {
                (Opens::Lap, []) => it.laps.0.push(-1),
                (Opens::Timer | Opens::Near, [-1]) => it.laps.0.clear(),
                (Opens::Lap | Opens::Timer | Opens::Near, _) => {}
            }
        }
        match it.opens {
            Opens::Timer => {
                let [open, shut] =
                    [DOOR_OPEN_S, DOOR_SHUT_S].map(|range| Scale(2.0, range, Reading::Seconds));
                it.open_for = self.number(Field::OpenFor, it.open_for(), open).or(it.open_for);
                it.shut_for = self.number(Field::ShutFor, it.shut_for(), shut).or(it.shut_for);
                self.seconds(Field::Delay, &mut it.start, START_S);
            }
            Opens::Near => {
                let scale = Scale(1.0, DOOR_REACH_M, Reading::Metres);
                it.reach = self.number(Field::Reach, it.reach(), scale).or(it.reach);
            }
            Opens::Lap => {}
        }
        self.laps(&mut it.laps);
    }

    fn mover(&mut self, it: &mut Mover, corner: Option<usize>) {
        if let Some(point) = corner.and_then(|corner| it.path.get_mut(corner)) {
            self.seconds(Field::Wait, &mut point.wait, WAIT_S);
        }
        self.choice(Field::Kind, &mut it.kind, &MoverKind::ALL, Reading::Mover);
        let scale = Scale(2.0, MOVER_SPEED, Reading::Speed);
        it.speed = self.number(Field::Speed, it.speed(), scale).or(it.speed);
        if self.dial(Field::Trip, Reading::Trip { is_loop: it.is_loop() }).is_some() {
            it.is_loop = (!it.is_loop()).then_some(true);
        }
        self.seconds(Field::Delay, &mut it.start, START_S);
        self.choice(Field::Trail, &mut it.trail, &or_none(&plain_floors()), Reading::Trail);
        self.laps(&mut it.laps);
    }

    fn decor(&mut self, it: &mut Decor, track_name: &str) {
        self.dial(Field::Words, Reading::Words(it.text.clone()));
        let is_unwritten = it.text == first_words(it.kind, track_name);
        if self.choice(Field::Kind, &mut it.kind, &DecorKind::ALL, Reading::Decor) && is_unwritten {
            it.text = first_words(it.kind, track_name);
        }
        let scale = Scale(4.0, DECOR_SCALE, Reading::Multiple);
        if let Some(size) = self.number(Field::Size, it.scale.unwrap_or(1.0), scale) {
            it.scale = Some(size).filter(|&size| size != 1.0);
        }
    }

    /// A time that is left out when it is zero.
    fn seconds(&mut self, field: Field, time: &mut Option<f32>, range: RangeInclusive<f32>) {
        let scale = Scale(2.0, range, Reading::Seconds);
        if let Some(seconds) = self.number(field, time.unwrap_or(0.0), scale) {
            *time = Some(seconds).filter(|&seconds| seconds != 0.0);
        }
    }

    fn laps(&mut self, laps: &mut Laps) {
        if !self.has_laps && laps.0.is_empty() {
            return;
        }
        match self.dial(Field::OnLaps, Reading::Laps(laps.clone())) {
            None => {}
            Some(EVERY_LAP) => laps.0.clear(),
            Some(lap) if laps.0.contains(&lap) => laps.0.retain(|&listed| listed != lap),
            Some(_) if laps.0.len() >= MAX_LISTED_LAPS => {}
            Some(lap) => {
                // As unsigned numbers, the laps that count back from the end come last.
                let before = laps.0.partition_point(|&listed| (listed as u32) < lap as u32);
                laps.0.insert(before, lap)
            }
        }
    }

    fn shape(&mut self, file: &mut TrackFile, item: Item) {
        let Some(geometry) = item.geometry(file) else { return };
        let mut form = match geometry {
            Geometry::Strip { .. } => Form::Strip,
            Geometry::Disc { .. } => Form::Disc,
            Geometry::Polygon(_) => Form::Polygon,
            Geometry::Pin(_)
            | Geometry::Spot { .. }
            | Geometry::Line { .. }
            | Geometry::Road { .. }
            | Geometry::Trip { .. } => return,
        };
        let all = [Form::Strip, Form::Disc, Form::Polygon];
        if self.choice(Field::Shape, &mut form, &all, Reading::Shape) {
            item.set_geometry(file, &form.covering(&geometry));
        }
    }
}

/// A loop needs three points, so a mover that has two gets another beside them.
fn open_out(file: &mut TrackFile, mover: usize) {
    if let [from, to] = Vec::from_iter(file.movers[mover].points())[..] {
        let beside = rounded_point(from.midpoint(to) + (to - from).perp() / 2.0, 10.0);
        corners::insert(file, Item::Feature(List::Movers, mover), 2, beside);
    }
}

impl Form {
    /// A shape of this form that covers about the same ground as `geometry`.
    fn covering(self, geometry: &Geometry) -> Geometry {
        let tidy = |point: Vec2| rounded_point(point, 10.0);
        let bounds = Rect::around(geometry.outline());
        let at = tidy(bounds.centre());
        let size = rounded_point(bounds.size(), 5.0).max(Vec2::splat(0.6));
        match self {
            Form::Strip => Geometry::Strip {
                from: tidy(at - size * Vec2::X / 2.0),
                to: tidy(at + size * Vec2::X / 2.0),
                width: size.y,
            },
            Form::Disc => Geometry::Disc { at, radius: rounded(size.element_sum() / 4.0, 10.0) },
            Form::Polygon if matches!(geometry, Geometry::Strip { .. }) => {
                Geometry::Polygon(geometry.outline().into_iter().map(tidy).collect())
            }
            Form::Polygon => {
                Geometry::Polygon(Rect::centred(at, size).corners().map(tidy).to_vec())
            }
        }
    }
}
