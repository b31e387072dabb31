//! A cart's inputs as they are written: only the changes, each field in a column of its own, which
//! is what compresses best.

use serde::{Deserialize, Serialize};

use crate::sim::{CartInput, Device};

const DEVICES: [Device; 3] = [Device::Stick, Device::Thumb, Device::Keys];
/// Flags in the `switches` byte, whose lowest two bits are the device.
const DRIFT: u8 = 1 << 2;
const RESET: u8 = 1 << 3;

#[derive(Default, Serialize, Deserialize)]
pub struct InputColumns {
    /// How many ticks each input is held for.
    held: Vec<u32>,
    /// The throttle and the steering are each stored as the difference from the previous value.
    throttle: Vec<i8>,
    steer: Vec<i8>,
    switches: Vec<u8>,
}

impl InputColumns {
    pub fn of(inputs: &[CartInput]) -> InputColumns {
        let (mut columns, mut last) = (InputColumns::default(), CartInput::default());
        for held in inputs.chunk_by(|a, b| a == b) {
            let CartInput { throttle, steer, drift, reset, device } = held[0];
            columns.held.push(held.len() as u32);
            columns.throttle.push(throttle.wrapping_sub(last.throttle));
            columns.steer.push(steer.wrapping_sub(last.steer));
            columns
                .switches
                .push(device as u8 | (DRIFT * u8::from(drift)) | (RESET * u8::from(reset)));
            last = held[0];
        }
        columns
    }

    /// Decodes the columns; `None` unless they make exactly `ticks` inputs.
    pub fn inputs(&self, ticks: u32) -> Option<Vec<CartInput>> {
        if self.held.iter().copied().map(u64::from).sum::<u64>() != u64::from(ticks) {
            return None;
        }
        let (mut inputs, mut last) = (Vec::with_capacity(ticks as usize), CartInput::default());
        for (index, &held) in self.held.iter().enumerate() {
            let switches = *self.switches.get(index)?;
            last = CartInput {
                throttle: last.throttle.wrapping_add(*self.throttle.get(index)?),
                steer: last.steer.wrapping_add(*self.steer.get(index)?),
                drift: switches & DRIFT != 0,
                reset: switches & RESET != 0,
                device: *DEVICES.get(usize::from(switches & !(DRIFT | RESET)))?,
            };
            inputs.extend(std::iter::repeat_n(last, held as usize));
        }
        Some(inputs)
    }
}
