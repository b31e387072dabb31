//! The rivals are worth beating, and each in its own way.

use std::sync::Arc;

use super::SEEDS;
use crate::ai::rivals::Temperament;
use crate::ai::{Difficulty, Rival, Skill};
use crate::play::{Match, MatchOptions, Runner};
use crate::sim::{CartInput, Event, Model};
use crate::testkit::samples::built_in;
use crate::testkit::*;
use crate::track::{Floor, Track};

const PLAYER: usize = 7;

/// For each seed, the match as the winner crosses the line.
fn races<Player: FnMut(&Match) -> CartInput>(
    track: &Arc<Track>,
    difficulty: Difficulty,
    player: impl Fn() -> Player,
) -> impl Iterator<Item = Match> {
    SEEDS.map(move |seed| {
        let options = MatchOptions { difficulty, seed, ..MatchOptions::default() };
        let (mut runner, mut player) = (bots_on(track.clone(), &options), player());
        while runner.game.race().racers.iter().all(|racer| racer.finish_time.is_none()) {
            let input = player(&runner.game);
            runner.tick(&[(PLAYER, input)]);
        }
        runner.game
    })
}

fn mean(values: impl Iterator<Item = f64>) -> f32 {
    values.sum::<f64>() as f32 / SEEDS.count() as f32
}

/// A lone bot's mean flying lap.
fn time_alone(track: &Arc<Track>, difficulty: Difficulty, cart: Model) -> f32 {
    mean(SEEDS.map(|seed| {
        let game =
            played_by_bots(track.clone(), &MatchOptions { difficulty, cart, seed, ..laps(1, 2) });
        game.rules.lap_times(0).last().unwrap()
    }))
}

/// Races bots that differ only in temperament, and gives the mean count of ticks at which `test` holds.
fn count(
    track: &Arc<Track>,
    temperaments: &[Temperament],
    mut test: impl FnMut(&Match) -> bool,
) -> usize {
    let mut holds = 0;
    for seed in SEEDS {
        let mut random = fastrand::Rng::with_seed(seed);
        let skills = temperaments.iter().enumerate().map(|(cart, &temperament)| {
            // Each is quicker than the one in front.
            let throttle = 0.7 + 0.3 * cart as f32 / (temperaments.len() - 1).max(1) as f32;
            Skill {
                temperament,
                throttle,
                lane: 0.0,
                ..Skill::draw(
                    Difficulty::Normal,
                    None,
                    crate::rules::Rules::Race { laps: 2 },
                    &mut random,
                )
            }
        });
        let mut runner =
            Runner::with_skills(under_way(track.clone(), temperaments.len(), 2), skills.collect());
        while !runner.run_for(1) {
            holds += usize::from(test(&runner.game));
        }
    }
    holds.div_ceil(SEEDS.count())
}

#[test]
fn the_late_keyboard_driver_leads_on_easy_and_trails_on_hard_and_never_steering_loses_on_easy() {
    for track in samples::all_built_in().step_by(samples::stride()) {
        let place = |game: Match| game.rules.place(PLAYER) as f64;
        let places = [
            mean(races(&track, Difficulty::Easy, || late(PLAYER, on_keys)).map(place)),
            mean(races(&track, Difficulty::Hard, || late(PLAYER, on_keys)).map(place)),
            mean(races(&track, Difficulty::Easy, || |_: &Match| stick(1.0, 0.0)).map(place)),
        ];
        assert!(
            places[0] <= 1.5 && places[1] > 3.0 && places[2] >= 2.0,
            "{}: {places:?}",
            track.name
        );
    }
}

#[test]
fn a_beginner_gets_round_the_first_track_hardly_touching_a_wall() {
    let track = built_in("corner-shop");
    let races = races(&track, Difficulty::Normal, || late(PLAYER, on_keys));
    assert_in(mean(races.map(|game| game.world.carts[PLAYER].wall_hits.into())), 0.0..=1.0);
}

#[test]
fn expert_is_at_least_15_percent_faster_than_easy() {
    for track in samples::all_built_in().step_by(samples::stride()) {
        let [easy, expert] = [Difficulty::Easy, Difficulty::Expert]
            .map(|level| time_alone(&track, level, Model::Classic));
        assert!(expert < 0.85 * easy, "{}", track.name);
    }
}

