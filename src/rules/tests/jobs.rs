//! The odd jobs.

use crate::ai::Difficulty;
use crate::math::Vec2;
use crate::play::{Match, MatchOptions};
use crate::rules::{RulesKind, RulesState};
use crate::sim::Event;
use crate::testkit::*;

const JOBS: [RulesKind; 3] = [RulesKind::Eggs, RulesKind::Cans, RulesKind::Park];

fn job(kind: RulesKind, carts: usize) -> MatchOptions {
    MatchOptions {
        rules: Some(kind),
        carts,
        difficulty: Difficulty::Hard,
        ..MatchOptions::default()
    }
}

fn score(game: &Match) -> (usize, usize) {
    let RulesState::Job(job) = &game.rules else { panic!("not a job") };
    (game.rules.score(0).unwrap().into(), job.full_score())
}

#[test]
fn every_track_has_room_for_each_job_and_a_bot_does_most_of_it() {
    for (track, kind) in
        samples::all_built_in().flat_map(|track| JOBS.map(|it| (track.clone(), it)))
    {
        let game = played_by_bots(track.clone(), &job(kind, 1));
        let (done, all) = score(&game);
        let is_done = done * 10 >= all * 8 || kind == RulesKind::Eggs;
        assert!(
            game.all_finished() && all >= 2 && is_done,
            "{} {kind:?}: {done}/{all}",
            track.name
        );
    }
}

#[test]
fn flat_out_down_the_middle_parks_nowhere_misses_most_cans_and_loses_eggs() {
    let scores = JOBS.map(|kind| {
        let spec = job(kind, 1).for_bots(&samples::built_in("garden-centre")).unwrap();
        let (mut game, mut driver) = (Match::new(spec).unwrap(), line_follower(4.0, false));
        while !game.has_ended() {
            game.step(&[driver(&game)]);
        }
        score(&game)
    });
    assert!(scores[0].0 < 6 && scores[1].0 < 40 && scores[2] == (0, 4), "{scores:?}");
}

#[test]
fn in_a_field_places_go_by_the_count_and_no_can_counts_twice() {
    for kind in JOBS {
        let game = played_by_bots(samples::built_in("aisle-nine"), &job(kind, 4));
        let scores = Vec::from_iter(
            game.rules.standings().into_iter().map(|it| game.rules.score(it).unwrap()),
        );
        assert!(
            game.all_finished() && scores.is_sorted_by(|a, b| a >= b) && scores[0] > 0,
            "{scores:?}"
        );
        assert!(scores.iter().map(|&it| usize::from(it)).sum::<usize>() <= 80);
    }
}

#[test]
fn eggs_that_stay_on_the_grid_win_nothing() {
    let mut runner = bots_on(samples::smallest(), &job(RulesKind::Eggs, 2));
    runner.game.world.shop(|shop| shop.spill(0, 6, Vec2::Y));
    runner.game.world.groceries.loose.clear();
    while !runner.game.has_ended() {
        runner.tick(&[(1, stick(0.0, 0.0))]);
    }
    assert_eq!((runner.game.rules.score(1), runner.game.rules.standings()), (Some(6), vec![0, 1]));
}

#[test]
fn eggs_cannot_be_thrown_and_use_sounds_the_horn_instead() {
    let mut game =
        Match::new(job(RulesKind::Eggs, 1).for_bots(&samples::smallest()).unwrap()).unwrap();
    step_for(&mut game, &[stick(0.0, 0.0)], 3.1);
    game.step(&[USE]);
    assert_eq!((score(&game), &game.world.events[..]), ((6, 6), &[Event::Honked { cart: 0 }][..]));
}
