use crate::app::Frame;
use crate::controls::{InputEvent, Key};
use crate::platform::idle::*;
use crate::testkit::app::Player;

#[test]
fn only_a_picture_that_has_settled_rests_and_any_input_wakes_it() {
    let (mut player, mut idle) =
        (Player::racing_on("corner-shop", |_| {}), IdleDetector::default());
    let mut rests_after = |player: &Player, frames: u32, input: &[InputEvent]| {
        let frame = Frame { seconds: 0.05, date: 0, window: player.window, input, pads: &[] };
        (0..frames).map(|_| idle.watch(&player.app, &frame, true)).last().flatten().is_some()
    };
    player.wait(0.1);
    assert!(!rests_after(&player, 60, &[]));
    player.tap(Key::Escape);
    assert_eq!([10, 20].map(|frames| rests_after(&player, frames, &[])), [false, true]);
    assert!(!rests_after(&player, 1, &[InputEvent::KeyDown(Key::Down)]));
}
