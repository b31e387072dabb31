//! What stands along the road: the checkout, the signs on bends, and units that line the walls.

use super::site::{Site, WALL, depth};
use super::{Piece, Role, hash_position, pick};
use crate::math::{Pose, Vec2, spots_along, vec2};
use crate::track::{Level, Track};
use crate::view::art::{Sprite, sprites};
use crate::view::themes::{BIG_UNIT, Department, FILLER, Place, WALL_UNIT};
use crate::view::world::bends::Bend;
use crate::view::world::markings;
use crate::view::world::plot::Plot;
use crate::view::world::walls::BACKING;

const FAN: Vec2 = vec2(0.75, 0.75);
/// Where something does not fit, the next try is this far along the wall, in metres.
const SHUFFLE: f32 = 0.3;
const UNITS_IN_RUN: usize = 6;
const CHECKOUT_LANES: u8 = 3;

pub struct Trackside<'a> {
    track: &'a Track,
    site: &'a mut Site,
    pieces: Vec<Piece>,
    signs: Vec<(Vec2, &'static Department)>,
}

/// The pieces, and where each department's sign hangs.
pub fn furnish(
    track: &Track,
    bends: &[Bend],
    site: &mut Site,
) -> (Vec<Piece>, Vec<(Vec2, &'static Department)>) {
    let mut trackside = Trackside { track, site, pieces: Vec::new(), signs: Vec::new() };
    trackside.checkout();
    bends.iter().for_each(|bend| trackside.turn_signs(bend));
    // Nothing lines a bridge, which stands clear of the ground.
    for storey in track.storeys.iter().filter(|it| it.level <= track.ground().level).rev() {
        storey.outline.loops.iter().for_each(|wall| trackside.line(wall, storey.level));
    }
    (trackside.pieces, trackside.signs)
}

impl Trackside<'_> {
    fn place(&mut self, sprite: Sprite, pose: Pose, size: Vec2, role: Role) -> bool {
        let plot = Plot { pose, size };
        let placed = self.site.claim(plot, self.track);
        self.pieces.extend(placed.then_some(Piece { sprite, plot, role }));
        placed
    }

    fn place_at(&self, point: Vec2) -> Place {
        self.site.districts.at(point)
    }

    /// A pose `back` metres behind the wall on one `side` of the course, with the road on its right.
    fn behind_wall(&self, distance: f64, side: f32, back: f32) -> Pose {
        let station = self.track.course.at(distance);
        let pose = station.beside(side * (station.half_width + thickness(station.level) + back));
        Pose { forward: pose.forward * -side, ..pose }
    }

    /// The finish line is one more lane in a row of checkouts, with a crowd before and after it.
    /// A separate start line has a crowd of its own.
    fn checkout(&mut self) {
        let course = &self.track.course;
        let finish = markings::finish(course);
        let place = self.place_at(course.at(finish).position);
        // A place that sells nothing has no checkouts.
        let lanes =
            if place.department.is_some_and(|it| it.is_special) { 0 } else { CHECKOUT_LANES };
        for side in [-1.0, 1.0] {
            for lane in 0..lanes {
                let pose = self.behind_wall(finish + 0.7, side, 1.1 + 2.5 * f32::from(lane));
                if self.place_at(pose.position).theme == place.theme {
                    self.place(place.art().desk, pose, BIG_UNIT, Role::Furniture);
                }
            }
            for line in [finish].into_iter().chain((!course.is_loop()).then_some(0.0)) {
                for step in -9..=6 {
                    self.fan(self.behind_wall(line + 0.9 * f64::from(step), side, 0.5));
                }
            }
        }
    }

    fn fan(&mut self, by_road: Pose) -> bool {
        let place = self.place_at(by_road.position);
        let sprite = pick(place.art().crowd, hash_position(by_road.position));
        !place.is_water()
            && self.place(sprite, Pose { forward: by_road.right(), ..by_road }, FAN, Role::Fan)
    }

    /// Places chevron boards round the outside of a bend, straight ahead of an approaching driver.
    fn turn_signs(&mut self, bend: &Bend) {
        let size = sprites::TURN_SIGN.extent.size();
        for step in 0..5 {
            let distance = bend.start + 3.0 + 1.5 * f64::from(step);
            let pose = self.behind_wall(distance, -bend.side, size.y / 2.0 + 0.08);
            let forward = self.track.course.at(distance).forward;
            self.place(sprites::TURN_SIGN, Pose { forward, ..pose }, size, Role::Furniture);
        }
    }

    /// Lines a wall with runs of units from one department, each followed by a few onlookers.
    fn line(&mut self, wall: &[Vec2], level: Level) {
        let spots = spots_along(wall, SHUFFLE);
        let (mut spot, mut placed) = (0, hash_position(wall[0]) % 32 * (UNITS_IN_RUN + 3));
        let mut misses = 0;
        while spot < spots.len() {
            let (run, turn) = (placed / (UNITS_IN_RUN + 3), placed % (UNITS_IN_RUN + 3));
            let place = self.place_at(spots[spot]);
            let department = place.furnisher(run);
            // On a tight bend or a thin wall, where no unit fits, something smaller may.
            let size = match (turn < UNITS_IN_RUN, misses) {
                (true, ..4) => WALL_UNIT,
                (true, ..6) => FILLER,
                _ => FAN,
            };
            let reach = (size.x / SHUFFLE).ceil() as usize;
            let pose = standing_against(&spots, spot, reach, size.y, level);
            let fitted = match size {
                _ if place.is_sparse() && !run.is_multiple_of(2) => true,
                WALL_UNIT => {
                    let unit = pick(department.along_walls, turn / 2);
                    self.place(unit, pose, size - 0.06, Role::Furniture)
                }
                FILLER => self.place(pick(place.fillers(), spot), pose, size, Role::Filler),
                // On water the onlookers' places stay empty.
                _ if place.is_water() => true,
                _ => self.fan(pose),
            };
            if fitted && size == WALL_UNIT && turn == UNITS_IN_RUN / 2 && !department.is_special {
                self.hang_sign(pose.point(vec2(0.0, -1.15)), department);
            }
            (spot, misses) = if fitted { (spot + reach, 0) } else { (spot + 1, (misses + 1) % 8) };
            placed += usize::from(fitted && (size == WALL_UNIT) == (turn < UNITS_IN_RUN));
        }
    }

    /// A sign turns with the camera, so it needs room on every side not to hang over the road.
    fn hang_sign(&mut self, at: Vec2, department: &'static Department) {
        let is_alone = self.signs.iter().rev().take(64).all(|(other, theirs)| {
            other.distance(at) > if theirs.kind == department.kind { 40.0 } else { 6.0 }
        });
        let room = Plot { pose: Pose::new(at, 0.0), size: Vec2::splat(3.0) };
        if is_alone && depth(at, self.track) > 2.1 && !self.site.is_reserved(room) {
            self.signs.push((at, department));
        }
    }
}

/// Metres from the face of a wall on `level` to the back of all that is drawn of it.
fn thickness(level: Level) -> f32 {
    if level == 0 { WALL } else { WALL + BACKING }
}

/// The pose of something `depth` deep behind `reach` spots of wall, with the road on its right.
fn standing_against(spots: &[Vec2], first: usize, reach: usize, depth: f32, level: Level) -> Pose {
    let [from, middle, to] = [0, reach / 2, reach].map(|step| spots[(first + step) % spots.len()]);
    let chord = Pose { position: from.midpoint(to), forward: (from - to).normalize_or(Vec2::X) };
    let bulge = (-chord.local(middle).y).max(0.0);
    Pose { position: chord.point(vec2(0.0, -(thickness(level) + bulge + depth / 2.0))), ..chord }
}
