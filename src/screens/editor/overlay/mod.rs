//! What the editor draws over the track: the grid, outlines, handles, findings and the bots' lines.

mod items;

use macroquad::color::Color;

use super::gestures::Gesture;
use super::{Editor, Tool};
use crate::context::Context;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::scene::cart_colour;
use crate::screens::Shape;
use crate::ui::Icon;
use crate::ui::palette::{GREEN, INK, ORANGE, RED, TEAL, WHITE, YELLOW};

/// In layout units: the closest that grid lines come, and the gap between the direction's arrows.
const FINEST_GRID: f32 = 6.0;
const ARROW_GAP: f32 = 150.0;

struct Overlay<'a> {
    shapes: Vec<Shape>,
    editor: &'a Editor,
    screen: Vec2,
    /// The floor in view.
    view: Rect,
}

pub fn shapes(editor: &Editor, context: &Context) -> Vec<Shape> {
    let (screen, is_sketching) = (context.size(), editor.tool == Tool::Sketch);
    let view = editor.canvas.floor_behind(context.display().bleed(), screen);
    let mut overlay = Overlay { shapes: Vec::new(), editor, screen, view };
    if editor.snaps {
        overlay.grid();
    }
    if editor.bots.is_some() {
        overlay.bots();
    } else if !is_sketching {
        overlay.outlines();
        overlay.direction();
        overlay.handles();
    }
    overlay.findings();
    overlay.gesture();
    overlay.shapes
}

impl Overlay<'_> {
    fn place(&self, at: Vec2) -> Vec2 {
        self.editor.canvas.to_screen(at, self.screen)
    }

    fn line(&mut self, points: &[Vec2], closed: bool, width: f32, colour: Color) {
        let mut points = Vec::from_iter(points.iter().map(|&at| self.place(at)));
        points.dedup_by(|next, kept| next.distance(*kept) < 1.5);
        if points.len() > 1 {
            self.shapes.push(Shape::Line { points, is_closed: closed, width, colour });
        }
    }

    /// As `line`, for points that are already on the screen.
    fn segment(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.shapes.push(Shape::Line { points: points.to_vec(), is_closed: false, width, colour });
    }

    fn disc(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.shapes.push(Shape::Disc { at, radius, colour });
    }

    fn square(&mut self, area: Rect, radius: f32, colour: Color) {
        self.shapes.push(Shape::Box { area, radius, colour });
    }

    fn icon(&mut self, icon: Icon, at: Vec2, scale: f32, colour: Color) {
        self.shapes.push(Shape::Icon { icon, at, scale, colour });
    }

    fn grid(&mut self) {
        let (view, scale) = (self.view, self.editor.canvas.scale());
        let step = [1, 5, 25, 125, 625, 3125]
            .into_iter()
            .find(|&metres| metres as f32 * scale >= FINEST_GRID)
            .unwrap_or(15_625);
        for (axis, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            for line in (view.min.dot(axis) / step as f32) as i32
                ..=(view.max.dot(axis) / step as f32) as i32
            {
                let ends = [view.min, view.max]
                    .map(|corner| corner * across + axis * (line * step) as f32);
                self.line(
                    &ends,
                    false,
                    1.0,
                    INK.with_alpha(if line % 5 == 0 { 0.4 } else { 0.15 }),
                );
            }
        }
    }

    /// Draws direction arrows when zoomed out, since those painted on the road are then too small.
    fn direction(&mut self) {
        let (course, scale) = (&self.editor.preview.track().course, self.editor.canvas.scale());
        let count = if self.editor.preview.is_current && scale < 5.0 {
            (course.length() as f32 * scale / ARROW_GAP).clamp(3.0, 200.0) as u32
        } else {
            0
        };
        for index in 0..count {
            let station = course.at(course.length() * (f64::from(index) + 0.3) / f64::from(count));
            let pose = Pose { position: self.place(station.position), forward: station.forward };
            self.segment(
                &[vec2(-3.0, -6.0), vec2(3.0, 0.0), vec2(-3.0, 6.0)].map(|at| pose.point(at)),
                3.0,
                TEAL.with_alpha(0.8),
            );
        }
    }

    fn knob(&mut self, spot: Vec2, scale: f32, colour: Color) {
        self.disc(spot, 7.5 * scale, INK);
        self.disc(spot, 5.0 * scale, colour);
    }

    fn findings(&mut self) {
        for finding in self.editor.preview.findings().iter().rev() {
            let Some(at) = finding.at.filter(|&at| self.view.contains(at)) else { continue };
            let (spot, sign) = (self.place(at), self.editor.sign_for(at, self.screen));
            let (icon, colour) = finding.sign();
            self.segment(&[spot, sign], 5.5, INK);
            self.disc(sign, 15.0, INK);
            self.segment(&[spot, sign], 2.5, colour);
            self.disc(sign, 13.0, colour);
            self.icon(icon, sign - vec2(0.0, 1.0), 0.66, WHITE);
        }
    }

    fn bots(&mut self) {
        let Some(bots) = &self.editor.bots else { return };
        for (cart, line) in bots.lines.iter().enumerate() {
            self.line(
                line,
                false,
                2.0,
                cart_colour(cart, &bots.runner.game.spec.roster).with_alpha(0.85),
            );
        }
        for &at in &bots.wall_hits {
            let spot = self.place(at);
            for (width, reach, colour) in [(7.0, 7.0, WHITE), (3.5, 5.8, RED)] {
                for arm in [vec2(reach, reach), vec2(reach, -reach)] {
                    self.segment(&[spot - arm, spot + arm], width, colour);
                }
            }
        }
        for &at in &bots.resets {
            self.knob(self.place(at), 1.7, ORANGE);
            self.icon(Icon::Reset, self.place(at), 0.5, INK);
        }
    }

    fn gesture(&mut self) {
        match &self.editor.pointers.gesture {
            Some(Gesture::Sketch(stroke)) => self.stroke(stroke.clone()),
            Some(Gesture::Enclose(area)) => {
                self.line(&area.corners(), true, 4.0, INK);
                self.line(&area.corners(), true, 2.0, YELLOW);
            }
            Some(Gesture::Pan | Gesture::Drag(..) | Gesture::Place(..)) | None => {}
        }
        // The cross is large enough to show round a finger.
        if let Some(spot) = self.editor.pointers.caught.map(|at| self.place(at)) {
            for (width, colour) in [(4.5, INK), (2.0, GREEN)] {
                for arm in [vec2(36.0, 0.0), vec2(0.0, 36.0)] {
                    self.segment(&[spot - arm, spot + arm], width, colour);
                }
            }
        }
    }

    /// Draws the stroke being sketched, as wide as the road that it will become.
    fn stroke(&mut self, mut points: Vec<Vec2>) {
        let editor = self.editor;
        let metres = if editor.tool == Tool::Sketch { editor.draft.file().width } else { 3.0 };
        let width = (metres * editor.canvas.scale()).clamp(4.0, 200.0);
        points.dedup_by(|next, kept| next.distance(*kept) < metres / 3.0);
        self.line(&points, false, width + 5.0, INK);
        self.line(&points, false, width, WHITE);
        points.first().inspect(|&&start| self.knob(self.place(start), 1.2, RED));
    }
}
