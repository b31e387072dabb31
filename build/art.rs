//! Flattens the SVG art in `assets/` to plain shapes, which the game rasterises to suit its screen.
//! That is sharp at any size, far smaller than bitmaps, and needs no SVG code in the game.
//!
//! Each folder of sprites becomes one sheet. A floor repeats, so it is a sheet by itself.

#[path = "../src/view/art/figure.rs"]
mod figure;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use figure::{Figure, PARTS, Shape, Step, Style};
use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::{self, Group, Node, Options, Paint, Tree, roxmltree};

use crate::{Result, listing};

/// SVG units between sprites, so that they do not bleed into each other when drawn small.
const GUTTER: f32 = 14.0;

struct Drawing {
    name: String,
    view_box: [f32; 4],
    shapes: Vec<Shape>,
}

/// The generated Rust code that names the sheets, sprites and patterns.
#[derive(Default)]
struct Catalogue {
    sheets: Vec<String>,
    sprites: String,
    patterns: String,
}

pub fn write(out: &Path) -> Result<()> {
    let mut catalogue = Catalogue::default();
    // The world is drawn in centimetres and used in metres; the screen's art is in layout units.
    for (root, kind, unit) in [("assets/sprites", "World", 0.01), ("assets/screen", "Screen", 1.0)]
    {
        for folder in listing(Path::new(root))?.into_iter().filter(|path| path.is_dir()) {
            let drawings = drawings(&folder)?;
            if folder.ends_with("carts") {
                catalogue.list_by_name(&drawings)?;
            }
            if folder.ends_with("ui") {
                catalogue.list_icons(&drawings, out)?;
            }
            catalogue.add_sprites(drawings, kind, unit, out)?;
        }
    }
    for Drawing { name, view_box, shapes, .. } in drawings(Path::new("assets/floors"))? {
        let figures = [Figure { corner: [0.0; 2], shapes }];
        let sheet = catalogue.add_sheet(&figures, view_box[2], "Floor", out)?;
        writeln!(catalogue.patterns, "pub const {name}: Pattern = Pattern({sheet});")?;
    }
    let Catalogue { sheets, sprites, patterns } = catalogue;
    fs::write(out.join("sheets.rs"), format!("[{}]", sheets.join(",\n")))?;
    fs::write(out.join("sprites.rs"), sprites)?;
    fs::write(out.join("patterns.rs"), patterns)?;
    Ok(())
}

impl Catalogue {
    /// Writes a table of sprites by file stem, which is how `assets/carts.json` names them.
    fn list_by_name(&mut self, drawings: &[Drawing]) -> Result<()> {
        let pairs = drawings
            .iter()
            .map(|Drawing { name, .. }| format!("({:?}, {name}),", name.to_lowercase()));
        let pairs = String::from_iter(pairs);
        Ok(writeln!(self.sprites, "pub const CART_PARTS: &[(&str, Sprite)] = &[{pairs}];")?)
    }

    /// Writes the enum by which screens name icons, and a table of their sprites in its order.
    fn list_icons(&mut self, drawings: &[Drawing], out: &Path) -> Result<()> {
        let (mut variants, mut sprites) = (String::new(), String::new());
        for name in drawings.iter().filter_map(|drawing| drawing.name.strip_prefix("ICON_")) {
            let words =
                name.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase());
            write!(variants, "{},", String::from_iter(words))?;
            write!(sprites, "ICON_{name},")?;
        }
        // The editor's palette draws some icons by their sprites, so not every variant is named.
        let icons = format!(
            "#[allow(dead_code)] #[derive(Clone, Copy, Debug, PartialEq)] pub enum Icon {{ {variants} }}"
        );
        fs::write(out.join("icons.rs"), icons)?;
        Ok(writeln!(self.sprites, "pub const ICONS: &[Sprite] = &[{sprites}];")?)
    }

    fn add_sprites(
        &mut self,
        mut drawings: Vec<Drawing>,
        kind: &str,
        unit: f32,
        out: &Path,
    ) -> Result<()> {
        drawings.sort_by(|a, b| b.view_box[3].total_cmp(&a.view_box[3]));
        let mut sides = (1..).map(|step| step as f32 * 16.0);
        let (side, corners) =
            sides.find_map(|side| Some((side, pack(&drawings, side)?))).ok_or("no sheet fits")?;
        let (sheet, mut figures) = (self.sheets.len(), Vec::new());
        for (Drawing { name, view_box, shapes, .. }, corner) in drawings.into_iter().zip(corners) {
            let place = [corner[0], corner[1], view_box[2], view_box[3]].map(|units| units / side);
            let extent = view_box.map(|units| units * unit);
            writeln!(
                self.sprites,
                "pub const {name}: Sprite = Sprite::new({sheet}, {place:?}, {extent:?});"
            )?;
            figures.push(Figure { corner, shapes });
        }
        self.add_sheet(&figures, side, kind, out).map(drop)
    }

    /// Writes a sheet, and returns its number.
    fn add_sheet(
        &mut self,
        figures: &[Figure],
        side: f32,
        kind: &str,
        out: &Path,
    ) -> Result<usize> {
        let path = out.join(format!("sheet-{}", self.sheets.len()));
        fs::write(&path, postcard::to_allocvec(figures)?)?;
        let fields =
            format!("kind: Kind::{kind}, side: {side:?}, figures: include_bytes!({path:?})");
        self.sheets.push(format!("Sheet {{ {fields} }}"));
        Ok(self.sheets.len() - 1)
    }
}

/// The corner of each drawing, set out in rows, if they all fit a square of this side.
fn pack(tallest_first: &[Drawing], side: f32) -> Option<Vec<[f32; 2]>> {
    let (mut x, mut y, mut row_height) = (GUTTER, GUTTER, 0.0_f32);
    let place = |drawing: &Drawing| {
        let [_, _, width, height] = drawing.view_box;
        if x + width + GUTTER > side {
            (x, y, row_height) = (GUTTER, y + row_height + GUTTER, 0.0);
        }
        let corner = [x, y];
        (x, row_height) = (x + width + GUTTER, row_height.max(height));
        (x <= side && y + height + GUTTER <= side).then_some(corner)
    };
    tallest_first.iter().map(place).collect()
}

fn drawings(folder: &Path) -> Result<Vec<Drawing>> {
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
    Ok(Drawing { name, view_box, shapes })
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
        let Transform { sx, ky, kx, sy, tx, ty } = transform;
        shapes.push(Shape {
            steps: path.data().segments().map(step).collect(),
            transform: [sx, ky, kx, sy, tx, ty],
            rgba: [colour.red, colour.green, colour.blue, opacity.to_u8()],
            style,
        });
    }
    Ok(())
}

fn step(segment: PathSegment) -> Step {
    let whole = |point: Point| [point.x, point.y].map(|units| (units * PARTS).round() as i32);
    match segment {
        PathSegment::MoveTo(to) => Step::Move(whole(to)),
        PathSegment::LineTo(to) => Step::Line(whole(to)),
        PathSegment::QuadTo(a, to) => Step::Quadratic([a, to].map(whole)),
        PathSegment::CubicTo(a, b, to) => Step::Cubic([a, b, to].map(whole)),
        PathSegment::Close => Step::Close,
    }
}
