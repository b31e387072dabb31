//! All that a button or a key can ask of the editor.

use super::{Panel, Tool};
use crate::editor::{Field, Fix, Label};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Leave,
    Undo,
    Redo,
    Save,
    Share,
    Download,
    NextFinding,
    Bots,
    /// Test drives from the selection; `DriveFromCursor` starts under the cursor instead.
    Drive,
    DriveFromCursor,
    Race,
    Pick(Tool),
    Reverse,
    Snap,
    Fit,
    Step(Field, i32),
    ToggleLap(Option<i32>),
    Fix(Fix),
    SelectAll,
    Copy,
    /// Copies and deselects, which brings up the button that pastes.
    CopyAndDrop,
    Cut,
    Paste,
    Duplicate,
    Delete,
    StartHere,
    Open(Panel),
    Type(Label),
    Write(Label, String),
    SaveAndLeave,
    Discard,
    SaveCopy,
    LoadFile,
}
