//! A camera that glides after a cart and looks where it is going, north-up or turning with it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::math::{Pose, Rect, Vec2, direction, ease, heading_of, vec2};

/// North-up, the camera aims at where the cart will be in this many seconds...
const LOOK_AHEAD: f32 = 0.55;
/// ...but no farther from it than this share of the view. A turning camera always leads by the
/// second share.
const MAX_LEAD: f32 = 0.24;
const TURNING_LEAD: f32 = 0.19;
/// Time constants, in seconds. The lead is slow so that a bump does not swing the view.
const LEAD_LAG: f32 = 0.4;
const FOLLOW_LAG: f32 = 0.08;
/// The turn's time constant. It is applied twice, so that turning starts as gently as it stops.
const TURN_LAG: f32 = 0.13;
/// Above about this speed, in m/s, "up" is the cart's course and not its nose, so that a spin or
/// a drift does not swing the view.
const NOSE_WEIGHT: f32 = 4.0;

/// The rectangle of floor, or of layout, that fills the screen.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub centre: Vec2,
    pub size: Vec2,
    /// The heading that points to the screen's right.
    pub turn: f32,
}

impl Shot {
    pub fn of(area: Rect) -> Shot {
        Shot { centre: area.centre(), size: area.size(), turn: 0.0 }
    }

    pub fn bounds(self) -> Rect {
        Rect::around(Rect::centred(Vec2::ZERO, self.size).corners().map(|c| self.axes().point(c)))
    }

    /// Where a point shows, from (0, 0) at the top left to (1, 1).
    pub fn share(self, point: Vec2) -> Vec2 {
        self.axes().local(point) / self.size + 0.5
    }

    /// A pose at `position` that is upright on the screen.
    pub fn upright(self, position: Vec2) -> Pose {
        Pose::new(position, self.turn)
    }

    fn axes(self) -> Pose {
        self.upright(self.centre)
    }
}

#[derive(Clone, Copy)]
pub struct Framing {
    /// The floor in view, in metres.
    pub size: Vec2,
    /// The part of the screen to keep the cart in, as shares of it.
    pub clear: Rect,
    pub rotates: bool,
}

pub struct Camera {
    /// The cart's position, smoothed.
    anchor: Vec2,
    /// The offset from `anchor` to the middle of the screen, in the screen's axes.
    lead: Vec2,
    /// The turn, eased once and twice.
    turns: [f32; 2],
}

impl Camera {
    pub fn on(cart: Pose, framing: Framing) -> Camera {
        let (lead, turn) = wanted(cart, Vec2::ZERO, framing);
        Camera { anchor: cart.position, lead, turns: [turn; 2] }
    }

    pub fn follow(&mut self, cart: Pose, velocity: Vec2, framing: Framing, seconds: f32) -> Shot {
        let (lead, mut turn) = wanted(cart, velocity, framing);
        for eased in &mut self.turns {
            let shortest = (turn - *eased + PI).rem_euclid(TAU) - PI;
            *eased = (*eased + shortest * ease(seconds, TURN_LAG)) % TAU;
            turn = *eased;
        }
        self.lead = self.lead.lerp(lead, ease(seconds, LEAD_LAG));
        self.anchor =
            self.anchor.lerp(cart.position + velocity * FOLLOW_LAG, ease(seconds, FOLLOW_LAG));
        Shot { centre: self.anchor + direction(turn).rotate(self.lead), size: framing.size, turn }
    }
}

/// The lead and the turn that the camera is heading for.
fn wanted(cart: Pose, velocity: Vec2, Framing { size, clear, rotates }: Framing) -> (Vec2, f32) {
    let (room, off_centre) = (size * clear.size(), size * (0.5 - clear.centre()));
    if !rotates {
        return (
            off_centre + (velocity * LOOK_AHEAD).clamp(room * -MAX_LEAD, room * MAX_LEAD),
            0.0,
        );
    }
    // Reversing must not turn the world upside down.
    let course = velocity * (velocity.dot(cart.forward) / NOSE_WEIGHT).clamp(0.0, 1.0);
    let up = cart.forward * NOSE_WEIGHT + course;
    (off_centre - vec2(0.0, room.y * TURNING_LEAD), heading_of(up) + FRAC_PI_2)
}
