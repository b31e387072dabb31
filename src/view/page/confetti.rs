//! Confetti at the finish. Each piece's place follows from the time, so there is nothing to keep.

use crate::math::{Pose, Rect, Vec2, direction, ramp, vec2};
use crate::ui::palette::PARTY;
use crate::view::paint::Paint;

const PIECES: usize = 180;
const SECONDS: f32 = 4.0;

pub fn draw(paint: &mut Paint, age: f32, area: Rect) {
    if age > SECONDS {
        return;
    }
    let mut random = fastrand::Rng::with_seed(7);
    for piece in 0..PIECES {
        // Each piece is fired from a bottom corner, slows in the air, and flutters down.
        let side = (piece % 2) as f32;
        let thrown = direction(-0.55 - random.f32()) * (0.3 + 0.95 * random.f32());
        let flight = thrown * vec2(1.0 - 2.0 * side, 1.0) * (1.0 - (-4.0 * age).exp());
        let (phase, fall) = (age * (5.0 + 6.0 * random.f32()), age * (0.1 + 0.15 * random.f32()));
        let share = vec2(side, 1.0) + flight + vec2(0.012 * phase.sin(), fall);
        let pose = Pose::new(area.at(share.x, share.y), phase * 0.4);
        let size = vec2(11.0, 1.5 + 6.0 * phase.cos().abs());
        let colour = PARTY[piece / 2 % PARTY.len()].with_alpha(ramp(age, SECONDS, SECONDS - 1.0));
        paint.polygon(&Rect::centred(Vec2::ZERO, size).corners().map(|c| pose.point(c)), colour);
    }
}
