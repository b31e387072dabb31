//! Rasterises the SVG art in `assets/`, so that the game ships pictures and no SVG code.
//!
//! Sprites go into one atlas. Their SVG units are centimetres and their origin is the pivot.
//! Floors repeat, so each is a picture of its own.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, roxmltree};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A power of two, which WebGL 1 needs for mipmaps.
const ATLAS_SIZE: u32 = 1024;
/// Pixels between sprites, so that they do not bleed into each other when drawn small.
const GUTTER: u32 = 10;

struct Drawing {
    stem: String,
    tree: Tree,
    view_box: Vec<f32>,
}

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("sprites.rs"), pack_sprites(&out)?)?;
    for Drawing { stem, tree, .. } in drawings("assets/floors")? {
        let size = tree.size().to_int_size();
        let mut picture = Pixmap::new(size.width(), size.height()).ok_or("an empty floor")?;
        resvg::render(&tree, Transform::identity(), &mut picture.as_mut());
        picture.save_png(out.join(format!("floor_{stem}.png")))?;
    }
    Ok(())
}

/// Packs the atlas in rows, tallest first, and returns a Rust constant for each sprite.
fn pack_sprites(out: &Path) -> Result<String> {
    let mut sprites = drawings("assets/sprites")?;
    sprites.sort_by_key(|sprite| std::cmp::Reverse(sprite.tree.size().to_int_size().height()));
    let mut atlas = Pixmap::new(ATLAS_SIZE, ATLAS_SIZE).ok_or("an empty atlas")?;
    let mut constants = String::new();
    let (mut x, mut y, mut row_height) = (GUTTER, GUTTER, 0);
    for Drawing { stem, tree, view_box } in sprites {
        let (width, height) = tree.size().to_int_size().dimensions();
        if x + width + GUTTER > ATLAS_SIZE {
            (x, y, row_height) = (GUTTER, y + row_height + GUTTER, 0);
        }
        if y + height + GUTTER > ATLAS_SIZE {
            return Err(format!("no room for {stem}.svg: double ATLAS_SIZE in build.rs").into());
        }
        resvg::render(&tree, Transform::from_translate(x as f32, y as f32), &mut atlas.as_mut());
        let in_atlas = [x, y, width, height].map(|pixels| pixels as f32 / ATLAS_SIZE as f32);
        let metres: Vec<f32> = view_box.iter().map(|centimetres| centimetres / 100.0).collect();
        let name = stem.to_uppercase();
        writeln!(constants, "pub const {name}: Sprite = Sprite::new({in_atlas:?}, {metres:?});")?;
        (x, row_height) = (x + width + GUTTER, row_height.max(height));
    }
    atlas.save_png(out.join("atlas.png"))?;
    Ok(constants)
}

fn drawings(folder: &str) -> Result<Vec<Drawing>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "svg"));
    paths.sort();
    let load = |path: &PathBuf| drawing(path).map_err(|why| format!("{}: {why}", path.display()));
    Ok(paths.iter().map(load).collect::<std::result::Result<_, _>>()?)
}

fn drawing(path: &Path) -> Result<Drawing> {
    let text = fs::read_to_string(path)?;
    let document = roxmltree::Document::parse(&text)?;
    let view_box = document.root_element().attribute("viewBox").ok_or("no viewBox")?;
    Ok(Drawing {
        stem: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        tree: Tree::from_xmltree(&document, &Options::default(), &Default::default())?,
        view_box: view_box
            .split_whitespace()
            .map(str::parse)
            .collect::<std::result::Result<_, _>>()?,
    })
}
