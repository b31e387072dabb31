//! The program behind `scripts/find-champions`.

use std::env;

use wonky_wheel::bench::champions::Search;

fn setting<T: std::str::FromStr>(name: &str, usual: T) -> T {
    let parse = |text: String| text.parse().ok().unwrap_or_else(|| panic!("{name} is no number"));
    env::var(name).map_or(usual, parse)
}

fn main() {
    let wanted = Vec::from_iter(env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    Search { wanted: &wanted, tries: setting("TRIES", 80), seed: setting("SEED", 1) }.run();
}
