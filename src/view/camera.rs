//! A north-up camera that glides after a cart and looks where it is going.

use crate::math::{Rect, Vec2, ease};

/// The side of a square with the same area as the view, in metres. Going by area shows a phone
/// held either way as much floor as a monitor.
const VIEW_SIDE: f32 = 28.5;
/// The camera aims at where the cart will be in this many seconds...
const LOOK_AHEAD: f32 = 0.55;
/// ...but no farther from it than this share of the view.
const MAX_LEAD: f32 = 0.27;
/// Time constants, in seconds. The lead is slow so that a bump does not swing the view.
const LEAD_LAG: f32 = 0.4;
const FOLLOW_LAG: f32 = 0.08;

pub struct Camera {
    centre: Vec2,
    lead: Vec2,
}

impl Camera {
    pub fn on(position: Vec2) -> Camera {
        Camera { centre: position, lead: Vec2::ZERO }
    }

    /// Moves on by `seconds`, and returns the floor in view.
    pub fn follow(&mut self, position: Vec2, velocity: Vec2, screen: Vec2, seconds: f32) -> Rect {
        let size = screen * (VIEW_SIDE / screen.element_product().sqrt());
        let wanted = (velocity * LOOK_AHEAD).clamp(size * -MAX_LEAD, size * MAX_LEAD);
        self.lead = self.lead.lerp(wanted + velocity * FOLLOW_LAG, ease(seconds, LEAD_LAG));
        self.centre = self.centre.lerp(position + self.lead, ease(seconds, FOLLOW_LAG));
        Rect::centred(self.centre, size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    /// The view, and the cart's place, after three seconds at a steady velocity.
    fn chase(velocity: Vec2, screen: Vec2, frames_per_second: u32) -> (Rect, Vec2) {
        let (mut camera, step) = (Camera::on(Vec2::ZERO), 1.0 / frames_per_second as f32);
        let views = (1..=3 * frames_per_second)
            .map(|frame| camera.follow(velocity * step * frame as f32, velocity, screen, step));
        (views.reduce(|_, last| last).unwrap(), velocity * 3.0)
    }

    #[test]
    fn it_looks_ahead_by_the_same_amount_at_any_frame_rate() {
        let leads = [30, 60, 240].map(|rate| {
            let (view, cart) = chase(vec2(12.0, 0.0), vec2(960.0, 540.0), rate);
            view.centre().x - cart.x
        });
        assert!(leads.iter().all(|lead| (6.4..6.9).contains(lead)), "{leads:?}");
    }

    #[test]
    fn a_boosting_cart_stays_well_inside_a_narrow_screen() {
        let (view, cart) = chase(vec2(-20.0, 0.0), vec2(360.0, 780.0), 60);
        assert!(view.grown(-3.0).contains(cart));
    }
}
