//! Where the Lab's buttons and sliders go.

use super::LabAction;
use crate::app::layout::{self, MARGIN, Page, TARGET};
use crate::app::{Action, Button};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::helpers::Helper;
use crate::sim::{Handling, KNOBS};

/// The gap is tighter than elsewhere, to fit every slider on one page of a desktop screen.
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
            Tab::Helpers => Helper::ALL.map(LabAction::Toggle).to_vec(),
        }
    }
}

pub struct LabLayout {
    page: Page,
    /// The area for the text that explains the setup, and the key to the arrows.
    pub lesson: Rect,
    panel: Rect,
}

impl LabLayout {
    pub fn new(page: Page) -> LabLayout {
        let screen = page.size;
        let (inner, top) = (screen.x - 2.0 * MARGIN, MARGIN + TARGET + GAP);
        let (panel, lesson_width) = if layout::is_portrait(screen) {
            // The panel sits low down, so that it leaves the cart in view.
            let max = screen - MARGIN - vec2(0.0, SLIDER_CORNER);
            (Rect { min: vec2(MARGIN, screen.y * 0.53), max }, inner)
        } else {
            let panel = Rect { min: vec2(MARGIN, top), max: vec2(MARGIN + 266.0, screen.y - top) };
            (panel, (inner - panel.size().x - GAP).min(350.0))
        };
        let lesson = Rect::new(
            vec2(screen.x - MARGIN - lesson_width, top),
            vec2(lesson_width, LESSON_HEIGHT),
        );
        LabLayout { page, lesson: page.handed(lesson), panel: page.handed(panel) }
    }

    /// The part of the screen in which an open panel leaves the cart in view.
    pub fn beside_panel(&self) -> Rect {
        let Page { size, .. } = self.page;
        let top = self.lesson.max.y;
        self.page.handed(match layout::is_portrait(size) {
            true => Rect { min: vec2(0.0, top), max: vec2(size.x, self.panel.min.y) },
            false => Rect { min: vec2(MARGIN + self.panel.size().x, top), max: size },
        })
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
        let (screen, top_left) = (self.page.size, Vec2::splat(MARGIN));
        let row = |actions: &[LabAction], corner: Vec2, room: f32, widest: f32| -> Vec<Button> {
            let step = ((room + GAP) / actions.len() as f32).min(widest + GAP);
            let area = |index: usize| {
                Rect::new(corner + vec2(step * index as f32, 0.0), vec2(step - GAP, TARGET))
            };
            actions
                .iter()
                .enumerate()
                .map(|(index, &action)| Button { action: Action::Lab(action), area: area(index) })
                .collect()
        };
        let inner = screen.x - 2.0 * MARGIN;
        let tools = [
            LabAction::Tab(Tab::Tuning),
            LabAction::Tab(Tab::Helpers),
            LabAction::Stock,
            LabAction::Tidy,
        ];
        let shelf = vec2((inner - SLIDER_CORNER).min(self.panel.size().x), TARGET);
        let shelf = self.page.handed(Rect::new(vec2(MARGIN, screen.y - MARGIN - TARGET), shelf));
        let mut buttons = row(&tools, shelf.min, shelf.size().x, f32::INFINITY);
        buttons.extend(row(
            &Handling::ALL.map(LabAction::Setup),
            top_left,
            inner - TARGET - GAP,
            90.0,
        ));
        buttons.push(Button { action: Action::Title, area: layout::corner_button(screen, 0) });

        let Some((tab, page)) = open else { return buttons };
        // A resize may have left fewer pages than there were.
        let (items, page) = (tab.items(), page.min(self.pages(tab) - 1));
        let shown = items.chunks(2).skip(page * self.rows()).take(self.rows());
        for (from_bottom, pair) in shown.rev().enumerate() {
            let y = self.panel.max.y - TARGET - from_bottom as f32 * (TARGET + GAP);
            buttons.extend(row(
                pair,
                vec2(self.panel.min.x, y),
                self.panel.size().x,
                self.panel.size().x / 2.0,
            ));
        }
        buttons
    }
}
