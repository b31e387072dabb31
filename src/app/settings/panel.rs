//! The settings panel, which opens over the title or a paused race.

use super::{Setting, Settings};
use crate::app::layout::{self, MARGIN, TARGET};
use crate::app::{Action, Button, Notice};
use crate::controls::{Command, Control, InputDevice, Slot};
use crate::math::{Rect, Vec2, vec2};

/// The gap is small, so that the longest tab fits the smallest screen without pages.
const GAP: f32 = 4.0;
const PADDING: f32 = 10.0;
const MOST_ROWS: usize = 8;
const COLUMN_WIDTH: f32 = 320.0;
/// Seconds to wait for a new binding. It times out because a gamepad has no button to spare for
/// cancelling.
const REBIND_TIMEOUT: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsTab {
    Game,
    Touch,
    Bindings(InputDevice),
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    Tab(SettingsTab),
    Step(Setting, isize),
    Rebind(Slot),
    /// Restores the open tab's defaults.
    Defaults,
}

/// A label, and its buttons.
#[derive(Clone, Copy)]
pub enum Row {
    Setting(Setting),
    Binding(InputDevice, Command),
    /// [`Action::Export`] or [`Action::Import`].
    Transfer(Action),
}

pub struct SettingsPanel {
    pub tab: SettingsTab,
    /// The slot that the next press fills, and the seconds left to make it.
    pub listening: Option<(Slot, f32)>,
    has_fullscreen: bool,
}

pub struct PanelLayout {
    pub panel: Rect,
    /// Each row, with the room for its label.
    pub rows: Vec<(Row, Rect)>,
    pub buttons: Vec<Button>,
}

impl SettingsPanel {
    const TABS: [SettingsTab; 5] = [
        SettingsTab::Game,
        SettingsTab::Touch,
        SettingsTab::Bindings(InputDevice::Keys),
        SettingsTab::Bindings(InputDevice::Pad),
        SettingsTab::Progress,
    ];

    pub(in crate::app) fn new(has_fullscreen: bool) -> SettingsPanel {
        SettingsPanel { tab: SettingsTab::Game, listening: None, has_fullscreen }
    }

    fn rows(&self) -> Vec<Row> {
        use Setting::*;
        let settings: &[Setting] = match self.tab {
            SettingsTab::Game => &[Music, Effects, Camera, Zoom, Motion, Speed, Fullscreen],
            SettingsTab::Touch => &[Sensitivity, Steering, Throttle, Hand, NexusOne],
            SettingsTab::Progress => {
                return [Action::Export, Action::Import].map(Row::Transfer).to_vec();
            }
            SettingsTab::Bindings(device) => {
                return Command::ALL.map(|(command, _)| Row::Binding(device, command)).to_vec();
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
            (SettingsAction::Rebind(slot), _) => self.listening = Some((slot, REBIND_TIMEOUT)),
            (SettingsAction::Defaults, SettingsTab::Bindings(device)) => {
                settings.controls.bindings.restore(device)
            }
            (SettingsAction::Defaults, _) => {
                for row in self.rows() {
                    if let Row::Setting(setting) = row {
                        settings.restore(setting);
                    }
                }
            }
        }
    }

    /// Binds `control` to the waiting slot, and returns a notice of what else changed or why
    /// nothing did. A control of the other device, or Esc, cancels.
    pub(in crate::app) fn finish_rebinding(
        &mut self,
        control: Control,
        settings: &mut Settings,
    ) -> Option<Notice> {
        let wanted = |(slot, _): &(Slot, f32)| {
            slot.device == control.device()
                && (control != Control::ESCAPE || slot.command == Command::Pause)
        };
        let ((slot, _), bindings) =
            (self.listening.take().filter(wanted)?, &mut settings.controls.bindings);
        let other = bindings.command(control).filter(|&other| other != slot.command);
        let outcome = bindings.bind(slot, control);
        let (name, other) = (control.name(), other?);
        Some(match outcome {
            Ok(()) => {
                let left = bindings.name(slot.device, other);
                Notice::report(
                    &format!("{} gave up {name}", other.name()),
                    format!("It is now on {left}."),
                )
            }
            Err(_) => Notice::caution(
                "Not changed",
                format!("{name} is all that {} has. Give that another first.", other.name()),
            ),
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

        let mut buttons = Vec::new();
        let mut place = |action, area| buttons.push(Button { action, area });
        for (index, tab) in Self::TABS.into_iter().enumerate() {
            place(Action::Settings(SettingsAction::Tab(tab)), cell(0, Self::TABS.len(), index));
        }
        let mut rows = Vec::new();
        for (index, row) in self.rows().into_iter().enumerate() {
            let across = if let Row::Transfer(_) = row { 1 } else { columns };
            let mut room = cell(1 + index % depth, across, index / depth);
            let (actions, button_width) = row.buttons(room.size().x);
            room.max.x -= actions.len() as f32 * (button_width + GAP);
            for (index, action) in actions.into_iter().enumerate() {
                let corner =
                    room.at(1.0, 0.0) + vec2(GAP + (button_width + GAP) * index as f32, 0.0);
                place(action, Rect::new(corner, vec2(button_width, TARGET)));
            }
            rows.push((row, room));
        }
        if self.tab != SettingsTab::Progress {
            place(Action::Settings(SettingsAction::Defaults), cell(depth + 1, 2, 0));
        }
        place(Action::ClosePanel, cell(depth + 1, 2, 1));
        PanelLayout { panel: inner.grown(PADDING), rows, buttons }
    }
}

impl Row {
    /// The row's buttons, and how wide each is in a row of `width`.
    fn buttons(self, width: f32) -> (Vec<Action>, f32) {
        match self {
            Row::Setting(setting) => (
                [-1, 1].map(|by| Action::Settings(SettingsAction::Step(setting, by))).to_vec(),
                TARGET,
            ),
            Row::Binding(device, command) => {
                let rebind = |is_second| {
                    Action::Settings(SettingsAction::Rebind(Slot { device, command, is_second }))
                };
                ([false, true].map(rebind).to_vec(), width * 0.3)
            }
            Row::Transfer(action) => (vec![action], 2.0 * TARGET),
        }
    }
}
