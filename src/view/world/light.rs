//! The light of the track and its regions: a soft-edged tint over the scene, with a pool of light
//! round each lamp and each thing that a driver has to see.

use macroquad::color::Color;
use macroquad::math::Vec4;

use super::Frame;
use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::scene::{Role, Scene};
use crate::track::looks::Light;
use crate::track::{Effect, Laps, Shape, Shaped, Theme, Track};
use crate::ui::palette::WHITE;
use crate::view::blend::smoothstep;
use crate::view::paint::Paint;
use crate::view::sun::SUN;

/// A region's light fades out over this many metres beyond its edge.
const SOFT_EDGE: f32 = 5.0;
/// The tint is worked out on a grid of this many metres, but of no more cells than this across.
const CELL: f32 = 1.5;
const MOST_CELLS: f32 = 40.0;
/// The radius of the pool round the followed cart, and round anything else that is no lamp.
const OWN_POOL: f32 = 9.0;
const POOL: f32 = 3.4;
const LAMPLIGHT: Color = Color::from_hex(0xfff0d0);
const SUNSET: Color = Color::from_hex(0xff9a52);
const MOST_POOLS: usize = 160;

pub struct Lighting {
    /// The light outside every region.
    usual: Light,
    regions: Vec<Lit>,
}

#[derive(Clone, Copy)]
pub struct Pool {
    pub centre: Vec2,
    pub radius: f32,
    pub colour: Color,
}

struct Lit {
    shape: Shape,
    bounds: Rect,
    light: Light,
    laps: Laps,
}

/// The lights over one view at one time.
pub struct Tints<'a> {
    usual: Light,
    /// The top one first, each with its presence.
    regions: Vec<(&'a Lit, f32)>,
    time: f32,
}

/// A light's tint, whose alpha is its strength.
fn tint(light: Light, time: f32) -> Color {
    match light {
        Light::Day => Color::default(),
        Light::Dusk => Color::from_hex(0x8478c0).with_alpha(0.52),
        Light::Night => Color::from_hex(0x34448e).with_alpha(0.7),
        Light::PowerCut => {
            // Its emergency lamps stutter every few seconds.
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
        let is_night = track.file.theme == Some(Theme::NightMarket);
        Lighting { usual: if is_night { Light::Night } else { Light::Day }, regions: lit.collect() }
    }

    pub fn over(&self, view: Rect, scene: &Scene, time: f32) -> Tints<'_> {
        let seen = self.regions.iter().rev().filter(|lit| lit.bounds.overlaps(view));
        let seen = seen.map(|lit| (lit, scene.presence(&lit.laps)));
        let regions = seen.filter(|(_, presence)| *presence > 0.0).collect();
        Tints { usual: self.usual, regions, time }
    }

    /// How much of the sun there is at `point` to cast shadows, from 0 to 1.
    pub fn sunshine(&self, point: Vec2, scene: &Scene) -> f32 {
        let has_sun = |light: Light| f32::from(matches!(light, Light::Day | Light::Dusk));
        self.over(Rect::around([point]), scene, 0.0).blend(point, |it| Vec4::splat(has_sun(it))).x
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame, lamps: impl Iterator<Item = Pool>) {
        let tints = self.over(frame.view, frame.scene, frame.ambient_time);
        if tints.regions.is_empty() && self.usual == Light::Day {
            return;
        }
        // An author has to see what they are editing.
        let strength = if let Role::Plan(_) = frame.scene.role { 0.5 } else { 1.0 };
        let cell = CELL * (frame.shot.size.length() / CELL / MOST_CELLS).ceil();
        let mut grid = Grid::over(frame.view, cell, |point| {
            let tint = tints.at(point);
            Vec4::ONE.lerp(tint.with_alpha(1.0).to_vec(), tint.a * strength)
        });
        pools(frame).chain(lamps).take(MOST_POOLS).for_each(|pool| grid.add(pool));
        grid.draw(paint);
        let dusk = tints.blend(frame.shot.centre, |it| Vec4::splat(f32::from(it == Light::Dusk))).x;
        if dusk > 0.0 {
            draw_sunset(paint, frame, dusk * strength);
        }
    }
}

/// A tint can only darken, so the low sun's glow is laid over the side of the view that it is on.
fn draw_sunset(paint: &mut Paint, frame: &Frame, strength: f32) {
    let (sun, reach) =
        (Pose::new(frame.shot.centre, (-SUN).to_angle()), frame.shot.size.length() / 2.0);
    let corners = [(1.0, -1.0), (1.0, 1.0), (0.15, 1.0), (0.15, -1.0)];
    let corners = corners.map(|(x, y)| sun.point(vec2(x, y) * reach));
    paint.ramp(corners, SUNSET.with_alpha(0.55 * strength), SUNSET.with_alpha(0.0));
}

