//! The sprites, patterns and colours of each theme.

use macroquad::color::Color;

use super::art::sprites::*;
use super::art::{Pattern, Sprite, patterns};
use crate::math::{Vec2, vec2};
use crate::track::looks::Department as Kind;
use crate::track::{Floor, Theme, Track};
use crate::ui::palette::{GREEN, INK, ORANGE, RED, SKY, TEAL, VIOLET, WHITE, YELLOW};

/// The footprints that the art is drawn to, in metres.
pub const BIG_UNIT: Vec2 = vec2(4.0, 1.8);
pub const WALL_UNIT: Vec2 = vec2(2.4, 1.3);
pub const FILLER: Vec2 = vec2(1.2, 1.2);

pub struct ThemeArt {
    /// The plain floor, and the ground beyond the walls.
    plain: Pattern,
    pub backdrop: Pattern,
    is_outdoors: bool,
    /// The bumper rail's stripes.
    pub rail: [Color; 2],
    /// The sprites for islands of shelves.
    pub shelves: &'static [Sprite],
    pub departments: &'static [Department],
    /// Big units stand on a grid of this pitch, with a lane after every so many columns.
    pub pitch: Vec2,
    pub columns_in_block: i32,
    pub fillers: &'static [Sprite],
    pub crowd: &'static [Sprite],
    /// What flanks the finish line, and the word painted before it.
    pub desk: Sprite,
    pub finish: &'static str,
}

pub struct Department {
    pub kind: Kind,
    pub colour: Color,
    pub along_walls: &'static [Sprite],
    pub in_rows: &'static [Sprite],
}

const fn department(
    kind: Kind,
    colour: Color,
    along_walls: &'static [Sprite],
    in_rows: &'static [Sprite],
) -> Department {
    Department { kind, colour, along_walls, in_rows }
}

const SHELVES: &[Sprite] = &[SHELF_A, SHELF_B, SHELF_C];
const SUPERMARKET: ThemeArt = ThemeArt {
    plain: patterns::TILE,
    backdrop: patterns::BACKDROP,
    is_outdoors: false,
    rail: [RED, WHITE],
    shelves: SHELVES,
    departments: &[
        department(Kind::FruitVeg, GREEN, &[WALL_FRUIT, WALL_VEG], &[PRODUCE_A, PRODUCE_B]),
        department(Kind::Bakery, ORANGE, &[WALL_BREAD, WALL_CAKES], &[BAKERY, SHELF_A]),
        department(Kind::Frozen, SKY, &[WALL_FROZEN, WALL_FISH], &[FREEZER_A, FREEZER_B]),
        department(Kind::CerealTins, YELLOW, &[WALL_CEREAL, WALL_TINS], SHELVES),
        department(Kind::Drinks, RED, &[WALL_DRINKS, WALL_DAIRY], SHELVES),
        department(Kind::Household, VIOLET, &[WALL_CLEANING], SHELVES),
    ],
    pitch: vec2(4.05, 3.1),
    columns_in_block: 4,
    fillers: &[MELON_BIN, FLOWER_STAND, BASKET_STACK, TIN_TOWER, BALLOONS, OFFER_TABLE],
    crowd: &[FAN_A, FAN_B, FAN_C, FAN_CLERK],
    desk: TILL,
    finish: "checkout",
};

