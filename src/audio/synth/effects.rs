//! The recipe for each one-off sound. Signals are in C major, near every tune's key.

use fastrand::Rng;

use super::frame::{OneShot, Sound, within};
use super::layer::{Layer, NoteParams, chime, metal, noise, thud, tone};
use super::signal::{semitones, wobble};
use super::voice::Voices;
use super::{fixtures, goods, horns, places};

// Pitches, in hertz.
const C4: f32 = 261.63;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const G6: f32 = 1568.0;
const C7: f32 = 2093.0;

pub fn play(shot: &OneShot, voices: &mut Voices, random: &mut Rng) {
    let force = within(shot.strength, 0.0, 1.0);
    // Impacts vary in pitch at random, but signals must always sound the same.
    let knock = wobble(random);
    let (layers, shift) = match shot.sound {
        Sound::HitWall => (HIT_WALL, 1.5 * knock),
        Sound::HitCart => (HIT_CART, 2.0 * knock),
        Sound::HitCan => (HIT_CAN, 4.0 * knock),
        Sound::HitBox => (HIT_BOX, 2.5 * knock),
        Sound::HitCone => (HIT_CONE, 2.0 * knock),
        Sound::Smash => (SMASH, 2.0 * knock),
        Sound::Burst => (BURST, knock),
        Sound::Land => (LAND, knock),
        Sound::Splash => (SPLASH, 2.0 * knock),
        Sound::Boost => (BOOST, 0.5 * knock),
        Sound::DriftStep if force < 0.5 => (DRIFT_STEP, 0.0),
        Sound::DriftStep if force < 0.85 => (DRIFT_STEP, 2.0),
        Sound::DriftStep => (DRIFT_STEP, 7.0),
        Sound::Rescue => (RESCUE, 0.0),
        Sound::Count => (COUNT, 0.0),
        Sound::Go => (GO, 0.0),
        Sound::Lap => (LAP, 0.0),
        Sound::FinalLap => (FINAL_LAP, 0.0),
        Sound::Finish => (FINISH, 0.0),
        Sound::CartBell => (horns::BELL, 0.0),
        Sound::Duck => (horns::DUCK, knock),
        Sound::Klaxon => (horns::KLAXON, 0.0),
        Sound::Chime => (horns::CHIME, 0.0),
        Sound::Fanfare => (horns::FANFARE, 0.0),
        Sound::Foghorn => (horns::FOGHORN, 0.0),
        Sound::Scan => (SCAN, 0.0),
        Sound::Bell => (BELL, 0.0),
        Sound::Banana => (goods::BANANA, knock),
        Sound::Watermelon => (goods::WATERMELON, knock),
        Sound::Soda => (goods::SODA, knock),
        Sound::Pizza => (goods::PIZZA, knock),
        Sound::Oil => (goods::OIL, knock),
        Sound::Flour => (goods::FLOUR, knock),
        Sound::ToiletRoll => (goods::TOILET_ROLL, knock),
        Sound::Baguette => (goods::BAGUETTE, knock),
        Sound::Eggs => (goods::EGGS, knock),
        Sound::Take => {
            (goods::TAKE, [0.0, 2.0, 4.0, 7.0, 9.0, 12.0][(force * 5.0).round() as usize])
        }
        Sound::Teeter => (goods::TEETER, knock),
        Sound::SpinOut => (goods::SPIN_OUT, knock),
        Sound::Block => (goods::BLOCK, knock),
        Sound::Squelch => (goods::SQUELCH, 2.0 * knock),
        Sound::RingUp => (goods::RING_UP, 0.0),
        Sound::Fall => (fixtures::FALL, 0.0),
        Sound::TrackChanging => (fixtures::TRACK_CHANGING, 0.0),
        Sound::DoorWarning => (fixtures::DOOR_WARNING, 0.0),
        Sound::DoorOpen => (fixtures::DOOR_OPEN, knock),
        Sound::DoorShut => (fixtures::DOOR_SHUT, knock),
        Sound::Beeper => (fixtures::BEEPER, 0.0),
        Sound::Horn => (fixtures::HORN, knock),
        Sound::Whirr => (fixtures::WHIRR, knock),
        Sound::Hum => (fixtures::HUM, 3.0 * knock),
        Sound::Whoop => (fixtures::WHOOP, 3.0 * knock),
        Sound::Tannoy => (places::TANNOY, 0.0),
        Sound::CarAlarm => (places::CAR_ALARM, 2.0 * knock),
        Sound::AirBrake => (places::AIR_BRAKE, 2.0 * knock),
        Sound::Lift => (places::LIFT, 0.0),
        Sound::Jet => (places::JET, 0.0),
        Sound::Gong => (places::GONG, 0.0),
        Sound::Tins => (places::TINS, 2.0 * knock),
        Sound::Barrier => (places::BARRIER, 2.0 * knock),
        Sound::Pallets => (places::PALLETS, 2.0 * knock),
        Sound::GlassRail => (places::GLASS_RAIL, 2.0 * knock),
        Sound::QueuePosts => (places::QUEUE_POSTS, 2.0 * knock),
        Sound::Bamboo => (places::BAMBOO, 2.0 * knock),
        Sound::Shutter => (SHUTTER, 0.0),
        Sound::MenuMove => (MENU_MOVE, 0.0),
        Sound::MenuChoose => (MENU_CHOOSE, 0.0),
        Sound::MenuBack => (MENU_BACK, 0.0),
    };
    let level = within(shot.gain, 0.0, 1.0) * (0.25 + 0.75 * force);
    let pan = within(shot.pan, -1.0, 1.0);
    voices.play(
        layers,
        NoteParams { pitch: semitones(shift), level, pan, force, ..NoteParams::FULL },
    );
}

