//! The mall: pale terrazzo walks between shops, pools and palms.

use super::parts::*;

const ATRIUM_UNITS: &[Sprite] = &[ATRIUM_LONG_POOL, ATRIUM_PALM_BED];

pub const ART: ThemeArt = ThemeArt {
    road: patterns::ROAD_MALL,
    ground: patterns::GROUND_MALL,
    wall: EDGE_MALL_GLASS,
    is_outdoors: false,
    trim: TEAL,
    shelves: ATRIUM_UNITS,
    pitch: vec2(4.4, 3.6),
    columns_in_block: 3,
    fillers: &[ATRIUM_POTTED_PALM, ATRIUM_WISHING_BOWL, FASHION_BAGS],
    shed: &[SHED_MALL_COIN, SHED_MALL_LEAF, SHED_MALL_BAG],
    vehicles: &[(MoverKind::Car, MALL_SECURITY_BUGGY)],
    crowd: &[FAN_A, FAN_B, FAN_C],
    desk: MALL_HELP_DESK,
    finish: "exit",
    departments: &[
        Department {
            ground: Some(patterns::GROUND_ATRIUM),
            wall: Some(EDGE_ATRIUM_PLANTER),
            fillers: &[ATRIUM_POTTED_PALM, ATRIUM_WISHING_BOWL],
            ..Department::new(Kind::Atrium, GREEN, &[ATRIUM_BENCH, ATRIUM_POOL], ATRIUM_UNITS)
        },
        Department {
            ground: Some(patterns::GROUND_FASHION),
            wall: Some(EDGE_FASHION_QUILTED),
            fillers: &[FASHION_MANNEQUIN, FASHION_BAGS],
            shed: &[SHED_FASHION_SHOE, SHED_FASHION_HAT, SHED_FASHION_SHIRT, SHED_MALL_BAG],
            ..Department::new(
                Kind::Fashion,
                VIOLET,
                &[FASHION_RAIL, FASHION_SHOES, FASHION_HATS],
                &[FASHION_MANNEQUINS, FASHION_LONG_RAIL],
            )
        },
        Department {
            road: Some(patterns::ROAD_TOYS),
            ground: Some(patterns::GROUND_TOYS),
            wall: Some(EDGE_TOYS_BRICKS),
            fillers: &[TOYS_BLOCKS, TOYS_SPINNING_TOP],
            shed: &[SHED_TOYS_BRICK, SHED_TOYS_BALL, SHED_TOYS_DUCK],
            vehicles: &[
                (MoverKind::Car, TOYS_STEAM_TRAIN),
                (MoverKind::Polisher, TOYS_WIND_UP_DUCK),
            ],
            ..Department::new(
                Kind::Toys,
                YELLOW,
                &[TOYS_BEAR_SHELF, TOYS_DOLL_HOUSES],
                &[TOYS_BALL_PIT, TOYS_ROCKING_HORSES],
            )
        },
        Department {
            road: Some(patterns::ROAD_CINEMA),
            ground: Some(patterns::GROUND_CINEMA),
            wall: Some(EDGE_CINEMA_ROPE),
            fillers: &[CINEMA_REEL, CINEMA_POPCORN_STAND],
            shed: &[SHED_CINEMA_POPCORN, SHED_CINEMA_GLASSES, SHED_CINEMA_TICKET],
            is_special: true,
            ..Department::new(
                Kind::Cinema,
                RED,
                &[CINEMA_POSTERS, CINEMA_POPCORN_COUNTER],
                &[CINEMA_SEATS, CINEMA_AUDIENCE],
            )
        },
        Department {
            ground: Some(patterns::GROUND_FOOD_COURT),
            wall: Some(EDGE_FOOD_DINER),
            fillers: &[FOOD_SMALL_TABLE, FOOD_BURGER_SIGN],
            shed: &[SHED_FOOD_BURGER, SHED_FOOD_SLICE, SHED_FOOD_CONE],
            ..Department::new(
                Kind::FoodCourt,
                ORANGE,
                &[FOOD_BURGER_COUNTER, FOOD_PIZZA_COUNTER, FOOD_ICE_CREAM_COUNTER],
                &[FOOD_TABLES, FOOD_LONG_TABLE],
            )
        },
    ],
};
