//! Editing a track with pointers and keys.

use super::*;
use crate::app::Opening;
use crate::math::Rect;
use crate::screens::editor::Editor;
pub use crate::testkit::living::LIVING;
use crate::track::TrackFile;

pub const MINE: &str = r#"{"version": 1, "name": "Mine", "width": 6, // wide
  "path": [[0, 0], [40, 0], [55, 20], [30, 35], [0, 25], [-20, 12]]}"#;

pub fn editing() -> Player {
    editing_text(MINE)
}

pub fn editing_text(text: &str) -> Player {
    let player = Player::at_front();
    write(&player, "mine.json", text);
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
    editor(player).canvas.to_screen(vec2(x, y), player.app.context.size())
}

/// In metres.
pub fn drag(player: &mut Player, from: [f32; 2], to: [f32; 2]) {
    let [from, to] = [from, to].map(|point| on_screen(player, point));
    player.send(&[mouse(Phase::Down, from), mouse(Phase::Moved, from.midpoint(to))]);
    player.send(&[mouse(Phase::Up, to)]);
}

/// Someone at the editor with only a mouse, or with only a finger on an upright phone.
pub struct Author {
    pub player: Player,
    pointer: fn(Phase, Vec2) -> InputEvent,
}

impl Author {
    pub fn each(text: &str) -> [Author; 2] {
        let mut on_phone = editing_text(text);
        on_phone.window = Window::plain(vec2(390.0, 844.0));
        on_phone.wait(0.5);
        [
            Author { player: editing_text(text), pointer: mouse },
            Author { player: on_phone, pointer: |phase, at| finger(1, phase, at) },
        ]
    }

    pub fn file(&self) -> &TrackFile {
        file(&self.player)
    }

    /// Presses each button, after dragging its list until it shows.
    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.player.wait(0.4);
            let button = self.player.button(label);
            if let Some(list) = self.player.app.page.scroll.filter(|_| button.scrolls) {
                let (from, rise) =
                    (list.viewport.centre(), list.viewport.centre() - button.area.centre());
                if !list.viewport.contains(button.area.centre()) {
                    self.stroke(&[from, from + rise * Vec2::Y]);
                }
            }
            self.stroke(&[self.player.button(label).area.centre()]);
        }
    }

    /// Drags through points that are in metres. One point alone is a click.
    pub fn drag(&mut self, points: &[[f32; 2]]) {
        self.player.wait(0.4);
        self.stroke(&Vec::from_iter(points.iter().map(|&at| on_screen(&self.player, at))));
    }

    fn stroke(&mut self, points: &[Vec2]) {
        self.player.send(&[(self.pointer)(Phase::Down, points[0])]);
        for &point in &points[1..] {
            self.player.send(&[(self.pointer)(Phase::Moved, point)]);
            // It rests before it lifts, so that a list is not flung.
            self.player.wait(1.0);
        }
        self.player.send(&[(self.pointer)(Phase::Up, points[points.len() - 1])]);
    }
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
fn no_bar_covers_the_road_on_any_screen_whatever_is_selected() {
    let player = &mut editing_text(LIVING);
    for size in [[1280.0, 720.0], [390.0, 844.0], [844.0, 390.0], [320.0, 568.0], [568.0, 320.0]] {
        player.window = Window::plain(size.into());
        for _ in 0..60 {
            player.tap(Key::Tab);
            player.tap(Key::Char('F'));
            let (canvas, screen) = (editor(player).canvas, player.app.context.size());
            let floor = editor(player).preview.track().bounds.corners();
            let road = Rect::around(floor.map(|corner| canvas.to_screen(corner, screen)));
            assert!(player.app.page.solid_areas().all(|bar| !bar.overlaps(road)), "{size:?}");
        }
    }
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
    assert!(on_screen(player, [20.0, 15.0]).distance(SCREEN / 2.0) < 100.0);
    player.click("Delete");
    assert_eq!((file(player).props.len(), editor(player).preview.findings().len()), (0, 1));
    assert!(!player.text().contains("prop"), "what it said is no longer so");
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
