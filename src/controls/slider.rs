//! The throttle slider: one finger works both the throttle and the handle.
//!
//! In a two-handed setup a second finger splits it into one slider for each hand.

use super::hop::Hop;
use super::tap::Taps;
use super::{Grip, Hand, Phase, Pointer, SliderStyle, ThrottleStyle};
use crate::math::Vec2;
use crate::sim::{CartInput, Device};

/// A throttle that is left this near the middle settles there, so that the cart can be parked.
const DETENT: f32 = 0.15;

#[derive(Default)]
pub struct Slider {
    /// The fingers that are down, in the order that they landed.
    grips: Vec<Grip>,
    hop: Hop,
    /// Where the last finger left the throttle, if it stays put.
    rest: f32,
    taps: Taps,
}

impl Slider {
    /// Takes hold where `pointer` went down, unless another finger is driving.
    pub fn grab(&mut self, pointer: Pointer, screen: Vec2, style: SliderStyle, two_handed: bool) {
        self.grips.retain(|grip| grip.by != pointer.id);
        let mut grip = Grip::new(pointer, screen, style, self.rest);
        match &mut self.grips[..] {
            [other] if two_handed => {
                let is_left = other.position.x < pointer.position.x;
                let side =
                    *other.hand.get_or_insert(if is_left { Hand::Left } else { Hand::Right });
                grip.hand = Some(if side == Hand::Left { Hand::Right } else { Hand::Left });
            }
            others if others.iter().any(|other| other.committed || other.hand.is_some()) => {
                return self.taps.land(pointer, grip.travel);
            }
            _ => match self.hop.land(pointer.position) {
                Some(before) => {
                    grip = Grip { by: pointer.id, position: pointer.position, ..before }
                }
                None => self.taps.land(pointer, grip.travel),
            },
        }
        self.grips.push(grip);
    }

    pub fn follow(&mut self, pointer: Pointer, style: SliderStyle) {
        self.taps.follow(pointer);
        let Some(index) = self.grips.iter().position(|grip| grip.by == pointer.id) else { return };
        if matches!(pointer.phase, Phase::Moved | Phase::Up) {
            self.grips[index].move_to(pointer.position);
        }
        let grip = self.grips[index];
        let is_driver = self.driver().is_some_and(|driver| driver.by == grip.by);
        let drives_alone = is_driver && grip.is_dragged() && grip.hand.is_none();
        match pointer.phase {
            Phase::Moved if drives_alone => {
                // Fingers that landed later are strays, and are dropped. One that landed earlier
                // may be a resting palm or a waiting thumb, so it is kept.
                if grip.committed {
                    self.grips.truncate(index + 1);
                }
                self.hop.follow(&grip);
            }
            Phase::Up if drives_alone => {
                let throttle = grip.throttle(style);
                let stays = style.throttle == ThrottleStyle::StaysPut && throttle.abs() > DETENT;
                self.rest = if stays { throttle } else { 0.0 };
                self.hop.lift(grip);
                self.grips.clear();
            }
            Phase::Cancelled if drives_alone => *self = Slider::default(),
            Phase::Up | Phase::Cancelled => _ = self.grips.remove(index),
            Phase::Down | Phase::Moved => {}
        }
    }

    /// Whether a finger has tapped since this was last asked.
    pub fn take_tap(&mut self) -> bool {
        self.taps.take()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.hop.advance(seconds);
        self.taps.advance(seconds);
    }

    /// Centres the throttle, for the style in which it stays put.
    pub fn centre(&mut self) {
        self.rest = 0.0;
    }

    /// The grip that drives: the first committed one, or else the first dragged, or else the
    /// newest.
    fn driver(&self) -> Option<&Grip> {
        let first = |test: fn(&Grip) -> bool| self.grips.iter().find(|grip| test(grip));
        first(|grip| grip.committed).or(first(Grip::is_dragged)).or(self.grips.last())
    }

    /// The grips that count: none, the driver's, or one for each hand.
    pub fn held(&self) -> impl Iterator<Item = &Grip> {
        let driver = self.driver().map(|grip| grip.by);
        self.grips.iter().filter(move |grip| grip.hand.is_some() || Some(grip.by) == driver)
    }

    pub fn is_held(&self) -> bool {
        !self.grips.is_empty()
    }

    pub fn is_dragged(&self) -> bool {
        self.grips.iter().any(Grip::is_dragged)
    }

    pub fn input(&self, style: SliderStyle) -> CartInput {
        let push = |hand: Hand| {
            let grip = self.grips.iter().find(|grip| grip.hand == Some(hand));
            grip.map_or(0.0, |grip| grip.throttle(style))
        };
        let (throttle, steer) = match self.driver() {
            Some(Grip { hand: Some(_), .. }) => {
                let (left, right) = (push(Hand::Left), push(Hand::Right));
                ((left + right) / 2.0, (left - right) / 2.0)
            }
            Some(grip) => (grip.throttle(style), grip.sideways() * style.steering_sign()),
            None if style.throttle == ThrottleStyle::Automatic => (1.0, 0.0),
            None => (self.rest, 0.0),
        };
        let drift = self.hop.is_drifting();
        CartInput { drift, ..CartInput::new(Device::Thumb, throttle, steer) }
    }
}
