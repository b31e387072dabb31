//! Express and the mirror.

use super::*;
use crate::career::{Cup, Edition};
use crate::sim::Class;

#[test]
fn each_edition_has_its_own_times_and_a_link_opens_in_its_own_edition() {
    let mut player = Player::at_front();
    player.click_through(&["Time trial", "Express", "Mirror", "Corner Shop", "Time trial"]);
    let spec = player.game().spec.clone();
    player.finish_race();
    player.click("Share");
    let link = player.handed_out();
    player.click("Menu");
    assert!(player.has_button("Share"));
    for switch in ["Express", "Mirror", "Express"] {
        player.click_through(&["Back", switch, "Corner Shop"]);
        assert!(
            !player.has_button("Share") && !player.text().contains("layout"),
            "{}",
            player.text()
        );
    }

    let mut friend = Player::at_front();
    friend.drop_file("link.txt", &link);
    assert!(
        friend.game().spec.class == Class::Express
            && friend.game().spec.track.file == spec.track.file
    );
    assert!(link.len() <= 2000 && friend.app.context.library.own.is_empty());
    friend.finish_race();
    assert_eq!(friend.saved().trials[0].track, player.saved().trials[0].track);
}

#[test]
fn the_choice_is_remembered_for_play_and_cups_and_leaves_an_arena_alone() {
    let mut player = Player::at_front();
    player.click_through(&["Cups", "Express", "Grocery Cup"]);
    player.finish_race();
    let (saved, express) = (player.saved(), Edition { class: Class::Express, is_mirrored: false });
    assert!(
        saved.cup(Cup::Grocery, express).is_some()
            && saved.cup(Cup::Grocery, Edition::default()).is_none()
    );
    let mut player = player.another();
    player.click("Play");
    assert_eq!(player.game().spec.class, Class::Express);
    player.click_through(&["Pause", "Leave", "Bumper arena", "Food Court"]);
    assert_eq!(player.game().spec.class, Class::Standard);
}
