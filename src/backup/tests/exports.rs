use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::backup::*;
use crate::career::Unusable;
use crate::editor::store::Recovery;
use crate::platform::files::saves::Folder;
use crate::testkit::*;
use crate::words::{backup_summary, english};

const EXPORT: &str = include_str!("../../../tests/saves/export-version-3.json");

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn home_with(files: &[(&str, &[u8])]) -> (TempDir, Folder) {
    let home = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let folder = Folder(Some(home.path().to_owned()));
    (home, folder)
}

fn kept(name: &str, bytes: &[u8]) -> KeptFile {
    KeptFile { name: name.to_owned(), bytes: bytes.to_vec() }
}

fn of_tracks(tracks: impl IntoIterator<Item = KeptFile>) -> Backup {
    Backup { tracks: tracks.into_iter().collect(), ..Backup::default() }
}

fn gathered(folder: &Folder) -> Backup {
    Backup::gather(&with_lap("a", 1.0), folder).unwrap()
}

#[test]
fn every_file_arrives_byte_for_byte_and_only_once() {
    let files: [(&str, &[u8]); 6] = [
        ("tracks/Käse 店.json", b"// Mine\r\n{\"path\": []}"),
        ("tracks/empty.json", b""),
        ("tracks/latin.json", b"K\xE4se"),
        ("tracks/notes", b"{ broken"),
        ("tracks/wide.json", &utf16("{}")),
        ("drafts/1.json", b"{ torn"),
    ];
    let (_old_home, old) = home_with(&files);
    let backup = Backup::from_bytes(gathered(&old).to_text().as_bytes()).unwrap();
    assert_eq!(
        english(backup_summary(&backup)),
        "settings 0, track records 1, trophies 0, tracks 5, drafts 1"
    );
    let (home, new) = home_with(&[]);
    assert_eq!(english(&backup.restore_files(&new).unwrap()), "Added tracks 5, drafts 1.");
    for (name, bytes) in files {
        assert_eq!(fs::read(home.path().join(name)).unwrap(), bytes, "{name}");
    }
    assert_eq!(backup.restore_files(&new), Ok(Restored { already_here: 6, ..Restored::default() }));
}

#[test]
fn storage_that_holds_only_text_gets_utf_8_and_the_player_is_told() {
    let (disk, backup) =
        (Disk::default(), of_tracks([kept("a.json", b"K\xE4se"), kept("b.json", &utf16("店"))]));
    let report = english(&backup.restore_files(&disk).unwrap());
    assert!(report.ends_with("a.json was converted to UTF-8; b.json was converted to UTF-8."));
    assert_eq!(backup.restore_files(&disk).unwrap().already_here, 2);
    assert_eq!(Vec::from_iter(disk.files.borrow().values()), ["Käse", "店"]);
}

#[test]
fn a_taken_name_is_stepped_round_and_a_renamed_file_is_known() {
    let (_home, folder) = home_with(&[
        ("tracks/a.json", b"mine"),
        ("tracks/a-2.json/a folder", b""),
        ("tracks/moved.json", b"same"),
    ]);
    let backup = of_tracks([kept("a.json", b"theirs"), kept("b.json", b"same")]);
    assert_eq!(
        english(&backup.restore_files(&folder).unwrap()),
        "Added tracks 1, drafts 0; one file was already here; a.json is called a-3.json here."
    );
    assert_eq!(backup.restore_files(&folder).unwrap().tracks, 0);
    assert_eq!(
        gathered(&folder).tracks,
        [kept("a-3.json", b"theirs"), kept("a.json", b"mine"), kept("moved.json", b"same")]
    );
}

#[test]
fn names_are_made_safe_and_stay_in_the_folder() {
    let long = ["店".repeat(300) + ".json", "店".repeat(66) + ".json"];
    for (name, safe) in [
        ("../progress.json", "progress.json"),
        ("/elsewhere/a.json", "a.json"),
        ("C:\\elsewhere\\a.json", "a.json"),
        ("C:a\n\0.json. ", "C-a--.json"),
        ("..", "track"),
        ("", "track"),
        ("NUL.old.json", "track-NUL.old.json"),
        (&long[0], &long[1]),
    ] {
        let disk = Disk::default();
        of_tracks([kept(name, b"{}")]).restore_files(&disk).unwrap();
        assert_eq!(Vec::from_iter(disk.files.borrow().keys()), [&Path::new("tracks").join(safe)]);
    }
}

