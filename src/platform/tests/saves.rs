use tempfile::TempDir;

use crate::career::Storage;
use crate::career::sync;
use crate::platform::files::exchange::Exchange;
use crate::platform::files::saves::Folder;
use crate::testkit::*;
use crate::words::english;
use std::fs;

fn with_one_record() -> (TempDir, Folder) {
    let home = TempDir::new().unwrap();
    let folder = Folder(Some(home.path().join("new")));
    assert_eq!(sync(&folder, Some(&with_lap("old", 1.0))).failure, None);
    (home, folder)
}

fn assert_refused_and_unharmed(folder: &Folder, cause: &str) {
    let synced = sync(folder, Some(&with_lap("new", 1.0)));
    assert!(english(synced.failure.as_ref().unwrap()).contains(cause), "{synced:?}");
    assert_eq!((synced.career.records.len(), sync(folder, None).career), (2, with_lap("old", 1.0)));
}

#[test]
fn a_folder_that_cannot_be_written_is_still_read() {
    // Permissions do not bind the root user, and a folder in the lock's place binds everyone.
    let (_home, folder) = with_one_record();
    fs::remove_file(folder.place("progress.lock")).unwrap();
    fs::create_dir(folder.place("progress.lock")).unwrap();
    assert_refused_and_unharmed(&folder, "cannot be written");
}

#[test]
fn a_copy_that_hangs_while_saving_does_not_hang_this_one() {
    let (_home, folder) = with_one_record();
    let _held = folder.lock().unwrap();
    assert_refused_and_unharmed(&folder, "another copy");
}

#[test]
fn copies_that_save_at_once_all_keep_their_records() {
    let (_home, folder) = with_one_record();
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let folder = &folder;
            scope.spawn(move || {
                for record in 0..10 {
                    while sync(folder, Some(&with_lap(&format!("{copy} {record}"), 1.0)))
                        .failure
                        .is_some()
                    {}
                }
            });
        }
    });
    assert_eq!(sync(&folder, None).career.records.len(), 31);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_folder_that_is_away_stays_a_link() {
    let (_home, folder) = with_one_record();
    fs::remove_file(folder.place("progress.json")).unwrap();
    std::os::unix::fs::symlink("away/progress.json", folder.place("progress.json")).unwrap();
    assert_refused_and_unharmed(&folder, "leads nowhere");
}

#[test]
fn an_export_replaces_nothing_goes_where_it_can_and_is_not_imported_by_mistake() {
    let home = TempDir::new().unwrap();
    let exchange = |folders: &[&str]| {
        Exchange::in_folders(folders.iter().map(|name| home.path().join(name)).collect())
    };
    assert!(english(&exchange(&["downloads"]).import().1.unwrap_err()).contains("drop one"));
    fs::write(home.path().join("blocked"), "").unwrap();
    exchange(&["blocked", "downloads"]).export("wonky-wheel-progress.json", b"theirs").unwrap();
    let mut here = exchange(&["downloads"]);
    assert!(
        here.export("wonky-wheel-progress.json", b"mine").unwrap().ends_with("progress-2.json")
    );
    assert_eq!(here.import().1, Ok(b"theirs".to_vec()));
}

#[test]
fn exports_that_are_made_at_once_each_get_a_file() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..8_u8 {
            let mut exchange = Exchange::in_folders(vec![home.path().to_owned()]);
            scope.spawn(move || {
                (0..5).for_each(|each| _ = exchange.export("a.json", &[copy, each]).unwrap())
            });
        }
    });
    let files =
        fs::read_dir(home.path()).unwrap().map(|item| fs::read(item.unwrap().path()).unwrap());
    assert_eq!(std::collections::BTreeSet::from_iter(files).len(), 40);
}
