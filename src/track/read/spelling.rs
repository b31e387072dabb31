//! Matches the keys and names that an author wrote with those that the format has.

/// Whether two names differ only in style, as `corner_radius` and `CornerRadius` do.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The known name that `written` is a likely misspelling of.
pub fn nearest(written: &str, known: &[&'static str]) -> Option<&'static str> {
    let simplified: String = letters(written).take(60).collect();
    let edits = |name: &str| strsim::osa_distance(&simplified, &String::from_iter(letters(name)));
    let scored = known.iter().map(|&name| (edits(name), name));
    let near =
        scored.filter(|&(edits, name)| edits <= name.len().div_ceil(3) && edits < name.len());
    near.min().map(|(_, name)| name)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).map(|c| c.to_ascii_lowercase())
}
