//! Shapes and sprites, in the game's own vectors.
//!
//! Every shape fades out over its last pixel. That gives smooth edges without multisampling,
//! which software renderers pay dearly for.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    Camera2D, Color, Material, MaterialParams, Mesh, PipelineParams, ShaderSource, Texture2D,
    Vertex, draw_mesh, gl_use_material, load_material, set_camera,
};

use super::art::{self, Pattern, Sprite, sprites};
use super::text::Typeface;
use crate::math::{Pose, Rect, Vec2, direction, vec2};

/// macroquad cuts a mesh off at 5,000 indices, so long lines are drawn in pieces.
const MAX_STROKE_POINTS: usize = 250;

pub struct Paint {
    pub typeface: Typeface,
    /// The size of a physical pixel, in the units now being drawn in.
    pub pixel: f32,
    atlas: Texture2D,
    patterns: Vec<Texture2D>,
    material: Material,
    mesh: Mesh,
}

impl Paint {
    pub fn new() -> Paint {
        Paint {
            typeface: Typeface::load(),
            pixel: 1.0,
            atlas: art::atlas(),
            patterns: art::patterns(),
            material: material(),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
        }
    }

    /// From now on, `area` fills the screen.
    pub fn look_at(&mut self, area: Rect) {
        let (target, zoom) =
            (area.centre().to_array().into(), (2.0 / area.size()).to_array().into());
        set_camera(&Camera2D { target, zoom, ..Camera2D::default() });
        gl_use_material(&self.material);
        self.pixel = area.size().x / screen_size().0.max(1.0);
    }

    pub fn sprite(&mut self, sprite: Sprite, pose: Pose, scale: Vec2, tint: Color) {
        for (corner, uv) in sprite.extent.corners().into_iter().zip(sprite.in_atlas.corners()) {
            self.vertex(pose.point(corner * scale), uv, tint);
        }
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.submit(None);
    }

    /// Triangles, three points each, covered with a pattern that starts at `anchor`.
    pub fn pattern(&mut self, triangles: &[Vec2], pattern: Pattern, anchor: Pose, tint: Color) {
        for piece in triangles.chunks(3000) {
            for &point in piece {
                self.vertex(point, anchor.local(point) / Pattern::SIZE, tint);
            }
            self.mesh.indices.extend(0..piece.len() as u16);
            self.submit(Some(pattern));
        }
    }

    /// A convex polygon whose points run clockwise on screen.
    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.soft_polygon(points, self.pixel, colour);
    }

    fn soft_polygon(&mut self, points: &[Vec2], blur: f32, colour: Color) {
        let count = points.len() as u16;
        for index in 0..points.len() {
            let inward = mitre(points, index, true) * (blur / 2.0);
            self.plain_vertex(points[index] + inward, colour);
            self.plain_vertex(points[index] - inward, colour.with_alpha(0.0));
            let (here, next) = (2 * index as u16, 2 * ((index as u16 + 1) % count));
            self.mesh.indices.extend([
                0,
                here,
                next,
                here,
                here + 1,
                next + 1,
                here,
                next + 1,
                next,
            ]);
        }
        self.submit(None);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Color) {
        self.soft_rounded(area, radius, self.pixel, colour);
    }

    pub fn soft_rounded(&mut self, area: Rect, radius: f32, blur: f32, colour: Color) {
        self.soft_polygon(&self.rounded_outline(area, radius), blur, colour);
    }

    pub fn rounded_outline(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        // Just short of a half circle, so that no two points coincide.
        let radius = radius.min(area.size().min_element() * 0.495);
        let steps = self.segments(radius) / 4;
        let corners = area.grown(-radius).corners().into_iter().zip([2.0, 3.0, 0.0, 1.0]);
        let arcs = corners.flat_map(|(centre, quarter)| {
            (0..=steps).map(move |step| {
                centre + direction((quarter + step as f32 / steps as f32) * FRAC_PI_2) * radius
            })
        });
        arcs.collect()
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
        let (core, edge) = ((width - blur).max(0.0) / 2.0, (width + blur) / 2.0);
        let clear = colour.with_alpha(0.0);
        let last = (points.len() + usize::from(closed)).saturating_sub(1);
        for first in (0..last).step_by(MAX_STROKE_POINTS) {
            for step in first..=last.min(first + MAX_STROKE_POINTS) {
                let index = step % points.len();
                let across = mitre(points, index, closed);
                for (offset, colour) in
                    [(-edge, clear), (-core, colour), (core, colour), (edge, clear)]
                {
                    self.plain_vertex(points[index] + across * offset, colour);
                }
                if step > first {
                    let row = self.mesh.vertices.len() as u16 - 8;
                    self.mesh
                        .indices
                        .extend((row..row + 3).flat_map(|v| [v, v + 1, v + 5, v, v + 5, v + 4]));
                }
            }
            self.submit(None);
        }
    }

    fn plain_vertex(&mut self, position: Vec2, colour: Color) {
        self.vertex(position, sprites::SOLID.in_atlas.centre(), colour);
    }

    fn vertex(&mut self, position: Vec2, uv: Vec2, colour: Color) {
        self.mesh.vertices.push(Vertex::new(position.x, position.y, 0.0, uv.x, uv.y, colour));
    }

    /// macroquad joins consecutive meshes that share a texture into one draw call.
    fn submit(&mut self, pattern: Option<Pattern>) {
        let texture = pattern.map_or(&self.atlas, |pattern| &self.patterns[pattern as usize]);
        self.mesh.texture = Some(texture.clone());
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }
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

fn material() -> Material {
    let source = ShaderSource::Glsl {
        vertex: include_str!("../../assets/paint.vert"),
        fragment: include_str!("../../assets/paint.frag"),
    };
    let alpha = BlendValue::SourceAlpha;
    let pipeline_params = PipelineParams {
        color_blend: Some(BlendState::new(
            Equation::Add,
            BlendFactor::Value(alpha),
            BlendFactor::OneMinusValue(alpha),
        )),
        // The screen stays opaque, or a browser would show the page through every soft edge.
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
        ..PipelineParams::default()
    };
    let params = MaterialParams { pipeline_params, ..MaterialParams::default() };
    load_material(source, params).expect("the shaders need no more than macroquad's own")
}
