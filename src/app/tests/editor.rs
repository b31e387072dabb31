//! Editing a track with pointers and keys.

use super::*;
use crate::app::Opening;
use crate::screens::editor::Editor;
use crate::track::TrackFile;

pub const MINE: &str = r#"{"version": 1, "name": "Mine", "width": 6, // wide
  "path": [[0, 0], [40, 0], [55, 20], [30, 35], [0, 25], [-20, 12]]}"#;

pub fn editing() -> Player {
    let player = Player::at_front();
    write(&player, "mine.json", MINE);
    reopened(&player)
}

/// The game started again on `mine.json`, as after a crash.
pub fn reopened(player: &Player) -> Player {
    let mut player = player.another();
    player.app.open(Opening::Track(Entry::at("mine.json".into(), &*player.disk)));
    player.wait(0.5);
    player
}

pub fn editor(player: &Player) -> &Editor {
    player.open()
}

pub fn file(player: &Player) -> &TrackFile {
    editor(player).draft.file()
}

pub fn on_screen(player: &Player, [x, y]: [f32; 2]) -> Vec2 {
    editor(player).canvas.to_screen(vec2(x, y), SCREEN)
}

/// In metres.
pub fn drag(player: &mut Player, from: [f32; 2], to: [f32; 2]) {
    let [from, to] = [from, to].map(|point| on_screen(player, point));
    player.send(&[mouse(Phase::Down, from), mouse(Phase::Moved, from.midpoint(to))]);
    player.send(&[mouse(Phase::Up, to)]);
}

#[test]
fn a_drag_shows_as_it_goes_and_is_one_step_of_history() {
    let player = &mut editing();
    let [from, to] = [[55.0, 20.0], [58.26, 24.0]].map(|point| on_screen(player, point));
    let length = |player: &Player| player.app.scene().1.track.course.length();
    let before = length(player);
    player.send(&[
        mouse(Phase::Down, from),
        mouse(Phase::Moved, from.midpoint(to)),
        mouse(Phase::Moved, to),
    ]);
    assert!(length(player) > before + 3.0);
    player.send(&[mouse(Phase::Up, to)]);
    assert_eq!(file(player).path[2].position(), vec2(58.3, 24.0));
    player.chord('Z');
    assert!(!editor(player).has_unsaved_work() && !player.button("Undo").is_enabled);

    player.click("Snap");
    drag(player, [20.0, 0.0], [20.4, -3.3]);
    assert_eq!((file(player).path.len(), file(player).path[1].position()), (7, vec2(20.0, -3.0)));
    player.click_through(&["Width: next", "Start"]);
    assert_eq!((file(player).path[0].x, file(player).path[0].width), (20.0, Some(6.5)));
}

#[test]
fn the_selections_bar_makes_way_for_a_drag_and_comes_back() {
    let player = &mut editing();
    let (point, low) = (on_screen(player, [40.0, 0.0]), SCREEN * vec2(0.5, 0.9));
    let has_bar =
        [(Phase::Down, point), (Phase::Moved, low), (Phase::Up, low)].map(|(phase, at)| {
            player.send(&[mouse(phase, at)]);
            player.has_button("Delete")
        });
    assert_eq!(has_bar, [true, false, true]);
}

#[test]
fn a_second_finger_calls_off_the_drag_and_pinches() {
    let player = &mut editing();
    let (point, scale) = (on_screen(player, [40.0, 0.0]), editor(player).canvas.scale());
    let [a, b, c] = [20.0, 120.0, 220.0].map(|y| point + vec2(0.0, y));
    player.send(&[
        finger(1, Phase::Down, point),
        finger(1, Phase::Moved, a),
        finger(2, Phase::Down, b),
    ]);
    player.send(&[finger(2, Phase::Moved, c), finger(1, Phase::Up, a), finger(2, Phase::Up, c)]);
    assert!((editor(player).canvas.scale() / scale - 2.0).abs() < 0.01);
    assert!(!editor(player).has_unsaved_work());
}

#[test]
fn an_error_bars_a_race_and_leads_to_its_cause() {
    let player = &mut editing();
    player.click_through(&["Add", "Cone"]);
    drag(player, [20.0, 15.0], [20.0, 15.0]);
    player.click_through(&["Add", "Shelf"]);
    drag(player, [10.0, -6.0], [10.0, 6.0]);
    player.click("Race");
    player.assert_shows("Here, the way is blocked; leave a gap");
    player.click("Check");
    player.assert_shows("prop is off the floor");
    assert!(on_screen(player, [20.0, 15.0]).distance(SCREEN / 2.0) < 1.0);
    player.click("Delete");
    assert_eq!((file(player).props.len(), editor(player).preview.findings().len()), (0, 1));
    assert_eq!(player.notice(), "", "what it said is no longer so");
}

#[test]
fn one_key_drives_from_the_cursor_and_comes_back_to_the_same_work() {
    let player = &mut editing();
    drag(player, [0.0, 25.0], [0.0, 27.0]);
    player.send(&[mouse(Phase::Moved, on_screen(player, [31.0, 34.0]))]);
    player.tap(Key::Char('T'));
    player.wait(2.0);
    let pose = player.cart().motion.pose;
    assert!(pose.position.distance(vec2(31.0, 34.0)) < 0.1 && pose.forward.x < -0.9);
    assert_eq!(player.stage(), Stage::Racing);
    player.tap(Key::Char('T'));
    assert!(player.button("Undo").is_enabled);

    player.tap(Key::Char('B'));
    player.wait(8.0);
    player.assert_shows("Best lap");
    player.chord('Z');
    assert!(editor(player).bots.is_none(), "they raced another track");
}

#[test]
fn the_tracks_panel_is_about_the_track_even_after_an_undo() {
    let player = &mut editing();
    drag(player, [40.0, 0.0], [44.0, 0.0]);
    player.click("Track");
    player.chord('Z');
    player.click("Width: next");
    assert_eq!((file(player).width, file(player).path[1].width), (6.5, None));
}

#[test]
fn a_name_is_typed_on_real_keys_or_drawn_ones() {
    let player = &mut editing();
    player.click_through(&["Track", "Name"]);
    player.send(&[
        InputEvent::KeyDown(Key::Char('T')),
        InputEvent::Typed('ß'),
        InputEvent::Typed(' '),
    ]);
    player.click_through(&["a", "x", "Erase", "b", "Done"]);
    player.chord('S');
    assert_eq!(stored(player, "mine.json"), MINE.replace("Mine", "ß Ab"));
}

#[test]
fn undo_in_the_name_box_undoes_the_typing_and_leaves_the_track_alone() {
    let player = &mut editing();
    drag(player, [40.0, 0.0], [44.0, 0.0]);
    player.click_through(&["Track", "Name", "x"]);
    player.chord('Z');
    player.assert_shows("Mine");
    player.click_through(&["y", "Done"]);
    assert_eq!((file(player).name.as_str(), file(player).path[1].x), ("Y", 44.0));
}
