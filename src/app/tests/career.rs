//! The town, its events and the garage.

use super::*;
use crate::ai::Rival;
use crate::career::{Event, Reward};
use crate::play::{Character, Flag, Horn};
use crate::rules::RulesKind;
use crate::sim::Model;
use crate::words::{Text, english};

fn with_everything_open() -> Player {
    let mut player = Player::at_front();
    player.click_through(&["Settings", "Events and rewards: next", "Back"]);
    player
}

#[test]
fn a_newcomer_wins_stars_and_a_prize_and_goes_from_event_to_event_on_the_enter_key() {
    let mut player = Player::at_front();
    player.assert_shows("0% done");
    player.click_through(&["Career", "Clean Aisle"]);
    player.assert_shows("Win one more star to enter");
    assert!(!player.has_button("Start"));
    player.click_through(&["Back", "First Push"]);
    for (number, name) in ["Corner Shop", "Aisle Nine", "Corner Shop"].into_iter().enumerate() {
        player.tap(Key::Enter);
        assert_eq!(player.track_name(), name);
        player.finish_race();
        if number < 2 {
            player.assert_shows("Two stars!");
            player.tap(Key::Enter);
        }
    }
    assert_its_replay_verifies(&mut player);
    player.assert_shows("New in the garage | Duck horn");
    player.click("Town");
    assert_eq!((player.screen(), player.saved().stars.len()), ("town", 3));

    let mut player = player.another();
    player.click_through(&["Classic", "Horns", "Duck horn", "Klaxon"]);
    assert!(player.notice().contains("collect 45 stars"), "{}", player.notice());
    assert_eq!(player.another().app.context.settings.outfit.horn, Some(Horn::Duck));
}

#[test]
fn a_lost_duel_gets_a_gloat_and_a_won_one_a_driver_whom_the_rookie_stands_in_for() {
    let mut player = with_everything_open();
    player.click_through(&["Career", "Dozy's Duel", "Start"]);
    player.drive(&[([Key::Up, Key::Left, Key::Right], 30.0)]);
    player.wait_for("results");
    player.assert_shows("No star this time");
    player.assert_shows("I won?");
    player.tap(Key::Enter);
    player.finish_race();
    player.assert_shows("Is it over?");
    assert_eq!(player.outcome().rewards, [Reward::Driver(Rival::Dozy)]);

    player.click_through(&[
        "Town",
        "Back",
        "Classic",
        "Drivers",
        "Dozy Sorbet",
        "Flags",
        "Pirate flag",
    ]);
    player.click_through(&["Carts", "Nested Row", "Play"]);
    let roster = &player.game().spec.roster;
    assert_eq!(
        [roster[6].character(), roster[7].character()],
        [Character::Rookie, Character::Rival(Rival::Dozy)]
    );
    assert_eq!((roster[7].cart, roster[7].outfit.flag), (Model::Nested, Some(Flag::Pirate)));
    player.finish_race();
    player.assert_shows("The Rookie");
    assert_its_replay_verifies(&mut player);
}

#[test]
fn a_cart_that_is_not_won_is_lent_in_its_event_and_offered_nowhere_else() {
    let mut player = Player::at_front();
    player.click_through(&["Classic", "Spinner"]);
    assert_eq!((player.screen(), player.app.context.options().cart), ("garage", Model::Classic));
    assert_eq!(player.app.context.open_carts(), Model::STARTERS);
    let mut player = with_everything_open();
    player.click_through(&["Career", "Loose Casters", "Start"]);
    assert_eq!(player.cart().model, Model::Swivel);
}

#[test]
fn an_odd_job_from_the_command_line_is_played_with_friends() {
    let mut launch = Launch::default();
    launch.race.rules = Some(RulesKind::Park);
    let mut player = Player::new(launch);
    player.click("Friends");
    player.tap_each(&[Key::Char('W'), Key::Up, Key::Space, Key::Enter]);
    player.click_through(&["Pick a match", "Play"]);
    let spec = &player.game().spec;
    assert_eq!((spec.rules.kind(), spec.roster.players().len()), (RulesKind::Park, 2));
    player.click_through(&["Pause", "Leave", "Bumper arena", "Food Court"]);
    assert_eq!(player.game().spec.rules.kind(), RulesKind::Bout);
}

#[test]
fn a_shop_that_closes_on_an_idle_player_gives_no_star() {
    let mut player = with_everything_open();
    player.click_through(&["Career", "Closing Time", "Start"]);
    player.wait_for("results");
    player.assert_shows("Time ran out");
    assert!(player.game().world.time() < 180.0 && player.saved().stars.is_empty());
}

#[test]
fn every_event_reward_and_rival_has_its_words_and_every_event_starts() {
    let mut player = with_everything_open();
    player.click("Career");
    for event in Event::all() {
        player.click(&english(Text::from(event)));
        assert!(
            !player.text().contains("brief-") && !player.text().contains("event-"),
            "{}",
            player.text()
        );
        player.click_through(&["Start", "Pause", "Leave"]);
    }
    let lines = ["beaten", "gloat", "pleased", "let-down"]
        .map(|family| (0..7).map(move |it| Text::named(family, Rival::nth(it).into())));
    for text in lines.into_iter().flatten().chain(Reward::all().map(|(reward, _)| reward.into())) {
        let Text::Message(id, _) = &text else { panic!() };
        assert!(!english(text.clone()).contains(&**id), "{id}");
    }
}
