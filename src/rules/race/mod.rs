//! The rules of a race: laps, places, resets and the time limit.

mod forward;
mod line_up;
mod progress;
mod reload;
mod rescue;

pub(super) use forward::forward_to_race;

use super::{Claim, Referee, Starter, time_limit};
use crate::math::{Pose, Vec2};
use crate::sim::{CartInput, Event, TICKS_PER_SECOND, World, seconds, state_fields};
use crate::track::{self, Level, Levels, Place};
use progress::Progress;
use rescue::{CurrentLap, Rescuer, past_pit};

/// So many carts can stand past the finish of a race from end to end, and leave the line clear.
pub const PARKING_PLACES: usize = 12;
/// Seconds that a cart may be off the course before it is put back.
const ASTRAY_LIMIT: f32 = 1.5;
/// A race has stalled when no cart still in it has got any farther for this long.
const STALL_TICKS: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Race {
    pub laps: u32,
    /// In the order of the world's carts.
    pub racers: Vec<Racer>,
    /// Whether a cart that resets do not free is in the end carried past its trouble.
    pub carries_stuck_carts: bool,
    /// The race time at which those still racing run out of time.
    closing_time: Option<f64>,
    /// Each cart's distance when that came, which places those that had not finished.
    closed_with: Option<Vec<f64>>,
    last_advance: u32,
}

state_fields!(Race: laps, racers, carries_stuck_carts, closing_time, closed_with, last_advance);

/// One cart's race so far.
#[derive(Clone, Debug)]
pub struct Racer {
    pub progress: Progress,
    /// The race time at the end of each completed lap.
    pub splits: Vec<f64>,
    pub finish_time: Option<f64>,
    is_person: bool,
    /// The last whole metre reached.
    farthest: f64,
    rescuer: Rescuer,
}

state_fields!(Racer: progress, splits, finish_time, is_person, farthest, rescuer);

impl Race {
    pub(super) fn begin(world: &mut World, laps: u32, starters: &[Starter]) -> Race {
        world.set_out_props(|_| true);
        world.fixtures.laps.current = track::Lap { number: 1, of: laps };
        let racer = |&Starter { distance, is_person }: &Starter| Racer {
            progress: Progress::at(Place::on_path(distance)),
            splits: Vec::new(),
            finish_time: None,
            is_person,
            farthest: distance,
            rescuer: Rescuer::default(),
        };
        let racers = starters.iter().map(racer).collect();
        Race {
            laps,
            racers,
            carries_stuck_carts: true,
            closing_time: None,
            closed_with: None,
            last_advance: 0,
        }
    }

    /// Moves the cart's progress on, and counts a lap if it has crossed the line.
    fn follow(&mut self, cart: usize, world: &mut World) {
        if world.carts[cart].fall.is_some() {
            return;
        }
        let racer = &mut self.racers[cart];
        let before = racer.progress.distance();
        racer.progress.follow(&world.carts[cart], &world.track);
        let after = racer.progress.distance();
        if racer.finish_time.is_some() || self.closed_with.is_some() {
            return;
        }
        if after >= racer.farthest + 1.0 {
            (racer.farthest, self.last_advance) = (after, world.tick);
        }
        let line = (racer.splits.len() + 1) as f64 * world.track.course.length();
        if after >= line {
            // The line was crossed part-way through the tick; that settles photo finishes.
            let early = seconds(1) * ((after - line) / (after - before)).clamp(0.0, 1.0);
            self.complete_lap(cart, world.time() - early, world);
        }
    }

    fn complete_lap(&mut self, cart: usize, time: f64, world: &mut World) {
        let racer = &mut self.racers[cart];
        racer.splits.push(time);
        racer.finish_time = (racer.splits.len() >= self.laps as usize).then_some(time);
        world.carts[cart].is_out_of_the_way =
            !world.track.course.is_loop() && world.carts.len() > PARKING_PLACES;
        if world.fixtures.laps.begin(racer.splits.len() as u32 + 1, world.tick)
            && world.track.changes_by_lap()
        {
            world.events.push(Event::TrackChanging);
        }
        let times = self.racers.iter().map(|racer| (racer.finish_time, racer.is_person));
        self.closing_time = time_limit::closing_time(times, 1.0, world.version());
        world.events.push(Event::Lap { cart });
    }

