//! What keys and gamepad controls mean in a menu, and where they move the focus.

use super::Button;
use crate::controls::{Control, Key, PadControl};
use crate::math::{Rect, Vec2};

/// These cannot be rebound, so a menu can always be worked.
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

/// The nearest button in a direction, edge to edge. Those in line with `from` are preferred.
pub(super) fn neighbour<'a>(
    from: Rect,
    toward: Vec2,
    buttons: impl Iterator<Item = &'a Button>,
) -> Option<&'a Button> {
    let costs = buttons.filter_map(|button| {
        let offset = button.area.centre() - from.centre();
        let gaps = offset.abs() - (from.size() + button.area.size()) / 2.0;
        let (gap_ahead, gap_aside) = (gaps.dot(toward.abs()), gaps.dot(toward.perp().abs()));
        // Among buttons that are all in line, the last term prefers the one most nearly straight on.
        let distance = gap_ahead + 2.0 * gap_aside.max(0.0) + 0.01 * offset.perp_dot(toward).abs();
        // Going up or down takes the next row even if it is short, or it could never be reached.
        let is_aside = toward.y == 0.0 && gap_aside >= 0.0;
        (offset.dot(toward) > 0.0 && gap_ahead > -1.0).then_some((button, is_aside, distance))
    });
    costs.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(button, ..)| button)
}
