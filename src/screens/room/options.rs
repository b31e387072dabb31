//! What the host decides for a room.

use crate::ai::Difficulty;
use crate::context::{Context, cycle};
use crate::net::protocol::{Order, Plan};
use crate::net::{Client, limits};
use crate::party::GameNight;
use crate::screens::parts::sheet;
use crate::screens::{Change, Node, Screen};
use crate::ui::Action;
use crate::ui::widgets::{grid, stepper};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Carts(isize),
    Level(isize),
    Laps(isize),
    Rounds(isize),
    Lock(isize),
}

/// It keeps its own copy, so that quick presses need not wait for the server's word.
pub struct Options {
    plan: Plan,
    is_locked: bool,
}

impl Options {
    pub fn of(room: &Client) -> Options {
        Options { plan: room.view.plan, is_locked: room.view.is_locked }
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "room-options"
    }

    fn layout(&self, context: &Context) -> Node {
        let choice =
            |name, reading, action: fn(isize) -> Choice| stepper(name, reading, false, action);
        let Plan { carts, difficulty, laps, rounds, .. } = self.plan;
        let lock = if self.is_locked { text!("room-locked") } else { text!("room-open") };
        let laps = laps.map_or(text!("night-own-laps"), Text::figure);
        let choices = [
            choice(text!("room-lock"), lock, Choice::Lock),
            choice(text!("night-rounds"), Text::figure(rounds), Choice::Rounds),
            choice(text!("room-carts"), Text::figure(carts), Choice::Carts),
            choice(text!("night-level"), difficulty.into(), Choice::Level),
            choice(text!("night-laps"), laps, Choice::Laps),
        ];
        let columns = if context.is_portrait() { 1 } else { 2 };
        sheet(text!("room-options"), grid(columns, 6.0, choices), context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let (room, plan) = (context.online.room.as_mut()?, &mut self.plan);
        match action.get()? {
            Choice::Carts(by) => {
                plan.carts = plan.carts.saturating_add_signed(by).clamp(1, limits::PLAYERS)
            }
            Choice::Level(by) => _ = cycle(&mut plan.difficulty, by, &Difficulty::ALL),
            Choice::Laps(by) => _ = cycle(&mut plan.laps, by, &GameNight::LAPS),
            Choice::Rounds(by) => _ = cycle(&mut plan.rounds, by, &GameNight::ROUNDS),
            Choice::Lock(by) => {
                cycle(&mut self.is_locked, by, &[false, true]);
                room.order(Order::Lock(self.is_locked));
                return None;
            }
        }
        room.order(Order::Plan(self.plan));
        None
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        (!context.online.room.iter().any(Client::is_host)).then_some(Change::Pop)
    }
}
