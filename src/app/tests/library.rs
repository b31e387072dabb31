//! The player's own tracks, and those that arrive as files and links.

use super::*;

fn named(name: &str) -> String {
    SMALLEST.replace("Corner Shop", name)
}

fn cards_called(player: &Player, name: &str) -> usize {
    player.app.page.buttons.iter().filter(|button| button.label == name).count()
}

#[test]
fn the_users_folder_is_listed_and_one_broken_file_hides_no_other() {
    let mut player = Player::at_front();
    for (path, text) in
        [("a.json", "{oops"), ("Б.JSON", &named("Мой")), (".#b.json", "lock"), ("notes.txt", "")]
    {
        write(&player, &format!("tracks/{path}"), text);
    }
    player.click_through(&["Race", "a.json"]);
    player.assert_shows("a.json:1:");
    player.click("Back");
    assert_eq!(player.app.context.library.own.len(), 2);

    write(&player, "tracks/c.json", &named("New"));
    player.wait(1.1);
    assert!(player.has_button("Мой"));
    player.click("New");
    assert_eq!(player.track_name(), "New");
}

#[test]
fn a_file_that_is_both_opened_and_in_the_folder_has_one_card() {
    let blank = Player::at_front();
    write(&blank, "tracks/mine.json", &named("Mine"));
    let track = Some(Entry::at("tracks/mine.json".into(), &*blank.disk));
    let mut player = Player::with(Launch { track, ..Launch::default() }, blank.saves, blank.disk);
    player.click_through(&["Pause", "Leave", "Race"]);
    assert_eq!(cards_called(&player, "Mine"), 1);
}

#[test]
fn deleting_a_track_asks_first_and_takes_its_card_away() {
    let mut player = Player::at_front();
    write(&player, "tracks/mine.json", &named("Mine"));
    player.click_through(&[
        "Race",
        "Mine",
        "Pause",
        "Leave",
        "Back",
        "Track editor",
        "Mine",
        "Delete",
    ]);
    player.tap(Key::Enter);
    assert_eq!(player.disk.files.borrow().len(), 1);
    player.click_through(&["Delete", "Delete"]);
    assert!(player.screen() == "tracks" && !player.has_button("Mine"));
    player.click_through(&["Back", "Play"]);
    assert_eq!((player.track_name(), player.disk.files.borrow().len()), ("Corner Shop", 0));
}

#[test]
fn a_track_from_a_released_link_is_there_at_the_next_visit_and_only_once() {
    let mut player = Player::at_front();
    for _ in 0..2 {
        player.drop_file("link", include_bytes!("../../../tests/replays/track-version-1.link"));
        assert_eq!(player.track_name(), "Rush Hour copy");
    }
    let mut player = player.another();
    player.click("Race");
    player.assert_shows("Your tracks");
    assert_eq!(cards_called(&player, "Rush Hour copy"), 1);
}

#[test]
fn a_dropped_file_plays_at_once_and_a_broken_one_interrupts_nothing() {
    let mut player = Player::at_front();
    player.drop_file("drop.json", SMALLEST);
    player.wait(1.0);
    player.drop_file("cat.png", b"\x89PNG");
    assert!(player.game().world.tick > 100 && player.notice().contains("cat.png"));
}

#[test]
fn a_file_with_an_error_opens_in_the_browsers_editor() {
    let mut player = Player::new(Launch { is_browser: true, ..Launch::default() });
    player.drop_file("broken.json", named("Broken").replacen('{', r#"{"laps": 0,"#, 1));
    player.assert_shows("laps");
    player.tap(Key::Enter);
    player.click_through(&["Track", "Laps: next", "Back", "Race"]);
    assert_eq!(player.track_name(), "Broken copy");
}
