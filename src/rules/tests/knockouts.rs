//! Left Behind.

use crate::ai::Difficulty;
use crate::play::{Match, MatchOptions, MatchSpec, Runner, Team};
use crate::rules::{Knockout, Rules, RulesKind, RulesState};
use crate::sim::groceries::MessKind;
use crate::sim::{CartInput, Device, Event};
use crate::testkit::{bots_on, rounds, samples, spec_for, step_for, ticks};
use crate::track::builtin;

fn knockout(game: &Match) -> &Knockout {
    let RulesState::Knockout(knockout) = &game.rules else { panic!("not a knockout") };
    knockout
}

fn bots(stem: &str, carts: usize, seed: u64) -> Runner {
    let (rules, difficulty) = (Some(RulesKind::Knockout), Difficulty::ALL[seed as usize % 4]);
    bots_on(
        samples::built_in(stem),
        &MatchOptions { carts, rules, seed, difficulty, ..Default::default() },
    )
}

/// Bots drive all but the last cart, which stands still until it is out.
fn with_last_cart_out() -> Runner {
    let mut runner = bots("ring-road", 4, 1);
    while !runner.game.rules.is_out(3) {
        runner.tick(&[(3, CartInput::default())]);
        assert!(runner.game.world.time() < 5.0);
    }
    runner
}

/// `KNOCKOUTS=24` plays every track, and prints the figures for docs/measurements.md.
#[test]
fn every_round_is_short_starts_fairly_and_ends_with_one_cart_until_someone_has_the_points() {
    let (mut lengths, mut matches) = (Vec::new(), Vec::new());
    // The stride reaches a track with levels and one from end to end among the first three.
    for index in 0..rounds("KNOCKOUTS", 3) as usize {
        let (stem, carts) = (builtin::FILES[(5 + 7 * index) % 24].0, [4, 2, 8][index % 3]);
        let (mut runner, mut winners) = (bots(stem, carts, index as u64), 0);
        while !runner.game.has_ended() {
            runner.tick(&[]);
            let (game @ Match { world, rules, .. }, time) =
                (&runner.game, runner.game.rules.round_time(&runner.game.world));
            if world.events.iter().any(|event| matches!(event, Event::WonRound { .. })) {
                assert_eq!(knockout(game).survivors().count(), 1);
                winners += 1;
                lengths.push(time);
            }
            if time == 0.0 || time == 2.0 {
                for (index, cart) in world.carts.iter().enumerate() {
                    assert!(!rules.is_out(index), "{stem}: out within 2 s");
                    assert!(
                        world.track.fits_cart(cart.levels.own, cart.motion.pose.position)
                            || time > 0.0
                    );
                }
            }
            assert!(time < 25.0, "{stem}");
        }
        let (game, order) = (&runner.game, runner.game.rules.standings());
        let points = |rank: usize| u32::from(game.rules.score(order[rank]).unwrap());
        assert!(points(0) >= knockout(game).target && points(0) >= points(1), "{stem}");
        assert_eq!((winners, game.rules.sole_leader()), (knockout(game).round, Some(order[0])));
        matches.push(game.world.time());
    }
    for (what, mut seconds) in [("rounds", lengths), ("matches", matches)] {
        seconds.sort_by(f64::total_cmp);
        let at = |share: usize| seconds[(seconds.len() - 1) * share / 100];
        println!(
            "{} {what}: {:.0} to {:.0} s, median {:.0}",
            seconds.len(),
            at(0),
            at(100),
            at(50)
        );
    }
}

#[test]
fn the_last_three_score_and_the_lowest_score_starts_the_next_round_in_front() {
    let mut runner = with_last_cart_out();
    while knockout(&runner.game).round == 1 {
        runner.tick(&[(3, CartInput::default())]);
    }
    let game = &runner.game;
    let mut grid = Vec::from_iter(0..4);
    grid.sort_by(|&a, &b| {
        knockout(game).dash.race.distance(b).total_cmp(&knockout(game).dash.race.distance(a))
    });
    assert_eq!(
        Vec::from_iter(grid.iter().map(|&cart| game.rules.score(cart).unwrap())),
        [0, 1, 2, 3]
    );
    assert_eq!((grid[0], game.world.carts[3].rescues), (3, 0));
    assert!(knockout(game).dash.race.distance(3) > 20.0, "the grid is where the round ended");
}

#[test]
fn someone_who_is_out_steers_a_sight_and_drops_goods_but_cannot_drive() {
    let mut runner = with_last_cart_out();
    let (parked, mut drops) = (runner.game.world.carts[3].motion.pose.position, Vec::new());
    for _ in 0..ticks(2.5) {
        let input = CartInput { use_good: true, ..CartInput::new(Device::Keys, 1.0, 1.0) };
        runner.tick(&[(3, input)]);
        let Match { world, .. } = &runner.game;
        if let Some(&Event::Dropped { at, .. }) =
            world.events.iter().find(|it| matches!(it, Event::Dropped { cart: 3, .. }))
        {
            assert!(world.groceries.messes.iter().any(|mess| mess.position == at));
            drops.push(
                world.carts[knockout(&runner.game).leader()].motion.pose.position.distance(at),
            );
        }
    }
    assert!(matches!(drops[..], [6.0..12.0]), "{drops:?}");
    assert_eq!(knockout(&runner.game).contenders[3].dropper.unwrap().lane, 1.0);
    assert!(runner.game.world.carts[3].motion.pose.position.distance(parked) < 0.5);
}

#[test]
fn a_peel_spares_a_team_mate_and_nobody_else() {
    for (teams, is_struck) in [([Team::Eggs; 2], false), ([Team::Eggs, Team::Melons], true)] {
        let spec = spec_for(samples::long_oval(8.0), 2, 3);
        let roster = spec.roster.iter().cloned().zip(teams).map(|(mut entrant, team)| {
            entrant.team = Some(team);
            entrant
        });
        let spec = MatchSpec { rules: Rules::Dash { laps: 3 }, roster: roster.collect(), ..spec };
        let mut game = Match::new(spec).unwrap();
        let wheel = game.world.carts[0].motion.pose.position + game.world.carts[0].wheels[0].arm;
        game.world.shop(|shop| shop.add_mess(MessKind::Peel, wheel, 0, 1));
        step_for(&mut game, &[CartInput::default(); 2], 0.2);
        assert_eq!(game.world.carts[0].spin_out.is_some(), is_struck);
    }
}
