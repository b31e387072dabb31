//! The proof that a track can be finished: bots drive it.

use std::sync::Arc;

use super::findings::{MAX_OF_A_KIND, finding, nearest, warning};
use super::laps::MOST_LAPS;
use super::repeats::SAME_SPOT;
use super::traps;
use crate::ai::Difficulty;
use crate::math::Vec2;
use crate::play::{MatchOptions, MatchSpec, Runner};
use crate::rules::RulesState;
use crate::sim::{Cart, Event, Model, Setup, Tuning};
use crate::track::cause::Flaw;
use crate::track::{Cause, Fault, KeyPath, Level, List, Severity, Track};

/// The weakest cart must lap with only this share of its push, since traffic costs it the rest.
const WEAK_LAP_PUSH: f32 = 0.88;
/// Seconds of a match with no laps that are enough to find its traps.
const BRIEF_MATCH: f64 = 30.0;

/// Where a cart was just before it was reset.
#[derive(Clone, Copy)]
struct Trouble {
    at: Vec2,
    level: Level,
    is_fall: bool,
}

/// The first lap's time if a hard bot and an easy one both finished, and where any bot had trouble.
pub fn drive_lap(track: &Arc<Track>) -> (Option<f64>, Vec<Fault>) {
    let Some((hard, troubles)) = drive_alone(track, Difficulty::Hard, Model::Classic, 1.0) else {
        return (None, Vec::new());
    };
    let Some(&time) = hard.game.rules.finish_time(0).and(hard.game.rules.splits(0).first()) else {
        return (None, vec![stuck(&hard, &troubles, Flaw::BotStuck)]);
    };
    if let Some((easy, troubles)) = drive_alone(track, Difficulty::Easy, Model::Classic, 1.0)
        && easy.game.rules.finish_time(0).is_none()
    {
        return (None, vec![stuck(&easy, &troubles, Flaw::EasyBotStuck)]);
    }
    let faults = reset_warnings(track, troubles).chain(weakest_cart_faults(track));
    (Some(time), faults.chain(hopeless_medal(track, time)).collect())
}

fn stuck(runner: &Runner, troubles: &[Trouble], flaw: Flaw) -> Fault {
    let (track, last) = (
        &runner.game.world.track,
        troubles.last().copied().unwrap_or(Trouble::of(&runner.game.world.carts[0])),
    );
    finding(track, last.culprit(track), last.at, flaw)
}

/// What a hard bot in the classic cart gets through by speed may stop a timid driver in a weak one.
fn weakest_cart_faults(track: &Arc<Track>) -> Vec<Fault> {
    let cart = Model::weakest();
    let Some((runner, troubles)) = drive_alone(track, Difficulty::Easy, cart, WEAK_LAP_PUSH) else {
        return Vec::new();
    };
    // One reset gives it a run-up, and that is enough for a slope that is merely steep.
    let laps = runner.game.rules.splits(0).len() as u32;
    let is_stuck =
        runner.game.rules.finish_time(0).is_none() || runner.game.world.carts[0].rescues > laps;
    let troubles = troubles.into_iter().filter(|_| is_stuck).take(MAX_OF_A_KIND);
    troubles
        .map(|trouble| {
            warning(
                track,
                trouble.culprit(track),
                trouble.at,
                Flaw::WeakCartSticks { cart: cart.name() },
            )
        })
        .collect()
}

/// `push` is a share of the usual. `None` if the grid has no room for one cart, which has been
/// reported already.
fn drive_alone(
    track: &Arc<Track>,
    difficulty: Difficulty,
    cart: Model,
    push: f32,
) -> Option<(Runner, Vec<Trouble>)> {
    let laps = if track.changes_by_lap() { track.laps.min(MOST_LAPS) } else { 1 };
    let options =
        MatchOptions { carts: 1, laps: Some(laps), difficulty, cart, ..MatchOptions::default() };
    let mut tuning = Tuning::STANDARD;
    tuning.body.push *= push;
    let setup = Setup::of(options.handling, &tuning);
    let mut runner = Runner::new(MatchSpec { setup, ..options.for_bots(track).ok()? }).ok()?;
    // Being carried past a hazard is no proof that it can be driven.
    if let RulesState::Race(race) = &mut runner.game.rules {
        race.carries_stuck_carts = false;
    }
    let troubles = troubles_in(&mut runner, f64::MAX);
    Some((runner, troubles))
}

/// The start of a match between a full grid of bots.
pub fn play_briefly(track: &Arc<Track>) -> (Option<f64>, Vec<Fault>) {
    let spec = MatchOptions::filling(track, Difficulty::Hard).for_bots(track);
    let Ok(mut runner) = spec.and_then(Runner::new) else { return (None, Vec::new()) };
    let mut troubles = troubles_in(&mut runner, BRIEF_MATCH);
    // Being shoved into a pit is the point of having one there.
    troubles.retain(|trouble| !trouble.is_fall);
    (Some(runner.game.world.time()), reset_warnings(track, troubles).collect())
}

/// Plays for at most `seconds`, and returns each different place from which a cart was reset.
fn troubles_in(runner: &mut Runner, seconds: f64) -> Vec<Trouble> {
    // Props cannot bar the way. They would make the time a matter of luck, and thousands are slow.
    runner.game.world.set_out_props(|_| false);
    let (mut troubles, mut before) = (Vec::<Trouble>::new(), Vec::new());
    while !runner.game.has_ended() && runner.game.world.time() < seconds {
        before.clear();
        before.extend(runner.game.world.carts.iter().map(Trouble::of));
        runner.tick(&[]);
        for event in &runner.game.world.events {
            if let Event::Rescued { cart } = *event
                && troubles.iter().all(|trouble| trouble.at.distance(before[cart].at) > SAME_SPOT)
            {
                troubles.push(before[cart]);
            }
        }
    }
    troubles
}

impl Trouble {
    fn of(cart: &Cart) -> Trouble {
        Trouble {
            at: cart.motion.pose.position,
            level: cart.levels.own,
            is_fall: cart.fall.is_some(),
        }
    }

    /// The key of the feature that is likeliest to be the cause.
    fn culprit(self, track: &Track) -> Option<KeyPath> {
        match self.is_fall {
            true => nearest(track, &[List::Pits], self.level, self.at)
                .map(|(list, index)| list.key(index)),
            false => traps::strongest_at(track, self.level, self.at).map(|patch| patch.key()),
        }
    }
}

fn reset_warnings(track: &Track, troubles: Vec<Trouble>) -> impl Iterator<Item = Fault> {
    troubles.into_iter().take(MAX_OF_A_KIND).map(|trouble| {
        warning(
            track,
            trouble.culprit(track),
            trouble.at,
            if trouble.is_fall { Flaw::BotFell } else { Flaw::BotReset },
        )
    })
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
