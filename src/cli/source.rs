//! Finds the track that a `TRACK` argument names: a file, or the stem of a built-in one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::Failure;
use crate::track::{MAX_FILE_BYTES, Problem, Track, builtin};

pub fn read(name: &Path) -> Result<Track, Vec<Problem>> {
    let built_in = name.to_str().filter(|_| !name.is_file()).and_then(builtin::named);
    match built_in {
        Some(track) => Ok(track),
        None => Track::from_bytes(&bytes_of(name).map_err(|error| vec![explain(name, &error)])?),
    }
}

/// For commands that cannot go on without their track.
pub fn require(name: &Path) -> Result<Arc<Track>, Failure> {
    read(name).map(Arc::new).map_err(|problems| {
        let reports: Vec<_> = problems.iter().map(|p| p.report(&name.to_string_lossy())).collect();
        Failure::Input(reports.join("\n"))
    })
}

fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    // One byte past the limit is enough for the reader to refuse it, however endless the file.
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn explain(path: &Path, error: &io::Error) -> Problem {
    Problem::error(match error.kind() {
        _ if path.is_dir() => "this is a folder; name a track file in it".to_owned(),
        io::ErrorKind::NotFound => {
            format!("no such file; name a track file, or a built-in track: {}", builtin::stems())
        }
        _ => format!("cannot read the file: {error}"),
    })
}
