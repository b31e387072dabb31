use std::path::Path;

use super::EditorAction::*;
use super::*;
use crate::editor::store::Files;
use crate::editor::{Field, Item, Label, Placeable};
use crate::track::{IslandKind, PropKind, TrackFile};

const MINE: &str = r#"{"version": 1, "name": "Mine", "width": 6, // wide
  "path": [[0, 0], [40, 0], [55, 20], [30, 35], [0, 25], [-20, 12]]}"#;

/// The game and its disk, which outlives it.
struct Desk {
    app: App,
    disk: Disk,
}

impl Desk {
    fn new() -> Desk {
        let disk = Disk::default();
        disk.write(Path::new("mine.json"), MINE).unwrap();
        Desk::at(disk)
    }

    fn at(disk: Disk) -> Desk {
        let mut desk =
            Desk { app: app(Launch { can_choose_files: true, ..Launch::default() }), disk };
        desk.app.open_editor(Opening::Itself(Entry::at("mine.json".into(), &desk.disk)));
        desk.send(&[]);
        desk
    }

    fn send(&mut self, input: &[InputEvent]) -> Vec<Request> {
        let requests = send(&mut self.app, input);
        self.app.run_file_tasks(&self.disk, 1.0);
        send(&mut self.app, &[]);
        requests
    }

    fn press(&mut self, action: EditorAction) -> Vec<Request> {
        let at = place_of(&self.app, Action::Editor(action));
        self.send(&[mouse(Phase::Down, at), mouse(Phase::Up, at)])
    }

    fn chord(&mut self, letter: char) {
        self.send(&[InputEvent::Chord { key: Key::Char(letter), shift: false }]);
    }

    fn editor(&self) -> &EditorScreen {
        self.app.editor().unwrap()
    }

    fn file(&self) -> &TrackFile {
        self.editor().draft.file()
    }

    fn on_screen(&self, x: f32, y: f32) -> Vec2 {
        self.editor().canvas.to_screen(vec2(x, y), SCREEN)
    }

    /// In metres.
    fn drag(&mut self, from: [f32; 2], to: [f32; 2]) {
        let [from, to] = [from, to].map(|[x, y]| self.on_screen(x, y));
        self.send(&[mouse(Phase::Down, from), mouse(Phase::Moved, from.midpoint(to))]);
        self.send(&[mouse(Phase::Up, to)]);
    }

    fn add(&mut self, placeable: Placeable, from: [f32; 2], to: [f32; 2]) {
        self.press(OpenPalette);
        self.press(Pick(Tool::Place(placeable)));
        self.drag(from, to);
    }

    fn stored(&self, name: &str) -> String {
        self.disk.files.borrow()[Path::new(name)].clone()
    }
}

#[test]
fn a_drag_shows_as_it_goes_and_is_one_step_of_history() {
    let mut desk = Desk::new();
    let [from, to] = [desk.on_screen(55.0, 20.0), desk.on_screen(58.26, 24.0)];
    let before = desk.app.scene().track.course.length();
    desk.send(&[
        mouse(Phase::Down, from),
        mouse(Phase::Moved, from.midpoint(to)),
        mouse(Phase::Moved, to),
    ]);
    assert!(desk.app.scene().track.course.length() > before + 3.0);
    desk.send(&[mouse(Phase::Up, to)]);
    assert_eq!(desk.file().path[2].position(), vec2(58.3, 24.0));
    desk.chord('Z');
    assert!(!desk.editor().has_unsaved_work() && !desk.editor().draft.can_undo());

    desk.press(Snap);
    desk.drag([20.0, 0.0], [20.4, -3.3]);
    assert_eq!((desk.file().path.len(), desk.file().path[1].position()), (7, vec2(20.0, -3.0)));
    desk.press(Step(Field::Width, 1));
    desk.press(StartHere);
    assert_eq!((desk.file().path[0].x, desk.file().path[0].width), (20.0, Some(6.5)));
}

#[test]
fn the_selections_bar_makes_way_for_a_drag_and_comes_back() {
    let mut desk = Desk::new();
    let (point, low) = (desk.on_screen(40.0, 0.0), SCREEN * vec2(0.5, 0.9));
    let mut has_bar_after = |phase, at| {
        desk.send(&[mouse(phase, at)]);
        desk.app.buttons().iter().any(|button| button.action == Action::Editor(Delete))
    };
    assert!(has_bar_after(Phase::Down, point));
    assert!(!has_bar_after(Phase::Moved, low));
    assert!(has_bar_after(Phase::Up, low));
}

