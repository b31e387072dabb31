//! A drawing, flattened to plain shapes. `build/art.rs` writes these and the game reads them.

use serde::{Deserialize, Serialize};

/// Coordinates are stored as whole numbers, which pack small: this many to an SVG unit.
pub const PARTS: f32 = 16.0;

#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub steps: Vec<Step>,
    /// From the steps' SVG units to the drawing's, whose origin is its top left corner.
    pub transform: [f32; 6],
    pub rgba: [u8; 4],
    pub style: Style,
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Move([i32; 2]),
    Line([i32; 2]),
    Quadratic([[i32; 2]; 2]),
    Cubic([[i32; 2]; 3]),
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum Style {
    Fill { even_odd: bool },
    Stroke { width: f32, round_cap: bool, round_join: bool },
}

/// Shapes from the bottom up, and where they go on their sheet.
#[derive(Serialize, Deserialize)]
pub struct Figure {
    pub corner: [f32; 2],
    pub shapes: Vec<Shape>,
}
