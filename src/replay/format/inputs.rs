//! A cart's inputs in format 2, range coded.
//!
//! The steering, the throttle and the switches are each a channel, which lists the values that it
//! uses and then moves up and down that list. So a move to the next of a few levels is cheap,
//! whatever levels the controls chose.

use super::coder::{self, Coder, Odds, Sizes};
use crate::sim::{CartInput, Device};

/// Flags in the byte of switches, whose lowest two bits are the device. Format 1 has it too.
const DRIFT: u8 = 1 << 2;
const RESET: u8 = 1 << 3;
/// Format 1 lacks this one.
const USE: u8 = 1 << 4;
/// Inputs tend to change on a beat that divides this many ticks, such as a frame's.
const BEAT: usize = 4;
/// How long a value has been held is known to the nearest of this many powers of two.
const AGES: usize = 6;

pub fn write(inputs: &[CartInput]) -> Vec<u8> {
    let used = [0, 1, 2].map(|channel| {
        let mut is_used = [false; 256];
        inputs.iter().for_each(|&input| is_used[usize::from(to_bytes(input)[channel])] = true);
        Vec::from_iter((0..=u8::MAX).filter(|&value| is_used[usize::from(value)]))
    });
    coder::write(|coder| {
        Sizes::default().number(coder, inputs.len() as u32)?;
        let mut model = Model::begin(coder, &used)?;
        inputs.iter().try_for_each(|&input| model.tick(coder, to_bytes(input)).map(drop))
    })
}

/// `None` unless `bytes` hold exactly `ticks` inputs.
pub fn read(bytes: &[u8], ticks: u32) -> Option<Vec<CartInput>> {
    let coder = &mut coder::reader(bytes)?;
    Sizes::default().number(coder, 0).filter(|&count| count == ticks)?;
    let mut model = Model::begin(coder, &Default::default())?;
    (0..ticks).map(|_| from_bytes(model.tick(coder, [0; 3])?)).collect()
}

/// Each channel's value. An axis is offset, so that its bytes are in the order of its values.
fn to_bytes(CartInput { throttle, steer, drift, reset, use_good, device }: CartInput) -> [u8; 3] {
    let switches = device as u8
        | (DRIFT * u8::from(drift))
        | (RESET * u8::from(reset))
        | (USE * u8::from(use_good));
    [steer as u8 ^ 0x80, throttle as u8 ^ 0x80, switches]
}

fn from_bytes([steer, throttle, switches]: [u8; 3]) -> Option<CartInput> {
    let [steer, throttle] = [steer, throttle].map(|byte| (byte ^ 0x80) as i8);
    Some(CartInput {
        steer,
        throttle,
        use_good: switches & USE != 0,
        ..from_switches(switches & !USE)?
    })
}

pub fn from_switches(switches: u8) -> Option<CartInput> {
    Some(CartInput {
        drift: switches & DRIFT != 0,
        reset: switches & RESET != 0,
        device: *Device::ALL.get(usize::from(switches & !(DRIFT | RESET)))?,
        ..CartInput::default()
    })
}

#[derive(Default)]
struct Model {
    channels: [Channel; 3],
    /// The ticks since any channel changed.
    quiet: usize,
}

impl Model {
    /// Codes the values that each channel uses, as the gaps between them.
    fn begin(coder: &mut impl Coder, used: &[Vec<u8>; 3]) -> Option<Model> {
        let (mut model, mut gaps) = (Model::default(), Sizes::default());
        for (channel, used) in model.channels.iter_mut().zip(used) {
            let mut least = 0;
            for index in 0..Sizes::default().number(coder, used.len() as u32)? as usize {
                let gap = used.get(index).map_or(0, |&value| u32::from(value) - least);
                let value = u8::try_from(gaps.number(coder, gap)?.checked_add(least)?).ok()?;
                channel.values.push(value);
                least = u32::from(value) + 1;
            }
        }
        Some(model)
    }

    fn tick(&mut self, coder: &mut impl Coder, mut values: [u8; 3]) -> Option<[u8; 3]> {
        self.quiet += 1;
        for (channel, value) in self.channels.iter_mut().zip(&mut values) {
            let phase = if self.quiet == 0 { BEAT } else { self.quiet % BEAT };
            if channel.tick(coder, phase, *value)? {
                self.quiet = 0;
            }
            *value = *channel.values.get(channel.index)?;
        }
        Some(values)
    }
}

#[derive(Default)]
struct Channel {
    /// The values that it uses in rising order, and which of them it has now.
    values: Vec<u8>,
    index: usize,
    held: u32,
    /// Whether its last move was upwards, and whether that passed over a value.
    rose: bool,
    leapt: bool,
    /// By the age and the phase. The last phase is for when another channel has just moved.
    moves: [[Odds; BEAT + 1]; AGES],
    /// By the age, and whether it leapt.
    turns: [[Odds; 2]; AGES],
    /// By whether it turned, and whether it leapt.
    skips: [[Sizes; 2]; 2],
}

impl Channel {
    /// Codes its value for one tick, and returns whether it moved.
    fn tick(&mut self, coder: &mut impl Coder, phase: usize, value: u8) -> Option<bool> {
        let wanted = self.values.partition_point(|&other| other < value);
        let age = ((self.held / 2 + 1).ilog2() as usize).min(AGES - 1);
        if self.values.len() < 2 || !self.moves[age][phase].bit(coder, wanted != self.index)? {
            self.held += 1;
            return Some(false);
        }
        let leapt = usize::from(self.leapt);
        let rises = if self.index == 0 || self.index == self.values.len() - 1 {
            self.index == 0
        } else {
            self.rose ^ self.turns[age][leapt].bit(coder, (wanted > self.index) != self.rose)?
        };
        let skipped = wanted.abs_diff(self.index).saturating_sub(1) as u32;
        let skips = &mut self.skips[usize::from(rises != self.rose)][leapt];
        let step = usize::from(u8::try_from(skips.number(coder, skipped)?).ok()?) + 1;
        self.index = if rises { self.index + step } else { self.index.checked_sub(step)? };
        (self.held, self.rose, self.leapt) = (0, rises, step > 1);
        Some(true)
    }
}