#[test]
fn a_second_finger_calls_off_the_drag_and_pinches() {
    let mut desk = Desk::new();
    let (point, scale) = (desk.on_screen(40.0, 0.0), desk.editor().canvas.scale());
    let (a, b) = (point + vec2(0.0, 20.0), point + vec2(0.0, 120.0));
    desk.send(&[
        finger(1, Phase::Down, point),
        finger(1, Phase::Moved, a),
        finger(2, Phase::Down, b),
    ]);
    desk.send(&[
        finger(2, Phase::Moved, b + vec2(0.0, 100.0)),
        finger(1, Phase::Up, a),
        finger(2, Phase::Up, b + vec2(0.0, 100.0)),
    ]);
    assert!(
        (desk.editor().canvas.scale() / scale - 2.0).abs() < 0.01
            && !desk.editor().has_unsaved_work()
    );
}

#[test]
fn an_error_bars_a_race_and_leads_to_its_cause() {
    let mut desk = Desk::new();
    desk.add(Placeable::Prop(PropKind::Cone), [20.0, 15.0], [20.0, 15.0]);
    desk.add(Placeable::Island(IslandKind::Shelf), [10.0, -6.0], [10.0, 6.0]);
    desk.press(Race);
    let notice = |desk: &Desk| desk.app.notice.as_ref().unwrap().text.clone();
    assert!(notice(&desk).starts_with("Here, the way is blocked; leave a gap"));
    desk.press(NextFinding);
    assert!(
        notice(&desk).contains("prop is off the floor")
            && desk.on_screen(20.0, 15.0).distance(SCREEN / 2.0) < 1.0
    );
    desk.press(Delete);
    assert_eq!((desk.file().props.len(), desk.editor().preview.findings().len()), (0, 1));
    assert!(desk.app.notice.is_none(), "what it said is no longer so");
}

#[test]
fn one_key_drives_from_the_cursor_and_comes_back_to_the_same_work() {
    let mut desk = Desk::new();
    desk.drag([0.0, 25.0], [0.0, 27.0]);
    desk.send(&[mouse(Phase::Moved, desk.on_screen(31.0, 34.0))]);
    tap(&mut desk.app, Key::Char('T'));
    wait(&mut desk.app, 2.0);
    let pose = cart(&desk.app).motion.pose;
    assert!(
        pose.position.distance(vec2(31.0, 34.0)) < 0.1
            && pose.forward.x < -0.9
            && screen(&desk.app).stage == Stage::Racing
    );
    tap(&mut desk.app, Key::Char('T'));
    assert!(desk.editor().draft.can_undo());

    tap(&mut desk.app, Key::Char('B'));
    wait(&mut desk.app, 8.0);
    let bots = desk.editor().bots.as_ref().unwrap();
    assert!(
        bots.summary().starts_with("Best lap") && bots.lines.iter().all(|line| line.len() > 150)
    );
    desk.chord('Z');
    assert!(desk.editor().bots.is_none(), "they raced another track");
}

#[test]
fn the_tracks_panel_is_about_the_track_even_after_an_undo() {
    let mut desk = Desk::new();
    desk.drag([40.0, 0.0], [44.0, 0.0]);
    desk.press(OpenDetails(0));
    desk.chord('Z');
    desk.press(Step(Field::Width, 1));
    assert_eq!((desk.file().width, desk.file().path[1].width), (6.5, None));
}

#[test]
fn a_name_is_typed_on_real_keys_or_drawn_ones() {
    let mut desk = Desk::new();
    desk.press(OpenDetails(0));
    desk.press(Type(Label::Name));
    desk.send(&[
        InputEvent::KeyDown(Key::Char('T')),
        InputEvent::Typed('ß'),
        InputEvent::Typed(' '),
    ]);
    for cap in [Keycap::Letter('a'), Keycap::Letter('x'), Keycap::Erase, Keycap::Letter('b')] {
        desk.press(Press(cap));
    }
    desk.chord('S');
    assert!(desk.stored("mine.json").contains("\"name\": \"ß Ab\",\n  \"width\": 6, // wide\n"));
}

#[test]
fn the_track_is_in_view_for_input_in_the_frame_that_opens_it_and_straight_after_a_recovery() {
    let mut desk = Desk::new();
    let [from, to] = [desk.on_screen(40.0, 0.0), desk.on_screen(44.0, 0.0)];
    let reopen = |desk: &mut Desk| {
        desk.app.open_editor(Opening::Itself(Entry::at("mine.json".into(), &desk.disk)))
    };
    reopen(&mut desk);
    desk.send(&[mouse(Phase::Down, from), mouse(Phase::Moved, to), mouse(Phase::Up, to)]);
    assert_eq!(desk.file().path[1].position(), vec2(44.0, 0.0));

    reopen(&mut desk);
    desk.app.run_file_tasks(&desk.disk, 1.0);
    assert_eq!(desk.file().path[1].x, 44.0);
    assert!(desk.on_screen(44.0, 0.0).distance(to) < 5.0);
}

