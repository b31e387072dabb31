//! Rolling carts: steady bands of noise, and rattles, clacks and squeaks set off by distance.

use fastrand::Rng;

use super::frame::{CartSound, Surface, within};
use super::layer::{Layer, NoteParams, metal, noise, tone};
use super::signal::{Fader, Noise, Rate, Stereo, semitones, sine, wobble};
use super::voice::Voices;

const TOP_METRES_PER_SECOND: f32 = 12.0;
const FOLLOW_SECONDS: f32 = 0.05;
/// A real wheel turns too fast to be heard as a rhythm, so this one is larger than life.
const WHEEL_TURN_METRES: f32 = 2.6;
const JOLTS_PER_METRE: f32 = 4.0;
/// The pitches of the basket's wires. Hearing the same few again makes them one object.
const WIRE_RATIOS: [f32; 6] = [0.61, 0.83, 1.0, 1.19, 1.47, 1.72];
const SQUEAK_SEMITONES: [f32; 8] = [0.0, 3.0, -2.0, 5.0, -4.0, 1.5, -5.5, 6.5];

const RATTLE: &[Layer] =
    &[metal(1750.0, 0.055, 0.08), tone(2300.0, 0.045, 0.03).bright(0.27, 4.0, 1.0)];
/// The front wheels cross a joint, and then the rear ones.
const CLACK: &[Layer] = &[noise(720.0, 2.0, 0.15, 0.05), tone(190.0, 0.07, 0.06).bend(1.6, 0.04)];
const WHEELBASE_METRES: f32 = 0.6;
const SQUEAK: &[Layer] =
    &[tone(1500.0, 0.05, 0.3).bright(1.0, 0.7, 1.0).bend(0.72, 0.22).swell(0.035).ring(0.08)];

/// How a surface sounds under a wheel. All but the pitches and the spacing are shares.
struct Floor {
    rumble: f32,
    hiss: f32,
    hiss_hertz: f32,
    rattle: f32,
    clack: f32,
    joint_metres: f32,
    skid: f32,
    skid_hertz: f32,
    /// The skid filter's resonance: high for a squeal, low for a scuff.
    skid_q: f32,
}

impl Floor {
    fn of(surface: Surface) -> Floor {
        let (rumble, rattle, (hiss, hiss_hertz), (clack, joint_metres), skid) = match surface {
            Surface::Tile => (0.7, 0.7, (0.15, 1100.0), (0.7, 2.0), (1.0, 1050.0, 22.0)),
            Surface::Carpet => (0.45, 0.15, (0.15, 500.0), (0.0, 2.0), (0.6, 480.0, 1.5)),
            Surface::Asphalt => (1.0, 1.0, (0.45, 850.0), (0.0, 2.0), (1.0, 820.0, 8.0)),
            Surface::Wet => (0.5, 0.45, (0.9, 3400.0), (0.3, 2.0), (0.6, 2300.0, 2.0)),
            Surface::Ice => (0.2, 0.2, (0.3, 4800.0), (0.0, 2.0), (0.45, 3100.0, 4.0)),
            Surface::Spill => (0.5, 0.25, (0.7, 1500.0), (0.0, 2.0), (0.7, 1400.0, 10.0)),
            Surface::Bumps => (1.1, 1.3, (0.2, 800.0), (1.2, 0.7), (0.8, 760.0, 6.0)),
            Surface::Air => (0.0, 0.0, (0.15, 700.0), (0.0, 2.0), (0.0, 1050.0, 8.0)),
        };
        let (skid, skid_hertz, skid_q) = skid;
        Floor { rumble, hiss, hiss_hertz, rattle, clack, joint_metres, skid, skid_hertz, skid_q }
    }
}

#[derive(Default)]
pub struct Cart {
    wanted: CartSound,
    speed: f32,
    pan: f32,
    /// How far through a turn the wonky wheel is, and how far across a tile.
    wheel: f32,
    tile: f32,
    /// The wheel turns left in this spell: positive while squeaking, negative while quiet.
    spell: i32,
    /// A slow random drift, which keeps a skid from sounding like a test tone.
    waver: f32,
    drones: [Drone; 5],
}

impl Cart {
    pub fn new(cart_sound: &CartSound) -> Cart {
        let mut cart = Cart::default();
        cart.apply(cart_sound);
        Cart { speed: cart.wanted.speed, pan: cart.wanted.pan, ..cart }
    }

    pub fn id(&self) -> usize {
        self.wanted.id
    }

    pub fn apply(&mut self, cart_sound: &CartSound) {
        let [gain, skid, scrape, wind] =
            [cart_sound.gain, cart_sound.skid, cart_sound.scrape, cart_sound.wind]
                .map(|share| within(share, 0.0, 1.0));
        let speed = within(cart_sound.speed, 0.0, 2.0 * TOP_METRES_PER_SECOND);
        let pan = within(cart_sound.pan, -1.0, 1.0);
        self.wanted = CartSound { gain, pan, speed, skid, scrape, wind, ..*cart_sound };
    }

    pub fn fade_out(&mut self) {
        self.wanted.gain = 0.0;
    }

