//! Flattens the SVG art in `assets/` to plain shapes, which the game rasterises to suit its screen.
//! That is sharp at any size, far smaller than bitmaps, and needs no SVG code in the game.
//!
//! Each folder of sprites becomes one sheet. A floor repeats, so it is a sheet by itself. Sheets
//! are joined into packs, and a web page fetches all but the common one only when it needs them.

#[path = "../../src/view/art/figure.rs"]
mod figure;
mod letters;
mod mute;
mod packing;
mod solid;
mod svg;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use mute::Muting;
use svg::{Drawing, Shape, drawings};

use crate::{Result, listing};

/// SVG units between sprites, so that they do not bleed into each other when drawn small.
const GUTTER: f32 = 14.0;
/// The pack that is part of the program everywhere.
const COMMON: &str = "common";
/// The folders of `assets/screen/` that a first race does without. Each is a pack, as a theme is.
const SCREEN_PACKS: [&str; 3] = ["phone", "podium", "town"];

/// The generated Rust code that names the sheets, sprites and patterns, and the sheets' bytes.
#[derive(Default)]
struct Catalogue {
    sheets: Vec<String>,
    sprites: String,
    patterns: String,
    packs: BTreeMap<String, Vec<u8>>,
}

/// `packs` has those that are not art, but are fetched in the same way.
pub fn write(out: &Path, packs: BTreeMap<String, Vec<u8>>) -> Result<()> {
    let mut catalogue = Catalogue { packs, ..Catalogue::default() };
    for folder in folders(Path::new("assets/sprites"))? {
        let muting = match &*stem(&folder) {
            "crowd" => Muting::FURNITURE,
            "walls" => Muting::WALLS,
            _ => Muting::NONE,
        };
        let drawings = muting.applied(drawings(&folder)?);
        if folder.ends_with("carts") {
            catalogue.list_by_name(&drawings)?;
        }
        catalogue.add_sprites(drawings, "World", COMMON)?;
    }
    for folder in folders(Path::new("assets/themes"))? {
        let theme = stem(&folder);
        catalogue.add_sprites(Muting::FURNITURE.applied(drawings(&folder)?), "World", &theme)?;
        folders(&folder)?.iter().try_for_each(|tiers| catalogue.add_landmark(tiers, &theme))?;
    }
    for folder in folders(Path::new("assets/screen"))? {
        let drawings = drawings(&folder)?;
        if folder.ends_with("ui") {
            catalogue.list_icons(&drawings, out)?;
        }
        let pack = SCREEN_PACKS.into_iter().find(|pack| folder.ends_with(pack));
        catalogue.add_sprites(drawings, "Screen", pack.unwrap_or(COMMON))?;
    }
    for Drawing { name, view_box, shapes, .. } in drawings(Path::new("assets/floors"))? {
        let figures = [([0.0; 2], shapes)];
        let is_faint = ["GROUND_", "ROAD_", "ASPHALT"].iter().any(|start| name.starts_with(start));
        let kind = if is_faint { "FaintFloor" } else { "Floor" };
        let sheet = catalogue.add_sheet(&figures, view_box[2], kind, COMMON)?;
        writeln!(catalogue.patterns, "pub const {name}: Pattern = Pattern({sheet});")?;
    }
    let (common, rare) = letters::outlines()?;
    fs::write(out.join("common.letters"), postcard::to_allocvec(&common)?)?;
    catalogue.packs.insert("letters".to_owned(), postcard::to_allocvec(&rare)?);
    catalogue.save(out)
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

    fn add_sprites(&mut self, drawings: Vec<Drawing>, kind: &str, pack: &str) -> Result<()> {
        for (name, sprite) in self.lay_out(drawings, kind, pack)? {
            writeln!(self.sprites, "pub const {name}: Sprite = {sprite};")?;
        }
        Ok(())
    }

    /// A landmark is a folder of tiers, whose names sort from the bottom up.
    fn add_landmark(&mut self, folder: &Path, pack: &str) -> Result<()> {
        let tiers = self.lay_out(Muting::LANDMARKS.applied(drawings(folder)?), "Landmark", pack)?;
        let (name, tiers) = (stem(folder).to_uppercase(), Vec::from_iter(tiers.into_values()));
        Ok(writeln!(self.sprites, "pub const {name}: &[Sprite] = &[{}];", tiers.join(", "))?)
    }

    /// Makes one sheet of the drawings, and returns the code for each one's sprite, by name.
    fn lay_out(
        &mut self,
        mut drawings: Vec<Drawing>,
        kind: &str,
        pack: &str,
    ) -> Result<BTreeMap<String, String>> {
        // The world is drawn in centimetres and used in metres; the screen's art is in layout units.
        let unit = if kind == "Screen" { 1.0 } else { 0.01 };
        drawings.sort_by(|a, b| b.view_box[3].total_cmp(&a.view_box[3]));
        let mut sides = (1..).map(|step| step as f32 * 16.0);
        let (side, corners) =
            sides.find_map(|side| Some((side, fit(&drawings, side)?))).ok_or("no sheet fits")?;
        let (sheet, mut figures, mut sprites) = (self.sheets.len(), Vec::new(), BTreeMap::new());
        for (drawing, corner) in drawings.into_iter().zip(corners) {
            let (solid, Drawing { name, view_box, shapes, .. }) = (solid::code(&drawing), drawing);
            let place = [corner[0], corner[1], view_box[2], view_box[3]].map(|units| units / side);
            let extent = view_box.map(|units| units * unit);
            sprites.insert(name, format!("Sprite::new({sheet}, {place:?}, {extent:?}, &{solid})"));
            figures.push((corner, shapes));
        }
        self.add_sheet(&figures, side, kind, pack)?;
        Ok(sprites)
    }

    /// Adds a sheet to its pack, and returns its number.
    fn add_sheet(
        &mut self,
        figures: &[([f32; 2], Vec<Shape>)],
        side: f32,
        kind: &str,
        pack: &str,
    ) -> Result<usize> {
        let bytes = self.packs.entry(pack.to_owned()).or_default();
        let fields =
            format!("kind: Kind::{kind}, side: {side:?}, pack: {pack:?}, start: {}", bytes.len());
        bytes.extend(postcard::to_allocvec(&packing::pack(figures))?);
        self.sheets.push(format!("Sheet {{ {fields} }}"));
        Ok(self.sheets.len() - 1)
    }

    fn save(self, out: &Path) -> Result<()> {
        let (mut built_in, mut lengths) = (String::new(), String::new());
        for (name, bytes) in self.packs {
            let file = if name == COMMON { name.clone() } else { format!("pack-{name}") };
            let path = out.join(file).with_extension("art");
            write!(lengths, "({name:?}, {}),", bytes.len())?;
            fs::write(&path, bytes)?;
            if name != COMMON {
                write!(built_in, "({name:?}, include_bytes!({path:?})),")?;
            }
        }
        fs::write(out.join("packs.rs"), format!("[{built_in}]"))?;
        fs::write(out.join("pack_lengths.rs"), format!("[{lengths}]"))?;
        fs::write(out.join("sheets.rs"), format!("[{}]", self.sheets.join(",\n")))?;
        fs::write(out.join("sprites.rs"), self.sprites)?;
        Ok(fs::write(out.join("patterns.rs"), self.patterns)?)
    }
}

fn folders(parent: &Path) -> Result<Vec<PathBuf>> {
    Ok(listing(parent)?.into_iter().filter(|path| path.is_dir()).collect())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The corner of each drawing, set out in rows, if they all fit a square of this side.
fn fit(tallest_first: &[Drawing], side: f32) -> Option<Vec<[f32; 2]>> {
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
