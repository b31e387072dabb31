//! Lets each event through once, however often its tick is run.

use std::mem::discriminant;

use crate::sim::{Event, World};

/// A correction moves an event by a few ticks. Within this many, it is still the same one.
const SAME_WITHIN: u32 = 30;

#[derive(Default)]
pub struct EventFilter {
    /// What has been let through in this frame.
    pub fresh: Vec<Event>,
    told: Vec<Told>,
}

/// An event that was let through on a guess.
struct Told {
    tick: u32,
    event: Event,
    /// Whether the guesses that now stand still bring it about.
    is_expected: bool,
}

impl Told {
    fn is_like(&self, event: Event, tick: u32) -> bool {
        discriminant(&self.event) == discriminant(&event)
            && self.event.cart() == event.cart()
            && self.tick.abs_diff(tick) <= SAME_WITHIN
    }
}

impl EventFilter {
    /// Call after each tick that has been run on agreed inputs.
    pub fn agreed(&mut self, World { tick, events, .. }: &World) {
        for &event in events {
            match self.told.iter().position(|told| told.is_like(event, *tick)) {
                Some(index) => _ = self.told.remove(index),
                None => self.fresh.push(event),
            }
        }
        self.told.retain(|told| told.tick + SAME_WITHIN >= *tick);
    }

    /// Call before the guessed ticks are run again.
    pub fn rewind(&mut self) {
        self.told.iter_mut().for_each(|told| told.is_expected = false);
    }

    /// Call after each tick that has been run on a guess.
    pub fn guessed(&mut self, World { tick, events, .. }: &World) {
        for &event in events.iter().filter(|event| !is_announcement(event)) {
            let again = Told { tick: *tick, event, is_expected: true };
            match self.told.iter_mut().find(|it| !it.is_expected && it.is_like(event, *tick)) {
                Some(told) => *told = again,
                None => {
                    self.told.push(again);
                    self.fresh.push(event);
                }
            }
        }
    }
}

/// Whether an event could not be taken back, so that it must wait until it is agreed.
fn is_announcement(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Lap { .. } | Parked { .. } | TrackChanging | LeftBehind { .. } | WonRound { .. }
    )
}
