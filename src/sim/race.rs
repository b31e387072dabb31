//! The rules of a race, over a [`World`]: the countdown, laps, places and resets. In an arena, a
//! [`Bout`] takes the place of the laps.

use std::sync::Arc;

use super::progress::Progress;
use super::{Bout, CartInput, Event, TICKS_PER_SECOND, Tuning, World, rescue, seconds};
use crate::math::{Pose, Vec2};
use crate::track::{Place, Track};

/// Seconds that a cart may be off the course before it is put back.
const ASTRAY_LIMIT: f32 = 1.5;
/// A race is abandoned when no cart still in it has got any farther for this long.
const STALL_TICKS: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Race {
    pub world: World,
    pub track: Arc<Track>,
    pub laps: u32,
    /// In grid order, like the world's carts.
    pub racers: Vec<Racer>,
    pub bout: Option<Bout>,
    countdown_ticks: u32,
    pub(super) last_advance: u32,
    /// The race time from which the tuning has been one setup's stock; `None` while it is not.
    pub(super) stock_since: Option<f64>,
}

/// One cart's race so far.
#[derive(Clone, Debug)]
pub struct Racer {
    pub progress: Progress,
    /// The race time at the end of each completed lap.
    pub splits: Vec<f64>,
    pub finish_time: Option<f64>,
    /// The fastest lap driven wholly on the stock tuning of the present setup.
    pub record_lap: Option<f64>,
    /// The last whole metre reached.
    pub(super) farthest: f64,
}

impl Racer {
    pub fn lap_times(&self) -> impl Iterator<Item = f64> {
        let starts = [0.0].into_iter().chain(self.splits.iter().copied());
        self.splits.iter().zip(starts).map(|(end, start)| end - start)
    }

    pub(super) fn complete_lap(&mut self, time: f64, laps: u32) {
        self.splits.push(time);
        self.finish_time = (self.splits.len() >= laps as usize).then_some(time);
    }

    pub fn best_lap(&self) -> Option<f64> {
        self.lap_times().min_by(f64::total_cmp)
    }
}

impl Race {
    pub const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;

    /// Lines `carts` up on the grid, or says how many would fit.
    pub fn new(track: Arc<Track>, carts: usize, laps: u32, tuning: Tuning) -> Result<Race, String> {
        let grid = track.grid(carts);
        if grid.len() < carts {
            let room = grid.len();
            return Err(format!("this track has room for {room} carts, not {carts}"));
        }
        let starts: Vec<_> = grid.iter().map(|slot| slot.pose).collect();
        let racer = |distance: f64| Racer {
            progress: Progress::at(Place::on_path(distance)),
            splits: Vec::new(),
            finish_time: None,
            record_lap: None,
            farthest: distance,
        };
        let mut world = World::new(Some(track.clone()), &starts, tuning);
        Ok(Race {
            stock_since: world.tuning().is_stock().then_some(0.0),
            bout: track.file.bout.map(|seconds| Bout::begin(&mut world, &track, seconds)),
            world,
            racers: grid.iter().map(|slot| racer(slot.distance)).collect(),
            track,
            laps,
            countdown_ticks: Race::COUNTDOWN_TICKS,
            last_advance: 0,
        })
    }

    pub fn without_countdown(self) -> Race {
        Race { countdown_ticks: 0, ..self }
    }

    /// Under way at once, with the first cart on the course as near as can be to `position`. That
    /// counts as behind the line, so no lap is short.
    pub fn dropped_in(mut self, position: Option<Vec2>) -> Race {
        self.bout.iter_mut().for_each(|bout| bout.bell = u32::MAX);
        if let Some(position) = position {
            let near = self.track.place_near(position);
            let place = Place {
                distance: near.distance.rem_euclid(self.track.course.length())
                    - self.track.course.length(),
                ..near
            };
            self.racers[0].progress = Progress::at(place);
            match self
                .track
                .follow(place, position)
                .or(self.track.is_arena().then_some(place))
                .filter(|_| self.track.fits_cart(position))
            {
                Some(_) => self
                    .world
                    .rescue(0, Pose { position, forward: self.track.station(place).forward }),
                None => self.rescue(0),
            }
            (self.world.carts[0].rescues, self.racers[0].farthest) = (0, place.distance);
        }
        self.without_countdown()
    }

    /// Changes how every cart handles. The laps under way can no longer be records.
    pub fn retune(&mut self, tuning: Tuning) {
        self.stock_since = tuning.is_stock().then_some(self.time());
        self.racers.iter_mut().for_each(|racer| racer.record_lap = None);
        self.world.retune(tuning);
    }

