//! The light of the track's regions: a soft-edged tint over the scene, with a pool of light round
//! each thing that a driver has to see.

use macroquad::color::Color;
use macroquad::math::Vec4;

use super::Frame;
use super::decor::DecorView;
use crate::math::{Rect, Vec2, lerp, ramp, vec2};
use crate::scene::{Role, Scene};
use crate::track::looks::{DecorKind, Light};
use crate::track::{Effect, Laps, Shape, Shaped, Track};
use crate::view::paint::Paint;

/// A region's light fades out over this many metres beyond its edge.
const SOFT_EDGE: f32 = 5.0;
/// The tint is worked out on a grid of this many metres, but of no more cells than this across.
const CELL: f32 = 0.8;
const MOST_CELLS: f32 = 56.0;
/// The radius of the pool round the followed cart, round a lamp, and round anything else.
const OWN_POOL: f32 = 7.5;
const LAMP_POOL: f32 = 6.0;
const POOL: f32 = 3.4;
const MOST_POOLS: usize = 48;

pub struct Lighting(Vec<Lit>);

struct Lit {
    shape: Shape,
    bounds: Rect,
    light: Light,
    laps: Laps,
}

/// The lights over one view at one time, the top one first, each with its presence and its tint.
pub struct Tints<'a>(Vec<(&'a Lit, f32, Vec4)>);

/// A light's tint at `time`. Only a power cut changes: its lamps stutter every few seconds.
pub fn tint(light: Light, time: f32) -> Color {
    match light {
        Light::Day => Color::default(),
        Light::Dusk => Color::from_hex(0xe8908c).with_alpha(0.6),
        Light::Night => Color::from_hex(0x2c3c96).with_alpha(0.74),
        Light::PowerCut => {
            let stutter = ramp((time * 1.3).sin(), 0.9, 1.0) * (time * 14.0).sin().max(0.0);
            Color::from_hex(0x221c3c).with_alpha(0.8 - 0.12 * stutter)
        }
    }
}

impl Lighting {
    pub fn of(track: &Track) -> Lighting {
        let lit = track.file.regions.iter().filter_map(|region| {
            let (shape, light, laps) = (region.shape()?, region.light?, region.laps.clone());
            Some(Lit { bounds: shape.bounds().grown(SOFT_EDGE), shape, light, laps })
        });
        Lighting(lit.collect())
    }

    pub fn over(&self, view: Rect, scene: &Scene, time: f32) -> Tints<'_> {
        let seen = self.0.iter().rev().filter(|lit| lit.bounds.overlaps(view)).map(|lit| {
            let colour = tint(lit.light, time);
            (lit, scene.presence(&lit.laps), colour.with_alpha(1.0).to_vec() * colour.a)
        });
        Tints(seen.filter(|(_, presence, _)| *presence > 0.0).collect())
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame, decor: &DecorView) {
        let tints = self.over(frame.view, frame.scene, frame.ambient_time);
        if tints.0.is_empty() {
            return;
        }
        let pools = pools(frame, decor);
        // An author has to see what they are editing.
        let strength = if let Role::Plan(_) = frame.scene.role { 0.5 } else { 1.0 };
        // The grid is fixed to the floor, or the tint would shimmer as the camera moves.
        let cell = CELL * (frame.shot.size.length() / CELL / MOST_CELLS).ceil();
        let first = (frame.view.min / cell).floor();
        let counts = (frame.view.max / cell).ceil() - first;
        let corner = |column: u32, row: u32| {
            let point = (first + vec2(column as f32, row as f32)) * cell;
            let dark = |&(centre, radius): &(Vec2, f32)| {
                let out = ramp(point.distance(centre), 0.25 * radius, radius);
                lerp(0.15, 1.0, out * out * (3.0 - 2.0 * out))
            };
            let colour = tints.at(point);
            let left = pools.iter().map(dark).fold(1.0, f32::min);
            // A pool shows only in the dark. At dusk it would look like a stain.
            let left = lerp(1.0, left, ramp(colour.r, 0.9, 0.3));
            (point, colour.with_alpha(colour.a * left * strength))
        };
        let row = |row: u32| Vec::from_iter((0..=counts.x as u32).map(|it| corner(it, row)));
        let rows = Vec::from_iter((0..=counts.y as u32).map(row));
        for pair in rows.windows(2) {
            let cells = pair[0].windows(2).zip(pair[1].windows(2));
            let cells = cells.map(|(a, b)| [a[0], a[1], b[1], a[0], b[1], b[0]]);
            let tinted = cells.filter(|cell| cell.iter().any(|(_, colour)| colour.a > 0.0));
            paint.light(&Vec::from_iter(tinted.flatten()));
        }
    }
}

impl Tints<'_> {
    pub fn at(&self, point: Vec2) -> Color {
        let (mut sum, mut uncovered) = (Vec4::ZERO, 1.0);
        for &(lit, presence, tint) in self.0.iter().filter(|it| it.0.bounds.contains(point)) {
            let near = ramp(lit.shape.distance(point), SOFT_EDGE, 0.0);
            let share = presence * near * near * (3.0 - 2.0 * near);
            (sum, uncovered) = (sum + tint * share * uncovered, uncovered * (1.0 - share));
            if uncovered == 0.0 {
                break;
            }
        }
        Color::from_vec(sum / sum.w.max(1e-6)).with_alpha(sum.w)
    }
}

/// The centre and the radius of each pool of light, those that matter most first.
fn pools(frame: &Frame, decor: &DecorView) -> Vec<(Vec2, f32)> {
    let (scene, view) = (frame.scene, frame.view.grown(OWN_POOL));
    let carts = (0..scene.world.carts.len()).map(|cart| {
        (scene.pose(cart).position, if cart == scene.followed { OWN_POOL } else { POOL })
    });
    let movers = frame.movers.iter().map(|mover| {
        let radius = POOL + mover.timetable.kind.half_size().x;
        (mover.moment.pose.position, radius * mover.presence)
    });
    let posts = scene.track.doors.iter().flat_map(|door| [(door.from, POOL), (door.to, POOL)]);
    let pits = scene.track.patches().filter(|(_, patch)| patch.effect == Effect::Pit);
    let pits = pits.map(|(_, pit)| pit.shape.bounds());
    let pits = pits.map(|pit| (pit.centre(), POOL + (pit.size().max_element() / 2.0).min(POOL)));
    let lamps = decor.within(view).filter(|item| item.kind == DecorKind::LampPost);
    let lamps = lamps.map(|lamp| (lamp.plot.pose.position, LAMP_POOL));
    let all = carts.chain(movers).chain(posts).chain(pits).chain(lamps);
    all.filter(|(centre, _)| view.contains(*centre)).take(MOST_POOLS).collect()
}
