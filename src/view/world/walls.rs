//! The walls: a striped bumper rail along the edge of the floor.

use macroquad::color::Color;

use super::SHADOW;
use super::cover::Cover;
use super::districts::Districts;
use crate::math::{Rect, Vec2, turn_between};
use crate::scene::{Deck, Wall};
use crate::ui::palette::{INK, SLATE, STEEL};
use crate::view::paint::{Paint, mitre};

const WIDTH: f32 = 0.44;
const STRIPE: f32 = 1.2;
/// Stripes are culled this many at a time.
const STRIPES_IN_PIECE: usize = 8;
/// The width of the girder or the retaining wall behind a rail, in metres.
pub const BACKING: f32 = 0.45;

const CONCRETE: Color = Color::from_hex(0xb8b2a4);

pub struct WallView {
    pieces: Vec<Piece>,
}

struct Piece {
    bounds: Rect,
    points: Vec<Vec2>,
    coloured_stripes: Vec<Vec<Vec2>>,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    colours: [Color; 2],
    build: Build,
}

#[derive(Clone, Copy, PartialEq)]
enum Build {
    Plain,
    /// On a girder.
    Bridge,
    /// Against a retaining wall.
    Cutting,
}

impl WallView {
    pub fn new(deck: &Deck, districts: &Districts, cover: &Cover) -> WallView {
        let look = |at: Vec2| Look {
            colours: districts.art_at(at).rail,
            build: match deck.level {
                1.. => Build::Bridge,
                _ if cover.is_near(at, 1.8) => Build::Bridge,
                0 => Build::Plain,
                ..0 => Build::Cutting,
            },
        };
        let mut pieces = Vec::new();
        for wall in &deck.walls {
            let stripes = stripes(&rail(wall), STRIPE);
            // A coloured stripe and the gap after it stay together, whatever changes between them.
            let pairs =
                Vec::from_iter(stripes.chunks(2).map(|pair| (look(pair[pair.len() - 1][0]), pair)));
            let runs = pairs.chunk_by(|a, b| a.0 == b.0);
            pieces.extend(runs.flat_map(|run| run.chunks(STRIPES_IN_PIECE / 2)).map(|pairs| {
                let mut points = Vec::from_iter(pairs.iter().flat_map(|pair| pair.1.concat()));
                points.dedup();
                Piece {
                    bounds: Rect::around(points.iter().copied()).grown(1.0),
                    points,
                    coloured_stripes: pairs.iter().map(|pair| pair.1[0].clone()).collect(),
                    look: pairs[0].0,
                }
            }));
        }
        WallView { pieces }
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect) {
        let visible: Vec<&Piece> =
            self.pieces.iter().filter(|piece| piece.bounds.overlaps(view)).collect();
        for piece in &visible {
            let depth = if piece.look.build == Build::Cutting { 2.6 } else { 1.0 };
            let shadow = Vec::from_iter(piece.points.iter().map(|&point| point + SHADOW * depth));
            paint.stroke(&shadow, false, (WIDTH + 0.2) * depth, 0.3, INK.with_alpha(0.2));
        }
        visible.iter().for_each(|piece| piece.draw_backing(paint));
        visible.iter().for_each(|piece| bar(paint, &piece.points, WIDTH, INK));
        for piece in &visible {
            let [colour, between] = piece.look.colours;
            bar(paint, &piece.points, WIDTH - 0.12, between);
            piece
                .coloured_stripes
                .iter()
                .for_each(|stripe| bar(paint, stripe, WIDTH - 0.12, colour));
        }
    }
}

impl Piece {
    fn draw_backing(&self, paint: &mut Paint) {
        let colour = match self.look.build {
            Build::Plain => return,
            Build::Bridge => STEEL,
            Build::Cutting => CONCRETE,
        };
        let behind = |points: &[Vec2], index: usize| {
            points[index] + mitre(points, index, false) * (WIDTH + BACKING - 0.1) / 2.0
        };
        let line = Vec::from_iter((0..self.points.len()).map(|index| behind(&self.points, index)));
        bar(paint, &line, BACKING + 0.1, INK);
        bar(paint, &line, BACKING - 0.02, colour);
        for stripe in self.coloured_stripes.iter().filter(|_| self.look.build == Build::Bridge) {
            let post = behind(stripe, stripe.len() - 1);
            paint.disc(post, 0.32, INK);
            paint.disc(post, 0.26, STEEL);
            paint.disc(post, 0.11, SLATE);
        }
    }
}

/// The middle line of a wall's rail. A loop ends with its first point again.
fn rail(Wall { points, is_closed }: &Wall) -> Vec<Vec2> {
    // The rail is set back, so that its face is where carts really hit.
    let set_back = |index: usize| points[index] + mitre(points, index, *is_closed) * (WIDTH * 0.3);
    let mut rail: Vec<Vec2> = (0..points.len()).map(set_back).collect();
    // Setting back bunches the points of a wall's rounded tip, so only one of them is kept.
    rail.dedup_by(|next, kept| next.distance(*kept) < 0.1);
    if *is_closed {
        // The loop closes in the middle of an edge, so that no corner falls between two pieces.
        rail.insert(0, rail[0].midpoint(rail[rail.len() - 1]));
        rail.push(rail[0]);
    }
    rail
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

/// Cuts a line into an even number of equal stretches, each no longer than `most`.
pub fn stripes(rail: &[Vec2], most: f32) -> Vec<Vec<Vec2>> {
    let sides = || rail.windows(2).map(|side| (side[0], side[1]));
    let length: f32 = sides().map(|(a, b)| a.distance(b)).sum();
    let count = 2 * (length / most / 2.0).ceil().max(1.0) as usize;
    let stripe_length = length / count as f32;
    let (mut stripes, mut stripe, mut room) = (Vec::new(), vec![rail[0]], stripe_length);
    for (mut from, to) in sides() {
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
