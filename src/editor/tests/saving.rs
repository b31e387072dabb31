use std::path::{Path, PathBuf};

use super::editing::read;
use crate::check::fingerprint;
use crate::editor::store::{Files, Origin, Refusal, file_stem};
use crate::testkit::*;
use crate::track::TrackFile;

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
