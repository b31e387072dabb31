use std::path::{Path, PathBuf};

use proptest::prelude::*;

use crate::check::{Inspection, fingerprint};
use crate::editor::store::{Files, Origin, Refusal, file_stem};
use crate::editor::*;
use crate::math::{Vec2, direction, vec2};
use crate::testkit::*;
use crate::track::{Document, Medal, Track, TrackFile, builtin};

fn read(text: &str) -> Document {
    Document::read(text.as_bytes()).ok().unwrap()
}

fn problems(file: &TrackFile) -> Vec<String> {
    let inspection = Inspection::of(&Ok(file.to_text(None).into_bytes()));
    inspection.problems.iter().map(crate::words::english).collect()
}

/// Any edit that the screen could ask for, after selecting anything.
fn random_edit(draft: &mut Draft, random: &mut fastrand::Rng) -> Edit {
    let items = Vec::from_iter(Item::all(draft.file()));
    let item = if random.bool() { Item::PATH } else { items[random.usize(..items.len())] };
    let grips = item.geometry(draft.file()).unwrap().grips(Some(random.usize(..3)), 0.5);
    let grip = random
        .choice(grips)
        .filter(|_| item == Item::PATH || random.bool())
        .map_or(Grip::Body, |(grip, _)| grip);
    let chosen = grip.selects(item, draft.file());
    draft.select(Some(chosen).filter(|_| random.u8(..5) > 0));
    let [start, end] = [0; 2].map(|_| vec2(random.f32(), random.f32()) * 80.0 - 40.0);
    let (parts, by) = (if random.bool() { 1.0 } else { 10.0 }, if random.bool() { 1 } else { -1 });
    let general = [
        Field::Theme,
        Field::Rules,
        Field::Laps,
        Field::Width,
        Field::Corners,
        Field::Floor,
        Field::Medal(Medal::Gold),
    ];
    match random.u8(..16) {
        0..3 => Edit::Drag { item, grip, start, end, parts },
        3..6 => Edit::Place {
            placeable: Placeable::all().nth(random.usize(..Placeable::all().count())).unwrap(),
            start,
            end,
            along: Vec2::Y,
            parts,
        },
        6 => Edit::Sketch {
            stroke: vec![start, end, end.perp(), -start],
            is_route: random.bool(),
            parts,
        },
        7 => Edit::Nudge(start / 40.0),
        8 => Edit::Transform { turn: start.x, scale: 0.5 + random.f32() },
        9 => Edit::Duplicate,
        10 => Edit::Delete,
        11 => [Edit::StartHere, Edit::Reverse, Edit::Replace(starter().into())][random.usize(..3)]
            .clone(),
        12 => Edit::Write(
            [Label::Name, Label::Author][random.usize(..2)],
            String::from_iter((0..4).map(|_| random.char(..'ſ'))),
        ),
        _ => Edit::Step(
            *random
                .choice(
                    draft
                        .selection()
                        .map(Field::of)
                        .filter(|fields| !fields.is_empty())
                        .unwrap_or(&general),
                )
                .unwrap(),
            by,
        ),
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn undo_and_redo_retrace_any_edits_and_each_state_is_saved_exactly(seed: u64, track in 0..builtin::COUNT) {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut draft = Draft::of(read(builtin::everything().nth(track).unwrap().1).file);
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
            prop_assert!(draft.selection().is_none_or(|chosen| chosen.position(draft.file()).is_some()), "{:?}", edit);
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
    for placeable in Placeable::all().filter(|&placeable| placeable != Placeable::Route) {
        let (mut draft, at) = (
            Draft::of(TrackFile {
                width: 7.0,
                list: (placeable == Placeable::Till).then_some(6),
                ..starter()
            }),
            vec2(6.0, 0.0),
        );
        draft.apply(&Edit::Place { placeable, start: at, end: at, along: Vec2::X, parts: 10.0 });
        assert_eq!(draft.selection().unwrap().position(draft.file()), Some(at), "{placeable:?}");
        assert_eq!(problems(draft.file()), [""; 0], "{placeable:?}");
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
    draft.apply(&Edit::Sketch { stroke, is_route: false, parts: 10.0 });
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
fn a_save_spares_an_untouched_file_and_anothers_change() {
    let (disk, path) = (Disk::default(), PathBuf::from("mine.json"));
    let text = r#"{"version":1,"name":"M","width":5, /* note */ "path":[[0,0],[30,0],[9,30]]}"#;
    disk.write(&path, text).unwrap();
    let on_disk = Some(fingerprint(&Ok(text.into())));
    let mut origin = Origin { path: Some(path.clone()), document: read(text).into(), on_disk };
    let stored = |name: &str| disk.files.borrow()[Path::new(name)].clone();
    assert_eq!(
        (origin.save(&read(text).file, &disk), stored("mine.json")),
        (Ok(()), text.to_owned())
    );

    let wider = TrackFile { width: 6.0, ..read(text).file };
    disk.write(&path, "theirs").unwrap();
    assert_eq!(origin.save(&wider, &disk), Err(Refusal::ChangedMeanwhile));
    assert_eq!((origin.save_copy(&wider, &disk), &stored("mine.json")[..]), (Ok(()), "theirs"));
    assert_eq!(stored("mine-2.json"), text.replace(":5,", ":6,"));
}

#[test]
fn any_name_makes_a_safe_file_name() {
    assert_eq!(
        ["../Käse: \"店\"!", "COM1", "***", "Oval"].map(file_stem),
        ["käse-店", "track-com1", "track", "oval"]
    );
}

#[test]
fn a_first_shelf_is_added_to_those_that_the_game_gave_the_track() {
    let stands = |draft: &Draft| Track::build(draft.file()).unwrap().shelving.stands.len();
    let (mut draft, at) = (Draft::of(starter()), vec2(6.0, 0.0));
    let before = stands(&draft);
    draft.apply(&Edit::Place {
        placeable: Placeable::Shelf,
        start: at,
        end: at,
        along: Vec2::X,
        parts: 10.0,
    });
    assert!(before > 1 && stands(&draft) == before + 1);
}
