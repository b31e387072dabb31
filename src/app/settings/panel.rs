//! The settings panel, which opens over the title or a paused race.

use super::{Setting, Settings};
use crate::app::layout::{self, MARGIN, TARGET};
use crate::app::{Action, Button};
use crate::controls::{Board, Command, Control, Slot};
use crate::math::{Rect, Vec2, vec2};

/// Tight, so that the longest tab fits the smallest screen without pages.
const GAP: f32 = 4.0;
const PADDING: f32 = 10.0;
const MOST_ROWS: usize = 8;
const COLUMN_WIDTH: f32 = 320.0;
/// Seconds to wait for a new binding: a gamepad has no button to spare for "never mind".
const PATIENCE: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsTab {
    Game,
    Touch,
    Bindings(Board),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    Tab(SettingsTab),
    Step(Setting, isize),
    Rebind(Slot),
    /// Puts the open tab back as it came.
    Defaults,
    Done,
}

/// A label, and two buttons.
#[derive(Clone, Copy)]
pub enum Row {
    Setting(Setting),
    Binding(Board, Command),
}

pub struct SettingsPanel {
    pub tab: SettingsTab,
    /// The slot that the next press fills, and the seconds left to make it.
    pub listening: Option<(Slot, f32)>,
    /// The focus of the menu beneath, to go back to.
    pub(in crate::app) focus_beneath: usize,
    has_fullscreen: bool,
}

pub struct PanelLayout {
    pub panel: Rect,
    /// Each with the room for its label.
    pub rows: Vec<(Row, Rect)>,
    pub buttons: Vec<Button>,
}

impl SettingsPanel {
    const TABS: [SettingsTab; 4] = [
        SettingsTab::Game,
        SettingsTab::Touch,
        SettingsTab::Bindings(Board::Keys),
        SettingsTab::Bindings(Board::Pad),
    ];

    pub(in crate::app) fn new(focus_beneath: usize, has_fullscreen: bool) -> SettingsPanel {
        SettingsPanel { tab: SettingsTab::Game, listening: None, focus_beneath, has_fullscreen }
    }

    fn rows(&self) -> Vec<Row> {
        use Setting::*;
        let settings: &[Setting] = match self.tab {
            SettingsTab::Game => &[Music, Effects, Camera, Zoom, Motion, Speed, Fullscreen],
            SettingsTab::Touch => &[Sensitivity, Steering, Throttle, Hand, NexusOne],
            SettingsTab::Bindings(board) => {
                return Command::ALL.map(|(command, _)| Row::Binding(board, command)).to_vec();
            }
        };
        let offered = settings.iter().filter(|&&s| s != Fullscreen || self.has_fullscreen);
        offered.copied().map(Row::Setting).collect()
    }

    pub(in crate::app) fn advance(&mut self, seconds: f32) {
        self.listening.take_if(|(_, seconds_left)| {
            *seconds_left -= seconds;
            *seconds_left < 0.0
        });
    }

    pub(in crate::app) fn act(&mut self, action: SettingsAction, settings: &mut Settings) {
        match (action, self.tab) {
            (SettingsAction::Tab(tab), _) => self.tab = tab,
            (SettingsAction::Step(setting, by), _) => _ = settings.step(setting, by),
            (SettingsAction::Rebind(slot), _) => self.listening = Some((slot, PATIENCE)),
            (SettingsAction::Defaults, SettingsTab::Bindings(board)) => {
                settings.controls.bindings.restore(board)
            }
            (SettingsAction::Defaults, SettingsTab::Touch) => {
                let Settings { controls, left_handed, nexus_one, .. } = Settings::default();
                settings.controls.slider = controls.slider;
                (settings.left_handed, settings.nexus_one) = (left_handed, nexus_one);
            }
            (SettingsAction::Defaults, SettingsTab::Game) => {
                let Settings { controls, left_handed, nexus_one, fullscreen, .. } =
                    settings.clone();
                *settings = Settings {
                    controls,
                    left_handed,
                    nexus_one,
                    fullscreen,
                    ..Settings::default()
                };
            }
            (SettingsAction::Done, _) => {}
        }
    }

    /// Ends the wait for a binding. A control of the other board, or Esc, calls it off.
    pub(in crate::app) fn hear(
        &mut self,
        control: Control,
        settings: &mut Settings,
    ) -> Result<(), String> {
        let wanted = |(slot, _): &(Slot, f32)| {
            slot.board == control.board()
                && (control != Control::ESCAPE || slot.command == Command::Pause)
        };
        let Some((slot, _)) = self.listening.take().filter(wanted) else { return Ok(()) };
        settings.controls.bindings.bind(slot, control).map_err(|robbed| {
            format!(
                "{} is all that {} has. Give that another first.",
                control.name(),
                robbed.name()
            )
        })
    }

    /// Tabs, rows and a footer. The rows take two columns on a screen too low for one.
    pub fn layout(&self, screen: Vec2) -> PanelLayout {
        let columns = if layout::is_portrait(screen) { 1 } else { 2 };
        let (depth, step) = (MOST_ROWS / columns, TARGET + GAP);
        let width = (COLUMN_WIDTH * columns as f32).min(screen.x - 2.0 * (MARGIN + PADDING));
        let inner = Rect::centred(screen / 2.0, vec2(width, (depth + 2) as f32 * step - GAP));
        let cell = |line: usize, count: usize, index: usize| {
            let band = Rect::new(inner.min + vec2(0.0, step * line as f32), vec2(width, TARGET));
            layout::cell(band, Vec2::X, count, index)
        };

        let mut placed = Vec::new();
        for (index, tab) in Self::TABS.into_iter().enumerate() {
            placed.push((SettingsAction::Tab(tab), cell(0, Self::TABS.len(), index)));
        }
        let mut rows = Vec::new();
        for (index, row) in self.rows().into_iter().enumerate() {
            let mut room = cell(1 + index % depth, columns, index / depth);
            let (actions, button_width) = match row {
                Row::Setting(setting) => {
                    ([-1, 1].map(|by| SettingsAction::Step(setting, by)), TARGET)
                }
                Row::Binding(board, command) => {
                    let rebind =
                        |is_second| SettingsAction::Rebind(Slot { board, command, is_second });
                    ([false, true].map(rebind), room.size().x * 0.3)
                }
            };
            room.max.x -= 2.0 * (button_width + GAP);
            for (index, action) in actions.into_iter().enumerate() {
                let corner =
                    room.at(1.0, 0.0) + vec2(GAP + (button_width + GAP) * index as f32, 0.0);
                placed.push((action, Rect::new(corner, vec2(button_width, TARGET))));
            }
            rows.push((row, room));
        }
        placed.push((SettingsAction::Defaults, cell(depth + 1, 2, 0)));
        placed.push((SettingsAction::Done, cell(depth + 1, 2, 1)));
        let button = |(action, area)| Button { action: Action::Settings(action), area };
        PanelLayout {
            panel: inner.grown(PADDING),
            rows,
            buttons: placed.into_iter().map(button).collect(),
        }
    }
}
