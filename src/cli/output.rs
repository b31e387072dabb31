//! The files that commands write. Each is checked before the work, and replaces only its own kind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Failure;
use super::terminal::about;
use crate::backup::Backup;
use crate::platform::files::read_up_to;
use crate::platform::files::write::{PendingWrite, update};
use crate::replay::parcel::{Kind, MAX_BYTES, Parcel};

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Replay,
    Png,
    Svg,
    Progress,
}

impl FileKind {
    /// Whether a file that holds `old` may be replaced by one of this kind.
    fn may_replace(self, old: &[u8]) -> io::Result<()> {
        let (is_same_kind, kind) = match self {
            FileKind::Replay => (Parcel::starts_as(Kind::Run, old), "a replay"),
            FileKind::Png => (old.starts_with(b"\x89PNG"), "a PNG picture"),
            FileKind::Svg => (is_svg(old), "an SVG picture"),
            FileKind::Progress => (Backup::from_bytes(old).is_ok(), "an earlier export"),
        };
        let refusal =
            || io::Error::other(format!("it exists and is not {kind}; choose another name"));
        (old.is_empty() || is_same_kind).then_some(()).ok_or_else(refusal)
    }

    /// What could not be done, for a message.
    fn task(self) -> &'static str {
        match self {
            FileKind::Replay => "record the race",
            FileKind::Png | FileKind::Svg => "write the map",
            FileKind::Progress => "export",
        }
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.trim_start().starts_with('<') && text.contains("<svg") && !text.contains("<html")
}

/// A file that a command is going to write.
pub struct Output {
    path: PathBuf,
    kind: FileKind,
}

impl Output {
    /// Call before the work, so that none is done for nothing.
    pub fn checked(path: &Path, kind: FileKind) -> Result<Output, Failure> {
        let output = Output { path: path.to_owned(), kind };
        output.check().map_err(|why| output.failure(why))?;
        Ok(output)
    }

    fn check(&self) -> io::Result<()> {
        if self.path.is_dir() || self.path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("it is a folder; name a file in it"));
        }
        if self.path.is_file() {
            self.kind.may_replace(&read_up_to(&self.path, MAX_BYTES)?)?;
        }
        if self.is_stream() { Ok(()) } else { PendingWrite::of(&self.path).map(drop) }
    }

    /// A pipe or a device is written to, not replaced.
    fn is_stream(&self) -> bool {
        self.path.exists() && !self.path.is_file()
    }

    /// Writes the file. `contents` is given its current bytes, which are empty or of the same kind.
    pub fn write(&self, contents: impl FnOnce(&[u8]) -> Vec<u8>) -> Result<(), Failure> {
        let written = match self.is_stream() {
            true => fs::write(&self.path, contents(&[])),
            false => update(&self.path, MAX_BYTES, |old| {
                self.kind.may_replace(old).map(|()| contents(old))
            }),
        };
        written.map_err(|why| self.failure(why))
    }

    pub fn failure(&self, why: impl std::fmt::Display) -> Failure {
        Failure::Input(about(&self.path, format!("cannot {}: {why}", self.kind.task())))
    }
}

/// Opens a trace for appending. It refuses a track, save, replay or picture, which a trace would
/// spoil.
pub fn open_trace(path: &Path) -> Result<File, Failure> {
    let open = || {
        let old = if path.is_file() { read_up_to(path, MAX_BYTES)? } else { Vec::new() };
        let text = String::from_utf8_lossy(&old);
        let is_document = text.contains(['\0', char::REPLACEMENT_CHARACTER])
            || text.to_lowercase().contains("\"path\"")
            || text.starts_with('<')
            || Backup::recognises(&old)
            || Parcel::recognises(&old);
        if is_document {
            return Err(io::Error::other("it exists and is not a trace; choose another name"));
        }
        File::options().append(true).create(true).open(path)
    };
    open().map_err(|why| Failure::Input(about(path, format!("cannot write the trace: {why}"))))
}
