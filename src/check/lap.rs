//! The proof that a track can be finished: a bot drives it.

use std::sync::Arc;

use super::{MAX_OF_A_KIND, finding, warning};
use crate::ai::{Contest, Difficulty, RaceOptions};
use crate::math::Vec2;
use crate::sim::{Event, Tuning, World};
use crate::track::{ARENA_CARTS, Fault, KeyPath, Severity, Track};

/// Resets nearer to each other than this are the same trouble, in metres.
const SAME_SPOT: f32 = 8.0;
const STUCK_REMEDY: &str =
    "look for a tight gap, or a pull or travelator too strong to push against";

/// The lap's time if the bot finished, and where it had trouble.
pub fn drive(track: &Arc<Track>) -> (Option<f64>, Vec<Fault>) {
    let options = RaceOptions {
        carts: 1,
        laps: Some(1),
        difficulty: Difficulty::Hard,
        ..RaceOptions::default()
    };
    // A grid without room for one cart has been reported already.
    let Ok(mut contest) = Contest::new(track.clone(), &options) else { return (None, Vec::new()) };
    // Props cannot bar the way, and thousands of them would make a long lap slow to simulate.
    let pole = contest.race.world.carts[0].motion.pose;
    contest.race.world = World::without_props(Some(track.clone()), &[pole], Tuning::STANDARD);
    let mut stuck_at: Vec<Vec2> = Vec::new();
    while !contest.race.is_over() {
        let cart = &contest.race.world.carts[0];
        let (position, rescues) = (cart.motion.pose.position, cart.rescues);
        contest.tick(&[]);
        let is_new = stuck_at.last().is_none_or(|last| last.distance(position) > SAME_SPOT);
        stuck_at
            .extend((contest.race.world.carts[0].rescues > rescues && is_new).then_some(position));
    }

    let time = contest.race.racers[0].finish_time;
    if time.is_none() {
        let at = stuck_at.pop().unwrap_or(contest.race.world.carts[0].motion.pose.position);
        return (
            None,
            vec![finding(
                track,
                None,
                at,
                "a bot could not finish the lap: it stuck",
                STUCK_REMEDY,
            )],
        );
    }
    let resets = stuck_at.into_iter().take(MAX_OF_A_KIND);
    let resets = resets.map(|at| warning(track, None, at, "a bot had to be reset", STUCK_REMEDY));
    (time, resets.chain(time.and_then(|lap| hopeless_medal(track, lap))).collect())
}

/// The first half minute of a bout.
pub fn brawl(track: &Arc<Track>) -> (Option<f64>, Vec<Fault>) {
    let options = RaceOptions {
        carts: track.grid(ARENA_CARTS).len(),
        difficulty: Difficulty::Hard,
        ..RaceOptions::default()
    };
    let Ok(mut contest) = Contest::new(track.clone(), &options) else { return (None, Vec::new()) };
    let mut faults = Vec::new();
    while !contest.race.is_over() && contest.race.time() < 30.0 {
        let before =
            Vec::from_iter(contest.race.world.carts.iter().map(|cart| cart.motion.pose.position));
        contest.tick(&[]);
        let reset = (0..before.len())
            .filter(|&cart| contest.race.world.events.contains(&Event::Rescued { cart }));
        faults.extend(
            reset.map(|cart| {
                warning(track, None, before[cart], "a bot had to be reset", STUCK_REMEDY)
            }),
        );
    }
    faults.truncate(MAX_OF_A_KIND);
    (Some(contest.race.time()), faults)
}

/// Medals are for the whole race, and are easily written for one lap.
fn hopeless_medal(track: &Track, bot_lap: f64) -> Option<Fault> {
    let bot_race = bot_lap * f64::from(track.laps);
    let (name, time) =
        track.file.medals?.listed().find(|(_, time)| f64::from(*time) < bot_race / 2.0)?;
    let message = format!(
        "{time} s looks out of reach; medals are for all {} laps, which take a bot about {bot_race:.0} s",
        track.laps
    );
    Some(Fault {
        severity: Severity::Warning,
        ..Fault::new(KeyPath::from("medals").key(name), message)
    })
}
