//! What carts leave on the floor: skid marks, wet wheel tracks and splats.

use std::collections::VecDeque;

use macroquad::color::Color;

use crate::math::{Pose, Rect, Vec2, ramp};
use crate::scene::Scene;
use crate::sim::{Event, wheels};
use crate::ui::palette::INK;
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::theme_art::liquid;

const MAX_MARKS: usize = 1500;
const LIFE: f32 = 7.0;
/// A wheel that slides faster than this leaves a mark, in m/s.
const SKID_SPEED: f32 = 1.6;
/// The metres between a mark's points, and the metres over which a wet wheel dries.
const STEP: f32 = 0.3;
const DRYING: f32 = 7.0;

#[derive(Default)]
pub struct Marks {
    marks: VecDeque<Mark>,
    /// The state of each cart's two rear wheels.
    pens: Vec<[Pen; 2]>,
    time: f32,
}

struct Mark {
    /// A mark with a start and no end is a splat.
    start: Vec2,
    end: Option<Vec2>,
    colour: Color,
    made: f32,
}

#[derive(Clone, Copy, Default)]
struct Pen {
    last: Option<Vec2>,
    /// The colour of the liquid that the wheel rolled through. Its alpha is how much is left.
    ink: Color,
}

impl Marks {
    pub fn advance(&mut self, scene: &Scene, seconds: f32) {
        self.time += seconds;
        let is_old = |mark: &Mark| self.time - mark.made > LIFE;
        while self.marks.len() > MAX_MARKS || self.marks.front().is_some_and(is_old) {
            self.marks.pop_front();
        }
        self.pens.resize(scene.world.carts.len(), Default::default());
        for event in scene.events {
            if let Event::Rescued { cart } = *event {
                self.pens[cart] = Default::default();
            }
        }
        (0..self.pens.len()).for_each(|cart| self.roll(cart, scene));
    }

    pub fn splat(&mut self, at: Vec2, colour: Color) {
        self.marks.push_back(Mark { start: at, end: None, colour, made: self.time });
    }

    fn roll(&mut self, index: usize, scene: &Scene) {
        let (cart, mounts) = (&scene.world.carts[index], wheels::mounts(scene.world.tuning()));
        for (side, pen) in self.pens[index].iter_mut().enumerate() {
            let here = scene.pose(index).point(mounts[2 + side]);
            let rolled = pen.last.map_or(STEP, |last| last.distance(here));
            if cart.suspension.airborne {
                pen.last = None;
            } else if rolled >= STEP {
                let dried = pen.ink.with_alpha((pen.ink.a - rolled / DRYING).max(0.0));
                pen.ink = liquid(scene.track.ground().terrain.at(here).floor, scene.track)
                    .unwrap_or(dried);
                let slide = cart.wheels[2 + side].sliding().length();
                let colour = match pen.ink.a > 0.0 {
                    true => pen.ink.with_alpha(0.6 * pen.ink.a),
                    false => INK.with_alpha(0.25 * ramp(slide, SKID_SPEED, 5.0)),
                };
                let start = pen.last.replace(here).filter(|_| colour.a > 0.0);
                self.marks.extend(start.map(|start| Mark {
                    start,
                    end: Some(here),
                    colour,
                    made: self.time,
                }));
            }
        }
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect) {
        for mark in self.marks.iter().filter(|mark| view.grown(2.0).contains(mark.start)) {
            let age = self.time - mark.made;
            let colour = mark.colour.with_alpha(mark.colour.a * ramp(age, LIFE, LIFE / 2.0));
            match mark.end {
                Some(end) => paint.line(&[mark.start, end], 0.11, colour),
                None => {
                    let size = Vec2::splat(5.0 * ramp(age, -0.05, 0.1));
                    paint.sprite(sprites::SPLAT, Pose::new(mark.start, mark.made), size, colour);
                }
            }
        }
    }
}
