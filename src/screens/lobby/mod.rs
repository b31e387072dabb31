//! The lobby, in which friends join and make their choices, all at once and each on their own device.

mod layout;
mod stops;

use super::guest::{GuestSheet, Renamed};
use super::{Change, Input, InputMode, Node, Response, Screen, push};
use crate::context::{Click, Context, Request, Rumble, cycle};
use crate::controls::{Control, Controller, Corner, InputKind, SeatPress};
use crate::ui::{Action, Back};
use stops::Stop;

#[derive(Clone, Copy, Debug)]
enum Choice {
    /// A click on a seat's card, or on the invitation.
    Seat(usize),
    Join,
    Name(usize),
    PlayAlone,
    Done,
}

pub struct Lobby {
    /// Where each controller's cursor is, if it has moved.
    cursors: Vec<(Controller, Stop)>,
    /// Opens the screen that Done leads on to. Without it, Done goes back to the screen underneath.
    onward: Option<fn() -> Option<Change>>,
    /// Until its first frame has run, it sees the press that opened it.
    is_opening: bool,
}

impl Lobby {
    /// A lobby that leads `onward` to another screen, once the friends are ready.
    pub fn leading_to(onward: fn() -> Option<Change>, context: &mut Context) -> Lobby {
        Lobby { onward: Some(onward), ..Lobby::in_passing(context) }
    }

    /// For a change of players in the middle of something else.
    pub fn in_passing(context: &mut Context) -> Lobby {
        context.catch_up_on(&["party"]);
        context.party.seats.iter_mut().for_each(|seat| seat.is_ready = false);
        free_unplugged_seats(context);
        Lobby { cursors: Vec::new(), onward: None, is_opening: true }
    }

    fn cursor(&self, seat: usize, context: &Context) -> Stop {
        let controller = context.party.seats[seat].controller();
        let moved = self.cursors.iter().find(|it| it.0 == controller).map(|it| it.1);
        let moved = moved.filter(|stop| Stop::all(seat, context).contains(stop));
        moved.unwrap_or_else(|| Stop::first(seat, context))
    }

    fn put_cursor(&mut self, controller: Controller, stop: Stop) {
        self.cursors.retain(|it| it.0 != controller);
        self.cursors.push((controller, stop));
    }

    /// A press by someone who has a seat.
    fn press(&mut self, seat: usize, press: SeatPress, context: &mut Context) -> Option<Choice> {
        use SeatPress::{Back, Choose, Down, Left, Right, Up};
        let own = &context.party.seats[seat];
        let (controller, is_ready) = (own.controller(), own.is_ready);
        let mut stop = self.cursor(seat, context);
        let by = if matches!(press, Up | Left) { -1 } else { 1 };
        // Two keys have no third to choose with, so Right does that wherever it changes no row.
        let chooses = press == Choose || (press == Right && controller.only_steers());
        match (press, stop) {
            (Up | Down, _) => _ = cycle(&mut stop, by, &Stop::all(seat, context)),
            (Left | Right, Stop::Row(row)) => row.step(seat, by, context),
            (Back, _) if is_ready => context.party.seats[seat].is_ready = false,
            (Back, _) => return self.choose(seat, Stop::Leave, context),
            _ if chooses => return self.choose(seat, stop, context),
            (Left | Right, Stop::PlayAlone | Stop::Done) => {
                _ = cycle(&mut stop, by, &[Stop::PlayAlone, Stop::Done])
            }
            _ => {}
        }
        self.put_cursor(controller, stop);
        None
    }

    /// Does what a stop offers, and returns the choice if that is for the whole screen to act on.
    fn choose(&mut self, seat: usize, stop: Stop, context: &mut Context) -> Option<Choice> {
        let (party, night) = (&mut context.party, &mut context.settings.party);
        let controller = party.seats[seat].controller();
        self.put_cursor(controller, stop);
        match stop {
            Stop::Name => return Some(Choice::Name(seat)),
            Stop::PlayAlone => return Some(Choice::PlayAlone),
            Stop::Done => return Some(Choice::Done),
            Stop::Ready | Stop::Row(_) => party.seats[seat].is_ready ^= true,
            Stop::NewGuest => {
                party.hand_over(seat, None, night);
                self.put_cursor(controller, Stop::Name);
            }
            Stop::Leave => {
                party.leave(seat, night);
                self.cursors.retain(|it| it.0 != controller);
            }
        }
        None
    }
}

/// A gamepad rumbles, so that its holder knows that it has been heard.
fn join(controller: Controller, context: &mut Context) {
    context.party.join(controller, &mut context.settings.party);
    if let (Controller::Pad(id), true) = (controller, context.settings.rumble) {
        context.request(Request::Rumble(Rumble {
            pad: Some(id),
            strength: 0.6,
            milliseconds: 150,
        }));
    }
}

/// Their guests are remembered, so a pad that comes back has only to be pressed.
fn free_unplugged_seats(Context { party, settings, .. }: &mut Context) {
    while let Some(seat) =
        party.seats.iter().position(|it| party.controllers.is_unplugged(it.controller()))
    {
        party.leave(seat, &mut settings.party);
    }
}

/// A second finger can have a corner, but there is only one mouse.
fn can_join_by_pointer(context: &Context) -> bool {
    let most = if context.controls.input_kind == InputKind::Touch { Corner::ALL.len() } else { 1 };
    context.party.pointers() < most
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        Renamed::apply(action, context);
        match action.get()? {
            Choice::Seat(seat) => push(GuestSheet(seat)),
            Choice::Name(seat) => push(Renamed::ask(seat, context)),
            Choice::Join => {
                if can_join_by_pointer(context) {
                    context.party.join(Controller::Slider, &mut context.settings.party);
                }
                None
            }
            Choice::PlayAlone => {
                context.party.seats.clear();
                Some(if context.online.room.is_some() { Change::Pop } else { Change::Home })
            }
            Choice::Done => match self.onward {
                Some(onward) if !context.party.playing().is_empty() => {
                    context.party.seats.iter_mut().for_each(|seat| seat.is_ready = false);
                    onward()
                }
                _ => Some(Change::Pop),
            },
        }
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Shortcuts
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let (controller, press) = match input {
            Input::Seat(controller, press) => (controller, press),
            Input::Press { control, .. } if control != Control::ESCAPE => return Response::Used,
            _ => return Response::Ignored,
        };
        let choice = match (context.party.seat_of(controller), press) {
            (Some(_), _) if self.is_opening => None,
            (Some(seat), _) => self.press(seat, press, context),
            // Someone who has just left must not close the lobby on the others with a second press.
            (None, SeatPress::Back) if context.party.seats.is_empty() => {
                return Response::act(Back);
            }
            (None, SeatPress::Back) => None,
            (None, _) => {
                join(controller, context);
                None
            }
        };
        context.outbox.clicks.push(Click::Moved);
        choice.map_or(Response::Used, Response::act)
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        self.is_opening = false;
        free_unplugged_seats(context);
        let seats = context.party.playing();
        let is_settled = !seats.is_empty() && seats.iter().all(|seat| seat.is_ready);
        is_settled.then(|| self.act(&Action::new(Choice::Done), context))?
    }
}
