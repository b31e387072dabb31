//! The sensor's faults. It senses each axis by itself, so of two fingers it knows two x values and
//! two y values, and has to guess which go together. One finger is always right.

use crate::math::{Vec2, vec2};

/// Two values closer than this on one axis are sensed as one, in pixels. The true figure is not
/// published; this is 3 mm.
pub const SNAP_DISTANCE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SensorKind {
    Faulty,
    /// A sensor for comparison, which is as slow but reports every finger where it is.
    Ideal,
}

#[derive(Default)]
pub struct Sensor {
    pair: Option<Pair>,
}

struct Pair {
    /// Whether the left point is the upper one. The sensor is right about this when the second
    /// finger lands, and never revises it, so crossing on either axis swaps the two.
    left_is_upper: bool,
    reported: [Vec2; 2],
}

impl Sensor {
    /// The points of one report, from left to right: they have no identity.
    pub fn report(&mut self, fingers: &[Vec2]) -> Vec<Vec2> {
        match (fingers, self.pair.take()) {
            (&[a, b], pair) => {
                let left_is_upper = pair.map_or((a.x < b.x) == (a.y < b.y), |p| p.left_is_upper);
                let ([left, right], [upper, lower]) = (sense(a.x, b.x), sense(a.y, b.y));
                let reported = match left_is_upper {
                    true => [vec2(left, upper), vec2(right, lower)],
                    false => [vec2(left, lower), vec2(right, upper)],
                };
                self.pair = Some(Pair { left_is_upper, reported });
                reported.to_vec()
            }
            // The x axis lets go of a lifted finger one report before the y axis does.
            (&[kept], Some(Pair { reported, .. })) => {
                reported.map(|point| vec2(kept.x, point.y)).to_vec()
            }
            _ => fingers.to_vec(),
        }
    }
}

/// The lesser and the greater value that one axis senses for two fingers.
fn sense(a: f32, b: f32) -> [f32; 2] {
    if (a - b).abs() < SNAP_DISTANCE { [a.midpoint(b); 2] } else { [a.min(b), a.max(b)] }
}
