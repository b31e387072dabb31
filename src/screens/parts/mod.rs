//! The pieces that several screens are made of.

mod basket;
mod career;
mod carts;
mod emotes;
mod frames;
mod guest;
mod hud;
mod medals;
mod receipt;
mod switches;
mod table;
mod teams;
mod winners;

use macroquad::color::Color;

pub use basket::{basket_panel, good_picture};
pub use career::{goal_list, need_line, next_goal, prizes, reaction, reward_picture, speech, star};
pub use carts::{cart_card, cart_statistics};
pub use emotes::{emote_buttons, emote_for_key};
pub use frames::{brief_notice, dialog, notice, sheet, tall_dialog, wide_sheet};
pub use guest::{GuestRow, badge};
pub use hud::{gap_label, minimap, running_order};
pub use medals::{ladder, medal_badge};
pub use receipt::{barcode, bill, price, receipt, small_print};
pub use switches::{Switch, switches};
pub use table::{table, wide_table};
pub use teams::{team_picture, team_totals};
pub use winners::{CEREMONY, stage_size, winners};

use super::{Node, Picture};
use crate::context::Context;
use crate::controls::{Command, Control, Key};
use crate::ui::palette::{GREEN, ORANGE, RED, VIOLET};
use crate::ui::widgets::picture;

/// The Lab's arrows on each wheel, in the order that they are drawn: name, colour and shape of tip.
pub const WHEEL_ARROWS: [(&str, Color, char); 4] = [
    ("rolling", GREEN, '—'),
    ("velocity", ORANGE, '▶'),
    ("force", VIOLET, '◆'),
    ("sliding", RED, '●'),
];

/// Confetti that was thrown `age` seconds ago, unless the player has asked for less motion.
pub fn confetti(age: f32, context: &Context) -> Option<Node> {
    (!context.settings.reduced_motion).then(|| picture(Picture::Confetti { age }))
}

/// Whether a press is Space while that drifts. A driver taps it all the way to the line, so it
/// chooses nothing on the screens that follow.
pub fn is_drift_key(control: Control, context: &Context) -> bool {
    control == Key::Space.into()
        && context.settings.controls.bindings.command(control) == Some(Command::Drift)
}
