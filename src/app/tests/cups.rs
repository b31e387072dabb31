//! Cups, from the first race to the podium.

use super::*;
use crate::career::Cup;
use crate::sim::Model;
use crate::track::Theme;

/// A game whose Grocery Cup has two races run.
fn half_way() -> Player {
    let mut player = Player::with_save(VERSION_1);
    player.app.context.settings = Settings::default();
    player.send(&[]);
    player
}

fn races_saved(player: &Player) -> Option<usize> {
    Some(player.saved().cup(Cup::Grocery, Default::default())?.unfinished()?.places.len())
}

#[test]
fn each_cup_has_one_theme() {
    for (cup, theme) in Cup::ALL.into_iter().zip(Theme::ALL) {
        for race in 0..Cup::RACES {
            let track = Entry::built_in_at(cup.track(race)).inspection.raceable().unwrap();
            assert_eq!(track.file.theme.unwrap_or_default(), theme, "{}", track.name);
        }
    }
}

#[test]
fn a_cup_is_resumed_and_a_slowed_race_wins_a_trophy_that_says_so() {
    let mut player = Player::at_front();
    player.click_through(&[
        "Normal",
        "Hard",
        "Expert",
        "Classic",
        "Basket",
        "Cups",
        "Plain race",
        "Grocery Cup",
    ]);
    player.app.context.settings.pace = 0.85;
    player.finish_race();
    player.app.context.settings.pace = 1.0;
    player.tap(Key::Backspace);
    assert_eq!(player.screen(), "results", "a result stands");

    // The game is closed on the spot, and opened again with other choices.
    let mut player = player.another();
    player.click_through(&["Easy", "Cups", "Grocery Cup"]);
    for name in ["Aisle Nine", "Pretzel", "Cold Storage"] {
        assert_eq!((player.track_name(), player.cart().model), (name, Model::Basket));
        assert_eq!(player.game().spec.roster[7].slot, 7, "the leader starts last");
        player.finish_race();
        player.tap(Key::Escape);
        assert_eq!(player.screen(), "standings");
        player.tap(if name == "Cold Storage" { Key::Escape } else { Key::Enter });
    }
    player.assert_shows("You win the Grocery Cup!");
    player.assert_shows("Assisted");
    let trophy = player
        .saved()
        .cup(Cup::Grocery, Default::default())
        .unwrap()
        .trophy(Difficulty::Easy)
        .unwrap();
    assert_eq!((trophy.place, trophy.assisted, races_saved(&player)), (1, true, None));
    assert_eq!(player.saved().records.len(), 3);
    player.assert_shows("Carrot pennant");
    player.click("Done");
    player.assert_shows("assisted");

    // The points and the podium can be seen again, on another day.
    let mut player = player.another();
    player.click_through(&["Cups", "Last result"]);
    player.assert_shows("Your nearest rival");
    player.click("Podium");
    player.assert_shows("You win the Grocery Cup!");
    player.click("Done");
    assert_eq!(player.screen(), "cups");
}

#[test]
fn starting_over_asks_and_costs_nothing_until_a_race_is_finished() {
    let mut player = half_way();
    player.click_through(&["Cups", "Start over"]);
    assert_eq!(player.screen(), "question");
    player.click("Start over");
    player.tap(Key::Backspace);
    assert_eq!(player.track_name(), "Corner Shop");
    player.click_through(&["Pause", "Leave", "Grocery Cup"]);
    assert_eq!(player.track_name(), "Pretzel");
}

#[test]
fn the_cup_race_that_was_last_finished_in_either_tab_is_the_one_that_counts() {
    let mut first = half_way();
    let mut second = first.another();
    first.click_through(&["Cups", "Grocery Cup"]);
    first.finish_race();
    assert_eq!(races_saved(&first), Some(3));

    // The second tab still thinks that two races have been run, and does worse in the third.
    second.app.context.date = first.app.context.date;
    second.click_through(&["Cups", "Grocery Cup"]);
    second.drive(&[([Key::Up, Key::Left, Key::Right], 25.0)]);
    second.wait_for("results");
    let crate::screens::session::Mode::Cup(_, shown) = &second.outcome().mode else { panic!() };
    let saved = second.saved();
    assert_eq!(
        saved.cup(Cup::Grocery, Default::default()).unwrap().unfinished().unwrap().places,
        shown.places
    );
}
