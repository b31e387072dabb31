//! What each person really did in an evening, and the awards that follow from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::play::Match;
use crate::sim::{Event, TICKS_PER_SECOND, World};
use crate::sorting::Arrange;

const MOST_AWARDS: usize = 5;

/// Something that is counted. Each has an award.
#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum Feat {
    WallHits,
    Resets,
    Taken,
    Spilled,
    Rammed,
    Thrown,
    Drifts,
    Honks,
    Struck,
    Falls,
    Drops,
    SecondsAway,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats(BTreeMap<Feat, u32>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Award {
    pub feat: Feat,
    /// An index among those who competed for it.
    pub winner: usize,
    pub count: u32,
}

/// Counts one person's feats through a match, leaving out what a bot does for them.
pub struct FeatCounter {
    pub feats: Feats,
    cart: usize,
    /// The cart's counts at the last tick.
    totals: [(Feat, u32); 7],
}

impl FeatCounter {
    pub fn new(cart: usize, world: &World) -> FeatCounter {
        FeatCounter { feats: Feats::default(), cart, totals: Feat::totals(cart, world) }
    }

    /// Call after each tick.
    pub fn watch(&mut self, Match { world, rules, .. }: &Match, is_away: bool) {
        let FeatCounter { feats, cart, totals } = self;
        let before = std::mem::replace(totals, Feat::totals(*cart, world));
        if rules.done_since(*cart).is_some() {
            return;
        }
        if is_away {
            return feats
                .add(Feat::SecondsAway, world.tick.is_multiple_of(TICKS_PER_SECOND).into());
        }
        for (&(feat, now), (_, before)) in totals.iter().zip(before) {
            feats.add(feat, now.saturating_sub(before));
        }
        let told = world.events.iter().filter_map(|&event| Feat::of(event));
        told.filter(|it| it.0 == *cart).for_each(|(_, feat)| feats.add(feat, 1));
    }
}

impl Feat {
    /// The fewest that are worth remarking on.
    fn least(self) -> u32 {
        if self == Feat::SecondsAway { 20 } else { 3 }
    }

    /// The counts that the world keeps for a cart, from the start of the match.
    fn totals(cart: usize, world: &World) -> [(Feat, u32); 7] {
        let state = &world.carts[cart];
        let basket = world.groceries.baskets.get(cart);
        let tally = basket.map(|basket| basket.tally.clone()).unwrap_or_default();
        [
            (Feat::WallHits, state.wall_hits),
            (Feat::Resets, state.rescues),
            (Feat::Drifts, state.drift_boosts),
            (Feat::Taken, tally.taken),
            (Feat::Spilled, tally.spilled),
            (Feat::Rammed, tally.rammed_loose),
            (Feat::Thrown, tally.thrown_loose),
        ]
    }

    /// The feats that only an event tells of, each with its cart.
    fn of(event: Event) -> Option<(usize, Feat)> {
        match event {
            Event::Honked { cart } => Some((cart, Feat::Honks)),
            Event::Struck { cart, .. } => Some((cart, Feat::Struck)),
            Event::Fell { cart } => Some((cart, Feat::Falls)),
            Event::Dropped { cart, .. } => Some((cart, Feat::Drops)),
            _ => None,
        }
    }
}

impl Feats {
    pub fn count(&self, feat: Feat) -> u32 {
        self.0.get(&feat).copied().unwrap_or(0)
    }

    pub fn add(&mut self, feat: Feat, count: u32) {
        if count > 0 {
            self.0.insert(feat, self.count(feat).saturating_add(count));
        }
    }

    pub fn add_all(&mut self, other: &Feats) {
        other.0.iter().for_each(|(&feat, &count)| self.add(feat, count));
    }
}

impl Award {
    /// Each goes to someone who did a thing more than anyone else. The clearest leads come first,
    /// and nobody gets two.
    pub fn among(people: &[&Feats]) -> Vec<Award> {
        let contest = |&feat: &Feat| {
            let counts = people.iter().map(|feats| feats.count(feat)).enumerate();
            let (winner, count) = counts.clone().max_by_key(|&(_, count)| count)?;
            let next = counts.filter(|it| it.0 != winner).map(|it| it.1).max().unwrap_or(0);
            let lead =
                f64::from(count - next) / (f64::from(count) + f64::from(feat.least())).sqrt();
            (count > next && count >= feat.least()).then_some((Award { feat, winner, count }, lead))
        };
        let mut contests = Vec::from_iter(Feat::VARIANTS.iter().filter_map(contest));
        contests.arrange_by(|a, b| b.1.total_cmp(&a.1));
        let mut awards = Vec::<Award>::new();
        for (award, _) in contests {
            if awards.len() < MOST_AWARDS && awards.iter().all(|won| won.winner != award.winner) {
                awards.push(award);
            }
        }
        awards
    }
}
