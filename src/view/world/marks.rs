//! What carts leave on the floor: skid marks, wet wheel tracks and splats.

use std::collections::VecDeque;

use macroquad::color::Color;

use super::Frame;
use super::districts::Districts;
use super::particles::Spot;
use crate::math::{Pose, Vec2, ramp};
use crate::scene::Scene;
use crate::sim::{Event, wheels};
use crate::track::Level;
use crate::ui::palette::INK;
use crate::view::art::sprites;
use crate::view::paint::Paint;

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
    level: Level,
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
    pub fn advance(&mut self, scene: &Scene, districts: &Districts, seconds: f32) {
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
        (0..self.pens.len()).for_each(|cart| self.roll(cart, scene, districts));
    }

    pub fn splat(&mut self, Spot { position, level }: Spot, colour: Color) {
        self.marks.push_back(Mark { start: position, level, end: None, colour, made: self.time });
    }

    fn roll(&mut self, index: usize, scene: &Scene, districts: &Districts) {
        let (cart, mounts) = (&scene.world.carts[index], wheels::mounts(scene.world.tuning()));
        for (side, pen) in self.pens[index].iter_mut().enumerate() {
            let here = scene.pose(index).point(mounts[2 + side]);
            let rolled = pen.last.map_or(STEP, |last| last.distance(here));
            if cart.suspension.airborne || cart.fall.is_some() {
                pen.last = None;
            } else if rolled >= STEP {
                let dried = pen.ink.with_alpha((pen.ink.a - rolled / DRYING).max(0.0));
                let floor = scene.floor_at(cart.levels.own, here);
                pen.ink = districts.at(here).liquid(floor).unwrap_or(dried);
                let slide = cart.wheels[2 + side].sliding().length();
                let colour = match pen.ink.a > 0.0 {
                    true => pen.ink.with_alpha(0.6 * pen.ink.a),
                    false => INK.with_alpha(0.25 * ramp(slide, SKID_SPEED, 5.0)),
                };
                let start = pen.last.replace(here).filter(|_| colour.a > 0.0);
                self.marks.extend(start.map(|start| Mark {
                    start,
                    end: Some(here),
                    level: cart.levels.own,
                    colour,
                    made: self.time,
                }));
            }
        }
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame) {
        let near = self.marks.iter().filter(|mark| frame.view.grown(2.0).contains(mark.start));
        for mark in near.filter(|mark| frame.shows(mark.level, mark.start)) {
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
