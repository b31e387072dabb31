//! Reads SVG files as plain shapes.

use std::fs;
use std::path::{Path, PathBuf};

use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::{self, Group, Node, Options, Paint, Tree, roxmltree};

use super::figure::{PARTS, Style, Verb};
use super::solid::Solid;
use crate::{Result, listing};

pub struct Drawing {
    /// The file's stem, in capitals.
    pub name: String,
    pub view_box: [f32; 4],
    pub shapes: Vec<Shape>,
    pub solid: Solid,
}

pub struct Shape {
    pub steps: Vec<Step>,
    /// From the steps' SVG units to the drawing's, whose origin is its top left corner.
    pub transform: Transform,
    pub rgba: [u8; 4],
    pub style: Style,
}

/// A verb and its points, in [`PARTS`] of a unit.
pub type Step = (Verb, Vec<[i32; 2]>);

pub fn drawings(folder: &Path) -> Result<Vec<Drawing>> {
    let is_svg = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "svg");
    let load =
        |path: PathBuf| drawing(&path).map_err(|why| format!("{}: {why}", path.display()).into());
    listing(folder)?.into_iter().filter(is_svg).map(load).collect()
}

fn drawing(path: &Path) -> Result<Drawing> {
    let text = fs::read_to_string(path)?;
    let document = roxmltree::Document::parse(&text)?;
    let numbers = document.root_element().attribute("viewBox").ok_or("no viewBox")?;
    let numbers =
        Vec::from_iter(numbers.split_whitespace().map_while(|number| number.parse().ok()));
    let view_box: [f32; 4] = numbers.try_into().map_err(|_| "the viewBox needs four numbers")?;
    let tree = Tree::from_xmltree(&document, &Options::default(), &Default::default())?;
    let (mut shapes, scale) = (Vec::new(), view_box[2] / tree.size().width());
    flatten(tree.root(), Transform::from_scale(scale, scale), &mut shapes)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
    Ok(Drawing { name, view_box, shapes, solid: Solid::read(document.root_element())? })
}

fn flatten(group: &Group, outer: Transform, shapes: &mut Vec<Shape>) -> Result<()> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return Err("clip paths, masks and filters are not supported".into());
    }
    let (transform, first) = (outer.pre_concat(group.transform()), shapes.len());
    for node in group.children() {
        match node {
            Node::Group(inner) => flatten(inner, transform, shapes)?,
            Node::Path(path) => paint(path, transform, shapes)?,
            Node::Image(_) | Node::Text(_) => {
                return Err("images and text are not supported".into());
            }
        }
    }
    for Shape { rgba: [.., alpha], .. } in &mut shapes[first..] {
        *alpha = (f32::from(*alpha) * group.opacity().get()).round() as u8;
    }
    Ok(())
}

fn paint(path: &usvg::Path, transform: Transform, shapes: &mut Vec<Shape>) -> Result<()> {
    let fill = path.fill().map(|fill| {
        let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
        (fill.paint(), fill.opacity(), Style::Fill { even_odd })
    });
    let stroke = path.stroke().map(|stroke| {
        let style = Style::Stroke {
            width: stroke.width().get(),
            round_cap: stroke.linecap() == usvg::LineCap::Round,
            round_join: stroke.linejoin() == usvg::LineJoin::Round,
        };
        (stroke.paint(), stroke.opacity(), style)
    });
    let dashed = path.stroke().is_some_and(|stroke| stroke.dasharray().is_some());
    let mut coats = [fill, stroke];
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        coats.reverse();
    }
    for (paint, opacity, style) in coats.into_iter().flatten() {
        let (Paint::Color(colour), false) = (paint, dashed) else {
            return Err("gradients, patterns and dashes are not supported".into());
        };

        shapes.push(Shape {
            steps: path.data().segments().map(step).collect(),
            transform,
            rgba: [colour.red, colour.green, colour.blue, opacity.to_u8()],
            style,
        });
    }
    Ok(())
}

fn step(segment: PathSegment) -> Step {
    let whole = |point: Point| [point.x, point.y].map(|units| (units * PARTS).round() as i32);
    let (verb, points) = match segment {
        PathSegment::MoveTo(to) => (Verb::Move, vec![to]),
        PathSegment::LineTo(to) => (Verb::Line, vec![to]),
        PathSegment::QuadTo(a, to) => (Verb::Quadratic, vec![a, to]),
        PathSegment::CubicTo(a, b, to) => (Verb::Cubic, vec![a, b, to]),
        PathSegment::Close => (Verb::Close, Vec::new()),
    };
    (verb, points.into_iter().map(whole).collect())
}
