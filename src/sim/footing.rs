//! What a cart is standing on: which level, and whether that is a barrier's top or a pit's mouth.

use super::helpers::air;
use super::{Cart, Event, TICK, Tuning};
use crate::track::Track;

/// A cart that is lower than this over a pit falls in, in metres.
const RIM: f32 = 0.03;

impl Cart {
    /// How long a fall takes, after which the rules put the cart back.
    pub const FALL_SECONDS: f32 = 1.0;

    /// Whether it has been down a pit for long enough to be put back.
    pub fn has_fallen(&self) -> bool {
        self.fall.is_some_and(|seconds| seconds >= Cart::FALL_SECONDS)
    }

    /// Whether its driver's reset applies now. One in mid-fall would make a fall cost less.
    pub fn is_due_reset(&self, is_asked: bool) -> bool {
        if self.fall.is_some() { self.has_fallen() } else { is_asked }
    }

    /// Call after each move.
    pub(super) fn find_footing(
        &mut self,
        index: usize,
        track: &Track,
        tuning: &Tuning,
    ) -> Option<Event> {
        let position = self.motion.pose.position;
        self.levels = track.inclines.follow(self.levels.own, position);
        let storey = track.on(self.levels.own);
        // A cart that comes down on a barrier scrapes over it, since a wall has no inside to leave by.
        let is_astride =
            || self.is_over_barriers && self.gap_to(storey.barriers.nearest(position)) < 0.0;
        self.is_over_barriers = storey.barriers.shape().is_some()
            && (air::clears_low_props(self, tuning) || is_astride());
        if let Some(seconds) = &mut self.fall {
            *seconds += TICK;
            return None;
        }
        let falls = !track.file.pits.is_empty()
            && self.suspension.height < RIM
            && storey.terrain.at(position).is_pit;
        self.fall = falls.then_some(0.0);
        falls.then_some(Event::Fell { cart: index })
    }
}
