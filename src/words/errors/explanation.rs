//! An error's text in two clauses, so that a short line can leave the second out.

use crate::words::{Text, text};

pub struct Explanation {
    pub cause: Text,
    pub remedy: Option<Text>,
}

impl Explanation {
    pub fn whole(self) -> Text {
        match self.remedy {
            Some(remedy) => text!("track-error-with-remedy", cause = self.cause, remedy = remedy),
            None => self.cause,
        }
    }
}

impl From<(Text, Text)> for Explanation {
    fn from((cause, remedy): (Text, Text)) -> Explanation {
        Explanation { cause, remedy: Some(remedy) }
    }
}

impl From<Text> for Explanation {
    fn from(cause: Text) -> Explanation {
        Explanation { cause, remedy: None }
    }
}
