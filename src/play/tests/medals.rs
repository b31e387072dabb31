use crate::play::*;
use crate::replay::{Audit, Verdict};
use crate::track::builtin;
use crate::track::{Medal, Medals, Track};

fn run_on(text: &str) -> MedalRuns {
    let track = Track::from_bytes(text.as_bytes()).unwrap();
    let mut runs = MedalRuns::new(track.into(), TrackSource::Text(text.to_owned()));
    runs.finish();
    runs
}

#[test]
fn every_shipped_medal_is_reached_by_a_run_that_verifies() {
    for (stem, text) in builtin::FILES {
        let runs = run_on(text);
        let times = Vec::from_iter(runs.medals().listed().map(|(_, time)| time));
        println!("{stem}: {times:?}");
        assert!(times.len() == 4 && times.is_sorted_by(|a, b| a + 0.2 < *b), "{stem}: {times:?}");

        let proof = Audit::new(runs.champion().unwrap().clone()).unwrap().finish().unwrap();
        let earned = runs.medals().earned(proof.game().rules.finish_time(0).unwrap());
        assert_eq!((proof.verdict, earned), (Verdict::Verified, Some(Medal::Champion)), "{stem}");
    }
}

#[test]
fn a_files_own_times_stand_and_bots_fill_the_gaps_that_keep_the_order() {
    let with = |medals: &str| {
        let keys = format!(r#""version": 1, "laps": 1, "medals": {medals},"#);
        run_on(&builtin::FILES[0].1.replace(r#""version": 1,"#, &keys)).medals()
    };
    let derived = with("{}");
    assert_eq!(with(r#"{"bronze": 99}"#), Medals { bronze: Some(99.0), ..derived });
    assert_eq!(
        with(r#"{"gold": 99}"#),
        Medals { gold: Some(99.0), champion: derived.champion, ..Medals::default() }
    );
}
