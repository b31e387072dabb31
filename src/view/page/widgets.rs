//! Buttons, panels, text, icons and bars.

use macroquad::color::Color;

use crate::math::{Pose, Rect, Vec2, vec2};
use crate::screens::Picture;
use crate::ui::palette::{CREAM, GREEN, INK, STEEL, WHITE, YELLOW};
use crate::ui::{Bar, Button, Content, LINE_HEIGHT, Label, Lines, Surface};
use crate::view::art::sprites::ICONS;
use crate::view::paint::Paint;
use crate::view::text::label;

/// Past this size, it is cheaper to draw a slab's rim as a line than to fill under all of it.
const LARGE_SLAB: f32 = 100.0;

pub fn colour_of_face(button: &Button, is_reached: bool) -> Color {
    match () {
        _ if !button.is_enabled => STEEL,
        _ if button.is_lit => GREEN,
        _ if is_reached => YELLOW,
        _ => WHITE,
    }
}

/// The focus has a heavier rim and a lit button has a notch, so that neither is told only by colour.
pub fn face(paint: &mut Paint, button: &Button, area: Rect, is_pressed: bool, has_focus: bool) {
    let colour = colour_of_face(button, has_focus || is_pressed);
    slab(paint, area, if is_pressed { 0.0 } else { 2.0 }, colour);
    if button.is_lit && has_focus {
        paint.outline(&paint.rounded_outline(area.grown(-5.5), 9.0), 3.0, YELLOW);
    }
    if has_focus {
        let radius = (area.size().min_element() / 3.0).min(14.0);
        paint.outline(&paint.rounded_outline(area.grown(-1.5), radius - 1.5), 5.0, INK);
    }
    if button.is_lit {
        let notch = [vec2(0.0, -7.0), vec2(7.0, -1.0), vec2(-7.0, -1.0)];
        paint.polygon(&notch.map(|corner| area.at(0.5, 1.0) + corner), INK);
    }
}

/// Anything but text, a button's face or a picture. Its lengths are scaled by `zoom`.
pub fn draw(paint: &mut Paint, content: &Content<Picture>, area: Rect, zoom: f32) {
    match content {
        Content::Surface(Surface::Plate(colour)) => {
            paint.rounded(area, (area.size().min_element() / 2.0).min(12.0 * zoom), *colour)
        }
        // It overlaps its neighbours a little, so that no seam shows.
        Content::Surface(Surface::Paper(colour)) => paint
            .polygon(&Rect { min: area.min - Vec2::Y, max: area.max + Vec2::Y }.corners(), *colour),
        Content::Surface(Surface::Slab(colour)) => slab(paint, area, 2.0, *colour),
        &Content::Icon { icon, colour, is_flipped } => {
            let sprite = ICONS[icon as usize];
            let scale = (area.size() / sprite.extent.size()).min_element();
            let flip = vec2(if is_flipped { -1.0 } else { 1.0 }, 1.0);
            paint.sprite(sprite, Pose::new(area.centre(), 0.0), flip * scale, colour);
        }
        Content::Bar(shown) => bar(paint, shown, area),
        Content::Text(..) | Content::Face | Content::Picture(_) => {}
    }
}

/// A raised slab with an ink rim.
fn slab(paint: &mut Paint, area: Rect, lift: f32, colour: Color) {
    let radius = (area.size().min_element() / 3.0).min(14.0);
    let whole = Rect { max: area.max + vec2(0.0, lift), ..area };
    match area.size().min_element() > LARGE_SLAB {
        true => paint.outline(&paint.rounded_outline(whole.grown(-3.0), radius - 3.0), 6.0, INK),
        false => paint.rounded(whole, radius, INK),
    }
    paint.rounded(area.grown(-2.5), radius - 2.5, colour);
}

pub fn text(
    paint: &mut Paint,
    style: &Label,
    colour: Color,
    Lines { lines, size, .. }: &Lines,
    area: Rect,
    zoom: f32,
) {
    let size = size * zoom * style.swell;
    for (row, line) in lines.iter().enumerate() {
        let down = (row as f32 - (lines.len() - 1) as f32 / 2.0) * size * LINE_HEIGHT;
        let words = label(line, size, colour).anchored(style.align).outlined_if(style.is_outlined);
        words.draw(paint, area.at(style.align, 0.5) + Vec2::Y * down);
    }
}

fn bar(paint: &mut Paint, bar: &Bar, area: Rect) {
    let radius = area.size().y / 2.0;
    let end = area.at(bar.share, 1.0).max(area.min + 2.0 * radius);
    paint.rounded(area, radius, INK.with_alpha(0.18));
    paint.rounded(Rect { max: end, ..area }, radius, bar.colour);
    for &tick in &bar.ticks {
        paint.rounded(Rect::centred(area.at(tick, 0.5), vec2(2.5, 13.0)), 1.0, INK);
    }
    if bar.has_knob {
        paint.disc(area.at(bar.share, 0.5), 8.0, INK);
        paint.disc(area.at(bar.share, 0.5), 5.8, CREAM);
    }
}
