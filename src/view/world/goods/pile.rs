//! A basket's goods as a pile. From above, height shows as size, and a lean as the top sliding out.

use crate::math::{Pose, Vec2, lerp, vec2};
use crate::sim::groceries::Groceries;
use crate::view::art::Sprite;
use crate::view::goods::good_sprite;

/// Each layer's places, in the cart's axes.
const SPOTS: [Vec2; 3] = [vec2(0.55, -0.04), vec2(0.2, 0.12), vec2(0.16, -0.14)];
/// Goods lower down than this many are hidden by the rest.
const MOST_SHOWN: usize = 15;
/// The scale of a good at the bottom and at the top of a tall pile.
const SCALE: (f32, f32) = (0.55, 0.82);
/// A pile spreads by this many metres times the square root of its count.
const HEAPING: f32 = 0.1;
/// How far the top of a tall pile slides out when it starts to teeter, in metres.
const OVERHANG: f32 = 1.0;

/// Each good from the bottom up, with its place in the cart's axes and its scale.
pub fn pile(
    groceries: &Groceries,
    cart: usize,
    time: f32,
) -> impl Iterator<Item = (Sprite, Pose, f32)> {
    let basket = &groceries.baskets[cart];
    let goods =
        basket.goods().iter().enumerate().skip(basket.goods().len().saturating_sub(MOST_SHOWN));
    goods.map(move |(index, &good)| {
        let height = ((index + 1) as f32 / groceries.terms_for(cart).tall_pile as f32).min(1.0);
        let phase = 2.4 * index as f32;
        let wobble = basket.sway.teeter * (time * 30.0 + phase).sin();
        let spot = SPOTS[index % SPOTS.len()]
            + vec2(phase.cos(), phase.sin()) * HEAPING * ((index + 1) as f32).sqrt();
        let lean = (OVERHANG * basket.sway.lean + 0.12 * wobble) * height.powf(1.5);
        let pose = Pose::new(spot + vec2(0.0, lean), phase + lean + 0.3 * wobble);
        (good_sprite(good), pose, lerp(SCALE.0, SCALE.1, height))
    })
}
