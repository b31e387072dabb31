//! Where things go on the screen. Input and drawing both read it, so they cannot disagree.
//!
//! Layouts are in units that make the screen at least [`SMALLEST`]. On a phone a unit is a CSS
//! pixel; on a larger screen everything grows together.

use crate::math::{Rect, Vec2, vec2};

/// The smallest thing a finger should have to hit.
pub const TARGET: f32 = 48.0;
pub const MARGIN: f32 = 12.0;
pub const GAP: f32 = 8.0;

/// The shorter side and the longer: a 360 × 640 phone, less its notch and its home bar.
const SMALLEST: (f32, f32) = (340.0, 580.0);

/// Logical pixels in one layout unit.
pub fn scale(window: Vec2) -> f32 {
    let short = window.min_element().max(1.0);
    (short / short.clamp(SMALLEST.0, 540.0)).min(window.max_element().max(1.0) / SMALLEST.1)
}

/// The screen, for the layouts that depend on which thumb drives.
#[derive(Clone, Copy)]
pub struct Page {
    pub size: Vec2,
    pub left_handed: bool,
}

/// The corners of a race's screen.
pub struct HudLayout {
    /// It grows downward as laps are listed.
    pub standing: Rect,
    /// Pause, and then reset.
    pub buttons: [Rect; 2],
    pub map: Rect,
    /// Where the slider rests.
    pub slider: Rect,
    /// Low in the middle, clear of the corners.
    pub lesson: Rect,
}

impl Page {
    /// Where something that is laid out for a right hand goes.
    pub fn handed(self, area: Rect) -> Rect {
        let mirrored = Rect::new(vec2(self.size.x - area.max.x, area.min.y), area.size());
        if self.left_handed { mirrored } else { area }
    }

    pub fn hud(self) -> HudLayout {
        let size = self.size;
        let map_size = vec2(130.0, 96.0) * (size.min_element() / 540.0).max(0.8);
        let map = Rect::new(vec2(MARGIN, size.y - MARGIN - map_size.y), map_size);
        let slider = Rect { min: size - MARGIN - 104.0, max: size - MARGIN };
        let floor = if is_portrait(size) { slider.min.y - GAP } else { slider.max.y };
        HudLayout {
            standing: self.handed(Rect::new(Vec2::splat(MARGIN), vec2(136.0, 80.0))),
            buttons: [0, 1].map(|index| self.handed(corner_button(size, index))),
            map: self.handed(map),
            slider: self.handed(slider),
            lesson: Rect::centred(vec2(size.x / 2.0, floor - TARGET / 2.0), vec2(316.0, TARGET)),
        }
    }
}

pub fn is_portrait(screen: Vec2) -> bool {
    screen.y > screen.x
}

/// The `index`th of `count` equal cells across `area` (`Vec2::X`) or down it (`Vec2::Y`).
pub fn cell(area: Rect, along: Vec2, count: usize, index: usize) -> Rect {
    let step = (area.size() + GAP) * along / count as f32;
    let size = area.size() * (1.0 - along) + step - along * GAP;
    Rect::new(area.min + step * index as f32, size)
}

/// The `index`th square button from the top right corner.
pub fn corner_button(screen: Vec2, index: usize) -> Rect {
    let x = screen.x - MARGIN - TARGET - index as f32 * (TARGET + GAP);
    Rect::new(vec2(x, MARGIN), Vec2::splat(TARGET))
}

/// At the bottom, between the minimap and the slider.
pub fn resume_button(screen: Vec2) -> Rect {
    Rect::centred(vec2(screen.x / 2.0, screen.y - MARGIN - TARGET / 2.0), vec2(112.0, TARGET))
}

/// The line along which a slider's grip runs, within its button.
pub fn slider_rail(button: Rect) -> Rect {
    Rect::new(button.min + vec2(16.0, 32.0), vec2(button.size().x - 32.0, 0.0))
}

