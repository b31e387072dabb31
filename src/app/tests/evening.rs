//! An evening, from its first round to its awards.

use super::*;
use crate::party::{Evening, Feat, Round};
use crate::play::Team;
use crate::rules::RulesKind;

fn evening(player: &Player) -> &Evening {
    player.app.context.settings.party.evening.as_ref().unwrap()
}

fn points(player: &Player) -> Vec<Option<u32>> {
    (0..8).map(|guest| evening(player).points_of(guest)).collect()
}

fn play_round(player: &mut Player) {
    player.click("Play");
    player.wait_for("results");
    player.click("Scores");
}

#[test]
fn eight_play_an_evening_through_an_unplugging_a_restart_and_a_change_of_players() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 8);
    player.click_through(&["Done", "Laps: next", "Start an evening"]);
    let rounds = [
        (RulesKind::Dash, "corner-shop"),
        (RulesKind::Knockout, "pretzel"),
        (RulesKind::Race, "aisle-nine"),
    ];
    let playlist = rounds.map(|(rules, track)| Round { rules, track: track.to_owned() }).into();
    player.app.context.settings.party.evening.as_mut().unwrap().playlist = playlist;

    player.click("Play");
    player.wait(FLYOVER_SECONDS + 3.5);
    player.pads.remove(2);
    player.wait(2.0);
    assert_eq!((player.screen(), &*player.notice()), ("race", "Gamepad unplugged: Green"));
    assert!(
        player.game().world.carts[2].throttle > 0.0 && player.game().world.carts[3].throttle == 0.0
    );
    player.pads.insert(2, pad(20, &[]));
    for _ in 0..4 {
        tap_on(&mut player, 2, PadControl::LeftBumper);
        player.wait(0.2);
    }
    assert_eq!(player.game().world.carts[2].throttle, 0.0, "it is theirs again");
    player.wait_for("results");
    let first = by_place(&player);
    player.tap_pad(PadControl::East);
    assert_eq!((player.screen(), points(&player)), ("evening", first.clone()));

    // The game is closed, and this time the pads are found in another order. One has gone home.
    let mut player = player.another();
    player.assert_shows("An evening is under way: round 2 of 3");
    player.pads = [1, 0, 3, 4, 5, 6, 7].map(|id| pad(id, &[])).into();
    player.click("Friends");
    (0..7).for_each(|index| tap_on(&mut player, index, PadControl::South));
    player.click_through(&["Done", "Carry on the evening"]);
    assert_eq!(points(&player), first);
    player.click("Play");
    let (roster, leader) = (&player.game().spec.roster, &evening(&player).scores);
    let last_on_grid = roster[*roster.grid_order().last().unwrap()].colour;
    assert_eq!(last_on_grid, leader.iter().find(|it| it.guest != Some(2)).unwrap().entrant.colour);
    player.wait_for("results");
    assert_its_replay_verifies(&mut player);
    player.click("Scores");
    assert_eq!(points(&player)[2], first[2]);

    player.click("Players");
    player.pads.push(pad(33, &[]));
    tap_on(&mut player, 7, PadControl::South);
    player.click("Done");
    play_round(&mut player);
    assert!(points(&player)[2] > first[2] && evening(&player).scores.len() == 8);
    player.assert_shows("wins the evening!");
    let honker = evening(&player).scores.iter().find(|it| it.guest == Some(2)).unwrap();
    assert_eq!(honker.feats.count(Feat::Honks), 4);
    player.assert_shows("Noise Complaint | Green | sounded the horn 4 times");
}

#[test]
fn a_team_keeps_what_it_has_won_when_a_member_changes_sides_and_an_older_tab_loses_nothing() {
    let mut player = Player::at_front();
    let mut older = player.another();
    join_with_pads(&mut player, 3);
    player.app.context.settings.party.bots = Some(0);
    player.click_through(&["Done", "Laps: next", "Pick a match", "Cups", "Grocery Cup"]);
    let mut expected = 0.0;
    for third in [Team::Eggs, Team::Melons] {
        let seats = player.app.context.party.seats.iter_mut();
        seats
            .zip([Team::Eggs, Team::Melons, third])
            .for_each(|(seat, team)| seat.guest.team = Some(team));
        player.click("Play");
        player.wait_for("results");
        let won =
            |cart: usize| f64::from([10, 8, 6][player.outcome().game().rules.place(cart) - 1]);
        expected += if third == Team::Eggs { won(0).midpoint(won(2)) } else { won(0) };
        player.click("Scores");
    }
    assert!(evening(&player).teams.contains(&(Team::Eggs, expected)));
    join_with_pads(&mut older, 2);
    assert_eq!(evening(&older.another()), evening(&player));
}

fn by_place(player: &Player) -> Vec<Option<u32>> {
    let game = player.outcome().game();
    (0..8).map(|cart| Some([10, 8, 6, 5, 4, 3, 2, 1][game.rules.place(cart) - 1])).collect()
}

#[test]
fn a_cup_with_friends_is_an_evening_that_leaves_the_saved_cup_alone_and_is_not_lost_by_a_slip() {
    let mut player = Player::at_front();
    join_with_pads(&mut player, 2);
    player.click_through(&["Done", "Laps: next", "Pick a match", "Cups", "Grocery Cup", "Play"]);
    player.click_through(&["Pause", "Leave"]);
    assert_eq!(evening(&player).played, 0);
    play_round(&mut player);
    assert_eq!((evening(&player).scores.len(), player.saved().cups.len()), (4, 0));
    player.click_through(&["Menu", "Parking Cup", "Keep it", "Grocery Cup", "Play"]);
    assert_eq!(player.track_name(), "Aisle Nine");
}
