//! The rivals are worth beating, and each in its own way.

use std::sync::Arc;

use super::rivals::Temperament;
use super::skill::Skill;
use super::skill_tests::{late, on_keys};
use super::*;
use crate::sim::tests::stick;
use crate::sim::{CartInput, Event, Model, Race, Tuning};
use crate::track::{Floor, Track, builtin, samples};

const PLAYER: usize = 7;

fn built_in(stem: &str) -> Arc<Track> {
    let (_, text) = builtin::FILES.into_iter().find(|(known, _)| *known == stem).unwrap();
    samples::from_text(text)
}

fn place_of(
    track: &Arc<Track>,
    difficulty: Difficulty,
    mut player: impl FnMut(&Race) -> CartInput,
) -> usize {
    let mut contest =
        Contest::new(track.clone(), &RaceOptions { difficulty, ..RaceOptions::default() }).unwrap();
    while contest.race.racers.iter().all(|racer| racer.finish_time.is_none()) {
        let input = player(&contest.race);
        contest.tick(&[(PLAYER, input)]);
    }
    contest.race.place(PLAYER)
}

fn time_alone(track: &Arc<Track>, difficulty: Difficulty, cart: Model) -> f64 {
    let options =
        RaceOptions { carts: 1, laps: Some(2), difficulty, cart, ..RaceOptions::default() };
    let race = Contest::new(track.clone(), &options).unwrap().run();
    race.racers[0].lap_times().last().unwrap()
}

/// Races bots that differ only in temperament, and counts the ticks for which `test` holds.
fn count(
    track: &Arc<Track>,
    temperaments: &[Temperament],
    mut test: impl FnMut(&Race) -> bool,
) -> usize {
    let race = Race::new(track.clone(), temperaments.len(), 2, Tuning::STANDARD).unwrap();
    let mut contest = Contest::between(race.without_countdown(), |cart| {
        let skill = Skill::draw(Difficulty::Normal, None, &mut fastrand::Rng::with_seed(1));
        // Each is quicker than the one in front.
        let throttle = 0.7 + 0.3 * cart as f32 / (temperaments.len() - 1).max(1) as f32;
        Skill { temperament: temperaments[cart], throttle, lane: 0.0, ..skill }
    });
    let ticks = std::iter::from_fn(|| {
        contest.tick(&[]);
        (!contest.race.is_over()).then(|| test(&contest.race))
    });
    ticks.filter(|&holds| holds).count()
}

#[test]
fn the_late_keyboard_driver_wins_on_easy_and_loses_on_hard_and_never_steering_loses_on_easy() {
    for track in builtin::all().map(Arc::new) {
        let places = [
            place_of(&track, Difficulty::Easy, late(PLAYER, on_keys)),
            place_of(&track, Difficulty::Hard, late(PLAYER, on_keys)),
            place_of(&track, Difficulty::Easy, |_| stick(1.0, 0.0)),
        ];
        assert!(places[0] == 1 && places[1] > 3 && places[2] > 1, "{}: {places:?}", track.name);
    }
}

#[test]
fn a_beginner_gets_round_the_first_track_hardly_touching_a_wall() {
    let (mut driver, mut hits) = (late(PLAYER, on_keys), 0);
    place_of(&built_in("corner-shop"), Difficulty::Normal, |race| {
        hits = race.world.carts[PLAYER].wall_hits;
        driver(race)
    });
    assert!(hits <= 1);
}

#[test]
fn laps_take_15_to_45_seconds_and_expert_is_at_least_15_percent_faster_than_easy() {
    for track in builtin::all().map(Arc::new) {
        let [easy, normal, expert] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Expert]
            .map(|level| time_alone(&track, level, Model::Classic));
        assert!(expert < 0.85 * easy && normal > 15.0 && easy < 45.0, "{}", track.name);
    }
}

#[test]
fn each_special_cart_is_the_fastest_on_the_track_that_suits_it() {
    for (stem, best) in [
        ("conveyor", Model::Basket),
        ("ring-road", Model::Flatbed),
        ("aisle-nine", Model::Wonky),
        ("cold-storage", Model::Kiddie),
        ("garden-centre", Model::Garden),
    ] {
        let times = Model::ALL.map(|model| time_alone(&built_in(stem), Difficulty::Expert, model));
        assert!(times.iter().all(|&time| time >= times[best as usize]), "{stem}: {times:?}");
    }
}

