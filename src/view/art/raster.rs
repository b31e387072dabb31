//! Turns figures into pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::figure::{Coat, FACTOR_PARTS, Figure, Figures, PARTS, Style, Verb};

/// A square of `side` pixels with premultiplied alpha, at `scale` pixels to an SVG unit.
pub fn rasterise(packed: &[u8], side: u32, scale: f32) -> Pixmap {
    // A download that was damaged stays blank.
    let Figures { paths, points, figures } = postcard::from_bytes(packed).unwrap_or_default();
    let mut points = points.into_iter();
    let paths = Vec::from_iter(paths.iter().map(|verbs| path(verbs, &mut points)));
    let (mut pixels, mut index) = (Pixmap::new(side, side).expect("a sheet is never empty"), 0);
    for Figure { corner: [x, y], coats } in figures {
        let placed = Transform::from_scale(scale, scale).pre_translate(x, y);
        for coat in coats {
            index += coat.path_step;
            if let Some(Some(path)) = paths.get(index as usize) {
                draw(path, &coat, placed, &mut pixels);
            }
        }
    }
    pixels
}

fn draw(path: &Path, coat: &Coat, placed: Transform, pixels: &mut Pixmap) {
    let [sx, ky, kx, sy] = coat.factors.map(|parts| parts as f32 / FACTOR_PARTS);
    let ([tx, ty], [red, green, blue, alpha]) = (coat.shift.map(units), coat.rgba);
    let transform = placed.pre_concat(Transform::from_row(sx, ky, kx, sy, tx, ty));
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    match coat.style {
        Style::Fill { even_odd } => {
            let rule = if even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            pixels.fill_path(path, &paint, rule, transform, None);
        }
        Style::Stroke { width, round_cap, round_join } => {
            let line_cap = if round_cap { LineCap::Round } else { LineCap::Butt };
            let line_join = if round_join { LineJoin::Round } else { LineJoin::Miter };
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            pixels.stroke_path(path, &paint, &stroke, transform, None);
        }
    }
}

fn units(parts: i32) -> f32 {
    parts as f32 / PARTS
}

/// Takes as many of the `offsets` as the verbs need.
pub(super) fn path(verbs: &[Verb], offsets: &mut impl Iterator<Item = [i32; 2]>) -> Option<Path> {
    let (mut path, mut pen) = (PathBuilder::new(), [0.0; 2]);
    let mut next = || {
        let [x, y] = offsets.next()?.map(units);
        pen = [pen[0] + x, pen[1] + y];
        Some(pen)
    };
    for verb in verbs {
        match verb {
            Verb::Move => next().map(|[x, y]| path.move_to(x, y))?,
            Verb::Line => next().map(|[x, y]| path.line_to(x, y))?,
            Verb::Quadratic => {
                let [[ax, ay], [x, y]] = [next()?, next()?];
                path.quad_to(ax, ay, x, y);
            }
            Verb::Cubic => {
                let [[ax, ay], [bx, by], [x, y]] = [next()?, next()?, next()?];
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            Verb::Close => path.close(),
        }
    }
    path.finish()
}
