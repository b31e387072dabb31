//! A match's agreed inputs, as one stream of bytes that only grows.
//!
//! A tick is a bit for each cart whose input has changed, and then those changes. A checksum
//! follows each second's last tick. Joining late, watching and coming back all read the same
//! stream from its start.

use crate::play::{CHECKSUM_TICKS, Match};
use crate::sim::{CartInput, Device};

/// The bits of a change's first byte. The two above them are its device.
const DRIFT: u8 = 1;
const RESET: u8 = 2;
const USE: u8 = 4;
const NEW_THROTTLE: u8 = 8;
const NEW_STEER: u8 = 16;
const DEVICE_SHIFT: u8 = 5;

/// Appends a tick. `last` has the inputs of the tick before, and is brought up to date.
pub fn write_tick(out: &mut Vec<u8>, last: &mut [CartInput], inputs: &[CartInput]) {
    let mask = out.len();
    out.resize(mask + last.len().div_ceil(8), 0);
    for (cart, (last, &input)) in last.iter_mut().zip(inputs).enumerate() {
        let before = std::mem::replace(last, input);
        if before == input {
            continue;
        }
        out[mask + cart / 8] |= 1 << (cart % 8);
        let throttle = (before.throttle != input.throttle).then_some(input.throttle as u8);
        let steer = (before.steer != input.steer).then_some(input.steer as u8);
        let bits = [
            (DRIFT, input.drift),
            (RESET, input.reset),
            (USE, input.use_good),
            (NEW_THROTTLE, throttle.is_some()),
            (NEW_STEER, steer.is_some()),
        ];
        let flags: u8 = bits.iter().map(|&(bit, is_set)| bit * u8::from(is_set)).sum();
        out.push(flags | (input.device as u8) << DEVICE_SHIFT);
        out.extend(throttle.into_iter().chain(steer));
    }
}

/// Reads the tick after `last`, and moves `bytes` past it. `None` if they end in its middle.
pub fn read_tick(bytes: &mut &[u8], last: &[CartInput]) -> Option<Vec<CartInput>> {
    let mask = bytes.split_off(..last.len().div_ceil(8))?;
    let read = |(cart, &before): (usize, &CartInput)| {
        if mask[cart / 8] & 1 << (cart % 8) == 0 {
            return Some(before);
        }
        let flags = *bytes.split_off_first()?;
        let mut axis = |bit: u8, before: i8| match flags & bit {
            0 => Some(before),
            _ => Some((*bytes.split_off_first()? as i8).max(-i8::MAX)),
        };
        Some(CartInput {
            throttle: axis(NEW_THROTTLE, before.throttle)?,
            steer: axis(NEW_STEER, before.steer)?,
            drift: flags & DRIFT != 0,
            reset: flags & RESET != 0,
            use_good: flags & USE != 0,
            device: Device::ALL[usize::from(flags >> DEVICE_SHIFT) % Device::ALL.len()],
        })
    };
    last.iter().enumerate().map(read).collect()
}

/// The server's end of a tape.
pub struct TapeWriter {
    pub bytes: Vec<u8>,
    last: Vec<CartInput>,
}

impl TapeWriter {
    pub fn new(carts: usize) -> TapeWriter {
        TapeWriter { bytes: Vec::new(), last: vec![CartInput::default(); carts] }
    }

    /// Call after each tick, with the inputs that it took.
    pub fn note(&mut self, game: &Match, inputs: &[CartInput]) {
        write_tick(&mut self.bytes, &mut self.last, inputs);
        if game.world.tick.is_multiple_of(CHECKSUM_TICKS) {
            self.bytes.extend((game.checksum() as u32).to_le_bytes());
        }
    }
}

/// A client's end of a tape.
pub struct Tape {
    carts: usize,
    /// Every cart's input for each tick in turn, after one row of idle ones.
    inputs: Vec<CartInput>,
    checksums: Vec<u32>,
    /// The start of a tick whose end has not come.
    unread: Vec<u8>,
    /// How many bytes it has had, and how many more that come will be those over again.
    received: usize,
    to_skip: usize,
}

impl Tape {
    /// `carts` must be at least 1.
    pub fn new(carts: usize) -> Tape {
        let (checksums, unread, received, to_skip) = Default::default();
        let inputs = vec![CartInput::default(); carts];
        Tape { carts, inputs, checksums, unread, received, to_skip }
    }

    /// Call when the server is about to send the tape again from its start.
    pub fn expect_repeat(&mut self) {
        self.to_skip = self.received;
    }

    pub fn append(&mut self, piece: &[u8]) {
        let (repeated, fresh) = piece.split_at(self.to_skip.min(piece.len()));
        self.to_skip -= repeated.len();
        self.received += fresh.len();
        let unread = [&self.unread, fresh].concat();
        let mut rest = &unread[..];
        while let Some(after) = self.read_one(rest) {
            rest = after;
        }
        self.unread = rest.to_vec();
    }

    fn read_one<'a>(&mut self, mut bytes: &'a [u8]) -> Option<&'a [u8]> {
        let inputs = read_tick(&mut bytes, self.latest(self.ticks()))?;
        if (self.ticks() + 1).is_multiple_of(CHECKSUM_TICKS) {
            let (checksum, rest) = bytes.split_first_chunk()?;
            self.checksums.push(u32::from_le_bytes(*checksum));
            bytes = rest;
        }
        self.inputs.extend(inputs);
        Some(bytes)
    }

    pub fn ticks(&self) -> u32 {
        (self.inputs.len() / self.carts - 1) as u32
    }

    /// The inputs of the last of the first so many `ticks`, or else of the last that it has.
    pub fn latest(&self, ticks: u32) -> &[CartInput] {
        &self.inputs[ticks.min(self.ticks()) as usize * self.carts..][..self.carts]
    }

    /// Whether `game`, which has run only this tape's inputs, is as the server had it.
    pub fn agrees_with(&self, game: &Match) -> bool {
        let tick = game.world.tick;
        let claimed = self.checksums.get(((tick / CHECKSUM_TICKS) as usize).wrapping_sub(1));
        !tick.is_multiple_of(CHECKSUM_TICKS)
            || claimed.is_none_or(|&claimed| claimed == game.checksum() as u32)
    }
}
