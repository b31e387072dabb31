//! The fields of the path, of a route, and of one of their points.

use super::{Dials, Field, Reading, Scale, step_value};
use crate::editor::{Item, Part};
use crate::track::limits::{CORNER_RADIUS_M, LEVELS, WIDTH_M};
use crate::track::{Level, TrackFile};

/// The radius that a corner starts with when it stops being part of a curve, in metres.
const FIRST_RADIUS: f32 = 4.0;

/// The values that hold for a road or a point, whether they are its own or inherited.
#[derive(Clone, Copy)]
struct Usual {
    width: f32,
    radius: Option<f32>,
    level: Level,
}

/// The keys in which a route or a point gives values of its own.
struct Own<'a> {
    width: &'a mut Option<f32>,
    radius: &'a mut Option<f32>,
    level: &'a mut Option<Level>,
}

impl Dials {
    /// A value that comes to equal the one that it would inherit is left out.
    pub(super) fn road(&mut self, file: &mut TrackFile, Part { item, corner }: Part) {
        let mut usual = Usual { width: file.width, radius: file.corner_radius, level: 0 };
        let has_levels = !file.is_open_floor();
        let own = match (item, corner) {
            (Item::Route(index), None) => {
                let route = &mut file.routes[index];
                let (width, radius) = (&mut route.width, &mut route.corner_radius);
                Own { width, radius, level: &mut route.level }
            }
            (_, None) => {
                file.width = self.width(usual.width).unwrap_or(usual.width);
                file.corner_radius = self.radius(usual.radius).unwrap_or(usual.radius);
                return;
            }
            (_, Some(corner)) => {
                if let Item::Route(index) = item {
                    let route = &file.routes[index];
                    usual = Usual {
                        width: route.width.unwrap_or(usual.width),
                        radius: route.corner_radius.or(usual.radius),
                        level: route.level.unwrap_or(0),
                    };
                }
                let Some(point) = item.road_mut(file).and_then(|it| it.get_mut(corner)) else {
                    return;
                };
                let (width, radius) = (&mut point.width, &mut point.corner_radius);
                Own { width, radius, level: &mut point.level }
            }
        };
        if let Some(width) = self.width(own.width.unwrap_or(usual.width)) {
            *own.width = Some(width).filter(|&width| width != usual.width);
        }
        if let Some(radius) = self.radius(own.radius.or(usual.radius)) {
            *own.radius = radius.filter(|_| radius != usual.radius);
        }
        let level = own.level.unwrap_or(usual.level);
        if (has_levels || level != 0)
            && let Some(by) = self.dial(Field::Level, Reading::Level(Some(level)))
        {
            let level = level.saturating_add(by as Level).clamp(*LEVELS.start(), *LEVELS.end());
            *own.level = Some(level).filter(|&level| level != usual.level);
        }
    }

    fn width(&mut self, now: f32) -> Option<f32> {
        self.number(Field::Width, now, Scale(2.0, WIDTH_M, Reading::Metres))
    }

    /// A step down from no radius at all makes a sweeping curve.
    fn radius(&mut self, now: Option<f32>) -> Option<Option<f32>> {
        let by = self.dial(Field::Corners, Reading::Corners(now))?;
        Some(match now {
            None => (by > 0).then_some(FIRST_RADIUS),
            Some(now) => (now > 0.0 || by > 0).then(|| step_value(now, by, 1.0, CORNER_RADIUS_M)),
        })
    }
}
