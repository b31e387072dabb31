//! The handling is easy for a clumsy driver, and pays a good one.

use std::collections::VecDeque;
use std::sync::Arc;

use super::rivals::Temperament;
use super::skill::Skill;
use super::*;
use crate::math::turn_between;
use crate::sim::tests::{stick, target, ticks};
use crate::sim::{CartInput, Device, Motion, Race, Tuning};
use crate::track::{Place, Track, builtin, samples};

const LAPS: u32 = 3;
const EXPERT: Skill = Skill {
    throttle: 1.0,
    nerve: 0.92,
    lane: 0.0,
    reaction: 0.0,
    drifts_from: 0.9,
    temperament: Temperament::EVEN,
    seed: 0,
};
const CLEAN: Skill = Skill { drifts_from: f32::INFINITY, ..EXPERT };

fn alone_on(track: Arc<Track>) -> Race {
    Race::new(track, 1, LAPS, Tuning::STANDARD).unwrap().without_countdown()
}

fn lap_time(race: &Race) -> f32 {
    race.racers[0].finish_time.map_or(f32::INFINITY, |time| time as f32 / LAPS as f32)
}

fn bot(track: Arc<Track>, skill: Skill) -> Race {
    Contest::between(alone_on(track), |_| skill.clone()).run()
}

/// The bot drives, except when `meddle` returns an input.
fn meddled(track: Arc<Track>, mut meddle: impl FnMut(&Race) -> Option<CartInput>) -> Race {
    let mut contest = Contest::between(alone_on(track), |_| CLEAN);
    while !contest.race.is_over() {
        let input = meddle(&contest.race);
        contest.tick(input.map(|input| (0, input)).as_slice());
    }
    contest.race
}

/// A driver who sees everything 200 ms late and heads for the middle of the track a little way
/// on. Like anyone, they allow for where they know the cart was going. `hands` gets the turn needed.
pub fn late(
    cart: usize,
    mut hands: impl FnMut(f32, u32) -> CartInput,
) -> impl FnMut(&Race) -> CartInput {
    let mut sights: VecDeque<(Motion, Place)> = VecDeque::new();
    move |race| {
        sights.push_back((race.world.carts[cart].motion, race.racers[cart].progress.place));
        if sights.len() > ticks(0.2) as usize + 1 {
            sights.pop_front();
        }
        let (seen, place) = sights[0];
        let distance = place.distance + f64::from(2.0 + 0.55 * seen.speed());
        let target = race.track.station(Place { distance, ..place }).way_through();
        let turn =
            turn_between(seen.pose.forward, target - (seen.pose.position + seen.velocity * 0.2));
        let input = hands(turn - seen.yaw_rate * 0.15, race.world.tick);
        // However sharp the turn, nobody stands still for it.
        if seen.speed() < 3.0 { CartInput { throttle: i8::MAX, ..input } } else { input }
    }
}

pub fn on_keys(turn: f32, _tick: u32) -> CartInput {
    let steer = if turn.abs() > 0.15 { turn.signum() } else { 0.0 };
    CartInput::new(Device::Keys, f32::from(turn.abs() < 0.5), steer)
}

fn late_driver(track: Arc<Track>, hands: impl FnMut(f32, u32) -> CartInput) -> Race {
    let mut driver = late(0, hands);
    meddled(track, |race| Some(driver(race)))
}

fn assert_laps_well(who: &str, race: &Race) {
    target(
        &format!("{who}: mean speed, m/s"),
        race.track.course.length() as f32 / lap_time(race),
        7.0..=14.0,
    );
    target(
        &format!("{who}: wall hits a lap"),
        race.world.carts[0].wall_hits as f32 / LAPS as f32,
        0.0..=2.0,
    );
    assert_eq!(race.world.carts[0].rescues, 0);
}

