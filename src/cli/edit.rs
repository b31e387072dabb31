//! `wonky-wheel edit`

use std::path::PathBuf;

use super::window::WindowArgs;
use super::{Failure, source};
use crate::app::Opening;
use crate::context::{Entry, Launch};
use crate::editor::store::file_name;

/// Open a track in the editor
#[derive(clap::Args)]
pub struct Edit {
    /// A track file, which need not exist yet; or a built-in track's stem or a link, for a copy
    file: PathBuf,
    #[command(flatten)]
    window: WindowArgs,
}

impl Edit {
    pub fn run(self) -> Result<(), Failure> {
        let entry = source::read(&self.file);
        // Unsaved work is found again by its file's path, from whatever folder.
        let path = std::path::absolute(&self.file).unwrap_or(self.file.clone());
        let opening = match (&entry.inspection.document, &entry.path) {
            (Some(_), Some(_)) => {
                Opening::Track(Entry { label: file_name(&path), path: Some(path), ..entry })
            }
            (Some(_), None) => Opening::CopyOf(entry),
            (None, _)
                if source::link(&self.file).is_none()
                    && path.try_exists().is_ok_and(|exists| !exists) =>
            {
                Opening::NewTrack(path)
            }
            (None, _) => return source::require_raceable(&entry).map(drop),
        };
        self.window.open(Launch::default(), Some(opening))
    }
}
