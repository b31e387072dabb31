//! One member's inputs, from their arrival until their tick. The server never waits for one.

use std::collections::VecDeque;

use crate::net::protocol::Inputs;
use crate::net::{limits, tape};
use crate::sim::{CartInput, TICKS_PER_SECOND};

/// After this many ticks with no word a bot takes over, so that no key stays stuck down.
const STAND_IN_AFTER: u32 = TICKS_PER_SECOND / 2;
/// A tap that comes late still counts, unless it is later than this.
const LATEST_TAP: u32 = TICKS_PER_SECOND;

pub struct InputQueue {
    /// Each waiting tick, with an input for each of the member's carts.
    waiting: VecDeque<(u32, Vec<CartInput>)>,
    /// The tick after the newest that it has accepted.
    next: u32,
    /// The inputs that were last used, and the match's tick when any last came.
    last: Vec<CartInput>,
    heard_at: Option<u32>,
}

impl InputQueue {
    /// `carts` must be at least 1.
    pub fn new(carts: usize) -> InputQueue {
        let last = vec![CartInput::default(); carts];
        InputQueue { waiting: VecDeque::new(), next: 0, last, heard_at: None }
    }

    /// Takes in what has come while the match stands at the tick `now`.
    pub fn accept(&mut self, Inputs { first_tick, bytes, .. }: &Inputs, now: u32) {
        let (mut bytes, mut inputs) = (&bytes[..], vec![CartInput::default(); self.last.len()]);
        for tick in (*first_tick..now + limits::LEAD_TICKS).take(limits::LEAD_TICKS as usize) {
            let Some(read) = tape::read_tick(&mut bytes, &inputs) else { break };
            inputs = read;
            if tick >= self.next {
                self.waiting.push_back((tick, inputs.clone()));
                (self.next, self.heard_at) = (tick + 1, Some(now));
            }
        }
    }

    /// The inputs for the tick after `now`, or `None` if a bot must stand in.
    pub fn take(&mut self, now: u32) -> Option<&[CartInput]> {
        self.last.iter_mut().for_each(|input| *input = input.held());
        let mut is_in_time = false;
        while let Some((tick, inputs)) = self.waiting.pop_front_if(|(tick, _)| *tick <= now) {
            is_in_time = tick == now;
            for (last, input) in self.last.iter_mut().zip(inputs) {
                let input = if now - tick > LATEST_TAP { input.held() } else { input };
                let (reset, use_good) =
                    (last.reset || input.reset, last.use_good || input.use_good);
                *last = CartInput { reset, use_good, ..input };
            }
        }
        let is_there = is_in_time || now - self.heard_at? <= STAND_IN_AFTER;
        is_there.then_some(&self.last)
    }
}
