//! The parts of a till receipt that are not words.

use crate::math::{Rect, vec2};
use crate::screens::Print;
use crate::ui::palette::{INK, SLATE, WHITE};
use crate::view::paint::Paint;

/// The width of a tooth or a dash, and of a barcode's thinnest bar, in layout units.
const TOOTH: f32 = 9.0;
const BAR: f32 = 1.3;

pub fn draw(paint: &mut Paint, print: Print, area: Rect) {
    let count = (area.size().x / TOOTH).round().max(1.0);
    let teeth = (0..count as u32)
        .map(|tooth| move |along: f32, down: f32| area.at((tooth as f32 + along) / count, down));
    match print {
        Print::TopTear => {
            teeth.for_each(|at| paint.polygon(&[at(0.0, 1.0), at(0.5, 0.0), at(1.0, 1.0)], WHITE))
        }
        Print::BottomTear => {
            teeth.for_each(|at| paint.polygon(&[at(0.0, 0.0), at(1.0, 0.0), at(0.5, 1.0)], WHITE))
        }
        Print::Dashes => teeth.for_each(|at| paint.line(&[at(0.2, 0.5), at(0.8, 0.5)], 1.0, SLATE)),
        Print::Barcode(number) => {
            let (mut widths, mut left) = (fastrand::Rng::with_seed(number), area.min.x);
            while left < area.max.x - 3.0 * BAR {
                let [bar, gap] =
                    [widths.u8(1..=3), widths.u8(1..=2)].map(|units| f32::from(units) * BAR);
                paint.polygon(
                    &Rect::new(vec2(left, area.min.y), vec2(bar, area.size().y)).corners(),
                    INK,
                );
                left += bar + gap;
            }
        }
    }
}
