//! Help for a player.

use crate::ai::{Assist, Help};
use crate::math::Pose;
use crate::play::{MatchOptions, Runner, Source};
use crate::sim::{CartInput, Device, Model};
use crate::testkit::{late, on_keys, rounds, samples, ticks};
use crate::track::builtin;

/// A lap's seconds, up to `LIMIT`, for someone who presses the right key only `attention` of the
/// time, and otherwise the wrong one or none.
fn lap(stem: &str, attention: f32, help: Help) -> f64 {
    const LIMIT: f64 = 120.0;
    let options = MatchOptions { carts: 1, laps: Some(1), ..MatchOptions::default() };
    let spec = options.for_players(&samples::built_in(stem), &[Model::Classic], Source::Local);
    let (mut runner, mut helper) = (Runner::new(spec.unwrap()).unwrap(), Assist::default());
    let (mut random, mut whim) = (fastrand::Rng::with_seed(1), None);
    let mut driver = late(0, on_keys);
    while !runner.game.has_ended() && runner.game.world.time() < LIMIT {
        if runner.game.world.tick.is_multiple_of(ticks(0.5)) {
            whim = (random.f32() > attention).then(|| f32::from(random.i8(-1..=1)));
        }
        let own = CartInput::new(Device::Keys, 0.0, whim.unwrap_or(driver(&runner.game).steer()));
        let input = runner.assisted(own, help, &mut helper, 0);
        runner.tick(&[(0, input)]);
    }
    runner.game.rules.finish_time(0).unwrap_or(LIMIT)
}

/// `HELPED=24` drives every track, and prints the figures for docs/measurements.md.
#[test]
fn steering_help_lets_a_wild_driver_keep_up_with_a_steady_one() {
    let (push, both) = (Help { push: true, steering: false }, Help { push: true, steering: true });
    let stems = builtin::FILES.iter().take(rounds("HELPED", 3) as usize);
    let [wild, helped, steady] =
        [(0.3, push), (0.3, both), (1.0, push)].map(|(attention, help)| {
            Vec::from_iter(stems.clone().map(|(stem, _)| lap(stem, attention, help)))
        });
    let share = |times: &[f64]| {
        let mut shares =
            Vec::from_iter(times.iter().zip(&steady).map(|(own, steady)| own / steady));
        shares.sort_by(f64::total_cmp);
        println!(
            "{shares:.2?}, {} did not finish",
            times.iter().filter(|&&time| time >= 120.0).count()
        );
        shares[shares.len() / 2]
    };
    let [wild, helped, _] = [share(&wild), share(&helped), share(&steady)];
    assert!(wild > 1.5 && (0.9..1.3).contains(&helped), "{wild} and {helped}");
}

#[test]
fn a_cart_that_pushes_by_itself_does_not_stay_stuck_on_a_wall() {
    let options = MatchOptions { carts: 1, ..MatchOptions::default() };
    let spec = options.for_players(&samples::long_oval(8.0), &[Model::Classic], Source::Local);
    let (mut runner, mut helper) = (Runner::new(spec.unwrap()).unwrap(), Assist::default());
    let pose = runner.game.world.track.course.at(20.0).beside(3.0);
    let square_on = Pose { forward: pose.right(), ..pose };
    runner.game.rules.drop_in(&mut runner.game.world, pose.position, 0);
    runner.game.world.rescue(0, square_on);
    let speeds = (0..ticks(12.0)).map(|_| {
        let input = runner.assisted(
            CartInput::default(),
            Help { push: true, steering: false },
            &mut helper,
            0,
        );
        runner.tick(&[(0, input)]);
        runner.game.world.carts[0].motion.forward_speed()
    });
    assert!(speeds.fold(0.0, f32::max) > 6.0);
}
