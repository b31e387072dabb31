//! The scenery round the course, generated from the track's outline alone.
//!
//! What stands along the road is set out once. The rows behind it are filled in as they come into
//! view, so that they reach as far as any screen and cost nothing until then.

mod site;
mod trackside;

use std::collections::BTreeMap;

use macroquad::color::Color;

use super::SHADOW;
use super::bends::Bend;
use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::track::{Index, Track};
use crate::ui::palette::{INK, WHITE};
use crate::view::art::Sprite;
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::view::theme_art::{BIG_UNIT, Department, FILLER, theme_art};
use crate::words::Text;
use site::{Plot, Site};

/// Cells remembered before starting afresh, so that a very long track cannot fill the memory.
const MAX_REMEMBERED: usize = 12_000;
/// No scenery is drawn in a view larger than this many square metres, as it would be only specks.
const MAX_FURNISHED: f32 = 45_000.0;
/// The rows are a little darker, so that the eye stays on the road.
const SHADE: Color = Color::new(0.82, 0.87, 0.9, 1.0);
/// Metres left between the rows and what stands along the road.
const WALKWAY: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Piece {
    pub sprite: Sprite,
    pub plot: Plot,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Furniture,
    /// Furniture in the rows behind.
    Row,
    Filler,
    Fan,
}

pub struct Scenery {
    site: Site,
    trackside: Vec<Piece>,
    index: Index,
    pub signs: Vec<(Vec2, &'static Department)>,
    rows: BTreeMap<(i32, i32), Vec<Piece>>,
    /// Whether it was laid out for an earlier version of the track, so that some may be on the
    /// road.
    is_borrowed: bool,
}

impl Scenery {
    pub fn new(track: &Track, bends: &[Bend]) -> Scenery {
        let mut site = Site::new(track);
        let (trackside, signs) = trackside::furnish(track, bends, &mut site);
        let index = Index::of(trackside.iter().map(|piece| Rect::around(piece.plot.corners())));
        Scenery { site, trackside, index, signs, rows: BTreeMap::new(), is_borrowed: false }
    }

    pub fn borrowed(self) -> Scenery {
        Scenery { is_borrowed: true, ..self }
    }

    pub fn draw(&mut self, paint: &mut Paint, track: &Track, view: Rect, time: f32) {
        if view.size().element_product() > MAX_FURNISHED {
            return;
        }
        let mut pieces = self.within(track, view.grown(0.5));
        if self.is_borrowed {
            pieces.retain(|piece| {
                track.ground().walls.clearance(piece.plot.pose.position) < -piece.plot.size.y / 2.0
            });
        }
        // Sorting by sheet makes each sheet one draw call.
        pieces.sort_by_key(|piece| piece.sprite.sheet);
        let casts_shadows = paint.pixel < SHADOW.x / 2.0;
        for Piece { plot: Plot { pose, size }, role, .. } in pieces.iter().filter(|_| casts_shadows)
        {
            let fallen = Pose { position: pose.position + SHADOW * 1.3, ..*pose };
            match role {
                Role::Furniture | Role::Row => paint.edge_shadow(fallen, *size, SHADOW, 0.3),
                _ => paint.shadow(fallen, *size * 0.85, 0.6, 0.3),
            }
        }
        for Piece { sprite, plot: Plot { mut pose, .. }, role } in pieces {
            let mut scale = 1.0;
            if role == Role::Fan {
                let beat = time * 7.0 + hash_position(pose.position) as f32;
                scale = 1.08 + 0.1 * beat.sin().abs();
                pose.forward = pose.forward.rotate(direction(0.25 * (beat / 2.0).sin()));
            }
            paint.sprite(
                sprite,
                pose,
                Vec2::splat(scale),
                if role == Role::Row { SHADE } else { WHITE },
            );
        }
    }