const CARS: &[Sprite] = &[CAR_A, CAR_B, CAR_C, CAR_D, CAR_E];
const CAR_PARK: ThemeArt = ThemeArt {
    plain: patterns::CONCRETE,
    backdrop: patterns::BACKDROP_CAR_PARK,
    is_outdoors: true,
    rail: [ORANGE, WHITE],
    shelves: &[PLANTER],
    departments: &[
        department(Kind::Parking, SKY, &[WALL_HEDGE], CARS),
        department(Kind::CartReturn, RED, &[WALL_CART_BAY, WALL_HEDGE], CARS),
        department(
            Kind::Gardens,
            GREEN,
            &[WALL_FLOWERBED, WALL_BENCH],
            &[PLANTER, CAR_B, CAR_E, ICE_CREAM_VAN],
        ),
        department(Kind::Recycling, YELLOW, &[WALL_RECYCLING, WALL_BIKES], CARS),
    ],
    pitch: vec2(4.2, 1.85),
    columns_in_block: 2,
    fillers: &[TREE, BUSH, TREE, LAMP_POST, LITTER_BIN, PARASOL],
    crowd: &[FAN_A, FAN_B, FAN_C],
    desk: TICKET_BOOTH,
    finish: "pay-here",
};

const RACKS: &[Sprite] = &[RACK_A, RACK_B, RACK_C];
const WAREHOUSE: ThemeArt = ThemeArt {
    plain: patterns::CONCRETE,
    backdrop: patterns::BACKDROP_WAREHOUSE,
    is_outdoors: false,
    rail: [YELLOW, INK],
    shelves: RACKS,
    departments: &[
        department(
            Kind::GoodsIn,
            ORANGE,
            &[WALL_CARTONS, WALL_CRATES],
            &[PALLETS, CONTAINER, FORKLIFT],
        ),
        department(Kind::Packing, YELLOW, &[WALL_CONVEYOR, WALL_CONVEYOR, WALL_WORKBENCH], RACKS),
        department(Kind::BulkStore, TEAL, &[WALL_BARRELS, WALL_SACKS], RACKS),
    ],
    pitch: vec2(4.1, 3.0),
    columns_in_block: 4,
    fillers: &[DRUM_GROUP, CARTON_PILE, CABLE_REEL, TYRE_STACK, PALLET_EMPTY],
    crowd: &[FAN_WORKER, FAN_WORKER, FAN_CLERK],
    desk: DISPATCH_DESK,
    finish: "dispatch",
};

impl ThemeArt {
    pub fn of(theme: Theme) -> &'static ThemeArt {
        match theme {
            Theme::Supermarket => &SUPERMARKET,
            Theme::CarPark => &CAR_PARK,
            Theme::Warehouse => &WAREHOUSE,
        }
    }

    /// The pattern of a road whose floor is `base`.
    pub fn road(&self, base: Floor) -> Pattern {
        if base == Floor::Tile { self.plain } else { self.pattern(base) }
    }

    pub fn pattern(&self, floor: Floor) -> Pattern {
        match floor {
            Floor::Carpet if self.is_outdoors => patterns::LAWN,
            Floor::Spill if self.is_outdoors => patterns::MUD,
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
    pub fn liquid(&self, floor: Floor) -> Option<Color> {
        match floor {
            Floor::Wet => Some(Color::from_hex(0x6cbfe8)),
            Floor::Spill if self.is_outdoors => Some(Color::from_hex(0x7d5637)),
            Floor::Spill => Some(Color::from_hex(0x8d4bb0)),
            Floor::Tile
            | Floor::Carpet
            | Floor::Asphalt
            | Floor::Ice
            | Floor::Bumps
            | Floor::Boost => None,
        }
    }
}

impl Department {
    /// Looks in every theme, since a region may have a department from another.
    pub fn of(kind: Kind) -> Option<&'static Department> {
        let mut all =
            [&SUPERMARKET, &CAR_PARK, &WAREHOUSE].into_iter().flat_map(|it| it.departments);
        all.find(|department| department.kind == kind)
    }
}

/// The art of the track's own theme, which holds wherever no region has another.
pub fn theme_art(track: &Track) -> &'static ThemeArt {
    ThemeArt::of(track.file.theme.unwrap_or_default())
}

pub fn road(track: &Track) -> Pattern {
    theme_art(track).road(track.file.base_floor())
}

pub fn pattern(floor: Floor, track: &Track) -> Pattern {
    theme_art(track).pattern(floor)
}
