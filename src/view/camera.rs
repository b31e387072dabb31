//! A camera that glides after a cart and looks where it is going, north-up or turning with it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::math::{Pose, Rect, Vec2, direction, ease, heading_of, vec2};

/// North-up, the camera aims at where the cart will be in this many seconds...
const LOOK_AHEAD: f32 = 0.55;
/// ...but no farther from it than this share of the view. A turning one always leads by that much.
const MAX_LEAD: f32 = 0.24;
const TURNING_LEAD: f32 = 0.19;
/// Time constants, in seconds. The lead is slow so that a bump does not swing the view.
const LEAD_LAG: f32 = 0.4;
const FOLLOW_LAG: f32 = 0.08;
/// Applied twice, so that the turning starts as gently as it stops.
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
    /// From there to the middle of the screen, in the screen's axes.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn framing(size: Vec2, rotates: bool) -> Framing {
        Framing { size, clear: Rect::new(Vec2::ZERO, Vec2::ONE), rotates }
    }

    /// Each frame's shot and cart, over three seconds at a steady speed and yaw rate.
    fn chase(
        speed: f32,
        yaw_rate: f32,
        framing: Framing,
        frames_per_second: u32,
    ) -> Vec<(Shot, Pose)> {
        let (mut cart, step) = (Pose::ORIGIN, 1.0 / frames_per_second as f32);
        let mut camera = Camera::on(cart, framing);
        let frame = |_| {
            cart = Pose::new(cart.point(vec2(speed * step, 0.0)), cart.heading() + yaw_rate * step);
            (camera.follow(cart, cart.forward * speed, framing, step), cart)
        };
        (0..3 * frames_per_second).map(frame).collect()
    }

    #[test]
    fn it_looks_ahead_by_the_same_amount_at_any_frame_rate() {
        let leads = [30, 60, 240].map(|rate| {
            let (shot, cart) =
                chase(12.0, 0.0, framing(vec2(36.0, 20.0), false), rate).pop().unwrap();
            shot.centre.x - cart.position.x
        });
        assert!(leads.iter().all(|lead| (6.4..6.9).contains(lead)), "{leads:?}");
    }

    #[test]
    fn a_boosting_cart_stays_well_inside_the_clear_part_of_a_narrow_screen() {
        let clear = Rect { min: vec2(0.0, 0.2), max: vec2(1.0, 0.55) };
        for rotates in [false, true] {
            for (shot, cart) in
                chase(20.0, 1.5, Framing { clear, ..framing(vec2(15.0, 32.0), rotates) }, 60)
            {
                assert!(clear.grown(-0.02).contains(shot.share(cart.position)), "{shot:?}");
            }
        }
    }

    #[test]
    fn a_rotating_camera_keeps_the_carts_right_on_the_right_and_never_jumps() {
        for (speed, yaw_rate) in [(12.0, 2.0), (12.0, -2.0), (-3.0, 0.0)] {
            let frames = chase(speed, yaw_rate, framing(vec2(16.0, 28.0), true), 60);
            for pair in frames.windows(2) {
                let ((before, _), (shot, cart)) = (pair[0], pair[1]);
                assert!(cart.right().dot(direction(shot.turn)) > 0.8);
                assert!(direction(before.turn).angle_to(direction(shot.turn)).abs() < 0.035);
                assert!(shot.share(cart.position).distance(vec2(0.5, 0.69)) < 0.03);
            }
        }
    }
}
