//! Holds the code to docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ffi::OsStr;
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

/// The module that a file holds: `src/track/read/mod.rs` holds `track/read`.
fn module_of(file: &Path) -> PathBuf {
    let file = file.strip_prefix(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    if file.ends_with("mod.rs") { file.parent().unwrap().into() } else { file.with_extension("") }
}

/// The path at the start of some code. `a::{b, c}` gives both `a/b` and `a/c`.
fn paths_at(code: &str) -> Vec<PathBuf> {
    let end = code.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let (path, rest) = code.split_at(end.unwrap_or(code.len()));
    let path = PathBuf::from_iter(path.split("::"));
    let Some((list, _)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
        return vec![path];
    };
    list.split(',').flat_map(|item| paths_at(item.trim())).map(|item| path.join(item)).collect()
}

/// All that a module names through `crate::` or `super::`, as paths from the crate's root.
fn imports(module: &Path, text: &str) -> Vec<PathBuf> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = Vec::from_iter(lines).join("\n");
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let paths = starts.filter(|&(at, _)| !code[..at].ends_with("::"));
    let from_root = |path: PathBuf| match path.strip_prefix("crate") {
        Ok(path) => path.to_owned(),
        Err(_) => path.iter().fold(module.to_owned(), |so_far, word| {
            if word == "super" { so_far.parent().unwrap().to_owned() } else { so_far.join(word) }
        }),
    };
    paths.flat_map(|(at, _)| paths_at(&code[at..])).map(from_root).collect()
}

/// The file or folder of `folder` that `name` is, or that its `mod.rs` takes `name` from.
/// There is none for the things that `mod.rs` defines itself.
fn owner(modules: &BTreeMap<PathBuf, String>, folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let uses = modules.get(folder)?.split("use ").skip(1).flat_map(paths_at);
    let paths = uses.filter(|path| path.ends_with(name)).chain([name.into()]);
    let mut owners = paths.map(|path| folder.join(path.iter().next().unwrap()));
    owners.find(|owner| modules.contains_key(owner))
}

/// For each file or folder, the others beside it that it imports.
fn sibling_imports() -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let modules = BTreeMap::from_iter(files().map(|(_, file, text)| (module_of(&file), text)));
    let mut siblings = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, text) in &modules {
        for import in imports(module, text) {
            // The two paths part in the innermost folder that holds both.
            let shared = module.iter().zip(&import).take_while(|(a, b)| a == b).count();
            let folder = PathBuf::from_iter(module.iter().take(shared));
            if let (Some(from), Some(name)) = (module.iter().nth(shared), import.iter().nth(shared))
                && let Some(to) = owner(&modules, &folder, name)
                && to != folder.join(from)
            {
                siblings.entry(folder.join(from)).or_default().insert(to);
            }
        }
    }
    siblings
}

/// The shortest chain of imports that leads from `start` back to it.
fn circle_from<'a>(
    start: &'a PathBuf,
    imports: &'a BTreeMap<PathBuf, BTreeSet<PathBuf>>,
) -> Option<Vec<&'a PathBuf>> {
    let mut seen = BTreeSet::new();
    let mut chains = VecDeque::from([vec![start]]);
    while let Some(chain) = chains.pop_front() {
        for next in imports.get(*chain.last()?).into_iter().flatten() {
            if next == start {
                return Some(chain);
            } else if seen.insert(next) {
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
    None
}

#[test]
fn the_files_of_a_folder_import_each_other_in_no_circle() {
    let imports = sibling_imports();
    let circles = Vec::from_iter(imports.keys().filter_map(|start| circle_from(start, &imports)));
    let lines = Vec::from_iter(circles.iter().map(|circle| format!("{circle:?}")));
    assert!(
        lines.is_empty(),
        "each imports the next, and the last the first:\n{}",
        lines.join("\n")
    );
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
