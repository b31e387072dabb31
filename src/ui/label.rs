//! Fitting text into a width: by wrapping it, then by shrinking it, and at last by cutting it.

use macroquad::color::Color;

use super::font;
use crate::math::{Vec2, vec2};
use crate::words::Text;

/// In ems.
pub const LINE_HEIGHT: f32 = 1.25;
/// The shares of its size at which text is tried.
const SCALES: [f32; 4] = [1.0, 0.9, 0.8, SMALLEST_SCALE];
const SMALLEST_SCALE: f32 = 0.7;
/// Text is measured and then fitted into the width that it gave, which rounding must not undo.
const SLACK: f32 = 0.01;

#[derive(Clone)]
pub struct Label {
    pub text: Text,
    pub size: f32,
    pub colour: Color,
    /// From 0 for the left of its area to 1 for the right.
    pub align: f32,
    pub max_lines: usize,
    pub is_outlined: bool,
    /// Whether it is left out where it does not fit, as an icon's caption is.
    pub is_optional: bool,
    /// How much larger it is drawn than it is laid out, for a moment's emphasis.
    pub swell: f32,
}

/// A label, fitted.
pub struct Lines {
    pub lines: Vec<String>,
    pub size: f32,
    /// Whether a word had to be split, or the end dropped. Only a user's text should ever be.
    pub is_cut: bool,
}

impl Label {
    /// The least width in which `text`, this label's words, can be shown.
    pub(super) fn least_width(&self, text: &str) -> f32 {
        let ems = match self.max_lines {
            1 => font::width(text),
            _ => text
                .lines()
                .flat_map(words)
                .map(|word| font::width(word.trim_end_matches(' ')))
                .fold(0.0, f32::max),
        };
        let most = match () {
            _ if self.is_optional => 0.0,
            _ if self.text.has_user_text() => 4.0,
            _ => f32::INFINITY,
        };
        ems.min(most) * self.size * SMALLEST_SCALE
    }

    pub(super) fn fit(&self, text: &str, width: f32) -> Lines {
        // A long path reads better split than tiny.
        let splits_words = self.max_lines > 1 && self.text.has_user_text();
        for size in SCALES.map(|scale| scale * self.size) {
            let room = width / size + SLACK;
            let lines = wrap(text, room, splits_words);
            if lines.len() <= self.max_lines && lines.iter().all(|line| font::width(line) <= room) {
                return Lines { lines, size, is_cut: false };
            }
        }
        let size = self.size * SMALLEST_SCALE;
        if self.is_optional {
            return Lines { lines: Vec::new(), size, is_cut: false };
        }
        let mut lines = wrap(text, width / size, true);
        if lines.len() > self.max_lines {
            let rest = lines.split_off(self.max_lines - 1).join(" ");
            let (ends, cut) = (Vec::from_iter(rest.char_indices().map(|it| it.0)), |end| {
                format!("{}…", &rest[..end])
            });
            let fitting = ends.partition_point(|&end| font::width(&cut(end)) <= width / size);
            lines.push(cut(ends[..fitting].last().copied().unwrap_or(0)));
        }
        Lines { lines, size, is_cut: true }
    }

    /// The room that `lines` take. One line keeps its full height, so that rows stay level.
    pub(super) fn extent(&self, Lines { lines, size, .. }: &Lines) -> Vec2 {
        let width = lines.iter().map(|line| font::width(line)).fold(0.0, f32::max) * size;
        let height = if lines.len() == 1 { self.size } else { size * lines.len() as f32 };
        vec2(width, height * LINE_HEIGHT)
    }
}

/// The pieces of a paragraph that a line may end after, each with any space that follows it.
fn words(paragraph: &str) -> impl Iterator<Item = &str> {
    // Chinese and Japanese have no spaces, and break between any two characters but these.
    let is_unspaced =
        |letter: char| matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let may_break = move |before: char, after: char| {
        let is_barred = || {
            "「『（《“".contains(before)
                || " 、。，．：；！？・ー」』）》”…ゃゅょっァィゥェォャュョッ.,:!?)".contains(after)
        };
        before == ' ' || ((is_unspaced(before) || is_unspaced(after)) && !is_barred())
    };
    let mut rest = paragraph;
    std::iter::from_fn(move || {
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let end = pairs.find(|&(before, (_, after))| may_break(before, after));
        let word;
        (word, rest) = rest.split_at(end.map_or(rest.len(), |(_, (end, _))| end));
        Some(word).filter(|word| !word.is_empty())
    })
}

/// Breaks text into lines of `room` ems. A longer word overflows, unless `splits_words`.
fn wrap(text: &str, room: f32, splits_words: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        let is_plain = font::is_plain(paragraph);
        if !is_plain && font::width(paragraph) <= room {
            lines.push(paragraph.to_owned());
            continue;
        }
        for word in words(paragraph) {
            let is_split = splits_words && font::width(word.trim_end()) > room;
            for piece in word.split_inclusive(|_: char| is_split) {
                // Shaped pieces' widths add up only roughly, so near its end a line is measured whole.
                let mut width = used + font::width(piece.trim_end());
                if !is_plain && (0.9..1.1).contains(&(width / room)) {
                    width = font::width(format!("{line}{piece}").trim_end());
                }
                if !line.is_empty() && piece != " " && width > room {
                    lines.push(line.trim_end().to_owned());
                    (line, used) = (String::new(), 0.0);
                }
                line += piece;
                used += font::width(piece);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}