    /// Neither this run nor the laps under way can be records any more.
    pub fn forfeit_records(&mut self) {
        if self.time() > 0.0 {
            self.stock_since = self.stock_since.map(|_| self.time());
        }
    }

    /// One tick, with one input for each cart.
    pub fn tick(&mut self, inputs: &[CartInput]) {
        if !self.started() {
            return self.world.hold(inputs);
        }
        if self.bout.is_some() {
            return self.tick_bout(inputs);
        }
        self.world.step(inputs);
        for (cart, input) in inputs.iter().enumerate() {
            if input.reset || self.racers[cart].progress.astray > ASTRAY_LIMIT {
                self.rescue(cart);
            }
            self.follow(cart);
        }
    }

    fn tick_bout(&mut self, inputs: &[CartInput]) {
        let Race { bout: Some(bout), world, track, .. } = self else { return };
        bout.tick(world, track, inputs);
        for cart in (0..inputs.len()).filter(|&cart| inputs[cart].reset) {
            if let Some(pose) = rescue::arena_spot(cart, world, track) {
                bout.charge_for_reset(cart, world);
                world.rescue(cart, pose);
            }
        }
        self.finish_bout();
    }

    /// Everyone finishes together.
    pub(super) fn finish_bout(&mut self) {
        let now = self.bout.as_ref().is_some_and(|bout| bout.is_over).then_some(self.time());
        self.racers.iter_mut().for_each(|racer| racer.finish_time = racer.finish_time.or(now));
    }

    fn follow(&mut self, cart: usize) {
        let now = self.time();
        let racer = &mut self.racers[cart];
        let before = racer.progress.distance();
        racer.progress.follow(&self.world.carts[cart].motion, &self.track);
        let after = racer.progress.distance();
        if racer.finish_time.is_some() {
            return;
        }
        if after >= racer.farthest + 1.0 {
            (racer.farthest, self.last_advance) = (after, self.world.tick);
        }
        let line = (racer.splits.len() + 1) as f64 * self.track.course.length();
        if after >= line {
            // The line was crossed part-way through the tick; that settles photo finishes.
            let time = now - seconds(1) * ((after - line) / (after - before)).clamp(0.0, 1.0);
            let lap_start = racer.splits.last().copied().unwrap_or(0.0);
            if self.stock_since.is_some_and(|since| since <= lap_start) {
                racer.record_lap = Some(racer.record_lap.unwrap_or(f64::MAX).min(time - lap_start));
            }
            racer.complete_lap(time, self.laps);
            self.world.events.push(Event::Lap { cart });
        }
    }

    pub(super) fn rescue(&mut self, cart: usize) {
        let progress = &mut self.racers[cart].progress;
        if let Some((pose, place)) = rescue::spot(cart, progress, &self.world, &self.track) {
            *progress = Progress::at(place);
            self.world.rescue(cart, pose);
        }
    }

    /// Whether the whole run so far was on stock tuning and an unchanged track.
    pub fn counts_for_records(&self) -> bool {
        self.stock_since == Some(0.0)
    }

    pub fn started(&self) -> bool {
        self.world.tick >= self.countdown_ticks
    }

    /// Seconds since the start; negative during the countdown.
    pub fn time(&self) -> f64 {
        seconds(self.world.tick) - seconds(self.countdown_ticks)
    }

    /// Whether every cart has finished, or those left have all stopped getting anywhere.
    pub fn is_over(&self) -> bool {
        self.racers.iter().all(|racer| racer.finish_time.is_some())
            || (self.bout.is_none() && self.world.tick - self.last_advance > STALL_TICKS)
    }

    /// The carts from first place to last: finishers by time, then the rest by distance.
    pub fn standings(&self) -> Vec<usize> {
        if let Some(bout) = &self.bout {
            return bout.standings();
        }
        let mut order: Vec<usize> = (0..self.racers.len()).collect();
        let time = |racer: &Racer| racer.finish_time.unwrap_or(f64::INFINITY);
        order.sort_by(|&a, &b| {
            let (a, b) = (&self.racers[a], &self.racers[b]);
            time(a)
                .total_cmp(&time(b))
                .then(b.progress.distance().total_cmp(&a.progress.distance()))
        });
        order
    }

    /// From 1.
    pub fn place(&self, cart: usize) -> usize {
        1 + self.standings().into_iter().take_while(|&other| other != cart).count()
    }
}
