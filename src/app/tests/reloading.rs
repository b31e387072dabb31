//! An author saves a track's file in a text editor while it is being raced.

use super::*;
use crate::career::Edition;

const MIRROR: Edition = Edition::ALL[1];

/// Six seconds into a race on `mine.json`, with the text editor in front.
fn editing() -> Player {
    editing_as(SMALLEST, Entry::clone)
}

fn editing_as(text: &str, facing: fn(&Entry) -> Entry) -> Player {
    let blank = Player::at_front();
    write(&blank, "mine.json", text);
    let track = Some(facing(&Entry::at("mine.json".into(), &*blank.disk)));
    let mut player =
        Player::with(Launch { track, demo: true, ..Launch::default() }, blank.saves, blank.disk);
    player.wait(6.0);
    player.send(&[InputEvent::FocusLost]);
    player
}

fn save(player: &mut Player, text: &str) {
    write(player, "mine.json", text);
    player.wait(0.3);
}

#[test]
fn a_save_reloads_the_paused_uncovered_race_and_keeps_the_cart() {
    let mut player = editing();
    let state = |player: &Player| (player.cart().motion, player.game().world.tick);
    let before = state(&player);
    save(&mut player, SMALLEST);
    assert_eq!(player.notice(), "", "saving it unchanged is no reload");

    save(&mut player, &SMALLEST.replace("[0, 30]", "[0, 45]").replace("Corner", "Bigger"));
    assert_eq!((player.track_name(), state(&player)), ("Bigger Shop", before));
    assert_eq!((player.stage(), player.screen()), (Stage::Paused, "race"));
    player.tap(Key::Escape);
    player.wait_for("results");
    assert!(player.cart().rescues == 0 && !player.outcome().is_fair());
    player.tap(Key::Backspace);
    player.wait_for("results");
    assert!(player.outcome().is_fair() && player.track_name() == "Bigger Shop");
}

#[test]
fn a_save_before_the_start_or_after_the_finish_spoils_no_run() {
    let mut player = editing();
    player.tap(Key::Backspace);
    save(&mut player, &SMALLEST.replace("Corner", "Early"));
    player.wait_for("results");
    save(&mut player, &SMALLEST.replace("Corner", "Late"));
    assert!(player.track_name() == "Early Shop" && player.outcome().is_fair());
    player.click("Race again");
    assert_eq!(player.track_name(), "Late Shop");
}

#[test]
fn a_cart_whose_floor_has_gone_is_put_on_the_new_track() {
    let mut player = editing();
    save(
        &mut player,
        r#"{"version": 1, "name": "Moved", "width": 5, "path": [[500,0], [540,0], [520,30]]}"#,
    );
    let world = &player.game().world;
    assert!(
        world
            .carts
            .iter()
            .all(|cart| world.track.fits_cart(cart.levels.own, cart.motion.pose.position))
    );
    assert!(player.game().race().racers.iter().all(|racer| racer.splits.is_empty()));
}

#[test]
fn a_broken_save_is_shown_until_it_is_mended_and_the_last_good_track_stays() {
    let mut player = editing();
    for (broken, shown) in [
        (&SMALLEST[..80], "mine.json:"),
        ("", "empty"),
        (&SMALLEST.replace("width", "wdth"), "did you mean"),
    ] {
        save(&mut player, broken);
        player.wait(30.0);
        let notice = player.notice();
        assert!(notice.contains(shown) && notice.contains("last good"), "{notice}");
    }
    player.tap(Key::Backspace);
    assert!(player.track_name() == "Corner Shop" && player.notice().contains("last good"));
    save(&mut player, &SMALLEST.replace("Corner", "Mended"));
    player.wait(5.0);
    assert_eq!((player.track_name(), &player.notice()[..]), ("Mended Shop", ""));
}

#[test]
fn a_mirrored_race_stays_mirrored_after_a_save() {
    let mut player = editing_as(SMALLEST, |entry| entry.in_edition(MIRROR));
    let path = |player: &Player| player.game().world.track.file.path.clone();
    let before = path(&player);
    save(&mut player, SMALLEST);
    assert_eq!(player.notice(), "", "saving it unchanged is no reload");
    save(&mut player, &SMALLEST.replace("Corner", "Other"));
    assert_eq!((player.track_name(), path(&player)), ("Other Shop", before));
    assert!(path(&player)[1].x < 0.0);
}

#[test]
fn a_mirrored_track_keeps_its_own_records() {
    let id = |entry: &Entry| entry.ids().unwrap().layout.clone();
    let entry = Entry::built_in("corner-shop").unwrap();
    assert_ne!(id(&entry), id(&entry.in_edition(MIRROR)));
}

#[test]
fn a_race_goes_on_when_a_save_takes_away_its_bridge_doors_and_movers_or_brings_them_back() {
    let living = crate::testkit::living::LIVING;
    let mut bare: serde_json::Value = serde_json::from_str(living).unwrap();
    ["doors", "movers", "zones", "props"]
        .into_iter()
        .for_each(|list| bare[list] = serde_json::json!([]));
    [5, 6].into_iter().for_each(|point| bare["path"][point]["level"] = 0.into());
    let mut player = editing_as(living, Entry::clone);
    for (text, counts) in [(&bare.to_string()[..], [1, 0, 0]), (living, [2, 3, 4])] {
        save(&mut player, text);
        let track = &player.game().world.track;
        assert_eq!([track.storeys.len(), track.doors.len(), track.movers.len()], counts);
        player.tap(Key::Escape);
        player.wait(9.0);
        player.send(&[InputEvent::FocusLost]);
    }
    player.tap(Key::Escape);
    player.wait_for("results");
}
