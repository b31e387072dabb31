//! The ground beyond the walls, and what has been stood on it so far.

use std::collections::BTreeMap;

use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Index, Shape, Shaped, Track};

/// Metres from the face of a wall to the back of its rail.
pub const RAIL: f32 = 0.4;
const CELL: f32 = 4.0;

/// A turned rectangle of ground.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub pose: Pose,
    pub size: Vec2,
}

impl Plot {
    pub fn grown(self, margin: f32) -> Plot {
        Plot { size: self.size + 2.0 * margin, ..self }
    }

    pub fn corners(self) -> [Vec2; 4] {
        Rect::centred(Vec2::ZERO, self.size).corners().map(|corner| self.pose.point(corner))
    }

    pub fn overlaps(self, other: Plot) -> bool {
        let meets = |a: Plot, b: Plot| {
            let seen = Rect::around(b.corners().map(|corner| a.pose.local(corner)));
            seen.overlaps(Rect::centred(Vec2::ZERO, a.size))
        };
        meets(self, other) && meets(other, self)
    }

    fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let Rect { min, max } = Rect::around(self.corners().map(|corner| (corner / CELL).floor()));
        (min.y as i32..=max.y as i32)
            .flat_map(move |y| (min.x as i32..=max.x as i32).map(move |x| (x, y)))
    }
}

pub struct Site {
    claims: BTreeMap<(i32, i32), Vec<Plot>>,
    /// The author's islands lie beyond the walls too, but are furnished as the author says.
    islands: Vec<Shape>,
    island_index: Index,
}

impl Site {
    pub fn new(track: &Track) -> Site {
        let islands = Vec::from_iter(track.file.islands.iter().filter_map(Shaped::shape));
        let island_index = Index::of(islands.iter().map(Shape::bounds));
        Site { claims: BTreeMap::new(), islands, island_index }
    }

    /// Whether `plot` is off the road, clear of the rail, and free.
    pub fn has_room(&self, plot: Plot, track: &Track) -> bool {
        let centre = plot.pose.position;
        let depth = -track.ground().walls.clearance(centre);
        if depth < RAIL + plot.size.min_element() / 2.0 - 0.05 || self.is_on_island(centre) {
            return false;
        }
        let mut claims = plot.cells().filter_map(|cell| self.claims.get(&cell)).flatten();
        if claims.any(|claim| claim.overlaps(plot)) {
            return false;
        }
        // Ten points along the edges are enough, as no road is narrow enough to pass between them.
        let mut probes =
            (0..10).map(|i| plot.size * vec2((i / 2) as f32 / 4.0 - 0.5, (i % 2) as f32 - 0.5));
        depth > RAIL + plot.size.length() / 2.0
            || probes
                .all(|probe| track.ground().walls.clearance(plot.pose.point(probe)) < 0.05 - RAIL)
    }

    /// Takes `plot` if it has room.
    pub fn claim(&mut self, plot: Plot, track: &Track) -> bool {
        let has_room = self.has_room(plot, track);
        if has_room {
            plot.cells().for_each(|cell| self.claims.entry(cell).or_default().push(plot));
        }
        has_room
    }

    fn is_on_island(&self, point: Vec2) -> bool {
        let near = self.island_index.within(Rect::new(point, Vec2::ZERO));
        near.into_iter().any(|island| self.islands[island].contains(point))
    }
}
