use crate::career::*;
use crate::sim::{Model, PhysicsVersion};
use crate::testkit::*;
use crate::track::{Medal, Medals, TrackIds};
use crate::words::english;

fn trial(physics: PhysicsVersion, seconds: f64) -> TrialRecord {
    TrialRecord {
        track: "a".to_owned(),
        physics,
        laps: 3,
        name: "A".to_owned(),
        best: Best::of(seconds, Model::Classic),
        medal: None,
        ghost: Some(seconds.to_string()),
    }
}

#[test]
fn the_faster_trial_keeps_its_ghost_and_other_versions_stay_beside_it() {
    let (mut career, now) = (Career::default(), PhysicsVersion::CURRENT);
    career.note_trial(&trial(PhysicsVersion::V1, 10.0));
    assert_eq!(career.earlier_trial(&ids("a"), 3), Some(&trial(PhysicsVersion::V1, 10.0)));
    [50.0, 40.0, 45.0].into_iter().for_each(|seconds| career.note_trial(&trial(now, seconds)));
    assert_eq!((career.trial(&ids("a"), 3), career.trials.len()), (Some(&trial(now, 40.0)), 2));
    let huge = TrialRecord { ghost: Some("x".repeat(GHOST_BYTES)), ..trial(now, 1.0) };
    assert!(!career.has_room_for(&huge));
}

#[test]
fn an_easy_copy_of_a_track_wins_no_medal_on_the_real_one() {
    let real = Medals { bronze: Some(75.0), champion: Some(45.0), ..Medals::default() };
    let copy = Medals { champion: Some(80.0), ..Medals::default() };
    let mut career = Career::default();
    let medal = Some(Medal::Champion);
    career.note_trial(&TrialRecord { medal, ..trial(PhysicsVersion::CURRENT, 70.0) });
    assert_eq!(career.medal(&ids("a"), 3, copy), Some(Medal::Champion));
    assert_eq!(
        (career.medal(&ids("a"), 3, real), career.medal(&ids("a"), 2, real)),
        (Some(Medal::Bronze), None)
    );

    let medal = Some(Medal::Silver);
    career.note_trial(&TrialRecord { medal, ..trial(PhysicsVersion::V1, 10.0) });
    assert_eq!(career.medal(&ids("a"), 3, real), medal, "it stays won, and its time earns no more");
}

#[test]
fn earlier_times_say_why_they_no_longer_count() {
    let mut career = with_lap("other", 20.0);
    career.merge(&with_lap("a", 21.0));
    career.note_trial(&trial(PhysicsVersion::V1, 60.0));
    let labels = Vec::from_iter(career.earlier_times(&ids("a"), "A track").iter().map(english));
    assert_eq!(labels, ["Trial, physics 1", "Lap, other layout"]);
}

#[test]
fn the_best_of_the_times_under_all_of_a_tracks_ids_is_found() {
    let track = TrackIds { spelt: "b".to_owned(), ..ids("a") };
    let mut career = with_lap("a", 20.0);
    career.merge(&with_lap("b", 21.0));
    career.records[1].race = Some(Best::of(70.0, Model::Classic));
    career.note_trial(&trial(PhysicsVersion::CURRENT, 60.0));
    let faster = TrialRecord { track: "b".to_owned(), ..trial(PhysicsVersion::CURRENT, 50.0) };
    career.note_trial(&faster);

    let Record { lap, race, .. } = career.record(&track).unwrap();
    assert_eq!((lap.seconds, race.unwrap().seconds), (20.0, 70.0));
    assert_eq!(career.trial(&track, 3), Some(&faster));
    let medals = Medals { gold: Some(55.0), ..Medals::default() };
    assert_eq!(career.medal(&track, 3, medals), Some(Medal::Gold));
    assert_eq!(career.earlier_times(&track, "A track"), []);
}

#[test]
fn times_follow_a_layout_through_a_save_and_a_merge() {
    let looking = |id| TrackIds { layout: "layout".to_owned(), ..ids(id) };
    let mut career = with_lap("a", 20.0);
    assert!(!career.note_aliases(&looking("b")), "it has no times");
    assert!(career.note_aliases(&looking("a")) && !career.note_aliases(&looking("a")));

    let mut other = Career::default();
    other.merge(&Career::from_bytes(career.to_text().as_bytes()).unwrap());
    assert_eq!(other.record(&looking("b")).unwrap().lap.seconds, 20.0);
    assert_eq!(other.record(&ids("another layout")), None);
}
