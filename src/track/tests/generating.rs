//! Tracks that are made from a seed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::math::{signed_area, turn_between};
use crate::track::file::PathPoint;
use crate::track::generate::from_seed;
use crate::track::{Document, TrackFile, builtin, fingerprint};

static SHEET: LazyLock<Vec<TrackFile>> = LazyLock::new(|| (0..50).map(from_seed).collect());

fn read(file: &TrackFile) -> Document {
    Document::read(file.to_text(None).as_bytes()).unwrap()
}

/// Players share seeds, and hold records on them. If this fails, undo the change that broke it.
#[test]
fn a_seed_gives_the_same_track_for_ever() {
    let files = SHEET.iter().cloned().chain([20_270_101, 1 << 32, u64::MAX].map(from_seed));
    // A track's id leaves out its name.
    let tracks =
        Vec::from_iter(files.map(|file| format!("{} {}", file.name, read(&file).ids().content)));
    assert_eq!(tracks[0], "Handbag Havoc 0d1736e013672414");
    assert_eq!(fingerprint(tracks.concat().as_bytes()), 0x293c_954e_e581_9d78);
}

#[test]
fn fifty_tracks_are_varied() {
    let count = |has: fn(&TrackFile) -> bool| SHEET.iter().filter(|file| has(file)).count();
    let kinds = |of: fn(&TrackFile) -> String| BTreeSet::from_iter(SHEET.iter().map(of)).len();
    assert_eq!(kinds(|file| format!("{:?}", file.path)), 50);
    assert_eq!(kinds(|file| format!("{:?}", file.theme)), 6);
    assert!(kinds(|file| file.name.clone()) >= 45);
    let sometimes: [fn(&TrackFile) -> bool; 8] = [
        |file| signed_area(&Vec::from_iter(file.path.iter().map(PathPoint::position))) > 0.0,
        |file| file.path.iter().any(|point| point.level.is_some()),
        |file| !file.routes.is_empty(),
        |file| !file.ramps.is_empty(),
        |file| !file.doors.is_empty(),
        |file| !file.islands.is_empty(),
        |file| !file.travelators.is_empty(),
        |file| file.regions[0].light.is_some(),
    ];
    for (index, has) in sometimes.into_iter().enumerate() {
        assert!((5..=40).contains(&count(has)), "trait {index} is on {} tracks", count(has));
    }
}

#[test]
fn every_track_is_furnished_and_turns_both_ways() {
    for file in SHEET.iter() {
        assert!(!file.movers.is_empty() && !file.zones.is_empty() && !file.decor.is_empty());
        let points = Vec::from_iter(file.path.iter().map(PathPoint::position)).repeat(2);
        let turns = || points.windows(3).map(|it| turn_between(it[1] - it[0], it[2] - it[1]));
        assert!(turns().any(|turn| turn > 0.4) && turns().any(|turn| turn < -0.4), "{}", file.name);
    }
}

#[test]
fn the_file_is_tidy_and_reads_back_the_same() {
    for file in SHEET.iter() {
        assert_eq!(&read(file).file, file);
        assert!(file.path.len() <= 24);
        for number in file.to_text(None).split([' ', '[', ']', ',', '}', '\n']) {
            let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            assert!(decimals <= 2 && number != "-0", "{number} in {}", file.name);
        }
    }
}

#[test]
fn no_name_is_that_of_a_built_in_track() {
    for (_, text) in builtin::ever() {
        let name = Document::read(text.as_bytes()).unwrap().file.name;
        let last_word = name.rsplit(' ').next().unwrap();
        assert!(SHEET.iter().all(|file| !file.name.ends_with(last_word)), "{name}");
    }
}
