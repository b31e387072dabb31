//! Asks before something is lost. The screen under it carries out the answer.

use std::any::Any;
use std::fmt::Debug;

use super::parts::dialog;
use super::{Change, Node, Screen};
use crate::context::Context;
use crate::ui::palette::SLATE;
use crate::ui::widgets::{button, column, label};
use crate::ui::{Action, Back};
use crate::words::Text;

#[derive(Clone, Copy, Debug)]
struct Answer(usize);

pub struct Question {
    title: Text,
    body: Text,
    /// The name of the button that changes nothing, as Back does. It has the focus.
    cancel: Text,
    answers: Vec<(Action, Text)>,
}

impl Question {
    pub fn new(title: Text, body: Text, cancel: Text) -> Question {
        Question { title, body, cancel, answers: Vec::new() }
    }

    pub fn or(mut self, action: impl Any + Debug, name: Text) -> Question {
        self.answers.push((Action::new(action), name));
        self
    }
}

impl Screen for Question {
    fn name(&self) -> &'static str {
        "question"
    }

    fn layout(&self, context: &Context) -> Node {
        let answers = self.answers.iter().enumerate();
        let answers = answers.map(|(index, (_, name))| button(Answer(index), name.clone()));
        let buttons = answers.chain([button(Back, self.cancel.clone()).default_if(true)]).collect();
        let body = column([label(self.body.clone(), 15.0, SLATE).centred()]).justify_centre();
        dialog(self.title.clone(), body, buttons, context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        let Answer(index) = action.get()?;
        Some(Change::Answer(self.answers[index].0.clone()))
    }

    fn asks_to_confirm(&self) -> bool {
        true
    }
}
