//! The drawings of each kind of decor.

use crate::track::looks::DecorKind;
use crate::view::art::Sprite;
use crate::view::art::sprites::*;

/// A kind's tiers from the bottom up, and its usual scale. Those that are only words have no tiers.
pub fn tiers(kind: DecorKind) -> (&'static [Sprite], f32) {
    let landmark = match kind {
        DecorKind::Sign | DecorKind::Lettering => &[],
        DecorKind::TinTower => return (&[TIN_TOWER], 1.4),
        DecorKind::Balloons => return (&[BALLOONS], 1.4),
        DecorKind::FlowerStand => return (&[FLOWER_STAND], 1.3),
        DecorKind::MelonBin => return (&[MELON_BIN], 1.3),
        DecorKind::Tree => return (&[TREE], 1.6),
        DecorKind::Parasol => return (&[PARASOL], 1.6),
        DecorKind::LampPost => return (&[LAMP_POST], 1.2),
        DecorKind::IceCreamVan => return (&[ICE_CREAM_VAN], 1.0),
        DecorKind::Container => return (&[CONTAINER], 1.2),
        DecorKind::Pallets => return (&[PALLETS], 1.0),
        DecorKind::Drums => return (&[DRUM_GROUP], 1.3),
        DecorKind::Fountain => FOUNTAIN,
        DecorKind::Carousel => CAROUSEL,
        DecorKind::GiantDoughnut => GIANT_DOUGHNUT,
        DecorKind::ShopFront => SHOP_FRONT,
        DecorKind::TinNine => TIN_NINE,
        DecorKind::GiantPretzel => GIANT_PRETZEL,
        DecorKind::PolarBear => POLAR_BEAR,
        DecorKind::Roundabout => ROUNDABOUT,
        DecorKind::LiftTower => LIFT_TOWER,
        DecorKind::Greenhouse => GREENHOUSE,
        DecorKind::Pond => POND,
        DecorKind::Bus => BUS,
        DecorKind::TrafficLights => TRAFFIC_LIGHTS,
        DecorKind::ZebraCrossing => ZEBRA_CROSSING,
        DecorKind::RobotArm => ROBOT_ARM,
        DecorKind::Lorry => LORRY,
        DecorKind::GiantCorkscrew => GIANT_CORKSCREW,
        DecorKind::MagnetCrane => MAGNET_CRANE,
        DecorKind::Escalators => ESCALATORS,
        DecorKind::TeddyBear => TEDDY_BEAR,
        DecorKind::GiantPopcorn => GIANT_POPCORN,
        DecorKind::CinemaScreen => CINEMA_SCREEN,
        DecorKind::Snowman => SNOWMAN,
        DecorKind::Palm => PALM,
        DecorKind::DepartureBoard => DEPARTURE_BOARD,
        DecorKind::LuggageCarousel => LUGGAGE_CAROUSEL,
        DecorKind::GiantPerfume => GIANT_PERFUME,
        DecorKind::Airliner => AIRLINER,
        DecorKind::Helicopter => HELICOPTER,
        DecorKind::Helipad => HELIPAD,
        DecorKind::RunwayMarks => RUNWAY_MARKS,
        DecorKind::RunwayLine => RUNWAY_LINE,
        DecorKind::GiantLantern => GIANT_LANTERN,
        DecorKind::LanternString => LANTERN_STRING,
        DecorKind::NoodleBowl => NOODLE_BOWL,
        DecorKind::Dragon => DRAGON,
        DecorKind::Ferry => FERRY,
    };
    (landmark, 1.0)
}
