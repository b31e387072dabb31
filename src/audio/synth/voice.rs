//! Plays layers, one to a voice.

use std::array::from_fn;
use std::f32::consts::TAU;

use fastrand::Rng;

use super::layer::{Layer, NoteParams, Wave};
use super::signal::{
    CHUNK_FRAMES, Fader, INAUDIBLE, Mono, Noise, Rate, Stereo, across, flush, semitones, sine,
    wobble,
};

/// Beyond this many voices, the faintest is faded out. As many again may be fading.
const MAX_VOICES: usize = 96;
const MAKE_WAY_SECONDS: f32 = 0.03;
const VIBRATO_HERTZ: f32 = 5.4;
const VIBRATO_ONSET_SECONDS: f32 = 0.35;

pub struct Voices {
    voices: Vec<Voice>,
    rate: Rate,
    random: Rng,
}

impl Voices {
    pub fn new(rate: Rate) -> Voices {
        Voices { voices: Vec::with_capacity(2 * MAX_VOICES), rate, random: Rng::with_seed(1) }
    }

    pub fn play(&mut self, layers: &[Layer], note: NoteParams) {
        let stretch = 0.6 + 0.4 * note.force;
        for layer in layers {
            let (count, seconds, stray) = layer.scatter;
            let count = (f32::from(count) * stretch).ceil();
            for index in 0..count as u8 {
                // Like anything that bounces, a scatter thins out and grows fainter.
                let late = (f32::from(index) - 0.8 * self.random.f32()).max(0.0) / count;
                let mut layer = *layer;
                layer.hertz *= note.pitch * semitones(stray * wobble(&mut self.random));
                layer.level *= note.level * (1.0 - 0.85 * late);
                layer.delay += note.delay + seconds * stretch * late * (0.5 + 0.5 * late);
                layer.decay *= stretch;
                layer.hold = layer.hold.min(note.hold);
                match &mut layer.wave {
                    Wave::Noise { .. } => layer.hertz *= 0.7 + 0.3 * note.force,
                    Wave::Tone { .. } if layer.hertz > self.rate.top_hertz() => continue,
                    Wave::Tone { ratio, depth, .. } => {
                        let overtones = (self.rate.top_hertz() / layer.hertz - 1.0) / *ratio;
                        *depth = (*depth * stretch).min(0.4 * overtones);
                    }
                }
                let pan = note.pan + 0.4 * late * wobble(&mut self.random);
                self.start(Voice::new(layer, pan.clamp(-1.0, 1.0), self.rate));
            }
        }
    }

    fn start(&mut self, voice: Voice) {
        if self.voices.iter().filter(|voice| !voice.dismissed).count() >= MAX_VOICES {
            let staying = self.voices.iter_mut().filter(|voice| !voice.dismissed);
            match staying.min_by(|a, b| a.level.total_cmp(&b.level)) {
                Some(faintest) if faintest.level < voice.level => {
                    faintest.dismiss(self.rate.decay(MAKE_WAY_SECONDS));
                }
                _ => return,
            }
            self.voices.retain(Voice::is_alive);
        }
        if voice.is_alive() && self.voices.len() < 2 * MAX_VOICES {
            self.voices.push(voice);
        }
    }

    pub fn fade_all(&mut self, seconds: f32) {
        let decay = self.rate.decay(seconds);
        self.voices.iter_mut().for_each(|voice| voice.dismiss(decay));
    }

    pub fn add_to(&mut self, out: &mut Stereo) {
        self.voices.retain_mut(|voice| {
            voice.add_to(out, self.rate, &mut self.random);
            voice.is_alive()
        });
    }
}

struct Voice {
    layer: Layer,
    pan: f32,
    /// In seconds, and negative until it starts.
    age: f32,
    dismissed: bool,
    level: f32,
    bend: f32,
    brightness: f32,
    /// What `level`, `bend` and `brightness` are multiplied by each chunk.
    decay: f32,
    bend_decay: f32,
    brightness_decay: f32,
    /// The phases of the carrier and of its modulator, in turns.
    phases: [f32; 2],
    noise: Noise,
    fader: Fader,
}

impl Voice {
    fn new(layer: Layer, pan: f32, rate: Rate) -> Voice {
        let (brightness, brightness_decay) = match layer.wave {
            Wave::Tone { depth, fade, .. } => (depth / TAU, rate.decay(fade)),
            Wave::Noise { .. } => (0.0, 0.0),
        };
        Voice {
            layer,
            pan,
            age: -layer.delay,
            dismissed: false,
            level: layer.level,
            bend: layer.bend.0 - 1.0,
            brightness,
            decay: rate.decay(layer.decay),
            bend_decay: rate.decay(layer.bend.1),
            brightness_decay,
            phases: [0.0; 2],
            noise: Noise::default(),
            fader: Fader::default(),
        }
    }

    fn is_alive(&self) -> bool {
        self.level > INAUDIBLE
    }

    fn dismiss(&mut self, decay: f32) {
        self.dismissed = true;
        self.decay = self.decay.min(decay);
        if self.fader.is_shut() {
            self.level = 0.0;
        }
    }

    fn add_to(&mut self, out: &mut Stereo, rate: Rate, random: &mut Rng) {
        let was_held = self.age <= self.layer.hold;
        self.age += rate.chunk_seconds();
        if self.age <= 0.0 {
            return;
        }
        if was_held && self.age > self.layer.hold {
            self.decay = self.decay.min(rate.decay(self.layer.release));
        }
        let vibrato = self.layer.vibrato * (self.age / VIBRATO_ONSET_SECONDS).min(1.0);
        let hertz = self.layer.hertz * (1.0 + self.bend + vibrato * sine(self.age * VIBRATO_HERTZ));
        self.bend = flush(self.bend * self.bend_decay);
        let sound = match self.layer.wave {
            Wave::Tone { ratio, .. } => self.tone(hertz / rate.0, ratio),
            Wave::Noise { q } => self.noise.chunk(hertz, q, rate, random),
        };
        let risen = (self.age / self.layer.attack).min(1.0);
        self.fader.add(&sound, self.level * risen * (2.0 - risen), self.pan, out);
        if risen == 1.0 || self.dismissed {
            self.level *= self.decay;
        }
    }

    fn tone(&mut self, turns_per_frame: f32, ratio: f32) -> Mono {
        let sweep = turns_per_frame * CHUNK_FRAMES as f32;
        let ([tone, modulator], from) = (self.phases, self.brightness);
        let to = flush(from * self.brightness_decay);
        self.phases = [(tone + sweep).fract(), (modulator + sweep * ratio).fract()];
        self.brightness = to;
        from_fn(|frame| {
            let turned = across(0.0, sweep, frame);
            sine(tone + turned + across(from, to, frame) * sine(modulator + turned * ratio))
        })
    }
}
