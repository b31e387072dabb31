//! The text of what can go wrong with a save.

use crate::career::{MAX_BYTES, Outcome, Repair, SaveFailure, Unusable, VERSION};
use crate::words::{Text, text};

impl From<&Unusable> for Text {
    fn from(why: &Unusable) -> Text {
        match why {
            Unusable::TooLarge { limit } => text!("save-too-large", mebibytes = limit >> 20),
            Unusable::TooManyFiles { limit } => text!("save-too-many-files", limit = *limit),
            Unusable::Newer { version } => {
                text!("save-newer", version = Text::figure(version), known = VERSION)
            }
            Unusable::NotText => text!("save-not-text"),
            Unusable::NotProgress => text!("save-not-progress"),
            Unusable::CutShort => text!("save-cut-short"),
            Unusable::Garbled { line } => text!("save-garbled", line = *line),
            Unusable::Unknown { name } => text!("save-unknown", name = Text::user(name)),
            Unusable::BadValue { key } => text!("save-bad-value", key = Text::figure(key)),
        }
    }
}

impl From<&Repair> for Text {
    fn from(repair: &Repair) -> Text {
        let (found, outcome) = match repair {
            Repair::Missing { place } => {
                (text!("save-was-missing", place = Text::user(place)), Outcome::Restored)
            }
            Repair::Damaged { place, why, aside, outcome } => {
                let (place, why, aside) = (Text::user(place), Text::from(why), Text::figure(aside));
                (text!("save-was-damaged", place = place, why = why, aside = aside), *outcome)
            }
        };
        match outcome {
            Outcome::Unharmed => found,
            Outcome::Restored => Text::joined(" ", [found, text!("save-restored")]),
            Outcome::StartedAfresh => Text::joined(" ", [found, text!("save-afresh")]),
        }
    }
}

impl From<&SaveFailure> for Text {
    fn from(failure: &SaveFailure) -> Text {
        match failure {
            SaveFailure::Unreadable { place, why } => {
                text!("save-unreadable", place = Text::user(place), why = Text::from(why))
            }
            SaveFailure::Unwritable { place, why } => {
                text!("save-unwritable", place = Text::user(place), why = Text::from(why))
            }
            SaveFailure::LeftAlone { place, why } => {
                text!("save-left-alone", place = Text::user(place), why = Text::from(why))
            }
            SaveFailure::TooLarge => text!("save-outgrown", mebibytes = MAX_BYTES >> 20),
        }
    }
}
