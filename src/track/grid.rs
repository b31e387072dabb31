//! Starting places, laid out behind the line.

use super::Track;
use crate::math::Pose;

/// The room that a cart needs: from its centre to a wall, and to another cart's centre.
const WALL_CLEARANCE: f32 = 0.85;
const CART_CLEARANCE: f32 = 1.75;
const POLE_BEHIND_LINE: f64 = 1.6;

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub pose: Pose,
    /// Along the course, so negative.
    pub distance: f64,
}

impl Track {
    /// Up to `carts` slots, pole first; fewer if a whole lap has no room for more.
    pub fn grid(&self, carts: usize) -> Vec<Slot> {
        let staggered = self.slots(carts, 1.3, |row, half_width| {
            vec![(half_width * 0.4).min(1.6) * if row % 2 == 0 { -1.0 } else { 1.0 }]
        });
        if staggered.len() == carts {
            return staggered;
        }
        self.slots(carts, 0.3, |_, half_width| {
            let outermost = half_width - WALL_CLEARANCE - 0.05;
            let lanes = (0..).map(|lane| lane as f32 * 0.3 - outermost);
            lanes.take_while(|&offset| offset <= outermost).collect()
        })
    }

    /// Walks back from the line a row at a time, taking each of the row's `lanes` that is free.
    fn slots(
        &self,
        carts: usize,
        row_gap: f64,
        lanes: impl Fn(usize, f32) -> Vec<f32>,
    ) -> Vec<Slot> {
        let mut slots: Vec<Slot> = Vec::new();
        let rows = ((self.course.length() - 2.0 * POLE_BEHIND_LINE) / row_gap) as usize;
        for row in 0..rows {
            let distance = -POLE_BEHIND_LINE - row as f64 * row_gap;
            let station = self.course.at(distance);
            for pose in lanes(row, station.half_width).into_iter().map(|lane| station.beside(lane))
            {
                if slots.len() == carts {
                    return slots;
                }
                let apart =
                    |slot: &Slot| slot.pose.position.distance(pose.position) >= CART_CLEARANCE;
                if slots.iter().all(apart) && self.walls.clearance(pose.position) >= WALL_CLEARANCE
                {
                    slots.push(Slot { pose, distance });
                }
            }
        }
        slots
    }
}
