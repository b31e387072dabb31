//! Mutes the scenery's colours, so that black, white and strong colour belong to the carts.

use super::svg::Drawing;

/// The colour that everything is mixed toward.
const HAZE: [f32; 3] = [176.0, 178.0, 190.0];

#[derive(Clone, Copy)]
pub struct Muting {
    /// The shares of its colourfulness and of its contrast that a drawing loses.
    colour: f32,
    contrast: f32,
}

impl Muting {
    pub const NONE: Muting = Muting { colour: 0.0, contrast: 0.0 };
    pub const LANDMARKS: Muting = Muting { colour: 0.0, contrast: 0.1 };
    pub const WALLS: Muting = Muting { colour: 0.04, contrast: 0.2 };
    pub const FURNITURE: Muting = Muting { colour: 0.04, contrast: 0.38 };

    pub fn applied(self, mut drawings: Vec<Drawing>) -> Vec<Drawing> {
        for Drawing { shapes, solid, .. } in &mut drawings {
            let fills = shapes.iter_mut().map(|shape| &mut shape.rgba);
            fills.chain(&mut solid.side).chain(&mut solid.pole).for_each(|rgba| self.mute(rgba));
        }
        drawings
    }

    fn mute(self, rgba: &mut [u8; 4]) {
        let [red, green, blue, _] = rgba.map(f32::from);
        let grey = 0.3 * red + 0.59 * green + 0.11 * blue;
        for (channel, haze) in rgba.iter_mut().zip(HAZE) {
            let greyer = f32::from(*channel) + (grey - f32::from(*channel)) * self.colour;
            *channel = (greyer + (haze - greyer) * self.contrast).round() as u8;
        }
    }
}
