//! Friends in one match.

use super::*;
use crate::controls::Corner;

fn on_the_keyboard(keys: &[Key]) -> Player {
    let mut player = Player::at_front();
    player.click("Friends");
    player.tap_each(keys);
    player.click_through(&["Done", "Pick a match"]);
    player
}

fn two_on_the_keyboard() -> Player {
    on_the_keyboard(&[Key::Char('W'), Key::Up])
}

/// One value for each player's cart, by seat.
fn by_seat<T>(player: &Player, value: impl Fn(usize) -> T) -> Vec<T> {
    player.game().spec.roster.players().into_iter().map(value).collect()
}

fn goods_used(player: &Player) -> Vec<u32> {
    by_seat(player, |cart| player.game().world.groceries.baskets[cart].tally.used)
}

fn steering(player: &Player) -> Vec<i8> {
    by_seat(player, |cart| player.game().world.carts[cart].handle.round() as i8)
}

#[test]
fn four_devices_each_drive_only_their_own_cart() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 1);
    player.tap_each(&[Key::Char('W'), Key::Up]);
    player.click_through(&["To join, press", "Done", "Pick a match", "Race", "Ring Road"]);
    let drag = [mouse(Phase::Down, vec2(300.0, 400.0)), mouse(Phase::Moved, vec2(300.0, 300.0))];
    let inputs =
        [&[][..], &[InputEvent::KeyDown(Key::Char('W'))], &[InputEvent::KeyDown(Key::Up)], &drag];
    // The pad is unplugged, and comes back under another id.
    player.pads = vec![pad(7, &[])];
    for (seat, input) in inputs.into_iter().enumerate() {
        player.send(&[InputEvent::FocusLost]);
        player.click("Restart");
        player.wait(0.5);
        player.send(input);
        player.hold_pad(if seat == 0 { &[PadControl::RightTrigger] } else { &[] }, 2.8);
        let moving = by_seat(&player, |cart| player.game().world.carts[cart].motion.speed() > 2.0);
        assert_eq!(moving, Vec::from_iter((0..4).map(|other| other == seat)));
    }
    let panes = player.app.presentation().panes;
    assert_eq!(panes.len(), 4);
    assert!(
        panes[3].area.encloses(player.button("Back on track").area),
        "it is in the mouse's own view"
    );
}

#[test]
fn four_share_a_keyboard_with_two_keys_each_and_one_camera_in_an_arena() {
    let mut player = on_the_keyboard(&['1', 'C', 'N', 'O'].map(Key::Char));
    player.click_through(&["Bumper arena", "Food Court"]);
    player.wait(FLYOVER_SECONDS + 3.0);
    player.send(&['1', 'V', 'O', 'P'].map(|key| InputEvent::KeyDown(Key::Char(key))));
    player.wait(0.5);
    assert_eq!((steering(&player), goods_used(&player)), (vec![-1, 1, 0, 0], vec![0, 0, 0, 1]));
    assert!(player.game().world.carts.iter().all(|cart| cart.motion.speed() > 2.0));
    assert_eq!(player.app.presentation().panes.len(), 1);
}

#[test]
fn each_corner_of_a_tablet_drives_its_own_cart_as_its_player_sees_it() {
    let mut player = Player::at_front();
    player.click("Friends");
    (0..4).for_each(|_| player.touch("To join, press"));
    player.click_through(&["Done", "Pick a match", "Bumper arena", "Food Court"]);
    player.wait(FLYOVER_SECONDS + 3.0);
    let across = [0.1, 0.1, 0.5, 0.9].into_iter().zip(Corner::ALL).zip(0..);
    let touches = across
        .map(|((share, corner), id)| finger(id, Phase::Down, corner.area(SCREEN).at(share, 0.5)));
    player.send(&Vec::from_iter(touches));
    player.wait(0.3);
    assert_eq!((steering(&player), goods_used(&player)), (vec![-1, 1, 0, -1], vec![0, 0, 1, 0]));
    player.send(&[
        finger(0, Phase::Moved, vec2(87.0, 500.0)),
        finger(0, Phase::Moved, vec2(300.0, 300.0)),
    ]);
    player.send(&[finger(1, Phase::Cancelled, Vec2::ZERO)]);
    player.wait(0.4);
    assert_eq!((steering(&player), goods_used(&player)), (vec![1, 0, 0, -1], vec![0, 0, 1, 0]));

    player.click_through(&["Pause", "Leave", "Back", "Race", "Pretzel"]);
    player.wait(FLYOVER_SECONDS + 0.1);
    for (pane, corner) in player.app.presentation().panes.iter().zip(Corner::ALL) {
        assert!(pane.area.encloses(corner.area(SCREEN)));
    }
}

