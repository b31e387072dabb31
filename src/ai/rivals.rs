//! Who the player races against. A temperament changes what a bot wants, never what it can do.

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
}

impl Temperament {
    pub const EVEN: Temperament = Temperament {
        courtesy: 1.0,
        care: 1.0,
        tailing: 1.0,
        wander: 0.0,
        flair: 1.0,
        daring: 0.0,
    };
}

pub struct Rival {
    pub name: &'static str,
    /// Its temperament, in a word or two.
    pub style: &'static str,
    pub model: Model,
    pub temperament: Temperament,
}

const fn rival(
    name: &'static str,
    style: &'static str,
    model: Model,
    temperament: Temperament,
) -> Rival {
    Rival { name, style, model, temperament }
}

const EVEN: Temperament = Temperament::EVEN;

/// In grid order, which is roughly from the fastest to the slowest.
pub const RIVALS: [Rival; 7] = [
    rival(
        "Penny Pepper",
        "precise",
        Model::Basket,
        Temperament { care: 1.4, tailing: 0.0, ..EVEN },
    ),
    rival(
        "Spike Carrot",
        "daring",
        Model::Classic,
        Temperament { courtesy: 0.6, daring: 2.0, ..EVEN },
    ),
    rival("Minty Slide", "drifts", Model::Wonky, Temperament { flair: 4.0, ..EVEN }),
    rival("Sly Lemon", "slipstreams", Model::Classic, Temperament { tailing: 3.5, ..EVEN }),
    rival(
        "Big Plum",
        "barges",
        Model::Flatbed,
        Temperament { courtesy: 0.0, care: 0.1, flair: 0.6, ..EVEN },
    ),
    rival(
        "Gran Berry",
        "careful",
        Model::Garden,
        Temperament { courtesy: 1.8, care: 1.8, flair: 0.0, daring: -2.0, ..EVEN },
    ),
    rival(
        "Dozy Sorbet",
        "wanders",
        Model::Kiddie,
        Temperament { care: 0.5, tailing: 0.0, wander: 1.3, ..EVEN },
    ),
];

/// Which of the [`RIVALS`] drives a cart. `None` for the last on the grid, which is the player's.
pub fn rival_in(cart: usize, carts: usize) -> Option<usize> {
    (cart + 1 < carts).then_some(cart % RIVALS.len())
}
