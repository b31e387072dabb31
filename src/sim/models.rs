//! The carts. Each is the standard cart with some of its numbers changed.
//!
//! A new one needs a variant here, its numbers in `versions/v2.rs`, and its look in
//! `assets/carts.json`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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
    Swivel,
    Stacker,
    Nested,
    Scooter,
    Tartan,
    Bellhop,
}

named!(Model);
