//! Makes what the game embeds, from `assets/` and from the crates that hold third-party files.

mod art;
mod credits;
mod font;
mod icons;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut words = join_words()?;
    fs::write(out.join("en.ftl"), words.remove("words-en").ok_or("there is no English")?)?;
    let credits = ("credits".to_owned(), credits::pack()?);
    art::write(&out, words.into_iter().chain([credits]).collect())?;
    strip_schema(&out)?;
    font::write(&out)?;
    icons::write(&out)?;
    list_champions(&out)
}

/// The track reader needs the schema's shape, but not the download of its descriptions.
fn strip_schema(out: &Path) -> Result<()> {
    let mut schema = serde_json::from_str(&read("docs/track.schema.json")?)?;
    remove_descriptions(&mut schema);
    Ok(fs::write(out.join("track.schema.json"), schema.to_string())?)
}

fn remove_descriptions(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(remove_descriptions),
        Value::Object(keys) => {
            keys.retain(|key, value| !(key == "description" && value.is_string()));
            keys.values_mut().for_each(remove_descriptions);
        }
        _ => {}
    }
}

/// Writes a table of the champions' replays, by their files' stems.
fn list_champions(out: &Path) -> Result<()> {
    let mut table = String::new();
    for path in listing(Path::new("assets/champions"))? {
        let (stem, path) = (path.file_stem().unwrap_or_default(), std::path::absolute(&path)?);
        table += &format!("({stem:?}, include_bytes!({path:?})),");
    }
    Ok(fs::write(out.join("champions.rs"), format!("[{table}]"))?)
}

/// Joins each language's Fluent files into one pack, so that a new file needs no line of code.
fn join_words() -> Result<BTreeMap<String, Vec<u8>>> {
    let mut packs = BTreeMap::new();
    for folder in listing(Path::new("assets/words"))?.into_iter().filter(|path| path.is_dir()) {
        let files = listing(&folder)?.into_iter().map(fs::read_to_string);
        let tag = folder.file_name().ok_or("a language's folder has no name")?;
        let messages = files.collect::<std::io::Result<Vec<_>>>()?.join("\n");
        let lines = messages.split_inclusive('\n').filter(|line| !line.starts_with('#'));
        packs.insert(format!("words-{}", tag.display()), String::from_iter(lines).into_bytes());
    }
    Ok(packs)
}

/// A folder's contents, in order. The build runs again when they change.
fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths = Vec::from_iter(fs::read_dir(folder)?.flatten().map(|entry| entry.path()));
    paths.sort();
    Ok(paths)
}

/// A file's text. The build runs again when it changes.
fn read(path: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={path}");
    Ok(fs::read_to_string(path)?)
}
