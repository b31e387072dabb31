//! The typeface, from its crate. The game takes only its letters' widths, and their outlines, which
//! `art/letters.rs` stores.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ttf_parser::{Face, GlyphId, RawFace, Tag};

use crate::Result;

/// The game neither kerns nor substitutes glyphs when it measures text, so a map must not either.
const UNUSED_TABLES: [&[u8; 4]; 3] = [b"GDEF", b"GPOS", b"GSUB"];

pub fn write(out: &Path) -> Result<()> {
    write_metrics(out)?;
    write_file_for_maps(out)
}

/// Every letter that the typeface has, in order.
pub fn letters(face: &Face) -> impl Iterator<Item = char> {
    let mut codes = BTreeSet::new();
    for table in face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables) {
        table.codepoints(|code| _ = codes.insert(code));
    }
    let letters = codes.into_iter().filter_map(char::from_u32);
    letters.filter(|&letter| face.glyph_index(letter).is_some())
}

fn write_metrics(out: &Path) -> Result<()> {
    let face = Face::parse(ttf_inter::REGULAR, 0)?;
    let advance =
        |glyph: Option<GlyphId>| face.glyph_hor_advance(glyph.unwrap_or_default()).unwrap_or(0);
    let letters = Vec::from_iter(letters(&face));
    let advances = Vec::from_iter(letters.iter().map(|&letter| advance(face.glyph_index(letter))));
    let (em, missing) = (face.units_per_em(), advance(None));
    let fields =
        format!("em: {em}, letters: &{letters:?}, advances: &{advances:?}, missing: {missing}");
    Ok(fs::write(out.join("metrics.rs"), format!("Metrics {{ {fields} }}"))?)
}

fn write_file_for_maps(out: &Path) -> Result<()> {
    let mut font = ttf_inter::REGULAR.to_vec();
    for table in RawFace::parse(ttf_inter::REGULAR, 0)?.table_records {
        if UNUSED_TABLES.map(Tag::from_bytes).contains(&table.tag) {
            font[table.offset as usize..][..table.length as usize].fill(0);
        }
    }
    Ok(fs::write(out.join("font.ttf"), font)?)
}
