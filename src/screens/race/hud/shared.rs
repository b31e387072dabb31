//! The one view that everyone shares, with their plates on two sides of it.

use super::Hud;
use super::friends::PLATE_WIDTH;
use crate::controls::Controller;
use crate::math::Vec2;
use crate::party::Party;
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::notice;
use crate::screens::rules::Announcements;
use crate::sorting::Arrange;
use crate::ui::palette::WHITE;
use crate::ui::widgets::*;
use crate::ui::{MARGIN, is_portrait};
use crate::words::time_left;

impl Hud<'_> {
    pub(super) fn shared_layout(&self) -> Node {
        let (carts, middle) = (self.carts_with_plates(), self.shared_middle());
        let (first, second) = carts.split_at(carts.len().div_ceil(2));
        let room = self.corner_height(self.scene.controllers);
        let page = if is_portrait(self.size) {
            let plates = |carts: &[usize]| {
                grid(2, 4.0, carts.iter().map(|&cart| self.plate_with_reset(cart)))
            };
            column([plates(first), middle, plates(second)]).padding(0.0, room)
        } else {
            let plates = |carts: &[usize]| self.side_plates(carts).padding(0.0, room);
            let beside = if room > 0.0 { 3.0 * room - PLATE_WIDTH } else { 0.0 };
            let middle = column([middle]).padding(beside.max(0.0), 0.0).fill().min_width(0.0);
            row([plates(first), middle, plates(second)])
        };
        column([page.fill()]).padding(MARGIN, MARGIN)
    }

    /// They are in order from one side to the other, so that whoever has a corner finds their plate
    /// on its side.
    fn carts_with_plates(&self) -> Vec<usize> {
        let roster = self.scene.roster;
        let has_plate =
            |&cart: &usize| roster.len() <= Party::SEATS || roster[cart].seat().is_some();
        let across = if is_portrait(self.size) { Vec2::Y } else { Vec2::X };
        let side_of = |cart: usize| match self.controller_of(cart) {
            Some(Controller::Corner(corner)) => corner.place().dot(across),
            _ => 0.5,
        };
        let mut carts = Vec::from_iter((0..roster.len()).filter(has_plate));
        carts.arrange_by_key(|&cart| {
            ((2.0 * side_of(cart)) as u8, roster[cart].seat().unwrap_or(usize::MAX))
        });
        carts
    }

    /// The slider has no key to reset with, so its plate has a button.
    fn plate_with_reset(&self, cart: usize) -> Node {
        let has_slider = self.controller_of(cart) == Some(Controller::Slider);
        let reset = self.reset_button().filter(|_| has_slider);
        column([self.plate(cart)]).with(reset.map(|button| row([button]))).gap(2.0)
    }

    /// The plates down one side. Whoever has a bottom corner has theirs at the bottom.
    fn side_plates(&self, carts: &[usize]) -> Node {
        let is_low = |&cart: &usize| match self.controller_of(cart) {
            Some(Controller::Corner(corner)) => !corner.is_upside_down(),
            _ => false,
        };
        let (low, high): (Vec<_>, Vec<_>) = carts.iter().copied().partition(is_low);
        let plates = |carts: Vec<usize>| carts.into_iter().map(|cart| self.plate_with_reset(cart));
        column(plates(high).chain([spacer()]).chain(plates(low))).gap(4.0).width(PLATE_WIDTH)
    }

    /// The scene between the plates, with the clock and the announcements over it.
    fn shared_middle(&self) -> Node {
        let Scene { rules, world, track, .. } = *self.scene;
        let Announcements { banner, hints } = self.announcements();
        let clock = rules.seconds_left(world).filter(|_| track.file.bout.is_some());
        let clock = clock.map(|left| pill(time_left(left), 19.0, WHITE));
        let notice = notice(self.context);
        let hints = hints.into_iter().filter(|_| notice.is_none());
        let hints =
            column(hints.map(|(words, colour)| pill(words, 14.0, colour))).with(self.resume());
        let head = row([column(notice.or(banner)).min_width(0.0)]).justify_centre();
        let top = row([spacer()]).with(clock).with([row(self.pause_button()).justify_end().fill()]);
        let hints = row([hints.align_centre().gap(4.0).min_width(0.0)]).justify_centre();
        // On the grid the camera keeps clear of the hints. Later ones come and go too fast for that.
        let (over, under) = if world.started() { (Some(hints), None) } else { (None, Some(hints)) };
        let words = column([top.align_start(), head, spacer()]).with(over);
        column([layers([stage(), words]).fill()]).with(under).fill().min_width(0.0)
    }
}
