//! The walls: sections of whatever the place would have, end to end along the edge of the floor.

use macroquad::color::Color;

use super::Frame;
use super::cover::Cover;
use super::districts::Districts;
use super::height::Lift;
use super::islands::IslandView;
use super::lean::Lean;
use super::mess::Mess;
use super::standing::{Standing, dimmed, draw_edge_shadow, draw_side};
use crate::math::{Pose, Rect, Vec2, distance_to_segment, turn_between, vec2};
use crate::scene::{Deck, Wall};
use crate::ui::palette::{INK, SLATE, STEEL};
use crate::view::art::Sprite;
use crate::view::paint::{Paint, mitre};
use crate::view::sun::SUN;

/// A section's width and its greatest length, in metres.
const WIDTH: f32 = 0.44;
const SECTION: f32 = 1.2;
/// A section is halved until the wall strays no farther than this from it, in metres.
const STRAIGHTNESS: f32 = 0.045;
/// Sections are culled this many at a time.
const SECTIONS_IN_PIECE: usize = 6;
/// The width of the girder or the retaining wall behind a wall, in metres.
pub const BACKING: f32 = 0.45;
/// How far a bridge's girder reaches under its floor, in metres.
const GIRDER: f32 = 2.0;

const CONCRETE: Color = Color::from_hex(0xa9a49a);

pub struct WallView {
    pieces: Vec<Piece>,
}

/// A run of sections that look alike.
struct Piece {
    bounds: Rect,
    sprite: Sprite,
    build: Build,
    joints: Vec<Joint>,
}

/// Where two sections meet.
#[derive(Clone, Copy)]
struct Joint {
    position: Vec2,
    /// The step that leads a metre away from the road.
    outward: Vec2,
    /// From 0 at the top of a ramp to 1: how far a bridge stands clear of the floor beneath.
    lift: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Build {
    Plain,
    /// On a girder.
    Bridge {
        spans_road: bool,
    },
    /// Against a retaining wall.
    Cutting,
}

impl WallView {
    pub fn new(
        deck: &Deck,
        districts: &Districts,
        cover: &Cover,
        lift: &Lift,
        islands: &IslandView,
    ) -> WallView {
        let look = |at: Vec2| {
            let build = match deck.level {
                // An island stands on its floor, and is no hole in it.
                level if islands.holds(at, level) => Build::Plain,
                _ if cover.is_near(at, 1.8) => Build::Bridge { spans_road: true },
                1.. => Build::Bridge { spans_road: false },
                0 => Build::Plain,
                ..0 => Build::Cutting,
            };
            (districts.at(at), build)
        };
        let mut pieces = Vec::new();
        for wall in &deck.walls {
            let points = joints(&middle_line(wall));
            let joint = |index: usize| Joint {
                position: points[index],
                outward: mitre(&points, index, false),
                lift: lift.at(points[index]),
            };
            let sections = Vec::from_iter((1..points.len()).map(|end| (end, look(points[end]))));
            let runs = sections.chunk_by(|a, b| a.1 == b.1);
            pieces.extend(runs.flat_map(|run| run.chunks(SECTIONS_IN_PIECE)).map(|run| {
                let (first, (place, build)) = run[0];
                let joints = Vec::from_iter((first - 1..first + run.len()).map(joint));
                let bounds = Rect::around(joints.iter().map(|it| it.position)).grown(1.5);
                Piece { bounds, sprite: place.wall(), build, joints }
            }));
        }
        WallView { pieces }
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame, mess: &Mess) {
        let visible = self.pieces.iter().filter(|piece| piece.bounds.overlaps(frame.view));
        // A wall on solid ground hides no road, so a hole for an underpass leaves it alone.
        let (grounded, raised): (Vec<&Piece>, _) = visible
            .partition(|piece| frame.level <= 0 && !matches!(piece.build, Build::Bridge { .. }));
        paint.unpierced(|paint| WallView::draw_pieces(paint, frame, mess, &grounded));
        WallView::draw_pieces(paint, frame, mess, &raised);
    }

    fn draw_pieces(paint: &mut Paint, frame: &Frame, mess: &Mess, pieces: &[&Piece]) {
        pieces.iter().for_each(|piece| piece.draw_support(paint, frame.lean));
        pieces.iter().for_each(|piece| piece.draw_sides(paint, frame));
        for piece in pieces {
            for [from, to] in piece.edges(0.0) {
                let (forward, length) = (from - to).normalize_and_length();
                let pose = Pose { position: from.midpoint(to), forward };
                let scale = vec2((length + 0.05) / SECTION, 1.0);
                let tip = mess.rocking(pose.position, frame.level);
                Standing { scale, tip, ..Standing::new(piece.sprite, pose) }
                    .draw_top(paint, frame.lean);
            }
        }
    }
}

impl Piece {
    /// The line that runs this far behind the wall's middle.
    fn line(&self, behind: f32) -> Vec<Vec2> {
        self.joints.iter().map(|joint| joint.position + joint.outward * behind).collect()
    }

