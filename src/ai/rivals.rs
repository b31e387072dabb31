//! Who the player races against. A temperament changes what a bot wants, never what it can do.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::sim::Model;

#[derive(Clone, Copy, Debug)]
pub struct Temperament {
    /// How much it minds touching another cart; at 0 it drives through them.
    pub courtesy: f32,
    /// How much it minds props and bad floor.
    pub care: f32,
    /// How much it likes another cart's slipstream.
    pub tailing: f32,
    /// How far it strays to each side of its line, in metres.
    pub wander: f32,
    /// How readily it drifts, as a multiple of the usual for its difficulty; 0 is never.
    pub flair: f32,
    /// The seconds that it would give to take an alternative route, or (below 0) to avoid one.
    pub daring: f32,
    /// How far it goes out of its way for goods; at 0 it takes no notice of them.
    pub greed: f32,
    /// How much it would rather use a good than bank it; at 0 it uses none.
    pub spite: f32,
    /// Whether it slows for a bend that would topple its pile.
    pub eases_for_load: bool,
}

impl Temperament {
    pub const EVEN: Temperament = Temperament {
        courtesy: 1.0,
        care: 1.0,
        tailing: 1.0,
        wander: 0.0,
        flair: 1.0,
        daring: 0.0,
        greed: 1.0,
        spite: 1.0,
        eases_for_load: true,
    };
}

/// Replays use these names in lower case. The order is roughly from the fastest to the slowest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rival {
    Penny,
    Spike,
    Minty,
    Sly,
    Plum,
    Gran,
    Dozy,
}

pub struct Profile {
    pub name: &'static str,
    pub model: Model,
    pub temperament: Temperament,
}

impl Rival {
    /// The rivals in order, and then round again.
    pub fn nth(index: usize) -> Rival {
        Rival::VARIANTS[index % Rival::VARIANTS.len()]
    }

    /// From 1 for the favourite to 0 for the outsider.
    pub fn class(self) -> f32 {
        1.0 - self as usize as f32 / (Rival::VARIANTS.len() - 1) as f32
    }

    pub fn profile(self) -> Profile {
        const EVEN: Temperament = Temperament::EVEN;
        let (name, model, temperament) = match self {
            Rival::Penny => {
                ("Penny Pepper", Model::Basket, Temperament { care: 1.4, tailing: 0.0, ..EVEN })
            }
            Rival::Spike => (
                "Spike Carrot",
                Model::Classic,
                Temperament { courtesy: 0.6, daring: 2.0, spite: 1.8, ..EVEN },
            ),
            Rival::Minty => ("Minty Slide", Model::Wonky, Temperament { flair: 4.0, ..EVEN }),
            Rival::Sly => {
                ("Sly Lemon", Model::Classic, Temperament { tailing: 3.5, spite: 1.3, ..EVEN })
            }
            Rival::Plum => (
                "Big Plum",
                Model::Flatbed,
                Temperament {
                    courtesy: 0.0,
                    care: 0.1,
                    flair: 0.6,
                    greed: 1.3,
                    eases_for_load: false,
                    ..EVEN
                },
            ),
            Rival::Gran => (
                "Gran Berry",
                Model::Garden,
                Temperament {
                    courtesy: 1.8,
                    care: 1.8,
                    flair: 0.0,
                    daring: -2.0,
                    greed: 1.3,
                    spite: 0.7,
                    ..EVEN
                },
            ),
            Rival::Dozy => (
                "Dozy Sorbet",
                Model::Kiddie,
                Temperament { care: 0.5, tailing: 0.0, wander: 1.3, ..EVEN },
            ),
        };
        Profile { name, model, temperament }
    }
}