    pub fn has_faded(&self) -> bool {
        self.wanted.gain == 0.0 && self.drones.iter().all(|drone| drone.fader.is_shut())
    }

    pub fn add_to(&mut self, out: &mut Stereo, voices: &mut Voices, rate: Rate, random: &mut Rng) {
        let CartSound { gain, skid, scrape, wind, .. } = self.wanted;
        rate.glide(&mut self.speed, self.wanted.speed, FOLLOW_SECONDS);
        rate.glide(&mut self.pan, self.wanted.pan, FOLLOW_SECONDS);
        rate.glide(&mut self.waver, wobble(random) / rate.chunk_seconds().sqrt(), 0.03);
        let floor = Floor::of(self.wanted.surface);
        let pace = self.speed / TOP_METRES_PER_SECOND;
        let level = gain * pace.sqrt().min(1.15) * (self.speed / 1.5).min(1.0);

        let limp = 1.0 + 0.5 * sine(self.wheel);
        let skid_hertz = floor.skid_hertz * (0.85 + 0.2 * skid + 0.02 * self.waver);
        let targets = [
            (0.03 * floor.rumble * limp, 120.0 + 110.0 * pace, 0.9),
            (0.022 * floor.hiss * limp, floor.hiss_hertz * (0.7 + 0.3 * pace), 0.8),
            (0.05 * floor.skid * skid, skid_hertz, floor.skid_q),
            (0.04 * scrape, 1400.0 + 500.0 * pace + 120.0 * self.waver, 3.0),
            (0.038 * wind, 450.0 + 600.0 * wind + 25.0 * self.waver, 1.6),
        ];
        for (drone, (share, hertz, q)) in self.drones.iter_mut().zip(targets) {
            drone.follow(level * share, hertz, q, rate);
            if drone.level > 0.0 || !drone.fader.is_shut() {
                let sound = drone.noise.chunk(drone.hertz, drone.q, rate, random);
                drone.fader.add(&sound, drone.level, self.pan, out);
            }
        }

        let note = NoteParams { level, pan: self.pan, force: pace.min(1.0), ..NoteParams::FULL };
        let metres = self.speed * rate.chunk_seconds();
        if random.f32() < metres * JOLTS_PER_METRE * limp {
            let jolt = (floor.rattle + scrape) * (0.25 + 0.75 * random.f32());
            let pitch = random.choice(WIRE_RATIOS).unwrap_or(1.0) * self.pitch().sqrt();
            voices.play(RATTLE, NoteParams { pitch, level: level * jolt, ..note });
        }
        if wraps(&mut self.tile, metres / floor.joint_metres) {
            let (pitch, level) = (semitones(1.5 * wobble(random)), level * floor.clack);
            let delay = WHEELBASE_METRES / self.speed.max(4.0);
            voices.play(CLACK, NoteParams { pitch, level, ..note });
            voices
                .play(CLACK, NoteParams { pitch: 0.85 * pitch, level: 0.6 * level, delay, ..note });
        }
        // A slow wheel turns further than it should, so that it squeaks even at a stroll.
        if wraps(&mut self.wheel, metres / WHEEL_TURN_METRES / (0.4 + 0.6 * pace)) {
            self.squeak(note, voices, random);
        }
    }

    fn pitch(&self) -> f32 {
        semitones(SQUEAK_SEMITONES[self.id() % SQUEAK_SEMITONES.len()])
    }

    /// Squeaks come in short spells with long gaps, or they would soon grate.
    fn squeak(&mut self, note: NoteParams, voices: &mut Voices, random: &mut Rng) {
        if self.spell > 0 && self.wanted.surface != Surface::Air {
            let seesaw = (self.spell % 2) as f32 * 1.5 + 0.4 * wobble(random);
            let pitch = self.pitch() * semitones(seesaw + 2.0 * note.force);
            // The squeak fades with distance faster than other sounds, so that a pack does not
            // twitter.
            let level = note.level * self.wanted.gain;
            voices
                .play(SQUEAK, NoteParams { pitch, level, hold: 0.16 - 0.08 * note.force, ..note });
        }
        self.spell = match self.spell {
            1 => -random.i32(8..24),
            -1 => random.i32(3..7),
            0 => -random.i32(1..8),
            turns => turns - turns.signum(),
        };
    }
}

/// Advances a phase, and returns whether it wrapped round.
fn wraps(phase: &mut f32, turns: f32) -> bool {
    let reached = *phase + turns;
    *phase = reached.fract();
    reached >= 1.0
}

/// A continuous band of noise, whose level, pitch and width glide toward their targets.
#[derive(Default)]
struct Drone {
    level: f32,
    hertz: f32,
    q: f32,
    noise: Noise,
    fader: Fader,
}

impl Drone {
    fn follow(&mut self, level: f32, hertz: f32, q: f32, rate: Rate) {
        if self.fader.is_shut() {
            (self.hertz, self.q) = (hertz, q);
        }
        rate.glide(&mut self.level, level, FOLLOW_SECONDS);
        rate.glide(&mut self.hertz, hertz, FOLLOW_SECONDS / 2.0);
        rate.glide(&mut self.q, q, FOLLOW_SECONDS);
    }
}
