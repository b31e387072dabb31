//! The supermarket: cream tiles between stocked shelves, on a sea-green floor.

use super::parts::*;

pub const ART: ThemeArt = ThemeArt {
    road: patterns::TILE,
    ground: patterns::GROUND_SUPERMARKET,
    wall: EDGE_SHELF_KICKPLATE,
    is_outdoors: false,
    trim: RED,
    shelves: &[SHELF_A, SHELF_B, SHELF_C],
    pitch: vec2(4.05, 3.6),
    columns_in_block: 3,
    fillers: &[MELON_BIN, FLOWER_STAND, BASKET_STACK, TIN_TOWER, BALLOONS, OFFER_TABLE],
    shed: &[SHED_GROCERY_APPLE, SHED_GROCERY_TIN, SHED_GROCERY_CEREAL, SHED_GROCERY_MILK],
    vehicles: &[],
    crowd: &[FAN_A, FAN_B, FAN_C, FAN_CLERK],
    desk: TILL,
    finish: "checkout",
    departments: &[
        Department {
            wall: Some(EDGE_PRODUCE_CRATES),
            fillers: &[MELON_BIN, FLOWER_STAND, BASKET_STACK],
            shed: &[SHED_GROCERY_APPLE, SHED_GROCERY_CARROT, SHED_GROCERY_APPLE],
            ..Department::new(
                Kind::FruitVeg,
                GREEN,
                &[WALL_FRUIT, WALL_VEG],
                &[PRODUCE_A, PRODUCE_B],
            )
        },
        Department {
            ground: Some(patterns::GROUND_BAKERY),
            wall: Some(EDGE_BAKERY_WICKER),
            fillers: &[BAKERY_FLOUR_SACKS, BAKERY_BREAD_BASKET],
            shed: &[SHED_BAKERY_PRETZEL, SHED_BAKERY_ROLL, SHED_BAKERY_BUN],
            ..Department::new(
                Kind::Bakery,
                ORANGE,
                &[BAKERY_PRETZEL_RACK, BAKERY_BASKETS, WALL_BREAD, WALL_CAKES],
                &[BAKERY_OVENS, BAKERY_PRETZEL_TABLE, BAKERY],
            )
        },
        Department {
            ground: Some(patterns::GROUND_FROZEN),
            wall: Some(EDGE_FROZEN_ICE_BLOCKS),
            fillers: &[FROZEN_PENGUIN, FROZEN_ICE_CUBES],
            shed: &[SHED_FROZEN_CUBE, SHED_FROZEN_LOLLY, SHED_FROZEN_FISH],
            ..Department::new(
                Kind::Frozen,
                SKY,
                &[FROZEN_PENGUIN_SHELF, WALL_FROZEN, WALL_FISH],
                &[FROZEN_ICE_STACK, FREEZER_A, FREEZER_B],
            )
        },
        Department {
            ground: Some(patterns::GROUND_TINS),
            wall: Some(EDGE_TINS_ROW),
            fillers: &[TINS_AISLE_NUMBER, TINS_WET_FLOOR_SIGN, TINS_MOP_BUCKET, TIN_TOWER],
            shed: &[SHED_GROCERY_TIN, SHED_GROCERY_CEREAL, SHED_GROCERY_TIN],
            ..Department::new(
                Kind::CerealTins,
                YELLOW,
                &[TINS_PYRAMID, WALL_CEREAL, WALL_TINS],
                &[TINS_AISLE, TINS_CEREAL_AISLE],
            )
        },
        Department {
            shed: &[SHED_GROCERY_BOTTLE, SHED_GROCERY_MILK, SHED_GROCERY_TIN],
            ..Department::new(Kind::Drinks, RED, &[WALL_DRINKS, WALL_DAIRY], &[SHELF_B, SHELF_A])
        },
        Department {
            shed: &[SHED_GROCERY_PAPER_ROLL, SHED_GROCERY_BOTTLE, SHED_GROCERY_PAPER_ROLL],
            ..Department::new(Kind::Household, VIOLET, &[WALL_CLEANING], &[SHELF_C])
        },
    ],
};
