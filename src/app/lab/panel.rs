//! Where the Lab's buttons and sliders go.

use super::LabAction;
use crate::app::layout::{self, MARGIN, TARGET};
use crate::app::{Action, Button};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::helpers::Helper;
use crate::sim::{Handling, KNOBS};

/// Tighter than elsewhere, to fit every slider on one page of a desktop screen.
const GAP: f32 = 6.0;
/// The room that the throttle slider takes in its corner.
const SLIDER_CORNER: f32 = 112.0;
const LESSON_HEIGHT: f32 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Tuning,
    Helpers,
}

impl Tab {
    fn items(self) -> Vec<LabAction> {
        match self {
            Tab::Tuning => (0..KNOBS.len()).map(LabAction::Knob).collect(),
            Tab::Helpers => Helper::ALL.map(|(helper, _)| LabAction::Toggle(helper)).to_vec(),
        }
    }
}

pub struct LabLayout {
    screen: Vec2,
    /// For what the setup teaches, and the key to the arrows.
    pub lesson: Rect,
    panel: Rect,
}

impl LabLayout {
    pub fn new(screen: Vec2) -> LabLayout {
        let (inner, top) = (screen.x - 2.0 * MARGIN, MARGIN + TARGET + GAP);
        if layout::is_portrait(screen) {
            // Low down, so that it leaves the cart in view.
            let panel = Rect {
                min: vec2(MARGIN, screen.y * 0.53),
                max: screen - MARGIN - vec2(0.0, SLIDER_CORNER),
            };
            return LabLayout {
                screen,
                lesson: Rect::new(vec2(MARGIN, top), vec2(inner, LESSON_HEIGHT)),
                panel,
            };
        }
        let panel = Rect { min: vec2(MARGIN, top), max: vec2(MARGIN + 266.0, screen.y - top) };
        let width = (inner - panel.size().x - GAP).min(350.0);
        LabLayout {
            screen,
            lesson: Rect::new(vec2(screen.x - MARGIN - width, top), vec2(width, LESSON_HEIGHT)),
            panel,
        }
    }

    fn rows(&self) -> usize {
        (((self.panel.size().y + GAP) / (TARGET + GAP)) as usize).max(1)
    }

    pub fn pages(&self, tab: Tab) -> usize {
        tab.items().len().div_ceil(2 * self.rows())
    }

    pub(super) fn turn_page(
        &self,
        open: Option<(Tab, usize)>,
        pressed: Tab,
    ) -> Option<(Tab, usize)> {
        let page = open.filter(|(tab, _)| *tab == pressed).map_or(0, |(_, page)| page + 1);
        (page < self.pages(pressed)).then_some((pressed, page))
    }

    pub(super) fn buttons(&self, open: Option<(Tab, usize)>) -> Vec<Button> {
        let row = |actions: &[LabAction], y: f32, room: f32, widest: f32| -> Vec<Button> {
            let step = ((room + GAP) / actions.len() as f32).min(widest + GAP);
            let area = |index: usize| {
                Rect::new(vec2(MARGIN + step * index as f32, y), vec2(step - GAP, TARGET))
            };
            actions
                .iter()
                .enumerate()
                .map(|(index, &action)| Button { action: Action::Lab(action), area: area(index) })
                .collect()
        };
        let inner = self.screen.x - 2.0 * MARGIN;
        let tools = [
            LabAction::Tab(Tab::Tuning),
            LabAction::Tab(Tab::Helpers),
            LabAction::Stock,
            LabAction::Tidy,
        ];
        let mut buttons = row(&tools, self.screen.y - MARGIN - TARGET, inner - SLIDER_CORNER, 62.0);
        buttons.extend(row(
            &Handling::ALL.map(LabAction::Setup),
            MARGIN,
            inner - TARGET - GAP,
            90.0,
        ));
        buttons.push(Button { action: Action::Title, area: layout::corner_button(self.screen, 0) });

        let Some((tab, page)) = open else { return buttons };
        // A resize may have left fewer pages than there were.
        let (items, page) = (tab.items(), page.min(self.pages(tab) - 1));
        let shown = items.chunks(2).skip(page * self.rows()).take(self.rows());
        for (from_bottom, pair) in shown.rev().enumerate() {
            let y = self.panel.max.y - TARGET - from_bottom as f32 * (TARGET + GAP);
            buttons.extend(row(pair, y, self.panel.size().x, self.panel.size().x / 2.0));
        }
        buttons
    }
}
