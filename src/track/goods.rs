//! The goods that shelves offer, and the shelves and tills that an author can place.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::feature::features;
use super::{Feature, Geometry, Level, Point};
use crate::names::named;

/// Something to take from a shelf.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Good {
    /// Dropped, it spins the cart whose wheel meets it.
    Banana,
    /// Heavy and dear. Bowled, it bounces off walls.
    Watermelon,
    /// Shaken by driving, and then a rocket or a blast.
    Soda,
    /// A fast puck that ricochets.
    Pizza,
    /// A slick that wheels smear along the floor.
    Oil,
    /// A cloud that hides the floor.
    Flour,
    /// A cushion against one hit, or a tow line.
    ToiletRoll,
    /// A lance that knocks cargo loose.
    Baguette,
    /// Worth the most, but they break at a knock.
    Eggs,
}

named!(Good);

/// A stand that offers one good at a time to any cart that passes close.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Shelf {
    /// Where the good stands: on the floor, best about half a metre from a wall or an island.
    pub at: Point,
    /// The only good that it stocks; if left out, the game chooses: for each round in a shop, and for
    /// each taking elsewhere.
    pub good: Option<Good>,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

/// A shop's checkout lane.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Till {
    /// The middle of the lane.
    pub at: Point,
    /// Which way the lane runs, in radians clockwise from +x; 0 if left out.
    pub heading: Option<f32>,
}

features!(Shelf, |it| Some(Geometry::Pin(it.at.into())), &Geometry::Pin(at) => it.at = at.into());

/// Only a shop has tills, and a shop has one level.
impl Feature for Till {
    fn geometry(&self) -> Option<Geometry> {
        Some(Geometry::Spot { at: self.at.into(), heading: self.heading.unwrap_or(0.0) })
    }

    fn set_geometry(&mut self, geometry: &Geometry) {
        if let &Geometry::Spot { at, heading } = geometry {
            *self = Till { at: at.into(), heading: (heading != 0.0).then_some(heading) };
        }
    }

    fn level(&self) -> Option<Level> {
        None
    }

    fn level_mut(&mut self) -> Option<&mut Option<Level>> {
        None
    }
}

impl Till {
    /// A cart whose middle is this near is at the till, in metres.
    pub const REACH: f32 = 1.7;
}
