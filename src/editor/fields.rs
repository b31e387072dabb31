//! A track's properties other than geometry. Each is changed a step at a time.

use std::ops::RangeInclusive;

use super::edit::change;
use super::geometry::{rounded, rounded_point};
use super::{Geometry, Item, Kind, Selection};
use crate::math::{Rect, Vec2};
use crate::track::file::{DEFAULT_LAPS, PathPoint};
use crate::track::limits::*;
use crate::track::{Floor, Good, IslandKind, Medal, Medals, PropKind, Theme, TrackFile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Theme,
    /// A race, a shop and the length of its list, or a bout and its length.
    Rules,
    Laps,
    Medal(Medal),
    /// The width, corners and floor are the selection's, or the whole track's if nothing is
    /// selected.
    Width,
    Corners,
    Floor,
    Kind,
    Good,
    Shape,
    Height,
    Pull,
    Speed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Name,
    Author,
}

impl Label {
    pub fn read(self, file: &TrackFile) -> &str {
        match self {
            Label::Name => &file.name,
            Label::Author => file.author.as_deref().unwrap_or_default(),
        }
    }

    /// Sets the label. An empty name is ignored, since a track must have one.
    pub(super) fn write(self, file: &mut TrackFile, text: &str) {
        let text = Some(String::from_iter(text.trim().chars().take(MAX_NAME_CHARS)))
            .filter(|text| !text.is_empty());
        match (self, text) {
            (Label::Name, Some(text)) => file.name = text,
            (Label::Name, None) => {}
            (Label::Author, text) => file.author = text,
        }
    }
}

impl Field {
    /// Whether the field applies to this track. An arena or a shop has no laps or medals.
    pub fn applies_to(self, file: &TrackFile) -> bool {
        !file.is_open_floor() || !matches!(self, Field::Laps | Field::Medal(_))
    }

    pub fn of(Selection { item, .. }: Selection) -> &'static [Field] {
        match item.kind {
            Kind::Path | Kind::Route => &[Field::Width, Field::Corners],
            Kind::Area => &[Field::Shape],
            Kind::Zone => &[Field::Floor, Field::Shape],
            Kind::Island => &[Field::Kind, Field::Shape],
            Kind::Slope | Kind::Magnet => &[Field::Pull],
            Kind::Travelator => &[Field::Speed],
            Kind::Ramp => &[Field::Height],
            Kind::Prop => &[Field::Kind],
            Kind::Shelf => &[Field::Good],
            Kind::Till => &[],
        }
    }

    pub(super) fn step(self, file: &mut TrackFile, of: Option<Selection>, by: i32) {
        let (kind, index) = of.map_or((Kind::Path, 0), |of| (of.item.kind, of.item.index));
        match (self, kind) {
            (Field::Theme, _) => {
                file.theme = Some(cycle(&Theme::ALL, file.theme.unwrap_or_default(), by))
                    .filter(|&theme| theme != Theme::default())
            }
            (Field::Laps, _) => {
                let laps =
                    file.laps.unwrap_or(DEFAULT_LAPS).saturating_add_signed(by).clamp(1, MAX_LAPS);
                file.laps = Some(laps).filter(|&laps| laps != DEFAULT_LAPS);
            }
            (Field::Rules, _) => step_rules(file, by),
            (Field::Good, Kind::Shelf) => {
                let choices = Vec::from_iter([None].into_iter().chain(Good::ALL.map(Some)));
                file.shelves[index].good = cycle(&choices, file.shelves[index].good, by)
            }
            (Field::Medal(medal), _) => step_medal(file, medal, by),
            (Field::Width | Field::Corners, Kind::Path | Kind::Route) => {
                step_road(file, of, self, by)
            }
            (Field::Floor, Kind::Zone) => {
                file.zones[index].floor = cycle(&Floor::ALL, file.zones[index].floor, by)
            }
            (Field::Floor, _) => {
                file.floor =
                    Some(cycle(&Floor::ALL[..Floor::Boost as usize], file.base_floor(), by))
            }
            (Field::Kind, Kind::Island) => {
                file.islands[index].kind = cycle(&IslandKind::ALL, file.islands[index].kind, by)
            }
            (Field::Kind, Kind::Prop) => {
                file.props[index].kind = cycle(&PropKind::ALL, file.props[index].kind, by)
            }
            (Field::Shape, Kind::Area | Kind::Zone | Kind::Island) => {
                change(file, Item { kind, index }, |geometry| *geometry = reshaped(geometry, by))
            }
            (Field::Height, Kind::Ramp) => {
                file.ramps[index].height =
                    Some(step_value(file.ramps[index].height(), by, 10.0, 0.1..=MAX_RAMP_HEIGHT_M))
            }
            (Field::Pull, Kind::Slope) => {
                file.slopes[index].pull =
                    Some(step_value(file.slopes[index].pull(), by, 2.0, SLOPE_PULL))
            }
            (Field::Pull, Kind::Magnet) => {
                file.magnets[index].pull =
                    Some(step_value(file.magnets[index].pull(), by, 1.0, MAGNET_PULL))
            }
            (Field::Speed, Kind::Travelator) => {
                file.travelators[index].speed =
                    Some(step_value(file.travelators[index].speed(), by, 2.0, TRAVELATOR_SPEED));
            }
            _ => {}
        }
    }
}