pub struct TitleLayout {
    pub logo: Rect,
    /// What is left clear for the race behind.
    pub stage: Rect,
    pub cards: Rect,
    /// The direction in which the cards follow each other.
    pub along: Vec2,
    /// The footer, from left to right.
    pub pager: Option<[Rect; 2]>,
    pub prompt: Rect,
    pub open: Option<Rect>,
    pub settings: Rect,
    pub lab: Rect,
}

/// The logo at the top and the cards at the bottom leave the rest to the race behind them.
pub fn title(screen: Vec2, has_pages: bool, can_open: bool) -> TitleLayout {
    let width = (screen.x - 2.0 * MARGIN).min(640.0);
    let cards = if is_portrait(screen) { 220.0 } else { (screen.y * 0.3).min(140.0) };
    let band =
        |y: f32, height: f32| Rect::new(vec2((screen.x - width) / 2.0, y), vec2(width, height));
    let footer = band(screen.y - MARGIN - TARGET, TARGET);
    let mut prompt = footer;
    let mut take_right = |width: f32| {
        prompt.max.x -= width + GAP;
        Rect::new(vec2(prompt.max.x + GAP, footer.min.y), vec2(width, TARGET))
    };
    let pager_width = if has_pages { 2.0 * (TARGET + GAP) } else { 0.0 };
    let tools = if can_open { 3.0 } else { 2.0 };
    let tool = ((width - pager_width + GAP) / tools - GAP).min(110.0);
    let (lab, settings) = (take_right(tool), take_right(tool));
    let open = can_open.then(|| take_right(tool));
    let square =
        |index: f32| Rect::new(footer.min + vec2(index * (TARGET + GAP), 0.0), Vec2::splat(TARGET));
    prompt.min.x += pager_width;
    let cards = band(footer.min.y - MARGIN - cards, cards);
    let above = Rect { min: Vec2::splat(MARGIN), max: vec2(screen.x - MARGIN, cards.min.y) };
    let (logo, stage) = match is_portrait(screen) {
        true => (
            Rect { min: above.at(0.1, 0.07), max: above.at(0.9, 0.48) },
            Rect { min: above.at(0.0, 0.48), ..above },
        ),
        false => {
            (Rect { max: above.at(0.44, 1.0), ..above }, Rect { min: above.at(0.44, 0.0), ..above })
        }
    };
    TitleLayout {
        logo,
        stage,
        cards,
        along: if is_portrait(screen) { Vec2::Y } else { Vec2::X },
        pager: has_pages.then(|| [0.0, 1.0].map(square)),
        prompt,
        open,
        settings,
        lab,
    }
}

/// A panel with a heading, a body and buttons.
pub struct Dialog {
    pub panel: Rect,
    pub heading: Rect,
    pub body: Rect,
    pub buttons: Vec<Rect>,
}

/// The buttons go under the body, or beside it on a screen too low for that.
pub fn dialog(screen: Vec2, body_size: Vec2, buttons: usize) -> Dialog {
    const PADDING: f32 = 16.0;
    const HEADING: f32 = 56.0;
    let column = vec2(180.0, buttons as f32 * (TARGET + GAP) - GAP);
    let body_size = body_size.min(screen - 2.0 * (MARGIN + PADDING));
    let stacked = vec2(body_size.x, body_size.y + PADDING + column.y);
    let beside = !is_portrait(screen) && HEADING + stacked.y + 2.0 * (MARGIN + PADDING) > screen.y;
    let content = if beside {
        vec2(body_size.x + PADDING + column.x, body_size.y.max(column.y))
    } else {
        stacked
    };
    let inner = Rect::centred(screen / 2.0, content + vec2(0.0, HEADING));
    let column_size = if beside { column } else { vec2(content.x, column.y) };
    let column = Rect::new(inner.max - column_size, column_size);
    let slack = if beside { content.y - body_size.y } else { 0.0 };
    Dialog {
        panel: inner.grown(PADDING),
        heading: Rect::new(inner.min, vec2(content.x, HEADING - GAP)),
        body: Rect::new(inner.min + vec2(0.0, HEADING + slack / 2.0), body_size),
        buttons: (0..buttons).map(|index| cell(column, Vec2::Y, buttons, index)).collect(),
    }
}
