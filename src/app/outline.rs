//! The top screen in words, for a screen reader, and the presses that come back from one.

use serde::Serialize;

use super::App;
use crate::math::Rect;
use crate::screens::{Input, InputMode, Picture};
use crate::ui::{Content, Item};
use crate::words::Text;

#[derive(Debug, PartialEq, Serialize)]
pub struct Outline {
    /// It changes when another screen comes to the top.
    pub screen: u32,
    pub language: &'static str,
    pub notice: String,
    /// In reading order.
    pub entries: Vec<Entry>,
}

/// A piece of text, or a button.
#[derive(Debug, PartialEq, Serialize)]
pub struct Entry {
    pub text: String,
    /// Its left, top, width and height in the window's logical pixels.
    pub area: [i32; 4],
    pub button: Option<ButtonState>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct ButtonState {
    /// Its place among the page's buttons.
    pub index: usize,
    /// Whatever it shows besides its name.
    pub details: String,
    /// For a slider, how far along its knob is, out of 100.
    pub slid_to: Option<u8>,
    pub is_lit: bool,
    pub is_enabled: bool,
    pub has_focus: bool,
}

impl App {
    pub fn outline(&self) -> Outline {
        let (page, mode) = (&self.page, self.screen().input_mode());
        let focus = self.stack.top().1.focused(page).filter(|_| mode == InputMode::Menu);
        // A HUD changes in every frame, so only its buttons are listed.
        let words_of =
            |item: &Item<Picture>| self.words_of(item).filter(|_| mode != InputMode::Driving);
        let entry = |item: &Item<Picture>| match (&item.content, item.button) {
            (Content::Face, Some(index)) => {
                let button = &page.buttons[index];
                let parts = page.items.iter().filter(|part| part.button == Some(index));
                let slid_to = parts.clone().find_map(|part| match &part.content {
                    Content::Bar(bar) if bar.has_knob => Some((100.0 * bar.share).round() as u8),
                    _ => None,
                });
                let details = parts.filter_map(words_of).filter(|words| *words != button.label);
                let state = ButtonState {
                    index,
                    details: Vec::from_iter(details).join(", "),
                    slid_to,
                    is_lit: button.is_lit,
                    is_enabled: button.is_enabled,
                    has_focus: focus.is_some_and(|focus| std::ptr::eq(focus, button)),
                };
                Some(Entry {
                    text: button.label.clone(),
                    area: self.pixels(item.area),
                    button: Some(state),
                })
            }
            (_, Some(_)) => None,
            (_, None) => {
                Some(Entry { text: words_of(item)?, area: self.pixels(item.area), button: None })
            }
        };
        let notice =
            self.context.notice.iter().flat_map(|it| [&it.heading].into_iter().chain(&it.body));
        Outline {
            screen: self.stack.top_id(),
            language: self.words.language.name(),
            notice: self.words.get(&Text::joined("\n", notice.cloned())),
            entries: page.items.iter().filter_map(entry).collect(),
        }
    }

    /// Moves the focus to a button of the outline, and perhaps presses it.
    pub fn reach(&mut self, index: usize, presses: bool) {
        let Some(button) = self.page.buttons.get(index).filter(|it| it.is_enabled) else { return };
        let (action, is_slider) = (button.action.clone(), button.rail.is_some());
        if is_slider {
            self.offer(Input::SliderReached);
        }
        self.stack.top_mut().1.move_focus(action.clone());
        if presses {
            self.act(&action);
        }
    }

    fn words_of(&self, item: &Item<Picture>) -> Option<String> {
        let text = match &item.content {
            Content::Text(label, _) => label.text.clone(),
            Content::Picture(Picture::Logo) => Text::figure("Wonky Wheel"),
            Content::Picture(Picture::Star { is_won }) => {
                Text::figure(if *is_won { '★' } else { '☆' })
            }
            &Content::Picture(Picture::Medal(medal)) => medal.into(),
            &Content::Picture(Picture::Good { good, .. }) => good.into(),
            _ => return None,
        };
        Some(self.words.get(&text)).filter(|words| !words.trim().is_empty())
    }

    fn pixels(&self, area: Rect) -> [i32; 4] {
        let area = self.context.display().to_window(area);
        [area.min.x, area.min.y, area.size().x, area.size().y].map(|length| length as i32)
    }
}
