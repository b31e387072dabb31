//! Notices when nothing is happening, so that a paused or hidden game costs next to nothing.

use crate::app::{App, Frame};
use crate::controls::Pad;
use crate::ui::Window;

/// Seconds for the camera and any fade to settle.
const SETTLING: f32 = 1.0;
/// Seconds between frames when idle. A gamepad cannot cut the wait short, so with one it is less.
const NAP: f32 = 0.1;
const NAP_WITH_PADS: f32 = 0.04;

/// What can change the picture without any input.
#[derive(PartialEq)]
struct Snapshot {
    window: Window,
    pads: Vec<Pad>,
    texts: Vec<String>,
    track: usize,
}

#[derive(Default)]
pub struct IdleDetector {
    last: Option<Snapshot>,
    still_for: f32,
}

impl IdleDetector {
    /// Call after each update. If the picture is as it was, returns the seconds until the next frame.
    pub fn watch(&mut self, app: &App, frame: &Frame, has_focus: bool) -> Option<f32> {
        let snapshot = Some(Snapshot {
            window: frame.window,
            pads: frame.pads.to_vec(),
            texts: app.page.texts().collect(),
            track: std::sync::Arc::as_ptr(app.scene().1.track).addr(),
        });
        let is_still = frame.input.is_empty() && snapshot == self.last && app.is_still(has_focus);
        (self.last, self.still_for) =
            (snapshot, if is_still { self.still_for + frame.seconds.min(NAP) } else { 0.0 });
        (self.still_for > SETTLING).then_some(if frame.pads.is_empty() || !has_focus {
            NAP
        } else {
            NAP_WITH_PADS
        })
    }
}
