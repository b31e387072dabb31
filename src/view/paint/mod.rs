//! The canvas: where drawing goes, and sprites and text on it. `shapes` has the rest.

mod shapes;

use std::f32::consts::TAU;
use std::rc::Rc;

use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::{
    Camera2D, Color, Material, Mesh, Texture2D, Vertex, draw_mesh, gl_use_material, set_camera,
};

pub use shapes::mitre;

use super::art::{Art, Pattern, Sprite};
use super::camera::Shot;
use super::glyphs::{GlyphKey, Glyphs};
use super::gpu::{Brush, material};
use super::shaped_lines::{Line, ShapedLines};
use crate::math::{Pose, Rect, Vec2, direction};
use crate::ui::palette::WHITE;
use crate::words::{PackSource, Words};

/// macroquad cuts a mesh off past these vertices or 5,000 indices, so large things are drawn in pieces.
pub const MAX_VERTICES: usize = 1800;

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
        for piece in triangles.chunks(MAX_VERTICES) {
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
