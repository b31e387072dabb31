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
    /// The panel for the place and the laps, which grows downward as laps are listed.
    pub standing: Rect,
    /// Pause, reset, and a time trial's restart.
    pub buttons: [Rect; 3],
    pub map: Rect,
    /// Where the slider rests.
    pub slider: Rect,
    /// The place for the coach's lesson, clear of the corners and the thumb: low between the
    /// corners, or high on an upright screen.
    pub lesson: Rect,
}

impl Page {
    /// Mirrors a right-handed layout's `area` if the player is left-handed.
    pub fn handed(self, area: Rect) -> Rect {
        let mirrored = Rect::new(vec2(self.size.x - area.max.x, area.min.y), area.size());
        if self.left_handed { mirrored } else { area }
    }

    pub fn hud(self) -> HudLayout {
        let size = self.size;
        let map_size = vec2(130.0, 96.0) * (size.min_element() / 540.0).max(0.8);
        let map = Rect::new(vec2(MARGIN, size.y - MARGIN - map_size.y), map_size);
        let slider = Rect { min: size - MARGIN - 104.0, max: size - MARGIN };
        let floor = if is_portrait(size) { 148.0 } else { slider.max.y };
        HudLayout {
            standing: self.handed(Rect::new(Vec2::splat(MARGIN), vec2(136.0, 80.0))),
            buttons: [0, 1, 2].map(|index| self.handed(corner_button(size, index))),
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

/// The cells of `area` in reading order.
pub fn grid(area: Rect, (columns, rows): (usize, usize)) -> impl Iterator<Item = Rect> {
    (0..columns * rows).map(move |index| {
        cell(cell(area, Vec2::Y, rows, index / columns), Vec2::X, columns, index % columns)
    })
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
    /// One line over the cards.
    pub prompt: Rect,
    pub cards: Vec<Rect>,
    /// The two page buttons, and then the tools.
    pub footer: Vec<Rect>,
}

/// The logo at the top and the cards at the bottom leave the rest to the race behind them.
pub fn title(screen: Vec2, footer_buttons: usize) -> TitleLayout {
    let (width, upright) = ((screen.x - 2.0 * MARGIN).min(720.0), is_portrait(screen));
    let mut bottom = screen.y - MARGIN;
    let mut stack = |height: f32, gap: f32| {
        bottom -= height + gap;
        Rect::new(vec2((screen.x - width) / 2.0, bottom + gap), vec2(width, height))
    };
    let lines = if upright { 2 } else { 1 };
    let footer = stack(lines as f32 * (TARGET + GAP) - GAP, GAP + 2.0);
    let cards = stack(
        if upright { (screen.y * 0.34).min(270.0) } else { (screen.y * 0.3).min(140.0) },
        0.0,
    );
    let prompt = stack(26.0, 0.0);

    let above = Rect { min: Vec2::splat(MARGIN), max: vec2(screen.x - MARGIN, prompt.min.y) };
    let (logo, stage) = match upright {
        true => (
            Rect { min: above.at(0.15, 0.0), max: above.at(0.85, 0.55) },
            Rect { min: above.at(0.0, 0.5), ..above },
        ),
        false => {
            (Rect { max: above.at(0.44, 1.0), ..above }, Rect { min: above.at(0.44, 0.0), ..above })
        }
    };
    let first_line = footer_buttons.div_ceil(lines);
    let footer = grid(footer, (1, lines)).zip([first_line, footer_buttons - first_line]);
    TitleLayout {
        logo,
        stage,
        prompt,
        cards: grid(cards, if upright { (2, 2) } else { (4, 1) }).collect(),
        footer: footer.flat_map(|(line, count)| grid(line, (count, 1))).collect(),
    }
}

/// The button that lies over the top right of a track's card.
pub fn card_corner(card: Rect) -> Rect {
    Rect::new(card.at(1.0, 0.0) - vec2(TARGET, 0.0), Vec2::splat(TARGET))
}

/// A panel with a heading, a body and buttons.
pub struct Dialog {
    pub panel: Rect,
    pub heading: Rect,
    pub body: Rect,
    pub rows: Vec<Rect>,
}

/// The rows of buttons go under the body, or beside it on a screen too low for that.
pub fn dialog(screen: Vec2, body_size: Vec2, rows: usize) -> Dialog {
    const PADDING: f32 = 16.0;
    const HEADING: f32 = 56.0;
    let column = vec2(180.0, rows as f32 * (TARGET + GAP) - GAP);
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
        rows: grid(column, (1, rows)).collect(),
    }
}
