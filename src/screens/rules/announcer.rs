//! The kinds of announcement that rules can make.

use macroquad::color::Color;

use crate::context::Context;
use crate::controls::{Command, Controller};
use crate::math::ramp;
use crate::scene::Scene;
use crate::screens::Node;
use crate::ui::Surface;
use crate::ui::palette::{ORANGE, RED, WHITE};
use crate::ui::widgets::{column, label};
use crate::words::Text;

/// The last seconds of a time limit, which are counted one by one.
const COUNTED: f64 = 5.0;

#[derive(Default)]
pub struct Announcements {
    /// Large, and above the cart.
    pub banner: Option<Node>,
    /// Single lines, under the cart.
    pub hints: Vec<(Text, Color)>,
}

/// Makes the announcements for one player, whose cart the scene follows.
pub struct Announcer<'a> {
    pub context: &'a Context,
    pub scene: &'a Scene<'a>,
    pub controller: Option<Controller>,
    /// The share of their usual size that its banners have.
    pub scale: f32,
}

impl Announcer<'_> {
    /// Seconds for which news stays up.
    pub const SHOWN_FOR: f64 = 1.6;
    /// The last seconds of a time limit, which are shown as urgent.
    pub const URGENT: f64 = 10.0;

    /// The name of the player's key or button; `None` for a finger or the mouse.
    pub fn control(&self, command: Command) -> Option<Text> {
        self.context.control_for(self.controller, command)
    }

    /// `age` is how long it has been up, in seconds.
    pub fn shout(&self, words: Text, size: f32, colour: Color, age: f64) -> Node {
        let pop =
            if self.context.settings.reduced_motion { 0.0 } else { ramp(age as f32, 0.15, 0.0) };
        let size = if let Text::Figure(_) = words {
            size
        } else {
            size.min(self.context.size().min_element() / 9.5)
        };
        label(words, size * self.scale, colour)
            .centred()
            .outlined()
            .max_lines(2)
            .swollen(1.0 + 0.35 * pop)
    }

    /// The last few seconds of a time limit.
    pub fn count_down(&self, left: f64) -> Option<Node> {
        (left < COUNTED)
            .then(|| self.shout(Text::figure(left.ceil()), 56.0, ORANGE, left.ceil() - left))
    }

    pub fn warning(&self, heading: Text, advice: Text) -> Node {
        let words = [
            label(heading, 26.0 * self.scale, WHITE).one_line(),
            label(advice, 13.0 * self.scale.sqrt(), WHITE).max_lines(2),
        ];
        column(words.map(Node::centred)).gap(0.0).padding(14.0, 7.0).on(Surface::Slab(RED))
    }
}
