//! The text of errors in reading and writing files.

use crate::file_error::FileError;
use crate::words::{Text, text};

impl From<&FileError> for Text {
    fn from(error: &FileError) -> Text {
        match error {
            FileError::NoHome => text!("file-no-home"),
            FileError::Missing => text!("file-missing"),
            FileError::System(cause) => Text::user(cause),
        }
    }
}
