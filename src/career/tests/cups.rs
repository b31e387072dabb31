use proptest::collection::vec;
use proptest::prelude::*;

use crate::ai::Difficulty::{self, Easy, Hard};
use crate::career::*;
use crate::sim::Model;
use crate::testkit::*;

/// `run`, carried on with the player in each of `places` and the rivals in their order.
fn raced(run: &CupRun, places: &[u8]) -> CupRun {
    let race = |&place: &u8| {
        let mut order = (1..=8).filter(move |&other| other != place);
        std::array::from_fn(|_| order.next().unwrap_or(place))
    };
    CupRun {
        places: run.places.iter().copied().chain(places.iter().map(race)).collect(),
        ..run.clone()
    }
}

fn run(places: &[u8]) -> CupRun {
    raced(&CupProgress::default().fresh_run(Easy, Model::Classic, 100), places)
}

fn slowed(places: &[u8]) -> CupRun {
    CupRun { assisted: true, ..run(places) }
}

fn all_of(runs: &[CupRun]) -> CupProgress {
    runs.iter().fold(CupProgress::default(), |all, run| merged(&all, &CupProgress::after(run)))
}

fn merged(ours: &CupProgress, theirs: &CupProgress) -> CupProgress {
    let mut all = ours.clone();
    all.merge(theirs);
    all
}

fn saved(progress: &CupProgress) -> Career {
    Career { cups: [("grocery".to_owned(), progress.clone())].into(), ..Career::default() }
}

#[test]
fn points_add_up_and_a_tie_goes_to_the_latest_race() {
    let run = run(&[2, 1]);
    assert_eq!([0, 1, 6, 7].map(|cart| run.points(cart)), [18, 12, 2, 18]);
    assert_eq!(run.standings()[..3], [7, 0, 1]);
    assert_eq!(CupProgress::after(&run).trophy(Easy), None, "it is not over");
}

#[test]
fn a_race_finished_in_a_second_tab_is_kept() {
    let memory = Memory::default();
    for places in [&[1][..], &[1, 2], &[1, 2, 3], &[1, 5]] {
        assert_eq!(sync(&memory, Some(&saved(&all_of(&[run(places)])))).failure, None);
    }
    let career = sync(&memory, None).career;
    let cup = career.cup(Cup::Grocery, Default::default()).unwrap();
    assert!(cup.runs.len() == 2 && cup.runs.contains(&run(&[1, 5])));
    assert_eq!(cup.unfinished(), Some(&run(&[1, 2, 3])));
}

#[test]
fn a_branch_outlives_a_finished_one_while_it_could_win_more() {
    let is_offered = |finished: CupRun, other: CupRun| {
        all_of(&[finished, other.clone()]).unfinished() == Some(&other)
    };
    assert!(is_offered(run(&[2; 4]), run(&[1, 1])));
    assert!(is_offered(slowed(&[1; 4]), run(&[2])), "it could win without help");
    assert!(!is_offered(slowed(&[1; 4]), slowed(&[2])));
    assert!(!is_offered(run(&[1; 4]), run(&[2])));
    assert!(!is_offered(run(&[7; 4]), run(&[8; 3])), "the podium is out of its reach");
    assert_eq!(all_of(&[run(&[8; 3])]).unfinished(), Some(&run(&[8; 3])));
    let both = all_of(&[run(&[2; 4]), run(&[1; 4])]);
    assert_eq!((both.trophy(Easy).unwrap().place, both.unfinished()), (1, None));
}

#[test]
fn giving_up_ends_only_the_races_that_the_player_had_seen() {
    let fresh = all_of(&[run(&[1, 2])]).fresh_run(Hard, Model::Basket, 200);
    let next = |elsewhere: &[u8]| {
        let runs = [run(&[1, 2]), run(elsewhere), fresh.clone()];
        assert_eq!(all_of(&runs).unfinished(), Some(&fresh));
        merged(&all_of(&runs), &all_of(&[raced(&fresh, &[1; 4])])).unfinished().cloned()
    };
    assert_eq!([next(&[1]), next(&[1, 2])], [None, None]);
    assert_eq!([next(&[1, 2, 3]), next(&[4])], [Some(run(&[1, 2, 3])), Some(run(&[4]))]);

    let released = CupRun { replaced_places: None, ..raced(&fresh, &[1; 4]) };
    assert_eq!(all_of(&[run(&[1, 2, 3]), released]).unfinished(), None);
}

#[test]
fn a_slowed_cup_wins_a_marked_trophy_that_displaces_no_other() {
    let trophy = |runs: &[CupRun]| all_of(runs).trophy(Easy).map(|won| (won.place, won.assisted));
    assert_eq!(trophy(&[slowed(&[1; 4])]), Some((1, true)));
    assert_eq!(trophy(&[slowed(&[1; 4]), run(&[1; 4])]), Some((1, false)));
    let both = [run(&[2; 4]), slowed(&[1; 4])];
    assert_eq!((trophy(&both), all_of(&both).trophies[&Easy]), (Some((1, true)), 2));
}

/// The choices are few, so that runs often share a start and their first races.
fn any_progress() -> impl Strategy<Value = CupProgress> {
    let parts = (0..2_u64, 0..2_usize, vec(1..3_u8, 0..=4), any::<bool>(), 0..4_usize);
    let any_run = parts.prop_map(|(started, difficulty, places, assisted, seen)| CupRun {
        started,
        replaces: (seen > 1).then_some(0),
        replaced_places: (seen > 2).then(|| run(&[1]).places),
        difficulty: Difficulty::ALL[difficulty],
        assisted,
        ..run(&places)
    });
    vec(any_run, 0..12).prop_map(|runs| all_of(&runs))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn merges_agree_in_any_order_and_drop_no_race(
        a in any_progress(), b in any_progress(), c in any_progress(),
    ) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&both, &both), &both);
        for run in a.runs.iter().chain(&b.runs) {
            let holds = |kept: &CupRun| kept.is_same_run(run) && kept.places.starts_with(&run.places);
            prop_assert!(both.runs.iter().any(holds));
        }
        prop_assert_eq!(Career::from_bytes(saved(&both).to_text().as_bytes()), Ok(saved(&both)));
    }
}
