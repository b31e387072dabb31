//! Remembers the panels and buttons drawn so far, to give text a colour that can be read on them.

use macroquad::color::Color;

use crate::math::Rect;
use crate::ui::palette::INK;
use crate::ui::{ENHANCED_CONTRAST, LEAST_CONTRAST, Label, Surface, legible};

/// A surface with less alpha than this only tints the one under it.
const SOLID_ENOUGH: f32 = 0.5;

pub struct Backdrops {
    is_high_contrast: bool,
    drawn: Vec<(Rect, Color)>,
}

impl Backdrops {
    pub fn new(is_high_contrast: bool) -> Backdrops {
        Backdrops { is_high_contrast, drawn: Vec::new() }
    }

    pub fn add(&mut self, area: Rect, colour: Color) {
        self.drawn.push((area, colour));
    }

    /// Adds a surface, and returns it as it is to be drawn: in high contrast nothing shows through.
    pub fn lay(&mut self, area: Rect, mut surface: Surface) -> Surface {
        let (Surface::Plate(colour) | Surface::Slab(colour) | Surface::Paper(colour)) =
            &mut surface;
        if colour.a > SOLID_ENOUGH {
            colour.a = if self.is_high_contrast { 1.0 } else { colour.a };
            self.add(area, *colour);
        }
        surface
    }

    pub fn ink_for(&self, label: &Label, area: Rect) -> Color {
        let under = self.drawn.iter().rfind(|(backdrop, _)| backdrop.contains(area.centre()));
        let behind = if label.is_outlined { Some(INK) } else { under.map(|(_, colour)| *colour) };
        let ratio = if self.is_high_contrast { ENHANCED_CONTRAST } else { LEAST_CONTRAST };
        behind.map_or(label.colour, |behind| legible(label.colour, behind, ratio))
    }
}
