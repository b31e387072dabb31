//! The warehouse: racks and pallets on bare concrete, with a wine cellar and a scrapyard.

use super::parts::*;

const RACKS: &[Sprite] = &[RACK_A, RACK_B, RACK_C];

pub const ART: ThemeArt = ThemeArt {
    road: patterns::CONCRETE,
    ground: patterns::GROUND_WAREHOUSE,
    wall: EDGE_WAREHOUSE_PALLETS,
    is_outdoors: false,
    trim: YELLOW,
    shelves: RACKS,
    pitch: vec2(4.3, 3.4),
    columns_in_block: 3,
    fillers: &[DRUM_GROUP, CARTON_PILE, CABLE_REEL, PALLET_EMPTY],
    shed: &[SHED_WAREHOUSE_PARCEL, SHED_WAREHOUSE_TAPE, SHED_WAREHOUSE_SLAT],
    vehicles: &[],
    crowd: &[FAN_WORKER, FAN_WORKER, FAN_CLERK],
    desk: DISPATCH_DESK,
    finish: "dispatch",
    departments: &[
        Department {
            ground: Some(patterns::GROUND_DOCK),
            wall: Some(EDGE_DOCK_BUMPERS),
            fillers: &[DOCK_ROLL_CAGE, DOCK_PALLET_TRUCK, PALLET_EMPTY],
            ..Department::new(
                Kind::GoodsIn,
                ORANGE,
                &[DOCK_DOOR, DOCK_ROLL_CAGES, WALL_CRATES],
                &[DOCK_TRAILER, DOCK_BOX_LORRY, DOCK_TRAILER, CONTAINER, DOCK_CONTAINER, PALLETS],
            )
        },
        Department {
            ground: Some(patterns::GROUND_PACKING),
            wall: Some(EDGE_PACKING_ROLLERS),
            fillers: &[PACKING_TURNTABLE, PACKING_PARCEL_STACK, CARTON_PILE],
            ..Department::new(
                Kind::Packing,
                YELLOW,
                &[PACKING_SCANNER, PACKING_CHUTE, WALL_CONVEYOR],
                &[PACKING_LOOP, PACKING_LANES],
            )
        },
        Department::new(
            Kind::BulkStore,
            TEAL,
            &[WALL_BARRELS, WALL_SACKS, WALL_CARTONS, WALL_WORKBENCH],
            RACKS,
        ),
        Department {
            road: Some(patterns::ROAD_CELLAR),
            ground: Some(patterns::GROUND_CELLAR),
            wall: Some(EDGE_CELLAR_BRICK),
            fillers: &[CELLAR_CANDLE_CASK, CELLAR_GRAPE_TUB, CELLAR_CANDLE_CASK, CELLAR_CORK_TUB],
            shed: &[SHED_CELLAR_CORK, SHED_CELLAR_GRAPES, SHED_CELLAR_BOTTLE],
            is_special: true,
            ..Department::new(
                Kind::Cellar,
                VIOLET,
                &[CELLAR_BOTTLE_RACK, CELLAR_CASKS, CELLAR_TASTING_TABLE],
                &[CELLAR_GREAT_CASKS, CELLAR_WINE_BINS],
            )
        },
        Department {
            road: Some(patterns::ROAD_SCRAPYARD),
            ground: Some(patterns::GROUND_SCRAPYARD),
            wall: Some(EDGE_SCRAP_TYRES),
            fillers: &[SCRAP_CAR_CUBE, SCRAP_LONE_CART, TYRE_STACK, SCRAP_BRAZIER],
            shed: &[SHED_SCRAP_HUBCAP, SHED_SCRAP_SPRING, SHED_SCRAP_NUT],
            is_special: true,
            ..Department::new(
                Kind::Scrapyard,
                RED,
                &[SCRAP_CRUSHED_CARS, SCRAP_BENT_CARTS, SCRAP_CAR_PARTS],
                &[SCRAP_WRECK_BLUE, SCRAP_WRECK_PILE, SCRAP_CART_HEAP],
            )
        },
    ],
};