#[test]
fn a_careful_bot_goes_round_a_spill_and_a_box_that_a_careless_one_goes_through() {
    let track = samples::with(
        r#""width": 7, "corner_radius": 12, "path": [[0,0], [90,0], [90,30], [-30,30], [-30,0]],
        "zones": [{"floor": "spill", "at": [30, -1], "radius": 2}],
        "props": [{"kind": "box", "at": [40, 30]}, {"kind": "box", "at": [40, 31]}, {"kind": "box", "at": [40, 32]}]"#,
    );
    let in_spill = |race: &Race| {
        race.track.terrain.at(race.world.carts[0].motion.pose.position).floor == Floor::Spill
    };
    let smashes =
        |race: &Race| race.world.events.iter().any(|event| matches!(event, Event::Smashed { .. }));
    let [careful, careless] = [1.0, 0.0].map(|care| {
        let bot = [Temperament { care, ..Temperament::EVEN }];
        (count(&track, &bot, in_spill), count(&track, &bot, smashes))
    });
    assert!(careful == (0, 0) && careless.0 > 0 && careless.1 > 0, "{careful:?} {careless:?}");
}

#[test]
fn a_daring_bot_takes_the_route_and_a_timid_one_does_not() {
    for stem in ["rush-hour", "scrap-magnet", "cold-storage"] {
        let on_route = |race: &Race| race.racers[0].progress.place.route.is_some();
        let [daring, timid] = [9.0, -9.0].map(|daring| {
            count(&built_in(stem), &[Temperament { daring, ..Temperament::EVEN }], on_route)
        });
        assert!(daring > 200 && timid == 0, "{stem}: {daring} {timid}");
    }
}

#[test]
fn a_faster_bot_gets_past_cleanly_unless_it_barges() {
    let (track, even) = (samples::long_oval(6.0), Temperament::EVEN);
    let bumps = |race: &Race| {
        race.world.events.iter().any(|event| matches!(event, Event::Hit { is_wall: false, .. }))
    };
    let [polite, rude] =
        [1.0, 0.0].map(|courtesy| count(&track, &[Temperament { courtesy, ..even }; 8], bumps));
    assert!(rude > 2 * polite, "{polite} {rude}");
    assert!(count(&track, &[even; 2], |race| race.place(1) == 1) > 3000);
}

#[test]
fn one_bot_sits_in_slipstreams_and_another_wanders() {
    let (track, even) = (samples::long_oval(8.0), Temperament::EVEN);
    let drafts =
        |race: &Race| race.world.carts.iter().filter(|cart| cart.draft.strength > 0.9).count() > 2;
    let weaver = Temperament { wander: 1.3, ..even };
    let [keen, aloof] =
        [3.5, 0.0].map(|tailing| count(&track, &[Temperament { tailing, ..weaver }; 8], drafts));
    assert!(keen > aloof + aloof / 6, "{keen} {aloof}");

    let swerves = |race: &Race| {
        let motion = race.world.carts[0].motion;
        (20.0..120.0).contains(&motion.pose.position.x) && motion.yaw_rate.abs() > 0.3
    };
    let [dozy, steady] = [weaver, even].map(|bot| count(&track, &[bot], swerves));
    assert!(dozy > 500 && steady < 100, "{dozy} {steady}");
}

#[test]
fn even_on_easy_the_show_off_drifts_and_even_on_expert_the_careful_one_never_does() {
    let drifters = |difficulty| {
        let options = RaceOptions { difficulty, laps: Some(1), ..RaceOptions::default() };
        let (mut contest, mut drifted) =
            (Contest::new(built_in("corkscrew"), &options).unwrap(), [false; 8]);
        while !contest.race.is_over() {
            contest.tick(&[]);
            drifted
                .iter_mut()
                .zip(&contest.race.world.carts)
                .for_each(|(did, cart)| *did |= cart.drift.held);
        }
        Vec::from_iter(
            RIVALS.iter().zip(drifted).filter(|(_, did)| *did).map(|(rival, _)| rival.style),
        )
    };
    assert_eq!(drifters(Difficulty::Easy), ["drifts"]);
    let experts = drifters(Difficulty::Expert);
    assert!(experts.len() == 6 && !experts.contains(&"careful"), "{experts:?}");
}
