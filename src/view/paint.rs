//! Shapes and sprites, in the game's own vectors.
//!
//! Every shape fades out over its last pixel, which gives smooth edges without multisampling. The
//! shader does the fading, because both multisampling and thin edge triangles are slow in software
//! renderers.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::rc::Rc;

use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::{
    Camera2D, Color, Material, Mesh, Texture2D, Vertex, draw_mesh, gl_use_material, set_camera,
};

use super::art::{Art, Pattern, Sprite};
use super::camera::Shot;
use super::glyphs::{GlyphKey, Glyphs};
use super::gpu::{Brush, material};
use super::shaped_lines::{Line, ShapedLines};
use crate::math::{Pose, Rect, Vec2, direction, sides, vec2};
use crate::ui::palette::{INK, WHITE};
use crate::words::{PackSource, Words};

/// macroquad cuts a mesh off at 5,000 indices, so long lines are drawn in pieces.
const MAX_STROKE_POINTS: usize = 750;

/// A soft round hole in whatever is drawn, through which the scene beneath shows.
#[derive(Clone, Copy, Debug)]
pub struct Peephole {
    pub centre: Vec2,
    pub radius: f32,
    /// From 0 for no hole to 1.
    pub strength: f32,
}

pub struct Paint {
    pub words: Rc<Words>,
    glyphs: Glyphs,
    shaped_lines: ShapedLines,
    /// The size of a physical pixel, in the units now being drawn in.
    pub pixel: f32,
    /// A multiplier for the alpha of everything that is drawn.
    pub opacity: f32,
    pub peephole: Option<Peephole>,
    pub art: Art,
    /// One material for each [`Brush`].
    materials: [Material; 6],
    /// The same with a peephole, for the two brushes that can be seen through.
    pierced: [Material; 2],
    mesh: Mesh,
}

impl Paint {
    pub fn new(words: Rc<Words>, packs: PackSource) -> Paint {
        Paint {
            words,
            glyphs: Glyphs::new(),
            shaped_lines: ShapedLines::default(),
            pixel: 1.0,
            opacity: 1.0,
            art: Art::new(packs),
            materials: [
                Brush::Plain,
                Brush::Textured,
                Brush::Solid,
                Brush::Light,
                Brush::Stencil,
                Brush::Flat,
            ]
            .map(|it| material(it, false)),
            pierced: [Brush::Plain, Brush::Textured].map(|it| material(it, true)),
            peephole: None,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
        }
    }

    /// From now on, `shot` fills `viewport`, which is in the window's logical pixels.
    pub fn look_at(&mut self, viewport: Rect, shot: Shot) {
        let [min, max] = [viewport.min, viewport.max].map(|corner| (corner * dpi_scale()).round());
        // OpenGL counts from the bottom.
        let (bottom, size) = (screen_size().1 - max.y, (max - min).max(Vec2::ONE));
        set_camera(&Camera2D {
            target: shot.centre.to_array().into(),
            zoom: (2.0 / shot.size).to_array().into(),
            rotation: -shot.turn.to_degrees(),
            viewport: Some((min.x as i32, bottom as i32, size.x as i32, size.y as i32)),
            ..Camera2D::default()
        });

        self.pixel = shot.size.x / size.x;
    }

    pub fn sprite(&mut self, sprite: Sprite, pose: Pose, scale: Vec2, tint: Color) {
        let Some(place) = self.place_of(sprite) else { return };
        self.quad(sprite.extent.corners().map(|corner| pose.point(corner * scale)), place, tint);
        self.submit(Brush::Textured, Some(sprite.sheet));
    }

    /// Draws with no peephole, whatever has one round it.
    pub fn unpierced(&mut self, draw: impl FnOnce(&mut Paint)) {
        let hole = self.peephole.take();
        draw(self);
        self.peephole = hole;
    }

