//! The recipes for the carts' horns.

use super::layer::{Layer, chime, metal, noise, tone};

/// A bicycle's bell, rung twice.
pub const BELL: &[Layer] = &[metal(2093.0, 0.16, 0.5), metal(2093.0, 0.18, 0.9).after(0.11)];

const fn quack(start: f32) -> Layer {
    tone(520.0, 0.22, 0.6)
        .bright(0.5, 3.2, 1.0)
        .bend(1.35, 0.25)
        .swell(0.012)
        .after(start)
        .held(0.1)
        .ring(0.05)
}

pub const DUCK: &[Layer] = &[quack(0.0), quack(0.19)];
/// A motor-driven horn, which rasps up to its note.
pub const KLAXON: &[Layer] = &[
    tone(311.1, 0.2, 6.0).bright(1.0, 3.4, 8.0).bend(0.45, 0.9).swell(0.03).held(0.5).ring(0.1),
    noise(1200.0, 3.0, 0.05, 3.0).bend(0.45, 0.9).swell(0.03).held(0.5).ring(0.1),
];
/// An ice-cream van's four notes.
pub const CHIME: &[Layer] = &[
    chime(1046.5, 0.16, 0.5),
    chime(1318.5, 0.16, 0.5).after(0.12),
    chime(1174.7, 0.16, 0.5).after(0.24),
    chime(1568.0, 0.18, 0.9).after(0.36),
];

const fn brass(hertz: f32, start: f32, length: f32) -> Layer {
    tone(hertz, 0.2, 5.0).bright(1.0, 2.4, 3.0).swell(0.015).after(start).held(length).ring(0.06)
}

pub const FANFARE: &[Layer] = &[
    brass(392.0, 0.0, 0.07),
    brass(523.25, 0.11, 0.07),
    brass(659.26, 0.22, 0.07),
    brass(783.99, 0.33, 0.3),
];
/// A ship's two pipes, a fifth apart.
pub const FOGHORN: &[Layer] = &[
    tone(130.8, 0.22, 8.0).bright(1.0, 2.8, 8.0).swell(0.08).held(0.8).ring(0.35),
    tone(196.0, 0.16, 8.0).bright(1.0, 2.4, 8.0).swell(0.1).held(0.8).ring(0.35),
];
