//! What a driver looks and sounds like. None of it changes how a cart drives.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::ai::Rival;
use crate::names::named;

/// Each part that is `None` is the driver's usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outfit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paint: Option<Paint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flag: Option<Flag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horn: Option<Horn>,
}

/// Whose face is at the handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Character {
    /// The one in the helmet. Players start as the rookie, who stands in for a rival that they pick.
    Rookie,
    #[serde(untagged)]
    Rival(Rival),
}

/// Declares a choice that saves and replays hold by its name, which therefore never changes.
macro_rules! choice {
    ($name:ident: $($variant:ident),+) => {
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
        )]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum $name {
            $($variant),+
        }

        named!($name);
    };
}

choice!(Colour: Red, Blue, Green, Yellow, Purple, Orange, Pink, White);
choice!(Team: Bananas, Melons, Pizzas, Eggs);
choice!(Paint: Bubblegum, Lime, Cocoa, Navy, Milk, Beetroot, Liquorice, Gold);
choice!(Flag: Chequered, Carrot, Parking, Hazard, Rainbow, Windsock, Koi, Pirate);
choice!(Horn: Duck, Klaxon, Chime, Fanfare, Foghorn);

impl Character {
    pub fn all() -> impl Iterator<Item = Character> + Clone {
        [Character::Rookie].into_iter().chain(Rival::VARIANTS.iter().copied().map(Character::Rival))
    }

    pub fn name(self) -> &'static str {
        match self {
            Character::Rookie => "rookie",
            Character::Rival(rival) => rival.into(),
        }
    }
}
