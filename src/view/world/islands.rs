//! Shelves, freezers, pillars, tills and barriers. The walls round the tall ones come with the walls.

use super::Frame;
use super::districts::Districts;
use super::floor::triangulate;
use super::mess::Mess;
use super::standing::{Standing, dimmed};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Index, IslandKind, Level, Shape, Shaped, Track};
use crate::ui::palette::{INK, STEEL, WHITE};
use crate::view::art::{Pattern, Sprite, patterns, sprites};
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;
use crate::view::themes::BIG_UNIT;

/// The greatest height of a unit on an island, in metres.
const TALLEST: f32 = 2.0;

pub struct IslandView {
    drawn: Vec<Drawn>,
    index: Index,
}

struct Drawn {
    kind: IslandKind,
    level: Level,
    shape: Shape,
    bounds: Rect,
    edge: Vec<Vec2>,
    plinth: Vec<Vec2>,
    top: Pattern,
    /// The sprites on the island, each with its pose and scale.
    units: Vec<(Sprite, Pose, Vec2)>,
}

impl IslandView {
    pub fn new(track: &Track, districts: &Districts) -> IslandView {
        let drawn = track.file.islands.iter().filter_map(|island| {
            let (shape, is_round) = (island.shape()?, island.kind == IslandKind::Pillar);
            let (top, choices): (_, &[Sprite]) = match island.kind {
                IslandKind::Shelf => {
                    (patterns::CONCRETE, districts.at(shape.bounds().centre()).shelves())
                }
                IslandKind::Freezer => (patterns::ICE, &[sprites::FREEZER_A, sprites::FREEZER_B]),
                IslandKind::Till => (patterns::CONCRETE, &[sprites::TILL]),
                IslandKind::Pillar => (patterns::BUMPS, &[sprites::PILLAR]),
                IslandKind::Barrier => (patterns::BARRIER, &[]),
            };
            let size = if is_round { Vec2::ONE } else { BIG_UNIT };
            let units = plots(&shape, is_round).into_iter().zip(choices.iter().cycle());
            let edge = shape.edge();
            Some(Drawn {
                kind: island.kind,
                level: track.level_of(island),
                bounds: shape.bounds().grown(1.0),
                top,
                plinth: triangulate(std::slice::from_ref(&edge)),
                units: units.map(|((pose, room), &sprite)| (sprite, pose, room / size)).collect(),
                edge,
                shape,
            })
        });
        let drawn = Vec::from_iter(drawn);
        IslandView { index: Index::of(drawn.iter().map(|island| island.bounds)), drawn }
    }

    /// Whether `point` is on an island on this level, or on the wall round one.
    pub fn holds(&self, point: Vec2, level: Level) -> bool {
        let mut near =
            self.index.within(Rect::around([point])).into_iter().map(|it| &self.drawn[it]);
        near.any(|island| island.level == level && island.shape.distance(point) < 0.3)
    }

    fn in_view(&self, frame: &Frame) -> impl Iterator<Item = &Drawn> {
        self.drawn.iter().filter(|island| {
            island.bounds.overlaps(frame.view) && frame.shows(island.level, island.bounds.centre())
        })
    }

    /// A barrier is flat, with a short shadow and no wall round it, so that it looks low enough to jump.
    pub fn draw_barriers(&self, paint: &mut Paint, frame: &Frame) {
        for barrier in self.in_view(frame).filter(|island| island.kind == IslandKind::Barrier) {
            let fallen = Vec::from_iter(barrier.edge.iter().map(|&point| point + SHADOW * 0.6));
            paint.outline(&fallen, 0.16, INK.with_alpha(0.25));
            // The stripes slant across its first side, whichever way that runs.
            let forward = (barrier.edge[1] - barrier.edge[0]).normalize_or(Vec2::X);
            let anchor = Pose { position: barrier.edge[0], forward };
            paint.pattern(&barrier.plinth, barrier.top, anchor, WHITE);
            paint.outline(&barrier.edge, 0.07, INK);
        }
    }

    /// Draws the plinths that the units stand on.
    pub fn draw(&self, paint: &mut Paint, frame: &Frame) {
        for island in self.in_view(frame).filter(|island| island.kind != IslandKind::Barrier) {
            paint.pattern(&island.plinth, island.top, Pose::ORIGIN, dimmed(STEEL, 0.8));
        }
    }

    /// The units that are in view, as they stand at this moment.
    pub fn standing(&self, frame: &Frame, mess: &Mess) -> Vec<Standing> {
        let units = self.in_view(frame).flat_map(|island| &island.units);
        let near = units.filter(|it| frame.view.grown(BIG_UNIT.x * it.2.x).contains(it.1.position));
        let stand = |&(sprite, pose, scale): &(Sprite, Pose, Vec2)| {
            // A tall unit would lean over too much of the road that it stands in.
            let rise = (TALLEST / sprite.solid.height).min(1.0);
            let tip = mess.rocking(pose.position, frame.level);
            Standing { scale, rise, tip, ..Standing::new(sprite, pose) }
        };
        near.map(stand).collect()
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
