//! The rules for what is placed on the floor.

use super::Faults;
use crate::math::Vec2;
use crate::track::cause::{Breach, Unit};
use crate::track::features::{Floor, Point, Ramp, Zone};
use crate::track::file::TrackFile;
use crate::track::limits::*;
use crate::track::problem::KeyPath;
use crate::track::shape::{ShapeKeys, Shaped};

pub fn check(file: &TrackFile, faults: &mut Faults) {
    if file.floor == Some(Floor::Boost) {
        faults.add("floor", Breach::BoostEverywhere);
    }
    faults.each("areas", &file.areas, MAX_AREAS, Faults::shape);
    faults.each("islands", &file.islands, MAX_PATCHES, Faults::shape);
    faults.each("zones", &file.zones, MAX_PATCHES, Faults::zone);
    faults.each("ramps", &file.ramps, MAX_PATCHES, Faults::ramp);
    faults.each("slopes", &file.slopes, MAX_PATCHES, |faults, key, slope| {
        faults.strip(key, slope.from, slope.to, slope.width);
        faults.within(key.key("pull"), slope.pull(), SLOPE_PULL, Unit::Pull);
    });
    faults.each("magnets", &file.magnets, MAX_PATCHES, |faults, key, magnet| {
        faults.disc(key, magnet.at, magnet.radius);
        faults.within(key.key("pull"), magnet.pull(), MAGNET_PULL, Unit::Pull);
    });
    faults.each("travelators", &file.travelators, MAX_PATCHES, |faults, key, belt| {
        faults.strip(key, belt.from, belt.to, belt.width);
        faults.within(key.key("speed"), belt.speed(), TRAVELATOR_SPEED, Unit::TravelatorSpeed);
    });
    faults.each("props", &file.props, MAX_PROPS, |faults, key, prop| {
        faults.point(&key.key("at"), prop.at);
        faults.within(key.key("heading"), prop.heading.unwrap_or(0.0), HEADING, Unit::Radians);
    });
    let most_shelves = if file.list.is_some() { MAX_SHOP_SHELVES } else { MAX_PATCHES };
    faults.each("shelves", &file.shelves, most_shelves, |faults, key, shelf| {
        faults.point(&key.key("at"), shelf.at);
    });
    faults.each("tills", &file.tills, MAX_TILLS, |faults, key, till| {
        faults.point(&key.key("at"), till.at);
        faults.within(key.key("heading"), till.heading.unwrap_or(0.0), HEADING, Unit::Radians);
    });
}

impl Faults {
    pub(super) fn each<T>(
        &mut self,
        list: &'static str,
        items: &[T],
        most: usize,
        check: impl Fn(&mut Faults, &KeyPath, &T),
    ) {
        if items.len() > most {
            return self.add(list, Breach::TooManyItems { list, count: items.len(), most });
        }
        let list = KeyPath::from(list);
        items.iter().enumerate().for_each(|(index, item)| check(self, &list.index(index), item));
    }

    fn point(&mut self, key: &KeyPath, point: Point) {
        self.position(key, point.x, point.y);
    }

    fn strip(&mut self, key: &KeyPath, from: Point, to: Point, width: f32) {
        self.point(&key.key("from"), from);
        self.point(&key.key("to"), to);
        self.within(key.key("width"), width, PATCH_SIZE_M, Unit::Metres);
        if Vec2::from(from).distance(to.into()) < *PATCH_SIZE_M.start() {
            self.add(key.key("to"), Breach::StripWithoutLength);
        }
    }

    fn disc(&mut self, key: &KeyPath, centre: Point, radius: f32) {
        self.point(&key.key("at"), centre);
        self.within(key.key("radius"), radius, PATCH_SIZE_M, Unit::Metres);
    }

    fn polygon(&mut self, key: KeyPath, corners: &[Point]) {
        if !POLYGON_CORNERS.contains(&corners.len()) {
            return self.add(key, Breach::CornerCount(corners.len()));
        }
        let twice_area: f32 = corners
            .windows(2)
            .map(|pair| {
                (Vec2::from(pair[0]) - Vec2::from(corners[0]))
                    .perp_dot(Vec2::from(pair[1]) - Vec2::from(corners[0]))
                    .abs()
            })
            .sum();
        if twice_area < 0.01 {
            self.add(key.clone(), Breach::FlatPolygon);
        }
        corners
            .iter()
            .enumerate()
            .for_each(|(index, &corner)| self.point(&key.index(index), corner));
    }

    fn shape(&mut self, key: &KeyPath, item: &impl Shaped) {
        match item.keys() {
            Some(ShapeKeys::Strip(from, to, width)) => self.strip(key, from, to, width),
            Some(ShapeKeys::Disc(centre, radius)) => self.disc(key, centre, radius),
            Some(ShapeKeys::Polygon(corners)) => self.polygon(key.key("polygon"), corners),
            None => self.add(key.clone(), Breach::NotOneShape),
        }
    }

    fn zone(&mut self, key: &KeyPath, zone: &Zone) {
        self.shape(key, zone);
        if zone.floor == Floor::Boost
            && matches!(zone.keys(), Some(ShapeKeys::Disc(..) | ShapeKeys::Polygon(_)))
        {
            self.add(key.clone(), Breach::BoostWithoutDirection);
        }
    }

    fn ramp(&mut self, key: &KeyPath, ramp: &Ramp) {
        let earlier_faults = self.0.len();
        self.strip(key, ramp.from, ramp.to, ramp.width);
        if self.0.len() == earlier_faults {
            let steepest = Vec2::from(ramp.from).distance(ramp.to.into()) * MAX_RAMP_RISE;
            let heights = 0.0..=(steepest.min(MAX_RAMP_HEIGHT_M) * 100.0).round() / 100.0;
            self.within(key.key("height"), ramp.height(), heights, Unit::RampHeight);
        }
    }
}
