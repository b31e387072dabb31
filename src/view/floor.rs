//! The floor, and what is painted on it.

use lyon_tessellation::geom::point;
use lyon_tessellation::geometry_builder::Positions;
use lyon_tessellation::path::{Path, Polygon};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, VertexBuffers};

use super::art::{Pattern, sprites};
use super::paint::Paint;
use super::palette::{INK, TEAL, WHITE, YELLOW};
use super::scenery::dressing;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Floor, Track};

/// Triangles are culled this many at a time.
const BATCH: usize = 64;
/// Metres between the arrows that show the way.
const ARROW_GAP: f64 = 14.0;
const CHEQUER: f32 = 0.5;

/// The shop reaches this far beyond the course, in metres: farther than any screen shows.
const SURROUND: f32 = 300.0;

/// A region covered with one pattern.
pub struct Surface {
    pattern: Pattern,
    batches: Vec<(Rect, Vec<Vec2>)>,
}

impl Surface {
    pub fn floor(track: &Track) -> Surface {
        let base = track.terrain.base;
        Surface::new(
            &track.outline.loops,
            if base == Floor::Tile { dressing(track).plain } else { base.into() },
        )
    }

    /// Everything but the floor. Drawn over the zones, it trims them to the walls.
    pub fn surround(track: &Track) -> Surface {
        let outline = &track.outline;
        let frame = outline.bounds.grown(SURROUND).corners().to_vec();
        Surface::new(&[&outline.loops[..], &[frame]].concat(), dressing(track).backdrop)
    }

    fn new(loops: &[Vec<Vec2>], pattern: Pattern) -> Surface {
        let batch = |points: &[Vec2]| (Rect::around(points.iter().copied()), points.to_vec());
        Surface { pattern, batches: triangulate(loops).chunks(3 * BATCH).map(batch).collect() }
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect) {
        for (_, triangles) in self.batches.iter().filter(|(bounds, _)| bounds.overlaps(view)) {
            paint.pattern(triangles, self.pattern, Pose::ORIGIN, WHITE);
        }
    }
}

/// What lies inside an odd number of `loops`, as three points for each triangle.
pub fn triangulate(loops: &[Vec<Vec2>]) -> Vec<Vec2> {
    let mut path = Path::builder();
    for points in loops {
        let points: Vec<_> = points.iter().map(|p| point(p.x, p.y)).collect();
        path.add_polygon(Polygon { points: &points, closed: true });
    }
    let mut mesh: VertexBuffers<_, u32> = VertexBuffers::new();
    let options = FillOptions::even_odd().with_tolerance(0.001);
    // It fails only on input that is not finite, which a built track never has.
    let _ = FillTessellator::new().tessellate_path(
        &path.build(),
        &options,
        &mut BuffersBuilder::new(&mut mesh, Positions),
    );
    mesh.indices.iter().map(|&index| Vec2::from(mesh.vertices[index as usize].to_array())).collect()
}

pub fn arrows(paint: &mut Paint, track: &Track, view: Rect) {
    let is_dark = matches!(track.terrain.base, Floor::Asphalt | Floor::Carpet | Floor::Spill);
    let colour = if is_dark { WHITE.with_alpha(0.3) } else { TEAL.with_alpha(0.18) };
    for road in track.roads() {
        let arrows = (road.length() / ARROW_GAP).round().max(2.0) as u32;
        let stations =
            (1..arrows).map(|index| road.at(road.length() * f64::from(index) / f64::from(arrows)));
        for station in stations.filter(|station| view.grown(2.0).contains(station.position)) {
            paint.sprite(sprites::CHEVRON, station.beside(station.way), Vec2::splat(1.5), colour);
        }
    }
}

/// A line between two stretches that share their floor.
pub fn dividers(paint: &mut Paint, track: &Track, view: Rect) {
    for divider in track.merges.iter().map(|merge| &merge.divider) {
        if divider.iter().any(|&point| view.grown(2.0).contains(point)) {
            paint.line(divider, 0.34, INK.with_alpha(0.75));
            paint.line(divider, 0.22, YELLOW);
        }
    }
}

pub fn start_line(paint: &mut Paint, track: &Track, view: Rect) {
    let station = track.course.at(0.0);
    if !view.grown(station.half_width + 2.0).contains(station.position) {
        return;
    }
    let columns = (2.0 * station.half_width / CHEQUER).round() as i32;
    let side = 2.0 * station.half_width / columns as f32;
    let line = station.beside(-station.half_width);
    let mut fill = |area: Rect, colour| {
        paint.polygon(&area.corners().map(|corner| line.point(corner)), colour)
    };
    fill(Rect::new(Vec2::ZERO, vec2(3.0, columns as f32) * side), WHITE);
    for (row, column) in (0..3).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        if (row + column) % 2 == 0 {
            fill(
                Rect::new(vec2(row as f32, column as f32) * side, Vec2::splat(side)),
                INK.with_alpha(0.85),
            );
        }
    }
}
