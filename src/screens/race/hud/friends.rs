//! What friends see of a match: a small plate for each, and the small view that holds it.

use super::Hud;
use crate::controls::Controller;
use crate::scene::{Scene, cart_colour};
use crate::screens::parts::{badge, brief_notice, good_picture, team_picture};
use crate::screens::rules::{self, Announcements};
use crate::screens::{Node, Picture};
use crate::ui::Icon;
use crate::ui::palette::{GREEN, ORANGE, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::words::{Text, dotted, place, short_name, text};

pub(super) const PLATE_WIDTH: f32 = 138.0;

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

    pub(super) fn controller_of(&self, cart: usize) -> Option<Controller> {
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
    pub(super) fn corner_height(&self, controllers: &[Controller]) -> f32 {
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
}
