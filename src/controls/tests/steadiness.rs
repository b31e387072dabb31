use crate::ai::Difficulty;
use crate::controls::steady::Steadier;
use crate::controls::*;
use crate::math::{Vec2, share_along};
use crate::play::Recording;
use crate::testkit::hands::{HOLDS, Person, Take};
use crate::testkit::samples;
use crate::track::builtin;

/// The throttle and the steering that come out after `value` has been on both for `ticks`.
fn after(steadier: &mut Steadier, device: Device, value: i8, ticks: u32) -> (i8, i8) {
    let exact = CartInput { throttle: value, steer: value, device, ..CartInput::default() };
    let steady = (0..ticks).map(|_| steadier.steady(exact)).last().unwrap();
    (steady.throttle, steady.steer)
}

#[test]
fn zero_and_full_travel_are_exact_within_a_beat_from_anywhere() {
    for device in [Device::Stick, Device::Thumb] {
        for (from, to) in (-127..=127).flat_map(|from| [-127, 0, 127].map(|to| (from, to))) {
            let steadier = &mut Steadier::default();
            after(steadier, device, from, 40);
            assert_eq!(after(steadier, device, to, 4), (to, to), "from {from}");
        }
    }
}

#[test]
fn keys_come_through_unchanged_and_at_once() {
    let (steadier, mut random) = (&mut Steadier::default(), fastrand::Rng::with_seed(1));
    for value in (0..200).map(|_| [-127, -64, 0, 64, 127][random.usize(..5)]) {
        assert_eq!(after(steadier, Device::Keys, value, 1), (value, value));
    }
}

#[test]
fn a_tremor_changes_nothing_even_between_two_levels() {
    for middle in 3..124 {
        let steadier = &mut Steadier::default();
        let mut shake = |swing: i8| after(steadier, Device::Thumb, middle + swing, 6);
        let seen = Vec::from_iter([2, -2].repeat(30).into_iter().map(&mut shake));
        assert!(seen[20..].iter().all(|&axes| axes == seen[20]), "{middle}: {seen:?}");
    }
}

/// A run's mean distance from the ideal run's path, in metres.
fn path_error(run: &Recording, ideal: &Recording) -> f32 {
    let line = Vec::from_iter(ideal.runs[0].path.points().map(|(_, at)| at));
    let misses = Vec::from_iter(run.runs[0].path.points().step_by(4).map(|(_, at)| {
        let nearest = |ends: &[Vec2]| ends[0].lerp(ends[1], share_along(at, ends[0], ends[1]));
        line.windows(2).map(|ends| at.distance(nearest(ends))).fold(f32::MAX, f32::min)
    }));
    misses.iter().sum::<f32>() / misses.len() as f32
}

/// With `--nocapture`, it prints the figures in docs/measurements.md.
#[test]
fn steadying_costs_a_driver_under_half_a_percent_and_a_few_centimetres() {
    for (hold, frame_rate) in HOLDS.into_iter().flat_map(|hold| [(hold, 60), (hold, 120)]) {
        let (mut times, mut errors) = ([0.0; 2], [0.0; 2]);
        // Nothing moves on these tracks, so a time does not turn on when a door is met.
        let still = builtin::RETIRED[..12].iter().step_by(samples::stride());
        for (seed, (stem, text)) in (0..).zip(still.clone()) {
            let person = Person { hold, frame_rate, pace: Difficulty::Normal, seed };
            let (ideal, tracks) = (person.ideal(text), still.len() as f32);
            let takes: [Take; 2] = [Controls::take_exact, Controls::take];
            for (way, run) in takes.map(|take| person.drive(text, take)).iter().enumerate() {
                times[way] += run.solo_time().expect(stem) as f32 / tracks;
                errors[way] += path_error(run, &ideal) / tracks;
            }
        }
        println!("{} at {frame_rate}: {times:.2?} s, {errors:.3?} m", hold.name);
        assert!(times[1] < 1.005 * times[0] && errors[1] < errors[0] + 0.03);
    }
}
