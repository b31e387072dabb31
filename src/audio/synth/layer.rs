//! The vocabulary that effects and instruments are written in.

const FOREVER_SECONDS: f32 = 1000.0;

/// One component of a sound. Times are in seconds; a fade's time is how long it takes to fall 60
/// dB.
#[derive(Clone, Copy)]
pub struct Layer {
    pub wave: Wave,
    pub hertz: f32,
    pub level: f32,
    pub delay: f32,
    pub attack: f32,
    pub decay: f32,
    /// The time at which the note is released, to fade over `release`.
    pub hold: f32,
    pub release: f32,
    /// The multiple of its pitch that it starts from, and how long that takes to wear off.
    pub bend: (f32, f32),
    /// The vibrato's depth, as a share of the pitch.
    pub vibrato: f32,
    /// How many times it sounds, over how long, and how many semitones each may stray.
    pub scatter: (u8, f32, f32),
}

#[derive(Clone, Copy)]
pub enum Wave {
    /// FM synthesis: a sine whose phase is modulated, by `depth` radians, by another at `ratio`
    /// times its pitch. Whole ratios sound like reeds and strings, others like metal. The
    /// modulation dies over `fade`. At a ratio of 1, a depth near 1.8 cancels the fundamental and
    /// sounds thin.
    Tone { ratio: f32, depth: f32, fade: f32 },
    /// A band of noise: a breath at a `q` of 1, a whistle at 30.
    Noise { q: f32 },
}

pub const fn tone(hertz: f32, level: f32, decay: f32) -> Layer {
    Layer {
        wave: Wave::Tone { ratio: 1.0, depth: 0.0, fade: FOREVER_SECONDS },
        hertz,
        level,
        delay: 0.0,
        attack: 0.0015,
        decay,
        hold: FOREVER_SECONDS,
        release: 0.12,
        bend: (1.0, FOREVER_SECONDS),
        vibrato: 0.0,
        scatter: (1, 0.0, 0.0),
    }
}

pub const fn noise(hertz: f32, q: f32, level: f32, decay: f32) -> Layer {
    Layer { wave: Wave::Noise { q }, ..tone(hertz, level, decay) }
}

/// A struck piece of steel.
pub const fn metal(hertz: f32, level: f32, decay: f32) -> Layer {
    tone(hertz, level, decay).bright(1.41, 1.3, 2.0 * decay)
}

/// A blow on something soft. Its overtones carry it on small speakers.
pub const fn thud(hertz: f32, level: f32, decay: f32) -> Layer {
    tone(hertz, level, decay).bright(1.0, 1.5, decay).bend(2.2, 0.12)
}

pub const fn chime(hertz: f32, level: f32, decay: f32) -> Layer {
    tone(hertz, level, decay).bright(3.0, 0.7, 0.6 * decay)
}

impl Layer {
    pub const fn bright(self, ratio: f32, depth: f32, fade: f32) -> Layer {
        Layer { wave: Wave::Tone { ratio, depth, fade }, ..self }
    }

    pub const fn after(self, delay: f32) -> Layer {
        Layer { delay, ..self }
    }

    pub const fn swell(self, attack: f32) -> Layer {
        Layer { attack, ..self }
    }

    pub const fn held(self, hold: f32) -> Layer {
        Layer { hold, ..self }
    }

    pub const fn ring(self, release: f32) -> Layer {
        Layer { release, ..self }
    }

    pub const fn bend(self, from: f32, seconds: f32) -> Layer {
        Layer { bend: (from, seconds), ..self }
    }

    pub const fn vibrato(self, vibrato: f32) -> Layer {
        Layer { vibrato, ..self }
    }

    pub const fn scatter(self, count: u8, seconds: f32, semitones: f32) -> Layer {
        Layer { scatter: (count, seconds, semitones), ..self }
    }
}

/// The parameters for one playing of a list of layers.
#[derive(Clone, Copy)]
pub struct NoteParams {
    /// Multiplies every layer's `hertz`.
    pub pitch: f32,
    pub level: f32,
    pub pan: f32,
    /// How hard it is played, from 0 to 1. A soft note is duller and shorter, and scatters less.
    pub force: f32,
    pub delay: f32,
    pub hold: f32,
}

impl NoteParams {
    pub const FULL: NoteParams = NoteParams {
        pitch: 1.0,
        level: 1.0,
        pan: 0.0,
        force: 1.0,
        delay: 0.0,
        hold: FOREVER_SECONDS,
    };
}
