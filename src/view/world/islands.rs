//! Shelves, freezers, pillars and tills that stand on the floor. Their rails come with the walls.

use super::floor::triangulate;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{IslandKind, Shape, Shaped, Track};
use crate::ui::palette::{INK, STEEL, WHITE};
use crate::view::art::{Pattern, Sprite, patterns, sprites};
use crate::view::paint::Paint;
use crate::view::theme_art::{BIG_UNIT, theme_art};

pub struct IslandView {
    drawn: Vec<Drawn>,
}

struct Drawn {
    bounds: Rect,
    edge: Vec<Vec2>,
    plinth: Vec<Vec2>,
    top: Pattern,
    /// The sprites on the island, each with its pose and scale.
    units: Vec<(Sprite, Pose, Vec2)>,
}

impl IslandView {
    pub fn new(track: &Track) -> IslandView {
        let drawn = track.file.islands.iter().filter_map(|island| {
            let choices = match island.kind {
                IslandKind::Shelf => theme_art(track).shelves,
                IslandKind::Freezer => &[sprites::FREEZER_A, sprites::FREEZER_B],
                IslandKind::Till | IslandKind::Barrier => &[sprites::TILL],
                IslandKind::Pillar => &[sprites::PILLAR],
            };
            let (shape, is_round) = (island.shape()?, island.kind == IslandKind::Pillar);
            let size = if is_round { Vec2::ONE } else { BIG_UNIT };
            let units = plots(&shape, is_round).into_iter().zip(choices.iter().cycle());
            let edge = shape.edge();
            Some(Drawn {
                bounds: shape.bounds().grown(1.0),
                top: match island.kind {
                    IslandKind::Freezer => patterns::ICE,
                    IslandKind::Pillar => patterns::BUMPS,
                    _ => patterns::CONCRETE,
                },
                plinth: triangulate(std::slice::from_ref(&edge)),
                units: units.map(|((pose, room), &sprite)| (sprite, pose, room / size)).collect(),
                edge,
            })
        });
        IslandView { drawn: drawn.collect() }
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect) {
        for island in self.drawn.iter().filter(|island| island.bounds.overlaps(view)) {
            paint.pattern(&island.plinth, island.top, Pose::ORIGIN, STEEL);
            for &(sprite, pose, scale) in island
                .units
                .iter()
                .filter(|unit| view.grown(BIG_UNIT.x * unit.2.x).contains(unit.1.position))
            {
                paint.sprite(sprite, pose, scale, WHITE);
            }
            paint.outline(&island.edge, 0.08, INK);
        }
    }
}

/// Divides a shape into plots of about one unit each, as a pose and a size.
fn plots(shape: &Shape, is_round: bool) -> Vec<(Pose, Vec2)> {
    /// A huge island is furnished coarsely rather than with thousands of units.
    const MOST_ALONG: f32 = 24.0;
    let (frame, size) = match shape {
        Shape::Disc { centre, radius } if is_round => {
            return vec![(Pose::new(*centre, 0.0), Vec2::splat(2.0 * radius))];
        }
        Shape::Strip(strip) => (
            Pose { position: strip.start.point(vec2(0.0, -strip.width / 2.0)), ..strip.start },
            vec2(strip.length, strip.width),
        ),
        _ => (Pose::new(shape.bounds().min, 0.0), shape.bounds().size()),
    };
    let unit = if is_round { Vec2::splat(size.min_element().min(2.0)) } else { BIG_UNIT };
    let furnish = |unit: Vec2| {
        let counts = (size / unit).round().clamp(Vec2::ONE, Vec2::splat(MOST_ALONG));
        let cells = (0..counts.y as u32).flat_map(|row| {
            (0..counts.x as u32).map(move |column| vec2(column as f32, row as f32))
        });
        let areas = cells.map(|cell| Rect::new(cell * size / counts, size / counts));
        let inside = areas.filter(|area| {
            area.grown(-0.05).corners().iter().all(|&corner| shape.contains(frame.point(corner)))
        });
        Vec::from_iter(
            inside
                .map(|area| (Pose { position: frame.point(area.centre()), ..frame }, area.size())),
        )
    };
    // Whole units rarely fit a disc or a polygon, so smaller ones may cover more of it.
    let worth = |(scale, plots): &(f32, Vec<(Pose, Vec2)>)| {
        scale * plots.iter().map(|plot| plot.1.element_product()).sum::<f32>()
    };
    let tries = [1.0, 0.7, 0.5, 0.35, 0.25].map(|scale| (scale, furnish(unit * scale)));
    tries.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_default().1
}
