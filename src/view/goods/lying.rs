//! Something that has been spilt: it tumbles through the air, and then lies in a ring.

use crate::math::{Pose, Vec2, ramp};
use crate::ui::palette::{GREEN, INK, WHITE};
use crate::view::art::Sprite;
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;

pub struct Lying {
    pub sprite: Sprite,
    pub scale: f32,
    /// An id, which keeps it out of step with its neighbours.
    pub number: u32,
    pub position: Vec2,
    /// From 0 as it flies out to 1 as it lands.
    pub flown: f32,
}

impl Lying {
    pub fn draw(&self, paint: &mut Paint, time: f32) {
        let Lying { position, flown, .. } = *self;
        let (height, phase) = (4.0 * flown * (1.0 - flown), self.number as f32);
        if flown < 1.0 {
            paint.disc(position + SHADOW * 4.0 * height, 0.3, INK.with_alpha(0.2));
        } else {
            // The ring says that it is there to be taken, unlike a peel or the litter of a box.
            let radius = 0.62 + 0.05 * (time * 6.0 + phase).sin();
            paint.disc(position, radius, WHITE.with_alpha(0.75));
            paint.outline(&paint.circle(position, radius), 0.1, GREEN);
        }
        let scale = self.scale * (1.0 + 0.6 * height) * ramp(flown, -0.15, 0.2);
        paint.sprite(
            self.sprite,
            Pose::new(position, phase + 7.0 * flown),
            Vec2::splat(scale),
            WHITE,
        );
    }
}
