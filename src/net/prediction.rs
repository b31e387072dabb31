//! Rollback. A client keeps two copies of a match: the agreed one, which has run only the server's
//! inputs, and the present one, which has run on from there on guesses.

use std::collections::VecDeque;

use super::event_filter::EventFilter;
use super::protocol::Ending;
use super::{Failure, Feed, Tape, limits};
use crate::math::Pose;
use crate::play::{Match, Runner};
use crate::sim::{CartInput, Event, TICKS_PER_SECOND};

/// The clock closes a gap to its target in about this many ticks, by changing its pace by no more
/// than this share, which nobody notices.
const EASING_TICKS: f64 = 100.0;
const MOST_NUDGE: f64 = 0.06;
/// With a wider gap than this it leaps ahead, or runs at half its pace to drop back.
const WIDEST_GAP: f64 = 30.0;
/// Catching up runs at most this many ticks in a frame, so that the window stays alive.
const MOST_TICKS_IN_FRAME: u32 = 1200;

/// Whether every person has finished. The server then runs the bots home faster than real time.
pub fn people_are_done(Match { spec, rules, .. }: &Match) -> bool {
    let mut people = (0..spec.roster.len()).filter(|&cart| spec.roster[cart].is_person());
    people.all(|cart| rules.done_since(cart).is_some())
}

pub struct Prediction {
    /// It records the replay, and is the only source of laps, places and results.
    pub agreed: Runner,
    /// The carts that are driven here.
    pub own: Vec<usize>,
    /// If this frame ran the guesses again: each cart's pose in the present, before and after.
    pub corrections: Vec<(Pose, Pose)>,
    /// How many times the present has jumped by over a second.
    pub leaps: u32,
    /// The inputs of each tick from the agreed one to the present.
    guesses: VecDeque<Vec<CartInput>>,
    /// The present, in ticks and a share of one.
    time: f64,
    events: EventFilter,
}

impl Prediction {
    /// `present` must not have ticked yet.
    pub fn new(present: &Runner, feed: &Feed, own: Vec<usize>) -> Prediction {
        Prediction {
            agreed: present.clone().recorded(feed.spec.track.clone()),
            own,
            corrections: Vec::new(),
            leaps: 0,
            guesses: VecDeque::new(),
            time: 0.0,
            events: EventFilter::default(),
        }
    }

    /// Starts a frame of `seconds`: takes in the server's ticks, and corrects the present. Returns
    /// how many ticks are then due, to keep the present near the `target` tick.
    pub fn begin_frame(
        &mut self,
        present: &mut Match,
        feed: &Feed,
        target: Option<f64>,
        seconds: f32,
    ) -> Result<u32, Failure> {
        self.events.fresh.clear();
        self.corrections.clear();
        let passed = f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        if self.is_only_for_show() {
            self.agree(feed, feed.tape.ticks())?;
            self.events.fresh.clear();
            self.time += passed;
        } else if let Some(target) = target.filter(|&target| target > 0.0) {
            let farthest = f64::from(feed.tape.ticks() + limits::LEAD_TICKS);
            let gap = target.min(farthest) - (self.time + passed);
            if gap > WIDEST_GAP {
                self.leap(present, feed, target.min(farthest))?;
            } else {
                self.time = (self.time + passed * pace_for(gap)).min(farthest);
                if !self.agree(feed, present.world.tick)? {
                    self.correct(present, &feed.tape);
                }
            }
        }
        Ok((self.time as u32).saturating_sub(present.world.tick))
    }

    /// Runs one tick of the present. `own` has an input for each cart that is driven here.
    pub fn tick(&mut self, present: &mut Runner, tape: &Tape, own: &[CartInput]) {
        if self.is_only_for_show() {
            present.tick(&[]);
            return self.events.fresh.extend(&present.game.world.events);
        }
        let mut inputs = guess(tape, present.game.world.tick);
        self.own.iter().zip(own).for_each(|(&cart, &input)| inputs[cart] = input);
        present.game.step(&inputs);
        self.events.guessed(&present.game.world);
        self.guesses.push_back(inputs);
    }

