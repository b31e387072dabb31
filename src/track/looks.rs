//! The themes, and what an author can place for its looks alone. Nothing that is placed here
//! changes a match, or a track's records.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::feature::features;
use super::shaped::shaped;
use super::{Geometry, Laps, Level, Point, ShapeKeys, Shaped};
use crate::names::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Shelves, freezers and produce.
    #[default]
    Supermarket,
    /// Parked cars, on asphalt.
    CarPark,
    /// Racks and pallets.
    Warehouse,
    /// Shops, palms and glass.
    Mall,
    /// Desks, belts and luggage.
    Airport,
    /// Stalls and lanterns, after dark.
    NightMarket,
}

impl Theme {
    pub const ALL: [Theme; 6] = [
        Self::Supermarket,
        Self::CarPark,
        Self::Warehouse,
        Self::Mall,
        Self::Airport,
        Self::NightMarket,
    ];
}

shaped! {
    /// A part of the track that looks different. Where regions overlap, the later one is on top.
    Region {
        /// The theme here; that of the department if left out, or else the track's.
        pub theme: Option<Theme>,
        /// What the place sells or stores here; the game chooses if left out.
        pub department: Option<Department>,
        /// The light here; the track's usual light if left out.
        pub light: Option<Light>,
        /// The laps on which its light applies; all, if left out. -1 is the last lap.
        #[serde(default)]
        pub laps: Laps,
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Department {
    FruitVeg,
    Bakery,
    Frozen,
    CerealTins,
    Drinks,
    Household,
    Parking,
    CartReturn,
    Gardens,
    Recycling,
    GoodsIn,
    Packing,
    BulkStore,
    Street,
    Verge,
    Village,
    Cellar,
    Scrapyard,
    Atrium,
    Fashion,
    Toys,
    Cinema,
    FoodCourt,
    CheckIn,
    Baggage,
    DutyFree,
    Apron,
    Lanterns,
    StreetFood,
    Parade,
    Harbour,
}

named!(Department);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Light {
    Day,
    Dusk,
    Night,
    PowerCut,
}

named!(Light);

/// A landmark, a piece of furniture or a sign. Carts pass through it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Decor {
    /// What it is.
    pub kind: DecorKind,
    /// Where it stands.
    pub at: Point,
    /// How far it is turned, in radians clockwise; 0 if left out.
    pub heading: Option<f32>,
    /// A multiple of its usual size; 1 if left out.
    pub scale: Option<f32>,
    /// The words on a sign or on the floor, or under anything else.
    pub text: Option<String>,
    /// Its level; that of the nearest road, if left out.
    pub level: Option<Level>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DecorKind {
    /// A board with the author's `text`.
    Sign,
    /// The author's `text`, painted on the floor.
    Lettering,
    Fountain,
    Carousel,
    GiantDoughnut,
    TinTower,
    Balloons,
    FlowerStand,
    MelonBin,
    Tree,
    Parasol,
    LampPost,
    IceCreamVan,
    Container,
    Pallets,
    Drums,
    ShopFront,
    TinNine,
    GiantPretzel,
    PolarBear,
    Roundabout,
    LiftTower,
    Greenhouse,
    Pond,
    Bus,
    TrafficLights,
    ZebraCrossing,
    RobotArm,
    Lorry,
    GiantCorkscrew,
    MagnetCrane,
    Escalators,
    TeddyBear,
    GiantPopcorn,
    CinemaScreen,
    Snowman,
    Palm,
    DepartureBoard,
    LuggageCarousel,
    GiantPerfume,
    Airliner,
    Helicopter,
    Helipad,
    RunwayMarks,
    RunwayLine,
    GiantLantern,
    LanternString,
    NoodleBowl,
    Dragon,
    Ferry,
}

named!(DecorKind);

features!(shaped: Region);
features!(spot: Decor);