/// The colour of the light at each corner of a grid. The grid is fixed to the floor, or the light
/// would shimmer as the camera moves.
struct Grid {
    /// The first corner, counted in cells from the origin.
    first: Vec2,
    cell: f32,
    rows: Vec<Vec<Vec4>>,
}

impl Grid {
    fn over(view: Rect, cell: f32, light_at: impl Fn(Vec2) -> Vec4) -> Grid {
        let mut grid = Grid { first: (view.min / cell).floor(), cell, rows: Vec::new() };
        let counts = (view.max / cell).ceil() - grid.first;
        for row in 0..=counts.y as usize {
            let lights = (0..=counts.x as usize).map(|column| light_at(grid.point(column, row)));
            grid.rows.push(lights.collect());
        }
        grid
    }

    fn point(&self, column: usize, row: usize) -> Vec2 {
        (self.first + vec2(column as f32, row as f32)) * self.cell
    }

    fn add(&mut self, Pool { centre, radius, colour }: Pool) {
        let [min, max] =
            [-radius, radius].map(|by| ((centre + by) / self.cell - self.first).ceil());
        for row in min.y as usize..self.rows.len().min(max.y as usize) {
            for column in min.x as usize..self.rows[row].len().min(max.x as usize) {
                let near = ramp(self.point(column, row).distance(centre), radius, 0.0);
                // A lamp's light is nearly white at its heart, so that the lamp keeps its own colours.
                let glow = colour.to_vec().lerp(Vec4::ONE, 0.35 * near * near);
                let light = &mut self.rows[row][column];
                // A pool shows less at dusk than in the dark.
                let share = smoothstep(near) * ramp(light.x, 1.5, 0.5);
                *light = light.lerp(light.max(glow), share);
            }
        }
    }

    fn draw(&self, paint: &mut Paint) {
        let corner = |column: usize, row: usize| {
            (self.point(column, row), Color::from_vec(self.rows[row][column]))
        };
        for row in 1..self.rows.len() {
            let cells = (1..self.rows[row].len()).map(|column| {
                [(1, 1), (0, 1), (0, 0), (1, 1), (0, 0), (1, 0)]
                    .map(|(left, up)| corner(column - left, row - up))
            });
            let tinted = cells.filter(|cell| cell.iter().any(|(_, colour)| *colour != WHITE));
            paint.light(&Vec::from_iter(tinted.flatten()));
        }
    }
}

impl Tints<'_> {
    /// The sum of `value` over the lights at a point, each weighed by its share there.
    fn blend(&self, point: Vec2, value: impl Fn(Light) -> Vec4) -> Vec4 {
        let (mut sum, mut uncovered) = (Vec4::ZERO, 1.0);
        for &(lit, presence) in self.regions.iter().filter(|it| it.0.bounds.contains(point)) {
            let near = ramp(lit.shape.distance(point), SOFT_EDGE, 0.0);
            let share = presence * smoothstep(near);
            (sum, uncovered) =
                (sum + value(lit.light) * share * uncovered, uncovered * (1.0 - share));
            if uncovered == 0.0 {
                break;
            }
        }
        sum + value(self.usual) * uncovered
    }

    pub fn at(&self, point: Vec2) -> Color {
        let sum = self.blend(point, |light| {
            let colour = tint(light, self.time);
            colour.with_alpha(1.0).to_vec() * colour.a
        });
        Color::from_vec(sum / sum.w.max(1e-6)).with_alpha(sum.w)
    }
}

/// The pools round what a driver has to see, those that matter most first.
fn pools(frame: &Frame) -> impl Iterator<Item = Pool> {
    let (scene, view) = (frame.scene, frame.view.grown(OWN_POOL));
    // The light is drawn over every storey, so a cart's must not shine up through the player's.
    let own_level = scene.cart_level(scene.followed);
    let seen =
        (0..scene.world.carts.len()).filter(move |&cart| scene.cart_level(cart) >= own_level);
    let carts = seen.map(move |cart| {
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
    let shelving = &scene.track.shelving;
    let stands =
        shelving.near(frame.view).into_iter().filter(|_| scene.world.groceries.is_in_play());
    let stands = stands.map(|stand| (shelving.stands[stand].pose.position, POOL));
    let all = carts.chain(movers).chain(posts).chain(pits).chain(stands);
    let near = all.filter(move |(centre, _)| view.contains(*centre));
    near.map(|(centre, radius)| Pool { centre, radius, colour: LAMPLIGHT })
}
