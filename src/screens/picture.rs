//! The pictures that a screen can ask for. `view` draws each into the area that it is given.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::color::Color;
use qrcode::QrCode;

use crate::career::Cup;
use crate::controls::Corner;
use crate::editor::Placeable;
use crate::math::{Rect, Vec2};
use crate::play::{Character, Flag};
use crate::sim::Model;
use crate::track::{Good, Medal, Track};
use crate::ui::Icon;

pub enum Picture {
    /// These four cover the whole screen, whatever their area.
    Shade(f32),
    Confetti {
        age: f32,
    },
    Shapes(Vec<Shape>),
    /// The slider under each finger that holds one, for this cart.
    HeldSlider {
        cart: usize,
    },
    Logo,
    /// It draws nothing, but marks where a platform may put a field of its own with this text.
    TextField(#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))] String),
    QrCode(Rc<QrCode>),
    /// A track in miniature, on its theme's backdrop.
    Track(Arc<Track>),
    /// The scene's track, with its carts on it and perhaps one marked.
    Minimap {
        cart: Option<usize>,
    },
    /// A corner's three buttons, and which are down.
    Corner {
        corner: Corner,
        colour: Color,
        pressed: [bool; 3],
    },
    /// The throttle and the handle of this cart.
    Slider {
        cart: usize,
    },
    Cart(Model, Color),
    Portrait(Character),
    Face {
        character: Character,
        is_glad: bool,
    },
    Flag(Flag),
    Star {
        is_won: bool,
    },
    /// The part of the town's map that has this cup's name.
    District(Cup),
    Good {
        good: Good,
        is_ticked: bool,
    },
    Print(Print),
    Medal(Medal),
    Trophy(Color),
    /// The prize-giving, `age` seconds in: the first three, and then any players who were not.
    Podium {
        drivers: Vec<(Character, Color)>,
        age: f32,
    },
    /// A hand whose finger is this far from where it landed, from -1 to 1, and this far lifted.
    Hand {
        offset: Vec2,
        lift: f32,
    },
    Placeable(Placeable),
}

/// The parts of a receipt that are not words.
#[derive(Clone, Copy, Debug)]
pub enum Print {
    TopTear,
    BottomTear,
    Dashes,
    Barcode(u64),
}

/// In layout units.
pub enum Shape {
    Line { points: Vec<Vec2>, is_closed: bool, width: f32, colour: Color },
    Disc { at: Vec2, radius: f32, colour: Color },
    Box { area: Rect, radius: f32, colour: Color },
    Icon { icon: Icon, at: Vec2, scale: f32, colour: Color },
}
