//! The instruments that a score may name.

use super::layer::{Layer, metal, noise, tone};

pub struct Instrument {
    pub name: &'static str,
    pub pan: f32,
    /// A drum's layers are in hertz. Any other's are in multiples of the note.
    pub is_drum: bool,
    pub layers: &'static [Layer],
}

const fn tuned(name: &'static str, pan: f32, layers: &'static [Layer]) -> Instrument {
    Instrument { name, pan, is_drum: false, layers }
}

const fn drum(name: &'static str, pan: f32, layers: &'static [Layer]) -> Instrument {
    Instrument { is_drum: true, ..tuned(name, pan, layers) }
}

/// A sustained note, as from a wind instrument.
const fn blown(level: f32, attack: f32) -> Layer {
    tone(1.0, level, 7.0).swell(attack).vibrato(0.006).ring(0.18)
}

// Two layers a little out of tune beat against each other, like a vibraphone's fans.
const VIBES: &[Layer] = &[
    tone(1.0, 0.3, 3.0).ring(0.8),
    tone(1.007, 0.08, 3.0).ring(0.8),
    tone(4.0, 0.08, 0.6).ring(0.6),
];
const PIANO: &[Layer] =
    &[tone(1.0, 0.3, 3.5).bright(1.0, 1.35, 4.0).swell(0.003).ring(0.2), tone(7.0, 0.025, 0.3)];
const PAN: &[Layer] = &[
    tone(1.0, 0.36, 1.2).bright(2.0, 0.8, 1.2).swell(0.005).ring(0.6),
    tone(2.006, 0.15, 0.8).swell(0.02).ring(0.6),
];
const FLUTE: &[Layer] =
    &[blown(0.27, 0.04).bright(1.0, 0.65, 12.0), noise(2.0, 3.0, 0.025, 0.5).swell(0.015)];
const ORGAN: &[Layer] = &[
    tone(1.0, 0.2, 12.0).bright(2.0, 0.8, 5.0).swell(0.005).ring(0.08),
    tone(2.003, 0.1, 12.0).swell(0.005).ring(0.08),
];
const SYNTH: &[Layer] = &[
    tone(0.998, 0.24, 5.0).bright(1.0, 1.45, 4.0).swell(0.01).vibrato(0.004),
    tone(2.006, 0.11, 5.0).bright(1.0, 1.3, 3.0).swell(0.02),
];
const BELLS: &[Layer] =
    &[tone(1.0, 0.3, 2.4).bright(4.0, 0.9, 1.2).ring(0.5), tone(2.004, 0.1, 1.4).ring(0.5)];
const STRINGS: &[Layer] = &[
    blown(0.07, 0.12).bright(1.0, 1.4, 20.0).ring(0.4),
    tone(2.005, 0.055, 9.0).bright(1.0, 1.2, 20.0).swell(0.16).ring(0.4),
];
const SLAP: &[Layer] = &[
    tone(1.0, 0.31, 2.2).bright(1.0, 1.2, 3.0).swell(0.004).ring(0.08),
    tone(2.0, 0.11, 0.4).bright(3.0, 2.6, 0.35).ring(0.08),
];
// A mute thins the fundamental and leaves the buzz.
const TRUMPET: &[Layer] = &[
    blown(0.19, 0.02).bright(1.0, 1.1, 12.0).bend(0.96, 0.1),
    tone(3.0, 0.11, 5.0).bright(1.0 / 3.0, 1.2, 12.0).swell(0.03).vibrato(0.006).bend(0.96, 0.1),
];
// The string is pressed up to its note, and left to ring.
const ZITHER: &[Layer] = &[
    tone(1.0, 0.31, 2.0).bright(1.0, 1.3, 1.6).bend(0.975, 0.14).ring(0.7),
    tone(3.0, 0.1, 0.5).bright(1.0, 1.0, 0.4).ring(0.5),
];
const CLAP: &[Layer] = &[
    noise(1300.0, 1.2, 0.14, 0.03),
    noise(1500.0, 1.2, 0.14, 0.03).after(0.011),
    noise(1400.0, 1.0, 0.17, 0.2).after(0.022),
];
// The overtones of a large gong bloom after it is struck.
const GONG: &[Layer] = &[
    metal(110.0, 0.2, 4.0).swell(0.006).bend(1.03, 1.0),
    metal(331.0, 0.07, 3.5).swell(0.25),
    noise(2400.0, 1.5, 0.025, 3.0).swell(0.35),
];

