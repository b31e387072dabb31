//! The sequencer, which plays a score step by step in a loop.

use fastrand::Rng;

use super::frame::{Music, Tune};
use super::instruments::Instrument;
use super::layer::NoteParams;
use super::score::{Chord, SCORES, Score, Step};
use super::signal::{Rate, Stereo};
use super::voice::Voices;

const STEPS_PER_BEAT: f32 = 4.0;
const HURRY_TEMPO_RATIO: f32 = 1.14;
const TEMPO_CHANGE_SECONDS: f32 = 0.5;
const FADE_SECONDS: f32 = 1.0;
const GAP_BETWEEN_TUNES_SECONDS: f32 = 0.4;
const STRUM_SECONDS: f32 = 0.005;
/// A whole chord should be softer than the one note of the melody.
const CHORD_NOTE_LEVEL: f32 = 0.36;

pub struct Sequencer {
    scores: [Score; SCORES.len()],
    tune: Option<Tune>,
    hurry: bool,
    tempo_ratio: f32,
    place: Place,
    seconds_to_next_step: f32,
    voices: Voices,
    random: Rng,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// How many times the whole score has been played.
    pass: usize,
    section: usize,
    step: usize,
}

impl Sequencer {
    pub fn new(rate: Rate) -> Sequencer {
        Sequencer {
            // A test reads every score, so a player never meets this silent stand-in.
            scores: SCORES.map(|text| Score::read(text).unwrap_or_default()),
            tune: None,
            hurry: false,
            tempo_ratio: 1.0,
            place: Place::default(),
            seconds_to_next_step: 0.0,
            voices: Voices::new(rate),
            random: Rng::with_seed(2),
        }
    }

    pub fn apply(&mut self, music: Option<Music>) {
        self.hurry = music.is_some_and(|music| music.hurry);
        let tune = music.map(|music| music.tune);
        if tune != self.tune {
            self.voices.fade_all(FADE_SECONDS);
            self.seconds_to_next_step = self.tune.map_or(0.0, |_| GAP_BETWEEN_TUNES_SECONDS);
            self.tune = tune;
            self.place = Place::default();
        }
    }

    pub fn add_to(&mut self, out: &mut Stereo, rate: Rate) {
        let tempo_ratio = if self.hurry { HURRY_TEMPO_RATIO } else { 1.0 };
        rate.glide(&mut self.tempo_ratio, tempo_ratio, TEMPO_CHANGE_SECONDS);
        if self.seconds_to_next_step <= 0.0 {
            self.seconds_to_next_step += self.play_step().unwrap_or(f32::INFINITY);
        }
        self.seconds_to_next_step -= rate.chunk_seconds();
        self.voices.add_to(out);
    }

    /// Starts this step's notes and says how long it lasts, if there is anything to play.
    fn play_step(&mut self) -> Option<f32> {
        let score = &self.scores[self.tune? as usize];
        let Place { pass, section, step } = self.place;
        let section = score.sections.get(section)?;
        let harmony = &score.parts[section.harmony].steps;
        let seconds = |step| step_seconds(score, step) / self.tempo_ratio;

        for player in section.players.iter().filter(|player| self.hurry || !player.only_in_a_hurry)
        {
            let part = &score.parts[player.parts[pass % player.parts.len()]].steps;
            let instrument = player.instruments[pass % player.instruments.len()];
            let (Some(instrument), [now, later @ ..]) = (instrument, &part[step % part.len()..])
            else {
                continue;
            };
            let last = step + later.iter().take_while(|&&next| next == Step::Hold).count();
            // A note tied over a change takes the new chord early, as a musician would.
            let chord = harmony.iter().take(last + 1).rev().find_map(|step| match step {
                Step::Change(chord) => score.chords.get(*chord),
                _ => None,
            });
            // Each note's force varies a little, as a musician's would.
            let force = 1.0 - 0.2 * self.random.f32();
            let hold = 0.92 * (step..=last).map(seconds).sum::<f32>();
            let note =
                NoteParams { level: force, force, hold, pan: instrument.pan, ..NoteParams::FULL };
            perform(*now, chord?, instrument, note, &mut self.voices);
        }

        self.place = if step + 1 < harmony.len() {
            Place { step: step + 1, ..self.place }
        } else if self.place.section + 1 < score.sections.len() {
            Place { pass, section: self.place.section + 1, step: 0 }
        } else {
            Place { pass: pass + 1, section: 0, step: 0 }
        };
        Some(seconds(step))
    }
}

fn step_seconds(score: &Score, step: usize) -> f32 {
    let (swung_steps, percent) = score.swing;
    let share = match step.checked_div(usize::from(swung_steps)) {
        Some(note) if note % 2 == 0 => f32::from(percent) / 50.0,
        Some(_) => 2.0 - f32::from(percent) / 50.0,
        None => 1.0,
    };
    share * 60.0 / (f32::from(score.beats_per_minute) * STEPS_PER_BEAT)
}

fn perform(
    step: Step,
    chord: &Chord,
    instrument: &Instrument,
    note: NoteParams,
    voices: &mut Voices,
) {
    let mut play = |note| voices.play(instrument.layers, note);
    match step {
        Step::Note(pitch) => play(NoteParams { pitch, ..note }),
        Step::Pick(index) if index < chord.bass.len() => {
            play(NoteParams { pitch: chord.bass[index], ..note });
        }
        Step::Pick(index) => {
            if let Some(&pitch) = chord.voicing.get(index - chord.bass.len()) {
                play(NoteParams { pitch, level: 0.55 * note.level, ..note });
            }
        }
        Step::Strike(level) if instrument.is_drum => {
            play(NoteParams { level: level * note.level, hold: NoteParams::FULL.hold, ..note });
        }
        Step::Strike(level) => {
            let level = level * note.level * CHORD_NOTE_LEVEL;
            for (index, &pitch) in chord.voicing.iter().enumerate() {
                play(NoteParams { pitch, level, delay: index as f32 * STRUM_SECONDS, ..note });
            }
        }
        Step::Rest | Step::Hold | Step::Change(_) => {}
    }
}
