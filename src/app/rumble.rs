//! Shakes the gamepad, or the phone, of whoever has just felt something.

use super::App;
use crate::context::{Request, Rumble};
use crate::controls::{Controller, InputKind};
use crate::math::ramp;
use crate::scene::Role;
use crate::sim::Event;

/// A phone cannot shake gently, so it is spared anything weaker than this.
const FELT_BY_PHONE: f32 = 0.6;

impl App {
    pub(super) fn rumbles(&self) -> Vec<Request> {
        let (context, scene) = (&self.context, self.scene().1);
        let is_driven = matches!(scene.role, Role::Match { .. }) && !context.launch.demo;
        if !is_driven || !context.settings.rumble {
            return Vec::new();
        }
        let mut rumbles = Vec::new();
        for (seat, cart) in scene.roster.players().into_iter().enumerate() {
            let felt =
                scene.events.iter().filter_map(|&event| feel(event)).filter(|it| it.0 == cart);
            let Some((_, strength, milliseconds)) = felt.max_by(|a, b| a.1.total_cmp(&b.1)) else {
                continue;
            };
            let friend = context.party.seats.get(seat).filter(|_| !scene.controllers.is_empty());
            let pads = match (friend.map(|it| it.controller()), context.controls.input_kind) {
                // A pad that has been put down would walk off the table.
                _ if friend.is_some_and(|it| context.party.is_away(it)) => Vec::new(),
                _ if scene.rules.done_since(cart).is_some() => Vec::new(),
                _ if scene.controllers.get(seat) == Some(&Controller::Phone) => Vec::new(),
                (Some(Controller::Pad(id)), _) => vec![Some(id)],
                (None, InputKind::Pad) => context.controls.switches.used_pads().map(Some).collect(),
                (None, InputKind::Touch) if strength >= FELT_BY_PHONE => vec![None],
                _ => Vec::new(),
            };
            rumbles.extend(pads.into_iter().map(|pad| Rumble { pad, strength, milliseconds }));
        }
        rumbles.into_iter().map(Request::Rumble).collect()
    }
}

/// The cart that feels an event, how strongly, and for how many milliseconds.
fn feel(event: Event) -> Option<(usize, f32, u16)> {
    Some(match event {
        Event::Hit { cart, strength, .. } if strength > 1.5 => (cart, ramp(strength, 0.0, 8.0), 90),
        Event::Struck { cart, .. } | Event::Fell { cart } => (cart, 1.0, 260),
        Event::LeftBehind { cart } => (cart, 1.0, 400),
        Event::Spilled { cart, .. } | Event::Blocked { cart } => (cart, 0.7, 140),
        Event::Landed { cart } | Event::RungUp { cart, .. } => (cart, 0.45, 110),
        Event::Took { cart, .. } => (cart, 0.2, 40),
        _ => return None,
    })
}
