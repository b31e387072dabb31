//! The words that an author types.

use crate::track::TrackFile;
use crate::track::limits::{MAX_NAME_CHARS, MAX_SIGN_CHARS};
use crate::track::looks::DecorKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Name,
    Author,
    /// The words on the piece of decor with this index.
    Decor(usize),
}

impl Label {
    pub fn read(self, file: &TrackFile) -> &str {
        let text = match self {
            Label::Name => Some(&file.name),
            Label::Author => file.author.as_ref(),
            Label::Decor(index) => file.decor.get(index).and_then(|decor| decor.text.as_ref()),
        };
        text.map_or("", String::as_str)
    }

    pub fn most_chars(self) -> usize {
        match self {
            Label::Name | Label::Author => MAX_NAME_CHARS,
            Label::Decor(_) => MAX_SIGN_CHARS,
        }
    }

    /// Sets the label. Empty text is ignored for a name or a sign, which must say something.
    pub(super) fn write(self, file: &mut TrackFile, text: &str) {
        let text = clipped(text, self.most_chars());
        match self {
            Label::Name => text.into_iter().for_each(|text| file.name = text),
            Label::Author => file.author = text,
            Label::Decor(index) => {
                let decor = file.decor.get_mut(index);
                if let Some(decor) = decor.filter(|it| text.is_some() || !needs_words(it.kind)) {
                    decor.text = text;
                }
            }
        }
    }
}

/// What a new piece of decor says. A sign starts with the track's name.
pub(super) fn first_words(kind: DecorKind, track_name: &str) -> Option<String> {
    clipped(track_name, MAX_SIGN_CHARS).filter(|_| needs_words(kind))
}

fn needs_words(kind: DecorKind) -> bool {
    matches!(kind, DecorKind::Sign | DecorKind::Lettering)
}

fn clipped(text: &str, most: usize) -> Option<String> {
    Some(String::from_iter(text.trim().chars().take(most))).filter(|text| !text.is_empty())
}
