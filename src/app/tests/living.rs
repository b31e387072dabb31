//! What the HUD and the results say on tracks that change, or that have no laps.

use crate::testkit::app::Player;
use crate::testkit::living;

fn wait_until_shown(player: &mut Player, words: &str, seconds: u32) {
    let mut tenths = 0..10 * seconds;
    while !player.text().contains(words) {
        assert!(tenths.next().is_some(), "{words} was never shown");
        player.wait(0.1);
    }
}

#[test]
fn a_race_from_end_to_end_counts_metres_and_never_speaks_of_laps() {
    let mut player = Player::watching(living::SPRINT);
    wait_until_shown(&mut player, "TO GO", 1);
    for _ in 0..60 {
        player.wait(0.5);
        assert!(!player.text().to_lowercase().contains("lap"), "{}", player.text());
    }
    player.assert_shows("Behind");
}

#[test]
fn a_change_of_lap_is_announced_only_briefly() {
    let mut player = Player::watching(living::LIVING);
    wait_until_shown(&mut player, "the track is changing", 60);
    player.wait(2.0);
    assert!(!player.text().contains("changing"));
}