    /// The same, section by section. The road is on the left of each.
    fn edges(&self, behind: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let beside = move |joint: Joint| joint.position + joint.outward * behind;
        self.joints.windows(2).map(move |ends| [beside(ends[0]), beside(ends[1])])
    }

    fn draw_sides(&self, paint: &mut Paint, frame: &Frame) {
        let (solid, lean) = (self.sprite.solid, frame.lean);
        let colour = solid.side.map_or(SLATE, Color::from);
        let back = self.edges(WIDTH / 2.0).map(|[from, to]| [to, from]);
        for edge in self.edges(-WIDTH / 2.0).chain(back) {
            draw_edge_shadow(paint, edge, SUN * solid.height, frame.shadows);
            if lean.shows(edge) {
                draw_side(paint, edge, edge.map(|at| lean.raised(at, solid.height)), colour, 0);
            }
        }
        // However it leans and whatever it is made of, this line is where carts hit it.
        paint.line(&self.line(-WIDTH / 2.0), 0.06, INK.with_alpha(0.6));
    }

    fn draw_support(&self, paint: &mut Paint, lean: Lean) {
        let colour = match self.build {
            Build::Plain => return,
            Build::Bridge { spans_road } => {
                // The gloom tells a bridge from a wall across the road, whichever way the light falls.
                if spans_road {
                    paint.stroke(&self.line(1.2), false, 1.2, 1.2, INK.with_alpha(0.4));
                }
                self.draw_girder(paint, lean);
                dimmed(STEEL, 0.85)
            }
            Build::Cutting => CONCRETE,
        };
        paint.line(&self.line((WIDTH + BACKING - 0.1) / 2.0), BACKING + 0.1, colour);
    }

    /// A bridge's floor stays where carts drive, so what is under it leans toward the eye instead.
    fn draw_girder(&self, paint: &mut Paint, lean: Lean) {
        for ([from, to], ends) in self.edges(WIDTH / 2.0 + BACKING).zip(self.joints.windows(2)) {
            if lean.shows([to, from]) {
                let low = [(to, ends[1]), (from, ends[0])];
                let low = low.map(|(at, joint)| lean.raised(at, -GIRDER * joint.lift));
                draw_side(paint, low, [to, from], dimmed(STEEL, 0.6), 0);
            }
        }
    }
}

/// The middle line of a wall. A loop ends with its first point again.
fn middle_line(Wall { points, is_closed }: &Wall) -> Vec<Vec2> {
    // The wall is set back, so that its face is where carts really hit.
    let set_back = |index: usize| points[index] + mitre(points, index, *is_closed) * (WIDTH * 0.4);
    let mut line: Vec<Vec2> = (0..points.len()).map(set_back).collect();
    // Setting back bunches the points of a wall's rounded tip, so only one of them is kept.
    line.dedup_by(|next, kept| next.distance(*kept) < 0.1);
    if *is_closed {
        // The loop closes in the middle of an edge, so that no corner falls between two pieces.
        line.insert(0, line[0].midpoint(line[line.len() - 1]));
        line.push(line[0]);
    }
    line
}

/// The ends of the straight sections that make up a line. Each sharp corner is one of them.
pub fn joints(line: &[Vec2]) -> Vec<Vec2> {
    let is_sharp = |&index: &usize| {
        turn_between(line[index] - line[index - 1], line[index + 1] - line[index]).abs() > 0.5
    };
    let last = line.len() - 1;
    let (mut joints, mut start) = (vec![line[0]], 0);
    for corner in (1..last).filter(is_sharp).chain([last]) {
        stripes(&line[start..=corner], SECTION).iter().for_each(|it| straighten(it, &mut joints));
        start = corner;
    }
    joints.dedup_by(|next, kept| next.distance(*kept) < 0.02);
    joints
}

/// Adds the far end of `stretch` to `joints`, after any more that it takes to follow a bend.
fn straighten(stretch: &[Vec2], joints: &mut Vec<Vec2>) {
    let (from, to) = (stretch[0], stretch[stretch.len() - 1]);
    if stretch.iter().all(|&point| distance_to_segment(point, from, to) < STRAIGHTNESS) {
        return joints.push(to);
    }
    straighten(&stretch[..=stretch.len() / 2], joints);
    straighten(&stretch[stretch.len() / 2..], joints);
}

/// Cuts a line into an even number of equal stretches, each no longer than `most`.
pub fn stripes(line: &[Vec2], most: f32) -> Vec<Vec<Vec2>> {
    let sides = || line.windows(2).map(|side| (side[0], side[1]));
    let length: f32 = sides().map(|(a, b)| a.distance(b)).sum();
    let count = 2 * (length / most / 2.0).ceil().max(1.0) as usize;
    let stripe_length = length / count as f32;
    let (mut stripes, mut stripe, mut room) = (Vec::new(), vec![line[0]], stripe_length);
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
