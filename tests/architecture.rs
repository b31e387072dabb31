//! Holds the code to docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only from those before it.
const ORDER: [&str; 30] = [
    "math",
    "sorting",
    "names",
    "calendar",
    "file_error",
    "track",
    "sim",
    "rules",
    "ai",
    "play",
    "replay",
    "career",
    "check",
    "editor",
    "backup",
    "controls",
    "party",
    "net",
    "server",
    "words",
    "ui",
    "scene",
    "context",
    "screens",
    "app",
    "map",
    "audio",
    "view",
    "platform",
    "cli",
];

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(items) => items
            .flatten()
            .filter(|item| item.file_name() != "tests")
            .flat_map(|item| sources(&item.path()))
            .collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

/// Each file but the tests, with its module's place in the order.
fn files() -> impl Iterator<Item = (usize, PathBuf, String)> {
    ORDER.into_iter().enumerate().flat_map(|(rank, module)| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
        let path = if folder.is_dir() { folder } else { folder.with_extension("rs") };
        sources(&path).into_iter().map(move |(path, text)| (rank, path, text))
    })
}

#[test]
fn imports_point_one_way() {
    for (rank, path, text) in files() {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
            let module = rest
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .next()
                .unwrap();
            assert!(ORDER[..=rank].contains(&module), "{} imports {module}", path.display());
        }
    }
}

#[test]
fn tests_stand_apart_from_the_code() {
    for (_, path, text) in files() {
        assert!(
            !text.contains("#[test]"),
            "move the tests in {} to its module's tests/",
            path.display()
        );
    }
}
