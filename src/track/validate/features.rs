//! The rules for what is placed on the floor.

use super::Faults;
use crate::math::Vec2;
use crate::track::cause::{Breach, Unit};
use crate::track::features::{Floor, Ramp, Zone};
use crate::track::limits::*;
use crate::track::looks::{Decor, DecorKind};
use crate::track::moving::{Door, Mover, Opens};
use crate::track::{Geometry, KeyPath, Laps, List, ShapeKeys, Shaped, TrackFile};

pub fn check(file: &TrackFile, faults: &mut Faults) {
    if file.floor == Some(Floor::Boost) {
        faults.add("floor", Breach::BoostEverywhere);
    }
    for list in List::ALL {
        let (count, most) = (file.count(list), most_in(list, file));
        if count > most {
            faults.add(list.name(), Breach::TooManyItems { list: list.name(), count, most });
            continue;
        }
        for (index, feature) in file.features(list) {
            let (key, earlier_faults) = (list.key(index), faults.0.len());
            faults.geometry(&key, feature.geometry());
            faults.own_keys(file, list, index, faults.0.len() == earlier_faults);
            faults.level(&key, feature.level(), file);
        }
    }
}

fn most_in(list: List, file: &TrackFile) -> usize {
    match list {
        List::Shelves if file.list.is_some() => MAX_SHOP_SHELVES,
        List::Islands
        | List::Zones
        | List::Ramps
        | List::Slopes
        | List::Magnets
        | List::Travelators
        | List::Shelves => MAX_PATCHES,
        List::Areas => MAX_AREAS,
        List::Props => MAX_PROPS,
        List::Tills => MAX_TILLS,
        List::Pits | List::Regions => MAX_PITS,
        List::Doors => MAX_DOORS,
        List::Movers => MAX_MOVERS,
        List::Decor => MAX_DECOR,
    }
}

impl Faults {
    /// The rules that only the features of one list have.
    fn own_keys(&mut self, file: &TrackFile, list: List, index: usize, has_sound_shape: bool) {
        let key = &list.key(index);
        match list {
            List::Zones => self.zone(key, &file.zones[index]),
            List::Ramps if has_sound_shape => self.ramp(key, &file.ramps[index]),
            List::Slopes => {
                self.within(key.key("pull"), file.slopes[index].pull(), SLOPE_PULL, Unit::Pull)
            }
            List::Magnets => {
                self.within(key.key("pull"), file.magnets[index].pull(), MAGNET_PULL, Unit::Pull)
            }
            List::Travelators => self.within(
                key.key("speed"),
                file.travelators[index].speed(),
                TRAVELATOR_SPEED,
                Unit::TravelatorSpeed,
            ),
            List::Movers => self.mover(key, &file.movers[index]),
            List::Doors => self.door(key, &file.doors[index]),
            List::Regions => self.laps(key, &file.regions[index].laps),
            List::Decor => self.decor(key, &file.decor[index]),
            List::Ramps
            | List::Areas
            | List::Islands
            | List::Pits
            | List::Props
            | List::Shelves
            | List::Tills => {}
        }
    }

    fn geometry(&mut self, key: &KeyPath, geometry: Option<Geometry>) {
        match geometry {
            Some(Geometry::Pin(at)) => self.point(&key.key("at"), at),
            Some(Geometry::Spot { at, heading }) => {
                self.point(&key.key("at"), at);
                self.within(key.key("heading"), heading, HEADING, Unit::Radians);
            }
            Some(Geometry::Line { from, to }) => {
                self.point(&key.key("from"), from);
                self.point(&key.key("to"), to);
                if !DOOR_WIDTH_M.contains(&from.distance(to)) {
                    self.add(key.key("to"), Breach::DoorWidth(from.distance(to)));
                }
            }
            Some(Geometry::Strip { from, to, width }) => self.strip(key, from, to, width),
            Some(Geometry::Disc { at, radius }) => {
                self.point(&key.key("at"), at);
                self.within(key.key("radius"), radius, PATCH_SIZE_M, Unit::Metres);
            }
            Some(Geometry::Polygon(corners)) => self.polygon(key.key("polygon"), &corners),
            Some(Geometry::Trip { points, closed }) => self.trip(key.key("path"), &points, closed),
            // The main path and the routes are not features, and have rules of their own.
            Some(Geometry::Road { .. }) => {}
            None => self.add(key.clone(), Breach::NotOneShape),
        }
    }

    fn point(&mut self, key: &KeyPath, point: Vec2) {
        self.position(key, point.x, point.y);
    }

    fn strip(&mut self, key: &KeyPath, from: Vec2, to: Vec2, width: f32) {
        self.point(&key.key("from"), from);
        self.point(&key.key("to"), to);
        self.within(key.key("width"), width, PATCH_SIZE_M, Unit::Metres);
        if from.distance(to) < *PATCH_SIZE_M.start() {
            self.add(key.key("to"), Breach::StripWithoutLength);
        }
    }

