//! The bytes of the art. All but the common pack are fetched when first wanted, and may come late.

use std::collections::BTreeMap;

use super::Sheet;
use crate::words::PackSource;

static COMMON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/common.art"));

/// The bytes in each pack. A page that stays open while the site is updated may be sent another
/// build's, whose sheets start elsewhere.
static LENGTHS: &[(&str, usize)] = &include!(concat!(env!("OUT_DIR"), "/pack_lengths.rs"));

/// The source on the desktop, where every pack is part of the program.
#[cfg(not(target_arch = "wasm32"))]
pub fn built_in_pack(wanted: &str) -> Option<Vec<u8>> {
    static PACKS: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/packs.rs"));
    PACKS.iter().find(|(name, _)| *name == wanted).map(|(_, bytes)| bytes.to_vec())
}

pub struct Packs {
    source: PackSource,
    /// Each pack that has been asked for, and its bytes once they are here.
    wanted: BTreeMap<&'static str, Option<Vec<u8>>>,
}

impl Packs {
    pub fn new(source: PackSource) -> Packs {
        Packs { source, wanted: BTreeMap::new() }
    }

    /// A pack's bytes, if they have arrived.
    pub fn get(&mut self, name: &'static str) -> Option<&[u8]> {
        let pack = match name {
            "common" => COMMON,
            _ => self.wanted.entry(name).or_insert_with(|| (self.source)(name)).as_deref()?,
        };
        LENGTHS.contains(&(name, pack.len())).then_some(pack)
    }

    /// The bytes that begin with a sheet's figures, if they have arrived.
    pub fn figures(&mut self, sheet: &Sheet) -> Option<&[u8]> {
        Some(&self.get(sheet.pack)?[sheet.start..])
    }

    /// Asks again for what is still to come, and returns whether any of it has.
    pub fn collect(&mut self) -> bool {
        let mut has_news = false;
        for (name, pack) in self.wanted.iter_mut().filter(|(_, pack)| pack.is_none()) {
            *pack = (self.source)(name);
            has_news |= pack.is_some();
        }
        has_news
    }
}
