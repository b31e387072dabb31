//! Joining, choosing and leaving.

use super::*;
use crate::controls::{Controller, Corner, Hand};
use crate::play::{Colour, Team};
use crate::sim::Model;
use PadControl::*;

fn seated(player: &Player) -> Vec<Controller> {
    player.app.context.party.seats.iter().map(|seat| seat.controller()).collect()
}

#[test]
fn eight_join_on_any_mix_of_devices_each_with_a_face_and_a_colour_of_their_own() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    player.tap_each(&"W1VNP".chars().map(Key::Char).collect::<Vec<_>>());
    player.click("To join, press");
    player.tap(Key::Up);
    use Controller::*;
    let expected =
        [Pad(0), Pad(1), Keys(Hand::Left), TwoKeys(0), TwoKeys(1), TwoKeys(2), TwoKeys(3), Slider];
    assert_eq!(seated(&player), expected);
    player.click_through(&["Done", "Pick a match", "Play"]);
    let roster = &player.game().spec.roster;
    for (cart, one) in roster.iter().enumerate() {
        assert!(
            roster[..cart]
                .iter()
                .all(|it| it.character() != one.character() && it.colour != one.colour)
        );
    }
    assert_eq!(roster.players().len(), roster.len());
}

#[test]
fn a_guests_choices_reach_the_match_and_are_there_on_the_next_visit() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    let choices = [
        DpadLeft, DpadDown, DpadDown, DpadLeft, DpadDown, DpadRight, DpadDown, DpadDown, DpadRight,
        DpadDown, South,
    ];
    choices.into_iter().for_each(|control| tap_on(&mut player, 1, control));
    player.send(&"  Zoë <b>and more".chars().map(InputEvent::Typed).collect::<Vec<_>>());
    player.tap(Key::Enter);
    assert_eq!((player.screen(), seated(&player).len()), ("lobby", 2), "Enter does no more");
    player.click_through(&["Done", "Bots: previous", "Laps: next"]);

    let mut later = player.another();
    assert!(later.app.context.party.seats.is_empty(), "Play is for one until friends join again");
    join_with_pads(&mut later, 2);
    later.click_through(&["Done", "Pick a match", "Play"]);
    let spec = &later.game().spec;
    let own = &spec.roster[spec.roster.players()[1]];
    let last_cart = *later.app.context.open_carts().last().unwrap();
    assert_eq!(
        (own.name.as_deref(), own.cart, own.colour),
        (Some("Zoë <b>and"), last_cart, Some(Colour::White))
    );
    assert_eq!((own.team, spec.roster.len(), spec.rules.laps()), (Some(Team::Bananas), 3, Some(1)));
    assert!(later.app.context.party.seats[1].help().steering);
}

#[test]
fn keys_reach_play_alone_and_done() {
    for (presses, screen, seats) in [(1, "game-night", 2), (2, "front", 0)] {
        let mut player = Player::at_front();
        player.click("Friends");
        player.tap_each(&[Key::Char('1'), Key::Up]);
        player.tap_each(&vec![Key::Up; 1 + presses]);
        player.tap(Key::Enter);
        assert_eq!((player.screen(), seated(&player).len()), (screen, seats));
    }
}

#[test]
fn an_unplugged_pad_is_named_and_loses_its_seat_so_that_the_rest_can_start() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 3);
    (0..2).for_each(|index| tap_on(&mut player, index, South));
    player.pads.pop();
    player.send(&[]);
    assert_eq!((&*player.notice(), player.screen()), ("Gamepad unplugged: Green", "game-night"));
}

