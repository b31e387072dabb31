//! The floor, and the ground beyond the walls.

use lyon_tessellation::geom::point;
use lyon_tessellation::geometry_builder::Positions;
use lyon_tessellation::path::{Path, Polygon};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, VertexBuffers};

use crate::math::{Pose, Rect, Vec2};
use crate::track::Track;
use crate::ui::palette::WHITE;
use crate::view::art::Pattern;
use crate::view::paint::Paint;
use crate::view::theme_art::{road, theme_art};

/// Triangles are culled this many at a time.
const BATCH: usize = 64;
/// How far the floor's edge may be simplified, in metres. The rail hides the error, and a simpler
/// edge has fewer thin triangles.
const UNDER_RAIL: f32 = 0.07;

/// The shop reaches this far beyond the course, in metres: farther than any race shows.
pub const SURROUND: f32 = 300.0;

/// A region covered with one pattern.
pub struct Surface {
    pattern: Pattern,
    batches: Vec<(Rect, Vec<Vec2>)>,
}

impl Surface {
    /// The surround is everything but the floor. Drawn over the zones, it trims them to the walls.
    pub fn floor_and_surround(track: &Track) -> (Surface, Surface) {
        let mut loops = track.ground().outline.roughly(UNDER_RAIL);
        let floor = Surface::new(&loops, road(track));
        loops.push(track.bounds.grown(SURROUND).corners().to_vec());
        (floor, Surface::new(&loops, theme_art(track).backdrop))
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
