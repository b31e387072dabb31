//! One finger's hold on the throttle slider, and the player's settings for it.

use serde::{Deserialize, Serialize};

use super::{Pointer, PointerId};
use crate::math::{Vec2, ramp};

/// The share of full travel that does nothing, so that a resting thumb holds straight.
const DEAD_ZONE: f32 = 0.07;
/// A drag past this share of full travel is deliberate, since a resting palm shifts less.
const COMMITMENT: f32 = 0.35;
/// A thumb dips as it swings sideways, so an automatic push eases off only past this share.
const AUTOMATIC_SLACK: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SliderStyle {
    /// Full travel, as a share of the screen's shorter side.
    pub travel: f32,
    /// Whether a sideways drag pushes the cart's handle, so that dragging left turns the cart
    /// right.
    pub pushes_handle: bool,
    pub throttle: ThrottleStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThrottleStyle {
    SpringsBack,
    StaysPut,
    Automatic,
}

impl Default for SliderStyle {
    fn default() -> SliderStyle {
        SliderStyle { travel: 0.15, pushes_handle: false, throttle: ThrottleStyle::SpringsBack }
    }
}

impl SliderStyle {
    /// Turns a sideways drag into steering, and back.
    pub fn steering_sign(self) -> f32 {
        if self.pushes_handle { -1.0 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub(super) by: PointerId,
    pub origin: Vec2,
    pub position: Vec2,
    pub travel: f32,
    /// The throttle as it was when grabbed.
    pub rest: f32,
    /// Whether it has ever been dragged past [`COMMITMENT`].
    pub(super) committed: bool,
    /// Which hand this grip is, once two thumbs share the handle.
    pub hand: Option<Hand>,
}

impl Grip {
    pub(super) fn new(pointer: Pointer, screen: Vec2, style: SliderStyle, rest: f32) -> Grip {
        Grip {
            by: pointer.id,
            origin: pointer.position,
            position: pointer.position,
            travel: screen.min_element() * style.travel,
            rest,
            committed: false,
            hand: None,
        }
    }

    pub(super) fn move_to(&mut self, position: Vec2) {
        self.position = position;
        self.committed |= self.shares().abs().max_element() > COMMITMENT;
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.committed || self.shares() != Vec2::ZERO
    }

    /// The sideways drag, from -1 (left on the screen) to 1. It is independent of the throttle, so
    /// full lock costs no throttle.
    pub fn sideways(&self) -> f32 {
        self.shares().x.clamp(-1.0, 1.0)
    }

    pub fn throttle(&self, style: SliderStyle) -> f32 {
        let down = self.shares().y;
        match (self.hand, style.throttle) {
            (Some(_), _) => -down,
            (None, ThrottleStyle::Automatic) => 1.0 - 2.0 * ramp(down, AUTOMATIC_SLACK, 1.0),
            (None, _) => self.rest - down,
        }
        .clamp(-1.0, 1.0)
    }

    /// The drag beyond the dead zone, with 1 for full travel.
    fn shares(&self) -> Vec2 {
        let beyond = |share: f32| (share - share.clamp(-DEAD_ZONE, DEAD_ZONE)) / (1.0 - DEAD_ZONE);
        ((self.position - self.origin) / self.travel).map(beyond)
    }
}
