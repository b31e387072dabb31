//! Buttons, worked by keys, a gamepad, the mouse or a finger.

use super::{EditorAction, LabAction, Opponent, Scoreboard, SettingsAction, ViewerAction, layout};
use crate::career::Cup;
use crate::controls::{Control, Key, PadControl, Phase, Pointer, PointerId};
use crate::math::{Rect, Vec2};
use crate::sim::Model;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Start a race on the track with this index.
    Race(usize),
    Pause,
    Resume,
    Reset,
    Restart,
    RaceAgain,
    NextTrack,
    Title,
    OpenLab,
    OpenFile,
    /// Show the next page of tracks (1) or the previous (-1).
    TurnPage(isize),
    Lab(LabAction),
    Fullscreen,
    OpenSettings,
    Settings(SettingsAction),
    Export,
    Import,
    OpenGarage,
    Cart(Model),
    NextDifficulty,
    OpenCups,
    /// Carry on with the cup's unfinished run, or start one if it has none.
    Cup(Cup),
    CupAfresh(Cup),
    NextInCup,
    Show(Scoreboard),
    ClosePanel,
    /// Open the sheet of the track with this index, from its card.
    AboutTrack(usize),
    /// Open the sheet of the track that last had the focus.
    OpenTrials,
    /// Show the next track's sheet (1) or the previous (-1).
    TurnTrack(isize),
    Trial(Opponent),
    /// These three act on the current run: that of the results, a track's sheet or the viewer.
    Watch,
    Share,
    SaveReplay,
    Viewer(ViewerAction),
    OpenLobby,
    Seat(usize),
    PlayAlone,
    OpenEditor,
    /// Edit the track whose sheet is open.
    EditTrack {
        as_copy: bool,
    },
    Editor(EditorAction),
    /// Back to the screen that this one was opened over.
    Back,
}

impl Action {
    /// Whether the button lies over another one, so that the arrow keys skip it.
    pub fn is_inset(self) -> bool {
        matches!(self, Action::AboutTrack(_))
    }
}

/// The sounds that a menu asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Moved,
    Chosen,
    Back,
}

/// What a control means in a menu. These cannot be rebound, so a menu can always be worked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Toward(Vec2),
    Choose,
    Back,
    /// Moves a slider down (-1) or up (1).
    Nudge(f32),
}

impl Nav {
    pub fn of(control: Control) -> Option<Nav> {
        use {Control::Key as K, Control::Pad as P, Key::*, PadControl::*};
        Some(match control {
            K(Up | Char('W')) | P(DpadUp | StickUp) => Nav::Toward(Vec2::NEG_Y),
            K(Down | Char('S')) | P(DpadDown | StickDown) => Nav::Toward(Vec2::Y),
            K(Left | Char('A')) | P(DpadLeft | StickLeft) => Nav::Toward(Vec2::NEG_X),
            K(Right | Char('D')) | P(DpadRight | StickRight) => Nav::Toward(Vec2::X),
            K(Enter | Space) | P(South) => Nav::Choose,
            K(Escape) | P(East) => Nav::Back,
            K(Char('-')) | P(LeftBumper) => Nav::Nudge(-1.0),
            K(Char('=')) | P(RightBumper) => Nav::Nudge(1.0),
            _ => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Button {
    pub action: Action,
    pub area: Rect,
}

impl Button {
    /// Each row of actions shares its area equally.
    pub fn in_rows(
        rows: impl IntoIterator<Item = impl AsRef<[Action]>>,
        areas: impl IntoIterator<Item = Rect>,
    ) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (row, area) in rows.into_iter().zip(areas) {
            let cells = layout::grid(area, (row.as_ref().len(), 1));
            buttons.extend(
                row.as_ref().iter().zip(cells).map(|(&action, area)| Button { action, area }),
            );
        }
        buttons
    }
}

pub enum Response {
    Chosen(Action),
    /// A pointer is down on this button, or has been dragged from it.
    Held(Button),
    /// The menu took the input, though nothing was chosen.
    Used,
    Ignored,
}

/// A menu's state. Screens list their buttons afresh whenever asked, so only this is kept.
#[derive(Default)]
pub struct Menu {
    /// The index of the button that Enter would choose.
    pub focus: usize,
    /// The button that each pointer is holding. A button acts on release, so sliding off it
    /// cancels.
    pub pressed: Vec<(PointerId, Action)>,
}

impl Menu {
    /// The focused button's index, or the last button's if the focused one has gone.
    pub fn focus_among(&self, buttons: &[Button]) -> usize {
        self.focus.min(buttons.len().saturating_sub(1))
    }

    pub fn focused(&self, buttons: &[Button]) -> Option<Action> {
        buttons.get(self.focus_among(buttons)).map(|button| button.action)
    }

    pub fn press(&mut self, nav: Nav, buttons: &[Button]) -> Response {
        let Some(focused) = buttons.get(self.focus_among(buttons)) else {
            return Response::Ignored;
        };
        let toward = match nav {
            Nav::Choose => return Response::Chosen(focused.action),
            Nav::Toward(toward) => toward,
            Nav::Back | Nav::Nudge(_) => return Response::Ignored,
        };
        let Some(next) = neighbour(focused.area, toward, buttons) else { return Response::Ignored };
        self.focus = next;
        Response::Used
    }

    /// With `moves_focus`, the focus follows the pointer.
    pub fn point(&mut self, pointer: Pointer, buttons: &[Button], moves_focus: bool) -> Response {
        let under = buttons.iter().rposition(|button| button.area.contains(pointer.position));
        let action = under.map(|index| buttons[index].action);
        if moves_focus {
            self.focus =
                under.filter(|&index| !buttons[index].action.is_inset()).unwrap_or(self.focus);
        }
        if pointer.phase == Phase::Down {
            self.pressed.retain(|(id, _)| *id != pointer.id);
            self.pressed.extend(action.map(|action| (pointer.id, action)));
        }
        let Some(&(_, pressed)) = self.pressed.iter().find(|(id, _)| *id == pointer.id) else {
            return Response::Ignored;
        };
        let held = buttons.iter().find(|button| button.action == pressed);
        match (pointer.phase, held) {
            (Phase::Down | Phase::Moved, Some(button)) => Response::Held(button.clone()),
            (phase, _) => {
                self.pressed.retain(|(id, _)| *id != pointer.id);
                let chosen = phase == Phase::Up && action == Some(pressed);
                if chosen { Response::Chosen(pressed) } else { Response::Used }
            }
        }
    }
}

/// The nearest button in a direction, edge to edge. Those in line with this one come first.
fn neighbour(from: Rect, toward: Vec2, buttons: &[Button]) -> Option<usize> {
    let costs = buttons.iter().enumerate().filter_map(|(index, button)| {
        let offset = button.area.centre() - from.centre();
        let gaps = offset.abs() - (from.size() + button.area.size()) / 2.0;
        let (gap_ahead, gap_aside) = (gaps.dot(toward.abs()), gaps.dot(toward.perp().abs()));
        let beyond_edge = offset.dot(toward) > (from.size() * toward).length() / 2.0;
        // Among buttons that are all in line, the last term prefers the one most nearly straight
        // on.
        let distance = gap_ahead + 2.0 * gap_aside.max(0.0) + 0.01 * offset.perp_dot(toward).abs();
        (beyond_edge && !button.action.is_inset()).then_some((index, gap_aside >= 0.0, distance))
    });
    costs.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(index, ..)| index)
}