    fn polygon(&mut self, key: KeyPath, corners: &[Vec2]) {
        if !POLYGON_CORNERS.contains(&corners.len()) {
            return self.add(key, Breach::CornerCount(corners.len()));
        }
        let twice_area: f32 = corners
            .windows(2)
            .map(|pair| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0]).abs())
            .sum();
        if twice_area < 0.01 {
            self.add(key.clone(), Breach::FlatPolygon);
        }
        corners
            .iter()
            .enumerate()
            .for_each(|(index, &corner)| self.point(&key.index(index), corner));
    }

    fn trip(&mut self, key: KeyPath, points: &[Vec2], is_loop: bool) {
        let least = MOVER_POINTS.start() + usize::from(is_loop);
        if !(least..=*MOVER_POINTS.end()).contains(&points.len()) {
            return self.add(key, Breach::MoverPoints { count: points.len(), least });
        }
        for (index, &point) in points.iter().enumerate() {
            self.point(&key.index(index), point);
            let leg = index.checked_sub(1).map(|before| points[before].distance(point));
            if let Some(leg) = leg.filter(|leg| !MOVER_LEG_M.contains(leg)) {
                self.add(key.index(index), Breach::MoverLeg(leg));
            }
        }
    }

    fn zone(&mut self, key: &KeyPath, zone: &Zone) {
        if zone.floor == Floor::Boost
            && matches!(zone.keys(), Some(ShapeKeys::Disc(..) | ShapeKeys::Polygon(_)))
        {
            self.add(key.clone(), Breach::BoostWithoutDirection);
        }
        self.laps(key, &zone.laps);
    }

    fn ramp(&mut self, key: &KeyPath, ramp: &Ramp) {
        let steepest = Vec2::from(ramp.from).distance(ramp.to.into()) * MAX_RAMP_RISE;
        let heights = 0.0..=(steepest.min(MAX_RAMP_HEIGHT_M) * 100.0).round() / 100.0;
        self.within(key.key("height"), ramp.height(), heights, Unit::RampHeight);
    }

    fn mover(&mut self, key: &KeyPath, mover: &Mover) {
        self.within(key.key("speed"), mover.speed(), MOVER_SPEED, Unit::Speed);
        self.within(key.key("start"), mover.start.unwrap_or(0.0), START_S, Unit::Seconds);
        for (index, wait) in
            mover.path.iter().enumerate().filter_map(|(index, point)| Some((index, point.wait?)))
        {
            self.within(key.key("path").index(index).key("wait"), wait, WAIT_S, Unit::Seconds);
        }
        self.laps(key, &mover.laps);
    }

    fn door(&mut self, key: &KeyPath, door: &Door) {
        self.within(key.key("open_for"), door.open_for(), DOOR_OPEN_S, Unit::Seconds);
        self.within(key.key("shut_for"), door.shut_for(), DOOR_SHUT_S, Unit::Seconds);
        self.within(key.key("start"), door.start.unwrap_or(0.0), START_S, Unit::Seconds);
        self.within(key.key("reach"), door.reach(), DOOR_REACH_M, Unit::Metres);
        let own_keys = [
            ("open_for", door.open_for, Opens::Timer),
            ("shut_for", door.shut_for, Opens::Timer),
            ("start", door.start, Opens::Timer),
            ("reach", door.reach, Opens::Near),
        ];
        for (name, _, opens) in
            own_keys.into_iter().filter(|&(_, value, opens)| value.is_some() && opens != door.opens)
        {
            self.add(key.key(name), Breach::KeyOfAnotherDoor(opens));
        }
        if door.opens == Opens::Lap && door.laps.0.is_empty() {
            self.add(key.key("opens"), Breach::DoorWithoutLaps);
        }
        self.laps(key, &door.laps);
    }

    fn decor(&mut self, key: &KeyPath, decor: &Decor) {
        self.within(key.key("scale"), decor.scale.unwrap_or(1.0), DECOR_SCALE, Unit::Multiple);
        let least = usize::from(matches!(decor.kind, DecorKind::Sign | DecorKind::Lettering));
        if !(least..=MAX_SIGN_CHARS)
            .contains(&decor.text.as_ref().map_or(0, |text| text.trim().chars().count()))
        {
            self.add(key.key("text"), Breach::SignLength);
        }
    }

    fn laps(&mut self, owner: &KeyPath, Laps(laps): &Laps) {
        if laps.len() > MAX_LISTED_LAPS {
            return self.add(
                owner.key("laps"),
                Breach::TooManyItems { list: "laps", count: laps.len(), most: MAX_LISTED_LAPS },
            );
        }
        for (index, &lap) in
            laps.iter().enumerate().filter(|(_, lap)| !(1..=MAX_LAPS).contains(&lap.unsigned_abs()))
        {
            self.add(owner.key("laps").index(index), Breach::NoSuchLap(lap));
        }
    }
}
