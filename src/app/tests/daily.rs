//! The daily track, and generated tracks.

use super::*;
use crate::calendar::Day;

/// Twenty seconds before the end of 2026, in UTC.
const NEARLY_MIDNIGHT: u64 = 1_798_761_580_000;

fn at_date(mut player: Player, date: u64) -> Player {
    player.app.context.date = date;
    player.send(&[]);
    player
}

#[test]
fn a_run_across_midnight_counts_for_its_own_day_and_its_line_of_text_opens_as_a_challenge() {
    let mut player = at_date(Player::at_front(), NEARLY_MIDNIGHT);
    player.click_through(&["Daily track", "Play"]);
    let name = player.track_name().to_owned();
    player.finish_race();
    player.assert_shows("1 day in a row");
    player.click("Share");
    let line = String::from_utf8(player.handed_out()).unwrap();
    assert!(line.starts_with("Wonky Wheel daily 2026-12-31: ") && line.len() < 2100, "{line}");
    let saved = player.saved();
    assert_eq!(Vec::from_iter(saved.dailies.keys().map(Day::to_string)), ["2026-12-31"]);
    assert!(saved.records.is_empty() && saved.trials.is_empty());

    // The next day has another track, and the calendar leads back to this one and its ghost.
    let mut player = at_date(player.another(), NEARLY_MIDNIGHT + 3_600_000);
    player.click("Daily track");
    assert!(!player.text().contains(&name) && !player.has_button("2027-01-02"));
    player.click_through(&["Earlier month", "2026-12-31", "Play"]);
    assert!(player.track_name() == name && player.app.scene().1.ghost.is_some());

    let mut friend = Player::at_front();
    friend.drop_file("message.txt", &line);
    assert_eq!(friend.track_name(), name);
    friend.assert_shows("Verified");
    friend.finish_race();
    assert!(friend.saved().dailies.len() == 1 && friend.app.context.library.own.is_empty());
}

#[test]
fn a_time_that_was_set_under_a_wrong_clock_can_still_be_found() {
    let mut player = at_date(Player::at_front(), 2 * NEARLY_MIDNIGHT);
    player.click_through(&["Daily track", "Play"]);
    let day = player.app.context.today().to_string();
    player.finish_race();
    let mut player = at_date(player.another(), NEARLY_MIDNIGHT);
    player.click_through(&["Daily track", "Later month", &day]);
    assert!(player.has_button("Share"));
}

#[test]
fn a_surprise_is_new_each_time_can_be_kept_and_can_start_the_editor() {
    let mut player = Player::at_front();
    player.click_through(&["Race", "Surprise me"]);
    let first = player.game().spec.track.clone();
    player.finish_race();
    assert_its_replay_verifies(&mut player);
    player.click_through(&["Keep track", "Next track"]);
    assert!(player.game().spec.track.file != first.file);
    assert_eq!(player.app.context.library.own[0].inspection.raceable().unwrap().file, first.file);
    player.click_through(&["Pause", "Leave", "Back", "Track editor", "Surprise me"]);
    assert_eq!(player.screen(), "editor");
}
