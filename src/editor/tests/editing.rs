use proptest::prelude::*;

use crate::check::Inspection;
use crate::editor::*;
use crate::math::{Vec2, direction, vec2};
use crate::testkit::living::{LIVING, SPRINT};
use crate::testkit::*;
use crate::track::moving::Opens;
use crate::track::{Document, Track, TrackFile, builtin};

pub fn read(text: &str) -> Document {
    Document::read(text.as_bytes()).ok().unwrap()
}

fn problems(file: &TrackFile) -> Vec<String> {
    let inspection = Inspection::of(&Ok(file.to_text(None).into_bytes()));
    inspection.problems.iter().map(crate::words::english).collect()
}

fn placeables() -> Vec<Placeable> {
    Heading::ALL.into_iter().flat_map(Heading::placeables).collect()
}

fn click(draft: &mut Draft, placeable: Placeable, at: Vec2) {
    let site = Site::on(&Track::rough(draft.file()).unwrap(), at);
    draft.apply(&Edit::Place { placeable, start: at, end: at, site, per_metre: 10.0 });
}

fn random_grip(file: &TrackFile, random: &mut fastrand::Rng) -> (Item, Grip) {
    let items = Vec::from_iter(Item::all(file));
    let item = if random.u8(..4) == 0 { Item::Path } else { items[random.usize(..items.len())] };
    let grips = item.geometry(file).unwrap().grips(Some(random.usize(..3)), 0.5);
    let grip = random.choice(grips).filter(|_| item == Item::Path || random.bool());
    (item, grip.map_or(Grip::Body, |(grip, _)| grip))
}

/// Any edit that the screen could ask for, after selecting anything.
fn random_edit(draft: &mut Draft, random: &mut fastrand::Rng) -> Edit {
    let count = [0, 1, 1, 1, 2, 6][random.usize(..6)];
    let grips = Vec::from_iter((0..6).map(|_| random_grip(draft.file(), random)));
    let chosen = grips[..count].iter().map(|&(item, grip)| grip.selects(item, draft.file()));
    draft.select(Vec::from_iter(chosen));
    let [start, end] = [0; 2].map(|_| vec2(random.f32(), random.f32()) * 80.0 - 40.0);
    let (per_metre, by) =
        (if random.bool() { 1.0 } else { 10.0 }, if random.bool() { 1 } else { -1 });
    let fields = readings(draft.file(), draft.selection().first().copied());
    match random.u8(..20) {
        0..3 => Edit::Drag { item: grips[0].0, grip: grips[0].1, start, end, per_metre },
        3..6 => Edit::Place {
            placeable: random.choice(placeables()).unwrap(),
            start,
            end: if random.bool() { start } else { end },
            site: Site { along: Vec2::Y, walls: [start, end], level: None },
            per_metre,
        },
        6 => Edit::Sketch {
            stroke: vec![start, end, end.perp(), -start],
            is_route: random.bool(),
            per_metre,
        },
        7 => Edit::Nudge(start / 40.0),
        8 => Edit::Transform { turn: start.x, scale: 0.5 + random.f32() },
        9 => Edit::Duplicate,
        10 => Edit::Delete,
        11 => [Edit::StartHere, Edit::Reverse, Edit::Replace(starter().into())][random.usize(..3)]
            .clone(),
        12 => Edit::Write(
            [Label::Name, Label::Author, Label::Decor(0)][random.usize(..3)],
            String::from_iter((0..4).map(|_| random.char(..'ſ'))),
        ),
        13 => Edit::ToggleLap(random.bool().then_some(by)),
        14 if let Some(clipping) = Clipping::of(draft.file(), draft.selection()) => {
            Edit::Paste { clipping, at: end, per_metre }
        }
        _ => Edit::Step(random.choice(fields).map_or(Field::Level, |(field, _)| field), by),
    }
}

proptest! {
    #![proptest_config(seeded(28))]

    #[test]
    fn undo_and_redo_retrace_any_edits_and_each_state_is_saved_exactly(seed: u64, track in 0..builtin::COUNT + 8) {
        let random = &mut fastrand::Rng::with_seed(seed);
        let text = builtin::everything().nth(track).map_or([LIVING, SPRINT][track % 2], |(_, text)| text);
        let mut draft = Draft::of(read(text).file);
        let (mut states, mut now) = (vec![draft.file().clone()], 0);
        for _ in 0..80 {
            let edit = random_edit(&mut draft, random);
            match random.u8(..8) {
                0 => (_, now) = (draft.undo(), now.max(1) - 1),
                1 => (_, now) = (draft.redo(), (now + 1).min(states.len() - 1)),
                2 => _ = (draft.try_out(&edit), draft.cancel()),
                _ => {
                    // As a drag does, on its way.
                    draft.try_out(&Edit::Reverse);
                    draft.apply(&edit);
                    if *draft.file() != states[now] {
                        now += 1;
                        states.splice(now.., [draft.file().clone()]);
                    }
                }
            }
            prop_assert_eq!(draft.file(), &states[now]);
            prop_assert!(draft.selection().iter().all(|chosen| chosen.position(draft.file()).is_some()), "{:?}", edit);
            prop_assert_eq!(draft.file().version == 2, draft.file().key_of_version_2().is_some());
            prop_assert_eq!(&read(&draft.file().to_text(None)).file, draft.file());
        }
        prop_assert!(states.len() > 10);
        // Whatever it has come to, the builder makes a track of it or says why not.
        prop_assert!(Track::rough(draft.file()).err().is_none_or(|faults| !faults.is_empty()));
        let long_number = draft.file().to_text(None).split('.').any(|after| after.bytes().take_while(u8::is_ascii_digit).count() > 2);
        prop_assert!(!long_number, "{}", draft.file().to_text(None));
        (0..now).for_each(|_| draft.undo());
        prop_assert!(!draft.can_undo());
        for state in &states {
            prop_assert_eq!(draft.file(), state);
            draft.redo();
        }
    }
}

