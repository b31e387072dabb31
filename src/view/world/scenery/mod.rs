//! The scenery round the course, generated from the track's outline alone.
//!
//! What stands along the road is set out once. The rows behind it are filled in as they come into
//! view, so that they reach as far as any screen and cost nothing until then.

mod site;
mod trackside;

use std::collections::BTreeMap;

use macroquad::color::Color;

use super::Frame;
use super::bends::Bend;
use super::hanging_sign::{SIGN_LETTERS, hanging_sign};
use super::mess::Mess;
use super::plot::Plot;
use super::standing::Standing;
use crate::context::Quality;
use crate::math::{Pose, Rect, Vec2, direction, ramp, vec2};
use crate::sorting::Arrange;
use crate::track::{Index, Theme, Track};
use crate::view::art::Sprite;
use crate::view::paint::Paint;
use crate::view::themes::{BIG_UNIT, Department, FILLER, art_of};
use crate::words::Text;
use site::{Site, depth};

/// Cells remembered before starting afresh, so that a very long track cannot fill the memory.
const MAX_REMEMBERED: usize = 12_000;
/// No scenery is drawn in a view larger than this many square metres, as it would be only specks.
const MAX_FURNISHED: f32 = 45_000.0;
/// The rows are a little darker, so that the eye stays on the road.
const SHADE: Color = Color::new(0.9, 0.93, 0.95, 1.0);
/// A shadow may reach the view from this many metres outside it.
const MARGIN: f32 = 1.0;
/// Onlookers shrink from a fast cart that is within this many metres.
const ALARM: f32 = 2.2;
/// The height at which signs hang, in metres.
const SIGN_HEIGHT: f32 = 2.4;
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

    /// All that is in view, as it stands at this moment, in the order that its tops are drawn in.
    pub fn standing(&mut self, frame: &Frame, mess: &Mess) -> Vec<Standing> {
        let track = frame.scene.track;
        if frame.view.size().element_product() > MAX_FURNISHED || frame.is_high_contrast {
            return Vec::new();
        }
        let mut pieces = match frame.quality {
            Quality::Least => self.by_road(frame.view.grown(MARGIN)),
            _ => self.within(track, frame.view.grown(MARGIN)),
        };
        if self.is_borrowed {
            pieces.retain(|piece| depth(piece.plot.pose.position, track) > piece.plot.size.y / 2.0);
        }
        // Sorting by sheet makes each sheet one draw call.
        pieces.arrange_by_key(|Piece { sprite, .. }| (sprite.solid.is_overhead(), sprite.sheet));
        pieces.into_iter().map(|piece| piece.now(frame, mess)).collect()
    }

    /// Draws the department signs, which hang from the ceiling and stay upright on the screen.
    pub fn draw_signs(&self, paint: &mut Paint, frame: &Frame) {
        let (view, is_legible) = (frame.view.grown(3.0), paint.pixel < 0.08);
        for &(at, department) in self.signs.iter().filter(|it| is_legible && view.contains(it.0)) {
            let name = paint.words.get(&Text::named("sign", department.kind.name()));
            let pose = frame.lean.raised_pose(frame.shot.upright(at), SIGN_HEIGHT);
            hanging_sign(paint, &name, pose, SIGN_LETTERS, department.colour);
        }
    }

    fn by_road(&self, view: Rect) -> Vec<Piece> {
        self.index.within(view).into_iter().map(|index| self.trackside[index]).collect()
    }

    pub fn within(&mut self, track: &Track, view: Rect) -> Vec<Piece> {
        if self.rows.len() > MAX_REMEMBERED {
            self.rows.clear();
        }
        let mut pieces = self.by_road(view);
        for (index, theme) in self.site.districts.themes().into_iter().enumerate() {
            let [first, last] =
                [view.min, view.max].map(|corner| (corner / art_of(theme).pitch).round());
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

impl Piece {
    fn now(self, frame: &Frame, mess: &Mess) -> Standing {
        let Piece { sprite, plot: Plot { pose, .. }, role } = self;
        // Fillers include signs and figures, which are drawn to be seen north-up.
        let pose = if role == Role::Filler { Pose { forward: Vec2::X, ..pose } } else { pose };
        let standing = Standing::new(sprite, pose).animated(frame.ambient_time);
        match role {
            Role::Row => Standing { tint: SHADE, ..standing },
            Role::Fan => onlooker(standing, frame, mess),
            _ => Standing { tip: mess.rocking(pose.position, 0), ..standing },
        }
    }
}

/// An onlooker bounces on the spot, and ducks away from a crash or a near miss.
fn onlooker(still: Standing, frame: &Frame, mess: &Mess) -> Standing {
    let Pose { position, forward } = still.pose;
    let on_ground = frame.scene.world.carts.iter().filter(|cart| cart.levels.own <= 0);
    let scares = on_ground.map(|cart| {
        let away = position - cart.motion.pose.position;
        away.normalize_or_zero()
            * ramp(away.length(), ALARM, 1.2)
            * ramp(cart.motion.speed(), 4.0, 9.0)
    });
    let step = mess.flinch(position, 0) + scares.sum::<Vec2>().clamp_length_max(1.0) * 0.3;
    let (fright, beat) = (step.length(), frame.ambient_time * 7.0 + hash_position(position) as f32);
    let turn = 0.25 * (beat / 2.0).sin() + 1.8 * fright;
    let pose = Pose { position: position + step, forward: forward.rotate(direction(turn)) };
    let scale = Vec2::splat(1.05 + 0.08 * beat.sin().abs() - 0.25 * fright);
    Standing { pose, scale, rise: 0.6, ..still }
}

/// One cell of a theme's rows: a big unit if there is room, or else some smaller things.
fn fill((column, row): (i32, i32), theme: Theme, site: &Site, track: &Track) -> Vec<Piece> {
    let theme_art = art_of(theme);
    // Each theme has a grid of its own, so a piece must lie wholly on its theme's ground.
    let has_room = |plot: Plot| {
        let mut corners = plot.corners().into_iter().chain([plot.pose.position]);
        corners.all(|corner| site.districts.at(corner).theme == theme) && site.has_room(plot, track)
    };
    let centre = vec2(column as f32, row as f32) * theme_art.pitch;
    let (roll, block) = (hash_position(centre), theme_art.columns_in_block + 1);
    let forward = if (roll / 7).is_multiple_of(2) { Vec2::X } else { Vec2::NEG_X };
    let plot = Plot { pose: Pose { position: centre, forward }, size: BIG_UNIT };
    let place = site.districts.at(centre);
    let is_lane = (place.is_sparse() && !roll.is_multiple_of(4)) || column.rem_euclid(block) == 0;
    if !is_lane && has_room(plot.grown(WALKWAY)) {
        let district =
            hash_position(vec2(column.div_euclid(block) as f32, row.div_euclid(3) as f32));
        return vec![Piece {
            sprite: pick(place.furnisher(district).in_rows, roll),
            plot,
            role: Role::Row,
        }];
    }
    let small = [-1.35, 0.0, 1.35].into_iter().filter_map(|across| {
        let position = centre + vec2(across, 0.0);
        let roll = hash_position(position + 0.5);
        let position = position + vec2(0.0, (roll % 5) as f32 * 0.1 - 0.2);
        let (sprite, role) = match roll / 5 % if is_lane { 24 } else { 12 } {
            ..4 => (pick(place.fillers(), roll / 80), Role::Filler),
            4 if !place.is_water() => (pick(theme_art.crowd, roll / 80), Role::Fan),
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
