//! The shaders, and what little else has to be asked of the graphics driver itself.

use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, TextureFormat, TextureParams,
};
use macroquad::prelude::*;

/// The kinds of drawing, each with the cheapest shader that will do. Without a graphics card,
/// reading a texture and blending are most of a frame's cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Plain,
    Textured,
    /// Textured, but neither tinted nor see-through.
    Solid,
    /// Opaque colour that multiplies what is under it, as coloured light does.
    Light,
    /// One colour, in the shape of a texture.
    Stencil,
    /// Opaque colour with hard edges.
    Flat,
}

pub fn material(brush: Brush, has_peephole: bool) -> Material {
    let name = format!("{brush:?}").to_uppercase();
    let hole = if has_peephole { "#define PEEPHOLE\n" } else { "" };
    let [vertex, fragment] =
        &[include_str!("../../assets/paint.vert"), include_str!("../../assets/paint.frag")]
            .map(|shader| format!("#version 100\n#define {name}\n{hole}{shader}"));
    let source = ShaderSource::Glsl { vertex, fragment };
    let (of_new, of_old) = match brush {
        Brush::Light => (BlendFactor::Value(BlendValue::DestinationColor), BlendFactor::Zero),
        _ => (BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha)),
    };
    let pipeline_params = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, of_new, of_old)),
        // The screen stays opaque, or a browser would show the page through every soft edge.
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
        ..PipelineParams::default()
    };
    let pipeline_params = if matches!(brush, Brush::Solid | Brush::Flat) {
        PipelineParams::default()
    } else {
        pipeline_params
    };
    let params = MaterialParams { pipeline_params, ..MaterialParams::default() };
    load_material(source, params).expect("the shaders need no more than macroquad's own")
}

pub fn copy_window() -> Texture2D {
    // SAFETY: between macroquad's own calls, on its thread. This draws what is still waiting.
    let mut gl = unsafe { get_internal_gl() };
    gl.flush();
    // The copy has no alpha channel, because a web page's canvas has none to copy.
    let (width, height) = screen_size();
    let params = TextureParams {
        width: width as u32,
        height: height as u32,
        format: TextureFormat::RGB8,
        ..TextureParams::default()
    };
    let picture = Texture2D::from_miniquad_texture(gl.quad_context.new_render_texture(params));
    picture.set_filter(FilterMode::Nearest);
    picture.grab_screen();
    picture
}

/// Frees a texture that was made through miniquad, since macroquad frees only its own.
pub fn discard(texture: &Texture2D) {
    // SAFETY: as above. Nothing drawn from the texture is still waiting.
    unsafe { get_internal_gl() }.quad_context.delete_texture(texture.raw_miniquad_id());
}
