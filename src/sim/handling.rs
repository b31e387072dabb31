//! The five setups: the stages by which the cart's design was reached, each still playable.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::names::named;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Handling {
    Swivel,
    Damped,
    FixedRear,
    Steered,
    #[default]
    Standard,
}

named!(Handling);