#[test]
fn everything_in_stock_is_sound_when_clicked_onto_a_straight() {
    // A door that opens by lap belongs on a route, and bars any other road.
    let unsound = [Placeable::Route, Placeable::Door(Opens::Lap)];
    for placeable in placeables().into_iter().filter(|placeable| !unsound.contains(placeable)) {
        let list = (placeable == Placeable::Till).then_some(6);
        let (mut draft, at) =
            (Draft::of(TrackFile { width: 7.0, list, ..starter() }), vec2(12.0, -1.0));
        click(&mut draft, placeable, at);
        let placed = draft.chosen().unwrap().position(draft.file()).unwrap();
        assert!(placed.distance(at) < 1.0, "{placeable:?} is at {placed}");
        assert_eq!(problems(draft.file()), [""; 0], "{placeable:?}");
    }
}

#[test]
fn either_road_of_a_crossing_can_go_over_or_under() {
    let eights = [
        r#""path": [[-20, -15], [20, 15], [40, 0], [20, -15], [-20, 15], [-40, 0]]"#,
        r#""path": [[-40, 0], [-25, -18], [-4, -3], [25, 18], [40, 0], [25, -18], [0, 0], [-25, 18]]"#,
        r#""corner_radius": 6, "path": [[-40, -30], [40, 30], [40, -30], [-40, 30]]"#,
    ];
    for (path, placeable) in
        eights.iter().flat_map(|path| [(path, Placeable::Bridge), (path, Placeable::Underpass)])
    {
        for at in [vec2(8.0, 6.0), vec2(-8.0, 6.0)] {
            let text = format!(r#"{{"version": 1, "name": "Eight", "width": 6, {path}}}"#);
            let mut draft = Draft::of(read(&text).file);
            click(&mut draft, placeable, at);
            assert_eq!(problems(draft.file()), [""; 0], "{text} at {at}");
            let track = Track::build(draft.file()).unwrap();
            let level = |near: Vec2| track.course.at(track.course.nearest(near)).level;
            let own = if placeable == Placeable::Bridge { 1 } else { -1 };
            assert_eq!([level(at / 2.0), level(at.perp() / 2.0)], [own, 0], "{text} at {at}");
        }
    }
}

#[test]
fn a_shaky_loop_drawn_past_its_start_becomes_a_clean_track_along_it() {
    let round =
        |angle: f32| direction(angle) * vec2(40.0, 25.0) * (1.0 + 0.2 * direction(3.0 * angle).x);
    let stroke = Vec::from_iter(
        (0..330).map(|step| round(step as f32 / 50.0) + direction(step as f32 * 2.3) * 0.3),
    );
    let mut draft = Draft::of(starter());
    draft.apply(&Edit::Sketch { stroke, is_route: false, per_metre: 10.0 });
    let course = Track::build(draft.file()).unwrap().course;
    let stray = |at: Vec2| course.at(course.nearest(at)).position.distance(at);
    assert!((0..63).all(|step| stray(round(step as f32 / 10.0)) < 1.5));
    assert!(draft.file().path.len() < 24 && problems(draft.file()).is_empty());
}

#[test]
fn a_reversed_track_has_nothing_facing_backwards_and_reverses_back() {
    for (stem, text) in builtin::FILES {
        let mut draft = Draft::of(read(text).file);
        draft.apply(&Edit::Reverse);
        let found = problems(draft.file());
        assert!(
            found.iter().all(|problem| !problem.contains("against") && !problem.contains("route")),
            "{stem}: {found:?}"
        );
        draft.apply(&Edit::Reverse);
        assert_eq!(draft.file().to_text(None), read(text).file.to_text(None));
    }
}

#[test]
fn a_first_shelf_is_added_to_those_that_the_game_gave_the_track() {
    let stands = |draft: &Draft| Track::build(draft.file()).unwrap().shelving.stands.len();
    let mut draft = Draft::of(starter());
    let before = stands(&draft);
    click(&mut draft, Placeable::Shelf, vec2(6.0, 0.0));
    assert!(before > 1 && stands(&draft) == before + 1);
}

#[test]
fn a_reversed_jump_has_its_ramp_on_the_other_side() {
    let keys = r#""ramps": [{"from": [26.5,0], "to": [29.5,0], "width": 4}], "pits": [{"from": [30,0], "to": [33,0], "width": 8}]"#;
    let file = samples::living_box(keys).file.clone();
    let mut draft = Draft::of(file.clone());
    draft.apply(&Edit::Reverse);
    let ramp = &draft.file().ramps[0];
    assert_eq!((ramp.from.x, ramp.to.x, problems(draft.file())), (36.5, 33.5, vec![]));
    draft.apply(&Edit::Reverse);
    assert_eq!(draft.file().ramps, file.ramps);
}
