//! The message panel.

use crate::app::layout::MARGIN;
use crate::app::{Notice, Tone};
use crate::math::{Rect, Vec2, vec2};
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, INK, ORANGE, RED, WHITE};
use crate::view::text::label;

const TEXT_SIZE: f32 = 12.5;
const LINE: f32 = 17.0;
/// A character's generous average width, in layout units. A line that still overflows is shrunk.
const CHARACTER: f32 = 7.0;
const MAX_LINES: usize = 8;

/// Draws a notice at the top, between the HUD's corners if they leave room and under them if not.
pub fn draw(paint: &mut Paint, notice: &Notice, screen: Vec2, highest: f32) {
    let between_corners = screen.x - 350.0;
    let (width, top) = if between_corners > 380.0 {
        (between_corners.min(620.0), MARGIN)
    } else {
        (screen.x - 2.0 * MARGIN, 100.0)
    };
    let room = width - 2.0 * MARGIN;
    let mut lines = textwrap::wrap(&notice.text, (room / CHARACTER) as usize);
    lines.retain(|line| !line.is_empty());
    lines.truncate(MAX_LINES);

    let colour = match notice.tone {
        Tone::Good => GREEN,
        Tone::Warning => ORANGE,
        Tone::Bad => RED,
    };
    let panel = Rect::new(
        vec2((screen.x - width) / 2.0, top.max(highest)),
        vec2(width, 40.0 + LINE * lines.len() as f32),
    );
    paint.rounded(panel, 14.0, colour);
    paint.rounded(panel.grown(-2.5), 11.5, INK);
    let start = panel.min + vec2(MARGIN, 20.0);
    label(&notice.heading, 15.0, colour).within(room).draw(paint, start);
    for (row, line) in lines.iter().enumerate() {
        label(line, TEXT_SIZE, WHITE)
            .within(room)
            .draw(paint, start + vec2(0.0, 3.0 + LINE * (row + 1) as f32));
    }
}
