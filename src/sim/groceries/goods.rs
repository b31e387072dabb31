//! What each good weighs and is worth, and how likely it is to be on a shelf.

use crate::math::lerp;
use crate::sim::{Checksum, State};
use crate::track::Good;

struct Facts {
    kg: f32,
    worth: u32,
    /// How often it is stocked, against the other goods: for the leader, and for the last cart.
    odds: (f32, f32),
}

impl Good {
    fn facts(self) -> Facts {
        let (kg, worth, odds) = match self {
            Good::Banana => (0.2, 1, (2.5, 0.2)),
            Good::Watermelon => (1.3, 5, (0.0, 3.0)),
            Good::Soda => (0.5, 3, (0.0, 5.0)),
            Good::Pizza => (0.3, 3, (0.2, 3.5)),
            Good::Oil => (0.5, 1, (3.0, 0.2)),
            Good::Flour => (0.6, 1, (3.0, 0.1)),
            Good::ToiletRoll => (0.1, 2, (0.7, 2.5)),
            Good::Baguette => (0.2, 1, (3.0, 0.5)),
            Good::Eggs => (0.3, 8, (0.0, 3.0)),
        };
        Facts { kg, worth, odds }
    }

    pub fn kg(self) -> f32 {
        self.facts().kg
    }

    /// What the till rings up for it.
    pub fn worth(self) -> u32 {
        self.facts().worth
    }

    /// A good for a cart whose `need` runs from 0 in the lead to 1 at the back.
    pub fn draw(need: f32, random: &mut fastrand::Rng) -> Good {
        let odds = Good::ALL.map(|good| lerp(good.facts().odds.0, good.facts().odds.1, need));
        let mut left = random.f32() * odds.iter().sum::<f32>();
        let drawn = Good::ALL.into_iter().find(|&good| {
            left -= odds[good as usize];
            left < 0.0
        });
        drawn.unwrap_or(Good::Banana)
    }
}

impl State for Good {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&(*self as u8));
    }
}
