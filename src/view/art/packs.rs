//! The bytes of the sheets. A theme's are fetched when they are first wanted, and may come late.

use std::collections::BTreeMap;

use super::Sheet;

static COMMON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/common.art"));

/// The bytes in each pack. A page that stays open while the site is updated may be sent another
/// build's, whose sheets start elsewhere.
static LENGTHS: &[(&str, usize)] = &include!(concat!(env!("OUT_DIR"), "/pack_lengths.rs"));

/// Gives a theme's art by its folder's name, or `None` until that has arrived.
pub type ThemeSource = fn(&str) -> Option<Vec<u8>>;

/// The source on the desktop, where every theme is part of the program.
#[cfg(not(target_arch = "wasm32"))]
pub fn built_in_theme(wanted: &str) -> Option<Vec<u8>> {
    static THEMES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/themes.rs"));
    THEMES.iter().find(|(name, _)| *name == wanted).map(|(_, bytes)| bytes.to_vec())
}

pub struct Packs {
    source: ThemeSource,
    /// Each theme that has been asked for, and its art once that is here.
    themes: BTreeMap<&'static str, Option<Vec<u8>>>,
}

impl Packs {
    pub fn new(source: ThemeSource) -> Packs {
        Packs { source, themes: BTreeMap::new() }
    }

    /// The bytes that begin with a sheet's figures, if they have arrived.
    pub fn figures(&mut self, sheet: &Sheet) -> Option<&[u8]> {
        let pack = match sheet.pack {
            "common" => COMMON,
            theme => self.themes.entry(theme).or_insert_with(|| (self.source)(theme)).as_deref()?,
        };
        LENGTHS.contains(&(sheet.pack, pack.len())).then(|| &pack[sheet.start..])
    }

    /// Asks again for what is still to come, and returns whether any of it has.
    pub fn collect(&mut self) -> bool {
        let mut has_news = false;
        for (theme, art) in self.themes.iter_mut().filter(|(_, art)| art.is_none()) {
            *art = (self.source)(theme);
            has_news |= art.is_some();
        }
        has_news
    }
}
