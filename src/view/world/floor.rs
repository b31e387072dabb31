//! The floor, and the ground beyond the walls.

use crate::view::blend::mix;
use lyon_tessellation::geom::point;
use lyon_tessellation::geometry_builder::Positions;
use lyon_tessellation::path::{Path, Polygon};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, VertexBuffers};
use macroquad::color::{BLACK, Color};

use crate::math::{Pose, Rect, Vec2};
use crate::scene::Stencil;
use crate::track::Track;
use crate::ui::palette::WHITE;
use crate::view::art::Pattern;
use crate::view::paint::Paint;
use crate::view::themes::Place;

/// Triangles are culled this many at a time.
const BATCH: usize = 64;

/// The shop reaches this far beyond the course, in metres: farther than any race shows.
pub const SURROUND: f32 = 300.0;

/// A region as triangles, of which only those in view are drawn.
pub struct Expanse(Vec<(Rect, Vec<Vec2>)>);

/// A region covered with the pattern that each place has for it.
pub struct Surface(Vec<(Pattern, Expanse)>);

#[derive(Clone, Copy)]
pub enum Finish {
    Patterned,
    /// In the pattern's own tone, which is far cheaper without a graphics card.
    Plain,
    /// High contrast has a pale road on dark ground.
    Pale,
    Dark,
}

impl Finish {
    /// The one colour of a pattern with this tone, unless the pattern itself is drawn.
    pub fn colour(self, tone: Color) -> Option<Color> {
        match self {
            Finish::Patterned => None,
            Finish::Plain => Some(tone),
            Finish::Pale => Some(mix(tone, WHITE, 0.72)),
            Finish::Dark => Some(mix(tone, BLACK, 0.88)),
        }
    }
}

impl Expanse {
    pub fn new(loops: &[Vec<Vec2>]) -> Expanse {
        let batch = |points: &[Vec2]| (Rect::around(points.iter().copied()), points.to_vec());
        Expanse(triangulate(loops).chunks(3 * BATCH).map(batch).collect())
    }

    pub fn fill(&self, paint: &mut Paint, view: Rect, colour: Color) {
        self.within(view).for_each(|triangles| paint.triangles(triangles, colour));
    }

    fn within(&self, view: Rect) -> impl Iterator<Item = &Vec<Vec2>> {
        self.0.iter().filter(move |(bounds, _)| bounds.overlaps(view)).map(|batch| &batch.1)
    }
}

impl Surface {
    /// `claims` is the ground that looks other than the track's usual one have taken.
    pub fn new(
        loops: &[Vec<Vec2>],
        track: &Track,
        claims: &[(Place, Stencil)],
        pattern: impl Fn(Place) -> Pattern,
    ) -> Surface {
        let usual = pattern(Place::usual_on(track));
        if claims.is_empty() {
            return Surface(vec![(usual, Expanse::new(loops))]);
        }
        let (mut rest, mut parts) = (Stencil::of(loops), Vec::new());
        for (place, claim) in claims.iter().filter(|(place, _)| pattern(*place) != usual) {
            parts.push((pattern(*place), Expanse::new(&rest.within(claim).loops())));
            rest = rest.without(claim);
        }
        parts.push((usual, Expanse::new(&rest.loops())));
        Surface(parts)
    }

    /// Everything but the lowest `floor`. Drawn over that floor's zones, it trims them to the walls.
    pub fn surround(floor: &[Vec<Vec2>], track: &Track, claims: &[(Place, Stencil)]) -> Surface {
        let loops = [floor, &[track.bounds.grown(SURROUND).corners().to_vec()]].concat();
        Surface::new(&loops, track, claims, Place::ground)
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect, finish: Finish) {
        for (pattern, expanse) in &self.0 {
            match finish.colour(paint.art.tone(*pattern)) {
                Some(colour) => expanse.fill(paint, view, colour),
                None => expanse
                    .within(view)
                    .for_each(|it| paint.pattern(it, *pattern, Pose::ORIGIN, WHITE)),
            }
        }
    }

    pub fn shade(&self, paint: &mut Paint, view: Rect, colour: Color) {
        self.0.iter().for_each(|(_, expanse)| expanse.fill(paint, view, colour));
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
