//! What a first race teaches.

use super::*;

#[test]
fn each_lesson_shows_until_it_is_done_and_is_remembered_for_that_device() {
    let mut player = racing(|launch| launch.race.carts = 1);
    player.wait(4.0);
    for (lesson, key) in
        [("↑ | Push", Key::Up), ("← | → | Steer", Key::Right), ("↓ | Brake before", Key::Down)]
    {
        player.assert_shows(lesson);
        player.send(&[InputEvent::KeyDown(key)]);
        player.wait(1.5);
        player.send(&[InputEvent::KeyUp(key)]);
    }
    for lesson in ["Space | Hold in a bend", "Skim a wall"] {
        player.assert_shows(lesson);
        player.wait(7.1);
    }
    assert!(!player.text().contains("Skim"));

    let mut player = player.another();
    player.tap(Key::Enter);
    player.wait(4.0);
    assert!(!player.text().contains("Push"));
    player.send(&[finger(1, Phase::Down, SCREEN / 2.0), finger(1, Phase::Up, SCREEN / 2.0)]);
    player.assert_shows("Hold anywhere, drag up");
    player.tap_pad(PadControl::LeftTrigger);
    player.assert_shows("RT | Push");
}