    /// What has happened in this frame, and has not been told before.
    pub fn events(&self) -> &[Event] {
        &self.events.fresh
    }

    /// How far to draw between the present's last two ticks.
    pub fn blend(&self) -> f32 {
        self.time.fract() as f32
    }

    /// Whether the agreed match has been played to its end.
    pub fn is_complete(&self, feed: &Feed) -> bool {
        matches!(feed.ending, Some(Ending::Finished { ticks, .. }) if ticks == self.tick_agreed())
    }

    /// Whether nothing that people do can count any more. The agreed match then hurries to its
    /// end, and this machine's own bots keep the present moving behind the results.
    pub fn is_only_for_show(&self) -> bool {
        people_are_done(&self.agreed.game) || self.agreed.game.has_ended()
    }

    fn tick_agreed(&self) -> u32 {
        self.agreed.game.world.tick
    }

    /// Runs the server's inputs toward the tick `until`, and returns whether all were as guessed.
    fn agree(&mut self, feed: &Feed, until: u32) -> Result<bool, Failure> {
        let until = until.min(feed.tape.ticks()).min(self.tick_agreed() + MOST_TICKS_IN_FRAME);
        let mut were_guessed = true;
        for tick in self.tick_agreed()..until {
            let inputs = feed.tape.latest(tick + 1);
            were_guessed &= self.guesses.pop_front().is_some_and(|guess| guess == inputs);
            self.agreed.tick_with(inputs);
            self.events.agreed(&self.agreed.game.world);
            if !feed.tape.agrees_with(&self.agreed.game) {
                return Err(Failure::Desync);
            }
        }
        match feed.ending {
            Some(Ending::Finished { checksum, .. })
                if self.is_complete(feed) && checksum != self.agreed.game.checksum() =>
            {
                Err(Failure::Desync)
            }
            _ => Ok(were_guessed),
        }
    }

    fn correct(&mut self, present: &mut Match, tape: &Tape) {
        let poses = |game: &Match| Vec::from_iter(game.world.carts.iter().map(|it| it.motion.pose));
        let before = poses(present);
        self.run_again(present, tape);
        self.corrections.extend(before.into_iter().zip(poses(present)));
    }

    /// Goes back to the agreed tick, and runs forward on this machine's inputs and new guesses.
    fn run_again(&mut self, present: &mut Match, tape: &Tape) {
        *present = self.agreed.game.clone();
        self.events.rewind();
        for inputs in &mut self.guesses {
            let mut better = guess(tape, present.world.tick);
            self.own.iter().for_each(|&cart| better[cart] = inputs[cart]);
            present.step(&better);
            self.events.guessed(&present.world);
            *inputs = better;
        }
    }

    /// Jumps toward `target`, as for someone who has joined late or has been away.
    fn leap(&mut self, present: &mut Match, feed: &Feed, target: f64) -> Result<(), Failure> {
        let (from, told) = (self.time, feed.tape.ticks().min(target as u32));
        self.agree(feed, told)?;
        let agreed = self.tick_agreed();
        self.time = if agreed < told { f64::from(agreed) } else { target };
        let guessed = self.guesses.back().cloned().unwrap_or_else(|| guess(&feed.tape, agreed));
        let held = guessed.into_iter().map(CartInput::held).collect();
        self.guesses.resize((self.time as u32 - agreed) as usize, held);
        self.run_again(present, &feed.tape);
        self.events.fresh.clear();
        self.leaps += u32::from(self.time - from > f64::from(TICKS_PER_SECOND));
        Ok(())
    }
}

/// The inputs of the tick after `tick`: the server's if it has told them, or else that everyone
/// goes on holding what they held.
fn guess(tape: &Tape, tick: u32) -> Vec<CartInput> {
    let inputs = tape.latest(tick + 1).iter();
    inputs.map(|&input| if tick < tape.ticks() { input } else { input.held() }).collect()
}

fn pace_for(gap: f64) -> f64 {
    match gap < -WIDEST_GAP {
        true => 0.5,
        false => 1.0 + (gap / EASING_TICKS).clamp(-MOST_NUDGE, MOST_NUDGE),
    }
}
