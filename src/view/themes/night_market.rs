//! The night market: stone lanes between glowing stalls, with a parade route and a harbour.

use super::parts::*;

pub const ART: ThemeArt = ThemeArt {
    road: patterns::ROAD_NIGHT_MARKET,
    ground: patterns::GROUND_NIGHT_MARKET,
    wall: EDGE_BAMBOO_FENCE,
    is_outdoors: true,
    trim: RED,
    shelves: &[NIGHT_MARKET_STALL, STREET_FOOD_NOODLE_BAR],
    pitch: vec2(4.4, 3.6),
    columns_in_block: 3,
    fillers: &[LANTERNS_POST, LANTERNS_PARASOL, STREET_FOOD_STEAMER],
    shed: &[SHED_PAPER_LANTERN, SHED_STEAMED_BUN, SHED_PAPER_FAN, SHED_NOODLE_NEST],
    vehicles: &[
        (MoverKind::Car, NIGHT_MARKET_TUK_TUK),
        (MoverKind::Polisher, NIGHT_MARKET_HAND_CART),
    ],
    crowd: &[FAN_A, FAN_B, FAN_C],
    desk: NIGHT_MARKET_TEA_BAR,
    finish: "last-orders",
    departments: &[
        Department {
            ground: Some(patterns::GROUND_LANTERNS),
            wall: Some(EDGE_LANTERN_RAIL),
            fillers: &[LANTERNS_POST, LANTERNS_PARASOL, LANTERNS_BLOSSOM],
            shed: &[SHED_PAPER_LANTERN, SHED_PAPER_FAN, SHED_PAPER_LANTERN],
            ..Department::new(
                Kind::Lanterns,
                RED,
                &[LANTERNS_STALL, LANTERNS_FAN_STALL, LANTERNS_TALL_STALL],
                &[LANTERNS_RACK, LANTERNS_PARASOL_STALL, NIGHT_MARKET_STALL],
            )
        },
        Department {
            ground: Some(patterns::GROUND_STREET_FOOD),
            wall: Some(EDGE_STEAMER_STACKS),
            fillers: &[STREET_FOOD_POT, STREET_FOOD_STEAMER, STREET_FOOD_STOOLS],
            shed: &[SHED_NOODLE_NEST, SHED_STEAMED_BUN, SHED_NOODLE_NEST],
            ..Department::new(
                Kind::StreetFood,
                ORANGE,
                &[STREET_FOOD_WOKS, STREET_FOOD_BOWLS, STREET_FOOD_GRILL],
                &[STREET_FOOD_NOODLE_BAR, STREET_FOOD_TABLE, STREET_FOOD_STEAMERS],
            )
        },
        Department {
            ground: Some(patterns::GROUND_PARADE),
            wall: Some(EDGE_PARADE_BARRIER),
            fillers: &[PARADE_FIRECRACKERS, PARADE_DRUM, PARADE_FLAG],
            shed: &[SHED_FIRECRACKER, SHED_PAPER_FAN, SHED_PAPER_LANTERN],
            vehicles: &[
                (MoverKind::Car, PARADE_DRAGON_FLOAT),
                (MoverKind::Polisher, PARADE_LION_DANCER),
            ],
            ..Department::new(
                Kind::Parade,
                YELLOW,
                &[PARADE_DRUMS, PARADE_FIREWORKS, PARADE_BANNERS],
                &[PARADE_STAND, PARADE_BAND],
            )
        },
        Department {
            road: Some(patterns::ROAD_BOARDWALK),
            ground: Some(patterns::GROUND_HARBOUR),
            wall: Some(EDGE_HARBOUR_QUAY),
            fillers: &[HARBOUR_FLOATING_LANTERN, HARBOUR_BUOY, HARBOUR_LOBSTER_FLOATS],
            shed: &[SHED_HARBOUR_FISH, SHED_PAPER_LANTERN, SHED_HARBOUR_FISH],
            is_special: true,
            is_sparse: true,
            is_water: true,
            ..Department::new(
                Kind::Harbour,
                TEAL,
                &[HARBOUR_SAMPAN, HARBOUR_ROWING_BOAT],
                &[HARBOUR_FISHING_BOAT, HARBOUR_JUNK],
            )
        },
    ],
};
