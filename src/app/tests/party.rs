//! Friends on one screen.

use super::*;
use crate::controls::{Controller, Hand};

use crate::sim::Model;

fn two_on_the_keyboard() -> Player {
    let mut player = Player::at_front();
    player.click("Friends");
    player.tap_each(&[Key::Char('W'), Key::Up, Key::Char('D'), Key::Space, Key::Enter]);
    assert_eq!(player.screen(), "front", "both are ready");
    player
}

/// Drives to the results. Each player sets off after a delay, in seconds.
fn race_on_both_halves(player: &mut Player, [first, second]: [f64; 2]) {
    player.drive(&[
        (['W', 'A', 'D'].map(Key::Char), first),
        ([Key::Up, Key::Left, Key::Right], second),
    ]);
    player.wait_for("results");
}

#[test]
fn four_devices_each_join_pick_a_cart_and_drive_only_their_own() {
    let mut player = two_on_the_keyboard();
    player.click_through(&["Friends", "Player 3"]);
    for held in [&[PadControl::South][..], &[], &[PadControl::DpadLeft]] {
        player.pads = vec![pad(99, &[]), pad(3, held)];
        player.send(&[]);
    }
    let seated =
        Vec::from_iter(player.app.context.party.seats.iter().map(|seat| seat.controller()));
    use Controller::*;
    assert_eq!(seated, [Keys(Hand::Left), Keys(Hand::Right), Slider, Pad(3)]);
    player.click_through(&["Done", "Race", "Ring Road"]);

    let drag = [mouse(Phase::Down, vec2(300.0, 400.0)), mouse(Phase::Moved, vec2(300.0, 300.0))];
    let inputs =
        [&[InputEvent::KeyDown(Key::Char('W'))][..], &[InputEvent::KeyDown(Key::Up)], &drag, &[]];
    // The pad is unplugged, and comes back under another id.
    player.pads = vec![pad(7, &[])];
    for (seat, input) in inputs.into_iter().enumerate() {
        player.send(&[InputEvent::FocusLost]);
        player.click("Restart");
        player.wait(0.5);
        player.send(input);
        player.hold_pad(if seat == 3 { &[PadControl::RightTrigger] } else { &[] }, 2.8);
        let carts = &player.game().world.carts[4..];
        let moving = Vec::from_iter(carts.iter().map(|cart| cart.motion.speed() > 2.0));
        assert_eq!(moving, Vec::from_iter((0..4).map(|other| other == seat)));
    }
    let models = Vec::from_iter(player.game().world.carts[4..].iter().map(|cart| cart.model));
    assert_eq!(models, [Model::Basket, Model::Classic, Model::Classic, Model::Garden]);
    assert_eq!(player.app.presentation().panes.len(), 4);
}

#[test]
fn one_person_in_the_lobby_is_no_party_however_it_closes() {
    let mut player = Player::at_front();
    player.click("Friends");
    player.tap(Key::Up);
    player.drop_file("drop.json", SMALLEST);
    assert_eq!((player.screen(), player.app.presentation().panes.len()), ("race", 1));
}

#[test]
fn a_partys_cup_outlasts_an_idle_friend_and_a_stray_back_and_leaves_the_saved_one_alone() {
    let mut player = two_on_the_keyboard();
    player.click_through(&["Cups", "Plain race", "Grocery Cup"]);
    player.wait(FLYOVER_SECONDS + 1.0);
    player.tap(Key::Backspace);
    assert!(player.game().world.tick > 100, "nobody restarts everyone's race by a slip");
    race_on_both_halves(&mut player, [0.0, f64::MAX]);
    let rules = &player.outcome().game().rules;
    assert_eq!((rules.finish_time(7), rules.place(7)), (None, 8));
    assert_eq!((player.saved().cups.len(), player.saved().records.len()), (0, 1));
    assert_its_replay_verifies(&mut player);

    let screens = [(); 3].map(|()| {
        player.tap_pad(PadControl::East);
        player.screen()
    });
    assert_eq!(screens, ["standings", "question", "standings"]);
    player.click("Next race");
    assert_eq!((player.track_name(), player.app.presentation().panes.len()), ("Aisle Nine", 2));
    player.click_through(&["Pause", "Leave"]);
    assert_eq!(player.screen(), "question");
}

#[test]
fn the_race_record_goes_to_the_faster_player_whoever_joined_first() {
    for (delays, winner) in [([0.0, 8.0], 6), ([8.0, 0.0], 7)] {
        let mut player = two_on_the_keyboard();
        player.click_through(&["Race", "Plain race", "Corner Shop"]);
        race_on_both_halves(&mut player, delays);
        let saved = player.saved().records[0].race.as_ref().unwrap().seconds;
        assert!((saved - player.game().rules.finish_time(winner).unwrap()).abs() < 0.001);
        player.assert_shows(&format!("A new record, by Player {}!", winner - 5));
    }
}

#[test]
fn each_half_of_the_keyboard_uses_only_its_own_goods() {
    let mut player = two_on_the_keyboard();
    player.click_through(&["Bumper arena", "Food Court"]);
    player.wait(FLYOVER_SECONDS + 3.1);
    let used =
        |player: &Player| [6, 7].map(|cart| player.game().world.groceries.baskets[cart].tally.used);
    for (key, expected) in [('E', [1, 0]), ('.', [1, 1])] {
        player.send(&[InputEvent::KeyDown(Key::Char(key)), InputEvent::KeyUp(Key::Char(key))]);
        player.wait(0.05);
        assert_eq!(used(&player), expected);
    }
}
