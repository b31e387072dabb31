//! Now and then, a quiet sound of the place.

use fastrand::Rng;

use super::synth::{OneShot, Sound};
use crate::scene::Scene;
use crate::track::Theme;

/// The match's time is cut into spells of this many seconds, each with one sound.
const SPELL_SECONDS: f64 = 12.0;
/// A sound comes between these times in its spell, and so 9 to 15 s after the one before.
const EARLIEST_SECONDS: f64 = 5.0;
const LATEST_SECONDS: f64 = 8.0;
const GAIN: f32 = 0.3;
const WIDEST_PAN: f32 = 0.7;

#[derive(Default)]
pub struct Ambience {
    /// The scene's count of leaps and the match's time, in the frame before.
    before: Option<(u32, f64)>,
}

impl Ambience {
    /// The sound whose moment has passed since the last frame, if any.
    pub fn listen(&mut self, scene: &Scene) -> Option<OneShot> {
        let now = scene.world.time();
        let (leaps, before) = self.before.replace((scene.leaps, now))?;
        // The spell's number is the seed, so that a replay sounds as its race did.
        let spell = (now / SPELL_SECONDS) as u64;
        let mut random = Rng::with_seed(spell);
        let wait = EARLIEST_SECONDS + random.f64() * (LATEST_SECONDS - EARLIEST_SECONDS);
        let moment = spell as f64 * SPELL_SECONDS + wait;
        let is_running = scene.pace > 0.0 && scene.leaps == leaps;
        (is_running && before < moment && moment <= now).then(|| OneShot {
            sound: sound_of_place(scene.track.file.theme.unwrap_or_default()),
            strength: 1.0,
            gain: GAIN,
            pan: WIDEST_PAN * (2.0 * random.f32() - 1.0),
        })
    }
}

fn sound_of_place(theme: Theme) -> Sound {
    match theme {
        Theme::Supermarket => Sound::Tannoy,
        Theme::CarPark => Sound::CarAlarm,
        Theme::Warehouse => Sound::AirBrake,
        Theme::Mall => Sound::Lift,
        Theme::Airport => Sound::Jet,
        Theme::NightMarket => Sound::Gong,
    }
}
