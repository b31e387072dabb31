//! The rules with goods, from the menus to the receipt.

use super::*;
use crate::controls::{Pointer, PointerId};
use crate::rules::RulesKind;
use crate::testkit::basket;

const THUMB: Vec2 = vec2(480.0, 300.0);

/// A ten-second bout against one far-off bot, just after the start.
fn in_a_bout(nexus_one: bool) -> Player {
    let text = r#"{"version": 1, "name": "Pen", "width": 6, "bout": 10, "path": [[0, -30], [30, 0], [0, 30], [-30, 0]]}"#;
    let track = Some(Entry::new(String::new(), None, &Ok(text.into())));
    let mut player = racing(|launch| {
        (launch.track, launch.race.carts, launch.nexus_one) = (track, 2, nexus_one)
    });
    player.wait(3.1);
    player
}

fn used(player: &mut Player) -> u32 {
    player.wait(0.1);
    basket(player.game(), 1).tally.used
}

#[test]
fn a_key_a_pad_button_and_the_right_mouse_button_each_use_one_good_and_the_receipt_replays() {
    let mut player = in_a_bout(false);
    player.assert_shows("Throw | E");
    player.send(&[InputEvent::KeyDown(Key::Char('E'))]);
    assert_eq!(used(&mut player), 1);
    player.hold_pad(&[PadControl::LeftBumper], 0.3);
    assert_eq!(used(&mut player), 2);
    player.send(&[InputEvent::Pointer(Pointer {
        id: PointerId::RightButton,
        phase: Phase::Down,
        position: THUMB,
    })]);
    assert_eq!(used(&mut player), 3);
    player.wait_for("results");
    player.assert_shows("IN THE CART");
    assert_its_replay_verifies(&mut player);
}

#[test]
fn one_finger_uses_a_good_by_a_tap_and_never_by_taking_hold_again() {
    for nexus_one in [false, true] {
        let mut player = in_a_bout(nexus_one);
        let mut stroke = |drag: Vec2, seconds: f32| {
            for (phase, at) in
                [(Phase::Down, THUMB), (Phase::Moved, THUMB + drag), (Phase::Up, THUMB + drag)]
            {
                player.send(&[if nexus_one { mouse(phase, at) } else { finger(1, phase, at) }]);
                player.wait(seconds / 2.0);
            }
            used(&mut player)
        };
        let grabs = [(vec2(0.0, -60.0), 0.1), (vec2(50.0, -60.0), 0.6), (Vec2::ZERO, 0.6)];
        assert_eq!(grabs.map(|(drag, seconds)| stroke(drag, seconds)), [0; 3]);
        assert_eq!(stroke(Vec2::ZERO, 0.1), 1);
    }
}

#[test]
fn play_starts_a_dash_which_sets_no_record_and_the_plain_race_is_remembered() {
    let mut player = Player::new(Launch { race: crate::testkit::laps(8, 1), ..Launch::default() });
    player.click("Play");
    assert_eq!(player.game().spec.rules.kind(), RulesKind::Dash);
    player.finish_race();
    player.assert_shows("TOTAL");
    assert!(player.saved().records.is_empty());
    assert_its_replay_verifies(&mut player);
    player.click_through(&["Menu", "Race", "Plain race", "Pretzel"]);
    assert_eq!(player.game().spec.rules.kind(), RulesKind::Race);
    let mut player = player.another();
    player.click("Play");
    assert_eq!(player.game().spec.rules.kind(), RulesKind::Race);
}

#[test]
fn a_cup_keeps_the_rules_that_it_began_with() {
    let mut player = Player::at_front();
    player.click_through(&["Cups", "Grocery Cup"]);
    player.finish_race();
    let mut player = player.another();
    player.click_through(&["Cups", "Plain race", "Grocery Cup"]);
    assert_eq!(
        (player.track_name(), player.game().spec.rules.kind()),
        ("Aisle Nine", RulesKind::Dash)
    );
}

#[test]
fn a_shop_opens_from_the_front_page_and_ends_in_a_receipt_that_replays() {
    let mut player = Player::new(Launch { demo: true, ..Launch::default() });
    player.click_through(&["Shopping List", "Superstore"]);
    player.wait(FLYOVER_SECONDS + 0.1);
    player.assert_shows("0/9");
    player.wait_for("results");
    player.assert_shows("× Eggs");
    assert_its_replay_verifies(&mut player);
    player.click("Next shop");
    assert_eq!(player.track_name(), "Farmers' Market");
}

#[test]
fn two_people_on_five_and_five_draw() {
    let mut player = Player::at_front();
    player.app.context.settings.party.bots = Some(0);
    player.click("Friends");
    player.tap_each(&[Key::Char('W'), Key::Up, Key::Space, Key::Enter]);
    // Nothing in this arena moves, to push an idle cart up to a stand.
    let still = crate::track::builtin::RETIRED[12].1.replace("Food Court", "Still");
    player.app.context.library.add_opened(&Entry::new(
        "still.json".into(),
        None,
        &Ok(still.into()),
    ));
    player.click_through(&["Pick a match", "Bumper arena", "Still"]);
    // Holding drift moves nothing, and keeps the bots from taking over.
    player.send(&[Key::Space, Key::Enter].map(InputEvent::KeyDown));
    player.wait_for("results");
    player.assert_shows("A draw");
    assert!(!player.text().contains("Won"));
}

#[test]
fn an_older_saves_keys_are_left_as_they_were_and_use_gets_a_free_one() {
    use crate::controls::{Command, InputDevice};
    let mut saved = Settings::default().to_map();
    let keys = saved["keys"].as_object_mut().unwrap();
    let usual = keys.remove("use").unwrap();
    keys.insert("drift".to_owned(), usual);
    let mut settings = Settings::default();
    assert!(settings.adopt(&saved).is_empty());
    let bound = [Command::Drift, Command::Use]
        .map(|command| settings.controls.bindings.first(InputDevice::Keys, command));
    assert_eq!(bound, ['E', 'Q'].map(|mark| Some(Key::Char(mark).into())));
}

#[test]
fn a_dash_that_is_asked_for_by_name_is_played_even_alone() {
    let player =
        racing(|launch| (launch.race.carts, launch.race.rules) = (1, Some(RulesKind::Dash)));
    assert_eq!(player.game().spec.rules.kind(), RulesKind::Dash);
}
