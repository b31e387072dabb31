//! The recipes for each theme's own sounds: one from somewhere in the place, and one for its walls.
//!
//! The chimes are in the key of their theme's tune, and unlike any signal that a player must heed.

use super::layer::{Layer, chime, metal, noise, thud, tone};

/// One syllable from a loudspeaker, too far off to make out.
const fn mumble(hertz: f32, start: f32, length: f32) -> Layer {
    let voice = tone(hertz, 0.07, 2.0).bright(1.0, 3.2, 3.0).bend(1.15, 0.4);
    voice.swell(0.025).after(start).held(length)
}

/// A chime of four soft notes, and somebody is wanted at the tills.
pub const TANNOY: &[Layer] = &[
    chime(880.0, 0.14, 0.8),
    chime(698.46, 0.14, 0.8).after(0.17),
    chime(587.33, 0.14, 0.8).after(0.34),
    chime(698.46, 0.15, 1.2).after(0.51),
    mumble(215.0, 1.15, 0.1),
    mumble(240.0, 1.31, 0.16),
    mumble(205.0, 1.55, 0.08),
    mumble(220.0, 1.69, 0.1),
    mumble(175.0, 1.86, 0.24),
];

const fn chirp(level: f32, start: f32) -> Layer {
    let chirp = tone(2100.0, level, 2.0).bright(0.5, 0.9, 2.0).bend(0.5, 0.22);
    chirp.after(start).held(0.08).ring(0.06)
}

/// A car is locked, and the far wall echoes it.
pub const CAR_ALARM: &[Layer] = &[
    chirp(0.17, 0.0),
    chirp(0.17, 0.17),
    thud(130.0, 0.12, 0.1).after(0.36),
    chirp(0.04, 0.46),
    chirp(0.04, 0.63),
];
/// A loading ramp drops, and a lorry lets off its brakes.
pub const AIR_BRAKE: &[Layer] = &[
    thud(85.0, 0.18, 0.3),
    metal(233.0, 0.14, 1.1).scatter(2, 0.4, 0.5),
    metal(710.0, 0.05, 0.5).scatter(3, 0.5, 3.0),
    noise(3300.0, 1.2, 0.11, 0.14).swell(0.01).after(0.7),
    noise(2600.0, 1.3, 0.11, 1.5).bend(1.5, 1.2).swell(0.02).after(0.88),
];
/// A lift arrives beside a fountain.
pub const LIFT: &[Layer] = &[
    tone(1174.7, 0.17, 2.2).bright(2.76, 0.4, 0.6),
    tone(1174.7 * 1.004, 0.05, 2.2),
    noise(2900.0, 0.8, 0.025, 3.0).swell(0.7).after(0.2),
    tone(1300.0, 0.07, 0.08).bend(0.55, 0.15).scatter(16, 2.0, 8.0).after(0.4),
];
/// The three notes that call a flight, and a jet whose whine falls as it passes.
pub const JET: &[Layer] = &[
    chime(587.33, 0.15, 1.3),
    chime(466.16, 0.15, 1.3).after(0.36),
    chime(698.46, 0.15, 1.8).after(0.72),
    noise(170.0, 0.8, 0.09, 3.6).swell(1.7).after(0.9),
    noise(520.0, 0.7, 0.06, 3.2).bend(3.2, 9.0).swell(1.5).after(0.9),
    noise(2100.0, 25.0, 0.025, 2.6).bend(1.7, 9.0).swell(1.3).after(0.9),
];
/// A stall's small gong, whose pitch rises, and something lands in a hot wok.
pub const GONG: &[Layer] = &[
    metal(329.63, 0.15, 2.2).bend(0.93, 0.8),
    tone(220.0, 0.08, 2.6).swell(0.01),
    metal(1250.0, 0.05, 0.16).scatter(2, 0.3, 1.0).after(0.85),
    noise(4600.0, 1.3, 0.07, 2.8).swell(0.1).after(0.9),
    noise(3600.0, 2.5, 0.07, 0.03).scatter(14, 1.5, 7.0).after(0.95),
];

// The rest are played over a hit's own thud, so they have little bass.

/// Tins rattle on their shelf.
pub const TINS: &[Layer] = &[
    metal(940.0, 0.17, 0.13).scatter(7, 0.6, 4.0),
    tone(2300.0, 0.07, 0.14).bright(0.62, 1.0, 0.2).scatter(5, 0.55, 3.0).after(0.04),
];
/// A steel barrier twangs. Two pitches close together make it shudder.
pub const BARRIER: &[Layer] = &[
    tone(185.0, 0.16, 1.1).bright(2.76, 2.4, 1.8).bend(1.25, 0.25),
    tone(196.0, 0.1, 1.0).bright(2.76, 1.6, 1.8).bend(1.25, 0.25),
    metal(1130.0, 0.06, 0.6),
];
/// Pallets knock together, and a slat cracks.
pub const PALLETS: &[Layer] = &[
    tone(245.0, 0.27, 0.14).bright(2.4, 1.5, 0.08).scatter(4, 0.42, 3.0),
    noise(720.0, 4.0, 0.17, 0.09).scatter(4, 0.38, 5.0),
    noise(2100.0, 1.5, 0.11, 0.03).scatter(3, 0.08, 4.0).after(0.02),
];
/// A pane of glass rings in its rail.
pub const GLASS_RAIL: &[Layer] = &[
    tone(1480.0, 0.13, 1.2),
    tone(1489.0, 0.06, 1.2),
    tone(3430.0, 0.07, 0.7),
    tone(4870.0, 0.04, 0.35),
];
/// A queue's post clanks and rocks on its base, and its belt zips home.
pub const QUEUE_POSTS: &[Layer] = &[
    tone(455.0, 0.2, 0.4).bright(2.76, 1.4, 0.5).scatter(4, 0.75, 0.4),
    noise(2900.0, 5.0, 0.07, 0.5).bend(0.35, 0.5).swell(0.1).after(0.12).held(0.2),
];
/// Hollow poles clack against each other.
pub const BAMBOO: &[Layer] = &[
    tone(690.0, 0.27, 0.11).bright(2.9, 0.9, 0.05).scatter(7, 0.5, 6.0),
    noise(1900.0, 6.0, 0.13, 0.04).scatter(5, 0.42, 5.0),
];