    /// Draws the department signs, which hang from the ceiling and stay upright on the screen.
    pub fn draw_signs(&self, paint: &mut Paint, shot: Shot) {
        let view = shot.bounds().grown(3.0);
        let is_legible = paint.pixel < 0.08;
        for &(at, department) in
            self.signs.iter().filter(|(at, _)| is_legible && view.contains(*at))
        {
            let name = paint.words.get(&Text::named("sign", department.sign));
            let words = label(&name, 0.42, INK).centred().turned(shot.turn);
            let (size, pose) = (vec2(words.width() + 0.7, 0.9), shot.upright(at));
            let board = Rect::centred(Vec2::ZERO, size);
            paint.shadow(Pose { position: at + SHADOW * 3.0, ..pose }, size, 0.3, 0.3);
            paint.turned_rounded(pose, board.grown(0.07), 0.3, INK);
            paint.turned_rounded(pose, board, 0.24, department.colour);
            paint.turned_rounded(pose, board.grown(-0.11), 0.14, WHITE);
            words.draw(paint, at);
        }
    }

    pub fn within(&mut self, track: &Track, view: Rect) -> Vec<Piece> {
        if self.rows.len() > MAX_REMEMBERED {
            self.rows.clear();
        }
        let mut pieces =
            Vec::from_iter(self.index.within(view).into_iter().map(|i| self.trackside[i]));
        let [first, last] =
            [view.min, view.max].map(|corner| (corner / theme_art(track).pitch).round());
        for row in first.y as i32..=last.y as i32 {
            for column in first.x as i32..=last.x as i32 {
                let cell = (column, row);
                pieces.extend(
                    &*self.rows.entry(cell).or_insert_with(|| fill(cell, &self.site, track)),
                );
            }
        }
        pieces
    }
}

/// One cell of the rows: a big unit if there is room, or else some smaller things.
fn fill((column, row): (i32, i32), site: &Site, track: &Track) -> Vec<Piece> {
    let theme_art = theme_art(track);
    let centre = vec2(column as f32, row as f32) * theme_art.pitch;
    let (roll, block) = (hash_position(centre), theme_art.columns_in_block + 1);
    let forward = if (roll / 7).is_multiple_of(2) { Vec2::X } else { Vec2::NEG_X };
    let plot = Plot { pose: Pose { position: centre, forward }, size: BIG_UNIT };
    let is_lane = column.rem_euclid(block) == 0;
    if !is_lane && site.has_room(plot.grown(WALKWAY), track) {
        let district =
            hash_position(vec2(column.div_euclid(block) as f32, row.div_euclid(3) as f32));
        let department = &theme_art.departments[district % theme_art.departments.len()];
        return vec![Piece { sprite: pick(department.in_rows, roll), plot, role: Role::Row }];
    }
    let small = [-1.35, 0.0, 1.35].into_iter().filter_map(|across| {
        let position = centre + vec2(across, 0.0);
        let roll = hash_position(position + 0.5);
        let position = position + vec2(0.0, (roll % 5) as f32 * 0.1 - 0.2);
        let (sprite, role) = match roll / 5 % if is_lane { 16 } else { 7 } {
            ..4 => (pick(theme_art.fillers, roll / 80), Role::Filler),
            4 => (pick(theme_art.crowd, roll / 80), Role::Fan),
            _ => return None,
        };
        let size = if role == Role::Fan { FILLER * 0.6 } else { FILLER };
        let plot = Plot { pose: Pose { position, forward }, size };
        site.has_room(plot, track).then_some(Piece { sprite, plot, role })
    });
    small.collect()
}

fn pick(choices: &[Sprite], roll: usize) -> Sprite {
    choices[roll % choices.len()]
}

/// A hash of a position: it looks random, but is always the same for the same place.
fn hash_position(place: Vec2) -> usize {
    let seed = u64::from(place.x.to_bits()) << 32 | u64::from(place.y.to_bits());
    fastrand::Rng::with_seed(seed).u16(..).into()
}
