//! The sprites, patterns and colours of each theme and department.

mod airport;
mod car_park;
mod mall;
mod night_market;
mod parts;
mod supermarket;
mod warehouse;

use macroquad::color::Color;

use super::art::{Pattern, Sprite, patterns};
use crate::math::{Vec2, vec2};
use crate::track::looks::Department as Kind;
use crate::track::moving::MoverKind;
use crate::track::{Floor, Theme, Track};
pub use parts::{Department, ThemeArt};

/// The footprints that the art is drawn to, in metres.
pub const BIG_UNIT: Vec2 = vec2(4.0, 1.8);
pub const WALL_UNIT: Vec2 = vec2(2.4, 1.3);
pub const FILLER: Vec2 = vec2(1.2, 1.2);

pub fn art_of(theme: Theme) -> &'static ThemeArt {
    match theme {
        Theme::Supermarket => &supermarket::ART,
        Theme::CarPark => &car_park::ART,
        Theme::Warehouse => &warehouse::ART,
        Theme::Mall => &mall::ART,
        Theme::Airport => &airport::ART,
        Theme::NightMarket => &night_market::ART,
    }
}

/// A department's art, and the theme that it belongs to.
pub fn department_of(kind: Kind) -> Option<(Theme, &'static Department)> {
    Theme::ALL.into_iter().find_map(|theme| {
        Some((theme, art_of(theme).departments.iter().find(|it| it.kind == kind)?))
    })
}

/// How somewhere looks: as its theme does, but for what a department that its author chose changes.
#[derive(Clone, Copy)]
pub struct Place {
    pub theme: Theme,
    pub department: Option<&'static Department>,
}

impl PartialEq for Place {
    fn eq(&self, other: &Place) -> bool {
        let kind = |place: &Place| place.department.map(|it| it.kind);
        self.theme == other.theme && kind(self) == kind(other)
    }
}

impl Place {
    /// The look of a track wherever it has no region.
    pub fn usual_on(track: &Track) -> Place {
        Place { theme: track.file.theme.unwrap_or_default(), department: None }
    }

    pub fn art(self) -> &'static ThemeArt {
        art_of(self.theme)
    }

    /// The pattern of a road whose floor is `base`.
    pub fn road(self, base: Floor) -> Pattern {
        let plain = self.department.and_then(|it| it.road).unwrap_or(self.art().road);
        if base == Floor::Tile { plain } else { self.pattern(base) }
    }

    pub fn ground(self) -> Pattern {
        self.department.and_then(|it| it.ground).unwrap_or(self.art().ground)
    }

    pub fn wall(self) -> Sprite {
        self.department.and_then(|it| it.wall).unwrap_or(self.art().wall)
    }

    pub fn is_water(self) -> bool {
        self.department.is_some_and(|it| it.is_water)
    }

    pub fn is_sparse(self) -> bool {
        self.department.is_some_and(|it| it.is_sparse)
    }

    pub fn fillers(self) -> &'static [Sprite] {
        self.own_or(|it| it.fillers, self.art().fillers)
    }

    /// What falls on the road in a crash.
    pub fn shed(self) -> &'static [Sprite] {
        self.own_or(|it| it.shed, self.art().shed)
    }

    /// What stands on an island of shelves.
    pub fn shelves(self) -> &'static [Sprite] {
        self.own_or(|it| it.in_rows, self.art().shelves)
    }

    /// What this kind of mover looks like here, if not as usual.
    pub fn vehicle(self, kind: MoverKind) -> Option<Sprite> {
        let own = self.department.into_iter().flat_map(|it| it.vehicles);
        own.chain(self.art().vehicles).find(|it| it.0 == kind).map(|it| it.1)
    }

    /// The department that furnishes it. If the author chose none, `roll` picks one.
    pub fn furnisher(self, roll: usize) -> &'static Department {
        let dealt = Vec::from_iter(self.art().departments.iter().filter(|it| !it.is_special));
        self.department.unwrap_or(dealt[roll % dealt.len()])
    }

    pub fn pattern(self, floor: Floor) -> Pattern {
        match floor {
            Floor::Carpet if self.art().is_outdoors => patterns::LAWN,
            Floor::Spill if self.art().is_outdoors => patterns::MUD,
            Floor::Tile => patterns::TILE,
            Floor::Carpet => patterns::CARPET,
            Floor::Asphalt => patterns::ASPHALT,
            Floor::Wet => patterns::WET,
            Floor::Ice => patterns::ICE,
            Floor::Spill => patterns::SPILL,
            Floor::Bumps => patterns::BUMPS,
            Floor::Boost => patterns::BOOST,
        }
    }

    /// The colour of what a floor splashes.
    pub fn liquid(self, floor: Floor) -> Option<Color> {
        match floor {
            Floor::Wet => Some(Color::from_hex(0x6cbfe8)),
            Floor::Spill if self.art().is_outdoors => Some(Color::from_hex(0x7d5637)),
            Floor::Spill => Some(Color::from_hex(0x8d4bb0)),
            Floor::Tile
            | Floor::Carpet
            | Floor::Asphalt
            | Floor::Ice
            | Floor::Bumps
            | Floor::Boost => None,
        }
    }

    fn own_or(
        self,
        own: impl Fn(&'static Department) -> &'static [Sprite],
        usual: &'static [Sprite],
    ) -> &'static [Sprite] {
        self.department.map(own).filter(|own| !own.is_empty()).unwrap_or(usual)
    }
}
