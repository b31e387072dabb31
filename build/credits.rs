//! The Credits screen's data: this platform's part of `assets/credits.tsv`, which
//! `scripts/notices.mjs` makes from the lock file, and the text of each licence.

use std::collections::BTreeMap;
use std::env;

use crate::{Result, read};

/// Each licence's name, its works with their owners, and its paragraphs.
pub fn pack() -> Result<Vec<u8>> {
    let platform = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => "windows",
        "macos" => "macos",
        "unknown" => "web",
        _ => "linux",
    };
    let (table, mut by_licence) = (read("assets/credits.tsv")?, BTreeMap::<_, Vec<_>>::new());
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let [name, platforms, licences, owners] = Vec::from_iter(line.split('\t'))[..] else {
            return Err(format!("assets/credits.tsv needs four columns in: {line}").into());
        };
        for licence in licences.split(' ').filter(|_| platforms.contains(platform)) {
            by_licence.entry(licence).or_default().push((name, owners));
        }
    }
    let mut licences = Vec::new();
    for (id, works) in by_licence {
        let licence = spdx::license_id(id).ok_or(format!("{id} is not a licence's SPDX id"))?;
        licences.push((licence.full_name, works, paragraphs(licence.text())));
    }
    Ok(postcard::to_allocvec(&licences)?)
}

/// The screen wraps the text itself, and lists the real owners in place of the blank for one.
fn paragraphs(text: &str) -> Vec<String> {
    let unwrapped = |paragraph: &str| Vec::from_iter(paragraph.split_whitespace()).join(" ");
    let is_blank = |line: &String| line.is_empty() || line.starts_with("Copyright (c) <year>");
    text.split("\n\n").map(unwrapped).filter(|line| !is_blank(line)).collect()
}
