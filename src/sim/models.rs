//! The carts. Each is the standard cart with some of its numbers changed.
//!
//! A new one needs a variant and an arm here, and its look in `assets/carts.json`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::versions::v1;
use super::{PhysicsVersion, Tuning};
use crate::names::named;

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
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Model {
    #[default]
    Classic,
    Basket,
    Flatbed,
    Wonky,
    Kiddie,
    Garden,
}

named!(Model);

impl Model {
    /// The one with the least push for its mass.
    pub fn weakest() -> Model {
        let push = |model: &Model| {
            let body = model.fit(&Tuning::STANDARD).body;
            body.push / body.mass
        };
        Model::ALL.into_iter().min_by(|a, b| push(a).total_cmp(&push(b))).unwrap_or_default()
    }

    pub fn exists_in(self, version: PhysicsVersion) -> bool {
        version != PhysicsVersion::V1 || v1::CARTS.contains(&self)
    }

    /// This cart's tuning, given the standard cart's.
    pub fn fit(self, standard: &Tuning) -> Tuning {
        let mut tuning = standard.clone();
        match (standard.version, self) {
            (PhysicsVersion::V1, _) => v1::fit_cart(self, &mut tuning),
            (_, Model::Classic) => {}
            // These are as they were in physics 1.
            (_, Model::Basket | Model::Flatbed | Model::Wonky | Model::Kiddie | Model::Garden) => {
                v1::fit_cart(self, &mut tuning)
            }
        }
        tuning
    }
}