    /// A sprite's shape in one colour, `spread` wider all round.
    pub fn silhouette(
        &mut self,
        sprite: Sprite,
        pose: Pose,
        scale: Vec2,
        spread: f32,
        colour: Color,
    ) {
        // A narrow line needs fewer copies to look round.
        let copies: u8 = if spread > 0.1 { 9 } else { 5 };
        let Some(place) = self.place_of(sprite) else { return };
        let corners = sprite.extent.corners().map(|corner| pose.point(corner * scale));
        for copy in 0..copies {
            let offset = direction(TAU * f32::from(copy) / f32::from(copies)) * spread;
            self.quad(corners.map(|corner| corner + offset), place, colour);
            self.submit(Brush::Stencil, Some(sprite.sheet));
        }
    }

    /// A sprite's rectangle on its texture, once that is here.
    fn place_of(&mut self, sprite: Sprite) -> Option<Rect> {
        let used = self.art.raster(sprite.sheet)?.used;
        Some(Rect { min: sprite.place.min * used, max: sprite.place.max * used })
    }

    /// Draws one glyph, with `pose` on the baseline.
    pub fn glyph(&mut self, key: GlyphKey, pose: Pose, size: f32, colour: Color) {
        if let Some(glyph) = self.glyphs.get(key, &mut self.art.packs) {
            self.quad(
                glyph.extent.corners().map(|corner| pose.point(corner * size)),
                glyph.place,
                colour,
            );
            self.submit_with(Brush::Textured, Some(self.glyphs.pages[glyph.page].clone()));
        }
    }

    /// Draws a whole line that needs shaping, with `pose` at its left end on the baseline.
    pub fn shaped_line(
        &mut self,
        (line, em, swell): (&str, u16, u8),
        pose: Pose,
        size: f32,
        colour: Color,
    ) {
        let Line { texture, extent, .. } = self.shaped_lines.get(line, em, swell);
        let corners = extent.corners().map(|corner| pose.point(corner * size));
        self.quad(corners, Rect::new(Vec2::ZERO, Vec2::ONE), colour);
        self.submit_with(Brush::Textured, Some(texture));
    }

    /// Call before each frame, since the player may have changed the language.
    pub fn use_words(&mut self, words: &Rc<Words>) {
        self.shaped_lines.tidy(!Rc::ptr_eq(&self.words, words));
        self.words = words.clone();
    }

    fn quad(&mut self, corners: [Vec2; 4], place: Rect, tint: Color) {
        corners
            .into_iter()
            .zip(place.corners())
            .for_each(|(corner, uv)| self.vertex(corner, uv, tint));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    }

    /// A sprite that is neither turned nor stretched.
    pub fn icon(&mut self, sprite: Sprite, at: Vec2, scale: f32, tint: Color) {
        self.sprite(sprite, Pose { position: at, ..Pose::ORIGIN }, Vec2::splat(scale), tint);
    }

    /// Triangles, three points each, covered with a pattern that starts at `anchor`.
    pub fn pattern(&mut self, triangles: &[Vec2], pattern: Pattern, anchor: Pose, tint: Color) {
        for piece in triangles.chunks(3000) {
            for &point in piece {
                self.vertex(point, anchor.local(point) / Pattern::SIZE, tint);
            }
            self.mesh.indices.extend(0..piece.len() as u16);
            let is_solid = tint == WHITE && self.opacity == 1.0 && self.peephole.is_none();
            self.submit(if is_solid { Brush::Solid } else { Brush::Textured }, Some(pattern.0));
        }
    }

    /// A copy of the window, over `area`.
    pub fn picture(&mut self, picture: &Texture2D, area: Rect) {
        // OpenGL counts from the bottom.
        self.quad(area.corners(), Rect { min: Vec2::Y, max: Vec2::X }, WHITE);
        self.submit_with(Brush::Solid, Some(picture.clone()));
    }

