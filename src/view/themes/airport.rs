//! The airport: a terminal of pale polished stone and blue queue belts, with a grassy airfield outside.

use super::parts::*;

const CHECK_IN_FILLERS: &[Sprite] = &[CHECKIN_SIGN, CHECKIN_TRAVELLER];

pub const ART: ThemeArt = ThemeArt {
    road: patterns::ROAD_AIRPORT,
    ground: patterns::GROUND_AIRPORT,
    wall: EDGE_AIRPORT_QUEUE,
    is_outdoors: false,
    trim: SKY,
    shelves: &[CHECKIN_SEATS, BAGGAGE_LOOP],
    pitch: vec2(4.5, 3.6),
    columns_in_block: 3,
    fillers: CHECK_IN_FILLERS,
    shed: &[SHED_AIRPORT_PASSPORT, SHED_AIRPORT_TICKET, SHED_AIRPORT_BAG],
    vehicles: &[(MoverKind::Car, AIRPORT_BUGGY), (MoverKind::Forklift, AIRPORT_TUG)],
    crowd: &[FAN_A, FAN_B, FAN_C],
    desk: AIRPORT_GATE_DESK,
    finish: "gate",
    departments: &[
        Department {
            ground: Some(patterns::GROUND_AIRPORT),
            wall: Some(EDGE_AIRPORT_QUEUE),
            fillers: CHECK_IN_FILLERS,
            ..Department::new(
                Kind::CheckIn,
                SKY,
                &[CHECKIN_DESK, CHECKIN_KIOSKS, CHECKIN_BENCH],
                &[CHECKIN_SCANNER, CHECKIN_SEATS],
            )
        },
        Department {
            ground: Some(patterns::GROUND_BAGGAGE),
            wall: Some(EDGE_BAGGAGE_BELT),
            fillers: &[BAGGAGE_STACK, BAGGAGE_BURST],
            shed: &[SHED_AIRPORT_BAG, SHED_AIRPORT_SOCK, SHED_AIRPORT_TICKET],
            ..Department::new(
                Kind::Baggage,
                ORANGE,
                &[BAGGAGE_BELT_A, BAGGAGE_BELT_B, BAGGAGE_TROLLEYS],
                &[BAGGAGE_LOOP, BAGGAGE_HEAP],
            )
        },
        Department {
            road: Some(patterns::ROAD_DUTY_FREE),
            ground: Some(patterns::GROUND_DUTY_FREE),
            wall: Some(EDGE_DUTY_FREE_GOLD),
            fillers: &[DUTY_FREE_GIFTS, DUTY_FREE_PODIUM],
            shed: &[SHED_DUTY_FREE_SCENT, SHED_DUTY_FREE_CHOCOLATE, SHED_DUTY_FREE_GIFT],
            ..Department::new(
                Kind::DutyFree,
                YELLOW,
                &[DUTY_FREE_PERFUMES, DUTY_FREE_SUNGLASSES],
                &[DUTY_FREE_ISLAND, DUTY_FREE_CHOCOLATE],
            )
        },
        Department {
            road: Some(patterns::ROAD_APRON),
            ground: Some(patterns::GROUND_APRON),
            wall: Some(EDGE_APRON_LIGHTS),
            fillers: &[APRON_WINDSOCK, APRON_MARSHALLER, APRON_CONES],
            shed: &[SHED_APRON_CONE, SHED_APRON_CHOCK, SHED_AIRPORT_BAG],
            vehicles: &[(MoverKind::Car, APRON_FOLLOW_ME), (MoverKind::Forklift, AIRPORT_TUG)],
            is_special: true,
            is_sparse: true,
            ..Department::new(
                Kind::Apron,
                GREEN,
                &[APRON_STAIRS, APRON_ENGINE],
                &[APRON_PLANE_RED, APRON_BOWSER, APRON_PLANE_BLUE],
            )
        },
    ],
};
