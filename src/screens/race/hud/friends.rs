//! What friends see of a match: a small plate for each, on their own view or round a shared one.

use super::Hud;
use crate::controls::Controller;
use crate::math::Vec2;
use crate::party::Party;
use crate::scene::{Scene, cart_colour};
use crate::screens::parts::{badge, brief_notice, good_picture, notice, team_picture};
use crate::screens::rules::{self, Announcements};
use crate::screens::{Node, Picture};
use crate::sorting::Arrange;
use crate::ui::palette::{GREEN, ORANGE, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, is_portrait};
use crate::words::{Text, dotted, place, short_name, text, time_left};

const PLATE_WIDTH: f32 = 138.0;

impl Hud<'_> {
    /// Why a bot has a friend's cart, if one has.
    pub(super) fn absence(&self, cart: usize) -> Option<Text> {
        let Hud { race, context, scene, .. } = *self;
        if scene.rules.done_since(cart).is_some() || context.launch.demo {
            return None;
        }
        let seat = self.seat_of(cart).filter(|&seat| seat < race.friends.seats());
        match (seat.and_then(|seat| context.party.seats.get(seat)), &race.online) {
            (Some(seat), _) if context.party.controllers.is_unplugged(seat.controller()) => {
                Some(text!("hud-unplugged"))
            }
            (Some(seat), _) => context.party.is_away(seat).then(|| text!("hud-away")),
            (None, Some(online)) if online.prediction.own.contains(&cart) => {
                online.is_idle().then(|| text!("hud-away"))
            }
            (None, Some(online)) => {
                online.is_away(cart, context).then(|| text!("match-friend-away"))
            }
            (None, None) => None,
        }
    }

    /// A cart's place among those whose views are on this screen.
    fn seat_of(&self, cart: usize) -> Option<usize> {
        self.scene.roster.players().into_iter().position(|player| player == cart)
    }

    fn controller_of(&self, cart: usize) -> Option<Controller> {
        self.scene.controllers.get(self.seat_of(cart)?).copied()
    }

    /// Who a cart is, how it stands, and what it would use.
    pub(super) fn plate(&self, cart: usize) -> Node {
        let scene = &Scene { followed: cart, ..*self.scene };
        let (entrant, rank) = (&scene.roster[cart], scene.rules.place(cart));
        let is_tied_first = rank == 1 && scene.rules.sole_leader().is_none();
        let position = match scene.rules.is_out(cart) && !scene.rules.is_over() {
            true => Some((text!("knockout-plate-out"), ORANGE)),
            false => {
                (!is_tied_first).then(|| (place(rank), if rank == 1 { YELLOW } else { WHITE }))
            }
        };
        let colour = position.as_ref().map_or(WHITE, |it| it.1);
        let standing =
            position.map(|it| it.0).into_iter().chain(rules::of(scene.rules).brief(scene));
        let name = label(short_name(cart, scene.roster), 11.5, WHITE).one_line().min_width(0.0);
        let words = column([
            row([name]).with(entrant.team.map(|team| team_picture(team, 13.0))).gap(2.0),
            label(dotted(standing), 14.0, colour).one_line(),
        ]);
        let face = badge(entrant.character(), cart_colour(cart, scene.roster), 30.0);
        let basket = scene.world.groceries.baskets.get(cart);
        let dropper = scene.knockout().and_then(|knockout| knockout.contenders[cart].dropper);
        let good = dropper.map_or(basket.and_then(|it| it.top()), |it| it.good(scene.world));
        let top = row([face, words.gap(0.0).fill().min_width(0.0)])
            .with([column(good.map(|good| good_picture(good, 24.0))).width(24.0)]);
        let is_shopping = scene.track.file.list.is_some() && entrant.seat().is_some();
        let list = basket.filter(|it| is_shopping && !it.is_closed).map(|basket| {
            let wanted = row(basket.wanted().iter().map(|&good| {
                picture(Picture::Good { good, is_ticked: false }).height(16.0).fill()
            }));
            let till = basket.wanted().is_empty().then(|| icon(Icon::Till, 16.0, GREEN));
            wanted.with(till).gap(0.0).justify_centre()
        });
        let status =
            self.absence(cart).map(|words| label(words, 10.0, ORANGE).centred().max_lines(2));
        let how = self.controller_of(cart).filter(|_| !scene.world.started() && status.is_none());
        // A corner's buttons speak for themselves.
        let how = how
            .filter(|it| !matches!(it, Controller::Corner(_)))
            .map(|it| label(self.controls_of(it), 10.0, WHITE).centred().max_lines(3));
        let lines = column([top.gap(4.0).align_centre()]).with(list).with(status).with(how);
        dark_panel(lines.gap(1.0)).padding(4.0, 4.0)
    }

    /// What to drive with, and how to use a good if there are any.
    pub(super) fn controls_of(&self, controller: Controller) -> Text {
        let hints = self.context.hints(controller).into_iter();
        let hint = hints.skip(usize::from(!self.scene.world.groceries.is_in_play())).take(1);
        dotted([self.context.controller_name(controller)].into_iter().chain(hint))
    }

    /// The height that a corner's buttons take from this view, in its own units.
    fn corner_height(&self, controllers: &[Controller]) -> f32 {
        let heights = controllers.iter().map(|controller| match controller {
            Controller::Corner(corner) => corner.area(self.context.size()).size().y / self.zoom,
            _ => 0.0,
        });
        heights.fold(0.0, f32::max)
    }

    /// One of many small views.
    pub(super) fn small_layout(&self) -> Node {
        let Announcements { banner, hints } = self.announcements();
        let notice = brief_notice(self.context).filter(|_| self.has_notice);
        let hint =
            hints.into_iter().next().filter(|_| self.scene.world.started() && notice.is_none());
        let top = row([self.plate(self.pane.cart).width(PLATE_WIDTH), spacer()])
            .with(self.buttons(false))
            .gap(0.0)
            .align_start();
        let head = row([column(notice.or(banner)).min_width(0.0)]).justify_centre();
        let foot = row(hint.map(|(words, colour)| pill(words, 11.0, colour))).justify_centre();
        let room = self.corner_height(self.pane.controller.as_slice());
        let corner = column([]).height(room);
        // The plate goes to the screen's edge, clear of the map, unless a corner's buttons are there.
        let is_plate_low = match self.pane.controller {
            Some(Controller::Corner(corner)) => corner.is_upside_down(),
            _ => self.pane.safe.centre().y > 0.55 * self.context.size().y,
        };
        let foot = foot.with(self.resume());
        let page = match is_plate_low {
            true => column([corner, head, spacer(), foot, top.align_end()]),
            false => column([top, head, spacer(), foot, corner]),
        };
        page.gap(2.0).padding(6.0, 6.0)
    }

    /// The one view that everyone shares, with the plates on two sides of it.
    pub(super) fn shared_layout(&self) -> Node {
        let Announcements { banner, hints } = self.announcements();
        let (roster, is_upright) = (self.scene.roster, is_portrait(self.size));
        let has_plate =
            |&cart: &usize| roster.len() <= Party::SEATS || roster[cart].seat().is_some();
        let mut carts = Vec::from_iter((0..roster.len()).filter(has_plate));
        // Whoever has a corner finds their plate on its side.
        let side_of = |cart: usize| match self.controller_of(cart) {
            Some(Controller::Corner(corner)) => {
                corner.place().dot(if is_upright { Vec2::Y } else { Vec2::X })
            }
            _ => 0.5,
        };
        carts.arrange_by_key(|&cart| {
            ((2.0 * side_of(cart)) as u8, roster[cart].seat().unwrap_or(usize::MAX))
        });
        let entry = |&cart: &usize| {
            let reset =
                (self.controller_of(cart) == Some(Controller::Slider)).then(|| self.reset_button());
            column([self.plate(cart)]).with(reset.flatten().map(|it| row([it]))).gap(2.0)
        };
        let (first, second) = carts.split_at(carts.len().div_ceil(2));
        let clock = self
            .scene
            .rules
            .seconds_left(self.scene.world)
            .filter(|_| self.scene.track.file.bout.is_some());
        let clock = clock.map(|left| pill(time_left(left), 19.0, WHITE));
        let notice = notice(self.context);
        let hints = hints.into_iter().filter(|_| notice.is_none());
        let hints =
            column(hints.map(|(words, colour)| pill(words, 14.0, colour))).with(self.resume());
        let head = row([column(notice.or(banner)).min_width(0.0)]).justify_centre();
        let top = row([spacer()]).with(clock).with([row(self.pause_button()).justify_end().fill()]);
        let hints = row([hints.align_centre().gap(4.0).min_width(0.0)]).justify_centre();
        // On the grid the camera keeps clear of the hints. Later ones come and go too fast for that.
        let (over, under) =
            if self.scene.world.started() { (Some(hints), None) } else { (None, Some(hints)) };
        let words = column([top.align_start(), head, spacer()]).with(over);
        let middle = column([layers([stage(), words]).fill()]).with(under).fill().min_width(0.0);
        let room = self.corner_height(self.scene.controllers);
        let page = match is_upright {
            true => {
                let plates = |carts: &[usize]| grid(2, 4.0, carts.iter().map(entry));
                column([plates(first), middle, plates(second)]).padding(0.0, room).fill()
            }
            false => {
                let plates = |carts: &[usize]| {
                    let is_low = |cart: &&usize| matches!(self.controller_of(**cart), Some(Controller::Corner(it)) if !it.is_upside_down());
                    let (low, high): (Vec<_>, Vec<_>) = carts.iter().partition(is_low);
                    let high = high.into_iter().map(entry).chain([spacer()]);
                    column(high.chain(low.into_iter().map(entry)))
                        .gap(4.0)
                        .width(PLATE_WIDTH)
                        .padding(0.0, room)
                };
                let beside = if room > 0.0 { 3.0 * room - PLATE_WIDTH } else { 0.0 };
                let middle = column([middle]).padding(beside.max(0.0), 0.0).fill().min_width(0.0);
                row([plates(first), middle, plates(second)]).fill()
            }
        };
        column([page]).padding(MARGIN, MARGIN)
    }
}
