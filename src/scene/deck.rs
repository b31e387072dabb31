//! A storey's floor as it is shown.
//!
//! In the simulation each floor runs on past an incline and ends in a round wall, which no cart
//! ever meets. Here both floors stop at the incline's middle, and no wall crosses that seam.

use super::Stencil;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Incline, Level, Shape, Storey, Track, roughly};

/// How far the floor's edge may be simplified, in metres. The wall hides the error, and a simpler
/// edge has fewer thin triangles.
const UNDER_WALL: f32 = 0.07;
/// A cut reaches this far past the road's edge, in metres. No other floor may come so near.
const MARGIN: f32 = 0.25;

pub struct Deck {
    pub level: Level,
    /// Closed loops round the floor.
    pub floor: Vec<Vec<Vec2>>,
    pub walls: Vec<Wall>,
}

/// A length of wall, with the floor on its left.
pub struct Wall {
    pub points: Vec<Vec2>,
    pub is_closed: bool,
}

/// The line across the road at an incline's middle.
struct Seam {
    /// It faces off the deck.
    pose: Pose,
    half_width: f32,
}

impl Deck {
    /// One for each storey, lowest first.
    pub fn all(track: &Track) -> Vec<Deck> {
        track.storeys.iter().map(|storey| Deck::of(storey, track)).collect()
    }

    fn of(Storey { level, outline, .. }: &Storey, track: &Track) -> Deck {
        let inclines = track.inclines.all.iter().filter(|incline| incline.levels.contains(level));
        let seams = Vec::from_iter(inclines.clone().map(|incline| Seam::of(incline, *level)));
        let edges = if seams.is_empty() {
            outline.loops.clone()
        } else {
            let cuts = inclines.zip(&seams).map(|(incline, seam)| seam.beyond(incline));
            Stencil::of(&outline.loops).without(&Stencil::union(cuts)).loops()
        };
        let floor = edges.iter().filter_map(|edge| simplified(edge, &seams)).collect();
        let walls = edges.into_iter().flat_map(|edge| walls_along(edge, &seams)).collect();
        Deck { level: *level, floor, walls }
    }
}

impl Seam {
    fn of(incline: &Incline, level: Level) -> Seam {
        let middle = incline.middle();
        let forward = if incline.levels[0] == level { middle.forward } else { -middle.forward };
        Seam { pose: Pose { position: middle.position, forward }, half_width: middle.half_width }
    }

    /// The floor that runs on past the seam.
    fn beyond(&self, incline: &Incline) -> Stencil {
        let discs = incline.stations.iter().map(|station| {
            let radius = station.half_width + MARGIN;
            Stencil::of_shape(&Shape::Disc { centre: station.position, radius })
        });
        let reach = 2.0 * self.half_width + 10.0;
        let ahead = Rect { min: vec2(0.0, -reach), max: Vec2::splat(reach) };
        let ahead = ahead.corners().map(|corner| self.pose.point(corner)).to_vec();
        Stencil::union(discs).within(&Stencil::of(&[ahead]))
    }

    fn holds(&self, point: Vec2) -> bool {
        let local = self.pose.local(point).abs();
        local.x < 0.01 && local.y < 2.0 * self.half_width
    }
}

/// Two floors must meet exactly at a seam, so the corners there are kept.
fn simplified(edge: &[Vec2], seams: &[Seam]) -> Option<Vec<Vec2>> {
    let is_on_seam = |point: &Vec2| seams.iter().any(|seam| seam.holds(*point));
    let runs = edge.chunk_by(|_, next| !is_on_seam(next));
    let ends = runs.clone().cycle().skip(1).map(|run| run[0]);
    let points =
        Vec::from_iter(runs.zip(ends).flat_map(|(run, end)| roughly(run, end, UNDER_WALL)));
    (points.len() >= 3).then_some(points)
}

/// The parts of a closed edge that are not seams.
fn walls_along(mut edge: Vec<Vec2>, seams: &[Seam]) -> Vec<Wall> {
    let is_wall =
        |&from: &Vec2, &to: &Vec2| !seams.iter().any(|seam| seam.holds(from) && seam.holds(to));
    let count = edge.len();
    let Some(first) = (0..count).find(|&i| !is_wall(&edge[(i + count - 1) % count], &edge[i]))
    else {
        return vec![Wall { points: edge, is_closed: true }];
    };
    edge.rotate_left(first);
    let runs = edge.chunk_by(is_wall).filter(|run| run.len() > 1);
    runs.map(|run| Wall { points: run.to_vec(), is_closed: false }).collect()
}
