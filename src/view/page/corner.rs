//! The three buttons of someone who has a corner of the screen.

use std::f32::consts::PI;

use macroquad::color::Color;

use crate::controls::Corner;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::ui::palette::{INK, WHITE};
use crate::view::art::sprites::{ICON_THROW, ICON_UNDO};
use crate::view::paint::Paint;

pub fn draw(paint: &mut Paint, corner: Corner, colour: Color, pressed: [bool; 3], area: Rect) {
    let facing = Pose::new(area.centre(), if corner.is_upside_down() { PI } else { 0.0 });
    let side = area.size().y;
    // The arrows are bent, since they turn the cart and do not send it across the screen.
    let faces = [(-1.0, ICON_UNDO, 1.0), (0.0, ICON_THROW, 0.8), (1.0, ICON_UNDO, -1.0)];
    for ((along, sprite, flip), is_down) in faces.into_iter().zip(pressed) {
        let pose = Pose { position: facing.point(Vec2::X * along * side), ..facing };
        let radius = side * if along == 0.0 { 0.38 } else { 0.47 };
        paint.disc(pose.position, radius, INK);
        paint.disc(pose.position, radius - 2.5, if is_down { WHITE } else { colour });
        paint.sprite(sprite, pose, vec2(flip, f32::abs(flip)) * side / 52.0, INK);
    }
}
