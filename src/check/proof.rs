//! The proof that a track can be finished: a bot drives it.

use std::sync::Arc;

use super::{MAX_OF_A_KIND, finding, warning};
use crate::ai::Difficulty;
use crate::math::Vec2;
use crate::play::{MatchOptions, MatchSpec, Runner};
use crate::rules::RulesState;
use crate::sim::{Event, Model, Setup, Tuning};
use crate::track::cause::Flaw;
use crate::track::{Cause, Fault, KeyPath, Severity, Track};

/// Resets nearer to each other than this are the same trouble, in metres.
const SAME_SPOT: f32 = 8.0;

/// The weakest cart must lap with only this share of its push, since traffic costs it the rest.
const WEAK_LAP_PUSH: f32 = 0.88;
/// Seconds of a match with no laps that are enough to find its traps.
const BRIEF_MATCH: f64 = 30.0;

/// The lap's time if the bot finished, and where it had trouble.
pub fn drive_lap(track: &Arc<Track>) -> (Option<f64>, Vec<Fault>) {
    let Some(mut runner) = lone_lap(track, Difficulty::Hard, Model::Classic, 1.0) else {
        return (None, Vec::new());
    };
    let mut stuck_at = resets_in(&mut runner, f64::MAX);
    let Some(time) = runner.game.rules.finish_time(0) else {
        let at = stuck_at.pop().unwrap_or(runner.game.world.carts[0].motion.pose.position);
        return (None, vec![finding(track, None, at, Flaw::BotStuck)]);
    };
    let weak_lap = stuck_at.is_empty().then(|| weakest_cart_faults(track));
    let faults = reset_warnings(track, stuck_at).chain(weak_lap.into_iter().flatten());
    (Some(time), faults.chain(hopeless_medal(track, time)).collect())
}

/// What a hard bot in the classic cart gets through by speed may stop a timid driver in a weak one.
fn weakest_cart_faults(track: &Arc<Track>) -> Vec<Fault> {
    let push = |model: &Model| {
        let body = model.fit(&Tuning::STANDARD).body;
        body.push / body.mass
    };
    let cart =
        Model::ALL.into_iter().min_by(|a, b| push(a).total_cmp(&push(b))).unwrap_or_default();
    let Some(mut runner) = lone_lap(track, Difficulty::Easy, cart, WEAK_LAP_PUSH) else {
        return Vec::new();
    };
    let flaw = Flaw::WeakCartSticks { cart: cart.name() };
    let places = resets_in(&mut runner, f64::MAX);
    // One reset gives it a run-up, and that is enough for a slope that is merely steep.
    let is_stuck =
        runner.game.rules.finish_time(0).is_none() || runner.game.world.carts[0].rescues > 1;
    let places = places.into_iter().filter(|_| is_stuck).take(MAX_OF_A_KIND);
    places.map(|at| warning(track, None, at, flaw)).collect()
}

/// `push` is a share of the usual. `None` if the grid has no room for one cart, which has been reported already.
fn lone_lap(track: &Arc<Track>, difficulty: Difficulty, cart: Model, push: f32) -> Option<Runner> {
    let options =
        MatchOptions { carts: 1, laps: Some(1), difficulty, cart, ..MatchOptions::default() };
    let mut tuning = Tuning::STANDARD;
    tuning.body.push *= push;
    let setup = Setup::of(options.handling, &tuning);
    let mut runner = Runner::new(MatchSpec { setup, ..options.for_bots(track).ok()? }).ok()?;
    // Props cannot bar the way, and would only make the time a matter of luck.
    runner.game.world.set_out_props(|_| false);
    // Being carried past a hazard is no proof that it can be driven.
    if let RulesState::Race(race) = &mut runner.game.rules {
        race.carries_stuck_carts = false;
    }
    Some(runner)
}

/// The start of a match between a full grid of bots.
pub fn play_briefly(track: &Arc<Track>) -> (Option<f64>, Vec<Fault>) {
    let spec = MatchOptions::filling(track, Difficulty::Hard).for_bots(track);
    let Ok(mut runner) = spec.and_then(Runner::new) else { return (None, Vec::new()) };
    let stuck_at = resets_in(&mut runner, BRIEF_MATCH);
    (Some(runner.game.world.time()), reset_warnings(track, stuck_at).collect())
}

/// Plays for at most `seconds`, and returns each different place from which a cart was reset.
fn resets_in(runner: &mut Runner, seconds: f64) -> Vec<Vec2> {
    let (mut places, mut before) = (Vec::<Vec2>::new(), Vec::new());
    while !runner.game.has_ended() && runner.game.world.time() < seconds {
        before.clear();
        before.extend(runner.game.world.carts.iter().map(|cart| cart.motion.pose.position));
        runner.tick(&[]);
        for event in &runner.game.world.events {
            if let Event::Rescued { cart } = *event
                && places.iter().all(|place| place.distance(before[cart]) > SAME_SPOT)
            {
                places.push(before[cart]);
            }
        }
    }
    places
}

fn reset_warnings(track: &Track, places: Vec<Vec2>) -> impl Iterator<Item = Fault> {
    let places = places.into_iter().take(MAX_OF_A_KIND);
    places.map(|at| warning(track, None, at, Flaw::BotReset))
}

/// Medals are for the whole race, and are easily written for one lap.
fn hopeless_medal(track: &Track, bot_lap: f64) -> Option<Fault> {
    let bot_race = bot_lap * f64::from(track.laps);
    let (medal, time) =
        track.file.medals?.listed().find(|(_, time)| f64::from(*time) < bot_race / 2.0)?;
    let cause = Cause::HopelessMedal { time, laps: track.laps, bot_race };
    Some(Fault {
        severity: Severity::Warning,
        ..Fault::new(KeyPath::from("medals").key(medal.name()), cause)
    })
}