#[test]
fn a_pad_that_comes_back_is_the_guest_who_left_last_and_can_become_someone_new() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 4);
    for _ in 0..2 {
        player.pads.pop();
        player.send(&[]);
    }
    let guest = |player: &Player| player.app.context.party.seats[2].guest.id;
    player.pads.push(pad(40, &[]));
    tap_on(&mut player, 2, South);
    assert_eq!(guest(&player), 2);
    [DpadUp; 5].into_iter().chain([South]).for_each(|control| tap_on(&mut player, 2, control));
    assert_eq!(guest(&player), 4);

    tap_on(&mut player, 2, South);
    player.wait(1.0);
    [DpadDown, South, East].into_iter().for_each(|control| tap_on(&mut player, 0, control));
    assert_eq!(player.screen(), "text", "nobody else's pad writes the name");
    (0..2).for_each(|_| tap_on(&mut player, 2, East));
    assert_eq!((player.screen(), seated(&player).len()), ("lobby", 3));
}

#[test]
fn the_last_to_be_ready_does_not_start_an_evening_with_a_double_tap() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    player.wait(1.0);
    [0, 1, 1].into_iter().for_each(|index| tap_on(&mut player, index, South));
    assert_eq!(player.screen(), "game-night");
}

#[test]
fn one_friend_holding_a_blocks_nobody() {
    let mut player = racing(|_| {});
    player.pads = vec![pad(0, &[]), pad(1, &[South])];
    player.click_through(&["Pause"]);
    player.wait(0.5);
    tap_on(&mut player, 0, South);
    assert_eq!(player.screen(), "race");
}

#[test]
fn the_mouse_steps_both_ways_gets_ready_and_leaves() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    player.click_through(&[
        "To join, press",
        "Green",
        "Cart: next",
        "Cart: next",
        "Cart: previous",
        "Ready!",
    ]);
    let seat = &player.app.context.party.seats[2];
    assert_eq!((seat.guest.cart(), seat.is_ready), (Model::ALL[1], true));
    player.click_through(&["To join, press", "Green", "Leave"]);
    assert_eq!(seated(&player), [Controller::Pad(0), Controller::Pad(1)]);
}

#[test]
fn fingers_get_a_corner_each_and_the_last_one_left_has_the_slider() {
    let mut player = Player::at_front();
    player.click("Friends");
    for _ in 0..5 {
        player.touch("To join, press");
    }
    assert_eq!(seated(&player), Corner::ALL.map(Controller::Corner));
    for name in ["Red", "Green", "Yellow"] {
        player.click_through(&[name, "Leave"]);
    }
    assert_eq!(seated(&player), [Controller::Slider]);
}

#[test]
fn with_friends_the_front_page_changes_their_carts_and_says_when_a_mode_is_for_one() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    player.click_through(&["Done", "Pick a match", "Our carts"]);
    assert_eq!(player.screen(), "lobby");
    player.click_through(&["Done", "Daily track", "Play"]);
    player.assert_shows("This is for one player");
}

#[test]
fn a_party_setting_that_was_written_by_hand_is_kept_within_bounds() {
    let guest = r#"{"id": 0, "name": "A name that is far too long for any plate", "character": "gran", "colour": "pink",
        "cart": "classic", "team": null, "help": {}, "controller": {"two-keys": 99}}"#;
    let evening = r#"{"cup": null, "seed": 1, "played": 0, "scores": [], "playlist": [
        {"rules": "race", "track": "nowhere"}, {"rules": "bout", "track": "pretzel"}]}"#;
    let mut player = Player::with_save(&format!(
        r#"{{"format": "wonky-wheel-progress", "version": 3, "settings": {{"party":
        {{"guests": [{guest}], "bots": 900, "laps": 0, "rounds": 0, "evening": {evening}}}}}}}"#
    ));
    join_with_pads(&mut player, 2);
    player.click_through(&[
        "Red",
        "Played before: next",
        "Back",
        "Done",
        "Carry on the evening",
        "Play",
    ]);
    assert!(player.notice().contains("no track called nowhere"));
    player.click_through(&["Skip", "Play"]);
    assert_eq!((player.screen(), player.notice().is_empty()), ("evening", false));
    player.click_through(&["Skip", "Done", "Play"]);
    let spec = &player.game().spec;
    assert_eq!((spec.roster.len(), spec.rules.laps()), (8, Some(1)));
    assert_eq!(spec.roster[6].name.as_deref(), Some("A name that"));
}