#[test]
fn a_draft_comes_back_as_a_new_track_whatever_path_it_had() {
    let draft = r#"{"path": "/elsewhere/a.json", "on_disk": 7, "before": "old", "track": "new"}"#;
    let as_list = br#"["/elsewhere/a.json", 7, "old", "new"]"#;
    for bytes in [draft.as_bytes(), &utf16(draft), as_list] {
        let backup = Backup { drafts: vec![kept("1.json", bytes)], ..Backup::default() };
        let disk = Disk::default();
        assert_eq!([(); 2].map(|()| backup.restore_files(&disk).unwrap().drafts), [1, 0]);
        let (_, Recovery { path, on_disk, track, .. }) = Recovery::all(&disk).remove(0);
        assert_eq!((path, on_disk, &track[..]), (None, None, "new"));

        let (_home, own) = home_with(&[("drafts/9.json", draft.as_bytes())]);
        assert_eq!(backup.restore_files(&own).unwrap().already_here, 1);
    }
}

#[test]
fn what_does_not_fit_is_named_and_the_rest_can_be_imported() {
    // A quotation mark takes two bytes in an export.
    let (quotes, huge) = (vec![b'"'; MAX_BYTES / 2], vec![b' '; MAX_BYTES + 1]);
    let (_home, folder) =
        home_with(&[("tracks/a.json", &quotes), ("tracks/b.json", b"{}"), ("drafts/c", &huge)]);
    let backup = gathered(&folder);
    let summary = english(backup_summary(&backup));
    for name in ["tracks/a.json", "drafts/c"] {
        assert!(summary.contains(&format!("{name} is left out, as an export holds at most 8 MiB")));
    }
    let read = Backup::from_bytes(backup.to_text().as_bytes()).unwrap();
    assert_eq!(read.tracks, [kept("b.json", b"{}")]);
}

#[test]
fn an_export_that_is_filled_to_either_limit_can_be_imported() {
    for (length, is_limited_by_count) in [(1, true), (MAX_BYTES / MAX_FILES, false)] {
        let disk = Disk::default();
        let file = |number| (format!("tracks/{number}.json").into(), "x".repeat(length));
        disk.files.borrow_mut().extend((0..MAX_FILES + 5).map(file));
        let mut backup = Backup::gather(&with_lap("a", 1.0), &disk).unwrap();
        assert_eq!(backup.tracks.len() + backup.left_out.len(), MAX_FILES + 5);
        assert_eq!(backup.left_out.len() == 5, is_limited_by_count);
        assert!(english(backup_summary(&backup)).ends_with("more files"));
        assert!(Backup::from_bytes(backup.to_text().as_bytes()).unwrap().tracks == backup.tracks);
        backup.drafts.push(kept("more.json", &[b'x'; 100_000]));
        let why = Backup::from_bytes(backup.to_text().as_bytes()).err().unwrap();
        assert_eq!(matches!(why, Unusable::TooManyFiles { .. }), is_limited_by_count);
    }
}

#[test]
fn a_full_disk_is_reported() {
    let disk = Disk::default();
    disk.is_full.set(true);
    let why = of_tracks([kept("a.json", b"{}")]).restore_files(&disk).unwrap_err();
    assert!(english(&why).contains("full"));
}

#[test]
fn exports_of_every_version_open_and_are_told_from_tracks() {
    let backup = Backup::from_bytes(EXPORT.as_bytes()).unwrap();
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&backup.to_text()), as_json(EXPORT));
    assert_eq!(
        Recovery::open(&serde_json::from_slice(&backup.drafts[0].bytes).unwrap()).err(),
        None
    );
    assert_eq!(Backup::from_bytes(&utf16(VERSION_1)).unwrap().career.records.len(), 2);
    for bytes in [EXPORT.as_bytes(), &EXPORT.as_bytes()[..99], &utf16(VERSION_1)] {
        assert!(Backup::recognises(bytes));
    }
    assert!(!Backup::recognises(br#"{"version": 1, "name": "wonky-wheel-progress"}"#));
    let garbled = EXPORT.replace("\"base64\": \"", "\"base64\": \"!");
    let key = "tracks".to_owned();
    assert_eq!(Backup::from_bytes(garbled.as_bytes()), Err(Unusable::BadValue { key }));
}
