//! Reads the scores in assets/music, whose README.md gives the format.

use super::instruments::{INSTRUMENTS, Instrument};
use super::signal::semitones;

pub const STEPS_PER_BAR: usize = 16;

/// In the order of `Tune`.
pub const SCORES: [&str; 6] = [
    include_str!("../../../assets/music/supermarket.txt"),
    include_str!("../../../assets/music/car-park.txt"),
    include_str!("../../../assets/music/warehouse.txt"),
    include_str!("../../../assets/music/mall.txt"),
    include_str!("../../../assets/music/airport.txt"),
    include_str!("../../../assets/music/night-market.txt"),
];

type Text = &'static str;

#[derive(Default)]
pub struct Score {
    pub beats_per_minute: u8,
    /// The length in steps of the notes that swing, and the first one's percentage of each pair.
    pub swing: (u8, u8),
    pub chords: Vec<Chord>,
    pub parts: Vec<Part>,
    pub sections: Vec<Section>,
}

/// Its pitches are in hertz.
pub struct Chord {
    name: Text,
    pub bass: Vec<f32>,
    pub voicing: Vec<f32>,
}

pub struct Part {
    name: Text,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Rest,
    Hold,
    /// In hertz.
    Note(f32),
    /// One of the chord's notes, counted from its first bass note.
    Pick(usize),
    /// The chord's voicing, or a drum, at this level.
    Strike(f32),
    /// The harmony moves to this chord.
    Change(usize),
}

pub struct Section {
    /// The part that gives its chords and its length.
    pub harmony: usize,
    pub players: Vec<Player>,
}

/// One line of an arrangement. Each pass through the score takes the next instrument and the next
/// part; an instrument of `None` is silent for that pass.
#[derive(Clone)]
pub struct Player {
    pub instruments: Vec<Option<&'static Instrument>>,
    pub parts: Vec<usize>,
    pub only_in_a_hurry: bool,
}

impl Score {
    /// Parses a score. The error is the first line that cannot be read.
    pub fn read(text: Text) -> Result<Score, Text> {
        let mut score = Score::default();
        let mut backing = Vec::new();
        for line in text.lines().map(str::trim) {
            if !line.is_empty() && !line.starts_with('#') {
                score.read_line(line, &mut backing).ok_or(line)?;
            }
        }
        Ok(score)
    }

    fn read_line(&mut self, line: Text, backing: &mut Vec<Player>) -> Option<()> {
        let (keyword, rest) = first_word(line);
        let (name, body) = first_word(rest);
        match keyword {
            "tempo" => self.beats_per_minute = rest.parse().ok()?,
            "swing" => {
                let steps = (STEPS_PER_BAR as u8).checked_div(name.parse().ok()?)?;
                self.swing = (steps, body.parse().ok()?);
            }
            "chord" => {
                let (bass, voicing) = body.split_once('/')?;
                let notes = |text: Text| text.split_ascii_whitespace().map(hertz).collect();
                let [bass, voicing]: [Option<_>; 2] = [bass, voicing].map(notes);
                self.chords.push(Chord { name, bass: bass?, voicing: voicing? });
            }
            "part" => {
                let steps = self.read_bars(body)?;
                self.parts.push(Part { name, steps });
            }
            "|" => {
                let steps = self.read_bars(rest)?;
                self.parts.last_mut()?.steps.extend(steps);
            }
            "backing" => *backing = self.read_players(rest)?,
            "play" => {
                let mut players = self.read_players(body)?;
                players.extend_from_slice(backing);
                self.sections.push(Section { harmony: self.part(name)?, players });
            }
            _ => return None,
        }
        Some(())
    }

    fn read_bars(&self, text: Text) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for bar in text.split('|') {
            let count = bar.split_ascii_whitespace().count();
            if !STEPS_PER_BAR.is_multiple_of(count) {
                return None;
            }
            for word in bar.split_ascii_whitespace() {
                steps.push(self.read_step(word)?);
                steps.resize(steps.len() + STEPS_PER_BAR / count - 1, Step::Hold);
            }
        }
        Some(steps)
    }

    fn read_step(&self, word: Text) -> Option<Step> {
        match word.as_bytes() {
            b"." => Some(Step::Rest),
            b"-" => Some(Step::Hold),
            b"x" => Some(Step::Strike(1.0)),
            b"o" => Some(Step::Strike(0.5)),
            [digit @ b'1'..=b'9'] => Some(Step::Pick(usize::from(digit - b'1'))),
            [b'a'..=b'g', ..] => hertz(word).map(Step::Note),
            _ => self.chords.iter().position(|chord| chord.name == word).map(Step::Change),
        }
    }

    fn read_players(&self, text: Text) -> Option<Vec<Player>> {
        let instrument = |name| match name {
            "." => Some(None),
            _ => INSTRUMENTS.iter().find(|instrument| instrument.name == name).map(Some),
        };
        let player = |word: Text| {
            let (instruments, parts) = word.trim_start_matches('+').split_once('=')?;
            Some(Player {
                instruments: instruments.split('/').map(instrument).collect::<Option<_>>()?,
                parts: parts.split('/').map(|name| self.part(name)).collect::<Option<_>>()?,
                only_in_a_hurry: word.starts_with('+'),
            })
        };
        text.split_ascii_whitespace().map(player).collect()
    }

    fn part(&self, name: &str) -> Option<usize> {
        self.parts.iter().position(|part| part.name == name)
    }
}

fn first_word(text: Text) -> (Text, Text) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The pitch of a note such as `c4` (middle C), `f#5` or `bb2`.
fn hertz(note: &str) -> Option<f32> {
    let (letter, shift, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"c d ef g a b".iter().position(|&key| key == letter)? as f32 + shift;
    let octave = char::from(octave).to_digit(10)? as f32;
    Some(440.0 * semitones(above_c - 9.0 + 12.0 * (octave - 4.0)))
}
