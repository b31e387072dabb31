//! Selecting several things, copying and pasting them, and snapping.

use super::editor::{Author, drag, editing_text, editor, file, on_screen};
use super::editor_features::BOX;
use super::*;
use crate::track::TrackFile;

fn with_cones() -> String {
    let cones =
        [[4, 30], [10, 31], [20, 29]].map(|at| format!(r#"{{"kind": "cone", "at": {at:?}}}"#));
    BOX.replace(r#""width""#, &format!(r#""props": [{}], "width""#, cones.join(",")))
}

fn cones(file: &TrackFile) -> Vec<[f32; 2]> {
    file.props.iter().map(|prop| [prop.at.x, prop.at.y]).collect()
}

#[test]
fn several_things_are_moved_doubled_and_deleted_in_one_step_each() {
    for author in &mut Author::each(&with_cones()) {
        author.press(&["Select"]);
        author.drag(&[[0.0, 22.0], [24.0, 35.0]]);
        author.drag(&[[10.0, 31.0]]);
        author.drag(&[[30.0, 30.0]]);
        author.player.assert_shows("3 selected");
        author.drag(&[[4.0, 30.0], [6.0, 31.0]]);
        assert_eq!(cones(author.file()), [[6.0, 31.0], [10.0, 31.0], [22.0, 30.0]]);
        assert_eq!(author.file().path[2].position(), vec2(32.0, 31.0));
        author.press(&["Duplicate", "Kind: next"]);
        assert_eq!(cones(author.file())[3..], [[8.0, 33.0], [24.0, 32.0]]);
        assert_ne!(author.file().props[4].kind, author.file().props[0].kind);
        author.press(&["Delete"]);
        assert_eq!(cones(author.file()).len(), 3);
        author.press(&["Undo"; 4]);
        assert!(!editor(&author.player).has_unsaved_work());
    }
}

#[test]
fn a_pinch_adds_nothing_to_the_selection() {
    let player = &mut editing_text(&with_cones());
    player.click("Select");
    let [cone, other] = [[4.0, 30.0], [4.0, 15.0]].map(|at| on_screen(player, at));
    player.send(&[finger(1, Phase::Down, cone), finger(2, Phase::Down, other)]);
    player.send(&[finger(1, Phase::Up, cone), finger(2, Phase::Up, other)]);
    assert!(editor(player).draft.selection().is_empty());
}

#[test]
fn shift_and_the_usual_chords_select_cut_and_paste_under_the_cursor() {
    let player = &mut editing_text(&with_cones());
    drag(player, [4.0, 30.0], [4.0, 30.0]);
    player.send(&[InputEvent::KeyDown(Key::Named("Left Shift"))]);
    drag(player, [20.0, 29.0], [20.0, 29.0]);
    player.send(&[InputEvent::KeyUp(Key::Named("Left Shift"))]);
    player.chord('X');
    player.send(&[mouse(Phase::Moved, on_screen(player, [12.0, 0.5]))]);
    player.chord('V');
    assert_eq!(cones(file(player)), [[10.0, 31.0], [4.0, 1.0], [20.0, 0.0]]);
    player.chord('A');
    player.tap(Key::Named("Delete"));
    assert_eq!((file(player).props.len(), file(player).path.len()), (0, 5));
}

#[test]
fn a_plus_adds_a_point_even_with_shift_held() {
    let player = &mut editing_text(&with_cones());
    drag(player, [4.0, 30.0], [4.0, 30.0]);
    player.send(&[InputEvent::KeyDown(Key::Named("Left Shift"))]);
    drag(player, [15.0, 0.0], [15.0, 3.0]);
    assert_eq!((file(player).path.len(), file(player).path[0].y), (6, 0.0));
}

#[test]
fn what_is_copied_can_be_pasted_into_another_track() {
    let raised = r#""zones": [{"floor": "ice", "at": [20, 30], "radius": 2, "level": 1, "laps": [2]}],
      "path": [[0, 0], [30, 0], {"x": 30, "y": 30, "level": 1}, [-16, 30], [-16, 0]]"#;
    for author in
        &mut Author::each(&format!(r#"{{"version": 2, "name": "Up", "width": 6, {raised}}}"#))
    {
        assert!(!author.player.button("Paste").is_enabled);
        author.drag(&[[20.0, 30.0]]);
        author.press(&["Copy", "Exit", "Track editor", "New track"]);
        assert_eq!(author.file().version, 1);
        author.press(&["Paste"]);
        let zone = &author.file().zones[0];
        assert_eq!((&zone.laps.0[..], zone.level, author.file().version), (&[2][..], None, 2));
    }
}

#[test]
fn snapping_draws_things_to_points_walls_the_middle_and_the_grid() {
    let text = with_cones().replace("[20, 29]", "[20.33, 28.66]").replace("[30, 30]", "[30.4, 30]");
    for author in &mut Author::each(&text) {
        author.press(&["Snap"]);
        assert!(author.player.button("Snap").is_lit);
        for (to, expected) in [
            ([20.1, 28.9], [20.33, 28.66]),
            ([6.2, 2.1], [6.0, 2.4]),
            ([30.3, 9.9], [30.13, 10.0]),
            ([8.3, 12.2], [8.0, 12.0]),
        ] {
            author.drag(&[[4.0, 30.0], to]);
            assert_eq!(cones(author.file())[0], expected);
            author.press(&["Undo"]);
        }
        author.drag(&[[30.0, 0.0], [30.6, -4.2]]);
        assert_eq!(author.file().path[1].position(), vec2(30.4, -4.0), "in line with the next");
    }
}
