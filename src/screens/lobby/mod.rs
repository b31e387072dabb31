//! The lobby, in which friends join and pick their carts.

use super::parts::wide_sheet;
use super::{Change, Input, InputMode, Node, Picture, Response, Screen};
use crate::context::{Click, Context, Party, Seat};
use crate::controls::{Command, Control, Controller, Hand};
use crate::scene::seat_colour;
use crate::ui::palette::{INK, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::ui::{Action, Back, Icon, Surface};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Seat(usize),
    PlayAlone,
    Done,
}

pub struct Lobby;

impl Lobby {
    pub fn new(context: &mut Context) -> Lobby {
        context.party.seats.iter_mut().for_each(|seat| seat.is_ready = false);
        Lobby
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn layout(&self, context: &Context) -> Node {
        let seats = (0..Party::SEATS).map(|number| {
            let content = match context.party.seats.get(number) {
                Some(seat) => taken_seat(number, seat, context),
                None => empty_seat(number, context),
            };
            let name = text!("player", number = number + 1);
            button_of(Choice::Seat(number), name, content.gap(1.0)).padding(6.0, 6.0)
        });
        let seats = grid(if context.is_portrait() { 2 } else { 4 }, 6.0, seats);
        let ways_out =
            [button(Choice::PlayAlone, text!("lobby-alone")), button(Choice::Done, text!("done"))];
        let title = label(text!("lobby-title"), 24.0, INK).centred().max_lines(2);
        wide_sheet(title, column([seats, even_row(ways_out)]), 760.0, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            // A click on an empty seat joins with the mouse; on a taken one, it changes the cart.
            Choice::Seat(number) => {
                let carts = context.open_carts();
                match context.party.seats.get_mut(number) {
                    Some(seat) => seat.next_cart(1, &carts),
                    None => context.party.join(Controller::Slider),
                }
                return None;
            }
            Choice::PlayAlone => context.party.seats.clear(),
            Choice::Done => {}
        }
        self.back(context)
    }

    /// A party goes back to Play, since that is what it will want next.
    fn back(&mut self, context: &mut Context) -> Option<Change> {
        Some(if context.party.playing().is_empty() { Change::Pop } else { Change::Home })
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Shortcuts
    }

    /// Any press joins. After that, steering picks a cart, the brake leaves, and the rest say "ready".
    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let (controller, command) = match input {
            Input::Seat(controller, command) => (controller, command),
            Input::Press { control, .. } if control != Control::ESCAPE => return Response::Used,
            _ => return Response::Ignored,
        };
        let (carts, party) = (context.open_carts(), &mut context.party);
        match (party.seat_of(controller), command) {
            (None, Command::Brake) if matches!(controller, Controller::Pad(_)) => {
                return Response::act(Back);
            }
            (None, _) => party.join(controller),
            (Some(seat), Command::Brake) => _ = party.seats.remove(seat),
            (Some(seat), Command::Left) => party.seats[seat].next_cart(-1, &carts),
            (Some(seat), Command::Right) => party.seats[seat].next_cart(1, &carts),
            (Some(seat), _) => party.seats[seat].is_ready ^= true,
        }
        context.outbox.clicks.push(Click::Moved);
        let is_settled = party.seats.len() > 1 && party.seats.iter().all(|seat| seat.is_ready);
        if is_settled { Response::act(Choice::Done) } else { Response::Used }
    }
}

fn empty_seat(number: usize, context: &Context) -> Node {
    let is_free = |controller: &Controller| context.party.seat_of(*controller).is_none();
    let keys = [Hand::Left, Hand::Right].map(Controller::Keys).into_iter().filter(is_free);
    let ways = keys
        .map(|controller| context.controller_name(controller))
        .chain([text!("lobby-join-pad")])
        .chain(is_free(&Controller::Slider).then(|| text!("lobby-join-here")));
    let invitation = column([label(text!("lobby-join"), 12.0, SLATE).centred()])
        .with(ways.map(|way| label(way, 13.5, INK).centred()));
    column([label(text!("player", number = number + 1), 16.0, SLATE).centred().one_line()]).with(
        (number == context.party.seats.len()).then(|| invitation.gap(3.0).justify_centre().grow()),
    )
}

fn taken_seat(number: usize, seat: &Seat, context: &Context) -> Node {
    let device = match seat.controller {
        Controller::Keys(_) => Icon::Keyboard,
        Controller::Pad(_) => Icon::Gamepad,
        Controller::Slider => Icon::Mouse,
    };
    let name = label(text!("player", number = number + 1), 15.0, INK).centred().one_line().fill();
    let banner = row([icon(device, 20.0, INK), name]).gap(2.0).align_centre().padding(4.0, 3.0);
    let (status, size) = match (seat.is_ready, seat.controller) {
        (true, _) => (text!("lobby-ready"), 17.0),
        (false, Controller::Slider) => (text!("lobby-click-for-cart"), 11.0),
        (false, _) => (text!("lobby-ready-or-leave"), 11.0),
    };
    let hints = [
        context.controller_name(seat.controller),
        context.drift_hint(seat.controller),
        context.use_hint(seat.controller),
        context.reset_hint(seat.controller),
    ];
    let cart = Text::joined(" ", [Text::figure("←"), seat.cart.into(), Text::figure("→")]);
    let height = if context.is_roomy() { 96.0 } else { 50.0 };
    column([
        banner.on(Surface::Plate(seat_colour(number))),
        picture(Picture::Cart(seat.cart, seat_colour(number))).height(height),
        label(cart, 14.0, INK).centred().max_lines(2),
    ])
    .with(hints.map(|hint| label(hint, 11.0, SLATE).centred()))
    .with([column([label(status, size, TEAL).centred()]).justify_end().min_height(28.0).grow()])
}