    /// Draws triangles, three points each, with hard edges.
    pub fn triangles(&mut self, points: &[Vec2], colour: Color) {
        let is_opaque = colour.a * self.opacity == 1.0 && self.peephole.is_none();
        for piece in points.chunks(3000) {
            piece.iter().for_each(|&point| self.plain_vertex(point, colour));
            self.mesh.indices.extend(0..piece.len() as u16);
            self.submit(if is_opaque { Brush::Flat } else { Brush::Plain }, None);
        }
    }

    /// As [`Paint::triangles`], blending between a colour at each corner.
    pub fn shaded(&mut self, corners: &[(Vec2, Color)]) {
        self.blended(corners, Brush::Plain);
    }

    /// As [`Paint::shaded`], but the colours multiply what is under them.
    pub fn light(&mut self, corners: &[(Vec2, Color)]) {
        self.blended(corners, Brush::Light);
    }

    fn blended(&mut self, corners: &[(Vec2, Color)], brush: Brush) {
        for piece in corners.chunks(3000) {
            piece.iter().for_each(|&(point, colour)| self.plain_vertex(point, colour));
            self.mesh.indices.extend(0..piece.len() as u16);
            self.submit(brush, None);
        }
    }

    /// The soft shadow of a box of `size`, with corners of `radius`.
    pub fn shadow(&mut self, pose: Pose, size: Vec2, radius: f32, darkness: f32) {
        let (blur, radius) =
            (size.min_element().min(0.7) * 0.45, radius.min(size.min_element() * 0.36) * 0.7);
        let outline =
            arcs(Rect::centred(Vec2::ZERO, size), radius, 1).map(|point| pose.point(point));
        self.soft_polygon(&Vec::from_iter(outline), blur, INK.with_alpha(darkness));
    }

    /// Four corners in turn, whose colour blends from the first two to the last two.
    pub fn ramp(&mut self, [a, b, c, d]: [Vec2; 4], near: Color, far: Color) {
        for (corner, colour) in [(a, near), (b, near), (c, far), (d, far)] {
            self.plain_vertex(corner, colour);
        }
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.submit(Brush::Plain, None);
    }

    /// The shadow that an edge casts as far as `throw`, with a soft end.
    pub fn cast_shadow(&mut self, [from, to]: [Vec2; 2], throw: Vec2, darkness: f32) {
        for (corner, depth) in [(from, 4.0), (to, 4.0), (to + throw, 0.0), (from + throw, 0.0)] {
            self.vertex(corner, vec2(0.0, depth), INK.with_alpha(darkness));
        }
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.submit(Brush::Plain, None);
    }

