//! The car park: rows of cars behind a crash barrier, and the gardens, streets and verges round it.

use super::parts::*;

const CARS: &[Sprite] = &[CAR_A, CAR_B, CAR_C, CAR_D, CAR_E];

pub const ART: ThemeArt = ThemeArt {
    road: patterns::CONCRETE,
    ground: patterns::GROUND_CAR_PARK,
    wall: EDGE_CRASH_BARRIER,
    is_outdoors: true,
    trim: ORANGE,
    shelves: &[PLANTER],
    pitch: vec2(4.2, 1.85),
    columns_in_block: 2,
    fillers: &[TREE, BUSH, TREE, LAMP_POST, LITTER_BIN, PARASOL],
    shed: &[SHED_PARKING_TICKET, SHED_HUBCAP, SHED_TAKEAWAY_CUP],
    vehicles: &[],
    crowd: &[FAN_A, FAN_B, FAN_C],
    desk: TICKET_BOOTH,
    finish: "pay-here",
    departments: &[
        Department {
            ground: Some(patterns::GROUND_PARKING),
            wall: Some(EDGE_PARKING_CONCRETE),
            fillers: &[PARKING_SIGN, PARKING_COLUMN, LAMP_POST],
            ..Department::new(
                Kind::Parking,
                SKY,
                &[PARKING_PAY_MACHINES, PARKING_BARRIER_ARM],
                &[CAR_A, CAR_B, CAR_D, CAR_E],
            )
        },
        Department::new(Kind::CartReturn, RED, &[WALL_CART_BAY, WALL_HEDGE], CARS),
        Department::new(
            Kind::Recycling,
            YELLOW,
            &[WALL_RECYCLING, WALL_BIKES],
            &[CAR_A, CAR_B, CAR_C, CAR_D, CAR_E, ICE_CREAM_VAN],
        ),
        Department {
            road: Some(patterns::ROAD_GARDENS),
            ground: Some(patterns::GROUND_GARDENS),
            wall: Some(EDGE_GARDEN_HEDGE),
            fillers: &[GARDEN_GNOME, GARDEN_WATERING_CAN, BUSH],
            shed: &[SHED_GARDEN_POT, SHED_GARDEN_FLOWER, SHED_GARDEN_LEAF],
            vehicles: &[(MoverKind::Polisher, GARDEN_LAWNMOWER)],
            is_special: true,
            is_sparse: true,
            ..Department::new(
                Kind::Gardens,
                GREEN,
                &[GARDEN_POT_BENCH, GARDEN_COLD_FRAME, WALL_FLOWERBED],
                &[GARDEN_PLANT_TABLE, GARDEN_SUNFLOWER_BED, GARDEN_PLANT_TABLE, GARDEN_SHED],
            )
        },
        Department {
            ground: Some(patterns::GROUND_STREET),
            wall: Some(EDGE_STREET_RAILING),
            fillers: &[STREET_POST_BOX, STREET_SIGNAL, LAMP_POST],
            shed: &[SHED_STREET_LETTER, SHED_HUBCAP, SHED_TAKEAWAY_CUP],
            is_special: true,
            ..Department::new(
                Kind::Street,
                YELLOW,
                &[STREET_MINICAB, STREET_BUS_STOP, STREET_MINICAB],
                &[STREET_TAXI, STREET_CAB, STREET_VAN, STREET_TAXI, STREET_MAIL_VAN],
            )
        },
        Department {
            ground: Some(patterns::GROUND_VERGE),
            wall: Some(EDGE_VERGE_FENCE),
            fillers: &[VERGE_SPEED_SIGN, VERGE_PINE, TREE],
            shed: &[SHED_GARDEN_LEAF, SHED_HUBCAP, SHED_TAKEAWAY_CUP],
            is_special: true,
            ..Department::new(
                Kind::Verge,
                TEAL,
                &[VERGE_SIGN_RING, VERGE_SHRUBS, VERGE_SIGN_LANES, VERGE_SHRUBS],
                &[VERGE_TREES, VERGE_PINES, VERGE_TREES, VERGE_PINES, VERGE_BILLBOARD],
            )
        },
        Department {
            road: Some(patterns::ROAD_VILLAGE),
            ground: Some(patterns::GROUND_VILLAGE),
            wall: Some(EDGE_VILLAGE_BRICK),
            fillers: &[VILLAGE_TUB, VILLAGE_DOORMAT_CAT, LAMP_POST, TREE],
            shed: &[SHED_GARDEN_FLOWER, SHED_GARDEN_POT, SHED_STREET_LETTER],
            is_special: true,
            ..Department::new(
                Kind::Village,
                ORANGE,
                &[VILLAGE_FLOWER_TUBS, VILLAGE_BICYCLE, WALL_BENCH],
                &[VILLAGE_COTTAGE_TILES, VILLAGE_COTTAGE_SLATES, VILLAGE_COTTAGE_THATCH],
            )
        },
    ],
};
