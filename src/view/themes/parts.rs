//! What a theme's table is made of. Each table imports all of this.

use macroquad::color::Color;

pub use crate::math::{Vec2, vec2};
pub use crate::track::looks::Department as Kind;
pub use crate::track::moving::MoverKind;
pub use crate::ui::palette::*;
pub use crate::view::art::sprites::*;
pub use crate::view::art::{Pattern, Sprite, patterns};

pub struct ThemeArt {
    /// The plain floor, and the ground beyond the walls.
    pub road: Pattern,
    pub ground: Pattern,
    /// One section of its walls.
    pub wall: Sprite,
    /// Outdoors, carpet is drawn as lawn and a spill as mud.
    pub is_outdoors: bool,
    /// The colour of the road's edge on a track's card.
    pub trim: Color,
    /// The sprites for islands of shelves.
    pub shelves: &'static [Sprite],
    /// Big units stand on a grid of this pitch, with a lane after every so many columns.
    pub pitch: Vec2,
    pub columns_in_block: i32,
    pub fillers: &'static [Sprite],
    /// What falls on the road in a crash.
    pub shed: &'static [Sprite],
    /// The movers that have a look of their own here.
    pub vehicles: &'static [(MoverKind, Sprite)],
    pub crowd: &'static [Sprite],
    /// What flanks the finish line, and the word painted before it.
    pub desk: Sprite,
    pub finish: &'static str,
    pub departments: &'static [Department],
}

pub struct Department {
    pub kind: Kind,
    /// The colour of its sign.
    pub colour: Color,
    pub along_walls: &'static [Sprite],
    pub in_rows: &'static [Sprite],
    /// These replace the theme's where an author chooses the department.
    pub road: Option<Pattern>,
    pub ground: Option<Pattern>,
    pub wall: Option<Sprite>,
    pub fillers: &'static [Sprite],
    pub shed: &'static [Sprite],
    pub vehicles: &'static [(MoverKind, Sprite)],
    /// Whether it appears only where an author chooses it. It then has no sign.
    pub is_special: bool,
    /// Whether its furniture stands far apart, with open ground between.
    pub is_sparse: bool,
    /// Whether its ground is water, which nobody stands on and which fills its pits.
    pub is_water: bool,
}

impl Department {
    pub const fn new(
        kind: Kind,
        colour: Color,
        along_walls: &'static [Sprite],
        in_rows: &'static [Sprite],
    ) -> Department {
        Department {
            kind,
            colour,
            along_walls,
            in_rows,
            road: None,
            ground: None,
            wall: None,
            fillers: &[],
            shed: &[],
            vehicles: &[],
            is_special: false,
            is_sparse: false,
            is_water: false,
        }
    }
}
