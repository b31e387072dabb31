//! Building doors, movers, bridges, signs and sprints, with a mouse alone and with a finger alone.

use super::editor::{Author, LIVING, drag, editing_text, editor, file, on_screen};
use super::*;
use crate::editor::Item;
use crate::track::List;
use crate::track::looks::{Department, Light};
use crate::track::moving::Opens;

pub const BOX: &str = r#"{"version": 1, "name": "Box", "width": 6, "corner_radius": 5,
  "path": [[0, 0], [30, 0], [30, 30], [-16, 30], [-16, 0]]}"#;

fn has_findings(author: &Author) -> bool {
    !editor(&author.player).preview.findings().is_empty()
}

#[test]
fn a_door_goes_from_wall_to_wall_and_keeps_only_its_own_kinds_values() {
    for author in &mut Author::each(BOX) {
        author.press(&["Add", "Timed door"]);
        author.drag(&[[20.0, 1.0]]);
        author.press(&["Open for: next", "Delay: next"]);
        let door = &author.file().doors[0];
        assert_eq!([door.from, door.to].map(Vec2::from), [vec2(20.0, -3.0), vec2(20.0, 3.0)]);
        assert_eq!((door.open_for, door.start, author.file().version), (Some(4.5), Some(0.5), 2));
        author.press(&["Opens: next", "Reach: next"]);
        let door = &author.file().doors[0];
        assert_eq!((door.opens, door.open_for, door.reach), (Opens::Near, None, Some(9.0)));
        assert!(!author.player.has_button("Delay: next") && !has_findings(author));

        author.drag(&[[20.0, 3.0], [20.0, 0.5]]);
        author.press(&["Check"]);
        author.player.assert_shows("drag each post to a wall");
        author.press(&["Stretch it to the walls"]);
        assert!(!has_findings(author));
        author.press(&["Delete"]);
        assert_eq!(author.file().version, 1, "it needs nothing new again");
    }
}

#[test]
fn a_movers_path_is_drawn_bent_timed_and_given_laps() {
    for author in &mut Author::each(BOX) {
        author.press(&["Add", "Forklift"]);
        author.drag(&[[6.0, 20.0], [6.0, 36.0]]);
        author.drag(&[[6.0, 28.0], [0.0, 24.0]]);
        author.press(&["Wait here: next", "Speed: next", "Trip: next", "Trail: next"]);
        author.press(&["On laps", "Last lap", "Lap 1", "Lap 2", "Lap 1", "Back"]);
        let mover = &author.file().movers[0];
        assert_eq!(
            Vec::from_iter(mover.points()),
            [vec2(6.0, 20.0), vec2(0.0, 24.0), vec2(6.0, 36.0)]
        );
        assert_eq!(
            (mover.path[1].wait, mover.speed, mover.is_loop()),
            (Some(0.5), Some(3.5), true)
        );
        assert!(mover.trail.is_some() && mover.laps.0 == [2, -1]);
        assert_eq!(
            author.player.app.scene().1.world.fixtures.laps.current.number,
            2,
            "so it shows"
        );
        author.press(&["Trip: next", "Delete"]);
        assert_eq!(author.file().movers[0].path.len(), 2);
    }
}

#[test]
fn movers_and_doors_move_and_an_edit_does_not_set_them_back() {
    let player = &mut editing_text(LIVING);
    let time = |player: &Player| player.app.scene().1.world.time();
    let is_shut = |player: &Player| player.app.scene().1.world.fixtures.doors[1].openness == 0.0;
    assert!(!is_shut(player) && !player.app.is_still(true));
    player.wait(3.0);
    let before = time(player);
    assert!(is_shut(player) && before > 3.4);
    player.tap_each(&[Key::Tab, Key::Up]);
    assert!(editor(player).has_unsaved_work() && time(player) > before);
    assert!(editing_text(BOX).app.is_still(true), "nothing on it moves");
}