/// How long the music is ducked for a sound that has a tune of its own.
pub fn duck_seconds(sound: Sound) -> f32 {
    match sound {
        Sound::FinalLap | Sound::TrackChanging => 1.1,
        Sound::Finish => 1.8,
        _ => 0.0,
    }
}

const fn horn(hertz: f32, start: f32, length: f32) -> Layer {
    let horn = tone(hertz, 0.15, 4.0).bright(1.0, 1.5, 8.0).bend(0.96, 0.1).vibrato(0.006);
    horn.swell(0.015).after(start).held(length).ring(0.1 + 0.6 * length)
}

const SCAN: &[Layer] = &[tone(C7, 0.2, 2.0).held(0.07).ring(0.04)];
const BELL: &[Layer] =
    &[chime(G6, 0.22, 0.9), chime(G6, 0.2, 0.9).after(0.12), metal(C6, 0.1, 0.5)];
const HIT_WALL: &[Layer] = &[
    thud(78.0, 0.6, 0.3),
    noise(380.0, 0.8, 0.35, 0.14),
    noise(2400.0, 1.0, 0.13, 0.3),
    metal(620.0, 0.13, 0.4).scatter(2, 0.06, 4.0),
    metal(1700.0, 0.12, 0.17).scatter(8, 0.36, 7.0),
];
const HIT_CART: &[Layer] = &[
    thud(140.0, 0.3, 0.13),
    noise(3000.0, 1.5, 0.15, 0.1).scatter(3, 0.15, 3.0),
    metal(880.0, 0.2, 0.36).scatter(2, 0.04, 3.0),
    metal(2000.0, 0.14, 0.18).scatter(7, 0.28, 6.0),
];
const HIT_CAN: &[Layer] = &[
    metal(760.0, 0.28, 0.15).scatter(4, 0.55, 0.7),
    tone(1930.0, 0.11, 0.2).bright(0.62, 1.0, 0.2).scatter(4, 0.5, 1.0),
    noise(2800.0, 1.5, 0.12, 0.04),
];
const HIT_BOX: &[Layer] = &[
    thud(125.0, 0.36, 0.15),
    noise(430.0, 1.5, 0.4, 0.13).scatter(2, 0.3, 3.0),
    noise(1400.0, 0.8, 0.14, 0.08),
];
const HIT_CONE: &[Layer] = &[
    tone(340.0, 0.36, 0.17).bright(2.3, 1.1, 0.14).bend(1.3, 0.06).scatter(3, 0.45, 1.0),
    noise(950.0, 4.0, 0.2, 0.08),
];
const SMASH: &[Layer] = &[
    thud(100.0, 0.5, 0.22),
    noise(800.0, 0.6, 0.3, 0.34).bend(2.0, 0.2),
    noise(1900.0, 2.0, 0.2, 0.06).scatter(8, 0.3, 8.0),
    noise(420.0, 3.0, 0.22, 0.1).scatter(4, 0.5, 6.0).after(0.08),
];
const BURST: &[Layer] = &[
    tone(620.0, 0.5, 0.12).bend(0.3, 0.07),
    thud(110.0, 0.3, 0.16),
    noise(1500.0, 0.8, 0.22, 0.08),
    noise(4200.0, 1.2, 0.09, 1.5).bend(0.5, 0.6).swell(0.04),
    tone(1900.0, 0.07, 0.05).bend(0.6, 0.08).scatter(14, 0.9, 8.0).after(0.06),
];
const LAND: &[Layer] = &[
    thud(66.0, 0.52, 0.26),
    noise(650.0, 2.0, 0.32, 0.06).scatter(2, 0.2, 2.0),
    metal(1600.0, 0.13, 0.12).scatter(6, 0.26, 6.0).after(0.015),
];
const SPLASH: &[Layer] = &[
    tone(330.0, 0.22, 0.16).bend(0.4, 0.2),
    noise(1000.0, 0.7, 0.2, 0.45).bend(2.0, 0.5).swell(0.012),
    noise(3800.0, 1.0, 0.06, 0.7).swell(0.05),
    tone(1100.0, 0.13, 0.09).bend(0.5, 0.2).scatter(9, 0.55, 8.0).after(0.04),
];
const BOOST: &[Layer] = &[
    thud(90.0, 0.25, 0.2),
    noise(2200.0, 1.6, 0.22, 1.1).bend(0.15, 1.6).swell(0.12),
    noise(260.0, 1.0, 0.17, 0.9).swell(0.04),
    tone(C5, 0.11, 0.9).bright(1.0, 1.2, 2.0).bend(0.3, 1.0).swell(0.08),
];
const DRIFT_STEP: &[Layer] = &[chime(G5, 0.2, 0.25), chime(C6, 0.27, 0.6).after(0.055)];
const RESCUE: &[Layer] = &[
    tone(G5, 0.45, 0.18).bend(0.25, 0.14),
    noise(1200.0, 1.5, 0.1, 0.03),
    chime(G6, 0.08, 0.4).after(0.09),
];
const COUNT: &[Layer] = &[tone(C5, 0.3, 1.2).bright(2.0, 0.7, 1.0).swell(0.004).held(0.13)];
const GO: &[Layer] = &[
    tone(C6, 0.26, 2.5).bright(2.0, 0.6, 1.5).swell(0.004).held(0.4).ring(0.5),
    horn(C5, 0.0, 0.4),
    horn(G5, 0.0, 0.4),
];
const LAP: &[Layer] = &[tone(G6, 0.22, 9.0).bright(2.0, 0.25, 9.0).held(0.12).ring(0.04)];
const FINAL_LAP: &[Layer] = &[
    chime(E5, 0.3, 1.6),
    tone(E5 * 1.005, 0.08, 1.6),
    chime(C5, 0.33, 2.0).after(0.42),
    tone(C5 * 1.005, 0.09, 2.0).after(0.42),
];
const FINISH: &[Layer] = &[
    // The till's lever, drawer and bell.
    noise(1700.0, 2.0, 0.3, 0.05).scatter(3, 0.1, 4.0),
    thud(150.0, 0.3, 0.1),
    tone(C7, 0.18, 1.4).bright(1.76, 0.7, 1.2).after(0.11),
    tone(C7 * 1.004, 0.07, 1.4).after(0.11),
    metal(3000.0, 0.05, 0.14).scatter(6, 0.3, 4.0).after(0.13),
    horn(G4, 0.45, 0.08),
    horn(C5, 0.57, 0.08),
    horn(E5, 0.69, 0.08),
    horn(G5, 0.81, 0.16),
    horn(C5, 0.81, 0.16),
    horn(E5, 1.05, 0.08),
    horn(C6, 1.17, 0.7),
    horn(G5, 1.17, 0.7),
    horn(E5, 1.17, 0.7),
    horn(C4, 1.17, 0.7),
];
const SHUTTER: &[Layer] = &[
    // The blades open and shut, and the flash whines as it charges again.
    noise(2800.0, 1.6, 0.24, 0.05),
    metal(1400.0, 0.14, 0.04),
    noise(1900.0, 1.6, 0.26, 0.08).after(0.085),
    thud(210.0, 0.25, 0.06).after(0.085),
    tone(4600.0, 0.05, 4.0).bend(0.3, 3.0).swell(0.15).after(0.14).held(0.9).ring(0.4),
];
const MENU_MOVE: &[Layer] = &[chime(G5, 0.22, 0.13)];
const MENU_CHOOSE: &[Layer] = &[chime(G5, 0.18, 0.16), chime(C6, 0.2, 0.35).after(0.07)];
const MENU_BACK: &[Layer] = &[chime(C5, 0.19, 0.15), chime(G4, 0.21, 0.28).after(0.07)];
