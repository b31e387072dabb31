//! A small room: four echoes that feed each other.

use super::signal::{CHUNK_FRAMES, Filter, Rate, Stereo, flush};

/// The delay times share no common period, so that their echoes blur.
const ECHO_SECONDS: [f32; 4] = [0.0233, 0.0317, 0.0419, 0.0557];
const FEEDBACK: f32 = 0.74;
/// Only middle frequencies are sent to the reverb: echoed bass is muddy, and echoed treble tinny.
const SEND_HERTZ: f32 = 1100.0;
const SEND_Q: f32 = 0.4;

pub struct Reverb {
    /// The delay lines, each a ring buffer and a position in it.
    echoes: [(Vec<f32>, usize); 4],
    send: Filter,
    wetness: f32,
}

impl Reverb {
    pub fn new(wetness: f32, rate: Rate) -> Reverb {
        let echoes = ECHO_SECONDS.map(|seconds| (vec![0.0; (seconds * rate.0) as usize], 0));
        Reverb { echoes, send: Filter::default(), wetness }
    }

    pub fn apply(&mut self, [left, right]: &mut Stereo, rate: Rate) {
        self.send.tune(SEND_HERTZ, SEND_Q, rate);
        for frame in 0..CHUNK_FRAMES {
            let sent = self.send.pass(left[frame] + right[frame]).0;
            let [a, b, c, d] = self.echoes.each_ref().map(|(ring, place)| ring[*place]);
            // When halved, this Hadamard matrix mixes the echoes together and keeps their energy.
            let stirred = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for ((ring, place), echo) in self.echoes.iter_mut().zip(stirred) {
                ring[*place] = flush(sent + 0.5 * FEEDBACK * echo);
                *place = if *place + 1 < ring.len() { *place + 1 } else { 0 };
            }
            left[frame] += self.wetness * (a - d);
            right[frame] += self.wetness * (b - c);
        }
    }
}
