//! The walls: a striped bumper rail along the edge of the floor.

use macroquad::color::Color;

use super::SHADOW;
use crate::math::{Rect, Vec2, sides, turn_between};
use crate::track::Outline;
use crate::ui::palette::INK;
use crate::view::paint::{Paint, mitre};

const WIDTH: f32 = 0.44;
const STRIPE: f32 = 1.2;
/// Stripes are culled this many at a time.
const STRIPES_IN_PIECE: usize = 8;

pub struct WallView {
    pieces: Vec<Piece>,
}

struct Piece {
    bounds: Rect,
    points: Vec<Vec2>,
    coloured_stripes: Vec<Vec<Vec2>>,
}

impl WallView {
    pub fn new(outline: &Outline) -> WallView {
        let mut pieces = Vec::new();
        for points in &outline.loops {
            // The rail is set back, so that its face is where carts really hit.
            let set_back =
                |index: usize| points[index] + mitre(points, index, true) * (WIDTH * 0.3);
            let mut rail: Vec<Vec2> = (0..points.len()).map(set_back).collect();
            // Setting back bunches the points of a wall's rounded tip, so only one of them is kept.
            rail.dedup_by(|next, kept| next.distance(*kept) < 0.1);
            // The loop closes in the middle of an edge, so that no corner falls between two pieces.
            rail.insert(0, rail[0].midpoint(rail[rail.len() - 1]));
            pieces.extend(stripes(&rail).chunks(STRIPES_IN_PIECE).map(|stripes| {
                let mut points = stripes.concat();
                points.dedup();
                let coloured_stripes = stripes.iter().step_by(2).cloned().collect();
                Piece {
                    bounds: Rect::around(points.iter().copied()).grown(1.0),
                    points,
                    coloured_stripes,
                }
            }));
        }
        WallView { pieces }
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect, [colour, between]: [Color; 2]) {
        let visible: Vec<&Piece> =
            self.pieces.iter().filter(|piece| piece.bounds.overlaps(view)).collect();
        for piece in &visible {
            let shadow: Vec<Vec2> = piece.points.iter().map(|&point| point + SHADOW).collect();
            paint.stroke(&shadow, false, WIDTH + 0.2, 0.3, INK.with_alpha(0.2));
        }
        visible.iter().for_each(|piece| bar(paint, &piece.points, WIDTH, INK));
        for piece in &visible {
            bar(paint, &piece.points, WIDTH - 0.12, between);
            piece
                .coloured_stripes
                .iter()
                .for_each(|stripe| bar(paint, stripe, WIDTH - 0.12, colour));
        }
    }
}

/// A thick line whose sharp corners are round, where a mitre would spike.
fn bar(paint: &mut Paint, points: &[Vec2], width: f32, colour: Color) {
    let is_sharp = |index: &usize| {
        turn_between(points[*index] - points[index - 1], points[index + 1] - points[*index]).abs()
            > 0.5
    };
    let mut start = 0;
    for corner in (1..points.len().saturating_sub(1)).filter(is_sharp) {
        paint.line(&points[start..=corner], width, colour);
        paint.disc(points[corner], width / 2.0, colour);
        start = corner;
    }
    paint.line(&points[start..], width, colour);
}

/// Cuts a loop into an even number of stretches of equal length.
fn stripes(rail: &[Vec2]) -> Vec<Vec<Vec2>> {
    let length: f32 = sides(rail).map(|(a, b)| a.distance(b)).sum();
    let count = 2 * (length / STRIPE / 2.0).ceil().max(1.0) as usize;
    let stripe_length = length / count as f32;
    let (mut stripes, mut stripe, mut room) = (Vec::new(), vec![rail[0]], stripe_length);
    for (mut from, to) in sides(rail) {
        while from.distance(to) > room && stripes.len() + 1 < count {
            from = from.move_towards(to, room);
            stripe.push(from);
            stripes.push(std::mem::replace(&mut stripe, vec![from]));
            room = stripe_length;
        }
        room -= from.distance(to);
        stripe.push(to);
    }
    stripes.push(stripe);
    stripes
}
