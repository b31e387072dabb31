//! The small parts that every sound is built from.

use fastrand::Rng;

/// Sound is made this many frames at a time, whatever the device asks for. Pitches and levels are
/// worked out once a chunk, which leaves the inner loops plain arithmetic.
pub const CHUNK_FRAMES: usize = 32;
pub type Mono = [f32; CHUNK_FRAMES];
pub type Stereo = [Mono; 2];
pub const SILENCE: Stereo = [[0.0; CHUNK_FRAMES]; 2];
/// A level that nobody would miss: -80 dB.
pub const INAUDIBLE: f32 = 1e-4;

/// The sample rate, in frames a second.
#[derive(Clone, Copy)]
pub struct Rate(pub f32);

impl Rate {
    pub fn chunk_seconds(self) -> f32 {
        CHUNK_FRAMES as f32 / self.0
    }

    /// What to multiply by each chunk, to fall 60 dB in `seconds`.
    pub fn decay(self, seconds: f32) -> f32 {
        libm::expf(-6.9 * self.chunk_seconds() / seconds)
    }

    /// Moves `value` a chunk's worth toward `target`, about two thirds of the way in `seconds`.
    pub fn glide(self, value: &mut f32, target: f32, seconds: f32) {
        let gap = target - *value;
        let share = self.chunk_seconds() / seconds;
        *value = if gap.abs() < INAUDIBLE { target } else { *value + gap * share };
    }

    /// The highest pitch that is safe from aliasing.
    pub fn top_hertz(self) -> f32 {
        0.45 * self.0
    }
}

/// The sine of an angle in turns: a fitted polynomial, good to -100 dB, that vectorises.
pub fn sine(turns: f32) -> f32 {
    // A float this large has no fraction, so adding it rounds to a whole number.
    const ROUNDER: f32 = 12_582_912.0;
    let angle = turns - ((turns + ROUNDER) - ROUNDER);
    let square = angle * angle;
    angle
        * (0.25 - square)
        * (25.132286 + square * (-64.79915 + square * (66.31929 - square * 32.87944)))
}

/// The frequency ratio of an interval.
pub fn semitones(count: f32) -> f32 {
    libm::exp2f(count / 12.0)
}

/// A random number from -1 to 1.
pub fn wobble(random: &mut Rng) -> f32 {
    random.i32(..) as f32 / i32::MAX as f32
}

/// Ends a dying echo before it reaches the denormal numbers, which are slow.
pub fn flush(value: f32) -> f32 {
    if value.abs() < 1e-9 { 0.0 } else { value }
}

/// The value at one frame of a straight line across a chunk.
pub fn across(from: f32, to: f32, frame: usize) -> f32 {
    from + (to - from) * (frame as i32 as f32 / CHUNK_FRAMES as f32)
}

/// Places a sound between the speakers, sliding from the last chunk's gains so as never to click.
#[derive(Clone, Copy, Default)]
pub struct Fader([f32; 2]);

impl Fader {
    pub fn add(&mut self, sound: &Mono, level: f32, pan: f32, out: &mut Stereo) {
        let gains = [1.0 - pan, 1.0 + pan].map(|share| level * (0.5 * share).sqrt());
        for ((channel, from), to) in out.iter_mut().zip(self.0).zip(gains) {
            for (frame, sample) in channel.iter_mut().enumerate() {
                *sample += sound[frame] * across(from, to, frame);
            }
        }
        self.0 = gains;
    }

    pub fn is_shut(&self) -> bool {
        self.0 == [0.0; 2]
    }
}

/// A state-variable filter, the kind that stays stable while its pitch moves.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    slope: f32,
    gain: f32,
    band: f32,
    low: f32,
}

impl Filter {
    /// Call once a chunk. A higher `q` is narrower and rings longer.
    pub fn tune(&mut self, hertz: f32, q: f32, rate: Rate) {
        let turns = 0.5 * hertz.min(rate.top_hertz()) / rate.0;
        let slope = sine(turns) / sine(turns + 0.25);
        let gain = 1.0 / (1.0 + slope * (slope + 1.0 / q));
        *self = Filter { slope, gain, band: flush(self.band), low: flush(self.low) };
    }

    /// The band-passed and the low-passed sample.
    pub fn pass(&mut self, sample: f32) -> (f32, f32) {
        let Filter { slope, gain, band, low } = *self;
        // The update is multiplied out, so that the processor can compute both new states at once.
        let (pull, gap) = (2.0 * gain * slope, sample - low);
        self.band = (2.0 * gain - 1.0) * band + pull * gap;
        self.low = (low + pull * band) + (pull * slope) * gap;
        (0.5 * (band + self.band), 0.5 * (low + self.low))
    }
}

/// A band of noise: white noise through two resonators, as one leaves a hiss on top.
///
/// This is the mix's hottest loop, and a resonator costs half as much as a `Filter`.
#[derive(Clone, Copy, Default)]
pub struct Noise {
    /// The white noise and each resonator's output, one frame ago and two.
    history: [[f32; 3]; 2],
}

impl Noise {
    /// The next chunk of noise, about as strong as a full sine wave whatever the band and the rate.
    pub fn chunk(&mut self, hertz: f32, q: f32, rate: Rate, random: &mut Rng) -> Mono {
        let half_turns = 0.5 * hertz.min(rate.top_hertz()) / rate.0;
        let width = sine(2.0 * half_turns) / (2.0 * q);
        let gain = width / (1.0 + width);
        let swing = (2.0 - 4.0 * sine(half_turns) * sine(half_turns)) / (1.0 + width);
        let damping = 1.0 - 2.0 * gain;
        let scale = (3.0 / gain).sqrt();
        let [mut last, mut older] = self.history;
        let mut sound = [0.0; CHUNK_FRAMES];
        for sample in &mut sound {
            let white = scale * wobble(random);
            let once = gain * (white - older[0]) - damping * older[1] + swing * last[1];
            *sample = gain * (once - older[1]) - damping * older[2] + swing * last[2];
            (last, older) = ([white, once, *sample], last);
        }
        self.history = [last, older];
        sound
    }
}
