//! Why a file, or an item in a browser's storage, could not be read or written.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    /// The system has no home folder, and `WONKY_WHEEL_HOME` is not set.
    NoHome,
    Missing,
    /// The system's or the browser's own words for the cause.
    System(String),
    /// It is a symbolic link to something that is not there.
    BrokenLink,
    /// Another copy of the game holds the lock.
    Busy,
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    StorageFull,
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    StorageBlocked,
    NoExportFolder,
    /// The folder holds no export but those that this game has just written.
    NoExport,
    ReadOnly,
    /// An error, with the file that it is about.
    At(PathBuf, Box<FileError>),
    /// A track's file is missing, and this one has the same name with `.json` added.
    MissingExtension(PathBuf),
    /// A track's file is missing, and its name has an extension.
    MissingTrackFile,
    /// A name with no extension is neither a file's nor a built-in track's.
    UnknownTrack,
    FolderForTrack,
    /// Each holds the system's own words for the cause.
    UnreadableFile(String),
    UnreadableFolder(String),
    /// The browser cannot read what was dropped or chosen, which is usually a folder.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    UnreadableInBrowser,
    TooManyTracks {
        count: usize,
        limit: usize,
    },
    NewerLink,
    /// A link holds a run, where a track is needed.
    RunForTrack,
}