#[test]
fn a_sign_says_what_is_typed_and_a_region_is_picked_by_its_edge() {
    for author in &mut Author::each(BOX) {
        author.press(&["Add", "Sign"]);
        author.drag(&[[8.0, 8.0]]);
        author.press(&["Words", "g", "o", "Done", "Size: next", "Add", "Region"]);
        author.drag(&[[8.0, 15.0], [18.0, 15.0]]);
        author.drag(&[[8.0, 18.0]]);
        assert!(editor(&author.player).draft.selection().is_empty());
        author.drag(&[[-2.0, 15.0]]);
        author.press(&["Department: next", "Light: next", "Save"]);
        let (sign, region) = (&author.file().decor[0], &author.file().regions[0]);
        assert_eq!((sign.text.as_deref(), sign.scale), (Some("Go"), Some(1.25)));
        assert_eq!(
            (region.department, region.light),
            (Some(Department::ALL[0]), Some(Light::Night))
        );
        assert!(stored(&author.player, "mine.json").contains(r#""version": 2"#));
    }
}

#[test]
fn a_crossing_becomes_a_bridge_and_what_is_under_it_can_be_picked() {
    let eight = r#"{"version": 1, "name": "Eight", "width": 6, "props": [{"kind": "cone", "at": [2, -1]}],
      "path": [[-20, -15], [20, 15], [36, 0], [20, -15], [-20, 15], [-36, 0]]}"#;
    for author in &mut Author::each(eight) {
        author.press(&["Add", "Bridge"]);
        author.drag(&[[8.0, 6.0]]);
        assert_eq!(editor(&author.player).preview.track().storeys.len(), 2);
        author.press(&["Add", "Box"]);
        author.drag(&[[2.0, -1.0]]);
        assert_eq!(author.file().props[1].level, Some(1), "it lands on what shows");
        author.drag(&[[2.0, -1.0]]);
        assert_eq!(
            editor(&author.player).draft.chosen(),
            Some(Item::Feature(List::Props, 0).whole())
        );
        author.press(&["Level: previous"]);
        assert_eq!(author.file().props[0].level, Some(1));
        author.press(&["Drive"]);
        assert_eq!(author.player.cart().levels.own, 1, "a drive starts on the selection's level");
    }
}

#[test]
fn a_file_full_of_half_written_things_survives_every_key() {
    let broken = r#""movers": [{"kind": "car", "path": []}, {"kind": "car", "path": [[1, 1]]}],
      "routes": [{"path": []}, {"path": [[2, 2]]}], "pits": [{}, {"polygon": []}], "width""#;
    let player = &mut editing_text(&BOX.replace(r#""width""#, broken));
    for next in [Key::Tab, Key::Char('C')] {
        for _ in 0..14 {
            player.tap_each(&[next, Key::Up, Key::Char('E'), Key::Char('2'), Key::Char('6')]);
            "DCVZZ".chars().for_each(|letter| player.chord(letter));
            assert!(on_screen(player, [0.0, 0.0]).is_finite() && player.screen() == "editor");
        }
    }
    player.chord('A');
    player.tap(Key::Named("Delete"));
    assert!(editor(player).preview.is_current);
}

#[test]
fn a_race_from_end_to_end_has_no_laps_and_no_leg_that_closes_it() {
    let player = &mut editing_text(&BOX.replace(r#""width""#, r#""laps": 5, "width""#));
    let handles = |player: &Player| editor(player).handles(SCREEN).len();
    let before = handles(player);
    player.click_through(&["Track", "Course: next"]);
    assert!(!player.has_button("Laps: next"));
    player.click_through(&["Back", "Reverse", "Add", "Point"]);
    assert_eq!((file(player).open, file(player).laps), (Some(true), None));
    drag(player, [-6.0, 0.0], [-6.0, 0.0]);
    let ends = [0, 5].map(|index| file(player).path[index].position());
    assert_eq!(ends, [vec2(-16.0, 0.0), vec2(-6.0, 0.0)]);
    player.click("Undo");
    assert_eq!(handles(player), before - 1);
}
