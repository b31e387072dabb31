use crate::ai::Difficulty;
use crate::career::store::{BACKUP, MAIN};
use crate::career::*;
use crate::sim::{Model, PhysicsVersion};
use crate::testkit::*;
use crate::words::english;

fn fixture() -> Career {
    Career::from_bytes(VERSION_1.as_bytes()).unwrap()
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let migrated = VERSION_1.replace("\"version\": 1", "\"version\": 3, \"trials\": []");
    assert_eq!(as_json(&fixture().to_text()), as_json(&migrated));
    let windows = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(Career::from_bytes(bytes), Ok(fixture()));
    }
}

#[test]
fn version_2_opens_whole_and_its_ghost_plays() {
    let text = include_str!("../../../tests/saves/version-2.json");
    let career = Career::from_bytes(text.as_bytes()).unwrap();
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        as_json(&career.to_text()),
        as_json(&text.replace("\"version\": 2", "\"version\": 3"))
    );
    let trial = &career.trials[0];
    let run = crate::replay::read(trial.ghost.as_ref().unwrap().as_bytes()).unwrap();
    assert_eq!(run.solo_time(), Some(trial.best.seconds));
}

#[test]
fn version_3_opens_whole() {
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for text in [
        include_str!("../../../tests/saves/version-3.json"),
        include_str!("../../../tests/saves/version-3-aliases.json"),
    ] {
        assert_eq!(as_json(&sync(&Memory::holding(text), None).career.to_text()), as_json(text));
    }
}

