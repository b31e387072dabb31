//! The rules for what is placed on the floor.

use super::Faults;
use crate::math::Vec2;
use crate::track::features::{Floor, Point, Ramp, Zone};
use crate::track::file::TrackFile;
use crate::track::limits::*;
use crate::track::problem::KeyPath;
use crate::track::shape::Shape;

pub fn check(file: &TrackFile, faults: &mut Faults) {
    if file.floor == Some(Floor::Boost) {
        faults.add("floor", "boost cannot cover a whole track; put it in \"zones\" as a strip");
    }
    faults.each("zones", &file.zones, MAX_PATCHES, Faults::zone);
    faults.each("ramps", &file.ramps, MAX_PATCHES, Faults::ramp);
    faults.each("slopes", &file.slopes, MAX_PATCHES, |faults, key, slope| {
        faults.strip(key, slope.from, slope.to, slope.width);
        faults.within(key.key("pull"), slope.pull(), SLOPE_PULL, "m/s²");
    });
    faults.each("magnets", &file.magnets, MAX_PATCHES, |faults, key, magnet| {
        faults.disc(key, magnet.at, magnet.radius);
        faults.within(key.key("pull"), magnet.pull(), MAGNET_PULL, "m/s²");
    });
    faults.each("travelators", &file.travelators, MAX_PATCHES, |faults, key, belt| {
        faults.strip(key, belt.from, belt.to, belt.width);
        faults.within(key.key("speed"), belt.speed(), TRAVELATOR_SPEED, "m/s");
    });
    faults.each("props", &file.props, MAX_PROPS, |faults, key, prop| {
        faults.point(&key.key("at"), prop.at);
        let unit = "radians (a right angle is 1.57)";
        faults.within(key.key("heading"), prop.heading.unwrap_or(0.0), HEADING, unit);
    });
}

impl Faults {
    fn each<T>(
        &mut self,
        list: &str,
        items: &[T],
        most: usize,
        check: impl Fn(&mut Faults, &KeyPath, &T),
    ) {
        if items.len() > most {
            return self.add(
                list,
                format!("{} {list} are past the limit; use {most} at most", items.len()),
            );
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
        self.within(key.key("width"), width, PATCH_SIZE_M, "m");
        if Vec2::from(from).distance(to.into()) < *PATCH_SIZE_M.start() {
            self.add(
                key.key("to"),
                "\"from\" and \"to\" are the same place; put them at the two ends",
            );
        }
    }

    fn disc(&mut self, key: &KeyPath, centre: Point, radius: f32) {
        self.point(&key.key("at"), centre);
        self.within(key.key("radius"), radius, PATCH_SIZE_M, "m");
    }

    fn polygon(&mut self, key: KeyPath, corners: &[Point]) {
        if !POLYGON_CORNERS.contains(&corners.len()) {
            let (fewest, most) = POLYGON_CORNERS.into_inner();
            return self.add(
                key,
                format!("{} corners are past the limit; use {fewest} to {most}", corners.len()),
            );
        }
        corners
            .iter()
            .enumerate()
            .for_each(|(index, &corner)| self.point(&key.index(index), corner));
    }

    fn zone(&mut self, key: &KeyPath, zone: &Zone) {
        if Shape::of(zone).is_none() {
            let shapes = r#""from", "to" and "width"; or "at" and "radius"; or "polygon""#;
            self.add(key.clone(), format!("a zone needs exactly one shape; give {shapes}"));
        } else if let (Some(from), Some(to), Some(width)) = (zone.from, zone.to, zone.width) {
            self.strip(key, from, to, width);
        } else if zone.floor == Floor::Boost {
            self.add(
                key.clone(),
                "a boost strip needs a direction; give \"from\", \"to\" and \"width\"",
            );
        } else if let (Some(centre), Some(radius)) = (zone.at, zone.radius) {
            self.disc(key, centre, radius);
        } else if let Some(corners) = &zone.polygon {
            self.polygon(key.key("polygon"), corners);
        }
    }

    fn ramp(&mut self, key: &KeyPath, ramp: &Ramp) {
        let earlier_faults = self.0.len();
        self.strip(key, ramp.from, ramp.to, ramp.width);
        if self.0.len() == earlier_faults {
            let steepest = Vec2::from(ramp.from).distance(ramp.to.into()) * MAX_RAMP_RISE;
            let heights = 0.0..=(steepest.min(MAX_RAMP_HEIGHT_M) * 100.0).round() / 100.0;
            self.within(key.key("height"), ramp.height(), heights, "m on a ramp of this length");
        }
    }
}
