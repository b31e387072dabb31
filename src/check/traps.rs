//! Places that a cart gets through at speed, but cannot leave once it has stopped there.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::findings::warning;
use super::laps;
use crate::math::{Pose, Vec2, direction, vec2};
use crate::sim::{Model, Tuning, World, estimate};
use crate::track::cause::Flaw;
use crate::track::{Effect, Fault, Lap, Level, Patch, Place, Shape, Storey, Strip, Surface, Track};

/// A road is tried from rest at spots this many metres apart, and at no more than so many.
const GAP: f64 = 2.0;
const MOST_TRIES: usize = 300;
/// A cart that can accelerate by less than this is held, in m/s².
const HELD: f32 = 0.3;
/// A belt this fast pins a cart to a wall that it runs squarely into, in m/s.
const PINNING_SPEED: f32 = 3.0;

/// Where the weakest cart at full throttle, from rest, stalls or is pushed back.
pub fn stalls(track: &Arc<Track>) -> impl Iterator<Item = Fault> {
    let places = move || {
        let starts = [None].into_iter().chain((0..track.routes.len()).map(Some)).zip(track.roads());
        starts.flat_map(move |(route, road)| {
            let start =
                Place { distance: route.map_or(0.0, |route| track.routes[route].entry), route };
            (0..(road.length() / GAP) as u32)
                .map(move |step| track.place_ahead(start, f64::from(step) * GAP))
        })
    };
    let places =
        laps::with_new_floors(track).flat_map(move |lap| places().map(move |place| (lap, place)));
    let tuning = Model::weakest().fit(&Tuning::STANDARD);
    let weakest = tuning.clone();
    let hard = places.filter(move |&(lap, place)| {
        let station = track.station(place);
        !estimate::starts_easily(station.in_lane(0.0), surface(track, station.level, lap), &weakest)
    });
    let mut world = None;
    hard.take(MOST_TRIES).filter_map(move |(lap, place)| {
        let world = world.get_or_insert_with(|| World::new(track.clone(), &[], Tuning::STANDARD));
        world.fixtures.laps.current = lap;
        let is_free = [0.0, -1.0, 1.0]
            .into_iter()
            .any(|lane| estimate::gets_through(place, lane, 0.0, 1.0, world, &tuning));
        let (level, at) = (track.station(place).level, track.station(place).way_through());
        let patch = strongest_at(track, level, at).filter(|_| !is_free)?;
        let flaw = match patch.effect {
            Effect::Magnet { .. } => Flaw::StrongMagnet,
            Effect::Slope { .. } => {
                Flaw::SteepSlope { floor: surface(track, level, lap).at(at).floor }
            }
            Effect::Travelator { .. } => Flaw::StrongBelt,
            Effect::Floor(_) | Effect::Ramp { .. } | Effect::Pit => return None,
        };
        Some(warning(track, Some(patch.key()), at, flaw))
    })
}

fn surface(track: &Track, level: Level, lap: Lap) -> Surface<'_> {
    Surface { terrain: &track.on(level).terrain, lap }
}

fn is_held(pose: Pose, speed: f32, surface: Surface) -> bool {
    estimate::acceleration(pose, speed, 1.0, surface, &Tuning::STANDARD) < HELD
}

/// The slope, magnet or travelator that acts hardest at a point.
pub fn strongest_at(track: &Track, level: Level, at: Vec2) -> Option<&Patch> {
    let strengths = track.on(level).terrain.patches_at(at).filter_map(|patch| match patch.effect {
        Effect::Magnet { pull: strength }
        | Effect::Slope { pull: strength }
        | Effect::Travelator { speed: strength } => Some((patch, strength.abs())),
        Effect::Floor(_) | Effect::Ramp { .. } | Effect::Pit => None,
    });
    strengths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(patch, _)| patch)
}

/// Magnets that hold a cart whichever way it faces.
pub fn magnets(track: &Track) -> impl Iterator<Item = Fault> {
    let laps = laps::with_new_floors(track);
    track.patches().filter_map(move |(storey, patch)| {
        let (Effect::Magnet { pull: 0.0.. }, &Shape::Disc { centre, radius }) =
            (patch.effect, &patch.shape)
        else {
            return None;
        };
        let ways = (0..8).map(|step| direction(TAU * step as f32 / 8.0));
        let poses = ways.map(|forward| Pose { position: centre + forward * radius / 2.0, forward });
        let mut on_floor =
            poses.filter(|pose| track.fits_cart(storey.level, pose.position)).peekable();
        let at = on_floor.peek()?.position;
        let holds = |lap| {
            on_floor.clone().all(|pose| is_held(pose, 0.0, surface(track, storey.level, lap)))
        };
        laps.clone().any(holds).then(|| warning(track, Some(patch.key()), at, Flaw::StrongMagnet))
    })
}

pub fn belts_into_walls(track: &Track) -> impl Iterator<Item = Fault> {
    track.patches().filter_map(|(storey, patch)| {
        let (Effect::Travelator { speed: PINNING_SPEED.. }, Shape::Strip(belt)) =
            (patch.effect, &patch.shape)
        else {
            return None;
        };
        Some(warning(
            track,
            Some(patch.key()),
            wall_across(belt, storey, track)?,
            Flaw::BeltIntoWall,
        ))
    })
}

/// An open floor has no road to follow, so only a slope that ends at a wall is sure to be a trap.
pub fn slopes_into_walls(track: &Track) -> impl Iterator<Item = Fault> {
    track.patches().filter_map(|(storey, patch)| {
        let (Effect::Slope { .. }, Shape::Strip(slope)) = (patch.effect, &patch.shape) else {
            return None;
        };
        let (at, surface) =
            (wall_across(slope, storey, track)?, surface(track, storey.level, Lap::ONLY));
        let flaw = Flaw::SteepSlope { floor: surface.at(at).floor };
        is_held(
            Pose { position: at, forward: -slope.start.forward },
            estimate::STALL_SPEED,
            surface,
        )
        .then(|| warning(track, Some(patch.key()), at, flaw))
    })
}

/// The spot on a strip that is just before a wall that it runs squarely into.
fn wall_across(strip: &Strip, storey: &Storey, track: &Track) -> Option<Vec2> {
    // A floor runs on past an incline and ends in a wall, but a cart has changed level by then.
    let is_past_incline = |spot: Vec2| {
        track.inclines.all.iter().any(|incline| {
            let (middle, [before, after]) = (incline.middle(), incline.levels);
            let local = middle.beside(0.0).local(spot);
            let left_behind = if local.x > 0.0 { before } else { after };
            left_behind == storey.level && local.length() < middle.half_width + 4.0
        })
    };
    let mut spots = (0..=(2.0 * strip.length).min(200.0) as u32)
        .map(|halves| strip.start.point(vec2(strip.length - halves as f32 / 2.0, 0.0)));
    spots.find(|&spot| {
        let wall = storey.walls.nearest(spot);
        (0.0..0.7).contains(&wall.distance)
            && wall.normal.dot(strip.start.forward) < -0.8
            && !is_past_incline(spot)
    })
}
