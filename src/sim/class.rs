//! Classes: how fast every cart in a match is.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{PhysicsVersion, Tuning};
use crate::names::named;

/// Express's top speed, as a multiple of the standard class's.
const EXPRESS_SPEED: f32 = 1.4;
/// The most sideways acceleration that steering gives in Express, in m/s². It is reached at the
/// standard class's top speed, so a bend that is flat out there needs a lift or a drift here.
const EXPRESS_CORNERING: f32 = 19.0;

/// Files and the command line use these names in lower case, so they never change.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    #[default]
    Standard,
    Express,
}

named!(Class);

impl Class {
    pub fn is_standard(&self) -> bool {
        *self == Class::Standard
    }

    pub fn exists_in(self, version: PhysicsVersion) -> bool {
        self.is_standard() || version != PhysicsVersion::V1
    }

    /// Top speed, as a multiple of the standard class's.
    pub fn speed(self) -> f32 {
        if self.is_standard() { 1.0 } else { EXPRESS_SPEED }
    }

    /// Turns the standard class's tuning into this one's.
    pub fn fit(self, mut tuning: Tuning) -> Tuning {
        if self == Class::Express {
            tuning.scale_push(EXPRESS_SPEED, EXPRESS_SPEED);
            tuning.boost_push *= EXPRESS_SPEED;
            tuning.launch.fade_speed *= EXPRESS_SPEED;
            tuning.steering.max_sideways = EXPRESS_CORNERING;
            // Walls must not become the quick way round a bend that is too tight.
            tuning.walls.scrape_loss = 0.75;
            tuning.walls.speed_return = 0.5;
        }
        tuning
    }
}
