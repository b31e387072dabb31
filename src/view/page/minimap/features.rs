//! What a minimap marks on the road: its ends, pits, doors and movers.

use macroquad::color::Color;

use super::Minimap;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::scene::Scene;
use crate::track::{Course, Shaped, Track};
use crate::ui::palette::{GREEN, INK, ORANGE, RED, WHITE, YELLOW};
use crate::view::paint::Paint;
use crate::view::world::triangulate;

/// Of each kind, no more than this many are marked, or they would bury the road.
const MOST_MARKS: usize = 40;

impl Minimap {
    /// A loop has one line. A race from end to end has a green start and a chequered finish.
    pub(super) fn ends(&self, paint: &mut Paint, road: &Course, width: f32, line: Color) {
        let (start, finish) = (road.at(0.0), road.at(road.length()));
        let at = self.place(start.position);
        if road.is_loop() {
            let across = start.forward.perp() * (width / 2.0 + 2.0);
            return paint.line(&[at - across, at + across], 3.0, line);
        }
        paint.disc(at, 5.0, INK);
        paint.disc(at, 3.6, GREEN);
        let flag = Rect::centred(self.place(finish.position), Vec2::splat(9.0));
        paint.rounded(flag.grown(1.2), 1.5, INK);
        for square in (0..9_u8).step_by(2) {
            let corner = flag.min + 3.0 * vec2((square % 3).into(), (square / 3).into());
            paint.polygon(&Rect::new(corner, Vec2::splat(3.0)).corners(), WHITE);
        }
    }

    /// With no `scene`, as on a card, doors are shut and movers are where they start.
    pub fn features(&self, paint: &mut Paint, track: &Track, scene: Option<&Scene>) {
        for pit in track.file.pits.iter().filter_map(Shaped::shape).take(MOST_MARKS) {
            let (bounds, least) = (pit.bounds(), 3.2 * self.mark);
            let edge = match self.ring(&pit.edge()) {
                Some(edge) if bounds.size().min_element() * self.scale > 2.0 * least => edge,
                Some(_) | None => paint.circle(self.place(bounds.centre()), least),
            };
            paint.triangles(&triangulate(std::slice::from_ref(&edge)), INK);
            paint.outline(&edge, 1.3 * self.mark, YELLOW);
        }
        for (index, door) in track.doors.iter().enumerate().take(MOST_MARKS) {
            let state = scene.and_then(|scene| scene.world.fixtures.doors.get(index));
            let (forward, length) = (door.to - door.from).normalize_and_length();
            let pose = Pose { position: self.place(door.from.midpoint(door.to)), forward };
            let half = (length * self.scale / 2.0).max(6.0 * self.mark);
            // An open door is only its two posts.
            let is_open = state.is_some_and(|state| state.openness > 0.5);
            let (gap, colour) = if is_open { (0.55 * half, GREEN) } else { (-0.5, RED) };
            for (width, colour) in [(4.0, INK), (2.2, colour)] {
                for side in [-1.0, 1.0] {
                    paint.line(
                        &[gap, half].map(|it| pose.point(vec2(side * it, 0.0))),
                        width * self.mark,
                        colour,
                    );
                }
            }
        }
        let there = track
            .movers
            .iter()
            .filter(|it| scene.is_none_or(|scene| scene.presence(&it.laps) > 0.0));
        for mover in there.take(MOST_MARKS) {
            let at = self.place(mover.at(scene.map_or(0.0, Scene::match_time)).pose.position);
            // It is a diamond, so that it is not taken for a rival.
            for (size, colour) in [(4.0, INK), (2.6, ORANGE)] {
                let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                paint.polygon(&corners.map(|corner| at + corner * size * self.mark), colour);
            }
        }
    }
}
