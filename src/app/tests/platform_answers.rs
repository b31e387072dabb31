//! The game says only what its platform says has happened.

use strum::VariantArray;

use super::editor::editing;
use super::*;
use crate::app::{Delivery, Hitch};
use crate::words::Text;

#[test]
fn a_link_is_called_copied_only_once_it_is() {
    let player = &mut Player::at_front();
    player.app.context.copy_link("wonky-wheel#run=x".to_owned(), true);
    assert_eq!(player.notice(), "");
    player.app.deliver(Delivery::Copied(Err(Text::user("it is held"))));
    assert_eq!(player.notice(), "Nothing was copied: it is held");

    let player = &mut editing();
    player.click("Share");
    assert!(player.notice().starts_with("Code copied"));
}

#[test]
fn an_export_is_announced_as_itself_though_another_was_asked_for_meanwhile() {
    let player = &mut Player::at_front();
    player.app.context.export("a.replay".to_owned(), Vec::new(), Text::user("A replay"));
    player.app.context.export_progress();
    let Request::Export(first) = player.app.context.outbox.requests.remove(0) else { panic!() };
    player.app.deliver(Delivery::Exported(first.heading, Ok(Text::user(&first.name))));
    assert_eq!(player.notice(), "A replay: a.replay");
}

#[test]
fn a_browser_is_asked_to_keep_a_track_that_came_in_a_link() {
    let player = &mut Player::new(Launch { is_browser: true, ..Launch::default() });
    player.drop_file("link", include_str!("../../../tests/replays/track-version-1.link"));
    player.wait(0.1);
    assert!(player.requests.contains(&Request::KeepStorage));
}

#[test]
fn each_hitch_has_a_remedy() {
    let player = &mut Player::at_front();
    for &hitch in Hitch::VARIANTS {
        player.app.deliver(Delivery::Hitch(hitch));
        assert!(player.notice().contains(": ") && player.notice().ends_with('.'), "{hitch:?}");
    }
}

#[test]
fn a_browser_is_asked_to_keep_a_record_and_its_refusal_brings_an_offer_to_export() {
    let player = &mut racing(|launch| (launch.is_browser, launch.race.laps) = (true, Some(1)));
    assert!(!player.requests.contains(&Request::KeepStorage));
    player.finish_race();
    assert!(player.requests.contains(&Request::KeepStorage));
    player.tap(Key::Escape);
    assert!(player.screen() == "front" && !player.has_button("Export your progress"));
    player.app.deliver(Delivery::MayBeErased);
    player.click("Export your progress");
    assert!(String::from_utf8(player.handed_out()).unwrap().contains("Corner Shop"));
    assert!(!player.has_button("Export your progress"));
}

#[test]
fn a_file_that_is_opened_from_the_editors_list_is_edited_and_from_any_other_is_raced() {
    for (list, screen) in [("Track editor", "editor"), ("Race", "race")] {
        let player = &mut Player::at_front();
        player.click_through(&[list, "Open a file"]);
        assert_eq!(player.requests.last(), Some(&Request::ChooseFile));
        player.drop_file("mine.json", SMALLEST);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn the_credits_name_each_works_owners_and_give_its_licence() {
    let player = &mut Player::at_front();
    player.click_through(&["Extras", "Credits", "SIL Open Font License 1.1"]);
    player.assert_shows("The Inter Project Authors");
    player.click_through(&["Back", "MIT License"]);
    player.assert_shows("macroquad: Copyright");
    player.assert_shows("Permission is hereby granted");
}