#[test]
fn a_bad_file_is_explained_in_plain_words() {
    let with = |from, to| VERSION_1.replacen(from, to, 1);
    for (text, why) in [
        (String::new(), "it is cut short"),
        (VERSION_1[..200].to_owned(), "it is cut short"),
        ("<html>".to_owned(), "it is not a Wonky Wheel progress file"),
        (with("\"version\":", "\"version\""), "it is garbled at line 3"),
        (with("\"cups\"", "\"cupz\""), r#"it holds "cupz", which this game does not know"#),
        (with("\"lap\"", "\"lop\""), r#"it holds "lop", which this game does not know"#),
        (with("\"expert\"", "\"wild\""), r#"it holds "wild", which this game does not know"#),
        (with("16.25", "[]"), r#"something in its "records" is missing or makes no sense"#),
        (with("[2, 3,", "[2, 2,"), r#"something in its "cups" is missing or makes no sense"#),
    ] {
        assert_eq!(english(&Career::from_bytes(text.as_bytes()).unwrap_err()), why);
    }
}

#[test]
fn lessons_learnt_in_two_places_are_all_kept() {
    let memory = Memory::default();
    for lesson in ["steer", "drift", "steer"] {
        sync(&memory, Some(&Career { lessons: [lesson.to_owned()].into(), ..Career::default() }));
    }
    assert_eq!(Vec::from_iter(sync(&memory, None).career.lessons), ["drift", "steer"]);
}

#[test]
fn merging_keeps_the_better_of_everything_in_either_order() {
    let mut other = with_lap("00000000deadbeef", 9.0);
    other.merge(&with_lap(&fixture().records[0].track, 30.0));
    other.records.iter_mut().for_each(|record| record.physics = PhysicsVersion::V1);
    let elsewhere = CupRun {
        class: Default::default(),
        mirror: false,
        started: 1_799_000_000_000,
        replaces: None,
        replaced_places: None,
        assisted: false,
        dash: true,
        difficulty: Difficulty::Hard,
        cart: Model::Kiddie.into(),
        places: vec![[2, 3, 4, 5, 6, 7, 8, 1]; 4],
    };
    other.cups.insert("grocery".to_owned(), CupProgress::after(&elsewhere));
    for (mut merged, rest) in [(fixture(), other.clone()), (other, fixture())] {
        merged.merge(&rest);
        let lap = |record: &Record| merged.latest_record(&ids(&record.track)).unwrap().lap.seconds;
        assert_eq!(Vec::from_iter(fixture().records.iter().map(lap)), [16.25, 9.0]);
        let cup = &merged.cups["grocery"];
        assert_eq!((cup.trophies[&Difficulty::Hard], cup.runs.len()), (1, 3));
        assert_eq!(
            cup.unfinished().unwrap().cart(),
            Model::Basket,
            "a later run elsewhere does not end this one"
        );
        assert_eq!((merged.settings.len(), merged.cups.len()), (16, 3));
    }
}

#[test]
fn a_poorer_file_put_in_by_hand_does_not_cost_what_the_backup_has() {
    let memory = Memory::holding(VERSION_1);
    memory.damage(with_lap("a", 1.0).to_text().as_bytes());
    assert_eq!(sync(&memory, None).career.records.len(), 3);
    sync(&memory, Some(&Career::default()));
    assert_eq!(Career::from_bytes(&memory.files.borrow()[BACKUP]).unwrap().cups, fixture().cups);
}

/// An older game takes these for damage if it does not know them, and a newer one must know them.
#[test]
fn a_change_to_the_name_of_a_difficulty_or_a_control_needs_a_new_version() {
    use crate::controls::{Key, PadControl};
    let controls = Vec::from_iter(
        Key::all().map(Key::name).chain(PadControl::ALL.map(|(_, name)| name.to_owned())),
    );
    let released = (&Model::ALL[..6], Difficulty::ALL, &Cup::ALL[..3], controls);
    assert_eq!(
        crate::track::fingerprint(&serde_json::to_vec(&released).unwrap()),
        11600681934104729556
    );
}

#[test]
fn a_cart_or_a_cup_from_a_newer_game_is_kept_through_a_save() {
    let text =
        fixture().to_text().replace("\"basket\"", "\"hover\"").replace("\"parking\"", "\"moon\"");
    assert!(text.contains("hover") && text.contains("moon"));
    let memory = Memory::holding(&text);
    let Synced { mut career, repair, failure } = sync(&memory, Some(&with_lap("a", 1.0)));
    assert_eq!((repair, failure, &sync(&memory, None).career), (None, None, &career));
    assert_eq!(
        career.cup(Cup::Grocery, Default::default()).unwrap().unfinished().unwrap().cart(),
        Model::Classic
    );
    career.records.pop();
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&career.to_text()), as_json(&text));
}

#[test]
fn starting_the_game_writes_nothing() {
    for memory in [Memory::default(), Memory::holding(VERSION_1)] {
        memory.writes_left.set(Some(0));
        assert_eq!(sync(&memory, None).failure, None);
    }
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_last_good_one_restored() {
    let cut_short =
        (0..VERSION_1.len() - 2).step_by(97).map(|length| VERSION_1.as_bytes()[..length].to_vec());
    let garbled = [
        ("16.25", "-1"),
        ("\"version\": 1", "\"version\": \"1\""),
        ("[2, 3, 4,", "[2, 2, 4,"),
        ("\"easy\": 1", "\"easy\": 0"),
        ("\"cups\"", "\"cupz\""),
    ];
    let garbled = garbled.map(|(from, to)| VERSION_1.replace(from, to).into_bytes());
    for bytes in cut_short.chain(garbled).chain([vec![0; 900], vec![0xFF; 9], b"[]".to_vec()]) {
        let memory = Memory::holding(VERSION_1);
        memory.damage(&bytes);
        let Synced { career, repair, failure } = sync(&memory, None);
        assert!(career == fixture() && failure.is_none() && memory.keeps(&bytes));
        assert!(english(&repair.unwrap()).contains("is kept as progress.damaged-"));
        assert_eq!(sync(&memory, None).repair, None, "and it stays mended");
    }
}

#[test]
fn with_no_good_copy_both_are_kept_and_the_game_starts_afresh() {
    let memory = Memory::holding("{ one");
    memory.damage(b"{ two");
    let synced = sync(&memory, Some(&with_lap("a", 1.0)));
    assert!(
        english(&synced.repair.unwrap()).contains("starts afresh")
            && memory.keeps(b"{ one")
            && memory.keeps(b"{ two")
    );
    assert_eq!(sync(&memory, None).career, with_lap("a", 1.0));
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let newer = r#"{"format": "wonky-wheel-progress", "version": 99, "records": "reshaped"}"#;
    for main in [newer, "damaged", VERSION_1] {
        let memory = Memory::holding(newer);
        memory.damage(main.as_bytes());
        let Synced { career, failure, .. } = sync(&memory, Some(&with_lap("a", 1.0)));
        assert!(career.record(&ids("a")).is_some() && memory.keeps(newer.as_bytes()));
        if main != VERSION_1 {
            assert!(
                english(&failure.unwrap()).contains("update Wonky Wheel")
                    && memory.files.borrow()[MAIN] == main.as_bytes()
            );
        }
    }
}

#[test]
fn stopping_after_any_write_loses_nothing_that_was_saved_before() {
    for (writes, is_damaged) in (0..4).flat_map(|writes| [(writes, false), (writes, true)]) {
        let memory = Memory::holding(VERSION_1);
        if is_damaged {
            memory.damage(b"{ torn");
        }
        memory.writes_left.set(Some(writes));
        let is_saved = sync(&memory, Some(&with_lap("a", 1.0))).failure.is_none();
        memory.writes_left.set(None);
        let after = sync(&memory, None).career;
        assert_eq!(
            (after.records[..2].to_vec(), after.record(&ids("a")).is_some()),
            (fixture().records, is_saved)
        );
        assert_eq!(
            (memory.keeps(b"{ torn"), is_saved),
            (is_damaged, writes > u32::from(is_damaged))
        );
    }
}

#[test]
fn storage_that_cannot_be_read_is_not_written() {
    let memory = Memory::holding(VERSION_1);
    memory.blocked.set(true);
    assert_eq!(
        english(&sync(&memory, Some(&with_lap("a", 1.0))).failure.unwrap()),
        "progress.json cannot be read: the browser blocks storage for this page"
    );
    assert_eq!(*memory.files.borrow(), *Memory::holding(VERSION_1).files.borrow());
}