    /// A convex polygon whose points run clockwise on screen.
    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.soft_polygon(points, self.pixel, colour);
    }

    fn soft_polygon(&mut self, points: &[Vec2], blur: f32, colour: Color) {
        let middle = points.iter().sum::<Vec2>() / points.len() as f32;
        let rim = Vec::from_iter(
            (0..points.len())
                .map(|index| points[index] - mitre(points, index, true) * (blur / 2.0)),
        );
        for (from, to) in sides(&rim) {
            let depth = (to - from).normalize_or_zero().perp_dot(middle - from).abs();
            for (corner, inside) in [(middle, depth / blur), (from, 0.0), (to, 0.0)] {
                self.vertex(corner, vec2(0.0, inside), colour);
            }
        }
        self.mesh.indices.extend(0..self.mesh.vertices.len() as u16);
        self.submit(Brush::Plain, None);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Color) {
        self.polygon(&self.rounded_outline(area, radius), colour);
    }

    /// As [`Paint::rounded`], with `area` given in the axes of `pose`.
    pub fn turned_rounded(&mut self, pose: Pose, area: Rect, radius: f32, colour: Color) {
        let outline = self.rounded_outline(area, radius).into_iter().map(|point| pose.point(point));
        self.polygon(&Vec::from_iter(outline), colour);
    }

    pub fn rounded_outline(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        // The radius stays a pixel short of a half circle, or points would cross when feathered.
        let side = area.size().min_element();
        let radius = radius.min((side - self.pixel).max(side / 2.0) / 2.0);
        arcs(area, radius, self.segments(radius) / 4).collect()
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.polygon(&self.circle(centre, radius), colour);
    }

    pub fn circle(&self, centre: Vec2, radius: f32) -> Vec<Vec2> {
        let count = self.segments(radius);
        (0..count)
            .map(|step| centre + direction(TAU * step as f32 / count as f32) * radius)
            .collect()
    }

    fn segments(&self, radius: f32) -> usize {
        (((radius / self.pixel).sqrt() * 5.0) as usize).clamp(8, 96)
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, false, width, self.pixel, colour);
    }

    pub fn outline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, true, width, self.pixel, colour);
    }

    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, blur: f32, colour: Color) {
        let edge = (width + blur) / 2.0;
        let fades = edge / blur.min(edge);
        let last = (points.len() + usize::from(closed)).saturating_sub(1);
        for first in (0..last).step_by(MAX_STROKE_POINTS) {
            for step in first..=last.min(first + MAX_STROKE_POINTS) {
                let index = step % points.len();
                let across = mitre(points, index, closed);
                for side in [-1.0, 1.0] {
                    self.vertex(
                        points[index] + across * side * edge,
                        vec2(side * fades, fades),
                        colour,
                    );
                }
                if step > first {
                    let row = self.mesh.vertices.len() as u16 - 4;
                    self.mesh.indices.extend([0, 1, 3, 0, 3, 2].map(|corner| row + corner));
                }
            }
            self.submit(Brush::Plain, None);
        }
    }

    fn plain_vertex(&mut self, position: Vec2, colour: Color) {
        self.vertex(position, Vec2::Y, colour);
    }

    fn vertex(&mut self, position: Vec2, uv: Vec2, colour: Color) {
        let colour = colour.with_alpha(colour.a * self.opacity);
        let mut vertex = Vertex::new(position.x, position.y, 0.0, uv.x, uv.y, colour);
        if let Some(Peephole { centre, radius, strength }) = self.peephole {
            let offset = (position - centre) / radius;
            vertex.normal = [offset.x, offset.y, strength, 0.0].into();
        }
        self.mesh.vertices.push(vertex);
    }

    fn submit(&mut self, brush: Brush, sheet: Option<usize>) {
        let texture = sheet.and_then(|sheet| Some(self.art.raster(sheet)?.texture.clone()));
        self.submit_with(brush, texture);
    }

    /// macroquad joins consecutive meshes that share a brush and a texture into one draw call.
    fn submit_with(&mut self, brush: Brush, texture: Option<Texture2D>) {
        let pierced = self.peephole.and(self.pierced.get(brush as usize));
        gl_use_material(pierced.unwrap_or(&self.materials[brush as usize]));
        self.mesh.texture = texture;
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }
}

/// The outline of `area` with round corners of `steps` pieces each, clockwise.
fn arcs(area: Rect, radius: f32, steps: usize) -> impl Iterator<Item = Vec2> {
    let corners = area.grown(-radius).corners().into_iter().zip([2.0, 3.0, 0.0, 1.0]);
    corners.flat_map(move |(centre, quarter)| {
        (0..=steps).map(move |step| {
            centre + direction((quarter + step as f32 / steps as f32) * FRAC_PI_2) * radius
        })
    })
}

/// The step from a corner that keeps a parallel line one unit to the right of both its edges.
pub fn mitre(points: &[Vec2], index: usize, closed: bool) -> Vec2 {
    let last = points.len() - 1;
    let before = if index > 0 { index - 1 } else { usize::from(closed) * last };
    let after = if index < last { index + 1 } else { usize::from(!closed) * last };
    let arriving = (points[index] - points[before]).normalize_or_zero();
    let leaving = (points[after] - points[index]).normalize_or(arriving);
    let bisector = (arriving + leaving).normalize_or(vec2(1.0, 0.0));
    bisector.perp() / bisector.dot(leaving).max(0.5)
}
