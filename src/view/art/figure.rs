//! A sheet of drawings, flattened to plain shapes. `build/art/` writes these and the game reads them.
//!
//! It is laid out to compress well: numbers are small and whole, like is kept with like, and a
//! path that is painted many times is stored once.

use serde::{Deserialize, Serialize};

/// The parts in one SVG unit of a coordinate, and in one whole of a transform's factor.
pub const PARTS: f32 = 16.0;
pub const FACTOR_PARTS: f32 = 1024.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Figures {
    pub paths: Vec<Vec<Verb>>,
    /// The points that the paths' verbs take, in turn. Each is an offset from the one before it,
    /// but for the first of each path.
    pub points: Vec<[i32; 2]>,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verb {
    Move,
    Line,
    Quadratic,
    Cubic,
    Close,
}

/// A letter's path, with its points stored as those of [`Figures`] are, and y up.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    /// `None` is for the box that stands for any letter that the typeface lacks.
    pub letter: Option<char>,
    pub verbs: Vec<Verb>,
    pub points: Vec<[i32; 2]>,
}

/// One drawing's coats of paint from the bottom up, and where it goes on its sheet.
#[derive(Serialize, Deserialize)]
pub struct Figure {
    pub corner: [f32; 2],
    pub coats: Vec<Coat>,
}

#[derive(Serialize, Deserialize)]
pub struct Coat {
    /// How many places its path comes after that of the coat before it.
    pub path_step: i32,
    /// From the path's SVG units to the drawing's, whose origin is its top left corner.
    pub factors: [i32; 4],
    pub shift: [i32; 2],
    pub rgba: [u8; 4],
    pub style: Style,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Style {
    Fill { even_odd: bool },
    Stroke { width: f32, round_cap: bool, round_join: bool },
}
