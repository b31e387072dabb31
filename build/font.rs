//! The typeface, from its crate.

use std::fs;
use std::path::Path;

use ttf_parser::{RawFace, Tag};

use crate::Result;

/// The game neither kerns nor substitutes glyphs. Blank, these tables add nothing to a download.
const UNUSED_TABLES: [&[u8; 4]; 3] = [b"GDEF", b"GPOS", b"GSUB"];

pub fn write(out: &Path) -> Result<()> {
    let mut font = ttf_inter::REGULAR.to_vec();
    for table in RawFace::parse(ttf_inter::REGULAR, 0)?.table_records {
        if UNUSED_TABLES.map(Tag::from_bytes).contains(&table.tag) {
            font[table.offset as usize..][..table.length as usize].fill(0);
        }
    }
    Ok(fs::write(out.join("font.ttf"), font)?)
}