#[test]
fn unsaved_work_survives_a_crash_and_not_a_discard() {
    let mut desk = Desk::new();
    desk.drag([40.0, 0.0], [44.0, 0.0]);
    let mut desk = Desk::at(desk.disk);
    assert_eq!(
        (desk.file().path[1].x, desk.stored("mine.json"), desk.disk.files.borrow().len()),
        (44.0, MINE.to_owned(), 2)
    );
    desk.press(Leave);
    desk.press(Discard);
    assert!(matches!(desk.app.screen, Screen::Title(_)) && desk.disk.files.borrow().len() == 1);
}

#[test]
fn the_editor_follows_the_file_until_both_have_changed_and_then_asks() {
    let mut desk = Desk::new();
    let theirs = |desk: &Desk, name: &str| {
        desk.disk.write(Path::new("mine.json"), &MINE.replace("Mine", name)).unwrap()
    };
    desk.disk.write(Path::new("mine.json"), "{oops").unwrap();
    desk.send(&[]);
    assert!(desk.app.notice.as_ref().unwrap().text.contains("has an error"));
    // The point that is held goes with the change.
    let held = desk.on_screen(-20.0, 12.0);
    desk.send(&[mouse(Phase::Down, held)]);
    desk.disk.write(Path::new("mine.json"), &MINE.replace(", [-20, 12]", "")).unwrap();
    desk.send(&[]);
    desk.send(&[mouse(Phase::Up, held + 30.0)]);
    theirs(&desk, "Second");
    desk.send(&[]);
    assert_eq!(desk.file().name, "Second");
    desk.drag([40.0, 0.0], [44.0, 0.0]);
    theirs(&desk, "Third");
    desk.chord('S');
    assert!(
        desk.editor().panel == Some(EditorPanel::Conflict)
            && desk.stored("mine.json").contains("Third")
    );
    desk.press(LoadFile);
    assert_eq!(desk.file().name, "Third");
    desk.chord('Z');
    desk.chord('S');
    assert!(desk.stored("mine.json").contains("[44, 0]"));
}

#[test]
fn a_save_that_fails_keeps_the_editor_open() {
    let mut desk = Desk::new();
    desk.disk.is_full.set(true);
    desk.drag([40.0, 0.0], [44.0, 0.0]);
    assert!(desk.app.notice.as_ref().unwrap().heading.contains("crash"));
    desk.press(Leave);
    desk.press(SaveAndLeave);
    assert!(
        desk.editor().has_unsaved_work()
            && desk.app.notice.as_ref().unwrap().text.contains("disk is full")
    );
}

#[test]
fn a_copy_from_a_card_is_saved_under_a_new_name_and_its_link_opens() {
    let mut desk = Desk::new();
    desk.press(Leave);
    for action in [Action::TurnPage(1), Action::OpenTrials, Action::EditTrack { as_copy: true }] {
        click(&mut desk.app, action);
    }
    desk.send(&[]);
    desk.chord('S');
    assert!(desk.stored("tracks/corner-shop-copy.json").contains("Corner Shop copy"));
    let [Request::Copy(link)] = &desk.press(Share)[..] else { panic!("no link") };
    let mut other = app(Launch::default());
    other.deliver(Delivery::Parcel(String::new(), Ok(link.clone().into_bytes())));
    assert_eq!(&game(&other).world.track.file, desk.file());
}

#[test]
fn every_released_link_and_draft_still_opens() {
    let mut desk = Desk::new();
    desk.app.deliver(Delivery::Parcel(
        String::new(),
        Ok(include_bytes!("../../../tests/replays/track-version-1.link").into()),
    ));
    assert_eq!(game(&desk.app).world.track.name, "Rush Hour copy");
    desk.disk
        .write(
            Path::new("drafts/1.json"),
            include_str!("../../../tests/saves/draft-version-1.json"),
        )
        .unwrap();
    desk.app.open_editor(Opening::Fresh(None));
    desk.send(&[]);
    assert!(desk.file().name == "Rush Hour copy" && desk.editor().has_unsaved_work());
}

#[test]
fn every_button_of_every_panel_fits_every_screen() {
    let mut desk = Desk::new();
    desk.add(Placeable::Ramp, [10.0, 0.0], [13.0, 0.0]);
    assert_buttons_fit(&mut desk.app);
    desk.drag([40.0, 0.0], [41.0, 0.0]);
    assert_eq!(desk.editor().draft.selection(), Some(Item::PATH.corner(1)));
    for action in [
        OpenPalette,
        Close,
        OpenDetails(0),
        Type(Label::Author),
        Close,
        OpenDetails(1),
        Close,
        Leave,
        Close,
    ] {
        assert_buttons_fit(&mut desk.app);
        desk.press(action);
    }
}
