//! The handling is easy for a clumsy driver, and pays a good one.

use std::sync::Arc;

use crate::ai::rivals::Temperament;
use crate::ai::{Difficulty, Skill};
use crate::math::turn_between;
use crate::play::{Match, MatchOptions, MatchSpec, Runner};
use crate::sim::{CartInput, Device, PhysicsVersion};
use crate::testkit::*;
use crate::track::Track;

const LAPS: u32 = 3;
const EXPERT: Skill = Skill {
    line: crate::ai::line::LineStyle::SAFE,
    throttle: 1.0,
    nerve: 0.92,
    lane: 0.0,
    reaction: 0.0,
    drifts_from: 0.9,
    attention: 1.0,
    temperament: Temperament::EVEN,
    seed: 0,
};
const CLEAN: Skill = Skill { drifts_from: f32::INFINITY, ..EXPERT };

fn alone_on(track: Arc<Track>) -> Match {
    under_way(track, 1, LAPS)
}

fn lap_time(game: &Match) -> f32 {
    game.race().racers[0].finish_time.map_or(f32::INFINITY, |time| time as f32 / LAPS as f32)
}

fn bot(track: Arc<Track>, skill: Skill) -> Match {
    Runner::with_skills(alone_on(track), vec![skill]).run().clone()
}

/// The bot drives, except when `meddle` returns an input.
fn meddled(track: Arc<Track>, mut meddle: impl FnMut(&Match) -> Option<CartInput>) -> Match {
    let mut runner = Runner::with_skills(alone_on(track), vec![CLEAN]);
    while !runner.game.has_ended() {
        let input = meddle(&runner.game);
        runner.tick(input.map(|input| (0, input)).as_slice());
    }
    runner.game
}

fn late_driver(track: Arc<Track>, hands: impl FnMut(f32, u32) -> CartInput) -> Match {
    let mut driver = late(0, hands);
    meddled(track, |game| Some(driver(game)))
}

fn assert_laps_well(who: &str, game: &Match) {
    target(
        &format!("{who}: mean speed, m/s"),
        game.world.track.course.length() as f32 / lap_time(game),
        7.0..=14.0,
    );
    target(
        &format!("{who}: wall hits a lap"),
        game.world.carts[0].wall_hits as f32 / LAPS as f32,
        0.0..=2.0,
    );
    assert_eq!(game.world.carts[0].rescues, 0);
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
        let game = late_driver(track, on_keys);
        assert_laps_well(&format!("late, keys, {name}"), &game);
    }
}

#[test]
fn a_late_driver_with_a_shaky_thumb_laps_briskly_and_cleanly() {
    for (name, track) in five_metre_courses() {
        let (mut random, mut shake) = (fastrand::Rng::with_seed(3), [0.0; 2]);
        let game = late_driver(track, |turn, tick| {
            // Up to 15% of full travel on each axis, changing ten times a second.
            if tick % ticks(0.1) == 0 {
                shake = [(); 2].map(|()| (random.f32() - 0.5) * 0.3);
            }
            let steer = (turn.abs() * 1.6).sqrt().copysign(turn);
            CartInput::new(Device::Thumb, 1.0 - turn.abs() * 0.7 + shake[0], steer + shake[1])
        });
        assert_laps_well(&format!("late, thumb, {name}"), &game);
    }
}

#[test]
fn a_cart_that_never_steers_is_far_slower_than_a_hard_bot() {
    let built_in = samples::all_built_in().map(|track| (track.name.clone(), track));
    for (name, track) in five_metre_courses()
        .map(|(name, track)| (name.to_owned(), track))
        .into_iter()
        .chain(built_in)
    {
        let options = MatchOptions {
            carts: 1,
            laps: Some(LAPS),
            difficulty: Difficulty::Hard,
            ..MatchOptions::default()
        };
        let hard = played_by_bots(track.clone(), &options);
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
            let riding = meddled(track.clone(), |game| {
                let (pose, station) = (
                    game.world.carts[0].motion.pose,
                    game.world.track.course.at(game.race().racers[0].progress.distance() + 4.0),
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
        let wiggling = meddled(track.clone(), |game| {
            let (motion, station) = (
                game.world.carts[0].motion,
                game.world.track.course.at(game.race().racers[0].progress.distance()),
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

/// A script's best lap with the drift held throughout, over its best with none.
fn held_drift_over_none(track: &Arc<Track>, physics: PhysicsVersion) -> f32 {
    let lap = |drift: bool, (look, gain): (f32, f32)| {
        let mut game =
            Match::new(MatchSpec { physics, ..spec_for(track.clone(), 1, LAPS) }).unwrap();
        while !game.has_ended() {
            let (motion, place) =
                (game.world.carts[0].motion, game.race().racers[0].progress.place);
            let aim =
                track.station(track.place_ahead(place, f64::from(2.0 + look * motion.speed())));
            let turn = turn_between(
                motion.velocity + motion.pose.forward,
                aim.way_through() - motion.pose.position,
            );
            game.step(&[CartInput { drift, ..stick(1.0, libm::cbrtf(gain * turn)) }]);
        }
        lap_time(&game)
    };
    let styles = [(0.25, 2.0), (0.25, 3.5), (0.45, 2.0), (0.45, 3.5)];
    let [held, none] = [true, false]
        .map(|drift| styles.map(|style| lap(drift, style)).into_iter().fold(f32::MAX, f32::min));
    held / none
}

#[test]
fn a_drift_that_is_never_released_is_slower_than_none() {
    let tracks = Vec::from_iter(
        samples::all_built_in()
            .step_by(samples::stride())
            .chain(five_metre_courses().map(|(_, track)| track)),
    );
    let least = |physics| {
        tracks.iter().map(|track| held_drift_over_none(track, physics)).fold(f32::MAX, f32::min)
    };
    target("a held drift over none, at its best", least(PhysicsVersion::CURRENT), 1.1..=1.6);
    assert!(least(PhysicsVersion::V1) < 1.0, "the script finds the fault where it is");
}
