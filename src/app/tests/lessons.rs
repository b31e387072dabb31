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

#[test]
fn a_first_dash_teaches_take_use_and_bank() {
    let mut player = Player::at_front();
    player.tap(Key::Enter);
    let (mut driver, mut held, mut seen) =
        (crate::testkit::late_by(0.4, 7, crate::testkit::on_keys), Vec::new(), Vec::new());
    while player.game().rules.splits(7).len() < 2 {
        let input = driver(player.game());
        let keys = [
            (Key::Up, input.throttle > 0),
            (Key::Left, input.steer < 0),
            (Key::Right, input.steer > 0),
        ];
        let is_told_to_use = player.text().contains("E | Use the top good");
        let wanted = Vec::from_iter(keys.into_iter().chain([(Key::Char('E'), is_told_to_use)]));
        let changes = wanted.iter().filter(|key| !held.contains(*key));
        let events = Vec::from_iter(changes.map(|&(key, is_down)| {
            if is_down { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) }
        }));
        player.frame(1.0 / 60.0, &events);
        held = wanted;
        seen.extend(
            ["green ring", "Use the top", "rings them up"]
                .into_iter()
                .filter(|lesson| player.text().contains(lesson)),
        );
        seen.dedup();
    }
    assert_eq!(seen[..3], ["green ring", "Use the top", "rings them up"]);
}
