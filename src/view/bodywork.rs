//! What each model of cart looks like, from `assets/carts.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::art::{Sprite, sprites};
use crate::sim::Model;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bodywork {
    /// The part that does not sway with the basket.
    pub frame: Option<Sprite>,
    /// The layers: `base` is under the groceries, `rim` over them, and `trim` in the driver's
    /// colour.
    pub base: Sprite,
    pub rim: Sprite,
    pub trim: Sprite,
    /// The front right wheel, which wobbles, and the other three.
    pub loose_wheel: Sprite,
    pub wheel: Sprite,
}

pub fn bodywork(model: Model) -> &'static Bodywork {
    static ALL: LazyLock<BTreeMap<Model, Bodywork>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/carts.json")).expect("the tests read it")
    });
    &ALL[&model]
}

impl<'de> Deserialize<'de> for Sprite {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Sprite, D::Error> {
        let stem = <&str>::deserialize(from)?;
        let found = sprites::CART_PARTS.iter().find(|(known, _)| *known == stem);
        found
            .map(|&(_, sprite)| sprite)
            .ok_or_else(|| Error::custom(format!("there is no {stem}.svg")))
    }
}
