//! What can be won.

use serde::Deserialize;

use crate::ai::Rival;
use crate::play::{Flag, Horn, Paint};
use crate::sim::Model;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    Cart(Model),
    Driver(Rival),
    Paint(Paint),
    Flag(Flag),
    Horn(Horn),
}