fn five_metre_courses() -> [(&'static str, Arc<Track>); 3] {
    [
        ("loop", samples::smallest()),
        ("eight", samples::figure_of_eight()),
        ("twisty", samples::twisty()),
    ]
}

#[test]
fn a_late_driver_on_keys_laps_briskly_and_cleanly() {
    for (name, track) in five_metre_courses() {
        let race = late_driver(track, on_keys);
        assert_laps_well(&format!("late, keys, {name}"), &race);
    }
}

#[test]
fn a_late_driver_with_a_shaky_thumb_laps_briskly_and_cleanly() {
    for (name, track) in five_metre_courses() {
        let (mut random, mut shake) = (fastrand::Rng::with_seed(3), [0.0; 2]);
        let race = late_driver(track, |turn, tick| {
            // Up to 15% of full travel on each axis, changing ten times a second.
            if tick % ticks(0.1) == 0 {
                shake = [(); 2].map(|()| (random.f32() - 0.5) * 0.3);
            }
            let steer = (turn.abs() * 1.6).sqrt().copysign(turn);
            CartInput::new(Device::Thumb, 1.0 - turn.abs() * 0.7 + shake[0], steer + shake[1])
        });
        assert_laps_well(&format!("late, thumb, {name}"), &race);
    }
}

#[test]
fn a_cart_that_never_steers_is_far_slower_than_a_hard_bot() {
    let built_in = builtin::all().map(Arc::new).map(|track| (track.name.clone(), track));
    for (name, track) in five_metre_courses()
        .map(|(name, track)| (name.to_owned(), track))
        .into_iter()
        .chain(built_in)
    {
        let options = RaceOptions {
            carts: 1,
            laps: Some(LAPS),
            difficulty: Difficulty::Hard,
            ..RaceOptions::default()
        };
        let hard = Contest::new(track.clone(), &options).unwrap().run();
        let never = meddled(track, |_| Some(stick(1.0, 0.0)));
        target(
            &format!("never steering over a hard bot, {name}"),
            lap_time(&never) / lap_time(&hard),
            1.25..=f32::INFINITY,
        );
    }
}

#[test]
fn drifting_well_is_faster_on_a_twisty_track() {
    let (drifting, clean) = (bot(samples::twisty(), EXPERT), bot(samples::twisty(), CLEAN));
    target(
        "share of a lap saved by drifting",
        1.0 - lap_time(&drifting) / lap_time(&clean),
        0.03..=0.2,
    );
    assert!(drifting.world.carts[0].wall_hits <= LAPS && clean.world.carts[0].wall_hits == 0);
}

#[test]
fn riding_the_walls_is_slower_than_a_clean_lap() {
    for (name, track) in [("twisty", samples::twisty()), ("loop", samples::smallest())] {
        let clean = lap_time(&bot(track.clone(), CLEAN));
        for side in [-1.0, 1.0] {
            let riding = meddled(track.clone(), |race| {
                let (pose, station) = (
                    race.world.carts[0].motion.pose,
                    race.track.course.at(race.racers[0].progress.distance() + 4.0),
                );
                let turn = turn_between(
                    pose.forward,
                    station.beside(side * station.half_width).position - pose.position,
                );
                Some(CartInput::new(Device::Thumb, 1.0, 5.0 * turn))
            });
            assert!(riding.world.carts[0].wall_hits >= 1);
            target(
                &format!("riding a wall over a clean lap, {name}"),
                lap_time(&riding) / clean,
                1.05..=3.0,
            );
        }
    }
}

#[test]
fn wiggling_the_drift_on_the_straights_is_slower_than_a_clean_lap() {
    let track = samples::long_oval(12.0);
    let clean = lap_time(&bot(track.clone(), CLEAN));
    for swing in [0.15, 0.3, 0.45] {
        let mut side = 1.0;
        let wiggling = meddled(track.clone(), |race| {
            let (motion, station) = (
                race.world.carts[0].motion,
                race.track.course.at(race.racers[0].progress.distance()),
            );
            let offset = station.beside(0.0).local(motion.pose.position).y;
            let astray = (turn_between(station.forward, motion.velocity) + 0.08 * offset) * side;
            side *= if astray > swing { -1.0 } else { 1.0 };
            let on_straight =
                (0.0..140.0).contains(&motion.pose.position.x) && motion.speed() > 5.0;
            on_straight.then_some(CartInput { drift: astray <= swing, ..stick(1.0, side) })
        });
        target("wiggling over a clean lap", lap_time(&wiggling) / clean, 1.01..=2.0);
    }
}
