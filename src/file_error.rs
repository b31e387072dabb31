//! Why a file, or an item in a browser's storage, could not be read or written.

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    /// The system has no home folder, and `WONKY_WHEEL_HOME` is not set.
    NoHome,
    Missing,
    /// The system's or the browser's own words for the cause.
    System(String),
}
