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
use crate::track::{Index, Theme, Track};
use crate::ui::palette::{INK, WHITE};
use crate::view::art::Sprite;
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::view::theme_art::{BIG_UNIT, Department, FILLER, ThemeArt};
use crate::words::Text;
pub use site::Plot;
use site::{Site, depth};

/// Cells remembered before starting afresh, so that a very long track cannot fill the memory.
const MAX_REMEMBERED: usize = 12_000;
/// No scenery is drawn in a view larger than this many square metres, as it would be only specks.
const MAX_FURNISHED: f32 = 45_000.0;
/// The rows are a little darker, so that the eye stays on the road.
const SHADE: Color = Color::new(0.82, 0.87, 0.9, 1.0);
/// Metres left between the rows and what stands along the road.
const WALKWAY: f32 = 0.25;
/// The size of the letters on a department's sign, in metres.
const SIGN_LETTERS: f32 = 0.42;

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
    /// The pieces in each cell of each theme, by the index of the theme, the column and the row.
    rows: BTreeMap<(usize, i32, i32), Vec<Piece>>,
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
            pieces.retain(|piece| depth(piece.plot.pose.position, track) > piece.plot.size.y / 2.0);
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
            let name = paint.words.get(&Text::named("sign", department.kind.name()));
            hanging_sign(paint, &name, shot.upright(at), SIGN_LETTERS, department.colour);
        }
    }

    pub fn within(&mut self, track: &Track, view: Rect) -> Vec<Piece> {
        if self.rows.len() > MAX_REMEMBERED {
            self.rows.clear();
        }
        let mut pieces =
            Vec::from_iter(self.index.within(view).into_iter().map(|i| self.trackside[i]));
        for (index, theme) in self.site.districts.themes().into_iter().enumerate() {
            let [first, last] =
                [view.min, view.max].map(|corner| (corner / ThemeArt::of(theme).pitch).round());
            for row in first.y as i32..=last.y as i32 {
                for column in first.x as i32..=last.x as i32 {
                    let cell = self.rows.entry((index, column, row));
                    pieces.extend(
                        &*cell.or_insert_with(|| fill((column, row), theme, &self.site, track)),
                    );
                }
            }
        }
        pieces
    }
}

/// A board with a coloured frame, whose letters are `size` metres.
pub fn hanging_sign(paint: &mut Paint, words: &str, pose: Pose, size: f32, colour: Color) {
    let (words, scale) =
        (label(words, size, INK).centred().turned(pose.heading()), size / SIGN_LETTERS);
    let board = Rect::centred(Vec2::ZERO, vec2(words.width() + 0.7 * scale, 0.9 * scale));
    paint.shadow(Pose { position: pose.position + SHADOW * 3.0, ..pose }, board.size(), 0.3, 0.3);
    for (margin, radius, colour) in [(0.07, 0.3, INK), (0.0, 0.24, colour), (-0.11, 0.14, WHITE)] {
        paint.turned_rounded(pose, board.grown(margin * scale), radius * scale, colour);
    }
    words.draw(paint, pose.position);
}

/// One cell of a theme's rows: a big unit if there is room, or else some smaller things.
fn fill((column, row): (i32, i32), theme: Theme, site: &Site, track: &Track) -> Vec<Piece> {
    let theme_art = ThemeArt::of(theme);
    // Each theme has a grid of its own, so a piece must lie wholly on its theme's ground.
    let has_room = |plot: Plot| {
        let mut corners = plot.corners().into_iter().chain([plot.pose.position]);
        corners.all(|corner| site.districts.theme_at(corner) == theme) && site.has_room(plot, track)
    };
    let centre = vec2(column as f32, row as f32) * theme_art.pitch;
    let (roll, block) = (hash_position(centre), theme_art.columns_in_block + 1);
    let forward = if (roll / 7).is_multiple_of(2) { Vec2::X } else { Vec2::NEG_X };
    let plot = Plot { pose: Pose { position: centre, forward }, size: BIG_UNIT };
    let is_lane = column.rem_euclid(block) == 0;
    if !is_lane && has_room(plot.grown(WALKWAY)) {
        let district =
            hash_position(vec2(column.div_euclid(block) as f32, row.div_euclid(3) as f32));
        let usual = &theme_art.departments[district % theme_art.departments.len()];
        let department = site.districts.department_at(centre).unwrap_or(usual);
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
        has_room(plot).then_some(Piece { sprite, plot, role })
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
