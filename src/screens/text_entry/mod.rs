//! Writing a name or a sign, on real keys or on drawn ones. Closing it answers with the text.

use super::parts::wide_sheet;
use super::{Change, Input, Node, Picture, Response, Screen};
use crate::context::Context;
use crate::controls::{Control, Controller, Key};
use crate::track::printable;
use crate::ui::palette::{INK, SKY, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Action, Back, Icon, Surface, TARGET};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
enum Keycap {
    Letter(char),
    Shift,
    Erase,
}

pub struct TextEntry {
    original: String,
    text: String,
    most_chars: usize,
    /// Whether all the text is selected, as it is until the first key replaces it.
    is_selected: bool,
    is_shifted: bool,
    owner: Option<Controller>,
    /// Whether it is for a server's address, which has marks and no capitals or spaces.
    is_address: bool,
    /// Makes the action that hands the text to the screen underneath.
    answer: Box<dyn Fn(String) -> Action>,
}

impl TextEntry {
    pub fn new(
        text: &str,
        most_chars: usize,
        answer: impl Fn(String) -> Action + 'static,
    ) -> TextEntry {
        let (original, text, answer) = (text.to_owned(), text.to_owned(), Box::new(answer));
        TextEntry {
            original,
            text,
            most_chars,
            is_selected: true,
            is_shifted: false,
            owner: None,
            is_address: false,
            answer,
        }
    }

    pub fn owned_by(self, controller: Controller) -> TextEntry {
        TextEntry { owner: Some(controller), ..self }
    }

    pub fn for_address(self) -> TextEntry {
        TextEntry { is_address: true, ..self }
    }

    /// What a drawn key would write now. A word starts with a capital.
    fn cased(&self, letter: char) -> char {
        let starts_word = self.is_selected || self.text.is_empty() || self.text.ends_with(' ');
        if starts_word != self.is_shifted && !self.is_address {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    }

    fn erase(&mut self) {
        match std::mem::take(&mut self.is_selected) {
            true => self.text.clear(),
            false => _ = self.text.pop(),
        }
    }

    fn write(&mut self, letter: char) {
        if self.is_selected {
            self.erase();
        }
        self.text.extend((self.text.chars().count() < self.most_chars).then_some(letter));
        self.is_shifted = false;
    }

    fn write_all(&mut self, text: &str) {
        printable(text).chars().take(self.most_chars).for_each(|letter| self.write(letter));
    }

    fn keycap(&self, mark: char) -> Node {
        let (cap, name, face) = match mark {
            '^' => (Keycap::Shift, text!("keyboard-shift"), '↑'),
            '<' => (Keycap::Erase, text!("keyboard-erase"), '⌫'),
            ' ' => (Keycap::Letter(' '), text!("key-space"), '␣'),
            _ => (Keycap::Letter(mark), Text::figure(mark), self.cased(mark)),
        };
        let face = column([label(Text::figure(face), 19.0, INK).centred()]).justify_centre();
        button_of(cap, name, face).lit_if(mark == '^' && self.is_shifted)
    }
}

impl Screen for TextEntry {
    fn name(&self) -> &'static str {
        "text"
    }

    fn layout(&self, context: &Context) -> Node {
        // A narrow screen has no room for QWERTY's rows of ten.
        let (columns, marks) = match context.size().x < 560.0 {
            true => (5, "abcdefghijklmnopqrstuvwxyz1234567890'^ <"),
            false => (10, "1234567890qwertyuiopasdfghjkl'^zxcvbnm <"),
        };
        let words = column([label(Text::user(&self.text), 20.0, INK).max_lines(2)])
            .when(self.is_selected, |words| words.on(Surface::Plate(SKY)));
        let caret = column([]).width(2.5).height(26.0).on(Surface::Plate(INK));
        let field = row([words.min_width(0.0), caret]).gap(2.0).align_centre().padding(10.0, 3.0);
        let field = layers([picture(Picture::TextField(self.text.clone()))])
            .with([field.min_height(TARGET)]);
        let field = field.on(Surface::Slab(WHITE)).fill().min_width(0.0);
        let done = icon_button(Done, text!("done"), icon(Icon::Tick, 24.0, INK));
        let in_address = |mark: char| match mark {
            '\'' => '-',
            '^' => ':',
            ' ' => '.',
            _ => mark,
        };
        let marks = marks.chars().map(|mark| if self.is_address { in_address(mark) } else { mark });
        let keys = grid(columns, 3.0, marks.map(|mark| self.keycap(mark))).unmirrored();
        wide_sheet(
            row([field, done.default_if(true)]).align_centre().min_width(0.0),
            keys,
            640.0,
            context,
        )
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        if let Some(Done) = action.get() {
            return self.back(context);
        }
        match action.get()? {
            Keycap::Letter(letter) => self.write(self.cased(letter)),
            Keycap::Shift => self.is_shifted = !self.is_shifted,
            Keycap::Erase => self.erase(),
        }
        None
    }

    /// Back keeps the text too, since Undo can take it away and nothing could bring it back.
    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        Some(Change::Answer((self.answer)(self.text.clone())))
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Response {
        match input {
            Input::Typed(letter) => self.write(letter),
            Input::Pasted(text) => self.write_all(text.trim()),
            Input::Rewritten(text) => {
                (self.text, self.is_selected) = (String::new(), false);
                self.write_all(&text);
            }
            Input::Chord { key: Key::Char('V'), .. } => return Response::Ignored,
            Input::Press { control: Control::Key(Key::Backspace), .. } => self.erase(),
            Input::Press { control: Control::Key(Key::Enter | Key::Escape), is_repeat: false } => {
                return Response::act(Back);
            }
            Input::Chord { key: Key::Char('Z'), shift: false } => {
                (self.text, self.is_selected) = (self.original.clone(), true)
            }
            // Real keys write, so they must not also move the focus.
            Input::Press { control: Control::Key(_), .. } | Input::Chord { .. } => {}
            _ => return Response::Ignored,
        }
        Response::Used
    }

    fn owner(&self) -> Option<Controller> {
        self.owner
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn holds_work(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug)]
struct Done;
