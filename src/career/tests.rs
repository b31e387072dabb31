use std::any::Any;
use std::cell::{Cell, RefCell};

use super::store::{BACKUP, MAIN};
use super::*;
use crate::ai::Difficulty;
use crate::sim::Model;

pub const VERSION_1: &str = include_str!("../../tests/saves/version-1.json");

/// Storage that can be made to fail.
#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    /// How many more writes succeed; `None` for all.
    pub writes_left: Cell<Option<u32>>,
    pub blocked: Cell<bool>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        if self.blocked.get() {
            Err("it is blocked".to_owned())
        } else {
            Ok(self.files.borrow().get(name).cloned())
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or("it is full")?));
        }
        self.files.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn lock(&self) -> Result<Box<dyn Any>, String> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}

impl Memory {
    pub fn holding(text: &str) -> Memory {
        let memory = Memory::default();
        [MAIN, BACKUP].into_iter().for_each(|name| memory.write(name, text.as_bytes()).unwrap());
        memory
    }

    pub fn damage(&self, bytes: &[u8]) {
        self.files.borrow_mut().insert(MAIN.to_owned(), bytes.to_vec());
    }

    fn keeps(&self, bytes: &[u8]) -> bool {
        self.files.borrow().values().any(|kept| kept == bytes)
    }
}

fn fixture() -> Career {
    Career::from_bytes(VERSION_1.as_bytes()).unwrap()
}

pub fn with_lap(track: &str, seconds: f64) -> Career {
    let lap = Best { seconds, cart: Model::Classic };
    let record = Record {
        track: track.to_owned(),
        simulation: 1,
        name: "A track".to_owned(),
        lap,
        race: None,
    };
    Career { records: vec![record], ..Career::default() }
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let migrated = VERSION_1.replace("\"version\": 1", "\"version\": 2, \"trials\": []");
    assert_eq!(as_json(&fixture().to_text()), as_json(&migrated));
    let windows = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [windows.as_bytes(), &utf16] {
        assert!(Career::is_meant_by(bytes) && Career::from_bytes(bytes) == Ok(fixture()));
    }
}

#[test]
fn version_2_opens_whole_and_its_ghost_plays() {
    let text = include_str!("../../tests/saves/version-2.json");
    let career = Career::from_bytes(text.as_bytes()).unwrap();
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&career.to_text()), as_json(text));
    let trial = &career.trials[0];
    let run = crate::replay::Replay::read(trial.ghost.as_ref().unwrap().as_bytes()).unwrap();
    assert_eq!(run.solo_time(), Some(trial.best.seconds));
}

#[test]
fn the_faster_trial_keeps_its_ghost_and_other_versions_stay_beside_it() {
    let trial = |simulation, seconds: f64| TrialRecord {
        track: "a".to_owned(),
        simulation,
        laps: 3,
        name: "A".to_owned(),
        best: Best::of(seconds, Model::Classic),
        medal: None,
        ghost: Some(seconds.to_string()),
    };
    let (mut career, now) = (Career::default(), crate::sim::VERSION);
    career.note_trial(&trial(now + 1, 10.0));
    assert_eq!(career.trial("a", 3), Some(&trial(now + 1, 10.0)));
    [50.0, 40.0, 45.0].into_iter().for_each(|seconds| career.note_trial(&trial(now, seconds)));
    assert_eq!((career.trial("a", 3), career.trials.len()), (Some(&trial(now, 40.0)), 2));
    assert!(
        !career
            .has_room_for(&TrialRecord { ghost: Some("x".repeat(GHOST_BYTES)), ..trial(now, 1.0) })
    );
}

#[test]
fn merging_keeps_the_better_of_everything_in_either_order() {
    let mut other = with_lap("00000000deadbeef", 9.0);
    other.absorb(&with_lap(&fixture().records[0].track, 30.0));
    let elsewhere = CupRun {
        started: 1_799_000_000_000,
        replaces: None,
        difficulty: Difficulty::Hard,
        cart: Model::Kiddie,
        places: vec![[2, 3, 4, 5, 6, 7, 8, 1]; 4],
    };
    other.cups.insert(Cup::Grocery, CupProgress::after(&elsewhere));
    for (mut merged, rest) in [(fixture(), other.clone()), (other, fixture())] {
        merged.absorb(&rest);
        let lap = |record: &Record| merged.record(&record.track).unwrap().lap.seconds;
        assert_eq!(Vec::from_iter(fixture().records.iter().map(lap)), [16.25, 9.0]);
        let cup = &merged.cups[&Cup::Grocery];
        assert_eq!((cup.trophies[&Difficulty::Hard], cup.runs.len()), (1, 3));
        assert_eq!(
            cup.unfinished().unwrap().cart,
            Model::Basket,
            "a later run elsewhere does not end this one"
        );
        assert_eq!((merged.settings.len(), merged.cups.len()), (16, 3));
    }
}

#[test]
fn points_add_up_and_a_tie_goes_to_the_latest_race() {
    let places = vec![[1, 3, 4, 5, 6, 7, 8, 2], [2, 3, 4, 5, 6, 7, 8, 1]];
    let run = CupRun {
        started: 1,
        replaces: None,
        difficulty: Difficulty::Easy,
        cart: Model::Classic,
        places,
    };
    assert_eq!([0, 1, 6, 7].map(|cart| run.points(cart)), [18, 12, 2, 18]);
    assert_eq!(run.standings()[..3], [7, 0, 1]);
    assert!(CupProgress::after(&run).trophies.is_empty(), "it is not over");
}

#[test]
fn a_poorer_file_put_in_by_hand_does_not_cost_what_the_backup_has() {
    let memory = Memory::holding(VERSION_1);
    memory.damage(with_lap("a", 1.0).to_text().as_bytes());
    assert_eq!(sync(&memory, None).career.records.len(), 3);
    sync(&memory, Some(&Career::default()));
    assert_eq!(Career::from_bytes(&memory.files.borrow()[BACKUP]).unwrap().cups, fixture().cups);
}

/// An older game takes a name that it does not know for damage, and a newer one must know these.
#[test]
fn a_change_to_any_name_in_a_save_needs_a_new_version() {
    use crate::controls::{Key, PadControl};
    let controls = Vec::from_iter(
        Key::all().map(Key::name).chain(PadControl::ALL.map(|(_, name)| name.to_owned())),
    );
    let names = serde_json::to_vec(&(Model::ALL, Difficulty::ALL, Cup::ALL, controls)).unwrap();
    assert_eq!(crate::check::fingerprint(&Ok(names)), 1394390916429163729);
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
        assert!(repair.unwrap().contains("is kept as progress.damaged-"));
        assert_eq!(sync(&memory, None).repair, None, "and it stays mended");
    }
}

#[test]
fn with_no_good_copy_both_are_kept_and_the_game_starts_afresh() {
    let memory = Memory::holding("{ one");
    memory.damage(b"{ two");
    let synced = sync(&memory, Some(&with_lap("a", 1.0)));
    assert!(
        synced.repair.unwrap().contains("starts afresh")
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
        assert!(career.record("a").is_some() && memory.keeps(newer.as_bytes()));
        if main != VERSION_1 {
            assert!(
                failure.unwrap().contains("update Wonky Wheel")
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
            (after.records[..2].to_vec(), after.record("a").is_some()),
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
    assert!(
        sync(&memory, Some(&with_lap("a", 1.0)))
            .failure
            .unwrap()
            .contains("cannot be read: it is blocked")
    );
    assert_eq!(*memory.files.borrow(), *Memory::holding(VERSION_1).files.borrow());
}
