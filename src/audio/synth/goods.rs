//! The recipes for the sounds of goods. Each good has its own, so that an attack can be heard coming.

use super::layer::{Layer, chime, metal, noise, thud, tone};

/// A peel slaps the floor.
pub const BANANA: &[Layer] =
    &[tone(420.0, 0.36, 0.14).bend(2.4, 0.1), noise(1500.0, 2.0, 0.3, 0.07).after(0.06)];
/// It is bowled, and rumbles away.
pub const WATERMELON: &[Layer] = &[
    thud(85.0, 0.45, 0.25),
    noise(190.0, 3.0, 0.3, 0.9).swell(0.08),
    thud(120.0, 0.16, 0.1).scatter(5, 0.6, 2.0).after(0.1),
];
/// The cap pops, and it hisses.
pub const SODA: &[Layer] = &[
    tone(880.0, 0.4, 0.08).bend(0.35, 0.05),
    noise(4600.0, 1.2, 0.17, 0.8).bend(0.5, 0.4).swell(0.03),
];
/// It whirs as it spins.
pub const PIZZA: &[Layer] = &[
    tone(620.0, 0.24, 0.55).bright(0.04, 3.0, 2.0).bend(1.7, 0.9).swell(0.02),
    noise(2000.0, 2.5, 0.2, 0.3).bend(0.4, 0.3).swell(0.03),
];
/// Three glugs.
pub const OIL: &[Layer] = &[
    tone(300.0, 0.36, 0.14).bend(0.5, 0.15),
    tone(360.0, 0.32, 0.14).bend(0.5, 0.15).after(0.11),
    tone(430.0, 0.28, 0.16).bend(0.5, 0.15).after(0.22),
];
/// A soft puff.
pub const FLOUR: &[Layer] =
    &[thud(95.0, 0.25, 0.12), noise(700.0, 0.6, 0.3, 0.7).bend(2.2, 0.5).swell(0.03)];
/// It rattles off its holder.
pub const TOILET_ROLL: &[Layer] = &[
    noise(1300.0, 4.0, 0.4, 0.05).scatter(10, 0.42, 2.0),
    noise(3200.0, 0.9, 0.1, 0.4).swell(0.1),
];
/// A crunch, and a small fanfare for the joust.
pub const BAGUETTE: &[Layer] = &[
    noise(2600.0, 1.5, 0.26, 0.04).scatter(5, 0.09, 6.0),
    tone(392.0, 0.17, 0.5).bright(1.0, 1.4, 2.0).after(0.08).held(0.07),
    tone(523.25, 0.19, 0.9).bright(1.0, 1.4, 2.0).after(0.18).held(0.18),
];
/// A cluck.
pub const EGGS: &[Layer] = &[
    tone(700.0, 0.26, 0.09).bright(1.0, 1.2, 0.3).bend(0.6, 0.05),
    tone(1050.0, 0.27, 0.25).bright(1.0, 1.2, 0.4).bend(0.55, 0.1).after(0.1),
];

pub const TAKE: &[Layer] =
    &[chime(523.25, 0.34, 0.22).bend(0.7, 0.06), thud(190.0, 0.2, 0.07).after(0.12)];
/// Tins knock together at the top of the pile.
pub const TEETER: &[Layer] = &[
    metal(1250.0, 0.2, 0.09).scatter(8, 0.45, 3.0),
    tone(240.0, 0.2, 0.6).bright(1.0, 1.4, 1.0).bend(0.7, 1.5).swell(0.1),
];
/// A slide whistle, falling.
pub const SPIN_OUT: &[Layer] = &[
    thud(110.0, 0.4, 0.18),
    tone(420.0, 0.22, 1.6).bend(3.5, 1.8).vibrato(0.06).swell(0.02).held(0.6),
];
pub const BLOCK: &[Layer] =
    &[tone(330.0, 0.42, 0.4).bend(0.45, 0.3).vibrato(0.1), noise(500.0, 0.8, 0.2, 0.12)];
pub const SQUELCH: &[Layer] = &[
    noise(2800.0, 2.0, 0.22, 0.03).scatter(3, 0.04, 4.0),
    thud(130.0, 0.3, 0.12),
    noise(600.0, 2.5, 0.34, 0.25).bend(2.5, 0.2).after(0.02),
];
/// The scanner's beeps, the drawer and its bell. A dearer basket has more beeps and more coins.
pub const RING_UP: &[Layer] = &[
    tone(2093.0, 0.12, 0.06).scatter(6, 0.25, 0.0),
    noise(1700.0, 2.0, 0.25, 0.05).after(0.2),
    tone(2093.0, 0.2, 1.1).bright(1.76, 0.7, 1.0).after(0.27),
    tone(2637.0, 0.11, 1.1).after(0.27),
    metal(3000.0, 0.07, 0.12).scatter(10, 0.45, 4.0).after(0.3),
];
