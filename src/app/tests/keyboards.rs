//! On any keyboard, driving goes by a key's place, a shortcut by its letter and a name by its marking.

use super::editor::{drag, editing, file};
use super::*;
use crate::app::Delivery;
use crate::controls::{Command, InputDevice, Layout};

/// The places, and what each types.
const FRENCH: [&str; 2] = ["QWA;ZM[]12", "azqmw,^$&é"];
const GERMAN: [&str; 2] = ["YZ-[]", "zyßü+"];
const RUSSIAN: [&str; 2] = ["WASDZYE", "цфывяну"];
const THAI: [&str; 2] = ["WASD", "ไฟหก"];

fn layout([places, typed]: [&str; 2]) -> Layout {
    Layout::new(places.chars().zip(typed.chars()))
}

fn using(keyboard: [&str; 2], mut player: Player) -> Player {
    player.app.deliver(Delivery::Layout(layout(keyboard)));
    player
}

#[test]
fn the_key_in_ws_place_pushes_and_is_named_as_it_is_marked() {
    for (keyboard, name) in [(FRENCH, "Z"), (GERMAN, "W"), (RUSSIAN, "Ц"), (THAI, "W")] {
        let mut player = using(keyboard, racing(|_| {}));
        player.send(&[InputEvent::KeyDown(Key::Char('W'))]);
        let start = player.cart().motion.pose.position;
        player.wait(4.0);
        assert!(player.cart().motion.pose.position.distance(start) > 1.0);
        player.tap(Key::Escape);
        player.click_through(&["Settings", "Keys"]);
        player.assert_shows(&format!("Push | ↑ | {name} |"));
    }
}

#[test]
fn undo_is_the_key_marked_z_or_else_the_one_in_its_place() {
    for (keyboard, undo, redo) in [(GERMAN, 'Y', 'Z'), (FRENCH, 'W', 'Y'), (RUSSIAN, 'Z', 'Y')] {
        let player = &mut using(keyboard, editing());
        drag(player, [40.0, 0.0], [44.0, 0.0]);
        player.chord(undo);
        assert_eq!(file(player).path[1].x, 40.0);
        player.chord(redo);
        assert_eq!(file(player).path[1].x, 44.0);
    }
}

#[test]
fn no_two_keys_are_one_shortcut_and_digits_stay_digits() {
    let french = layout(FRENCH);
    let shortcuts = "QAM;[1".chars().map(|place| french.shortcut(Key::Char(place)));
    assert!(shortcuts.eq("AQ,M[1".chars().map(Key::Char)));
    assert_eq!([french.marking('2'), layout(GERMAN).marking('-')], ['2', 'ß']);
}

#[test]
fn bindings_that_were_saved_by_marking_stay_on_the_same_keys() {
    let start = |player: Player| {
        let mut player = using(FRENCH, player);
        player.app.context.upgrade_bindings_by_marking();
        player.send(&[]);
        let bindings = &player.app.context.settings.controls.bindings;
        let second = |command| bindings.of(InputDevice::Keys, command)[1].unwrap().name();
        assert_eq!([Command::Push, Command::Left, Command::Right].map(second), ["W", "A", "D"]);
        player
    };
    let first = start(Player::with_save(include_str!("../../../tests/saves/version-2.json")));
    start(first.another());
}
