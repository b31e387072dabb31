//! Where one storey lies over another, and the hole that opens in it to show a cart beneath.

use crate::math::{Rect, Vec2, ease, lerp, ramp, signed_area};
use crate::scene::{Climb, Deck, Scene, Stencil};
use crate::track::{Level, Outline, Station, Walls};
use crate::view::paint::Peephole;

/// The hole starts to open this many metres from the cover, and is open by the second figure.
const OPENING: (f32, f32) = (5.0, 2.0);
/// It opens for where the cart will be in this many seconds, too.
const LOOK_AHEAD: f32 = 0.6;
/// Its radius follows the size of what covers the cart, within these limits in metres.
const RADIUS: (f32, f32) = (12.0, 45.0);
/// The time constant of its changes, in seconds.
const LAG: f32 = 0.1;
/// A smaller overlap, in square metres, is only the rounding along a seam.
const SLIVER: f32 = 0.2;

/// The pieces of one deck that lie over lower ones.
pub struct Cover {
    spans: Vec<Span>,
    /// The lower halves of the ramps that lead up to it, facing uphill.
    approaches: Vec<Station>,
}

struct Span {
    /// The level that it covers.
    over: Level,
    bounds: Rect,
    edge: Walls,
}

impl Cover {
    pub fn of(deck: &Deck, below: &[Deck], climbs: &[Climb]) -> Cover {
        let mut spans = Vec::new();
        for lower in below {
            let shared = Stencil::of(&deck.floor).within(&Stencil::of(&lower.floor));
            for loops in shared.pieces().filter(|loops| signed_area(&loops[0]).abs() > SLIVER) {
                let bounds = Rect::around(loops[0].iter().copied());
                let edge = Walls::along(&Outline { loops, bounds, has_infield: false });
                spans.push(Span { over: lower.level, bounds, edge });
            }
        }
        let ramps = climbs.iter().filter(|climb| climb.upper == deck.level);
        let feet = ramps.flat_map(|climb| climb.stations[..=climb.stations.len() / 2].iter());
        Cover { spans, approaches: feet.step_by(2).copied().collect() }
    }

    /// Whether the deck is over a lower one within `reach` of `point`.
    pub fn is_near(&self, point: Vec2, reach: f32) -> bool {
        self.spans.iter().any(|span| span.gap(point, reach) < reach)
    }

    /// The hole that would show the cart as it is now.
    pub fn peephole(&self, scene: &Scene, cart: usize) -> Peephole {
        let (centre, state) = (scene.pose(cart).position, &scene.world.carts[cart]);
        let ahead = centre + state.motion.velocity * LOOK_AHEAD;
        let mut hole = Peephole { centre: centre.midpoint(ahead), radius: RADIUS.0, strength: 0.0 };
        // A cart that is about to drive onto the deck must go on seeing it.
        let is_joining = self.approaches.iter().any(|ramp| {
            let local = ramp.beside(0.0).local(hole.centre).abs();
            local.x < 1.5
                && local.y < ramp.half_width
                && state.motion.pose.forward.dot(ramp.forward) > 0.5
        });
        for span in self.spans.iter().filter(|span| span.over == state.levels.own) {
            let own = span.gap(centre, OPENING.0);
            if is_joining && own > OPENING.1 {
                continue;
            }
            let gap = own.min(span.gap(ahead, OPENING.0));
            let strength = ramp(gap, OPENING.0, OPENING.1);
            let radius = span.bounds.size().length().clamp(RADIUS.0, RADIUS.1);
            hole.strength = hole.strength.max(strength);
            hole.radius = hole.radius.max(lerp(RADIUS.0, radius, strength));
        }
        hole
    }
}

impl Span {
    /// The distance from `point`, which is exact only up to `reach`.
    fn gap(&self, point: Vec2, reach: f32) -> f32 {
        if self.bounds.grown(reach).contains(point) { -self.edge.clearance(point) } else { reach }
    }
}

/// Moves a hole toward the one that is `wanted`, so that a change of level or a reset is not a jump.
pub fn glide(hole: &mut Peephole, wanted: Peephole, seconds: f32) {
    let share = ease(seconds, LAG);
    *hole = Peephole {
        centre: wanted.centre,
        radius: lerp(hole.radius, wanted.radius, share),
        strength: lerp(hole.strength, wanted.strength, share),
    };
}
