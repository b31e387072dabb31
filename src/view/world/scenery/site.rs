//! The ground beyond the walls, and what has been stood on it so far.

use std::collections::BTreeMap;

use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Index, Shape, Shaped, Storey, Track};
use crate::view::world::decor::DecorView;
use crate::view::world::districts::Districts;
use crate::view::world::plot::Plot;
use crate::view::world::walls::BACKING;

/// Metres from the face of a wall to its back.
pub const WALL: f32 = 0.4;
const CELL: f32 = 4.0;
/// Only this many legs of movers' paths are kept clear, which bounds the work of placing a piece.
const MOST_LANES: usize = 1000;

/// The cells of the grid that a plot may touch.
fn cells(plot: Plot) -> impl Iterator<Item = (i32, i32)> {
    let Rect { min, max } = Rect::around(plot.corners().map(|corner| (corner / CELL).floor()));
    (min.y as i32..=max.y as i32)
        .flat_map(move |y| (min.x as i32..=max.x as i32).map(move |x| (x, y)))
}

/// How far `point` is behind the nearest wall of any level; negative on a floor.
pub fn depth(point: Vec2, track: &Track) -> f32 {
    let behind = |storey: &Storey| {
        -storey.walls.clearance(point) - if storey.level == 0 { 0.0 } else { BACKING }
    };
    track.storeys.iter().map(behind).fold(f32::MAX, f32::min)
}

pub struct Site {
    pub districts: Districts,
    /// The ground that the author's decor stands on, and that movers and doors use.
    reserved: Vec<Plot>,
    reserved_index: Index,
    claims: BTreeMap<(i32, i32), Vec<Plot>>,
    /// The author's islands lie beyond the walls too, but are furnished as the author says.
    islands: Vec<Shape>,
    island_index: Index,
}

impl Site {
    pub fn new(track: &Track) -> Site {
        let islands = Vec::from_iter(track.file.islands.iter().filter_map(Shaped::shape));
        let island_index = Index::of(islands.iter().map(Shape::bounds));
        let reserved = reserved(track);
        let reserved_index = Index::of(reserved.iter().map(|plot| Rect::around(plot.corners())));
        let districts = Districts::of(track);
        Site { districts, reserved, reserved_index, claims: BTreeMap::new(), islands, island_index }
    }

    pub fn is_reserved(&self, plot: Plot) -> bool {
        let near = self.reserved_index.within(Rect::around(plot.corners()));
        near.into_iter().any(|index| self.reserved[index].overlaps(plot))
    }

    /// Whether `plot` is off the road, clear of the wall, and free.
    pub fn has_room(&self, plot: Plot, track: &Track) -> bool {
        let centre = plot.pose.position;
        let behind = depth(centre, track);
        if behind < WALL + plot.size.min_element() / 2.0 - 0.05 || self.is_on_island(centre) {
            return false;
        }
        let mut claims = cells(plot).filter_map(|cell| self.claims.get(&cell)).flatten();
        if claims.any(|claim| claim.overlaps(plot)) || self.is_reserved(plot) {
            return false;
        }
        // Ten points along the edges are enough, as no road is narrow enough to pass between them.
        let mut probes =
            (0..10).map(|i| plot.size * vec2((i / 2) as f32 / 4.0 - 0.5, (i % 2) as f32 - 0.5));
        behind > WALL + plot.size.length() / 2.0
            || probes.all(|probe| depth(plot.pose.point(probe), track) > WALL - 0.05)
    }

    /// Takes `plot` if it has room.
    pub fn claim(&mut self, plot: Plot, track: &Track) -> bool {
        let has_room = self.has_room(plot, track);
        if has_room {
            cells(plot).for_each(|cell| self.claims.entry(cell).or_default().push(plot));
        }
        has_room
    }

    fn is_on_island(&self, point: Vec2) -> bool {
        let near = self.island_index.within(Rect::new(point, Vec2::ZERO));
        near.into_iter().any(|island| self.islands[island].contains(point))
    }
}

fn reserved(track: &Track) -> Vec<Plot> {
    let between = |from: Vec2, to: Vec2, margin: Vec2| {
        let (forward, length) = (to - from).normalize_and_length();
        let pose = Pose { position: from.midpoint(to), forward };
        Plot { pose, size: vec2(length, 0.0) + 2.0 * margin }
    };
    let lanes = track.movers.iter().flat_map(|mover| {
        let margin = mover.kind.half_size() + 0.15;
        mover.points.windows(2).map(move |leg| between(leg[0].1, leg[1].1, margin))
    });
    let doors = track.doors.iter().map(|door| between(door.from, door.to, vec2(1.2, 0.8)));
    let decor = DecorView::new(track);
    let decor = decor.items().iter().map(|item| item.plot.grown(0.4));
    decor.chain(doors).chain(lanes.take(MOST_LANES)).collect()
}
