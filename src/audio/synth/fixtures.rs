//! The recipes for the sounds of doors, movers and pits. Each warning can be told by ear.

use super::layer::{Layer, chime, metal, noise, thud, tone};

/// A long falling whistle, and a crash far below.
pub const FALL: &[Layer] = &[
    tone(260.0, 0.26, 2.2).bend(5.0, 2.6).vibrato(0.015).swell(0.03).held(0.7),
    thud(62.0, 0.4, 0.3).after(0.75),
    metal(900.0, 0.07, 0.2).scatter(5, 0.2, 6.0).after(0.77),
];
/// The three rising notes before a shop's announcement.
pub const TRACK_CHANGING: &[Layer] = &[
    chime(392.0, 0.2, 0.9),
    chime(523.25, 0.2, 0.9).after(0.2),
    chime(783.99, 0.22, 1.3).after(0.4),
];

const fn pip(hertz: f32, start: f32, length: f32) -> Layer {
    tone(hertz, 0.22, 4.0).bright(2.0, 0.5, 4.0).swell(0.005).after(start).held(length).ring(0.05)
}

/// Quick pips, high and low.
pub const DOOR_WARNING: &[Layer] = &[
    pip(880.0, 0.0, 0.08),
    pip(698.46, 0.16, 0.08),
    pip(880.0, 0.32, 0.08),
    pip(698.46, 0.48, 0.08),
];
/// A rising sigh of air.
pub const DOOR_OPEN: &[Layer] = &[
    noise(1900.0, 1.6, 0.24, 0.6).bend(0.35, 0.7).swell(0.06),
    tone(330.0, 0.1, 0.5).bend(0.6, 0.6).swell(0.04),
];
/// A falling one, and the leaves meet.
pub const DOOR_SHUT: &[Layer] = &[
    noise(700.0, 1.6, 0.22, 0.6).bend(2.8, 0.7).swell(0.06),
    thud(95.0, 0.4, 0.2).after(0.33),
    metal(540.0, 0.09, 0.2).after(0.33),
];
/// A forklift's slow beeps.
pub const BEEPER: &[Layer] = &[pip(1174.7, 0.0, 0.2), pip(1174.7, 0.4, 0.2), pip(1174.7, 0.8, 0.2)];

const fn honk(hertz: f32, start: f32, length: f32) -> Layer {
    tone(hertz, 0.17, 4.0).bright(1.0, 2.6, 6.0).swell(0.01).after(start).held(length).ring(0.06)
}

/// A car toots twice.
pub const HORN: &[Layer] = &[
    honk(349.2, 0.0, 0.1),
    honk(440.0, 0.0, 0.1),
    honk(349.2, 0.19, 0.24),
    honk(440.0, 0.19, 0.24),
];
/// A polisher's motor winds up.
pub const WHIRR: &[Layer] = &[
    tone(240.0, 0.22, 3.0).bright(3.0, 1.2, 4.0).bend(0.3, 1.6).swell(0.15).held(0.8).ring(0.4),
    noise(1500.0, 2.0, 0.08, 2.0).bend(0.4, 1.6).swell(0.2).held(0.8).ring(0.4),
];
/// A shopper hums two notes before stepping out.
pub const HUM: &[Layer] = &[
    tone(329.63, 0.18, 1.0).bright(1.0, 0.7, 2.0).vibrato(0.01).swell(0.03).held(0.12),
    tone(392.0, 0.18, 1.0).bright(1.0, 0.7, 2.0).vibrato(0.01).swell(0.03).after(0.18).held(0.2),
];
/// A startled whoop, a rustle and a soft landing.
pub const WHOOP: &[Layer] = &[
    tone(820.0, 0.28, 0.7).bright(1.0, 0.9, 1.0).bend(0.4, 0.4).vibrato(0.03).swell(0.02).held(0.2),
    noise(2600.0, 1.0, 0.12, 0.06).scatter(4, 0.2, 4.0),
    thud(120.0, 0.24, 0.14).after(0.28),
];