pub const INSTRUMENTS: &[Instrument] = &[
    tuned("vibes", 0.25, VIBES),
    tuned("piano", -0.35, PIANO),
    tuned("pan", 0.2, PAN),
    tuned("flute", 0.1, FLUTE),
    tuned("organ", -0.35, ORGAN),
    tuned("marimba", 0.3, &[tone(1.0, 0.48, 0.8).ring(0.8), tone(3.98, 0.14, 0.16)]),
    tuned("horn", 0.15, &[blown(0.31, 0.025).bright(1.0, 1.5, 9.0).bend(0.97, 0.12)]),
    tuned("reed", 0.1, &[blown(0.2, 0.015).bright(2.0, 1.0, 5.0).bend(0.95, 0.1)]),
    tuned("guitar", -0.45, &[tone(1.0, 0.36, 1.8).bright(1.0, 1.6, 1.8).swell(0.003)]),
    tuned("clav", 0.5, &[tone(1.0, 0.26, 0.9).bright(3.0, 1.8, 0.7).ring(0.07)]),
    tuned("pad", 0.45, &[blown(0.09, 0.35).bright(1.0, 1.0, 20.0).ring(0.7)]),
    tuned("bass", 0.0, &[tone(1.0, 0.3, 3.0).bright(1.0, 1.2, 4.0).swell(0.005).ring(0.1)]),
    tuned("synth", 0.1, SYNTH),
    tuned("bells", 0.25, BELLS),
    tuned("strings", 0.4, STRINGS),
    tuned("slap", 0.0, SLAP),
    tuned("trumpet", 0.15, TRUMPET),
    tuned("zither", 0.2, ZITHER),
    tuned("lute", -0.4, &[tone(1.0, 0.33, 1.0).bright(2.0, 1.7, 0.7).ring(0.3)]),
    tuned(
        "fiddle",
        0.1,
        &[blown(0.28, 0.05).bright(1.0, 1.4, 20.0).bend(0.93, 0.2).vibrato(0.012)],
    ),
    tuned("block", -0.25, &[tone(1.0, 0.24, 0.09).bright(1.73, 1.0, 0.04)]),
    drum("kick", 0.0, &[tone(56.0, 0.42, 0.24).bend(3.0, 0.09)]),
    drum("snare", 0.05, &[noise(2300.0, 0.6, 0.15, 0.19), tone(190.0, 0.2, 0.12).bend(1.4, 0.05)]),
    drum("rim", -0.2, &[tone(470.0, 0.27, 0.07).bright(2.6, 1.8, 0.08)]),
    drum("conga", -0.55, &[tone(220.0, 0.22, 0.22).bright(1.6, 0.9, 0.08).bend(1.25, 0.06)]),
    drum("hat", 0.4, &[noise(7500.0, 1.4, 0.1, 0.08)]),
    drum("shaker", 0.55, &[noise(6000.0, 1.4, 0.06, 0.1).swell(0.012)]),
    drum("cymbal", -0.4, &[noise(6200.0, 0.9, 0.055, 1.5)]),
    drum("clap", -0.1, CLAP),
    drum("openhat", 0.35, &[noise(7000.0, 1.2, 0.075, 0.3).swell(0.004)]),
    drum("ride", 0.4, &[noise(6800.0, 2.0, 0.045, 0.5), metal(3300.0, 0.018, 0.35)]),
    drum("bongo", -0.5, &[tone(390.0, 0.22, 0.13).bright(1.6, 0.9, 0.05).bend(1.2, 0.04)]),
    drum("taiko", 0.0, &[tone(82.0, 0.32, 0.4).bright(1.5, 1.2, 0.2).bend(1.7, 0.1)]),
    drum("gong", -0.2, GONG),
];
