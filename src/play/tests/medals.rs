use proptest::collection::vec;
use proptest::prelude::*;

use crate::play::medals::fill_in;
use crate::play::*;
use crate::replay::{Audit, Verdict};
use crate::testkit::{samples, seeded};
use crate::track::builtin;
use crate::track::{Medal, Medals, Track};

fn run_on(text: &str) -> MedalRuns {
    let track = Track::from_bytes(text.as_bytes()).unwrap();
    let mut runs =
        MedalRuns::new(track.into(), Default::default(), TrackSource::Text(text.to_owned()), None);
    runs.finish();
    runs
}

#[test]
fn every_shipped_medal_is_reached_by_a_run_that_verifies() {
    for (stem, text) in builtin::FILES.into_iter().step_by(samples::stride()) {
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
fn a_files_own_times_stand_and_the_rest_are_filled_in_round_them() {
    let with = |medals: &str| {
        let keys = format!(r#""version": 1, "laps": 1, "medals": {medals},"#);
        run_on(&builtin::RETIRED[0].1.replace(r#""version": 1,"#, &keys)).medals()
    };
    let derived = with("{}");
    assert_eq!(with(r#"{"bronze": 99}"#), Medals { bronze: Some(99.0), ..derived });
    let slow = with(r#"{"gold": 99}"#);
    assert_eq!((slow.champion, slow.gold), (derived.champion, Some(99.0)));
    for medal in [Medal::Silver, Medal::Bronze] {
        let scaled = 99.0 * derived.time(medal).unwrap() / derived.gold.unwrap();
        assert!((slow.time(medal).unwrap() - scaled).abs() < 0.006, "{slow:?}");
    }
}

#[test]
fn a_medal_between_two_that_tie_shares_their_time() {
    let set = Medals { gold: Some(60.0), bronze: Some(60.0), ..Medals::default() };
    assert_eq!(
        fill_in(set, vec![20.0]),
        Medals { champion: Some(20.0), silver: Some(60.0), ..set }
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// The runs are coarse so that they often tie, and some bots do not finish.
    #[test]
    fn all_four_medals_have_a_time_in_strict_order(
        steps in vec(prop_oneof![Just(0.01_f32), 0.01..40.0_f32], 4),
        is_set in any::<[bool; 4]>(),
        runs in vec((1..12).prop_map(|tens| f64::from(tens) * 10.0), 1..=4),
    ) {
        let [champion, gold, silver, bronze] = std::array::from_fn(|rank| {
            is_set[rank].then(|| 1.0 + steps[..=rank].iter().sum::<f32>())
        });
        let set = Medals { bronze, silver, gold, champion };
        let all = fill_in(set, runs);
        let times = Medal::BEST_FIRST.map(|medal| all.time(medal).unwrap());
        prop_assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
        for medal in Medal::BEST_FIRST {
            prop_assert_eq!(set.time(medal).or(all.time(medal)), all.time(medal));
        }
    }
}