#[test]
fn friends_who_are_still_driving_do_not_work_the_pause_menu() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    player.click_through(&["Done", "Pick a match", "Play"]);
    player.wait(8.0);
    tap_on(&mut player, 0, PadControl::Start);
    for control in [PadControl::StickDown, PadControl::South, PadControl::East].repeat(2) {
        player.wait(0.3);
        tap_on(&mut player, 1, control);
    }
    assert_eq!(player.screen(), "pause");
    player.wait(1.0);
    tap_on(&mut player, 0, PadControl::South);
    assert!(player.screen() == "race" && player.game().world.started());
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
fn a_bot_drives_for_an_idle_friend_until_they_press_something_and_sets_them_no_record() {
    let mut player = two_on_the_keyboard();
    player.app.context.settings.party.bots = Some(0);
    player.click_through(&["Race", "Plain race", "Corner Shop"]);
    let speeds = |player: &Player| {
        by_seat(player, |cart| player.game().world.carts[cart].motion.speed() > 3.0)
    };
    player.wait(FLYOVER_SECONDS + 3.0 + 5.0);
    assert_eq!(speeds(&player), [false, false]);
    player.wait(3.0);
    player.assert_shows("A bot has it");
    assert_eq!(speeds(&player), [true, true]);
    player.tap(Key::Backspace);
    player.send(&[InputEvent::KeyDown(Key::Down)]);
    player.wait(0.2);
    assert_eq!(
        by_seat(&player, |cart| player.game().world.carts[cart].throttle < 0.0),
        [false, true]
    );
    player.send(&[InputEvent::KeyUp(Key::Down)]);
    player.wait_for("results");
    assert!(
        player.outcome().game().rules.finish_time(0).is_some() && player.saved().records.is_empty()
    );
    assert_its_replay_verifies(&mut player);
}

#[test]
fn the_race_record_goes_to_the_faster_player_whoever_joined_first() {
    for (delays, winner, name) in [([0.0, 5.0], 6, "Red"), ([5.0, 0.0], 7, "Blue")] {
        let mut player = two_on_the_keyboard();
        player.app.context.settings.party.bots = Some(6);
        player.click_through(&["Race", "Plain race", "Corner Shop"]);
        let halves = [['W', 'A', 'D'].map(Key::Char), [Key::Up, Key::Left, Key::Right]];
        player.drive(&Vec::from_iter(halves.into_iter().zip(delays)));
        player.wait_for("results");
        let saved = player.saved().records[0].race.as_ref().unwrap().seconds;
        assert!((saved - player.game().rules.finish_time(winner).unwrap()).abs() < 0.001);
        player.assert_shows(&format!("A new record, by {name}!"));
    }
}

#[test]
fn each_half_of_the_keyboard_uses_only_its_own_goods() {
    let mut player = two_on_the_keyboard();
    player.click_through(&["Bumper arena", "Food Court"]);
    player.wait(FLYOVER_SECONDS + 3.1);
    for (key, expected) in [('E', [1, 0]), ('.', [1, 1])] {
        player.send(&[InputEvent::KeyDown(Key::Char(key)), InputEvent::KeyUp(Key::Char(key))]);
        player.wait(0.05);
        assert_eq!(goods_used(&player), expected);
    }
}

#[test]
fn only_the_pad_of_the_cart_that_hits_a_wall_rumbles_and_only_if_that_is_wanted() {
    for is_wanted in [true, false] {
        let mut player = Player::at_front();
        join_with_pads(&mut player, 2);
        (player.app.context.settings.party.bots, player.app.context.settings.rumble) =
            (Some(0), is_wanted);
        player.click_through(&["Done", "Pick a match", "Race", "Plain race", "Corner Shop"]);
        player.requests.clear();
        player.pads[1] = pad(1, &[PadControl::RightTrigger]);
        player.wait(10.0);
        let shaken = player
            .requests
            .iter()
            .filter_map(|it| if let Request::Rumble(it) = it { it.pad } else { None });
        assert_eq!(
            Vec::from_iter(std::collections::BTreeSet::from_iter(shaken)),
            if is_wanted { vec![1] } else { vec![] }
        );
    }
}

#[test]
fn left_behind_is_on_the_front_page_for_one_player_too() {
    let mut player = Player::at_front();
    player.click_through(&["Left Behind", "Ring Road"]);
    player.wait(FLYOVER_SECONDS + 8.0);
    player.assert_shows("Out! Steer your sight, and drop with E");
    player.click_through(&["Pause", "Leave", "Back", "Play"]);
    assert_eq!(player.game().spec.rules.kind().name(), "dash");
}
