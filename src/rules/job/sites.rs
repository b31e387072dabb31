//! Where along a road a job can put things: on straight, level, still floor that nothing crosses.

use crate::math::{Pose, Vec2};
use crate::rules::rescue::is_free;
use crate::sim::World;
use crate::track::{Floor, Level, Station, Timetable};

/// The metres after the start and before the finish that are left clear.
const CLEAR_ENDS: (f64, f64) = (16.0, 8.0);
/// The road must be calm from this far before a site to this far after it, in metres.
const CALM: (f64, f64) = (5.0, 2.0);
/// A site is this far from the wall, and at most so far from the middle of the road, in metres.
const FROM_WALL: f32 = 1.35;
const MOST_ASIDE: f32 = 2.2;
/// No mover may come this near to a site, in metres, in the first so many seconds.
const MOVER_GAP: f32 = 3.0;
const MOVER_SECONDS: u8 = 60;

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub pose: Pose,
    pub level: Level,
    /// Along the course, in metres.
    pub distance: f64,
}

/// Up to `count` sites, spread round the lap and on alternate sides of the road.
pub fn find(count: u32, world: &World) -> Vec<Site> {
    let course = &world.track.course;
    let share = (course.length() - CLEAR_ENDS.0 - CLEAR_ENDS.1) / f64::from(count);
    let sites = (0..count).filter_map(|index| {
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        // Only part of each share is tried, so that no two sites are close.
        let tried = (0..(0.6 * share).min(60.0) as u32)
            .map(|metres| CLEAR_ENDS.0 + f64::from(index) * share + f64::from(metres));
        let calm = tried.filter_map(|distance| site_at(distance, side, world));
        calm.min_by(|a, b| bend_before(a, world).total_cmp(&bend_before(b, world)))
    });
    sites.collect()
}

fn site_at(distance: f64, side: f32, world: &World) -> Option<Site> {
    let (track, station) = (&world.track, world.track.course.at(distance));
    let aside = |station: Station| side * (station.room - FROM_WALL).clamp(0.0, MOST_ASIDE);
    let pose = station.beside(station.way + aside(station));
    let is_calm = |metres: i8| {
        let near = track.course.at(distance + f64::from(metres));
        let position = near.beside(near.way + aside(near)).position;
        let ground = world.surface(near.level).at(position);
        let is_still = ground.velocity == Vec2::ZERO && ground.gravity == Vec2::ZERO;
        let grips = world.tuning().floor(ground.floor).grip >= 1.0;
        let floors = [ground, world.surface(near.level).at(near.position)].map(|it| it.floor);
        near.level == station.level
            && !floors.contains(&Floor::Boost)
            && is_still
            && grips
            && !ground.is_pit
            && !ground.is_ramp()
            && track.on(near.level).jump_at(position).is_none()
    };
    let mut movers = track.movers.iter().filter(|mover| mover.level == station.level);
    let is_crossed = |mover: &Timetable| {
        let mut times = (0..2 * MOVER_SECONDS).map(|half| f64::from(half) / 2.0);
        times.any(|time| mover.at(time).distance(pose.position) < MOVER_GAP)
    };
    let fits = (-CALM.0 as i8..=CALM.1 as i8).all(is_calm)
        && is_free(station.level, pose.position, 0, world)
        && !movers.any(is_crossed);
    fits.then_some(Site { pose, level: station.level, distance })
}

/// How far the road turns on the way to a site and past it, as one less the cosine.
fn bend_before(site: &Site, world: &World) -> f32 {
    let turn = |metres: f64| {
        1.0 - world.track.course.at(site.distance + metres).forward.dot(site.pose.forward)
    };
    turn(-2.0 * CALM.0) + turn(-CALM.0) + turn(CALM.1)
}
