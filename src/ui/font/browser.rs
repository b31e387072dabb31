//! The web's shaper, which is the browser's own. `assets/web/text.js` is the other half.

use super::shaped::Canvas;
use crate::words::Language;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Makes this the current line, and returns its width in ems.
    fn host_set_line(line: *const u8, length: usize, tag: *const u8, tag_length: usize) -> f32;
    fn host_draw_line(em: f32, swell: f32, x: f32, y: f32, width: u32, height: u32, rgba: *mut u8);
}

pub fn width(line: &str, language: Language) -> f32 {
    let tag = language.name();
    // SAFETY: the host reads both during the call, and keeps no pointer.
    unsafe { host_set_line(line.as_ptr(), line.len(), tag.as_ptr(), tag.len()) }
}

pub fn draw(line: &str, language: Language, canvas: &Canvas) -> Vec<u8> {
    width(line, language);
    let &Canvas { em, swell, origin, size: [width, height] } = canvas;
    let mut pixels = vec![0; 4 * (width * height) as usize];
    // SAFETY: the host writes four bytes for each pixel of that size, during the call.
    unsafe { host_draw_line(em, swell, origin.x, origin.y, width, height, pixels.as_mut_ptr()) };
    // A canvas's colours are not premultiplied, and an emoji's are not white.
    pixels.as_chunks_mut().0.iter_mut().for_each(|pixel: &mut [u8; 4]| *pixel = [pixel[3]; 4]);
    pixels
}
