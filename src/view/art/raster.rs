//! Turns figures into pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::figure::{Figure, PARTS, Shape, Step, Style};

/// A square of `side` pixels with premultiplied alpha, at `scale` pixels to an SVG unit.
pub fn rasterise(packed: &[u8], side: u32, scale: f32) -> Pixmap {
    // A server may have answered with something else than a theme's art, which then stays blank.
    let figures: Vec<Figure> = postcard::from_bytes(packed).unwrap_or_default();
    let mut pixels = Pixmap::new(side, side).expect("a sheet is never empty");
    for Figure { corner: [x, y], shapes } in figures {
        let placed = Transform::from_scale(scale, scale).pre_translate(x, y);
        shapes.iter().for_each(|shape| draw(shape, placed, &mut pixels));
    }
    pixels
}

fn draw(shape: &Shape, placed: Transform, pixels: &mut Pixmap) {
    let Some(path) = path(&shape.steps) else { return };
    let ([sx, ky, kx, sy, tx, ty], [red, green, blue, alpha]) = (shape.transform, shape.rgba);
    let transform = placed.pre_concat(Transform::from_row(sx, ky, kx, sy, tx, ty));
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    match shape.style {
        Style::Fill { even_odd } => {
            let rule = if even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            pixels.fill_path(&path, &paint, rule, transform, None);
        }
        Style::Stroke { width, round_cap, round_join } => {
            let line_cap = if round_cap { LineCap::Round } else { LineCap::Butt };
            let line_join = if round_join { LineJoin::Round } else { LineJoin::Miter };
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            pixels.stroke_path(&path, &paint, &stroke, transform, None);
        }
    }
}

fn path(steps: &[Step]) -> Option<Path> {
    let units = |point: [i32; 2]| point.map(|parts| parts as f32 / PARTS);
    let mut path = PathBuilder::new();
    for step in steps {
        match *step {
            Step::Move(to) => path.move_to(units(to)[0], units(to)[1]),
            Step::Line(to) => path.line_to(units(to)[0], units(to)[1]),
            Step::Quadratic(points) => {
                let [[ax, ay], [x, y]] = points.map(units);
                path.quad_to(ax, ay, x, y);
            }
            Step::Cubic(points) => {
                let [[ax, ay], [bx, by], [x, y]] = points.map(units);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            Step::Close => path.close(),
        }
    }
    path.finish()
}
