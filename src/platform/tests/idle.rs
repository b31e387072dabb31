use crate::app::{App, Frame, Window};
use crate::platform::idle::*;

use crate::controls::{InputEvent, Key};
use crate::testkit::app::{SCREEN, racing_on, tap};

#[test]
fn only_a_picture_that_has_settled_rests_and_any_input_wakes_it() {
    let (mut app, mut idle) = (racing_on("corner-shop", |_| {}), IdleDetector::default());
    let mut rests_after = |app: &App, frames: u32, input: &[InputEvent]| {
        let frame =
            Frame { seconds: 0.05, date: 0, window: Window::plain(SCREEN), input, pads: &[] };
        (0..frames).map(|_| idle.watch(app, &frame, true)).last().flatten().is_some()
    };
    assert!(!rests_after(&app, 60, &[]));
    tap(&mut app, Key::Escape);
    assert_eq!([10, 20].map(|frames| rests_after(&app, frames, &[])), [false, true]);
    assert!(!rests_after(&app, 1, &[InputEvent::KeyDown(Key::Down)]));
}
