//! Reading a choice that the command line or the page's address gives by name.

/// The one of `all` that `wanted` names, in any case; or else a message that lists them.
pub fn by_name<T: Copy>(all: &[T], name: fn(T) -> &'static str, wanted: &str) -> Result<T, String> {
    let found = all.iter().copied().find(|&known| name(known).eq_ignore_ascii_case(wanted));
    found.ok_or_else(|| {
        format!("use one of: {}", Vec::from_iter(all.iter().copied().map(name)).join(", "))
    })
}
