//! The editor never loses work: saving, recovering, and files that change under it.

use super::editor::{MINE, drag, editing, editor, file, on_screen, reopened};
use super::*;

fn with_an_edit() -> Player {
    let mut player = editing();
    drag(&mut player, [40.0, 0.0], [44.0, 0.0]);
    player
}

#[test]
fn unsaved_work_survives_a_crash_and_not_a_discard() {
    let player = &mut reopened(&with_an_edit());
    assert_eq!((file(player).path[1].x, stored(player, "mine.json")), (44.0, MINE.to_owned()));
    assert_eq!(player.disk.files.borrow().len(), 2);
    player.click_through(&["Exit", "Discard"]);
    assert_eq!((player.screen(), player.disk.files.borrow().len()), ("front", 1));
}

#[test]
fn a_dropped_track_opens_over_the_editor_and_does_not_close_it() {
    let player = &mut with_an_edit();
    player.drop_file("drop.json", SMALLEST);
    player.click_through(&["Pause", "Leave"]);
    assert!(player.screen() == "editor" && editor(player).has_unsaved_work());
}

#[test]
fn the_editor_follows_the_file_until_both_have_changed_and_then_asks() {
    let player = &mut editing();
    let write_theirs = |player: &mut Player, text: &str| {
        write(player, "mine.json", text);
        player.wait(0.7);
    };
    write_theirs(player, "{oops");
    assert!(player.notice().starts_with("Not loaded"));
    // The point that is held goes with the change.
    let held = on_screen(player, [-20.0, 12.0]);
    player.send(&[mouse(Phase::Down, held)]);
    write_theirs(player, &MINE.replace(", [-20, 12]", ""));
    player.send(&[mouse(Phase::Up, held + 30.0)]);
    write_theirs(player, &MINE.replace("Mine", "Second"));
    assert_eq!(file(player).name, "Second");

    drag(player, [40.0, 0.0], [44.0, 0.0]);
    write_theirs(player, &MINE.replace("Mine", "Third"));
    player.chord('S');
    assert!(player.screen() == "question" && stored(player, "mine.json").contains("Third"));
    player.click("Load the file");
    assert_eq!(file(player).name, "Third");
    player.chord('Z');
    player.chord('S');
    assert!(stored(player, "mine.json").contains("[44, 0]"));
}

#[test]
fn a_save_that_fails_keeps_the_editor_open() {
    let player = &mut editing();
    player.disk.is_full.set(true);
    drag(player, [40.0, 0.0], [44.0, 0.0]);
    player.assert_shows("would not survive a crash");
    player.click_through(&["Exit", "Save"]);
    assert!(editor(player).has_unsaved_work() && player.notice().contains("disk is full"));
}

#[test]
fn a_copy_from_a_card_is_saved_under_a_new_name_and_its_link_opens() {
    let player = &mut Player::at_front();
    player.click_through(&["Track editor", "Corner Shop", "Save", "Share"]);
    assert!(stored(player, "tracks/corner-shop-copy.json").contains("Corner Shop copy"));
    let mut other = Player::at_front();
    other.drop_file("link", player.handed_out());
    assert_eq!(&other.game().world.track.file, file(player));
}

#[test]
fn a_released_draft_still_opens() {
    let player = &mut Player::at_front();
    write(player, "drafts/1.json", include_str!("../../../tests/saves/draft-version-1.json"));
    player.click_through(&["Track editor", "Rush Hour copy"]);
    assert!(file(player).name == "Rush Hour copy" && editor(player).has_unsaved_work());
}