    fn rescue(&mut self, cart: usize, world: &mut World) {
        let Racer { progress, rescuer, splits, .. } = &mut self.racers[cart];
        let lap = CurrentLap {
            began: splits.last().copied().unwrap_or(0.0),
            line: (splits.len() + 1) as f64 * world.track.course.length(),
        };
        let after_fall =
            world.carts[cart].fall.and_then(|_| past_pit(cart, progress.place, lap, world));
        let lap = self.carries_stuck_carts.then_some(lap);
        if let Some((pose, place)) = after_fall.or_else(|| rescuer.spot(cart, progress, lap, world))
        {
            *progress = Progress::at(place);
            world.rescue_to(cart, pose, world.track.station(place).level);
        }
    }

    fn close_if_due(&mut self, world: &World) {
        if self.seconds_left(world).is_some_and(|left| left <= 0.0) {
            self.closed_with =
                Some(self.racers.iter().map(|racer| racer.progress.distance()).collect());
        }
    }

    /// How far the cart has come, as far as it counts.
    pub fn distance(&self, cart: usize) -> f64 {
        self.closed_with.as_ref().map_or(self.racers[cart].progress.distance(), |all| all[cart])
    }
}

impl Referee for Race {
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        world.step(inputs);
        for (cart, &input) in inputs.iter().enumerate() {
            let Racer { rescuer, progress, .. } = &mut self.racers[cart];
            rescuer.note(input, progress.distance(), world.time());
            if world.carts[cart].is_due_reset(input.reset || progress.astray > ASTRAY_LIMIT) {
                self.rescue(cart, world);
            }
            self.follow(cart, world);
        }
        self.close_if_due(world);
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], _is_last_tick: bool) {
        for (cart, claim) in claims.iter().enumerate() {
            // A recording does not say which level a cart was on, but its place does.
            let (progress, track) = (&mut self.racers[cart].progress, &world.track);
            let place = track.follow(progress.place, world.carts[cart].motion.pose.position);
            world.carts[cart].levels =
                Levels::only(track.station(place.unwrap_or(progress.place)).level);
            progress.follow(&world.carts[cart], track);
            if let Some(split) = claim.next_split.filter(|&split| split <= world.time()) {
                self.complete_lap(cart, split, world);
            }
        }
        // Another version's time limit is not known.
        self.closing_time = None;
    }

    /// On a loop, the cart counts as behind the line, so that no lap is short.
    fn drop_in(&mut self, world: &mut World, position: Vec2, level: Level) {
        let track = world.track.clone();
        let (near, course) = (track.place_on(level, position), &track.course);
        let place = Place {
            distance: course.in_lap(near.distance)
                - if course.is_loop() { course.length() } else { 0.0 },
            ..near
        };
        (self.racers[0].progress, self.racers[0].farthest) = (Progress::at(place), place.distance);
        let station = track.station(place);
        if track.follow(place, position).is_some() && track.fits_cart(station.level, position) {
            world.rescue_to(0, Pose { position, forward: station.forward }, station.level);
        } else {
            self.rescue(0, world);
        }
    }

    fn is_over(&self) -> bool {
        self.closed_with.is_some() || self.racers.iter().all(|racer| racer.finish_time.is_some())
    }

    /// Finishers go by time, and the rest by distance.
    fn standings(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.racers.len());
        let time = |cart: usize| self.finish_time(cart).unwrap_or(f64::INFINITY);
        order.sort_by(|&a, &b| {
            time(a).total_cmp(&time(b)).then(self.distance(b).total_cmp(&self.distance(a)))
        });
        order
    }

    fn finish_time(&self, cart: usize) -> Option<f64> {
        self.racers[cart].finish_time
    }

    fn done_since(&self, cart: usize) -> Option<f64> {
        self.finish_time(cart).or(self.closing_time.filter(|_| self.is_over()))
    }

    fn is_stalled(&self, world: &World) -> bool {
        // With a time limit running, the race will end by itself.
        self.closing_time.is_none() && world.tick - self.last_advance > STALL_TICKS
    }

    fn splits(&self, cart: usize) -> &[f64] {
        &self.racers[cart].splits
    }

    fn seconds_left(&self, world: &World) -> Option<f64> {
        Some(self.closing_time? - world.time()).filter(|_| !self.is_over())
    }

    fn is_last_stretch(&self, cart: usize) -> bool {
        self.splits(cart).len() + 1 == self.laps as usize && !self.is_over()
    }

    fn progress(&self, cart: usize) -> Option<f64> {
        Some(self.distance(cart))
    }

    fn carry_over(&mut self, laps: Option<u32>, before: &World, world: &mut World) -> bool {
        self.laps = laps.unwrap_or(self.laps);
        world.fixtures.laps.current.of = self.laps;
        self.find_places(&before.track, world);
        true
    }
}