#[test]
fn a_careful_bot_goes_round_a_spill_and_a_box_that_a_careless_one_goes_through() {
    let track = samples::with(
        r#""width": 7, "corner_radius": 12, "path": [[0,0], [90,0], [90,30], [-30,30], [-30,0]],
        "zones": [{"floor": "spill", "at": [30, -1], "radius": 2}],
        "props": [{"kind": "box", "at": [40, 30]}, {"kind": "box", "at": [40, 31]}, {"kind": "box", "at": [40, 32]}]"#,
    );
    let in_spill = |game: &Match| {
        game.world.track.ground().terrain.at(game.world.carts[0].motion.pose.position).floor
            == Floor::Spill
    };
    let smashes =
        |game: &Match| game.world.events.iter().any(|event| matches!(event, Event::Smashed { .. }));
    let [careful, careless] = [1.0, 0.0].map(|care| {
        let bot = [Temperament { care, ..Temperament::EVEN }];
        (count(&track, &bot, in_spill), count(&track, &bot, smashes))
    });
    assert!(careful == (0, 0) && careless.0 > 0 && careless.1 > 0, "{careful:?} {careless:?}");
}

#[test]
fn a_daring_bot_takes_the_route_and_a_timid_one_does_not() {
    for stem in ["rush-hour", "scrap-magnet", "cold-storage"] {
        let on_route = |game: &Match| game.race().racers[0].progress.place.route.is_some();
        let [daring, timid] = [9.0, -9.0].map(|daring| {
            count(&built_in(stem), &[Temperament { daring, ..Temperament::EVEN }], on_route)
        });
        assert!(daring > 200 && timid == 0, "{stem}: {daring} {timid}");
    }
}

#[test]
fn a_faster_bot_gets_past_cleanly_unless_it_barges() {
    let (track, even) = (samples::long_oval(6.0), Temperament::EVEN);
    let bumps = |game: &Match| {
        game.world.events.iter().any(|event| matches!(event, Event::Hit { is_wall: false, .. }))
    };
    let [polite, rude] =
        [1.0, 0.0].map(|courtesy| count(&track, &[Temperament { courtesy, ..even }; 8], bumps));
    assert!(2 * rude > 3 * polite, "{polite} {rude}");
    assert!(count(&track, &[even; 2], |game| game.rules.place(1) == 1) > 3000);
}

#[test]
fn one_bot_sits_in_slipstreams_and_another_wanders() {
    let (track, even) = (samples::long_oval(8.0), Temperament::EVEN);
    let drafts =
        |game: &Match| game.world.carts.iter().filter(|cart| cart.draft.strength > 0.9).count() > 2;
    let weaver = Temperament { wander: 1.3, ..even };
    let [keen, aloof] =
        [3.5, 0.0].map(|tailing| count(&track, &[Temperament { tailing, ..weaver }; 8], drafts));
    assert!(keen > aloof + aloof / 6, "{keen} {aloof}");

    let swerves = |game: &Match| {
        let motion = game.world.carts[0].motion;
        (20.0..120.0).contains(&motion.pose.position.x) && motion.yaw_rate.abs() > 0.3
    };
    let [dozy, steady] = [weaver, even].map(|bot| count(&track, &[bot], swerves));
    assert!(dozy > 500 && steady < 100, "{dozy} {steady}");
}

#[test]
fn even_on_easy_the_show_off_drifts_and_even_on_expert_the_careful_one_never_does() {
    for seed in SEEDS {
        let drifters = |difficulty| {
            let (mut runner, mut drifted) = (
                bots_on(built_in("corkscrew"), &MatchOptions { difficulty, seed, ..laps(8, 1) }),
                [false; 7],
            );
            while !runner.run_for(1) {
                drifted
                    .iter_mut()
                    .zip(&runner.game.world.carts)
                    .for_each(|(did, cart)| *did |= cart.drift.held);
            }
            Vec::from_iter((0..7).filter(|&cart| drifted[cart]).map(Rival::nth))
        };
        assert_eq!(drifters(Difficulty::Easy), [Rival::Minty]);
        let experts = drifters(Difficulty::Expert);
        assert!(experts.len() >= 5 && !experts.contains(&Rival::Gran), "{experts:?}");
    }
}