/// The choices lie on one scale: shops below a race, and bouts above it.
fn step_rules(file: &mut TrackFile, by: i32) {
    match (file.list, file.bout) {
        (Some(goods), _) => {
            let goods = goods.saturating_add_signed(-by).min(*LIST_GOODS.end());
            file.list = Some(goods).filter(|goods| LIST_GOODS.contains(goods));
        }
        (None, None) if by < 0 => file.list = Some(*LIST_GOODS.start()),
        (None, seconds) => {
            let seconds = seconds.unwrap_or(0).saturating_add_signed(30 * by).min(*BOUT_S.end());
            file.bout = Some(seconds).filter(|seconds| BOUT_S.contains(seconds));
        }
    }
}

fn cycle<T: Copy + PartialEq>(all: &[T], now: T, by: i32) -> T {
    let index = all.iter().position(|&known| known == now).unwrap_or(0) as i32;
    all[(index + by).rem_euclid(all.len() as i32) as usize]
}

/// Moves a value `by` steps of `1 / parts`, within `range`.
fn step_value(now: f32, by: i32, parts: f32, range: RangeInclusive<f32>) -> f32 {
    rounded(now + by as f32 / parts, parts).clamp(*range.start(), *range.end())
}

/// The width and the corners' radius that hold for a point, a route or the track.
pub fn road_values(file: &TrackFile, of: Option<Selection>) -> (f32, Option<f32>) {
    let route = of.filter(|of| of.item.kind == Kind::Route).map(|of| &file.routes[of.item.index]);
    let point: Option<&PathPoint> = of.and_then(|of| of.item.road(file)?.0.get(of.corner?));
    (
        point
            .and_then(|point| point.width)
            .or(route.and_then(|route| route.width))
            .unwrap_or(file.width),
        point
            .and_then(|point| point.corner_radius)
            .or(route.and_then(|route| route.corner_radius))
            .or(file.corner_radius),
    )
}

/// A value that comes to equal the one that it would inherit is left out.
fn step_road(file: &mut TrackFile, of: Option<Selection>, field: Field, by: i32) {
    let (width, radius) = road_values(file, of);
    let (width, radius) = match (field, radius) {
        (Field::Width, _) => (step_value(width, by, 2.0, WIDTH_M), radius),
        (_, None) => (width, (by > 0).then_some(4.0)),
        (_, Some(radius)) => {
            (width, (radius > 0.0 || by > 0).then(|| step_value(radius, by, 1.0, CORNER_RADIUS_M)))
        }
    };
    let Some(Selection { item, corner }) = of.filter(|of| *of != Item::PATH.whole()) else {
        return (file.width, file.corner_radius) = (width, radius);
    };
    let usual = road_values(file, corner.map(|_| item.whole()));
    let own = (Some(width).filter(|_| width != usual.0), radius.filter(|_| radius != usual.1));
    match corner.and_then(|corner| item.road_mut(file)?.get_mut(corner)) {
        Some(point) => (point.width, point.corner_radius) = own,
        None => (file.routes[item.index].width, file.routes[item.index].corner_radius) = own,
    }
}

/// Steps a medal's time. An unset time starts at a guess from the track's length, and stepping well
/// below that guess unsets it, which leaves it to the bots.
fn step_medal(file: &mut TrackFile, medal: Medal, by: i32) {
    let lap: f32 = crate::math::sides(&Vec::from_iter(file.path.iter().map(PathPoint::position)))
        .map(|(a, b)| a.distance(b))
        .sum();
    let speed = [9.0, 11.0, 12.5, 13.5][medal as usize];
    let guess = step_value(lap * file.laps.unwrap_or(DEFAULT_LAPS) as f32 / speed, 0, 1.0, MEDAL_S);
    let mut medals = file.medals.unwrap_or_default();
    let time = match medal {
        Medal::Bronze => &mut medals.bronze,
        Medal::Silver => &mut medals.silver,
        Medal::Gold => &mut medals.gold,
        Medal::Champion => &mut medals.champion,
    };
    *time = match *time {
        None => Some(guess),
        Some(now) => {
            Some(step_value(now, by, 1.0, MEDAL_S)).filter(|&next| by > 0 || next > 0.75 * guess)
        }
    };
    file.medals = Some(medals).filter(|medals| *medals != Medals::default());
}

/// Converts a shape to the next of strip, disc and polygon, covering about the same ground.
fn reshaped(geometry: &Geometry, by: i32) -> Geometry {
    let bounds = Rect::around(geometry.outline());
    let (at, size) = (
        rounded_point(bounds.centre(), 10.0),
        rounded_point(bounds.size(), 5.0).max(Vec2::splat(0.6)),
    );
    let now = match geometry {
        Geometry::Strip { .. } => 0,
        Geometry::Disc { .. } => 1,
        _ => 2,
    };
    let tidy = |point: Vec2| rounded_point(point, 10.0);
    match (now + by).rem_euclid(3) {
        0 => Geometry::Strip {
            from: tidy(at - size * Vec2::X / 2.0),
            to: tidy(at + size * Vec2::X / 2.0),
            width: size.y,
        },
        1 => Geometry::Disc { at, radius: rounded(size.element_sum() / 4.0, 10.0) },
        _ if now == 0 => Geometry::Polygon(geometry.outline().into_iter().map(tidy).collect()),
        _ => Geometry::Polygon(Rect::centred(at, size).corners().map(tidy).to_vec()),
    }
}
