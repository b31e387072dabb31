//! Mixes the music, the rolling carts and the one-shot sounds that the game asks for.

use fastrand::Rng;

use super::cart::Cart;
use super::effects;
use super::frame::{AudioFrame, within};
use super::limiter::Limiter;
use super::reverb::Reverb;
use super::sequencer::Sequencer;
use super::signal::{CHUNK_FRAMES, Filter, Rate, SILENCE, Stereo, across};
use super::voice::Voices;

const EFFECTS_LEVEL: f32 = 1.5;
/// Keeps the music under the effects when the sliders are level.
const MUSIC_LEVEL: f32 = 0.32;
const MUFFLED_LEVEL: f32 = 0.65;
const MUFFLED_HERTZ: f32 = 700.0;
const CLEAR_HERTZ: f32 = 16_000.0;
const MUFFLE_SECONDS: f32 = 0.12;
/// How much the music is ducked under a jingle.
const DUCK_DEPTH: f32 = 0.65;
const DUCK_FADE_SECONDS: f32 = 0.5;
const VOLUME_SECONDS: f32 = 0.04;
/// Lower frequencies are filtered out, as they only waste the speaker's travel.
const SUBSONIC_HERTZ: f32 = 20.0;
const FLAT_Q: f32 = 0.707;

pub struct Mixer {
    rate: Rate,
    sequencer: Sequencer,
    carts: Vec<Cart>,
    voices: Voices,
    random: Rng,
    music: Bus,
    effects: Bus,
    muffled: bool,
    muffle: f32,
    mufflers: [Filter; 2],
    duck_seconds: f32,
    subsonic: [Filter; 2],
    limiter: Limiter,
    /// The latest chunk, and how many of its samples have been handed out.
    chunk: [[f32; 2]; CHUNK_FRAMES],
    samples_taken: usize,
}

impl Mixer {
    /// The most carts that are heard at once.
    pub const CARTS: usize = 5;
    /// Room for the audible carts, and as many again that are fading out.
    const CART_SLOTS: usize = 2 * Mixer::CARTS;

    pub fn new(sample_rate: u32) -> Mixer {
        let rate = Rate(sample_rate.clamp(8_000, 192_000) as f32);
        Mixer {
            rate,
            sequencer: Sequencer::new(rate),
            carts: Vec::with_capacity(Mixer::CART_SLOTS),
            voices: Voices::new(rate),
            random: Rng::with_seed(3),
            music: Bus { reverb: Reverb::new(0.24, rate), volume: 0.0, gain: None },
            effects: Bus { reverb: Reverb::new(0.09, rate), volume: 0.0, gain: None },
            muffled: false,
            muffle: 0.0,
            mufflers: Default::default(),
            duck_seconds: 0.0,
            subsonic: Default::default(),
            limiter: Limiter::new(rate),
            chunk: [[0.0; 2]; CHUNK_FRAMES],
            samples_taken: 2 * CHUNK_FRAMES,
        }
    }

    /// Starts the frame's one-shot sounds. Everything else in it holds until the next call.
    pub fn apply(&mut self, audio: &AudioFrame) {
        self.muffled = audio.music.map_or(self.muffled, |music| music.muffled);
        if self.music.gain.is_none() {
            self.muffle = f32::from(self.muffled);
        }
        self.music.set_slider(audio.music_volume, MUSIC_LEVEL);
        self.effects.set_slider(audio.effects_volume, EFFECTS_LEVEL);
        self.sequencer.apply(audio.music);
        self.carts.iter_mut().for_each(Cart::fade_out);
        for cart_sound in audio.carts.iter().take(Mixer::CARTS) {
            if let Some(cart) = self.carts.iter_mut().find(|cart| cart.id() == cart_sound.id) {
                cart.apply(cart_sound);
            } else if self.carts.len() < Mixer::CART_SLOTS {
                self.carts.push(Cart::new(cart_sound));
            }
        }
        for shot in &audio.shots {
            effects::play(shot, &mut self.voices, &mut self.random);
            let seconds = effects::duck_seconds(shot.sound);
            self.duck_seconds = self.duck_seconds.max(seconds);
        }
    }

    /// Overwrites `out` with the next samples, left and right in turn.
    pub fn render(&mut self, out: &mut [f32]) {
        for sample in out {
            if self.samples_taken == 2 * CHUNK_FRAMES {
                self.mix_chunk();
                self.samples_taken = 0;
            }
            *sample = self.chunk.as_flattened()[self.samples_taken];
            self.samples_taken += 1;
        }
    }

    fn mix_chunk(&mut self) {
        let (music, effects) = (self.music_chunk(), self.effects_chunk());
        self.subsonic.iter_mut().for_each(|filter| filter.tune(SUBSONIC_HERTZ, FLAT_Q, self.rate));
        for (frame, out) in self.chunk.iter_mut().enumerate() {
            *out = self.limiter.pass([0, 1].map(|side| {
                let sample = music[side][frame] + effects[side][frame];
                let (band, low) = self.subsonic[side].pass(sample);
                sample - band / FLAT_Q - low
            }));
        }
    }

    fn music_chunk(&mut self) -> Stereo {
        let mut sound = SILENCE;
        self.sequencer.add_to(&mut sound, self.rate);
        self.rate.glide(&mut self.muffle, f32::from(self.muffled), MUFFLE_SECONDS);
        let hertz = CLEAR_HERTZ * libm::powf(MUFFLED_HERTZ / CLEAR_HERTZ, self.muffle);
        for (filter, channel) in self.mufflers.iter_mut().zip(&mut sound) {
            filter.tune(hertz, FLAT_Q, self.rate);
            channel.iter_mut().for_each(|sample| *sample = filter.pass(*sample).1);
        }
        self.duck_seconds = (self.duck_seconds - self.rate.chunk_seconds()).max(0.0);
        let duck = (self.duck_seconds / DUCK_FADE_SECONDS).min(1.0);
        let dip = DUCK_DEPTH * duck * self.effects.volume / EFFECTS_LEVEL;
        let level = (1.0 - dip) * (1.0 - self.muffle * (1.0 - MUFFLED_LEVEL));
        self.music.finish(sound, level, self.rate)
    }

    fn effects_chunk(&mut self) -> Stereo {
        let mut sound = SILENCE;
        self.carts.retain_mut(|cart| {
            cart.add_to(&mut sound, &mut self.voices, self.rate, &mut self.random);
            !cart.has_faded()
        });
        self.voices.add_to(&mut sound);
        self.effects.finish(sound, 1.0, self.rate)
    }
}

/// What one volume slider controls.
struct Bus {
    reverb: Reverb,
    volume: f32,
    /// The gain, which glides toward `volume`. It is `None` until first set, so that the sound does
    /// not fade in at the start.
    gain: Option<f32>,
}

impl Bus {
    fn set_slider(&mut self, position: f32, full_volume: f32) {
        // The position is squared, so that half-way sounds about half as loud.
        let position = within(position, 0.0, 1.0);
        self.volume = full_volume * position * position;
        self.gain.get_or_insert(self.volume);
    }

    fn finish(&mut self, mut sound: Stereo, level: f32, rate: Rate) -> Stereo {
        let Some(gain) = &mut self.gain else { return SILENCE };
        self.reverb.apply(&mut sound, rate);
        let from = *gain;
        rate.glide(gain, self.volume * level, VOLUME_SECONDS);
        for channel in &mut sound {
            for (frame, sample) in channel.iter_mut().enumerate() {
                *sample *= across(from, *gain, frame);
            }
        }
        sound
    }
}
